CREATE TABLE addresses (
    id        BIGINT PRIMARY KEY CHECK (id = 1),
    addresses TEXT NOT NULL
);

CREATE TABLE host_keys (
    hash    TEXT PRIMARY KEY,
    expires BIGINT NOT NULL
);

CREATE TABLE subscriptions (
    token     TEXT PRIMARY KEY,
    topic     TEXT NOT NULL,
    reader    TEXT NOT NULL,
    medium    TEXT NOT NULL,
    recipient TEXT NOT NULL,
    confirmed BIGINT NOT NULL,
    expires   BIGINT NOT NULL,
    UNIQUE (topic, reader, medium)
);

CREATE TABLE letters (
    id           TEXT PRIMARY KEY,
    subscription TEXT NOT NULL REFERENCES subscriptions (token) ON DELETE CASCADE,
    matter       TEXT NOT NULL,
    tidings      TEXT NOT NULL,
    due          BIGINT NOT NULL,
    active_at    BIGINT NOT NULL,
    attempts     BIGINT NOT NULL,
    UNIQUE (subscription, matter)
);

CREATE INDEX letters_due ON letters (due);

CREATE TABLE tallies (
    name  TEXT PRIMARY KEY,
    spent BIGINT NOT NULL,
    ends  BIGINT NOT NULL
);
