"""Running duels: moves, commits, clocks and standing orders. Knows nothing of Discord."""
