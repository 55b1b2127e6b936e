-- One row: the server's public address, and those that it has lately left.
CREATE TABLE addresses (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    addresses TEXT NOT NULL
) STRICT;

-- The keys with which a page may change that address.
CREATE TABLE host_keys (
    hash    TEXT PRIMARY KEY,
    expires INTEGER NOT NULL
) STRICT;

-- Who has asked to be told of what. A topic is a battle, and a reader one holder of one of its
-- seats, but nothing here depends on that.
CREATE TABLE subscriptions (
    -- Every email carries it, so it cannot be kept as a hash.
    token     TEXT PRIMARY KEY,
    topic     TEXT NOT NULL,
    reader    TEXT NOT NULL,
    medium    TEXT NOT NULL,
    -- His email address, language and time zone.
    recipient TEXT NOT NULL,
    confirmed INTEGER NOT NULL,
    expires   INTEGER NOT NULL,
    UNIQUE (topic, reader, medium)
) STRICT;

-- What has yet to be delivered.
CREATE TABLE letters (
    id           TEXT PRIMARY KEY,
    subscription TEXT NOT NULL REFERENCES subscriptions (token) ON DELETE CASCADE,
    -- By this it is withdrawn, if it stops being true first.
    matter       TEXT NOT NULL,
    tidings      TEXT NOT NULL,
    -- When it is next to be tried. Moving this on is also how a server takes its lease.
    due          INTEGER NOT NULL,
    -- When its reader was last known to be playing.
    active_at    INTEGER NOT NULL,
    attempts     INTEGER NOT NULL,
    UNIQUE (subscription, matter)
) STRICT;

CREATE INDEX letters_due ON letters (due);

-- How much of an allowance has been spent, in a period that ends at this instant.
CREATE TABLE tallies (
    name  TEXT PRIMARY KEY,
    spent INTEGER NOT NULL,
    ends  INTEGER NOT NULL
) STRICT;
