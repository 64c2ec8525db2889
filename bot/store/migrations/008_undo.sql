-- The positions of a running duel that Undo can go back to, each under the length that its history had.
CREATE TABLE undo_points (
    duel_id INTEGER NOT NULL REFERENCES duels,
    length INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (duel_id, length)
);
