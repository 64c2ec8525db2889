"""What Orbs cards can say, and the text that comes out of it."""
