"""The running bot's services, as commands and clicks see them."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Protocol, cast
from weakref import WeakValueDictionary

import discord

from bot.chat.board_delivery import deliver_board
from bot.chat.challenge_message import deliver_expiry
from bot.chat.courier import Courier
from bot.chat.panel_delivery import deliver_panel
from bot.chat.pictures import Pictures
from bot.chat.presence import Presences
from bot.chat.wire import Wire
from bot.duels.challenges import Challenges
from bot.duels.duel import Duel
from bot.duels.editions import Editions
from bot.duels.history import Cause
from bot.duels.practice import Practice
from bot.duels.referee import Referee
from bot.duels.time import DuelTime
from bot.duels.timekeeper import Timekeeper
from bot.games.edition import Edition
from bot.settings import Settings
from bot.store import decks, meta, posts
from bot.store.database import Database
from bot.store.records import CHANNEL, Challenge

CLOSING_PATIENCE = 5.0


class Hall:
    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        current: Mapping[str, Edition],
        db: Database,
        last_time: float | None,
    ) -> None:
        self.client = client
        self.settings = settings
        self.db = db
        self.time = DuelTime(lambda: discord.utils.utcnow().timestamp(), last_time)
        self.editions = Editions(db, current, settings.packs)
        self.referee = Referee(db, self.time, self.editions)
        self.challenges = Challenges(db, self.time, self.editions, self.referee, settings.clocks)
        self.practice = Practice(db, self.editions, self.referee, beat=min(1.0, settings.edit_delay))
        self.timekeeper = Timekeeper(db, self.time, self.referee, self._expired)
        self.wire = Wire(client, db)
        self.pictures = Pictures()
        self.presences = Presences()
        self.courier = Courier()
        self.accepting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.referee.listeners.append(self._changed)

    @classmethod
    async def open(cls, client: discord.Client, settings: Settings, current: Mapping[str, Edition]) -> "Hall":
        db = await asyncio.to_thread(Database, settings.database)
        await db.jot(decks.drop_expired_imports, discord.utils.utcnow().timestamp())
        last_time = await db.read(meta.get, meta.DUEL_TIME)
        return cls(client, settings, current, db, None if last_time is None else float(last_time))

    async def catch_up(self) -> None:
        """Deliver what the last run left undelivered."""
        for duel_id, audience in await self.db.read(posts.owed):
            self.show(duel_id, audience)

    def resume_time(self, reason: object) -> None:
        self.time.resume(reason)
        if self.settings.clocks:
            self.timekeeper.start_round()

    def wake_by(self, moment: float | None) -> None:
        if self.settings.clocks:
            self.timekeeper.wake_by(moment)

    def show(self, duel_id: int, audience: int, delay: float = 0) -> None:
        if audience == CHANNEL:
            self.courier.request(f"duel {duel_id}: the board", partial(deliver_board, self, duel_id), delay)
        else:
            job = partial(deliver_panel, self, duel_id, audience)
            self.courier.request(f"duel {duel_id}: the panel of seat {audience}", job, delay)

    async def close(self) -> None:
        await self.timekeeper.close()
        await self.courier.close(CLOSING_PATIENCE)
        self.practice.thinkers.close()
        self.pictures.close()
        await asyncio.to_thread(self.db.close)

    def _changed(self, duel: Duel, audiences: tuple[int, ...]) -> None:
        """Whoever must decide, or has just moved, is served at once. Onlookers' edits are gathered."""
        mover = next((entry for entry in reversed(duel.recent) if entry.cause is not Cause.ORDER), None)
        at_once = {*duel.deciders, mover.seat} if mover else set()
        milestone = duel.over or duel.record.version == 1
        for audience in sorted(audiences, key=lambda audience: audience not in duel.deciders):
            self.show(duel.id, audience, 0 if milestone or audience in at_once else self.settings.edit_delay)
        self.wake_by(duel.record.wake)

    def _expired(self, challenge: Challenge) -> None:
        self.courier.request(f"challenge {challenge.id}: its expiry", partial(deliver_expiry, self.wire, challenge))


class _HasHall(Protocol):
    hall: Hall


def hall_of(interaction: discord.Interaction) -> Hall:
    return cast(_HasHall, interaction.client).hall
