"""What delivering a board or a panel works with."""

from dataclasses import dataclass

import discord

from bot.chat.api.sender import Sender
from bot.chat.delivery.presence import Presences
from bot.chat.screens.pictures import Pictures
from bot.duels.practice import Practice
from bot.duels.referee import Referee
from bot.duels.time import DuelTime
from bot.settings import Settings
from bot.store.database import Database


@dataclass(frozen=True)
class Context:
    client: discord.Client
    settings: Settings
    db: Database
    time: DuelTime
    referee: Referee
    practice: Practice
    sender: Sender
    pictures: Pictures
    presences: Presences
