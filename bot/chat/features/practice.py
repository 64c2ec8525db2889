"""`/practice` and `/learn`: playing alone, with hints."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.ai.players import LEVELS
from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS
from bot.chat.features import game_options
from bot.chat.features.common import GAME_CHOICES, Commands, person_of, seated
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.markdown import escape, plain
from bot.chat.services import services_of
from bot.chat.user_limits import Cost
from bot.duels.duel import Duel
from bot.duels.refusals import Refusal, Stale
from bot.engine import names
from bot.engine.moves import Move, members
from bot.games import registry
from bot.store import preferences
from bot.store.records import NamedDeck, Reason, Terms
from bot.text import clip, listing

routes = Routes()


@app_commands.command(name="practice", description="Play an unrated duel against the computer")
@app_commands.describe(
    game="Which game to play", level="How well it plays", deck="One of your decks, or a starter. Else your default"
)
@app_commands.choices(game=GAME_CHOICES, level=[app_commands.Choice(name=level, value=level) for level in LEVELS])
@game_options.offered
async def practice_command(
    interaction: discord.Interaction,
    /,
    game: str | None = None,
    level: str = LEVELS[0],
    deck: str | None = None,
    **given: Any,
) -> None:
    terms = await _terms(interaction, game, given)
    chosen = None if deck is None else await _deck(interaction, terms, deck)
    await _practice(interaction, terms, level, chosen)


@practice_command.autocomplete("deck")
async def complete_deck(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    services, filled = services_of(interaction), dict(iter(interaction.namespace))
    try:
        terms = await _terms(interaction, filled.get("game"), filled)
    except Refusal:
        return []
    return [
        app_commands.Choice(name=clip(f"{plain(deck.name)} · {about}", 100), value=key)
        for key, (deck, about) in (await services.practice.decks_for(interaction.user.id, terms)).items()
        if names.fold(typed) in names.fold(deck.name)
    ][:MENU_OPTIONS]


async def _terms(interaction: discord.Interaction, game: str | None, given: dict[str, Any]) -> Terms:
    services = services_of(interaction)
    usual = await services.db.read(preferences.of_server, interaction.guild_id)
    game, options = game_options.read(services.editions.current, game, given, usual.game or registry.KEYS[0])
    return Terms(game, options=options)


async def _deck(interaction: discord.Interaction, terms: Terms, typed: str) -> NamedDeck:
    offered = await services_of(interaction).practice.decks_for(interaction.user.id, terms)
    for key, (deck, _) in offered.items():
        if typed == key or typed.casefold() == deck.name.casefold():
            return deck
    some = listing([f"**{escape(deck.name)}**" for deck, _ in offered.values()][:8])
    raise Refusal(f"You have no deck “{escape(clip(typed, 80))}” that this duel allows. You could take {some}.")


@app_commands.command(name="learn", description="Learn a game in a guided duel of five minutes")
@app_commands.describe(game="Which game to learn")
@app_commands.choices(game=GAME_CHOICES)
async def learn_command(interaction: discord.Interaction, game: str | None = None) -> None:
    await _learn(interaction, (await _terms(interaction, game, {})).game)


@routes.on("learn", "practice", cost=Cost.COMMAND)
async def start_by_button(click: Click) -> None:
    game = "".join(click.args)
    if game not in click.services.editions.current:
        raise Refusal(OUTDATED)
    if click.verb == "learn":
        await _learn(click.interaction, game)
    else:
        await _practice(click.interaction, Terms(game), LEVELS[0], None)


@routes.on("practice-again", cost=Cost.COMMAND)
async def rematch(click: Click) -> None:
    duel, seat = await seated(click)
    level = duel.record.seats[1 - seat].computer or LEVELS[0]
    await _practice(click.interaction, duel.record.terms, level, duel.record.seats[seat].deck)


async def _practice(interaction: discord.Interaction, terms: Terms, level: str, deck: NamedDeck | None) -> None:
    practice, who = services_of(interaction).practice, person_of(interaction.user)
    await _begin(interaction, lambda by_dm: practice.start(who, terms, level, deck, by_dm))


async def _learn(interaction: discord.Interaction, game: str) -> None:
    practice, who = services_of(interaction).practice, person_of(interaction.user)
    await _begin(interaction, lambda by_dm: practice.learn(who, game, by_dm))


async def _begin(interaction: discord.Interaction, start: Callable[[bool], Awaitable[Duel]]) -> None:
    """The panel is the answer: ephemeral in a server, and in DMs a message that stays."""
    services, user_id = services_of(interaction), interaction.user.id
    await replies.think(interaction)
    by_dm = (
        interaction.guild_id is None
        and services.settings.dms
        and (await services.db.read(preferences.of_user, user_id)).dms
    )
    duel = await start(by_dm)
    presence = services.presences.touch(duel.id, 0)
    if not by_dm:
        presence.side = interaction
    # A person has one at a time, as nothing else would ever end one that they walked away from.
    older = [duel_id for duel_id in await services.practice.running_for(user_id) if duel_id < duel.id]
    for duel_id in older:
        services.presences.touch(duel_id, 0)
        with contextlib.suppress(Stale):
            await services.referee.call_off(duel_id, Reason.REPLACED)
    if by_dm:
        await replies.reply(interaction, "Your panel is below." + " It replaces your last practice." * bool(older))


@routes.on("hint")
async def hint(click: Click) -> None:
    duel, seat = await seated(click)
    await replies.think(click.interaction)
    move = await click.services.practice.hint(duel, seat)
    await replies.reply(click.interaction, "💡 I would choose:\n" + "\n".join(_in_words(duel, seat, move)))


def _in_words(duel: Duel, seat: int, move: Move) -> list[str]:
    """The labels to click, as the panel has them."""
    assert duel.state is not None
    view, lines = duel.view(seat), []
    for length, pick in enumerate(move):
        choice = duel.state.choices(seat, move[:length])
        assert choice is not None
        menu = duel.edition.narrator.menu(view, move[:length], choice)
        labels = [menu.labels[choice.options.index(option)] for option in (members(pick) if choice.some else [pick])]
        group = f"{labels[0].group}: " if labels and labels[0].group and not labels[0].button else ""
        lines.append(f"→ {group}**{' + '.join(label.text for label in labels) or menu.empty}**")
    return lines


COMMANDS: Commands = (practice_command, learn_command)
