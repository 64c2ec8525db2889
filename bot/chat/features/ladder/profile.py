"""`/profile`: one player's season in one game."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Box, Button, Item, Public, custom_id
from bot.chat.features.common import GAME_CHOICES, person_of
from bot.chat.features.ladder.scope import scope_of, title_of, why_no_place
from bot.chat.screens.markdown import escape
from bot.chat.screens.names import name_of
from bot.chat.screens.ratings import record_of
from bot.chat.services import services_of
from bot.duels.refusals import Refusal
from bot.store import ladder_pages, tournaments
from bot.store.ladder_pages import Profile, Score

MOST_TITLES = 5


@app_commands.command(name="profile", description="See a player's rating, record, decks and rivals on this server")
@app_commands.describe(
    player="By default you", game="By default the one that they played last", season="An earlier season's number"
)
@app_commands.choices(game=GAME_CHOICES)
@app_commands.guild_only()
async def profile_command(
    interaction: discord.Interaction,
    player: discord.User | None = None,
    game: str | None = None,
    season: app_commands.Range[int, 1] | None = None,
) -> None:
    viewer, user = interaction.user, player or interaction.user
    scope, name = await scope_of(interaction, game, season, user.id), name_of(person_of(user))
    profile = await services_of(interaction).db.read(
        ladder_pages.profile, scope.guild_id, scope.game, scope.season, user.id, viewer.id
    )
    titles = await _titles(interaction, scope.guild_id, user.id)
    if profile is None and titles:
        nothing = f"No {scope.title} duel in season {scope.season}."
        await replies.reply(interaction, Public(f"**{name}**", Box(nothing, items=titles)))
        return
    if profile is None:
        raise Refusal(f"{name} has finished no {scope.title} duel here in season {scope.season}. `/duel` starts one.")
    name = name_of(profile.person) if profile.person and profile.person.name == user.name else name
    decks = (f"{escape(deck) or 'A secret deck'} · {_score(score)}" for deck, score in profile.decks)
    rivals = (f"{name_of(rival)} · {_score(score)}" for rival, score in profile.rivals)
    items = [
        *titles,
        Item("All duels, rated or not", _score(profile.played)),
        Item("By deck", "\n".join(decks), narrow=True),
        Item("Head-to-head", "\n".join(rivals), narrow=True),
    ]
    if profile.against_viewer:
        against = f"{_score(profile.against_viewer)} against {name_of(person_of(viewer))}"
        items.append(Item("Against you", against))
    box = Box(_standing(profile), items=items, footer="Wins–losses–draws")
    history = Button("History", custom_id("ladder-history", user.id, scope.game))
    await replies.reply(interaction, Public(f"**{name}** · {scope.title} · {scope.season_name}", box, [history]))


async def _titles(interaction: discord.Interaction, guild_id: int, user_id: int) -> list[Item]:
    """Of every game and season."""
    won = await services_of(interaction).db.read(tournaments.titles, guild_id, user_id)
    lines = [
        f"🏆 {escape(it.name)} · {title_of(interaction, it.plan.terms.game)} · <t:{int(it.ended_at or 0)}:d>"
        for it in won[:MOST_TITLES]
    ]
    more = [f"… and {len(won) - MOST_TITLES} more"] * (len(won) > MOST_TITLES)
    return [Item("Champion of", "\n".join(lines + more))] if won else []


def _standing(profile: Profile) -> str:
    if profile.rung is None:
        return "No rated duels yet."
    standing, place = profile.rung.standing, profile.rung.place
    where = why_no_place(profile.rung) if place is None else f"place {place:,} of {profile.ranked:,}"
    lines = [f"Rating **{standing.rating}** · {where}", f"Rated record **{record_of(standing)}**"]
    if run := abs(standing.streak):
        one, many = ("win", "wins") if standing.streak > 0 else ("loss", "losses")
        lines.append(f"Streak **{run} {one if run == 1 else many}**")
    return "\n".join(lines)


def _score(score: Score) -> str:
    return f"**{record_of(score)}** ({score.wins / (score.wins + score.losses + score.draws):.0%} won)"
