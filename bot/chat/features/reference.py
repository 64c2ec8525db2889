"""Looking things up: `/card`, `/rules` and `/help`."""

from collections.abc import Iterable

import discord
from discord import app_commands
from rapidfuzz import fuzz

from bot.chat import answers
from bot.chat.door import Cost
from bot.chat.features.common import GAME_CHOICES, Commands, all_cards, wants_text
from bot.chat.hall import Hall, hall_of
from bot.chat.messages import GOLD, MENU_OPTIONS, ROWS, Button, Option, Private, Public, Select, custom_id, page_buttons
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.text import escape
from bot.duels.refusals import Refusal
from bot.engine import names
from bot.engine.cards import CardInfo
from bot.games.edition import Edition
from bot.games.presenting import Topic
from bot.store import duels
from bot.text import clip, listing

routes = Routes()

CLOSE_ENOUGH = 80

HELP = """\
I referee card duels. The channel watches the board, and each player gets their hand and moves by DM. \
With DMs closed, **My hand** on the board opens the same panel.

**New here?**
`/learn` teaches a game in five minutes, and `/practice` plays you against the computer, with hints.

**Playing**
`/duel` challenges someone, or anyone. You start with a ready-made deck.
`/hand` opens your panel, `/board` shows the board (also in words), `/log` tells all that happened, \
and `/surrender` ends it.

**Cards and decks**
`/rules` explains a topic or keyword, `/card` shows a card, and `/cards` searches them. \
`/deck` builds, imports and shares your own decks.

**The ladder**
`/leaderboard`, `/profile` and `/history` show this server's records, and `/replay` steps through a duel.

**Yours to choose**
`/settings` has DMs, text mode and your standing order. `/privacy` exports or deletes your data. \
`/manage` is for those who run the server.

**Good to know**
Menus offer legal moves only, and **Back** undoes a pick. \
If your time runs out I pass for you; three missed turns in a row lose the duel. \
The **standing order** on your panel sets how often I ask whether you want to answer."""


async def _editions(interaction: discord.Interaction, game: str | None) -> list[Edition]:
    """The named game, or else all of them, starting with the one that the user is playing."""
    hall = hall_of(interaction)
    current = hall.editions.current
    if game is not None and game in current:
        return [current[game]]
    playing = [record.terms.game for record in await hall.db.read(duels.running_for, interaction.user.id)]
    return sorted(current.values(), key=lambda edition: edition.game.key not in playing[-1:])


def _key_of(card: CardInfo, cards: dict[str, CardInfo]) -> str:
    return next(key for key, other in cards.items() if other is card)


@app_commands.command(name="card", description="Show a card")
@app_commands.describe(name="The card's name", game="Look in one game only")
@app_commands.choices(game=GAME_CHOICES)
async def card_command(interaction: discord.Interaction, name: str, game: str | None = None) -> None:
    cards = all_cards(await _editions(interaction, game))
    card = cards.get(name) or names.find(name, cards)
    if card is None:
        near = [f"**{card.name}**" for card in names.search(name, cards, 3)]
        hint = f"Close to it: {listing(near)}." if near else "Type a few letters and choose from the list."
        raise Refusal(f"No card is named “{escape(clip(name, 80))}”. {hint}")
    # Looking a card up must not tell the channel what a player holds.
    await answers.think(interaction)
    key = _key_of(card, cards)
    shown = await _card_message(hall_of(interaction), key)
    share = [Button("Show to the channel", custom_id("share", key))] if interaction.guild_id else []
    await answers.edit(
        interaction, Private(shown.text, files=[] if await wants_text(interaction) else shown.files, rows=[share])
    )


@routes.on("share", cost=Cost.COMMAND)
async def share_card(click: Click) -> None:
    await answers.reply(click.interaction, await _card_message(click.hall, "".join(click.args)))


async def _card_message(hall: Hall, key: str) -> Public:
    game, _, card_id = key.partition("/")
    edition = hall.editions.current.get(game)
    if edition is None or card_id not in edition.game.catalogue:
        raise Refusal("That card is no longer in the game.")
    card = edition.game.catalogue[card_id]
    text = f"**{card.name}** · {card.summary} · {edition.game.title}\n{card.text}"
    return Public(text.strip(), files=[await hall.pictures.card(edition, card_id)])


