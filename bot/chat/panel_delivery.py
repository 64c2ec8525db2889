"""Making a player's panels show the latest version, and getting their attention when they must decide.

Edits notify nobody. So a player who has not clicked in the last minute gets a new DM in place of the old one, or with
closed DMs a mention in the channel.
"""

import contextlib
import logging
from collections.abc import AsyncIterator
from functools import partial
from typing import TYPE_CHECKING

import discord
from msgspec.structs import replace

from bot.chat import board, failures, permissions, telling
from bot.chat.draft import Draft
from bot.chat.messages import Private, Public
from bot.chat.panel import headline, panel_message
from bot.chat.wire import Inbox
from bot.duels.duel import Duel
from bot.duels.refusals import Stale
from bot.store import ladder, posts, preferences
from bot.store.preferences import UserSettings
from bot.store.records import Post, Reason

if TYPE_CHECKING:
    from bot.chat.hall import Hall

log = logging.getLogger(__name__)

NO_DMS = "-# I cannot send you DMs, so I will mention you here. **My hand** opens your cards where only you see them."


async def deliver_panel(hall: "Hall", duel_id: int, seat: int) -> None:
    duel = await hall.referee.get(duel_id)
    if duel.record.seats[seat].computer:
        # Showing the computer a duel is asking for its move, which gives that the outbox's safety after a crash.
        await hall.practice.answer(duel, seat)
        await hall.db.jot(posts.settle, duel_id, seat, duel.record.version, {})
        return
    user_id = duel.record.seats[seat].person.id
    known, wishes = await hall.db.read(lambda db: (posts.of_duel(db, duel_id), preferences.of_user(db, user_id)))
    await _Visit(hall, duel, seat, known, wishes).run()


