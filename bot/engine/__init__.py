"""What all games share. Pure and synchronous: the same seed and moves give the same duel."""
