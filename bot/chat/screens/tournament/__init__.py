"""What a tournament looks like: its sign-up, rounds, standings, bracket and announcements."""
