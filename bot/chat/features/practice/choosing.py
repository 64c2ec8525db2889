"""Choosing a practice's level and both decks with buttons."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from bot.ai.players import LEVELS
from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, ROW_BUTTONS, Button, Option, Private, Row, Select, Style, custom_id
from bot.chat.features.common import editions_of
from bot.chat.features.practice.wishes import Wish, deck_code
from bot.chat.router import Click, Routes
from bot.chat.screens import names
from bot.chat.screens.markdown import escape, plain
from bot.chat.screens.notices import COMPUTER_PLAYS
from bot.chat.screens.pagination import buttons_to
from bot.duels import decks, server_options
from bot.duels.practice import field_at
from bot.engine.game import Game, Options
from bot.games.edition import Edition
from bot.store import preferences
from bot.store.records import Terms
from bot.text import capitalised, clip
from bot.text.language import Language
from bot.text.paging import Page

routes = Routes()

VERB = "practice-with"
STRONG_DECKS = "practice-strong"
COMPUTER_DECKS = "practice-opponent"
AGAINST = "practice-against"
DECK_ROWS = 2


class _Offer(NamedTuple):
    name: str
    about: str
    options: Options
    """The first that allow it: the server's, then each format."""
    is_strong: bool


_Offered = dict[str, _Offer]
"""By code."""


@routes.on(VERB)
async def choose(click: Click) -> None:
    await _show(click, Wish.parse(click.services, click.args or click.values), click.values)


@routes.on(AGAINST)
async def choose_computer_deck(click: Click) -> None:
    await _show(click, replace(Wish.parse(click.services, click.args), computer_deck="".join(click.values)))


@routes.on(STRONG_DECKS)
async def list_strong_decks(click: Click) -> None:
    wish, language = Wish.parse(click.services, click.args), click.language
    strong = {code: it for code, it in (await _decks(click, wish)).items() if it.is_strong}
    options = [Option(plain(it.name), code, it.about, code == wish.deck) for code, it in strong.items()]
    leads_to = {code: replace(wish, deck=code) for code in strong}
    menu = Select(language.say("Your deck"), wish.id(VERB, "strong"), options)
    content = Private(
        language.say("**Strong decks** are built to win, and the computer brings one on hard. Which do you play?"),
        "-# " + language.say("To read a list or change it, use `/deck copy` and type “strong”."),
        *_listing(menu, leads_to, wish, STRONG_DECKS, click.number(4), language),
        [Button(language.say("Back"), wish.id(VERB, "back"))],
    )
    await replies.update(click.interaction, content)


@routes.on(COMPUTER_DECKS)
async def list_computer_decks(click: Click) -> None:
    wish, language = Wish.parse(click.services, click.args), click.language
    edition, options = editions_of(click.interaction)[wish.game.key], []
    for key, (deck, about) in wish.computer_decks(click.services).items():
        name, code = plain(names.offer_name(key, deck, edition)), deck_code(key)
        options.append(Option(name, code, language.of(about), code == wish.computer_deck))
    leads_to = {it.value: replace(wish, computer_deck=it.value) for it in options}
    menu = Select(language.say("The computer's deck"), wish.id(AGAINST), options)
    content = Private(
        language.say("Which deck does the computer play?"),
        *_listing(menu, leads_to, wish, COMPUTER_DECKS, click.number(4), language),
        [
            _choice(language.say("Let it choose"), replace(wish, computer_deck=""), wish, "any"),
            Button(language.say("Back"), wish.id(VERB, "back")),
        ],
    )
    await replies.update(click.interaction, content)


async def _show(click: Click, wish: Wish, picked: Collection[str] = ()) -> None:
    offered = await _decks(click, wish)
    deck = next((code for code in (*picked, wish.deck) if code in offered), next(iter(offered)))
    wish = replace(wish, deck=deck, options=offered[deck].options)
    edition = editions_of(click.interaction)[wish.game.key]
    legal = wish.computer_decks(click.services)
    against = {deck_code(key): names.deck_name(deck, edition) for key, (deck, _) in legal.items()}
    if wish.computer_deck not in against:  # their own deck has changed the format
        wish = replace(wish, computer_deck="")
    games = [it.game for it in click.services.editions.current.values()]
    content = _message(wish, games, offered, against, edition)
    on_panel = click.interaction.message is not None and click.interaction.message.flags.components_v2
    await (replies.reply if on_panel else replies.update)(click.interaction, content)


async def _decks(click: Click, wish: Wish) -> _Offered:
    settings = await click.services.db.read(preferences.of_server, click.interaction.guild_id)
    edition = click.services.editions.current[wish.game.key].in_language(click.language)
    usual = server_options.defaults(settings, edition)
    # Spelt out, as an option that a button leaves out gets the server's default.
    undone = {it.name: str(it.default) for it in wish.game.options if it.is_format and it.name in usual}
    offered: _Offered = {}
    for options in [usual] * bool(undone) + [{**usual, **undone, **one} for one in wish.game.formats()]:
        terms = Terms(wish.game.key, options=dict(options))
        for key, (deck, about) in (await click.services.practice.decks_for(click.user_id, terms)).items():
            offer = _Offer(names.deck_name(deck, edition), click.language.of(about), options, decks.is_field_key(key))
            offered.setdefault(deck_code(key), offer)
    return offered


