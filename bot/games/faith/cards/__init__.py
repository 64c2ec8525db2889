"""What a Faith Battle card can say, and how that is checked and put into words."""
