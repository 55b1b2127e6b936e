-- Bytes are stored in hexadecimal and structures as JSON, so that one set of queries can serve
-- any database.

-- One row: the seed of the key that signs records and receipts.
CREATE TABLE server_key (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    seed TEXT NOT NULL
) STRICT;

CREATE TABLE battles (
    id       TEXT PRIMARY KEY,
    -- Goes up with every write to the battle, which checks it first.
    version  INTEGER NOT NULL,
    -- The time of the last write. Times are milliseconds since 1970, by the database's clock.
    touched  INTEGER NOT NULL,
    -- 0 until both sides have had a player or something has been resolved, 1 then, and 2 once it is over.
    stage    INTEGER NOT NULL,
    -- When it next needs a server, for a deadline or a bot. One that takes it on moves this on.
    due      INTEGER,
    -- Its clock, captains, proposals and disputes.
    seating  TEXT NOT NULL,
    headline TEXT NOT NULL
) STRICT;

CREATE INDEX battles_due ON battles (due) WHERE due IS NOT NULL;
CREATE INDEX battles_by_stage ON battles (stage);

-- The state and the secret shares. Apart from battles, so that a draft does not rewrite them.
CREATE TABLE chronicles (
    battle    TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    chronicle TEXT NOT NULL
) STRICT;

-- The record, line for line. Rows are only ever added.
CREATE TABLE entries (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line   TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;

CREATE TABLE seats (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- Who holds it, its units, its draft or commit, and its latest commands.
    seat   TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;

-- The hash of each secret and invitation in a battle's seats, by which it is found.
CREATE TABLE passes (
    hash   TEXT PRIMARY KEY,
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE
) STRICT;

CREATE INDEX passes_of_battles ON passes (battle);

-- Chat.
CREATE TABLE remarks (
    battle  TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    remark  TEXT NOT NULL,
    PRIMARY KEY (battle, channel, number)
) STRICT;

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

-- Scenarios saved from the editor. A battle keeps its own copy of the one that it began with.
CREATE TABLE scenarios (
    -- Made from a hash of the key that may change it, which is not stored.
    name     TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    -- 16 bits of a hash of the address that first saved it, to bound what one address can store.
    shelf    INTEGER NOT NULL,
    bytes    INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    title    TEXT NOT NULL,
    toml     TEXT NOT NULL
) STRICT;

CREATE INDEX scenarios_by_shelf ON scenarios (shelf, name, bytes);

-- One row, which the health check rewrites to learn whether the database takes writes.
CREATE TABLE pulse (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    beats INTEGER NOT NULL
) STRICT;

-- Files brought for review, so that any server can open one: gzipped, in pieces of base64. Piece 0
-- is written last.
CREATE TABLE uploads (
    id      TEXT NOT NULL,
    number  INTEGER NOT NULL,
    brought INTEGER NOT NULL,
    piece   TEXT NOT NULL,
    PRIMARY KEY (id, number)
) STRICT;

-- Battles that have come from a backup and do not yet say so. No server serves until they do.
CREATE TABLE restoring (
    battle TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE
) STRICT;
