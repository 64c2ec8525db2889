-- Ids are never used twice, because buttons carry them.
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    cards TEXT NOT NULL,
    is_default INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX decks_by_user ON decks (user_id);
CREATE UNIQUE INDEX one_default_to_a_game ON decks (user_id, game) WHERE is_default;

-- Lists that could not be imported, kept for correction.
CREATE TABLE kept_imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game TEXT,
    name TEXT NOT NULL,
    expires_at REAL NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX kept_imports_by_user ON kept_imports (user_id);
CREATE INDEX kept_imports_by_expiry ON kept_imports (expires_at);
