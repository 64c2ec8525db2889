"""Creating, copying, renaming and deleting decks, and choosing a default."""

import discord
from discord import app_commands

from bot.chat.api import modals, replies
from bot.chat.api.content import MENU_OPTIONS, Button, Private, Style, custom_id
from bot.chat.features.common import GAME_CHOICES
from bot.chat.features.decks import words
from bot.chat.features.decks.editor import Browsing, editor_page
from bot.chat.features.decks.finding import (
    WHICH,
    DeckName,
    choice,
    clicked_deck,
    complete_deck,
    fits,
    group,
    my_deck,
    my_decks,
    named,
)
from bot.chat.features.decks.showing import deck_page
from bot.chat.features.suggestions import Suggestion, value_of
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape, plain
from bot.chat.services import Services, services_of
from bot.duels import decks
from bot.duels.refusals import Refusal
from bot.engine.names import unaccented
from bot.engine.starters import Starter
from bot.store import decks as stored
from bot.store.decks import SavedDeck
from bot.text import clip

routes = Routes()


@group.command(name="create", description="Start an empty deck")
@app_commands.describe(game="Which game it is for", name="What to call it")
@app_commands.choices(game=GAME_CHOICES)
async def create_command(interaction: discord.Interaction, game: str, name: DeckName | None = None) -> None:
    await replies.think(interaction)
    services = services_of(interaction)
    deck = await services.db.write(decks.create, interaction.user.id, game, plain(name or "") or "New deck", {})
    await replies.reply(interaction, editor_page(services, deck, Browsing()))


def _starters(services: Services) -> dict[str, tuple[str, Starter]]:
    """And the published decks. Each with its game, by the value of its autocomplete choice."""
    editions = services.editions.current.items()
    return {f"{game}/{one.key}": (game, one) for game, edition in editions for one in edition.ready_made.values()}


def _choices(services: Services, published: bool) -> list[Suggestion]:
    return [
        Suggestion(f"{game}/{one.key}", one.name, edition.game.title, "published deck" if published else "starter")
        for game, edition in services.editions.current.items()
        for one in (edition.published if published else edition.starters).values()
    ]


async def _complete_source(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The published decks come last, or they would leave no room for a person's own."""
    services = services_of(interaction)
    starters = [one for one in _choices(services, published=False) if fits(typed, one.name)]
    published = [one for one in _choices(services, published=True) if fits(typed, one.name)]
    return [*starters, *await complete_deck(interaction, typed), *published][:MENU_OPTIONS]


@group.command(name="copy", description="Start from a starter, a published deck, or one of your own")
@app_commands.describe(deck="A starter, a published deck, or one of your decks", name="What to call the copy")
@app_commands.autocomplete(deck=_complete_source)
async def copy_command(interaction: discord.Interaction, deck: str, name: DeckName | None = None) -> None:
    await replies.think(interaction)
    services = services_of(interaction)
    editions, starters, mine = services.editions.current, _starters(services), await my_decks(interaction)
    if not named(mine, deck):
        own_choices = (choice(interaction, own) for own in mine)
        deck = value_of(deck, [*_choices(services, published=False), *_choices(services, published=True), *own_choices])
    by_name = {_spelling(starter.name): (game, starter) for game, starter in starters.values()}
    # A starter keeps its name where a published deck has it too.
    by_name |= {_spelling(it.name): (game, it) for game, it in starters.values() if it.key in editions[game].starters}
    note = "Copied."
    if deck not in starters and (own := named(mine, deck)):
        game, old_name, cards = own.game, own.name, own.cards
    elif found := starters.get(deck) or by_name.get(_spelling(deck)):
        game, old_name, cards = found[0], found[1].name, dict(found[1].deck)
        if found[1].key in editions[game].published:
            note += f" {escape(found[1].about)}"
    else:
        raise Refusal(f"No starter or deck of yours is named “{escape(clip(deck, 80))}”. Choose one from the list.")
    copy = await services.db.write(decks.create, interaction.user.id, game, plain(name or "") or old_name, cards)
    await replies.reply(interaction, await deck_page(interaction, copy, note))


def _spelling(name: str) -> str:
    """Few keyboards have every accent of a Portuguese name."""
    return unaccented(plain(name)).casefold()


@group.command(name="rename", description="Rename a deck")
@app_commands.describe(deck=WHICH, name="Its new name")
@app_commands.autocomplete(deck=complete_deck)
async def rename_command(interaction: discord.Interaction, deck: str, name: DeckName) -> None:
    await replies.think(interaction)
    old = await my_deck(interaction, deck)
    new = await services_of(interaction).db.write(decks.rename, old.user_id, old.id, plain(name))
    await replies.reply(interaction, f"{words.title(old)} is now {words.title(new)}.")


@routes.on("deck-rename")
async def ask_name(click: Click) -> None:
    deck = await clicked_deck(click)
    field = modals.Field("name", "New name", deck.name, longest=decks.LONGEST_NAME)
    await modals.ask(click.interaction, "Rename deck", custom_id("deck-named", deck.id), [field])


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
    await replies.reply(interaction, _delete_question(await my_deck(interaction, deck)))


@routes.on("deck-delete")
async def ask_delete(click: Click) -> None:
    await replies.update(click.interaction, _delete_question(await clicked_deck(click)))


def _delete_question(deck: SavedDeck) -> Private:
    buttons = [
        Button("Yes, delete", custom_id("deck-deleted", deck.id), Style.DANGER),
        Button("Keep it", custom_id("deck-show", deck.id)),
    ]
    return Private(f"Delete {words.title(deck)} ({words.size(deck)})? This cannot be undone.", buttons)


@routes.on("deck-deleted")
async def delete(click: Click) -> None:
    await replies.hold(click.interaction)
    deck = await clicked_deck(click)
    await click.services.db.write(stored.delete, click.user_id, deck.id)
    await replies.update(click.interaction, Private(f"{words.title(deck)} is deleted."))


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
    note = "This is your default for its game. Where it cannot be played, you get a starter." if wanted else ""
    await replies.update(interaction, await deck_page(interaction, deck, note))