@card_command.autocomplete("name")
async def complete_card(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    cards = all_cards(await _editions(interaction, interaction.namespace.game))
    return [
        app_commands.Choice(name=clip(f"{card.name} · {card.summary}", 100), value=_key_of(card, cards))
        for card in names.search(typed, cards, MENU_OPTIONS)
    ]


def _topics(editions: Iterable[Edition], typed: str) -> list[tuple[float, Edition, int, Topic]]:
    """(score, edition, position, topic), best first. Ties keep the order of the games and of their pages."""
    wanted = names.fold(typed)

    def score(topic: Topic) -> float:
        titles = (names.fold(title) for title in (topic.title, *topic.aliases))
        by_title = max(max(fuzz.ratio(wanted, title), 0.95 * fuzz.WRatio(wanted, title)) for title in titles)
        return max(by_title, CLOSE_ENOUGH if wanted in names.fold(topic.text) else 0)

    found = [(score(topic), e, n, topic) for e in editions for n, topic in enumerate(e.narrator.topics())]
    return sorted(found, key=lambda match: -match[0])


@app_commands.command(name="rules", description="Explain a rule or a keyword")
@app_commands.describe(topic="A topic or keyword. Leave it out for an overview", game="Which game")
@app_commands.choices(game=GAME_CHOICES)
async def rules_command(interaction: discord.Interaction, topic: str = "", game: str | None = None) -> None:
    key, _, title = topic.partition("/")
    if key in hall_of(interaction).editions.current and title:  # an autocomplete choice
        game, topic = key, title
    score, edition, position, _ = _topics(await _editions(interaction, game), topic)[0]
    if score >= CLOSE_ENOUGH:
        await answers.reply(interaction, _rules_page(edition, position))
    else:
        sorry = f"I have no rule on “{escape(clip(topic, 80))}”. The menu lists all topics."
        await answers.reply(interaction, _rules_page(edition, 0, sorry))


@rules_command.autocomplete("topic")
async def complete_topic(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = _topics(await _editions(interaction, interaction.namespace.game), typed)[:MENU_OPTIONS]
    return [
        app_commands.Choice(name=f"{topic.title} · {edition.game.title}", value=f"{edition.game.key}/{topic.title}")
        for score, edition, _, topic in found
        if score >= CLOSE_ENOUGH / 2
    ]


@routes.on("rules")
async def turn_rules(click: Click) -> None:
    edition = click.hall.editions.current.get(click.args[0])
    position = int(click.values[0]) if click.values else click.number(1)
    if edition is None or not 0 <= position < len(edition.narrator.topics()):
        raise Refusal(OUTDATED)
    await answers.update(click.interaction, _rules_page(edition, position))


def _rules_page(edition: Edition, position: int, text: str = "") -> Private:
    topics, key = edition.narrator.topics(), edition.game.key
    embed = discord.Embed(title=topics[position].title, description=topics[position].text, colour=GOLD)
    embed.set_footer(text=f"{edition.game.title} · an unofficial implementation with house rulings")
    options = [Option(topic.title, str(number)) for number, topic in enumerate(topics)]
    menus = [
        Select("More topics" if start else "Topics", custom_id("rules", key, "from", start), chunk)
        for start in range(0, len(options), MENU_OPTIONS)
        if (chunk := options[start : start + MENU_OPTIONS])
    ]
    return Private(text, [embed], rows=[*menus, page_buttons(position, len(topics), "rules", key)])


@app_commands.command(name="help", description="What Duelhall does, and how to start")
async def help_command(interaction: discord.Interaction) -> None:
    editions = hall_of(interaction).editions.current.values()
    rows = [
        [
            Button(f"Learn {edition.game.title}", custom_id("learn", edition.game.key), discord.ButtonStyle.primary),
            Button(f"Practise {edition.game.title}", custom_id("practice", edition.game.key)),
            Button("Rules", custom_id("rules", edition.game.key, 0)),
        ]
        for edition in editions
    ]
    embed = discord.Embed(title="Duelhall", description=HELP, colour=GOLD)
    await answers.reply(interaction, Private(embeds=[embed], rows=rows[:ROWS]))


COMMANDS: Commands = (card_command, rules_command, help_command)
