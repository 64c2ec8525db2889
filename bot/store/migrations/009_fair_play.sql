-- Whose duels are unrated for a while because they deleted their data. `person` is a keyed hash of their id.
CREATE TABLE holds (person BLOB PRIMARY KEY, expires_at REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX holds_by_expiry ON holds (expires_at);

-- A manager has taken them off the leaderboards.
ALTER TABLE players ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;

-- When the duel began that their name is from.
ALTER TABLE players ADD COLUMN named_at REAL NOT NULL DEFAULT 0;
UPDATE players SET (name, username, named_at) = (latest.name, latest.username, latest.started_at)
FROM (
    SELECT user_id, guild_id, name, username, max(started_at) AS started_at
    FROM seats JOIN duels ON id = duel_id WHERE NOT running GROUP BY user_id, guild_id
) AS latest
WHERE latest.user_id = players.user_id AND latest.guild_id = players.guild_id;

-- Equal for names that look alike. The bot fills them in when it starts.
ALTER TABLE players ADD COLUMN name_look TEXT;
ALTER TABLE players ADD COLUMN username_look TEXT;
CREATE INDEX players_by_name_look ON players (guild_id, name_look);
CREATE INDEX players_by_username_look ON players (guild_id, username_look);

CREATE INDEX duels_by_end ON duels (guild_id, ended_at, id);
DROP INDEX duels_by_server;
