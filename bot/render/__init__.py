"""Drawing with Pillow: fonts, tiles, card faces and encoding. Knows nothing of any game."""
