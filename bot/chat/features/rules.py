"""`/rules`: a page for each topic and keyword."""

from collections.abc import Iterable

import discord
from discord import app_commands
from rapidfuzz import fuzz

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS, Box, Button, Private, Style, custom_id
from bot.chat.features.common import GAME_CHOICES, Commands, editions_for
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.pagination import page_buttons
from bot.chat.screens.rules import topic_menus
from bot.chat.services import services_of
from bot.duels.refusals import Refusal
from bot.engine import names
from bot.games.edition import Edition
from bot.games.presenting import Topic
from bot.text import clip

routes = Routes()


CLOSE_ENOUGH = 80
FROM_HELP = "help-rules"
"""The verb of pages that `/help` opened, and that lead back to it."""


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
    if key in services_of(interaction).editions.current and title:  # an autocomplete choice
        game, topic = key, title
    score, edition, position, _ = _topics(await editions_for(interaction, game), topic)[0]
    if score >= CLOSE_ENOUGH:
        await replies.reply(interaction, _rules_page(edition, position))
    else:
        sorry = f"I have no rule on “{escape(clip(topic, 80))}”. The menu lists all topics."
        await replies.reply(interaction, _rules_page(edition, 0, sorry))


@rules_command.autocomplete("topic")
async def complete_topic(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = _topics(await editions_for(interaction, interaction.namespace.game), typed)[:MENU_OPTIONS]
    return [
        app_commands.Choice(name=f"{topic.title} · {edition.game.title}", value=f"{edition.game.key}/{topic.title}")
        for score, edition, _, topic in found
        if score >= CLOSE_ENOUGH / 2
    ]


@routes.on("rules", FROM_HELP)
async def turn_rules(click: Click) -> None:
    edition = click.services.editions.current.get(click.args[0])
    position = int(click.values[0]) if click.values else click.number(1)
    if edition is None or not 0 <= position < len(edition.narrator.topics()):
        raise Refusal(OUTDATED)
    await replies.update(click.interaction, _rules_page(edition, position, verb=click.verb))


def _rules_page(edition: Edition, position: int, text: str = "", verb: str = "rules") -> Private:
    topics, key = edition.narrator.topics(), edition.game.key
    footer = f"{edition.game.title} · an unofficial implementation with house rulings"
    box = Box(topics[position].text, title=topics[position].title, footer=footer)
    menus = topic_menus(topics, lambda start: custom_id(verb, key, "from", start))
    back = [Button("Back", custom_id("help", 0), Style.PRIMARY)] if verb == FROM_HELP else []
    return Private(text, box, *menus, back + page_buttons(position, len(topics), verb, key))


COMMANDS: Commands = (rules_command,)
