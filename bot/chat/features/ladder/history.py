"""`/history`: a player's finished duels on this server, with a way into each one's replay."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Accent, Box, Option, Private, Select
from bot.chat.features.common import GAME_CHOICES
from bot.chat.features.ladder.scope import LARGEST_ID, server_of, title_of
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.names import name_of, plain_name
from bot.chat.screens.pagination import page_buttons
from bot.chat.screens.ratings import IN_BRIEF, difference
from bot.chat.services import services_of
from bot.duels.refusals import Refusal
from bot.store import ladder_pages
from bot.store.ladder_records import Result, Stakes
from bot.text import clip

routes = Routes()


@app_commands.command(name="history", description="List a player's finished duels on this server, and replay them")
@app_commands.describe(player="By default you", game="By default all of them")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.guild_only()
async def history_command(
    interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
) -> None:
    await replies.reply(interaction, await _page(interaction, (player or interaction.user).id, game, 0))


@routes.on("ladder-history")
async def turn_page(click: Click) -> None:
    """Without a page it is a profile's button, which opens a new message."""
    if len(click.args) < 2 or not 0 < click.number(0) <= LARGEST_ID:
        raise Refusal(OUTDATED)
    turning = len(click.args) > 2
    content = await _page(click.interaction, click.number(0), click.args[1] or None, click.number(2) if turning else 0)
    await (replies.update if turning else replies.reply)(click.interaction, content)


async def _page(interaction: discord.Interaction, user_id: int, game: str | None, page: int) -> Private:
    history = await services_of(interaction).db.read(ladder_pages.history, server_of(interaction), user_id, game, page)
    if history is None:
        who = "You have" if user_id == interaction.user.id else "They have"
        kind = f"{title_of(interaction, game)} duel" if game else "duel"
        raise Refusal(f"{who} finished no {kind} on this server. `/duel` starts one.")
    lines, options = [], []
    for result in history.results:
        seat, title = int(result.people[1].id == user_id), title_of(interaction, result.ladder.game)
        outcome, opponent = _outcome(result, seat), result.people[1 - seat]
        decks = " vs ".join(escape(clip(result.decks[side], 34)) or "a deck" for side in (seat, 1 - seat))
        lines.append(f"`{result.duel_id}` **{outcome}** against {name_of(opponent)} · {_counted(result, seat)}")
        lines.append(f"-# {title} · {decks} · <t:{int(result.ended_at)}:d>")
        label = f"Duel {result.duel_id}: {outcome.lower()} against {plain_name(opponent)}"
        options.append(Option(label, str(result.duel_id), f"{title} · season {result.ladder.season}"))
    return Private(
        f"**{name_of(history.person)}** · duels on this server",
        Box("\n".join(lines), Accent.GREY),
        Select("Watch a replay", "replay", options),
        page_buttons(history.page, history.pages, "ladder-history", user_id, game or ""),
    )


def _outcome(result: Result, seat: int) -> str:
    if result.stakes is Stakes.CALLED_OFF:
        return "No result"
    return "Drew" if result.winner is None else "Won" if result.winner == seat else "Lost"


def _counted(result: Result, seat: int) -> str:
    if result.void:
        return "void"
    why = IN_BRIEF.get(result.stakes)
    if result.changes is None:
        return f"not rated ({why})" if why else "not rated"
    change = result.changes[seat]
    return f"{change.after} ({difference(change)}){' for the match' * result.ends_match}" + (f" · {why}" if why else "")
