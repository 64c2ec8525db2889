"""The referee: the table, what may be done on it, and what follows."""
