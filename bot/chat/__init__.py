"""All of discord.py: commands, the click router, messages and their delivery."""
