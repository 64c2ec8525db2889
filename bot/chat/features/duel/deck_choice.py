"""Choosing a deck for a challenge."""

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Option, Private, Select, custom_id
from bot.chat.features.duel.challenge import challenge_for_player
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.pagination import page_buttons
from bot.duels import decks
from bot.text.paging import Page

routes = Routes()

QUESTION = """\
Which deck? Your opponent will not see your choice.
-# Your own decks are here if this duel allows them. Pick none, and you play your default or a starter."""


@routes.on("decks")
async def list_decks(click: Click) -> None:
    await replies.reply(click.interaction, await _picker(click, 0))


@routes.on("decks-page")
async def turn_page(click: Click) -> None:
    await replies.update(click.interaction, await _picker(click, click.number(1)))


async def _picker(click: Click, wanted: int) -> Private:
    challenge = await challenge_for_player(click)
    offered = await click.services.challenges.decks_for(challenge, click.user_id)
    options = [Option(deck.name, key, about) for key, (deck, about) in offered.items()]
    page = Page.nearest(wanted, len(options), MENU_OPTIONS)
    menu = Select("Your deck", custom_id("deck", challenge.id), page.of(options))
    game = click.services.editions.current[challenge.terms.game].game
    barred = await click.services.db.read(decks.unplayable_default, click.user_id, game, challenge.terms.options)
    warning = f"⚠️ Your default deck **{escape(barred.name)}** is not legal in this duel." if barred else ""
    return Private(QUESTION, warning, menu, page_buttons(page.number, page.count, "decks-page", challenge.id))


@routes.on("deck")
async def pick_deck(click: Click) -> None:
    challenge = await challenge_for_player(click)
    await replies.hold(click.interaction)
    deck = await click.services.challenges.pick_deck(challenge, click.user_id, "".join(click.values))
    then = "" if click.user_id == challenge.challenger.id else " Press Accept on the challenge to start."
    await replies.update(click.interaction, Private(f"You will play **{escape(deck.name)}**.{then}"))
