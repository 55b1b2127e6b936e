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
