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
