"""Looking at a duel: `/board`, the log, and the texts of the cards in it."""

from collections import Counter

import discord
from discord import app_commands

from bot.chat import answers, permissions, telling
from bot.chat.board import board_message
from bot.chat.features.common import Commands, duel_of, seated, wants_text, with_my_duel
from bot.chat.hall import hall_of
from bot.chat.messages import GREY, Private, page_buttons
from bot.chat.router import Click, Routes
from bot.chat.text import pages
from bot.duels.duel import Duel
from bot.duels.refusals import Stale
from bot.engine.cards import CardInfo
from bot.store import duels
from bot.store.records import CHANNEL

routes = Routes()

PAGE = 3000


@app_commands.command(name="board", description="Show the board of the duel here, or of yours")
@app_commands.describe(text="Tell the board in words instead of a picture")
async def board_command(interaction: discord.Interaction, text: bool | None = None) -> None:
    hall = hall_of(interaction)
    text = await wants_text(interaction) if text is None else text
    here = await hall.db.read(duels.running_in, interaction.channel_id or 0)
    if here is None:
        await with_my_duel(interaction, "words" if text else "board", _tell_board if text else _show_board)
        return
    duel = await hall.referee.get(here)
    if text:
        await _tell_board(interaction, duel)
    elif duel.seat_of(interaction.user.id) is None or permissions.lacking_in(hall.client, interaction.channel_id):
        await _show_board(interaction, duel)
    else:  # a player brings the board itself to the foot of the channel
        await answers.think(interaction, ephemeral=False)
        hall.presences.touch(duel.id, CHANNEL).side = interaction
        hall.show(duel.id, CHANNEL)


@routes.on("board", "words")
async def chosen_board(click: Click) -> None:
    await (_show_board if click.verb == "board" else _tell_board)(click.interaction, await duel_of(click))


async def _show_board(interaction: discord.Interaction, duel: Duel) -> None:
    hall = hall_of(interaction)
    await answers.think(interaction)
    picture = await hall.pictures.board(duel) if duel.board is not None else None
    await answers.edit(interaction, board_message(duel, hall.time, picture))


async def _tell_board(interaction: discord.Interaction, duel: Duel) -> None:
    await answers.think(interaction)
    await answers.edit(interaction, board_message(duel, hall_of(interaction).time, None))


@app_commands.command(name="log", description="Read all that happened in the latest duel here, or in yours")
async def log_command(interaction: discord.Interaction) -> None:
    hall = hall_of(interaction)
    here = await hall.db.read(duels.latest_in, interaction.channel_id or 0)
    if here is None:
        await with_my_duel(interaction, "log", _open_log)
    else:
        await _open_log(interaction, await hall.referee.get(here))


@routes.on("log")
async def log(click: Click) -> None:
    duel = await duel_of(click)
    if len(click.args) < 2:
        await _open_log(click.interaction, duel)
    else:
        await answers.update(click.interaction, await _log_page(click.interaction, duel, click.number(1)))


async def _open_log(interaction: discord.Interaction, duel: Duel) -> None:
    await answers.reply(interaction, await _log_page(interaction, duel, None))


async def _log_page(interaction: discord.Interaction, duel: Duel, page: int | None) -> Private:
    """The last page, unless another is asked for. A player reads their own secrets in it."""
    lines = telling.lines(duel, await hall_of(interaction).referee.history(duel), duel.seat_of(interaction.user.id))
    if duel.over:
        lines.append(telling.outcome(duel))
    return _paged(telling.title(duel), lines or ["Nothing has happened yet."], page, "log", duel.id)


@routes.on("texts")
async def card_texts(click: Click) -> None:
    duel, seat = await seated(click)
    if duel.state is None:
        raise Stale("This duel is over. `/card` shows any card.")
    view, narrator, catalogue = duel.view(seat), duel.edition.narrator, duel.edition.game.catalogue
    blocks = [
        _card_block(catalogue[held.card], f" ×{copies}" * (copies > 1) + f" {held.where}".rstrip(), held.why_not)
        for held, copies in Counter(narrator.held(view)).items()
    ]
    blocks = ["### Your cards", *blocks] if blocks else []
    if in_play := narrator.face_up(view):
        blocks += ["### In play", *(_card_block(catalogue[card]) for card in in_play)]
    turning = len(click.args) > 1
    content = _paged("", blocks or ["No cards yet."], click.number(1) if turning else 0, "texts", duel.id)
    await (answers.update if turning else answers.reply)(click.interaction, content)


def _card_block(card: CardInfo, note: str = "", why_not: str = "") -> str:
    lines = [f"**{card.name}**{note} · {card.summary}", *(f"> {line}" for line in card.text.splitlines())]
    return "\n".join([*lines, f"✕ {why_not}"] if why_not else lines)


def _paged(heading: str, blocks: list[str], page: int | None, verb: str, duel_id: int) -> Private:
    texts = pages(blocks, PAGE)
    page = len(texts) - 1 if page is None else max(0, min(page, len(texts) - 1))
    embed = discord.Embed(description=texts[page], colour=GREY)
    return Private(heading, [embed], rows=[page_buttons(page, len(texts), verb, duel_id)])


COMMANDS: Commands = (board_command, log_command)
