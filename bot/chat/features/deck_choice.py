"""Choosing a deck for a challenge."""

from bot.chat import answers
from bot.chat.features.challenging import challenge_for_player
from bot.chat.features.common import Commands
from bot.chat.messages import MENU_OPTIONS, Option, Private, Select, custom_id
from bot.chat.router import Click, Routes
from bot.chat.text import escape

routes = Routes()


@routes.on("decks")
async def list_decks(click: Click) -> None:
    challenge = await challenge_for_player(click)
    options = [
        Option(deck.name, key, about) for key, (deck, about) in click.hall.challenges.decks_for(challenge).items()
    ]
    menu = Select("Your deck", custom_id("deck", challenge.id), options[:MENU_OPTIONS])
    await answers.reply(click.interaction, Private("Which deck? Your opponent will not see your choice.", rows=[menu]))


@routes.on("deck")
async def pick_deck(click: Click) -> None:
    challenge = await challenge_for_player(click)
    deck = await click.hall.challenges.pick_deck(challenge, click.user_id, "".join(click.values))
    then = "" if click.user_id == challenge.challenger.id else " Press Accept on the challenge to start."
    await answers.update(click.interaction, Private(f"You will play **{escape(deck.name)}**.{then}"))


COMMANDS: Commands = ()
