"""Faith Battle in words."""
