"""Choosing a deck for a challenge."""

from collections.abc import Mapping
from typing import Any

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Option, Private, Row, Select, custom_id
from bot.chat.features.common import editions_of
from bot.chat.features.duel.challenge import BARRED_DEFAULT, challenge_for_player
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.names import deck_name, offer_name
from bot.chat.screens.pagination import page_buttons
from bot.duels import decks
from bot.engine.game import Game, Options
from bot.games.edition import Edition
from bot.store.records import NamedDeck
from bot.text.language import phrase
from bot.text.paging import Page

routes = Routes()

SECRET = phrase("Your opponent will not see your choice.")
KNOWN_LISTS = phrase(
    "Once the duel starts, your opponent can read the list of a starter or a published deck, also one that you saved "
    "unchanged as your own. That spares needless prompts. Any other list stays hidden."
)
OPEN_LISTS = phrase(
    "This duel has open lists: once it starts, your opponent can read your deck's list, whichever you choose."
)
ON_OFFER = phrase(
    "Your own decks are here if this duel allows them. Pick none, and you play your default or a starter."
)


@routes.on("decks")
async def list_decks(click: Click) -> None:
    await replies.reply(click.interaction, await _picker(click, 0))


@routes.on("decks-page")
async def turn_page(click: Click) -> None:
    await replies.update(click.interaction, await _picker(click, click.number(1)))


async def _picker(click: Click, wanted: int) -> Private:
    challenge = await challenge_for_player(click)
    offered = await click.services.challenges.decks_for(challenge, click.user_id)
    edition, language = editions_of(click.interaction)[challenge.terms.game], click.language
    options = challenge.terms.options
    barred = await click.services.db.read(decks.unplayable_default, click.user_id, edition.game, options)
    return Private(
        f"{language.say('Which deck?')} {language.of(_secrecy(edition.game, options))}",
        f"-# {language.of(ON_OFFER)}",
        f"⚠️ {language.of(BARRED_DEFAULT, deck=escape(barred.name))}" if barred else "",
        *deck_menu(offered, wanted, "deck", "decks-page", challenge.id, edition),
    )


def deck_menu(
    offered: Mapping[str, tuple[NamedDeck, str]],
    wanted: int,
    pick: str,
    turn: str,
    subject: int,
    edition: Edition,
) -> list[Row]:
    """A page of the decks on offer. `pick` and `turn` are the verbs of the menu and of its page buttons."""
    language = edition.language
    options = [Option(offer_name(key, it, edition), key, language.of(about)) for key, (it, about) in offered.items()]
    page = Page.nearest(wanted, len(options), MENU_OPTIONS)
    return [
        Select(language.say("Your deck"), custom_id(pick, subject), page.of(options)),
        page_buttons(page.number, page.count, turn, subject, language=language),
    ]


def _secrecy(game: Game[Any], options: Options) -> str:
    if game.has_open_lists(options):
        return OPEN_LISTS
    return KNOWN_LISTS if game.knows_bundled_lists else SECRET


@routes.on("deck")
async def pick_deck(click: Click) -> None:
    challenge = await challenge_for_player(click)
    await replies.hold(click.interaction)
    deck = await click.services.challenges.pick_deck(challenge, click.user_id, "".join(click.values))
    name = escape(deck_name(deck, editions_of(click.interaction)[challenge.terms.game]))
    text = click.language.say("You will play **{deck}**.", deck=name)
    if click.user_id != challenge.challenger.id:
        text += " " + click.language.say("Press Accept on the challenge to start.")
    await replies.update(click.interaction, Private(text))
