-- The level of the computer in this seat. NULL for a person.
ALTER TABLE seats ADD COLUMN computer TEXT;
