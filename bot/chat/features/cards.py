"""`/cards`: searching the pools."""

import math
from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import app_commands

from bot.chat import answers
from bot.chat.features.common import GAME_CHOICES, Commands, all_cards, wants_text
from bot.chat.hall import Hall, hall_of
from bot.chat.messages import GOLD, MENU_OPTIONS, Option, Private, Select, custom_id, page_buttons
from bot.chat.router import Click, Routes
from bot.chat.text import escape
from bot.duels import card_search
from bot.duels.refusals import Refusal
from bot.engine.cards import CardInfo
from bot.text import clip, counted, listing

routes = Routes()

PER_PAGE = 10
LONGEST_QUERY = 40
Choices = list[app_commands.Choice[str]]


def _pool(hall: Hall, game: str | None) -> dict[str, CardInfo]:
    """One game's cards or all games', by "game/card id"."""
    editions = hall.editions.current
    return all_cards([editions[game]] if game and game in editions else editions.values())


def _completer(kind: str) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        facets = card_search.all_facets(_pool(hall_of(interaction), interaction.namespace.game).values())
        found = card_search.nearest(kind, typed, facets)[:MENU_OPTIONS]
        return [app_commands.Choice(name=facet.value, value=facet.value) for facet in found]

    return complete


@app_commands.command(name="cards", description="Search the cards")
@app_commands.describe(
    name="Part of a name; typos are forgiven",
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
    hall = hall_of(interaction)
    facets = card_search.all_facets(_pool(hall, game).values())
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
    await answers.reply(interaction, _results(hall, game or "", query, card_search.to_mask(wanted, facets), 0))


@routes.on("cards-page")
async def turn_page(click: Click) -> None:
    mask, page = click.number(2), click.number(3)
    await answers.update(click.interaction, _results(click.hall, click.args[0], click.args[1], mask, page))


def _results(hall: Hall, game: str, query: str, mask: int, page: int) -> Private:
    pool = _pool(hall, game)
    wanted = card_search.from_mask(mask, card_search.all_facets(pool.values()))
    found = card_search.search(pool, query, wanted)
    asked = " · ".join([f"Name like “{escape(query)}”"] * bool(query) + [facet.label for facet in wanted])
    if not found:
        return Private(f"No card fits: {asked}. Try fewer filters.")
    count = math.ceil(len(found) / PER_PAGE)
    page = max(0, min(page, count - 1))
    keys = {card: key for key, card in pool.items()}
    embed = discord.Embed(title=counted(len(found), "card"), description=asked, colour=GOLD)
    options = []
    for card in found[page * PER_PAGE :][:PER_PAGE]:
        facts = f"{card.summary} · {hall.editions.current[keys[card].partition('/')[0]].game.title}"
        embed.add_field(name=card.name, value=clip(f"*{facts}*\n{card.text}", 500), inline=False)
        options.append(Option(card.name, keys[card], facts))
    menu = Select("Look at a card", custom_id("cards-look"), options)
    return Private(embeds=[embed], rows=[menu, page_buttons(page, count, "cards-page", game, query, mask)])


@routes.on("cards-look")
async def look(click: Click) -> None:
    hall, key = click.hall, "".join(click.values)
    card = _pool(hall, None).get(key)
    if card is None:
        raise Refusal("That card is no longer in the game.")
    await answers.think(click.interaction)
    in_words = await wants_text(click.interaction)
    files = [] if in_words else [await hall.pictures.card(hall.editions.current[key.partition("/")[0]], card.id)]
    await answers.reply(click.interaction, Private(f"**{card.name}** · {card.summary}\n{card.text}", files=files))


COMMANDS: Commands = (cards_command,)
