"""`/cards`: searching the pools."""

from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Box, Item, Option, Private, Select, custom_id
from bot.chat.features.common import GAME_CHOICES, Commands, all_cards, wants_text
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.pagination import page_buttons
from bot.chat.services import Services, services_of
from bot.duels import card_search
from bot.duels.refusals import Refusal
from bot.engine.cards import CardInfo
from bot.engine.names import NameIndex
from bot.text import clip, counted, listing
from bot.text.paging import Page

routes = Routes()

PER_PAGE = 10
LONGEST_QUERY = 40
Choices = list[app_commands.Choice[str]]


def _pool(services: Services, game: str | None) -> dict[str, CardInfo]:
    """One game's cards or all games', by "game/card id"."""
    editions = services.editions.current
    return all_cards([editions[game]] if game and game in editions else editions.values())


def _completer(kind: str) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        facets = card_search.all_facets(_pool(services_of(interaction), interaction.namespace.game).values())
        found = card_search.nearest(kind, typed, facets)[:MENU_OPTIONS]
        return [app_commands.Choice(name=facet.value, value=facet.value) for facet in found]

    return complete


@app_commands.command(name="cards", description="Search the cards")
@app_commands.describe(
    name="Part of a name (typos are forgiven), a set's code or a collector's number",
    game="Look in one game only",
    kind="The card's type",
    cost="Its rank or cost",
    attribute="Its attribute",
    keyword="A keyword that it has",
)
@app_commands.rename(kind="type")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(kind=_completer("type"), attribute=_completer("attribute"), keyword=_completer("keyword"))
async def cards_command(
    interaction: discord.Interaction,
    name: str = "",
    game: str | None = None,
    kind: str | None = None,
    cost: app_commands.Range[int, 0, 99] | None = None,
    attribute: str | None = None,
    keyword: str | None = None,
) -> None:
    services = services_of(interaction)
    facets = card_search.all_facets(_pool(services, game).values())
    given = {"type": kind, "cost": None if cost is None else str(cost), "attribute": attribute, "keyword": keyword}
    wanted = []
    for what, typed in given.items():
        if not typed:
            continue
        if not (near := card_search.nearest(what, typed, facets)):
            known = listing([facet.value for facet in facets if facet.kind == what])
            hint = f"There are: {known}." if known else "Leave that filter out."
            raise Refusal(f"No card has the {what} “{escape(clip(typed, 80))}”. {hint}")
        wanted.append(near[0])
    query = card_search.short_query(name, LONGEST_QUERY)
    await replies.reply(interaction, _results(services, game or "", query, card_search.to_letters(wanted, facets), 0))


@routes.on("cards-page")
async def turn_page(click: Click) -> None:
    page, (game, query, filters) = click.number(3), click.args[:3]
    await replies.update(click.interaction, _results(click.services, game, query, filters, page))


def _results(services: Services, game: str, query: str, filters: str, wanted_page: int) -> Private:
    pool = _pool(services, game)
    wanted = card_search.from_letters(filters, card_search.all_facets(pool.values()))
    found = card_search.search(pool, query, wanted)
    asked = " · ".join([_asked_for(query, pool)] * bool(query) + [facet.label for facet in wanted])
    if not found:
        return Private(f"No card fits: {asked}. Try fewer filters.")
    page = Page.nearest(wanted_page, len(found), PER_PAGE)
    keys = {card: key for key, card in pool.items()}
    items, options = [], []
    for card in page.of(found):
        facts = f"{card.facts} · {services.editions.current[keys[card].partition('/')[0]].game.title}"
        items.append(Item(card.name, clip(f"*{facts}*\n{card.text}", 500)))
        options.append(Option(card.name, keys[card], facts))
    menu = Select("Look at a card", custom_id("cards-look"), options)
    box = Box(asked, title=counted(len(found), "card"), items=items)
    return Private(box, menu, page_buttons(page.number, page.count, "cards-page", game, query, filters))


def _asked_for(query: str, pool: dict[str, CardInfo]) -> str:
    if NameIndex(pool).by_code(query):
        return f"Set, number or name “{query.upper()}”"
    return f"Name like “{escape(query)}”"


@routes.on("cards-look")
async def look(click: Click) -> None:
    services, key = click.services, "".join(click.values)
    card = _pool(services, None).get(key)
    if card is None:
        raise Refusal("That card is no longer in the game.")
    await replies.think(click.interaction)
    in_words = await wants_text(click.interaction)
    edition = services.editions.current[key.partition("/")[0]]
    picture = None if in_words else await services.pictures.card(edition, card.id)
    await replies.reply(click.interaction, Private(f"**{card.name}** · {card.facts}", card.text, picture))


COMMANDS: Commands = (cards_command,)
