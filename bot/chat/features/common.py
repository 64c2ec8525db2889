"""Who is asking, and about which duel or card."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Option, Private, Select, custom_id
from bot.chat.router import Click
from bot.chat.screens import wording
from bot.chat.services import Services, services_of
from bot.duels import clocks
from bot.duels.duel import Duel
from bot.duels.refusals import Refusal
from bot.engine.cards import CardInfo
from bot.games import registry
from bot.games.edition import Edition
from bot.store import duels, preferences
from bot.store.records import DuelRecord, Person
from bot.text import clip

GAME_CHOICES = [app_commands.Choice(name=registry.bundled(key).game.title, value=key) for key in registry.KEYS]
PACE_CHOICES = [app_commands.Choice(name=f"{key}: {pace.about}", value=key) for key, pace in clocks.PACES.items()]
Commands = tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...]
SEARCHED_DUELS = 200
NO_DUEL = "You are not in a duel. Start one with `/duel`."


def all_cards(editions: Iterable[Edition]) -> dict[str, CardInfo]:
    """By "game/card id", which is also the value of a choice in a menu or in autocomplete."""
    return {f"{edition.game.key}/{card.id}": card for edition in editions for card in edition.game.catalogue.values()}


async def editions_for(interaction: discord.Interaction, game: str | None) -> list[Edition]:
    """The named game, or else all of them, starting with the one that the user is playing."""
    services = services_of(interaction)
    current = services.editions.current
    if game is not None and game in current:
        return [current[game]]
    playing = [record.terms.game for record in await services.db.read(duels.running_for, interaction.user.id)]
    return sorted(current.values(), key=lambda edition: edition.game.key not in playing[-1:])


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)


def seat_in(duel: Duel, user_id: int) -> int:
    seat = duel.seat_of(user_id)
    if seat is None:
        first, second = wording.names(duel.record)
        raise Refusal(f"This duel is between {first} and {second}. Watch along, or start your own with `/duel`.")
    return seat


async def duel_of(click: Click) -> Duel:
    """The duel that a control's id names first, or that was chosen in the menu of `with_my_duel`."""
    return await _duel_for(click.interaction, click.number(0))


async def _duel_for(interaction: discord.Interaction, duel_id: int) -> Duel:
    interaction.extras["duel"] = duel_id  # for the log
    return await services_of(interaction).referee.get(duel_id)


async def seated(click: Click) -> tuple[Duel, int]:
    duel = await duel_of(click)
    return duel, seat_in(duel, click.user_id)


async def wants_text(interaction: discord.Interaction) -> bool:
    return (await services_of(interaction).db.read(preferences.of_user, interaction.user.id)).text_mode


async def duel_of_server(interaction: discord.Interaction, duel_id: int) -> Duel:
    """Another server's duel gets the same answer as one that does not exist."""
    record = await services_of(interaction).db.read(duels.get, duel_id)
    if record is None or interaction.guild_id is None or record.place.guild_id != interaction.guild_id:
        raise Refusal(f"This server has no duel {duel_id}. `/history` lists duels with their numbers.")
    return await _duel_for(interaction, duel_id)


async def duel_choices(interaction: discord.Interaction, typed: str, running: bool) -> list[app_commands.Choice[int]]:
    """The server's recent duels whose number, players or game hold what was typed."""
    services = services_of(interaction)
    choices = [
        app_commands.Choice(
            name=clip(f"{record.id}: {_players(record)} · {_title(services, record)}", 100), value=record.id
        )
        for record in await services.db.read(duels.of_server, interaction.guild_id or 0, running, SEARCHED_DUELS)
    ]
    return [choice for choice in choices if str(typed).casefold() in choice.name.casefold()][:MENU_OPTIONS]


def _players(record: DuelRecord) -> str:
    return " vs ".join(wording.plain_names(record))


def _title(services: Services, record: DuelRecord) -> str:
    return services.editions.current[record.terms.game].game.title


async def with_my_duel(
    interaction: discord.Interaction, verb: str, act: Callable[[discord.Interaction, Duel], Awaitable[None]]
) -> None:
    """Act on the user's duel in this channel, or their only one. With several, ask, and `verb` gets the answer."""
    services = services_of(interaction)
    mine = await services.db.read(duels.running_for, interaction.user.id)
    mine = [record for record in mine if record.place.channel_id == interaction.channel_id] or mine
    if not mine:
        raise Refusal(NO_DUEL)
    if len(mine) == 1:
        await act(interaction, await _duel_for(interaction, mine[0].id))
        return
    options = [
        Option(_players(record), str(record.id), f"{_title(services, record)} · turn {record.turn} · duel {record.id}")
        for record in mine[-MENU_OPTIONS:]
    ]
    await replies.reply(interaction, Private("Which duel?", Select("Your duels", custom_id(verb), options)))
