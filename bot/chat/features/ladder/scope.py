"""Which ladder is meant, and the words that its pages share."""

from dataclasses import dataclass

import discord

from bot.chat.router import OUTDATED
from bot.chat.services import services_of
from bot.duels.refusals import Refusal
from bot.store import ladder, ladder_pages, preferences
from bot.store.ladder_records import PROVISIONAL_DUELS, Rung

LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class Scope:
    guild_id: int
    game: str
    title: str
    season: int
    latest: int

    @property
    def season_name(self) -> str:
        return f"Season {self.season}{'' if self.season == self.latest else ' (ended)'}"


def server_of(interaction: discord.Interaction) -> int:
    """Never taken from a control's id, so no click can reach another server's records."""
    if interaction.guild_id is None:
        raise Refusal("Records belong to a server. Ask me there.")
    return interaction.guild_id


def title_of(interaction: discord.Interaction, game: str) -> str:
    edition = services_of(interaction).editions.current.get(game)
    return edition.game.title if edition else game


async def scope_of(interaction: discord.Interaction, game: str | None, season: int | None, user_id: int) -> Scope:
    """By default this season, of the game that `user_id` last played here."""
    services, guild_id = services_of(interaction), server_of(interaction)
    games = services.editions.current
    if game is None:
        usual = await services.db.read(ladder_pages.usual_game, guild_id, user_id)
        default = (await services.db.read(preferences.of_server, guild_id)).game
        game = next(key for key in (usual, default, *games) if key is not None and key in games)
    if game not in games:
        raise Refusal(OUTDATED)
    latest = await services.db.read(ladder.season, guild_id)
    if season is not None and not 1 <= season <= latest:
        raise Refusal(f"There is no season {season} here. This server is in season {latest}.")
    return Scope(guild_id, game, games[game].game.title, season or latest, latest)


def why_no_place(rung: Rung) -> str:
    if not rung.listed:
        return "taken off the leaderboard by a server manager"
    return f"provisional, {rung.standing.duels} of {PROVISIONAL_DUELS} duels"
