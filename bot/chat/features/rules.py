"""`/rules`: a page for each topic and keyword."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

import discord
from discord import app_commands
from rapidfuzz import fuzz

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, ROW_BUTTONS, ROWS, Box, Button, Private, Style, custom_id
from bot.chat.features.common import GAME_CHOICES, Commands
from bot.chat.features.subject import editions_for
from bot.chat.features.suggestions import Suggestion, value_of
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.pagination import page_buttons
from bot.chat.screens.rules import topic_menus
from bot.chat.services import Services, services_of
from bot.duels.refusals import Refusal
from bot.engine import names
from bot.games.edition import Edition
from bot.games.presenting import Topic
from bot.text import clip

routes = Routes()


CLOSE_ENOUGH = 80
_NAMED, _ALIKE, _FAR = range(3)
FROM_HELP = "help-rules"
"""The verb of pages that `/help` opened, and that lead back to it."""


class _Match(NamedTuple):
    fit: int
    edition: Edition
    position: int
    topic: Topic


def _matches(editions: Iterable[Edition], typed: str) -> list[_Match]:
    """Best first. Of the games that speak of it the first wins, however well a later one's title fits."""
    wanted, found = names.fold(typed[:100]), []
    for place, edition in enumerate(editions):
        for position, topic in enumerate(edition.narrator.topics()):
            titles, text = _folded(topic)
            score = max(max(fuzz.ratio(wanted, title), 0.95 * fuzz.WRatio(wanted, title)) for title in titles)
            in_title, mentions = any(f" {wanted}" in f" {title}" for title in titles), text.count(f" {wanted}")
            fit = _NAMED if in_title or mentions else _ALIKE if score >= CLOSE_ENOUGH else _FAR
            if fit == _FAR and score < CLOSE_ENOUGH / 2:
                continue
            worth = (1, score) if in_title or not mentions else (0, mentions)
            found.append(((-fit, -place * (fit != _FAR), worth), _Match(fit, edition, position, topic)))
    return [match for _, match in sorted(found, key=lambda it: it[0], reverse=True)]


@functools.lru_cache(1024)
def _folded(topic: Topic) -> tuple[list[str], str]:
    return [names.fold(title) for title in (topic.title, *topic.aliases)], f" {names.fold(topic.text)}"


def _page_on(editions: list[Edition], typed: str) -> _Match | None:
    return next((match for match in _matches(editions, typed) if match.fit != _FAR), None)


def _choice(edition: Edition, topic: Topic) -> Suggestion:
    return Suggestion(f"{edition.game.key}/{topic.title}", topic.title, edition.game.title)


@app_commands.command(name="rules", description="Explain a rule or a keyword")
@app_commands.describe(topic="A topic or keyword. Leave it out for an overview", game="Which game")
@app_commands.choices(game=GAME_CHOICES)
async def rules_command(interaction: discord.Interaction, topic: str = "", game: str | None = None) -> None:
    services = services_of(interaction)
    current = services.editions.current
    topic = value_of(topic, (_choice(it, page) for it in current.values() for page in it.narrator.topics()))
    key, _, title = topic.partition("/")
    if key in current and title:  # an autocomplete choice
        game, topic = key, title
    editions = await editions_for(interaction, game)
    if match := _page_on(editions, topic):
        await replies.reply(interaction, _rules_page(services, match.edition, match.position, asked=topic))
    else:
        sorry = f"I have no rule on “{escape(clip(topic, 80))}”. The menu lists all topics."
        await replies.reply(interaction, _rules_page(services, editions[0], 0, sorry))


@rules_command.autocomplete("topic")
async def complete_topic(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = _matches(await editions_for(interaction, interaction.namespace.game), typed)[:MENU_OPTIONS]
    return [_choice(match.edition, match.topic) for match in found]


@routes.on("rules", FROM_HELP)
async def turn_rules(click: Click) -> None:
    edition = click.services.editions.current.get(click.args[0])
    position = int(click.values[0]) if click.values else click.number(1)
    if edition is None or not 0 <= position < len(edition.narrator.topics()):
        raise Refusal(OUTDATED)
    await replies.update(click.interaction, _rules_page(click.services, edition, position, verb=click.verb))


def _rules_page(
    services: Services, edition: Edition, position: int, text: str = "", verb: str = "rules", asked: str = ""
) -> Private:
    topics, key = edition.narrator.topics(), edition.game.key
    footer = f"{edition.game.title} · an unofficial implementation with house rulings"
    box = Box(topics[position].text, title=topics[position].title, footer=footer)
    menus = topic_menus(topics, lambda start: custom_id(verb, key, "from", start))
    back = [Button("Back", custom_id("help", 0), Style.PRIMARY)] if verb == FROM_HELP else []
    others = [other for other in services.editions.current.values() if other is not edition][:ROW_BUTTONS]
    switch = [_switch(other, asked or (topics[position].title if position else ""), verb) for other in others]
    return Private(text, box, *menus[: ROWS - 2], back + page_buttons(position, len(topics), verb, key), switch)


def _switch(edition: Edition, subject: str, verb: str) -> Button:
    """To that game's page on the same subject, or else its overview."""
    match = _page_on([edition], subject)
    return Button(f"{edition.game.title} rules", custom_id(verb, edition.game.key, match.position if match else 0))


COMMANDS: Commands = (rules_command,)
