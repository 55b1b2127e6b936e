-- Bytes are stored in hexadecimal and structures as JSON, so that one set of queries can serve
-- any database. The JSON in a binary column is packed: its length in four bytes, least first, and
-- one block of LZ4.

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
    chronicle BLOB NOT NULL
) STRICT;

-- The record, line for line. Rows are only ever added.
CREATE TABLE entries (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line   BLOB NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;

-- A battle's chronicle as it stood at every 16th opening. A step stores only the units that it
-- changed, so the record can be read only from its start or from one of these.
CREATE TABLE bookmarks (
    battle    TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    opening   INTEGER NOT NULL,
    -- How many entries the record had.
    entries   INTEGER NOT NULL,
    chronicle BLOB NOT NULL,
    PRIMARY KEY (battle, opening)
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

-- At most one row. Every change to the members writes it first, so that they are made one at a time.
CREATE TABLE club (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    name   TEXT,
    casual INTEGER NOT NULL
) STRICT;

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
    joined       INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    hash    TEXT PRIMARY KEY,
    member  TEXT NOT NULL REFERENCES members (id),
    began   INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT;

CREATE INDEX sessions_of_members ON sessions (member);

-- Links that work once: an invitation to a role, or the reset of a member's password.
CREATE TABLE club_links (
    hash     TEXT PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    role     TEXT,
    member   TEXT REFERENCES members (id),
    -- 1 for those that a server prints while the club has no owner.
    founding INTEGER NOT NULL,
    note     TEXT,
    maker    TEXT REFERENCES members (id),
    expires  INTEGER NOT NULL
) STRICT;

CREATE TABLE member_seats (
    battle TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT;

CREATE INDEX seats_of_members ON member_seats (member);

-- The secrets of members' seats. One that names a session is recalled once there is none such.
CREATE TABLE member_passes (
    battle  TEXT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    pass    TEXT NOT NULL,
    member  TEXT NOT NULL,
    session TEXT,
    PRIMARY KEY (battle, pass)
) STRICT;

-- The battles of campaigns, by the names that those gave them.
CREATE TABLE closed_battles (
    battle   TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    campaign TEXT NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (campaign, name)
) STRICT;

-- A member, or the whole club, who may review a closed battle or all those of a campaign.
CREATE TABLE record_readers (
    subject TEXT NOT NULL,
    reader  TEXT NOT NULL,
    PRIMARY KEY (subject, reader)
) STRICT;

CREATE TABLE campaigns (
    id          TEXT PRIMARY KEY,
    -- Goes up with every write to the campaign, which checks it first.
    version     INTEGER NOT NULL,
    started     INTEGER NOT NULL,
    -- 0 in its lobby, 1 then, and 2 once it is over.
    stage       INTEGER NOT NULL,
    coordinator TEXT NOT NULL,
    deputy      TEXT,
    -- When it next needs a server, for a deadline, a turn of bots or a change to its battles.
    due         INTEGER,
    -- Until when it is left to the server that has taken it on.
    leased      INTEGER NOT NULL,
    -- 1 if it has come from a backup and does not yet say so. No server serves until it does.
    restored    INTEGER NOT NULL,
    heading     TEXT NOT NULL,
    -- Its seats with their drafts, its deadlines, and where its battles are fought.
    office      TEXT NOT NULL
) STRICT;

-- The state and the secret shares. Apart from campaigns, so that a draft does not rewrite them.
CREATE TABLE campaign_heads (
    campaign TEXT PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    head     TEXT NOT NULL
) STRICT;

-- The log, line for line. Rows are only ever added.
CREATE TABLE campaign_entries (
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    line     TEXT NOT NULL,
    PRIMARY KEY (campaign, number)
) STRICT;

-- The battles whose results a campaign awaits.
CREATE TABLE open_battles (
    battle   TEXT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    campaign TEXT NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL
) STRICT;
