-- Bytes are stored in hexadecimal and structures as JSON, so that one set of queries can serve
-- any database.

-- One row: the seed of the key that signs records and receipts.
CREATE TABLE server_key (
    id   BIGINT PRIMARY KEY CHECK (id = 1),
    seed TEXT NOT NULL
);

CREATE TABLE battles (
    id       TEXT PRIMARY KEY,
    -- Goes up with every write to the battle, which checks it first.
    version  BIGINT NOT NULL,
    -- The time of the last write. Times are milliseconds since 1970, by the database's clock.
    touched  BIGINT NOT NULL,
    -- 0 until both sides have had a player or something has been resolved, 1 then, and 2 once it is over.
    stage    BIGINT NOT NULL,
    -- When it next needs a server, for a deadline or a bot. One that takes it on moves this on.
    due      BIGINT,
    -- Its clock, captains, proposals and disputes.
    seating  TEXT NOT NULL,
    headline TEXT NOT NULL
);

CREATE INDEX battles_due ON battles (due) WHERE due IS NOT NULL;
CREATE INDEX battles_by_stage ON battles (stage);

-- The state and the secret shares. Apart from battles, so that a draft does not rewrite them.
CREATE TABLE chronicles (
    battle    TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    chronicle TEXT NOT NULL
);

-- The record, line for line. Rows are only ever added.
CREATE TABLE entries (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    line   TEXT NOT NULL,
    PRIMARY KEY (battle, number)
);

CREATE TABLE seats (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- Who holds it, its units, its draft or commit, and its latest commands.
    seat   TEXT NOT NULL,
    PRIMARY KEY (battle, number)
);

-- The hash of each secret and invitation in a battle's seats, by which it is found.
CREATE TABLE passes (
    hash   TEXT PRIMARY KEY,
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE
);

CREATE INDEX passes_of_battles ON passes (battle);

-- Chat.
CREATE TABLE remarks (
    battle  TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    number  BIGINT NOT NULL,
    remark  TEXT NOT NULL,
    PRIMARY KEY (battle, channel, number)
);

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

-- Scenarios saved from the editor. A battle keeps its own copy of the one that it began with.
CREATE TABLE scenarios (
    -- Made from a hash of the key that may change it, which is not stored.
    name     TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    -- 16 bits of a hash of the address that first saved it, to bound what one address can store.
    shelf    BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    title    TEXT NOT NULL,
    toml     TEXT NOT NULL
);

CREATE INDEX scenarios_by_shelf ON scenarios (shelf, name, bytes);

-- One row, which the health check rewrites to learn whether the database takes writes.
CREATE TABLE pulse (
    id    BIGINT PRIMARY KEY CHECK (id = 1),
    beats BIGINT NOT NULL
);

-- Files brought for review, so that any server can open one: gzipped, in pieces of base64. Piece 0
-- is written last.
CREATE TABLE uploads (
    id      TEXT NOT NULL,
    number  BIGINT NOT NULL,
    brought BIGINT NOT NULL,
    piece   TEXT NOT NULL,
    PRIMARY KEY (id, number)
);

-- Battles that have come from a backup and do not yet say so. No server serves until they do.
CREATE TABLE restoring (
    battle TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE
);
