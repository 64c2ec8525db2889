"""Choosing a practice's level and deck with buttons."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.ai.players import LEVELS
from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, ROW_BUTTONS, Button, Option, Private, Row, Select, Style, custom_id
from bot.chat.features.practice.wishes import Wish, deck_code
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape, plain
from bot.duels import server_options
from bot.engine.game import Game, Options
from bot.store import preferences
from bot.store.records import NamedDeck, Terms

routes = Routes()

VERB = "practice-with"
DECK_ROWS = 2

_Offered = dict[str, tuple[NamedDeck, str, Options]]


@routes.on(VERB)
async def choose(click: Click) -> None:
    wish = Wish.parse(click.services, click.args or click.values)
    offered = await _decks(click, wish)
    deck = next((code for code in (*click.values, wish.deck) if code in offered), next(iter(offered)))
    games = [edition.game for edition in click.services.editions.current.values()]
    published = [deck_code(key) for key in click.services.editions.current[wish.game.key].published]
    content = _message(replace(wish, deck=deck, options=offered[deck][2]), games, offered, published)
    on_panel = click.interaction.message is not None and click.interaction.message.flags.components_v2
    await (replies.reply if on_panel else replies.update)(click.interaction, content)


async def _decks(click: Click, wish: Wish) -> _Offered:
    """By code, each with a line about it and the first options that allow it: the server's, then each format."""
    settings = await click.services.db.read(preferences.of_server, click.interaction.guild_id)
    usual = server_options.defaults(settings, click.services.editions.current[wish.game.key])
    # Spelt out, as an option that a button leaves out gets the server's default.
    undone = {it.name: str(it.default) for it in wish.game.options if it.is_format and it.name in usual}
    offered: _Offered = {}
    for options in [usual] * bool(undone) + [{**usual, **undone, **one} for one in wish.game.formats()]:
        terms = Terms(wish.game.key, options=dict(options))
        for key, (deck, about) in (await click.services.practice.decks_for(click.user_id, terms)).items():
            offered.setdefault(deck_code(key), (deck, about, options))
    return offered


def _message(wish: Wish, games: list[Game[Any]], offered: _Offered, published: Collection[str]) -> Private:
    deck, about, options = offered[wish.deck]
    chosen = [f"{it.describe(options[it.name])}." for it in wish.game.options if it.name in options]
    levels = [_choice(level.capitalize(), replace(wish, level=level), wish, "level") for level in LEVELS]
    return Private(
        "**Practice**: choose the game, the computer's level and your deck, then press Start.",
        " ".join([f"-# **{escape(deck.name)}** ·", escape(about), *chosen]),
        _game_row(wish, games),
        levels,
        *_deck_rows(wish, offered, published),
        [Button("Start", wish.id("practice"), Style.PRIMARY), Button("Back", custom_id("help", 0))],
    )


def _game_row(wish: Wish, games: list[Game[Any]]) -> Row:
    if len(games) > ROW_BUTTONS:
        return Select("Game", VERB, [Option(game.title, game.key, chosen=game is wish.game) for game in games])
    wishes = (wish if game is wish.game else Wish(game, wish.level, "", {}) for game in games)
    return [_choice(other.game.title, other, wish, "game") for other in wishes]


def _deck_rows(wish: Wish, offered: _Offered, published: Collection[str]) -> list[Row]:
    buttons = [_choice(plain(it[0].name), replace(wish, deck=code), wish, "deck") for code, it in offered.items()]
    if len(offered) <= DECK_ROWS * ROW_BUTTONS:
        return [buttons[start : start + ROW_BUTTONS] for start in range(0, len(buttons), ROW_BUTTONS)]
    options = [Option(plain(deck.name), code, about, code == wish.deck) for code, (deck, about, _) in offered.items()]
    # The published decks take a menu to themselves where that keeps the others one tap away.
    near = [button for code, button in zip(offered, buttons, strict=True) if code not in published]
    if len(near) <= ROW_BUTTONS and len(offered) - len(near) <= MENU_OPTIONS:
        return [near, Select("A published deck", wish.id(VERB, 0), [it for it in options if it.value in published])]
    starts = range(0, len(options), MENU_OPTIONS)[:DECK_ROWS]
    return [Select("Your deck", wish.id(VERB, start), options[start : start + MENU_OPTIONS]) for start in starts]


def _choice(label: str, leads_to: Wish, present: Wish, kind: str) -> Button:
    if leads_to == present:
        return Button(f"✓ {label}", leads_to.id(VERB, kind), Style.SUCCESS)
    return Button(label, leads_to.id(VERB, kind))
