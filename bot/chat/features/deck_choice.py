"""Choosing a deck for a challenge."""

import math

from bot.chat import answers
from bot.chat.features.challenging import challenge_for_player
from bot.chat.features.common import Commands
from bot.chat.messages import MENU_OPTIONS, Option, Private, Select, custom_id, page_buttons
from bot.chat.router import Click, Routes
from bot.chat.text import escape

routes = Routes()

QUESTION = """\
Which deck? Your opponent will not see your choice.
-# Your own decks are here if this duel allows them. Pick none, and you play your default or a starter."""


@routes.on("decks")
async def list_decks(click: Click) -> None:
    await answers.reply(click.interaction, await _picker(click, 0))


@routes.on("decks-page")
async def turn_page(click: Click) -> None:
    await answers.update(click.interaction, await _picker(click, click.number(1)))


async def _picker(click: Click, page: int) -> Private:
    challenge = await challenge_for_player(click)
    offered = await click.hall.challenges.decks_for(challenge, click.user_id)
    options = [Option(deck.name, key, about) for key, (deck, about) in offered.items()]
    count = math.ceil(len(options) / MENU_OPTIONS)
    page = max(0, min(page, count - 1))
    menu = Select("Your deck", custom_id("deck", challenge.id), options[page * MENU_OPTIONS :][:MENU_OPTIONS])
    return Private(QUESTION, rows=[menu, page_buttons(page, count, "decks-page", challenge.id)])


@routes.on("deck")
async def pick_deck(click: Click) -> None:
    challenge = await challenge_for_player(click)
    deck = await click.hall.challenges.pick_deck(challenge, click.user_id, "".join(click.values))
    then = "" if click.user_id == challenge.challenger.id else " Press Accept on the challenge to start."
    await answers.update(click.interaction, Private(f"You will play **{escape(deck.name)}**.{then}"))


COMMANDS: Commands = ()
