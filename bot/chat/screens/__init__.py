"""What a message looks like, in neutral blocks. Nothing here knows discord.py."""
