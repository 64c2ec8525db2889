"""The discord.py client: it opens the services, and hands them commands, clicks and the state of the connection."""

import contextlib
import logging
from collections.abc import Hashable

import discord
from discord import app_commands

from bot.chat import features
from bot.chat.api import old_edits, permissions
from bot.chat.api.command_sync import CommandSync
from bot.chat.api.gateway import ReconnectingClient
from bot.chat.api.pacing import Pacer
from bot.chat.router import Routes, explain, route
from bot.chat.services import Services, services_of
from bot.chat.user_limits import Cost
from bot.duels.refusals import Refusal
from bot.games import registry
from bot.games.checking import field_faults, misprints_of
from bot.settings import Settings
from bot.store import jobs, preferences
from bot.text import languages

log = logging.getLogger(__name__)

STARTING = "starting"
LONGEST_SLEEP = 30.0
"""After a 429. A longer wait is left to the delivery queue, so that it holds no slot."""


class _Tree(app_commands.CommandTree):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        completing = interaction.type is discord.InteractionType.autocomplete
        cost = interaction.command.extras.get("cost", Cost.COMMAND) if interaction.command else Cost.COMMAND
        try:
            services_of(interaction).languages.meet(interaction)
            services_of(interaction).limits.admit(interaction.user.id, Cost.PLAY if completing else cost)
            if _needs_a_server(interaction) and permissions.is_absent_from(self.client, interaction.guild_id):
                raise Refusal(permissions.ask_for_an_invite(self.client))
        except Refusal as refusal:
            await (interaction.response.autocomplete([]) if completing else explain(interaction, refusal))
            return False
        return True

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        await explain(interaction, getattr(error, "original", error))
        await services_of(interaction).languages.remember(interaction.user.id)


def _needs_a_server(interaction: discord.Interaction) -> bool:
    command = interaction.command
    return isinstance(command, app_commands.Command) and (command.root_parent or command).guild_only


class Duelhall(ReconnectingClient):
    services: Services

    def __init__(self, settings: Settings) -> None:
        self._pacer = Pacer(settings.request_timeout)
        self._pacer.trace.on_request_end.append(old_edits.fail_at_once)
        super().__init__(
            intents=discord.Intents(guilds=True),
            shard_count=settings.shards,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_SLEEP,
            http_trace=self._pacer.trace,
        )
        self.settings = settings
        self._editions = registry.editions(settings.packs)
        for key, edition in self._editions.items():
            if settings.packs and (settings.packs / key).is_dir():
                for fault in misprints_of(edition, settings.packs):
                    log.warning("%s. The card is played as it is", fault)
                for fault in field_faults(edition, settings.packs):
                    log.warning("Left out of the field: %s", fault)
        for language in languages.available().values():  # now, so that no click waits for it
            language.load()
            for edition in self._editions.values():
                with contextlib.suppress(Exception):  # a duel that meets the fault logs it, and goes on in English
                    edition.in_language(language)
        self.tree = _Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        self._is_open = False
        loaded = features.load()
        self._routes = Routes.joined(*(feature.routes for feature in loaded))
        for command in (command for feature in loaded for command in feature.COMMANDS):
            self.tree.add_command(command)

    def invite_link(self) -> str:
        return permissions.invite_link(self)

    async def setup_hook(self) -> None:
        await self.close_services()
        self.services = await Services.open(self, self.settings, self._editions, self._pacer)
        self._command_sync = CommandSync(self.tree, self.services.db, self.settings.speed)
        self._is_open = True
        self.services.time.stop(STARTING)
        await self._command_sync.start()

    async def on_ready(self) -> None:
        await self._resume(STARTING)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.time.stop(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        await self._resume(shard_id)

    # discord.py can skip one shard's shard_ready when another logs in at the same time.
    on_shard_connect = on_shard_resumed = on_shard_ready

    async def _resume(self, reason: Hashable) -> None:
        if self._is_open and self.services.time.resume(reason):
            await self.services.catch_up()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(self._routes, interaction)

    async def on_app_command_completion(self, interaction: discord.Interaction, command: object) -> None:
        await self.services.languages.remember(interaction.user.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """A rank role that was out of reach may no longer be."""
        if self._is_open and (await self.services.db.read(preferences.of_server, after.guild.id)).rank_roles:
            await self.services.db.jot(jobs.add, jobs.Kind.RANKS, after.guild.id)

    async def close(self) -> None:
        await self.close_services()
        await super().close()

    async def close_services(self) -> None:
        if self._is_open:
            self._is_open = False
            await self._command_sync.close()
            await self.services.close()

    @property
    def hall(self) -> Services:
        """The released name of `services`, as `close_hall` is of `close_services`."""
        return self.services

    close_hall = close_services
