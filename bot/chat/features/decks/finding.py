"""The `/deck` group, and which deck a command or a click means."""

import discord
from discord import app_commands

from bot.chat.api.content import MENU_OPTIONS
from bot.chat.api.locales import language_of
from bot.chat.features.decks.words import summary
from bot.chat.features.suggestions import LONGEST_LABEL, Suggestion, value_of
from bot.chat.router import Click
from bot.chat.screens.markdown import escape, isolate, plain
from bot.chat.screens.names import STRONG_DECK
from bot.chat.services import services_of
from bot.duels import decks
from bot.duels.refusals import Refusal
from bot.engine.cards import Deck
from bot.engine.names import fold, unaccented
from bot.games.edition import Edition
from bot.store import decks as stored
from bot.store.decks import SavedDeck
from bot.text import clip, languages
from bot.text.language import phrase

group = app_commands.Group(name="deck", description="Build and keep your own decks")
DeckName = app_commands.Range[str, 1, decks.LONGEST_NAME]
WHICH = "One of your decks"
SHORTEST_KIND = 3
"""Fewer letters of "strong deck" are rather the start of a name."""


async def my_decks(interaction: discord.Interaction) -> list[SavedDeck]:
    return await services_of(interaction).db.read(stored.of_user, interaction.user.id)


def named(mine: list[SavedDeck], typed: str) -> SavedDeck | None:
    """By an autocomplete choice's value, or else by its name. Accents matter only where they tell two decks apart."""
    name, spelt = plain(typed).casefold(), spelling(typed)
    by_id = [deck for deck in mine if typed == f"own/{deck.id}"]
    by_name = [deck for deck in mine if deck.name.casefold() == name]
    alike = [deck for deck in mine if spelling(deck.name) == spelt]
    return next(iter(by_id or by_name or (alike if len(alike) == 1 else [])), None)


def edition_of(interaction: discord.Interaction, deck: SavedDeck) -> Edition:
    """In the language of whoever asks."""
    return services_of(interaction).editions.current[deck.game].in_language(language_of(interaction))


def choice(interaction: discord.Interaction, deck: SavedDeck) -> Suggestion:
    return Suggestion(f"own/{deck.id}", isolate(deck.name), summary(deck, edition_of(interaction, deck)))


async def my_deck(interaction: discord.Interaction, typed: str) -> SavedDeck:
    mine = await my_decks(interaction)
    deck = named(mine, typed) or named(mine, value_of(typed, (choice(interaction, deck) for deck in mine)))
    if deck is None:
        name = escape(clip(typed, 80))
        raise Refusal(phrase("You have no deck named “{name}”. `/deck list` shows your decks.", name=name))
    return deck


async def clicked_deck(click: Click) -> SavedDeck:
    return await click.services.db.read(decks.owned, click.user_id, click.number(0))


def every_name(edition: Edition, name: str, cards: Deck) -> set[str]:
    """A ready-made deck has one in each language."""
    return {edition.in_language(language).deck_name(name, cards) for language in languages.available().values()}


def spelling(name: str) -> str:
    """Few keyboards have every accent of a Portuguese name."""
    return unaccented(plain(name)).casefold()


def fits(typed: str, name: str) -> bool:
    folded = fold(typed[:LONGEST_LABEL])
    return typed.casefold() in name.casefold() or bool(folded and folded in fold(name))


def asks_for_strong(typed: str, edition: Edition) -> bool:
    """Such as "strong" or "strong orbs". Those decks come last, and a newcomer knows none by name."""
    kinds = " ".join(language.of(STRONG_DECK) for language in languages.available().values())
    rest = [word for word in typed[:LONGEST_LABEL].split() if not fits(word, edition.game.title)]
    return any(len(word) >= SHORTEST_KIND for word in rest) and all(fits(word, kinds) for word in rest)


async def complete_deck(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = [deck for deck in await my_decks(interaction) if fits(typed, deck.name)]
    return [choice(interaction, deck) for deck in found[:MENU_OPTIONS]]
