"""The deck editor: one message, saved at every tap. What is being browsed travels in the controls' ids."""

import math
from typing import NamedTuple

import discord
from discord import app_commands

from bot.chat import answers, forms
from bot.chat.features.decks import words
from bot.chat.features.decks.finding import WHICH, clicked_deck, complete_deck, group, my_deck
from bot.chat.hall import Hall, hall_of
from bot.chat.messages import GOLD, MENU_OPTIONS, RED, Button, Option, Private, Row, Select, custom_id, page_buttons
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.text import escape
from bot.duels import card_search, decks
from bot.duels.card_search import Facet
from bot.duels.refusals import Refusal
from bot.games.edition import Edition
from bot.store.decks import SavedDeck
from bot.text import clip

routes = Routes()

IN_DECK = Facet("show", "Only this deck's cards")
LONGEST_QUERY = 16
"""Bytes: what a control's id has left beside the longest card id."""


class Browsing(NamedTuple):
    filters: int = 0
    query: str = ""
    card: str = ""
    page: int = 0


def _browsing(click: Click) -> Browsing:
    return Browsing(click.number(1), click.args[2], click.args[3], click.number(4)) if click.args[4:] else Browsing()


def _facets(edition: Edition) -> list[Facet]:
    return [IN_DECK, *card_search.all_facets(edition.game.catalogue.values())][:MENU_OPTIONS]


def editor_page(hall: Hall, deck: SavedDeck, at: Browsing) -> Private:
    edition = hall.editions.current[deck.game]
    facets = _facets(edition)
    chosen = card_search.from_mask(at.filters, facets)
    options = _card_options(deck, edition, at, chosen)
    count = math.ceil(len(options) / MENU_OPTIONS)
    at = at._replace(page=max(0, min(at.page, count - 1)))
    filters = [Option(facet.label, str(place), chosen=facet in chosen) for place, facet in enumerate(facets)]
    rows: list[Row] = [Select("Filter the cards", custom_id("deck-filter", deck.id, *at), filters, 0, len(filters))]
    if options:
        here = options[at.page * MENU_OPTIONS :][:MENU_OPTIONS]
        rows.append(Select(f"Choose a card ({len(options)})", custom_id("deck-card", deck.id, *at), here))
    if at.card:
        rows.append(_copy_buttons(deck, edition, at))
    rows.append(page_buttons(at.page, count, "deck-edit", deck.id, *at[:-1]))
    last = [Button("Search", custom_id("deck-search", deck.id, *at))]
    if at.query or at.filters:
        last.append(Button("All cards", custom_id("deck-edit", deck.id)))
    rows.append([*last, Button("Done", custom_id("deck-show", deck.id), discord.ButtonStyle.primary)])
    return Private(f"Editing {words.title(deck)}", [_embed(deck, edition, at, bool(options))], rows=rows)


def _card_options(deck: SavedDeck, edition: Edition, at: Browsing, chosen: list[Facet]) -> list[Option]:
    """Cards that have left the game come first whatever the filter, as the deck cannot be played until they go."""
    catalogue = edition.game.catalogue
    entries = [(card, card, "No longer in the game") for card in deck.cards if card not in catalogue]
    entries += [
        (card.id, card.name, " · ".join(filter(None, [card.summary, card.text])))
        for card in card_search.search(catalogue, at.query, [facet for facet in chosen if facet != IN_DECK])
        if card.id in deck.cards or IN_DECK not in chosen
    ]
    return [
        Option(f"{name} ×{deck.cards[card]}" if card in deck.cards else name, card, detail, card == at.card)
        for card, name, detail in entries
    ]


def _copy_buttons(deck: SavedDeck, edition: Edition, at: Browsing) -> list[Button]:
    def button(label: str, change: int) -> Button:
        style = discord.ButtonStyle.success if change > 0 else discord.ButtonStyle.danger
        possible = at.card in (edition.game.catalogue if change > 0 else deck.cards)
        return Button(label, custom_id("deck-add", deck.id, *at, change), style, not possible)

    return [button("None", -decks.MOST_COPIES), button("−1", -1), *(button(f"+{n}", n) for n in (1, 2, 3))]


def _embed(deck: SavedDeck, edition: Edition, at: Browsing, any_found: bool) -> discord.Embed:
    """The count and the faults come last, so that a phone shows them beside the controls."""
    colour = RED if decks.faults(edition.game, deck.cards) else GOLD
    embed = discord.Embed(description=words.fitted(words.card_lines(deck, edition), 3000), colour=colour)
    if at.card:
        card = edition.game.catalogue.get(at.card)
        about = clip(f"{card.summary}\n{card.text}", 1024) if card else "No longer in the game."
        name = f"{card.name if card else at.card}: {deck.cards.get(at.card, 0)} in the deck"
        embed.add_field(name=name, value=about, inline=False)
    if at.query or not any_found:
        found = f"Names like “{escape(at.query)}”." if any_found else "No card fits. Press All cards."
        embed.add_field(name="Search", value=found, inline=False)
    embed.add_field(name=words.size(deck), value=words.verdict(deck, edition, 1024), inline=False)
    return embed.set_footer(text=f"{edition.game.title} · every change is saved")


@group.command(name="edit", description="Add and remove cards")
@app_commands.describe(deck=WHICH)
@app_commands.autocomplete(deck=complete_deck)
async def edit_command(interaction: discord.Interaction, deck: str) -> None:
    await answers.reply(interaction, editor_page(hall_of(interaction), await my_deck(interaction, deck), Browsing()))


async def _browse(click: Click, at: Browsing) -> None:
    await answers.update(click.interaction, editor_page(click.hall, await clicked_deck(click), at))


@routes.on("deck-edit")
async def edit(click: Click) -> None:
    await _browse(click, _browsing(click))


@routes.on("deck-filter")
async def set_filters(click: Click) -> None:
    filters = sum(1 << place for place in range(MENU_OPTIONS) if str(place) in click.values)
    await _browse(click, _browsing(click)._replace(filters=filters, page=0))


@routes.on("deck-card")
async def choose_card(click: Click) -> None:
    await _browse(click, _browsing(click)._replace(card="".join(click.values)))


@routes.on("deck-search")
async def ask_query(click: Click) -> None:
    field = forms.Field("name", "Card name", hint="A few letters will do", longest=40, required=False)
    await forms.ask(click.interaction, "Find a card", custom_id("deck-find", *click.args), [field])


@routes.on("deck-find")
async def find(click: Click) -> None:
    """The best match is chosen at once."""
    deck, typed = await clicked_deck(click), forms.filled(click.interaction).get("name", "")
    query = card_search.short_query(typed, LONGEST_QUERY)
    found = card_search.search(click.hall.editions.current[deck.game].game.catalogue, typed, []) if query else []
    at = Browsing(query=query, card=found[0].id if found else "")
    await answers.update(click.interaction, editor_page(click.hall, deck, at))


@routes.on("deck-add")
async def add_copies(click: Click) -> None:
    await answers.hold(click.interaction)
    deck, at, change = await clicked_deck(click), _browsing(click), click.number(5)
    if change > 0 and at.card not in click.hall.editions.current[deck.game].game.catalogue:
        raise Refusal("That card is no longer in the game." if at.card else OUTDATED)
    deck = await click.hall.db.write(decks.add_copies, click.user_id, deck.id, at.card, change)
    await answers.update(click.interaction, editor_page(click.hall, deck, at))
