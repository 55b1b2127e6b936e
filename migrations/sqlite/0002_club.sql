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
