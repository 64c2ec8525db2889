"""Faith Battle."""
