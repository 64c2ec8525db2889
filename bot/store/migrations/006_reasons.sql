-- Why a duel was called off. NULL for any other.
ALTER TABLE duels ADD COLUMN reason TEXT;
