"""`/leaderboard`. It is posted for all to see; anyone else who clicks on it gets a copy of their own."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Block, Box, Button, Option, Picture, Public, Row, Select, custom_id
from bot.chat.features.common import GAME_CHOICES, wants_text
from bot.chat.features.ladder.scope import Scope, scope_of, why_no_place
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.names import name_of, plain_name
from bot.chat.screens.pagination import PICTURE, WORDS, other_form, page_buttons
from bot.chat.screens.ratings import record_of
from bot.chat.services import Services, services_of
from bot.duels.refusals import Refusal
from bot.render import leaderboard as picture
from bot.render.fonts import drawable_name
from bot.store import ladder_pages
from bot.store.ladder_pages import Leaderboard
from bot.store.ladder_records import PROVISIONAL_DUELS, Rung

routes = Routes()


@app_commands.command(name="leaderboard", description="See who leads this server's ladder, and where you stand")
@app_commands.describe(
    game="By default the one that you played last",
    season="An earlier season's number",
    text="Show it in words instead of a picture",
)
@app_commands.choices(game=GAME_CHOICES)
@app_commands.guild_only()
async def leaderboard_command(
    interaction: discord.Interaction,
    game: str | None = None,
    season: app_commands.Range[int, 1] | None = None,
    text: bool | None = None,
) -> None:
    scope = await scope_of(interaction, game, season, interaction.user.id)
    if text is None:
        text = await wants_text(interaction)
    await replies.think(interaction, ephemeral=False)
    await _show(interaction, scope, WORDS if text else PICTURE, 0)


@routes.on("ladder-page", "ladder-me", "ladder-form", "ladder-game", "ladder-season")
async def browse(click: Click) -> None:
    """Each id goes on with the owner, the game, the season and the form, and some with a page."""
    if len(click.args) < 4:
        raise Refusal(OUTDATED)
    game = click.values[0] if click.verb == "ladder-game" and click.values else click.args[1]
    scope = await scope_of(click.interaction, game, click.number(4 if click.verb == "ladder-season" else 2), 0)
    form = WORDS if click.args[3] == WORDS else PICTURE
    page = click.number(4) if click.verb in ("ladder-page", "ladder-form") else 0
    if click.number(0) == click.user_id:
        await replies.hold(click.interaction)
    else:
        await replies.think(click.interaction)
        if await wants_text(click.interaction):
            form = WORDS
    await _show(click.interaction, scope, form, None if click.verb == "ladder-me" else page)


async def _show(interaction: discord.Interaction, scope: Scope, form: str, page: int | None) -> None:
    services, user = services_of(interaction), interaction.user
    board = await services.db.read(ladder_pages.leaderboard, scope.guild_id, scope.game, scope.season, user.id, page)
    text = f"**{scope.title} leaderboard** · {scope.season_name}\n{_own_place(board, scope)}"
    shown: Block | None = None
    if board.rungs and form == WORDS:
        shown = Box("\n".join(_in_words(rung, rung == board.own) for rung in board.rungs))
    elif board.rungs:
        shown = await _picture(services, board, scope)
    await replies.edit(interaction, Public(text, shown, *_controls(services, board, scope, form, user.id)))


def _own_place(board: Leaderboard, scope: Scope) -> str:
    own, running = board.own, scope.season == scope.latest
    if not (board.players or own):
        return "No rated duels yet. Be the first, with `/duel`." if running else "It had no rated duels."
    if own is None:
        return f"-# {PROVISIONAL_DUELS} rated duels earn a place. Start one with `/duel`." if running else ""
    where = why_no_place(own) if own.place is None else f"place **{own.place:,}**"
    return f"{name_of(own.person)}: {where}, rated **{own.standing.rating}**"


def _in_words(rung: Rung, own: bool) -> str:
    standing = rung.standing
    line = f"{name_of(rung.person)} · **{standing.rating}** · {record_of(standing)}"
    line = f"{line} · {why_no_place(rung)}" if rung.place is None else f"**#{rung.place:,}** {line}"
    return f"{line} ◀" if own else line


async def _picture(services: Services, board: Leaderboard, scope: Scope) -> Picture:
    def line(rung: Rung) -> picture.Line:
        standing, name = rung.standing, drawable_name(rung.person.name, rung.person.username)
        progress = min(1, standing.duels / PROVISIONAL_DUELS)
        return picture.Line(
            rung.place, name, standing.rating, record_of(standing), standing.streak, progress, rung == board.own
        )

    subtitle = f"{scope.season_name} · {board.players:,} player{'s' * (board.players != 1)}"
    below = board.own if board.own not in board.rungs and board.own and board.own.listed else None
    data = await services.pictures.draw(
        (scope, board),
        lambda: picture.paint(scope.title, subtitle, [*map(line, board.rungs)], line(below) if below else None),
    )
    told = (f"{rung.place or 'Provisional'}: {plain_name(rung.person)}, {rung.standing.rating}" for rung in board.rungs)
    return Picture("leaderboard.jpg", data, f"{scope.title} leaderboard. {'. '.join(told)}.")


def _controls(services: Services, board: Leaderboard, scope: Scope, form: str, owner: int) -> list[Row]:
    where = (owner, scope.game, scope.season)
    buttons = page_buttons(board.page, board.pages, "ladder-page", *where, form)
    if board.pages > 1:
        buttons.append(Button("My place", custom_id("ladder-me", *where, form)))
    if board.rungs:
        label, other = other_form(form)
        buttons.append(Button(label, custom_id("ladder-form", *where, other, board.page)))
    games = [
        Option(edition.game.title, key, chosen=key == scope.game) for key, edition in services.editions.current.items()
    ]
    rows: list[Row] = [buttons, Select("Game", custom_id("ladder-game", *where, form), games)]
    if scope.latest > 1:
        numbers = range(min(scope.latest, scope.season + MENU_OPTIONS // 2), 0, -1)[:MENU_OPTIONS]
        seasons = [Option(f"Season {number}", str(number), chosen=number == scope.season) for number in numbers]
        rows.append(Select("Season", custom_id("ladder-season", *where, form), seasons))
    return rows
