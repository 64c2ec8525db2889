-- A server's first season has no row.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- A person on one server. Results point here, so they stay whole when user_id is cleared.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    user_id INTEGER,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);

CREATE TABLE ladders (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    ledger INTEGER,
    UNIQUE (guild_id, season, game)
);

-- `number` is the order in which duels ended, and so the order in which they are rated.
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    duel_id INTEGER NOT NULL UNIQUE,
    ladder INTEGER NOT NULL REFERENCES ladders,
    ended_at REAL NOT NULL,
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER NOT NULL REFERENCES players,
    winner INTEGER,
    stakes TEXT NOT NULL,
    void INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX results_by_ladder ON results (ladder, number);
CREATE INDEX results_by_pair ON results (min(first, second), max(first, second), ended_at);

CREATE TABLE sides (
    player INTEGER NOT NULL REFERENCES players,
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (player, result, seat)
) WITHOUT ROWID;

-- A ledger is one working-out of a ladder's results: the three tables below. Voiding fills a new ledger bit by
-- bit and then points the ladder at it.
CREATE TABLE ledgers (id INTEGER PRIMARY KEY AUTOINCREMENT, ladder INTEGER NOT NULL REFERENCES ladders);

CREATE TABLE standings (
    ledger INTEGER NOT NULL,
    player INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (ledger, player)
) WITHOUT ROWID;
CREATE INDEX standings_by_height ON standings (ledger, height DESC, player);

-- How many standings have each value of `height >> shift`, so that finding a place counts no players.
CREATE TABLE headcounts (
    ledger INTEGER NOT NULL,
    shift INTEGER NOT NULL,
    band INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ledger, shift, band)
) WITHOUT ROWID;

CREATE TABLE rating_changes (
    ledger INTEGER NOT NULL,
    result INTEGER NOT NULL,
    first_before INTEGER NOT NULL,
    first_after INTEGER NOT NULL,
    second_before INTEGER NOT NULL,
    second_after INTEGER NOT NULL,
    PRIMARY KEY (ledger, result)
) WITHOUT ROWID;
