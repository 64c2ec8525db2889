"""One folder a game, reached through `registry`."""
