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
