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
    """Each with its game, by the value of its autocomplete choice."""
    editions = services.editions.current.items()
    return {f"{game}/{one.key}": (game, one) for game, edition in editions for one in edition.starters.values()}


def _starter_choices(services: Services) -> list[Suggestion]:
    return [
        Suggestion(key, starter.name, services.editions.current[game].game.title, "starter")
        for key, (game, starter) in _starters(services).items()
    ]


async def _complete_source(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    starters = [starter for starter in _starter_choices(services_of(interaction)) if fits(typed, starter.name)]
    return [*starters, *await complete_deck(interaction, typed)][:MENU_OPTIONS]


@group.command(name="copy", description="Start from a starter deck, or from one of your own")
@app_commands.describe(deck="A starter, or one of your decks", name="What to call the copy")
@app_commands.autocomplete(deck=_complete_source)
async def copy_command(interaction: discord.Interaction, deck: str, name: DeckName | None = None) -> None:
    await replies.think(interaction)
    services = services_of(interaction)
    starters, mine = _starters(services), await my_decks(interaction)
    if not named(mine, deck):
        deck = value_of(deck, [*_starter_choices(services), *(choice(interaction, own) for own in mine)])
    by_name = {starter.name.casefold(): (game, starter) for game, starter in starters.values()}
    if deck not in starters and (own := named(mine, deck)):
        game, old_name, cards = own.game, own.name, own.cards
    elif found := starters.get(deck) or by_name.get(plain(deck).casefold()):
        game, old_name, cards = found[0], found[1].name, dict(found[1].deck)
    else:
        raise Refusal(f"No starter or deck of yours is named “{escape(clip(deck, 80))}”. Choose one from the list.")
    copy = await services.db.write(decks.create, interaction.user.id, game, plain(name or "") or old_name, cards)
    await replies.reply(interaction, await deck_page(interaction, copy, "Copied."))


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
