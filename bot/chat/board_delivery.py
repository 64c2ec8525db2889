"""Making a duel's channel show its latest version."""

import logging
from typing import TYPE_CHECKING

import discord
from msgspec.structs import replace

from bot.chat import answers, failures, permissions
from bot.chat.board import BUSY, board_message, result_message
from bot.chat.messages import Attachment, Public
from bot.duels.duel import Duel
from bot.store import ladder, posts
from bot.store.records import CHANNEL, Post

if TYPE_CHECKING:
    from bot.chat.hall import Hall

log = logging.getLogger(__name__)


async def deliver_board(hall: "Hall", duel_id: int) -> None:
    duel = await hall.referee.get(duel_id)
    known = await hall.db.read(posts.of_duel, duel_id)
    channel_id, version = duel.record.place.channel_id, duel.record.version
    board = known.get(posts.BOARD, Post())
    lacking = permissions.lacking_in(hall.client, channel_id)
    moved_to = hall.presences.of(duel_id, CHANNEL).side
    noted = {}
    # A channel that refused is tried once a turn, because Discord bans a bot for too many refused requests.
    lost = posts.LOST in known and known[posts.LOST].mark == duel.record.turn and not duel.over and not moved_to
    try:
        if channel_id is not None and not lost and not set(lacking) - {"attach_files", "embed_links"}:
            if board.shown < version or moved_to:
                board = await _show(hall, duel, channel_id, board, lacking)
            if posts.LOST in known:
                noted[posts.LOST] = Post(mark=posts.FOUND)
            if duel.over and posts.RESULT not in known:
                result = await hall.db.read(ladder.result, duel.record.place.guild_id, duel_id)
                sent = await hall.wire.send(channel_id, result_message(duel, result), once=f"result {duel_id}")
                await hall.db.jot(posts.keep, duel_id, posts.RESULT, Post(channel_id, sent, version))
    except discord.HTTPException as error:
        if not failures.bars_the_channel(error):
            raise
        log.warning("duel %d: its channel cannot be reached (code %d); it goes on by DM", duel_id, error.code)
        noted[posts.LOST] = Post(mark=duel.record.turn)
    await hall.db.jot(posts.settle, duel_id, CHANNEL, version, {posts.BOARD: board, **noted})
    if duel.over:
        hall.presences.forget(duel_id, CHANNEL)


async def _show(hall: "Hall", duel: Duel, channel_id: int, board: Post, lacking: list[str]) -> Post:
    pictured = "attach_files" not in lacking and duel.board is not None
    if pictured and hall.skips_pictures(duel, CHANNEL):
        return replace(await _put(hall, duel, channel_id, board, board_message(duel, hall.time, None, BUSY)), shown=0)
    if pictured and (picture := await _picture(hall, duel)):
        try:
            return await _put(hall, duel, channel_id, board, board_message(duel, hall.time, picture))
        except discord.Forbidden as error:
            if error.code not in failures.NOT_PERMITTED:
                raise
            lacking = ["attach_files"]  # if words are refused as well, it was more than that
    note = f"-# {permissions.ask_for(lacking, 'here')}" if lacking else ""
    return await _put(hall, duel, channel_id, board, board_message(duel, hall.time, None, note))


async def _picture(hall: "Hall", duel: Duel) -> Attachment | None:
    try:
        return await hall.pictures.board(duel)
    except Exception:
        log.exception("duel %d: its board cannot be drawn, and is told in words", duel.id)
        return None


async def _put(hall: "Hall", duel: Duel, channel_id: int, board: Post, content: Public) -> Post:
    record, presence = duel.record, hall.presences.of(duel.id, CHANNEL)
    through = presence.main_for(board.message_id)
    moved_to, presence.side = presence.side, None
    if moved_to is not None and answers.is_alive(moved_to):
        message_id = (await answers.edit(moved_to, content)).id
        presence.main, presence.main_id = moved_to, message_id
    elif (
        board.message_id is not None
        and not (record.turn != board.mark and _is_old(board.message_id))
        and (
            await hall.wire.edit_through(through, content)
            or await hall.wire.edit(channel_id, board.message_id, content)
        )
    ):
        return Post(channel_id, board.message_id, record.version, record.turn)
    else:
        once = f"board {duel.id} {record.version} {board.message_id}"
        message_id = await hall.wire.send(channel_id, content, once)
    posted = Post(channel_id, message_id, record.version, record.turn)
    await hall.db.jot(posts.keep, duel.id, posts.BOARD, posted)
    await hall.wire.delete(board, through)
    return posted


def _is_old(message_id: int) -> bool:
    """By then chat has usually pushed it out of sight."""
    return (discord.utils.utcnow() - discord.utils.snowflake_time(message_id)).total_seconds() > 15 * 60
