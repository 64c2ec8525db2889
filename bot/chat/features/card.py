"""`/card`: one card, to the asker alone unless they share it."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Button, Picture, Private, Public, custom_id
from bot.chat.features.common import GAME_CHOICES, Commands, all_cards, editions_for, wants_text
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.services import Services, services_of
from bot.chat.user_limits import Cost
from bot.duels.refusals import Refusal
from bot.engine import names
from bot.engine.cards import CardInfo
from bot.text import clip, listing

routes = Routes()


def _key_of(card: CardInfo, cards: dict[str, CardInfo]) -> str:
    return next(key for key, other in cards.items() if other is card)


@app_commands.command(name="card", description="Show a card")
@app_commands.describe(name="The card's name", game="Look in one game only")
@app_commands.choices(game=GAME_CHOICES)
async def card_command(interaction: discord.Interaction, name: str, game: str | None = None) -> None:
    cards = all_cards(await editions_for(interaction, game))
    card = cards.get(name) or names.find(name, cards)
    if card is None:
        near = [f"**{card.name}**" for card in names.search(name, cards, 3)]
        hint = f"Close to it: {listing(near)}." if near else "Type a few letters and choose from the list."
        raise Refusal(f"No card is named “{escape(clip(name, 80))}”. {hint}")
    # Looking a card up must not tell the channel what a player holds.
    await replies.think(interaction)
    key = _key_of(card, cards)
    text, picture = await _card_blocks(services_of(interaction), key)
    share = [Button("Show to the channel", custom_id("share", key))] if interaction.guild_id else []
    await replies.edit(interaction, Private(text, None if await wants_text(interaction) else picture, share))


@routes.on("share", cost=Cost.COMMAND)
async def share_card(click: Click) -> None:
    await replies.reply(click.interaction, Public(*await _card_blocks(click.services, "".join(click.args))))


async def _card_blocks(services: Services, key: str) -> tuple[str, Picture]:
    game, _, card_id = key.partition("/")
    edition = services.editions.current.get(game)
    if edition is None or card_id not in edition.game.catalogue:
        raise Refusal("That card is no longer in the game.")
    card = edition.game.catalogue[card_id]
    text = f"**{card.name}** · {card.summary} · {edition.game.title}\n{card.text}"
    return text.strip(), await services.pictures.card(edition, card_id)


@card_command.autocomplete("name")
async def complete_card(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    cards = all_cards(await editions_for(interaction, interaction.namespace.game))
    return [
        app_commands.Choice(name=clip(f"{card.name} · {card.summary}", 100), value=_key_of(card, cards))
        for card in names.search(typed, cards, MENU_OPTIONS)
    ]


COMMANDS: Commands = (card_command,)
