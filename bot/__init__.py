"""Duelhall, a Discord bot that referees card duels."""
