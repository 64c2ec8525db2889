"""Creating, copying, renaming and deleting decks, and choosing a default."""

from typing import NamedTuple

import discord
from discord import app_commands

from bot.chat.api import modals, replies
from bot.chat.api.content import MENU_OPTIONS, Button, Private, Style, custom_id
from bot.chat.api.locales import language_of
from bot.chat.features.common import GAME_CHOICES, editions_of
from bot.chat.features.decks import words
from bot.chat.features.decks.editor import Browsing, editor_page
from bot.chat.features.decks.finding import (
    WHICH,
    DeckName,
    asks_for_strong,
    choice,
    clicked_deck,
    complete_deck,
    every_name,
    fits,
    group,
    my_deck,
    my_decks,
    named,
    spelling,
)
from bot.chat.features.decks.showing import deck_page
from bot.chat.features.suggestions import Suggestion, value_of
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape, plain
from bot.chat.screens.names import STRONG_DECK
from bot.chat.services import services_of
from bot.duels import decks
from bot.duels.refusals import Refusal
from bot.engine.starters import Starter
from bot.games.edition import Edition
from bot.store import decks as stored
from bot.store.decks import SavedDeck
from bot.text import clip
from bot.text.language import Language, Phrase, phrase

routes = Routes()

_STARTER = phrase("starter", context="deck")
_PUBLISHED = phrase("published deck")


@group.command(name="create", description="Start an empty deck")
@app_commands.describe(game="Which game it is for", name="What to call it")
@app_commands.choices(game=GAME_CHOICES)
async def create_command(interaction: discord.Interaction, game: str, name: DeckName | None = None) -> None:
    await replies.think(interaction)
    name = plain(name or "") or language_of(interaction).say("New deck")
    deck = await services_of(interaction).db.write(decks.create, interaction.user.id, game, name, {})
    await replies.reply(interaction, editor_page(interaction, deck, Browsing()))


class _ReadyMade(NamedTuple):
    edition: Edition
    starter: Starter
    kind: Phrase

    @property
    def name(self) -> str:
        return self.edition.deck_name(self.starter.name, self.starter.deck)

    @property
    def names(self) -> set[str]:
        return every_name(self.edition, self.starter.name, self.starter.deck)

    @property
    def choice(self) -> Suggestion:
        game, kind = self.edition.game, self.edition.language.of(self.kind)
        return Suggestion(f"{game.key}/{self.starter.key}", self.name, game.title, kind)

    def fits(self, typed: str) -> bool:
        by_kind = self.kind is STRONG_DECK and asks_for_strong(typed, self.edition)
        return by_kind or any(fits(typed, name) for name in self.names)


def _ready_made(interaction: discord.Interaction) -> list[_ReadyMade]:
    """All games' starters, then their published decks, then their fields."""
    editions = editions_of(interaction).values()
    return [
        *(_ReadyMade(it, deck, _STARTER) for it in editions for deck in it.starters.values()),
        *(_ReadyMade(it, deck, _PUBLISHED) for it in editions for deck in it.published.values()),
        *(_ReadyMade(it, deck, STRONG_DECK) for it in editions for deck in it.field.values()),
    ]


def _meant(ready_made: list[_ReadyMade], typed: str) -> _ReadyMade | None:
    """By name a starter goes before the other kinds, and the reader's language before the others."""
    wanted = spelling(typed)
    by_value = [it for it in ready_made if it.choice.value == typed]
    by_name = [it for it in ready_made if spelling(it.name) == wanted]
    found = by_value or by_name or [it for it in ready_made if wanted in map(spelling, it.names)]
    return next(iter(found), None)