def _message(
    wish: Wish, games: list[Game[Any]], offered: _Offered, against: dict[str, str], edition: Edition
) -> Private:
    """`against` has the names of the decks that the computer could play, by code."""
    language, mine = edition.language, offered[wish.deck]
    chosen = [
        f"{language.of(it.describe(wish.options[it.name]))}." for it in wish.game.options if it.name in wish.options
    ]
    levels = [
        _choice(capitalised(language.of(names.LEVELS[level])), replace(wish, level=level), wish, "level")
        for level in LEVELS
    ]
    # The strong decks have a page of their own, as a message has no room for another row.
    usual = {code: it for code, it in offered.items() if not it.is_strong}
    more = []
    if len(usual) < len(offered):
        more.append(_marked(language.say("Strong decks…"), wish.id(STRONG_DECKS, 0), mine.is_strong))
    if len(against) > 1:
        more.append(Button(language.say("Computer's deck…"), wish.id(COMPUTER_DECKS, 0)))
    return Private(
        language.say("**Practice**: choose the game, the computer's level and your deck, then press Start."),
        " ".join([f"-# **{escape(mine.name)}** ·", escape(mine.about), *chosen]),
        _computer_line(wish, against, edition),
        _game_row(wish, games, language),
        levels,
        *_deck_rows(wish, usual, [deck_code(key) for key in edition.published], language),
        [
            *more,
            Button(language.say("Start", context="practice"), wish.id("practice"), Style.PRIMARY),
            Button(language.say("Back"), custom_id("help", 0)),
        ],
    )


def _computer_line(wish: Wish, against: dict[str, str], edition: Edition) -> str:
    if wish.computer_deck:
        return f"-# 🤖 {edition.language.of(COMPUTER_PLAYS, deck=escape(against[wish.computer_deck]))}"
    if not field_at(wish.level, edition, wish.options):
        return ""
    return "-# 🤖 " + edition.language.say(
        "On hard the computer brings a strong deck, built to win. **Computer's deck…** gives it another."
    )


def _game_row(wish: Wish, games: list[Game[Any]], language: Language) -> Row:
    if len(games) > ROW_BUTTONS:
        options = [Option(game.title, game.key, chosen=game is wish.game) for game in games]
        return Select(language.say("Game"), VERB, options)
    wishes = (wish if game is wish.game else Wish(game, wish.level, "", {}) for game in games)
    return [_choice(other.game.title, other, wish, "game") for other in wishes]


def _deck_rows(wish: Wish, offered: _Offered, published: Collection[str], language: Language) -> list[Row]:
    buttons = [_choice(plain(it.name), replace(wish, deck=code), wish, "deck") for code, it in offered.items()]
    if len(offered) <= DECK_ROWS * ROW_BUTTONS:
        return [buttons[start : start + ROW_BUTTONS] for start in range(0, len(buttons), ROW_BUTTONS)]
    options = [Option(plain(it.name), code, it.about, code == wish.deck) for code, it in offered.items()]
    # The published decks take a menu to themselves where that keeps the others one tap away.
    near = [button for code, button in zip(offered, buttons, strict=True) if code not in published]
    if len(near) <= ROW_BUTTONS and len(offered) - len(near) <= MENU_OPTIONS:
        far = [it for it in options if it.value in published]
        return [near, Select(language.say("A published deck"), wish.id(VERB, 0), far)]
    starts, caption = range(0, len(options), MENU_OPTIONS)[:DECK_ROWS], language.say("Your deck")
    return [Select(caption, wish.id(VERB, start), options[start : start + MENU_OPTIONS]) for start in starts]


def _listing(
    menu: Select, leads_to: dict[str, Wish], wish: Wish, turn: str, wanted: int, language: Language
) -> list[str | Row]:
    """A page of a menu of decks, or a line and a button for each of a few. `turn` is the verb of its page buttons."""
    if len(menu.options) <= ROW_BUTTONS:
        lines = [f"**{escape(clip(it.label, 80))}** · {escape(clip(it.detail, 100))}" for it in menu.options]
        return [*lines, [_choice(it.label, leads_to[it.value], wish, "deck") for it in menu.options]]
    page = Page.nearest(wanted, len(menu.options), MENU_OPTIONS)
    pages = buttons_to(page.number, page.count, lambda to: wish.id(turn, to), language)
    return [replace(menu, options=page.of(menu.options)), pages]


def _choice(label: str, leads_to: Wish, present: Wish, kind: str) -> Button:
    return _marked(label, leads_to.id(VERB, kind), leads_to == present)


def _marked(label: str, button_id: str, is_chosen: bool) -> Button:
    return Button(f"✓ {label}", button_id, Style.SUCCESS) if is_chosen else Button(label, button_id)
