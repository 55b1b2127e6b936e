-- Bytes are stored in hexadecimal and structures as JSON, so that one set of queries can serve
-- any database.

-- One row: the seed of the key that signs records and receipts.
CREATE TABLE server_key (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    seed TEXT NOT NULL
) STRICT;

CREATE TABLE battles (
    id              TEXT PRIMARY KEY,
    -- Goes up with every write to the battle, which checks it first.
    version         INTEGER NOT NULL,
    headline        TEXT NOT NULL,
    draw_offered_by TEXT NOT NULL,
    -- 1 while a bot has something to do, so that a server that starts can set it to work again.
    awaits_bot      INTEGER NOT NULL
) STRICT;

CREATE INDEX battles_awaiting_bots ON battles (id) WHERE awaits_bot = 1;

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
    battle          TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number          INTEGER NOT NULL,
    secret_hash     TEXT UNIQUE,
    invitation_hash TEXT UNIQUE,
    -- Its side, its bot if it has one, its draft or commit, and its latest commands.
    seat            TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;