async def _complete_source(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The published decks and the fields come last, or they would leave no room for a person's own."""
    found = [it for it in _ready_made(interaction) if it.fits(typed)]
    starters, others = ([it.choice for it in found if (it.kind is _STARTER) is wanted] for wanted in (True, False))
    return [*starters, *await complete_deck(interaction, typed), *others][:MENU_OPTIONS]


@group.command(name="copy", description="Start from a starter, a published or strong deck, or one of your own")
@app_commands.describe(
    deck="A starter, a published deck, or one of yours. Type “strong” for the strong decks",
    name="What to call the copy",
)
@app_commands.autocomplete(deck=_complete_source)
async def copy_command(interaction: discord.Interaction, deck: str, name: DeckName | None = None) -> None:
    await replies.think(interaction)
    language, ready_made, mine = language_of(interaction), _ready_made(interaction), await my_decks(interaction)
    choices = [it.choice for it in ready_made]
    if not named(mine, deck):
        deck = value_of(deck, [*choices, *(choice(interaction, own) for own in mine)])
    note = language.say("Copied.", context="deck")
    if all(deck != it.value for it in choices) and (own := named(mine, deck)):
        game, old_name, cards = own.game, own.name, own.cards
    elif found := _meant(ready_made, deck):
        game, old_name, cards = found.edition.game.key, found.name, dict(found.starter.deck)
        if found.kind is not _STARTER:
            note += f" {escape(found.edition.deck_about(found.starter))}"
    else:
        unknown = phrase("No starter or deck of yours is named “{name}”. Choose one from the list.")
        raise Refusal(unknown.given(name=escape(clip(deck, 80))))
    name = plain(name or "") or old_name
    copy = await services_of(interaction).db.write(decks.create, interaction.user.id, game, name, cards)
    await replies.reply(interaction, await deck_page(interaction, copy, note))


@group.command(name="rename", description="Rename a deck")
@app_commands.describe(deck=WHICH, name="Its new name")
@app_commands.autocomplete(deck=complete_deck)
async def rename_command(interaction: discord.Interaction, deck: str, name: DeckName) -> None:
    await replies.think(interaction)
    old = await my_deck(interaction, deck)
    new = await services_of(interaction).db.write(decks.rename, old.user_id, old.id, plain(name))
    await replies.reply(interaction, phrase("{old} is now {new}.", old=words.title(old), new=words.title(new)))


@routes.on("deck-rename")
async def ask_name(click: Click) -> None:
    deck = await clicked_deck(click)
    field = modals.Field("name", click.language.say("New name"), deck.name, longest=decks.LONGEST_NAME)
    await modals.ask(click.interaction, click.language.say("Rename deck"), custom_id("deck-named", deck.id), [field])


@routes.on("deck-named")
async def rename(click: Click) -> None:
    await replies.hold(click.interaction)
    name = plain(modals.filled(click.interaction).get("name", ""))
    deck = await click.services.db.write(decks.rename, click.user_id, click.number(0), name)
    await replies.update(click.interaction, await deck_page(click.interaction, deck))


@group.command(name="delete", description="Delete a deck")
@app_commands.describe(deck=WHICH)
@app_commands.autocomplete(deck=complete_deck)
async def delete_command(interaction: discord.Interaction, deck: str) -> None:
    await replies.reply(interaction, _delete_question(await my_deck(interaction, deck), language_of(interaction)))


@routes.on("deck-delete")
async def ask_delete(click: Click) -> None:
    await replies.update(click.interaction, _delete_question(await clicked_deck(click), click.language))


def _delete_question(deck: SavedDeck, language: Language) -> Private:
    buttons = [
        Button(language.say("Yes, delete"), custom_id("deck-deleted", deck.id), Style.DANGER),
        Button(language.say("Keep it", context="deck"), custom_id("deck-show", deck.id)),
    ]
    title, size = words.title(deck), words.size(deck, language)
    return Private(language.say("Delete {deck} ({size})? This cannot be undone.", deck=title, size=size), buttons)


@routes.on("deck-deleted")
async def delete(click: Click) -> None:
    await replies.hold(click.interaction)
    deck = await clicked_deck(click)
    await click.services.db.write(stored.delete, click.user_id, deck.id)
    await replies.update(click.interaction, Private(click.language.say("{deck} is deleted.", deck=words.title(deck))))


@group.command(name="default", description="Choose the deck that you play when you pick none")
@app_commands.describe(deck=WHICH)
@app_commands.autocomplete(deck=complete_deck)
async def default_command(interaction: discord.Interaction, deck: str) -> None:
    await replies.think(interaction)
    await _set_default(interaction, (await my_deck(interaction, deck)).id, True)


@routes.on("deck-default")
async def toggle_default(click: Click) -> None:
    await replies.hold(click.interaction)
    await _set_default(click.interaction, click.number(0), bool(click.number(1)))


async def _set_default(interaction: discord.Interaction, deck_id: int, wanted: bool) -> None:
    deck = await services_of(interaction).db.write(decks.set_default, interaction.user.id, deck_id, wanted)
    note = language_of(interaction).say(
        "This is your default for its game. Where it cannot be played, you get a starter."
    )
    await replies.update(interaction, await deck_page(interaction, deck, note if wanted else ""))
