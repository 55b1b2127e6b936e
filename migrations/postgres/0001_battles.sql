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
