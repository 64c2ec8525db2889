"""Starting a practice or a lesson, by command or by button."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands
from msgspec import structs

from bot.ai.players import LEVELS
from bot.chat.api import replies
from bot.chat.api.content import Button, Private, Style, custom_id
from bot.chat.features import game_options
from bot.chat.features.common import GAME_CHOICES, duel_for, editions_of, person_of, seated
from bot.chat.features.practice import typed_decks
from bot.chat.features.practice.wishes import Wish, deck_code
from bot.chat.router import Click, Routes
from bot.chat.services import services_of
from bot.chat.user_limits import Cost
from bot.duels import server_options
from bot.duels.duel import Duel
from bot.duels.refusals import Refusal, Stale
from bot.store import posts, preferences
from bot.store.records import Post, Reason, Terms
from bot.text.language import joined, phrase

routes = Routes()

_NOT_YOURS = phrase("You have no deck “{name}” that this duel allows. You could take {decks}.")
_NOT_THE_COMPUTERS = phrase("The computer has no deck “{name}” that this duel allows. It could take {decks}.")


@app_commands.command(name="practice", description="Play an unrated duel against the computer")
@app_commands.describe(
    game="Which game to play",
    level="How well it plays. On hard it also brings a strong deck, where the format allows one",
    deck="One of your decks, a starter, or a published or strong deck. Else your default",
    computer_deck="The computer's deck: a starter, or a published or strong deck. Else it chooses",
)
@app_commands.choices(game=GAME_CHOICES, level=[app_commands.Choice(name=level, value=level) for level in LEVELS])
@game_options.offered
async def practice_command(
    interaction: discord.Interaction,
    /,
    game: str | None = None,
    level: str = LEVELS[0],
    deck: str | None = None,
    computer_deck: str | None = None,
    **given: Any,
) -> None:
    services, terms = services_of(interaction), await _terms(interaction, game, given)
    wish = Wish(services.editions.current[terms.game].game, level, "", terms.options)
    edition = editions_of(interaction)[terms.game]
    if deck is not None:
        offered = await services.practice.decks_for(interaction.user.id, terms)
        wish = replace(wish, deck=deck_code(typed_decks.key_of(deck, offered, edition, _NOT_YOURS)))
    if computer_deck is not None:
        key = typed_decks.key_of(computer_deck, wish.computer_decks(services), edition, _NOT_THE_COMPUTERS)
        wish = replace(wish, computer_deck=deck_code(key))
    await _practice(interaction, wish)


@practice_command.autocomplete("deck")
async def complete_deck(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _complete(interaction, typed, interaction.user.id)


@practice_command.autocomplete("computer_deck")
async def complete_computer_deck(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _complete(interaction, typed, None)


async def _complete(interaction: discord.Interaction, typed: str, owner: int | None) -> list[app_commands.Choice[str]]:
    filled = dict(iter(interaction.namespace))
    try:
        terms = await _terms(interaction, filled.get("game"), filled)
    except Refusal:
        return []
    offered = await services_of(interaction).practice.decks_for(owner, terms)
    return typed_decks.suggestions(typed, offered, editions_of(interaction)[terms.game])


async def _terms(interaction: discord.Interaction, game: str | None, given: dict[str, Any]) -> Terms:
    services = services_of(interaction)
    usual = await services.db.read(preferences.of_server, interaction.guild_id)
    game, options = game_options.with_defaults(services.editions.current, usual, game, given)
    return Terms(game, options=options)


@app_commands.command(name="learn", description="Learn a game in a guided duel of five minutes")
@app_commands.describe(game="Which game to learn")
@app_commands.choices(game=GAME_CHOICES)
async def learn_command(interaction: discord.Interaction, game: str | None = None) -> None:
    await _learn(interaction, (await _terms(interaction, game, {})).game)


@routes.on("learn", cost=Cost.COMMAND)
async def learn_by_button(click: Click) -> None:
    await _learn(click.interaction, Wish.parse(click.services, click.args[:1]).game.key, click.args[1:])


@routes.on("practice", cost=Cost.COMMAND)
async def practise_by_button(click: Click) -> None:
    wish = Wish.parse(click.services, click.args)
    usual = await click.services.db.read(preferences.of_server, click.interaction.guild_id)
    options = server_options.filled_in(usual, click.services.editions.current[wish.game.key], wish.options)
    await _practice(click.interaction, replace(wish, options=options), click.args[4:])


@routes.on("practice-again", cost=Cost.COMMAND)
async def rematch(click: Click) -> None:
    duel, seat = await seated(click, anew=True)
    terms, deck = _begun_by(click.interaction, duel.record.terms), duel.record.seats[seat].deck
    level, who = duel.record.seats[1 - seat].computer or LEVELS[0], person_of(click.interaction.user)
    computer_deck = duel.record.seats[1 - seat].deck if terms.named_computer_deck else None
    start = partial(click.services.practice.start, who, terms, level, deck, computer_deck=computer_deck)
    await _begin(click.interaction, start, custom_id("practice-again", duel.id), click.args[1:])


async def _practice(interaction: discord.Interaction, wish: Wish, may_end: Sequence[str] = ()) -> None:
    services, who = services_of(interaction), person_of(interaction.user)
    deck, computer_deck = await wish.named_deck(services, interaction.user.id), wish.named_computer_deck(services)
    terms = _begun_by(interaction, wish.terms)
    start = partial(services.practice.start, who, terms, wish.level, deck, computer_deck=computer_deck)
    await _begin(interaction, start, wish.id("practice"), may_end)


async def _learn(interaction: discord.Interaction, game: str, may_end: Sequence[str] = ()) -> None:
    services, who = services_of(interaction), person_of(interaction.user)
    start = partial(services.practice.learn, who, game, language=services.languages.begun_in(interaction))
    await _begin(interaction, start, custom_id("learn", game), may_end)


def _begun_by(interaction: discord.Interaction, terms: Terms) -> Terms:
    return structs.replace(terms, language=services_of(interaction).languages.begun_in(interaction))


def _question(running: Duel, again: str) -> Private:
    title, language = running.edition.game.title, running.language
    if running.record.terms.lesson:
        text = language.say("Your lesson in {game} is still running. Do you end it to start the new one?", game=title)
    else:
        text = language.say("Your practice of {game} is still running. Do you end it to start the new one?", game=title)
    buttons = [
        Button(language.say("End it and start anew"), custom_id(again, running.id), Style.DANGER),
        Button(language.say("Go on with it"), custom_id("hand", running.id), Style.PRIMARY),
    ]
    return Private(text, buttons)


async def _begin(
    interaction: discord.Interaction, start: Callable[[bool], Awaitable[Duel]], again: str, may_end: Sequence[str]
) -> None:
    """The panel is the answer: ephemeral in a server, and in DMs a message that stays.

    It asks first if that would end a duel whose number is not in `may_end`. The id `again` repeats the request.
    """
    services, user_id = services_of(interaction), interaction.user.id
    running = await services.practice.running_for(user_id)
    if running and str(running[-1]) not in may_end:
        await replies.reply(interaction, _question(await duel_for(interaction, running[-1]), again))
        return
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
    if not by_dm:
        return
    await services.delivery.show_now(duel.id, 0)
    if (await services.db.read(posts.by_role, duel.id)).get(posts.panel(0), Post()).message_id:
        replaced = phrase("It replaces your last practice.") if older else ""
        await replies.reply(interaction, joined([phrase("Your panel is below."), replaced]))
    else:  # commands reach the bot even where its own messages are refused
        presence.side = interaction
        services.delivery.show(duel.id, 0)
