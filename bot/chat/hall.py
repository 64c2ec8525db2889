"""The running bot's services, as commands and clicks see them."""

import asyncio
import logging
from collections.abc import Hashable, Mapping
from functools import partial
from typing import Protocol, cast
from weakref import WeakValueDictionary

import discord

from bot.chat import urgency
from bot.chat.board_delivery import deliver_board
from bot.chat.challenge_message import deliver_expiry
from bot.chat.courier import Courier, Rank
from bot.chat.door import Door
from bot.chat.panel_delivery import deliver_panel
from bot.chat.pictures import Pictures
from bot.chat.presence import Presences
from bot.chat.transport import Transport
from bot.chat.wire import Wire
from bot.duels.challenges import Challenges
from bot.duels.duel import Duel
from bot.duels.editions import Editions
from bot.duels.outages import Outage
from bot.duels.practice import Practice
from bot.duels.referee import Referee
from bot.duels.time import DuelTime
from bot.duels.timekeeper import Timekeeper
from bot.engine.state import SEATS
from bot.games.edition import Edition
from bot.settings import Settings
from bot.store import decks, meta, posts
from bot.store.database import Database
from bot.store.records import CHANNEL, Challenge

log = logging.getLogger(__name__)

CLOSING_PATIENCE = 5.0
PICTURE_LATER = 30.0


class Hall:
    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        current: Mapping[str, Edition],
        transport: Transport,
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
        self.timekeeper = Timekeeper(db, self.time, self.referee, self._expired, self._unreached)
        self.wire = Wire(client, db)
        self.pictures = Pictures()
        self.presences = Presences()
        self.courier = Courier()
        self.door = Door(settings.clocks)
        self._transport = transport
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self.disk = Outage("the database", self.time, partial(db.write, meta.try_room), self.catch_up)
        self._discord = Outage("Discord", self.time, client.application_info, self.catch_up)
        db.on_refusal = self.disk.begin
        transport.on_failing, transport.on_doubt = self._discord.begin, self._discord.doubt
        self.referee.listeners.append(self._changed)

    @classmethod
    async def open(
        cls, client: discord.Client, settings: Settings, current: Mapping[str, Edition], transport: Transport
    ) -> "Hall":
        db = await asyncio.to_thread(Database, settings.database)
        await db.jot(decks.drop_expired_imports, discord.utils.utcnow().timestamp())
        last_time = await db.read(meta.get, meta.DUEL_TIME)
        return cls(client, settings, current, transport, db, None if last_time is None else float(last_time))

    async def catch_up(self) -> None:
        """After any absence: read the clocks again, and deliver what is still owed."""
        if self.settings.clocks:
            self.timekeeper.start_round()
        owed = await self.db.read(posts.owed)
        for duel_id, audience in owed:
            self.show(duel_id, audience, rank=Rank.BACKLOG)
        if not self.time.stopped:
            log.info("the clocks run, with %d messages to catch up on", len(owed))

    def lock(self, *name: Hashable) -> asyncio.Lock:
        """For clicks that must be taken one at a time."""
        return self._locks.setdefault(name, asyncio.Lock())

    def wake_by(self, moment: float | None) -> None:
        if self.settings.clocks:
            self.timekeeper.wake_by(moment)

    def show(self, duel_id: int, audience: int, delay: float = 0, rank: Rank = Rank.FREE) -> None:
        deliver = deliver_board if audience == CHANNEL else partial(deliver_panel, seat=audience)
        self.courier.request(_errand(duel_id, audience), partial(deliver, self, duel_id), delay, rank)

    def skips_pictures(self, duel: Duel, audience: int) -> bool:
        """Under load the board is told in words. The picture follows later, unless the next move brings one."""
        crowding = self.pictures.crowding
        behind = crowding.painters_behind and not self.pictures.has_board(duel)
        skips = (behind or crowding.is_overloaded()) and not duel.over
        if skips:
            self.show(duel.id, audience, PICTURE_LATER, Rank.BACKLOG)
        return skips

    async def close(self) -> None:
        await self.timekeeper.close()
        await self.door.close(CLOSING_PATIENCE)
        await self.courier.close(CLOSING_PATIENCE)
        await self.disk.close()
        await self._discord.close()
        self.practice.thinkers.close()
        self.pictures.close()
        await asyncio.to_thread(self.db.close)

    def _changed(self, duel: Duel, audiences: tuple[int, ...]) -> None:
        for audience in sorted(audiences, key=lambda audience: audience not in duel.deciders):
            presence, crowded = self.presences.of(duel.id, audience), self.pictures.crowding.is_overloaded()
            wait, rank = urgency.of(duel, audience, presence, self._transport.busy, crowded)
            self.show(duel.id, audience, wait * self.settings.edit_delay, rank)
        self.wake_by(duel.record.wake)

    def _unreached(self, duel_id: int) -> list[int]:
        return [seat for seat in SEATS if self.courier.is_held_up(_errand(duel_id, seat))]

    def _expired(self, challenge: Challenge) -> None:
        job = partial(deliver_expiry, self.wire, challenge)
        self.courier.request(f"challenge {challenge.id}: its expiry", job, rank=Rank.BACKLOG)


def _errand(duel_id: int, audience: int) -> str:
    return f"duel {duel_id}: " + ("the board" if audience == CHANNEL else f"the panel of seat {audience}")


class _HasHall(Protocol):
    hall: Hall


def hall_of(interaction: discord.Interaction) -> Hall:
    return cast(_HasHall, interaction.client).hall
