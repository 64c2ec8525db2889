"""All of discord.py: commands, the click router, messages and their delivery."""

import sys

from bot.chat.moved import OldPaths

sys.meta_path.append(OldPaths())
