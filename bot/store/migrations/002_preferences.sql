CREATE TABLE user_settings (user_id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE server_settings (guild_id INTEGER PRIMARY KEY, body TEXT NOT NULL);

CREATE INDEX duels_by_server ON duels (guild_id, id);
