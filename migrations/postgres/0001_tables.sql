-- Bytes are stored in hexadecimal and structures as JSON, so that one set of queries can serve
-- any database. The JSON in a binary column is packed: its length in four bytes, least first, and
-- one block of LZ4.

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
    chronicle BYTEA NOT NULL
);

-- The record, line for line. Rows are only ever added.
CREATE TABLE entries (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    line   BYTEA NOT NULL,
    PRIMARY KEY (battle, number)
);

-- A battle's chronicle as it stood at every 16th opening. A step stores only the units that it
-- changed, so the record can be read only from its start or from one of these.
CREATE TABLE bookmarks (
    battle    TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    opening   BIGINT NOT NULL,
    -- How many entries the record had.
    entries   BIGINT NOT NULL,
    chronicle BYTEA NOT NULL,
    PRIMARY KEY (battle, opening)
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

-- At most one row. Every change to the members writes it first, so that they are made one at a time.
CREATE TABLE club (
    id     BIGINT PRIMARY KEY CHECK (id = 1),
    name   TEXT,
    casual BIGINT NOT NULL
);

-- One who is removed keeps his row for his name's sake, with no password and no keys.
CREATE TABLE members (
    id           TEXT PRIMARY KEY,
    username     TEXT NOT NULL,
    name         TEXT NOT NULL,
    -- The same two, with case and Unicode form folded away.
    username_key TEXT UNIQUE,
    name_key     TEXT UNIQUE,
    -- An argon2id hash, in the PHC format.
    password     TEXT,
    role         TEXT NOT NULL,
    language     TEXT NOT NULL,
    joined       BIGINT NOT NULL
);

CREATE TABLE sessions (
    hash    TEXT PRIMARY KEY,
    member  TEXT NOT NULL REFERENCES members (id),
    began   BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE INDEX sessions_of_members ON sessions (member);

-- Links that work once: an invitation to a role, or the reset of a member's password.
CREATE TABLE club_links (
    hash     TEXT PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    role     TEXT,
    member   TEXT REFERENCES members (id),
    -- 1 for those that a server prints while the club has no owner.
    founding BIGINT NOT NULL,
    note     TEXT,
    maker    TEXT REFERENCES members (id),
    expires  BIGINT NOT NULL
);

CREATE TABLE member_seats (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (battle, number)
);

CREATE INDEX seats_of_members ON member_seats (member);

-- The secrets of members' seats. One that names a session is recalled once there is none such.
CREATE TABLE member_passes (
    battle  TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    pass    TEXT NOT NULL,
    member  TEXT NOT NULL,
    session TEXT,
    PRIMARY KEY (battle, pass)
);

-- The battles of campaigns, by the names that those gave them.
CREATE TABLE closed_battles (
    battle   TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    campaign TEXT NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (campaign, name)
);

-- A member, or the whole club, who may review a closed battle or all those of a campaign.
CREATE TABLE record_readers (
    subject TEXT NOT NULL,
    reader  TEXT NOT NULL,
    PRIMARY KEY (subject, reader)
);

CREATE TABLE campaigns (
    id          TEXT PRIMARY KEY,
    -- Goes up with every write to the campaign, which checks it first.
    version     BIGINT NOT NULL,
    started     BIGINT NOT NULL,
    -- 0 in its lobby, 1 then, and 2 once it is over.
    stage       BIGINT NOT NULL,
    coordinator TEXT NOT NULL,
    deputy      TEXT,
    -- When it next needs a server, for a deadline, a turn of bots or a change to its battles.
    due         BIGINT,
    -- Until when it is left to the server that has taken it on.
    leased      BIGINT NOT NULL,
    -- 1 if it has come from a backup and does not yet say so. No server serves until it does.
    restored    BIGINT NOT NULL,
    heading     TEXT NOT NULL,
    -- Its seats with their drafts, its deadlines, and where its battles are fought.
    office      TEXT NOT NULL
);

-- The state and the secret shares. Apart from campaigns, so that a draft does not rewrite them.
CREATE TABLE campaign_heads (
    campaign TEXT PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    head     TEXT NOT NULL
);

-- The log, line for line. Rows are only ever added.
CREATE TABLE campaign_entries (
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    line     TEXT NOT NULL,
    PRIMARY KEY (campaign, number)
);

-- The battles whose results a campaign awaits.
CREATE TABLE open_battles (
    battle   TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL
);
