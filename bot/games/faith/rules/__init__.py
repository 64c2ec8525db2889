"""The rules of Faith Battle, as changes to a table."""
