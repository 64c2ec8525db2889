"""Listing, showing, sharing and exporting decks."""

import math
import re

import discord
from discord import app_commands

from bot.chat import answers
from bot.chat.door import Cost
from bot.chat.features.decks import words
from bot.chat.features.decks.finding import WHICH, clicked_deck, complete_deck, group, my_deck, my_decks
from bot.chat.hall import Hall, hall_of
from bot.chat.messages import (
    GOLD,
    MENU_OPTIONS,
    Attachment,
    Button,
    Option,
    Private,
    Public,
    Select,
    custom_id,
    page_buttons,
)
from bot.chat.router import Click, Routes
from bot.chat.text import escape
from bot.duels import deck_transfer, decks
from bot.duels.refusals import Refusal
from bot.engine import deckcode
from bot.render.fonts import drawable_name
from bot.store import preferences
from bot.store.decks import SavedDeck

routes = Routes()


async def _display(hall: Hall, deck: SavedDeck) -> tuple[list[discord.Embed], list[Attachment]]:
    edition = hall.editions.current[deck.game]
    if (await hall.db.read(preferences.of_user, deck.user_id)).text_mode:
        return [discord.Embed(description=words.fitted(words.card_lines(deck, edition), 4000), colour=GOLD)], []
    catalogue = edition.game.catalogue
    known = {card: copies for card, copies in deck.cards.items() if card in catalogue}
    detail = f"{edition.game.title} · {words.size(deck)}"
    data = await hall.pictures.draw(
        ("deck", edition.digest, deck.name, *sorted(deck.cards.items())),
        lambda: edition.painter.deck(drawable_name(deck.name, f"{edition.game.title} deck"), detail, known),
    )
    listed = ", ".join(deck_transfer.as_text(deck.cards, catalogue).splitlines())
    return [], [Attachment("deck.jpg", data, f"{deck.name}. {detail}. {listed}")]


def _code(hall: Hall, deck: SavedDeck) -> str:
    """Empty for a deck that no code could bring back."""
    whole = deck.cards and deck.cards.keys() <= hall.editions.current[deck.game].game.catalogue.keys()
    return deckcode.encode(deck.game, deck.cards) if whole else ""


def _caption(hall: Hall, deck: SavedDeck) -> str:
    edition, code = hall.editions.current[deck.game], _code(hall, deck)
    lines = [f"{words.title(deck)} · {words.summary(deck, edition)}", words.verdict(deck, edition, 600)]
    return "\n".join([*lines, f"Code: `{code}`"] if code else lines)


async def deck_page(interaction: discord.Interaction, deck: SavedDeck, note: str = "") -> Private:
    """Slow: answer the interaction first."""
    hall = hall_of(interaction)
    embeds, files = await _display(hall, deck)
    first = [
        Button("Edit", custom_id("deck-edit", deck.id), discord.ButtonStyle.primary),
        Button(
            "Unset default" if deck.is_default else "Make default",
            custom_id("deck-default", deck.id, int(not deck.is_default)),
        ),
        *([Button("Show to the channel", custom_id("deck-share", deck.id))] if interaction.guild_id else []),
    ]
    second = [Button(verb.capitalize(), custom_id(f"deck-{verb}", deck.id)) for verb in ("export", "rename", "delete")]
    return Private(f"{note}\n{_caption(hall, deck)}".strip(), embeds, files, [first, second])


@group.command(name="show", description="Show one of your decks, to you alone unless you share it")
@app_commands.describe(deck=WHICH)
@app_commands.autocomplete(deck=complete_deck)
async def show_command(interaction: discord.Interaction, deck: str) -> None:
    await answers.think(interaction)
    await answers.reply(interaction, await deck_page(interaction, await my_deck(interaction, deck)))


@routes.on("deck-show")
async def show(click: Click) -> None:
    await answers.hold(click.interaction)
    await answers.update(click.interaction, await deck_page(click.interaction, await clicked_deck(click)))


@routes.on("deck-open")
async def open_from_list(click: Click) -> None:
    await answers.think(click.interaction)
    await answers.reply(click.interaction, await deck_page(click.interaction, await clicked_deck(click)))


@routes.on("deck-share", cost=Cost.COMMAND)
async def share(click: Click) -> None:
    deck = await clicked_deck(click)
    await answers.think(click.interaction, ephemeral=False)
    embeds, files = await _display(click.hall, deck)
    text = f"**{escape(click.interaction.user.display_name)}** shares {_caption(click.hall, deck)}"
    buttons = [Button("Save a copy", custom_id("deck-take", deck.name))] if _code(click.hall, deck) else []
    await answers.reply(click.interaction, Public(text, embeds, files, [buttons]))


@group.command(name="list", description="List your decks")
async def list_command(interaction: discord.Interaction) -> None:
    await answers.reply(interaction, await _list_page(interaction, 0))


@routes.on("deck-list")
async def turn_list(click: Click) -> None:
    await answers.update(click.interaction, await _list_page(click.interaction, click.number(0)))


async def _list_page(interaction: discord.Interaction, page: int) -> Private:
    mine, editions = await my_decks(interaction), hall_of(interaction).editions.current
    if not mine:
        return Private("You have no decks yet. Start with `/deck copy`, `/deck create` or `/deck import`.")
    count = math.ceil(len(mine) / MENU_OPTIONS)
    page = max(0, min(page, count - 1))
    here = [(deck, words.summary(deck, editions[deck.game])) for deck in mine[page * MENU_OPTIONS :][:MENU_OPTIONS]]
    text = "\n".join(f"{words.title(deck)} · {about}" for deck, about in here)
    embed = discord.Embed(title=f"Your decks: {len(mine)} of {decks.MOST_DECKS}", description=text, colour=GOLD)
    menu = Select("Open a deck", custom_id("deck-open"), [Option(d.name, str(d.id), about) for d, about in here])
    return Private(embeds=[embed], rows=[menu, page_buttons(page, count, "deck-list")])


@group.command(name="export", description="Get a deck as a text file, a spreadsheet and a code")
@app_commands.describe(deck=WHICH)
@app_commands.autocomplete(deck=complete_deck)
async def export_command(interaction: discord.Interaction, deck: str) -> None:
    await _export(interaction, await my_deck(interaction, deck))


@routes.on("deck-export")
async def export(click: Click) -> None:
    await _export(click.interaction, await clicked_deck(click))


async def _export(interaction: discord.Interaction, deck: SavedDeck) -> None:
    if not deck.cards:
        raise Refusal(f"{words.title(deck)} has no cards to export. Add some with `/deck edit`.")
    await answers.think(interaction)
    hall = hall_of(interaction)
    catalogue = hall.editions.current[deck.game].game.catalogue
    # The name stays out of the files, where it could be read as a card, a heading or a formula.
    stem = "_".join(re.findall(r"[^\W_]+", deck.name)) or "deck"
    files = [
        Attachment(f"{stem}.txt", deck_transfer.as_text(deck.cards, catalogue).encode(), "The deck as a list"),
        Attachment(
            f"{stem}.csv", deck_transfer.as_csv(deck.cards, catalogue).encode("utf-8-sig"), "The deck as a table"
        ),
    ]
    # A phone copies a whole message, so the code stands alone.
    text = _code(hall, deck) or "This deck has no code, because it holds a card that is no longer in the game."
    await answers.reply(interaction, Private(text, files=files))
