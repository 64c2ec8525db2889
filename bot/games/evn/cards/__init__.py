"""What a card file can say, how it is checked, and the text that comes out of it."""