class _Visit:
    def __init__(self, hall: "Hall", duel: Duel, seat: int, known: dict[str, Post], wishes: UserSettings) -> None:
        self.by_dm = hall.settings.dms and wishes.dms and duel.progress(seat).by_dm
        self.skips = not wishes.text_mode and hall.skips_pictures(duel, seat)
        self.pictured = not (wishes.text_mode or self.skips)
        self.channel_lost = posts.LOST in known and known[posts.LOST].mark != posts.FOUND
        self.hall = hall
        self.duel = duel
        self.seat = seat
        self.user_id = duel.record.seats[seat].person.id or 0
        self.progress = duel.progress(seat)
        self.presence = hall.presences.of(duel.id, seat)
        self.panel_role, self.nudge_role = f"panel {seat}", f"nudge {seat}"
        self.panel = known.get(self.panel_role, Post())
        self.nudge = known.get(self.nudge_role, Post())
        self.first_visit = self.panel_role not in known
        self.inbox: Inbox | None = None
        self.just_closed = False

    async def run(self) -> None:
        hall, duel, decision = self.hall, self.duel, self.progress.decision
        asked = duel.over or self.seat in duel.deciders
        untold = asked and self.panel.mark < decision
        if self.user_id:
            content = await self._content()
            beside = await self._show_beside(content)
            await self._show_by_dm(content, anew=untold and not self.presence.watching)
            unreached = self.inbox is None and not (beside and self.presence.watching)
            await self._nudge(asked, call=(untold and unreached) or self.just_closed)
        version = 0 if self.skips else duel.record.version
        self.panel = replace(self.panel, shown=version, mark=decision if asked else self.panel.mark)
        shown = {self.panel_role: self.panel, self.nudge_role: self.nudge} if self.user_id else {}
        await hall.db.jot(posts.settle, duel.id, self.seat, duel.record.version, shown)
        if duel.over:
            hall.presences.forget(duel.id, self.seat)

    async def _content(self) -> Private:
        duel, presence = self.duel, self.presence
        draft = presence.draft if duel.is_asking(self.seat, presence.decision) else Draft()
        panel = partial(panel_message, duel, self.seat, self.hall.time, draft=draft, note=await self._note())
        if self.pictured:
            try:
                return await panel(self.hall.pictures)
            except Exception:
                log.exception("duel %d: the panel of seat %d fails, and is tried in words", duel.id, self.seat)
        try:
            return await panel(None)
        except Exception:
            # Without a panel they could only wait for a forfeit.
            with contextlib.suppress(Stale):
                await self.hall.referee.call_off(duel.id, Reason.ERROR)
            raise

    async def _note(self) -> str:
        duel, place = self.duel, self.duel.record.place
        if duel.over and place.guild_id is not None:
            return "\n".join(board.rating_lines(duel, await self.hall.db.read(ladder.result, place.guild_id, duel.id)))
        if lacking := permissions.lacking_in(self.hall.client, place.channel_id):
            return f"-# {permissions.ask_for(lacking, f'in <#{place.channel_id}>')}"
        if self.channel_lost:
            return f"-# {permissions.cannot_post(place.channel_id)}"
        return board.BUSY if self.skips else ""

    async def _show_beside(self, content: Private) -> bool:
        """Update the ephemeral panel. Only an interaction can reach it; without one, My hand opens a new one."""
        side = self.presence.side
        reached = await self.hall.wire.edit_through(side, content, only_way=True)
        if not reached and self.presence.side is side:
            self.presence.side = None
        return reached

    async def _show_by_dm(self, content: Private, anew: bool) -> None:
        wire, record, old = self.hall.wire, self.duel.record, self.panel
        through = self.presence.main_for(old.message_id)
        if self.presence.main is not None and through is None:
            # They clicked a panel that a crash or a failed delete left behind. Only the stored one is kept up.
            stray, self.presence.main = self.presence.main, None
            await wire.delete(Post(), stray)
        async with self._minding_closed_dms():
            self.inbox = await wire.inbox(self.user_id, record.started_at) if self.by_dm else None
            if self.inbox is None:
                await wire.edit_through(through, content)  # an old DM that they still click must answer
                return
            if old.message_id is not None and not anew:
                if old.shown >= record.version and through is None:
                    return
                if await wire.edit_through(through, content) or await wire.edit(self.inbox, old.message_id, content):
                    return
            sent = await wire.send(self.inbox, content, once=f"panel {record.id} {record.version} {old.message_id}")
            self.panel = Post(self.inbox, sent, record.version, self.progress.decision)
            await self.hall.db.jot(posts.keep, record.id, self.panel_role, self.panel)
            self.presence.main = None
            await wire.delete(old, through)

    async def _nudge(self, asked: bool, call: bool) -> None:
        """A short message that notifies: a warning, or a call to someone whom no panel reaches. Removed once moot."""
        duel, decision = self.duel, self.progress.decision
        warned = asked and self.progress.warned == decision
        mark = 2 * decision + warned if asked else 0
        if self.nudge.mark == mark and not call:
            return
        old, self.nudge = self.nudge, Post(mark=mark)
        if warned and self.inbox is not None:
            async with self._minding_closed_dms():
                text = f"⏰ Your duel is waiting{telling.deadline(duel, self.seat, self.hall.time)}"
                sent = await self.hall.wire.send(self.inbox, Public(text), once=f"nudge {duel.id} {mark}")
                self.nudge = Post(self.inbox, sent, mark=mark)
        if (warned or call) and self.inbox is None:
            await self._mention(mark, warned)
        if old.message_id != self.nudge.message_id:  # Discord answers a repeated send with the first message
            await self.hall.wire.delete(old)

    async def _mention(self, mark: int, warned: bool) -> None:
        hall, duel, channel_id = self.hall, self.duel, self.duel.record.place.channel_id
        news = "your duel is over." if duel.over else headline(duel, self.seat, hall.time)
        text = f"{'⏰ ' if warned else ''}<@{self.user_id}> {news}"
        if self.just_closed or (self.first_visit and self.by_dm):
            text += f"\n{NO_DMS}"
        content = Public(text, rows=[] if duel.over else [[board.my_hand_button(duel)]], ping=self.user_id)
        try:
            if channel_id is not None:
                sent = await hall.wire.send(channel_id, content, once=f"nudge {duel.id} {self.seat} {mark}")
                self.nudge = Post(channel_id, sent, mark=mark)
        except discord.HTTPException as error:
            if not failures.bars_the_channel(error):
                raise
            # Without this player the duel could only end in a forfeit that they did not earn.
            with contextlib.suppress(Stale):
                await hall.referee.call_off(duel.id, Reason.UNREACHABLE)

    @contextlib.asynccontextmanager
    async def _minding_closed_dms(self) -> AsyncIterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if not (failures.has_code(error, failures.DMS_CLOSED) or failures.bars_the_channel(error)):
                raise
            log.info("duel %d: seat %d takes no DMs (code %d)", self.duel.id, self.seat, error.code)
            self.inbox, self.just_closed = None, True
            await self.hall.wire.inbox_closed(self.user_id)
