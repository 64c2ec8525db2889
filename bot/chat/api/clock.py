"""The time of day, by discord.py's clock, which a simulated Discord can move."""

import discord


def now() -> float:
    """Unix time."""
    return discord.utils.utcnow().timestamp()
