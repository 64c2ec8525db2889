-- Columns that end in _at hold Unix time. Deadlines (wake, expires, deadline, warning) hold duel time, which
-- stands still while the bot is away.

CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE packs (digest TEXT PRIMARY KEY, body BLOB NOT NULL);

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    terms TEXT NOT NULL,
    challenger_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    opponent_id INTEGER,
    rematch_of INTEGER UNIQUE,
    expires REAL NOT NULL
);
CREATE INDEX challenges_by_expiry ON challenges (expires);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);

CREATE TABLE challenge_decks (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (challenge_id, user_id)
) WITHOUT ROWID;

CREATE TABLE duels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER,
    channel_id INTEGER,
    terms TEXT NOT NULL,
    pack TEXT NOT NULL REFERENCES packs,
    version INTEGER NOT NULL,
    length INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    winner INTEGER,
    ending TEXT,
    wake REAL,
    snapshot BLOB
);
CREATE UNIQUE INDEX one_duel_to_a_channel ON duels (channel_id) WHERE ended_at IS NULL;
CREATE INDEX duels_by_channel ON duels (channel_id, id);
CREATE INDEX duels_by_wake ON duels (wake) WHERE wake IS NOT NULL;

CREATE TABLE seats (
    duel_id INTEGER NOT NULL REFERENCES duels,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    deck TEXT NOT NULL,
    running INTEGER NOT NULL,
    progress TEXT NOT NULL,
    PRIMARY KEY (duel_id, seat)
);
CREATE INDEX seats_by_user ON seats (user_id, running, duel_id);

-- The history of a running duel. At the end it is packed into one row of `histories`.
CREATE TABLE entries (
    duel_id INTEGER NOT NULL REFERENCES duels,
    number INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (duel_id, number)
);
CREATE TABLE histories (duel_id INTEGER PRIMARY KEY REFERENCES duels, packed BLOB NOT NULL);

-- Who has not been shown a duel's latest version: seat 0, seat 1, or 2 for the channel.
CREATE TABLE outbox (
    duel_id INTEGER NOT NULL REFERENCES duels,
    audience INTEGER NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (duel_id, audience)
) WITHOUT ROWID;

CREATE TABLE posts (
    duel_id INTEGER NOT NULL REFERENCES duels,
    role TEXT NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    shown INTEGER NOT NULL,
    mark INTEGER NOT NULL,
    PRIMARY KEY (duel_id, role)
) WITHOUT ROWID;

CREATE TABLE inboxes (user_id INTEGER PRIMARY KEY, channel_id INTEGER, closed_at REAL);
