-- What must happen next. `due` is duel time, or with `by_wall` Unix time, and 0 for at once. `serial` changes whenever
-- the job is asked for again, so a run that began before that does not strike it off.
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    detail INTEGER NOT NULL,
    due REAL NOT NULL,
    by_wall INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (kind, subject, detail)
) WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (by_wall, due);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    plan TEXT NOT NULL,
    seed INTEGER NOT NULL,
    starts_at REAL,
    stage TEXT NOT NULL,
    pack TEXT REFERENCES packs,
    rounds INTEGER NOT NULL,
    round INTEGER NOT NULL,
    deadline REAL,
    overtime INTEGER NOT NULL,
    paused REAL,
    revision INTEGER NOT NULL,
    message_id INTEGER,
    champion INTEGER,
    ended_at REAL
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, ended_at);
CREATE INDEX tournaments_by_champion ON tournaments (champion) WHERE champion NOT NULL;

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    computer TEXT,
    pick TEXT,
    deck TEXT,
    swap TEXT,
    seed INTEGER,
    dropped TEXT,
    UNIQUE (tournament_id, user_id)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

-- Who plays a match outside a tournament is in the seats of its duels.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    best_of INTEGER NOT NULL,
    stage TEXT NOT NULL,
    channel_id INTEGER,
    score TEXT NOT NULL,
    winner INTEGER,
    ending TEXT,
    duel_id INTEGER REFERENCES duels,
    ready TEXT NOT NULL,
    starter INTEGER,
    deadline REAL,
    tournament_id INTEGER REFERENCES tournaments,
    round INTEGER NOT NULL,
    slot INTEGER,
    first INTEGER REFERENCES entrants,
    second INTEGER REFERENCES entrants,
    message_id INTEGER
);
CREATE INDEX matches_by_round ON matches (tournament_id, round);
CREATE INDEX unfinished_matches ON matches (channel_id) WHERE stage != 'over';

ALTER TABLE duels ADD COLUMN match_id INTEGER REFERENCES matches;
CREATE INDEX duels_by_match ON duels (match_id) WHERE match_id NOT NULL;
-- Time has been called, and the duel is drawn after this turn.
ALTER TABLE duels ADD COLUMN last_turn INTEGER;

-- The result of a match's last duel carries its rating, which goes by `match_winner`.
ALTER TABLE results ADD COLUMN ends_match INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN match_winner INTEGER;
-- That result gets a new number, and SQLite then looks for the rows that point at the old one.
CREATE INDEX sides_by_result ON sides (result);

-- A tournament's announcements, posted in the order of their ids. `number` is a round, an entrant, a match or seconds.
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    posted INTEGER NOT NULL,
    message_id INTEGER
);
CREATE INDEX announcements_by_tournament ON announcements (tournament_id, posted);

CREATE TABLE tickets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    rating INTEGER NOT NULL,
    since REAL NOT NULL,
    expires REAL NOT NULL,
    partner INTEGER,
    ready_by REAL,
    ready INTEGER NOT NULL,
    pairings INTEGER NOT NULL,
    closed TEXT,
    duel_id INTEGER,
    called INTEGER NOT NULL,
    call TEXT
);
CREATE UNIQUE INDEX one_ticket_to_a_member ON tickets (guild_id, user_id) WHERE closed IS NULL;

-- The rank roles that the bot has given, so that a new season need not ask Discord about every member.
CREATE TABLE given_roles (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
