"""All SQL. Each query is a plain function of a connection, run through `Database`."""
