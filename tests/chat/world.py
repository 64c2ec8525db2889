"""A simulated server with the real bot in it."""

import contextlib
import itertools
import logging
import math
import random
from collections import deque
from unittest import mock

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.http import router

from bot.ai.players import RandomPlayer
from bot.app import create_bot
from bot.duels.cache import DuelCache
from bot.engine.chance import seed_from
from bot.store import preferences
from tests.chat.people import Player, labels
from tests.chat.strictness import Strictness

MOST_CLICKS = 3000


class World:
    def __init__(self, env, environ, strictness, errors, cached, seed):
        self.env = env
        self.environ = environ
        self.strictness = strictness
        self.errors = errors
        self.unanswerable = 0
        self._cached = cached
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("duels")
        self._seeds = itertools.count(1000 * seed)
        self.ann, self.bob, self.cy = (self.join(name) for name in ("ann", "bob", "cy"))

    def join(self, username, nick=None, channel=None, roles=()):
        guild = channel.guild if channel else self.guild
        player = Player(
            self, guild.add_member(self.env.create_user(username), nick=nick, roles=roles), next(self._seeds)
        )
        player.channel = channel or self.channel
        return player

    @property
    def hall(self):
        return self.env.bot.hall

    def latest(self):
        """The duel that changed or was loaded last, for finding a position to test in."""
        return self._cached[-1]

    def public(self, channel=None):
        return (channel or self.channel).history()

    def with_button(self, label, channel=None):
        return next((message for message in reversed(self.public(channel)) if label in labels(message)), None)

    def board_in(self, channel):
        return self.with_button("Surrender", channel)

    @property
    def board(self):
        return self.board_in(self.channel)

    @property
    def result(self):
        return self.with_button("Rematch")

    def forbid(self, **permissions):
        """Set the bot's own permissions in the channel."""
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        backend = self.env.backend
        backend.set_overwrite(self.channel.id, Overwrite(backend.bot_user.id, 1, allow.value, deny.value))

    async def go_on_in_words(self):
        """Text mode, and no files in the channel. Drawing is most of what a long duel costs."""
        self.forbid(attach_files=False)
        for player in (self.ann, self.bob):
            await self.hall.db.write(preferences.change_user, player.id, {"text_mode": True})
        await self.env.settle()

    async def gateway(self, event, *args):
        with self.env._bot_scope():
            self.env.bot.dispatch(event, *args)
        await self.env.settle()

    async def restart(self):
        """The old process gets no chance to tidy up."""
        await self.env.restart_bot(create_bot(self.environ))

    async def start(self, first=None, second=None, **options):
        first, second = first or self.ann, second or self.bob
        await first.slash("duel", opponent=second, **options)
        await second.click(self.with_button("Accept", first.channel), "Accept")
        for player in (first, second):
            if player.id in self.strictness.closed_dms:
                await player.click(self.board_in(player.channel), "My hand")

    def asked(self, players=None):
        return next((player for player in players or (self.ann, self.bob) if player.is_asked), None)

    def is_asking_off_turn(self):
        """Whether a player is asked for an answer in their opponent's turn."""
        player, state = self.asked(), self.latest().state
        return player is not None and player.is_asked_to_answer and state.deciders() != (state.turn_player,)

    def other(self, player):
        return self.bob if player is self.ann else self.ann

    async def play(self, until=lambda: False, players=None, between=None):
        """Click until the condition holds, which gives True, or until nobody is asked any more."""
        for _ in range(MOST_CLICKS):
            if until():
                return True
            if (player := self.asked(players)) is None:
                return False
            await player.step()
            if between:
                await between()
        raise AssertionError("the duel did not end")

    async def play_quickly(self, until_turn=math.inf, until=lambda duel: False):
        """Bring the latest duel to that point through the referee, for tests about what comes afterwards."""
        referee, duel, player = self.hall.referee, self.latest(), RandomPlayer(0)
        with mock.patch.object(referee, "listeners", []):
            while not duel.over and duel.record.turn < until_turn and not until(duel):
                seat = duel.deciders[0]
                duel = await referee.move(duel.id, seat, duel.progress(seat).decision, player.decide(duel.state, seat))
        with self.env._bot_scope():
            await self.hall.catch_up()
        await self.env.settle()

    async def play_until(self, condition, **options):
        """Through as many duels as it takes to come to that."""
        for _ in range(10):
            await self.start(**options)
            if await self.play(condition):
                return
        raise AssertionError("ten duels never came to that")

    async def first_turn(self, **options):
        """Start a duel and get through its set-up. Returns the player to move."""
        await self.play_until(lambda: "Turn 1" in self.board.content, **options)
        return self.asked()

    async def surrender(self, player):
        question = await player.slash("surrender")
        await player.click(question.response.message, "Yes, surrender")


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


def _virtual_timers(env, record, *more, schedule=simcord.Env._schedule_timer):
    """SimCord also fires timers by the real clock, which would let a slow machine miss a player's deadline."""
    if record.when - env._virtual_time < 0.001:
        schedule(env, record, *more)


@contextlib.asynccontextmanager
async def open_world(folder, seed=0, **settings):
    """On leaving, fails for any error logged, interaction unanswered or request that Discord would refuse."""
    environ = {"DUELHALL_DB": str(folder / "duelhall.db"), "DUELHALL_EDIT_DELAY": "0", **settings}
    strictness, errors, duels = Strictness(router.dispatch), _Errors(), itertools.count()
    cached, put, computer = deque(maxlen=1), DuelCache.put, random.Random(seed)
    logging.getLogger().addHandler(errors)
    with (
        mock.patch.object(router, "dispatch", strictness),
        mock.patch.object(simcord.Env, "_schedule_timer", _virtual_timers),
        mock.patch.object(DuelCache, "put", lambda cache, duel: cached.append(duel) or put(cache, duel)),
        mock.patch("bot.duels.referee.token_bytes", lambda size: seed_from(seed, next(duels))),
        mock.patch("bot.duels.thinking.token_bytes", computer.randbytes),
        mock.patch("bot.duels.practice.secrets", computer),
    ):
        env = simcord.Env(create_bot(environ), settle_timeout=30)
        await env.start()
        try:
            yield (world := World(env, environ, strictness, errors.seen, cached, seed))
        finally:
            await env.bot.close_hall()
            await env.shutdown()
            logging.getLogger().removeHandler(errors)
    assert not errors.seen, "\n".join(errors.seen)
    assert not strictness.faults, strictness.faults[:3]
    silent = [i for i in env.backend.interactions.values() if not i.responded or i.loading]
    assert len(silent) == world.unanswerable, silent
