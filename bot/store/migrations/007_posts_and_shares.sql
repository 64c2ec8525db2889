-- A post's mark meant something else in each role. Each meaning gets a column.
ALTER TABLE posts ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN decision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN warned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN refused_in INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET turn = mark WHERE role = 'board';
UPDATE posts SET decision = mark WHERE role LIKE 'panel %';
UPDATE posts SET decision = mark / 2, warned = mark % 2 WHERE role LIKE 'nudge %';
UPDATE posts SET refused_in = mark WHERE role = 'lost';

-- For programs that read `Post.mark`, it is worked out from those. It takes no room.
ALTER TABLE posts DROP COLUMN mark;
ALTER TABLE posts ADD COLUMN mark INTEGER GENERATED ALWAYS AS (
    iif(role LIKE 'nudge %', 2 * decision + warned, turn + decision + refused_in)
) VIRTUAL;

-- The codes of decks that were shown to a channel, for the button below them. They belong to nobody.
CREATE TABLE shared_codes (key TEXT PRIMARY KEY, code TEXT NOT NULL) WITHOUT ROWID;
