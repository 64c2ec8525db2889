"""A tournament on the simulated server, run by commands and clicks alone."""

import re

import discord

from tests.chat.people import answer, labels, words


def organiser(world):
    return world.join(
        "olga", roles=[world.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))]
    )


def pinged(world, message):
    """The users and roles that it notified."""
    stored = world.env.backend.get_message(message.channel.id, message.id)
    return {*stored.ping_user_ids, *stored.ping_role_ids}


class Night:
    def __init__(self, world, host, players):
        self.world = world
        self.host = host
        self.players = players
        self.channel = host.channel

    @classmethod
    async def open(cls, world, count, host=None, players=None, **options):
        """Created, and joined by so many."""
        others = (world.join(f"player{number}") for number in range(4, count + 1))
        night = cls(world, host or organiser(world), players or [*(world.ann, world.bob, world.cy)[:count], *others])
        await night.host.slash("tournament create", **{"name": "Friday Cup", "game": "orbs", **options})
        for player in night.players:
            await player.click(night.sign_up, "Join")
        return night

    @classmethod
    async def begin(cls, world, count, **options):
        night = await cls.open(world, count, **options)
        await night.host.slash("tournament start")
        return night

    @property
    def sign_up(self):
        return next(it for it in reversed(self.channel.history()) if "a tournament of" in it.content)

    @property
    def said(self):
        return "\n".join(map(words, self.channel.history()))

    @property
    def last(self):
        return self.channel.history()[-1]

    @property
    def champion(self):
        found = re.findall(r"🏆 (\w+) wins Friday Cup", self.said)
        assert len(found) < 2
        return next((player for player in self.players if player.member.name in found), None)

    def waiting(self):
        """Each thread whose prompt asks for Ready, with the two whom it calls."""
        by_id = {player.id: player for player in self.players}
        prompts = ((thread, self.world.with_button("Ready", thread)) for thread in self.channel.threads)
        return [
            (thread, *(by_id[int(user)] for user in re.findall(r"<@(\d+)>", prompt.content)))
            for thread, prompt in prompts
            if prompt
        ]

    async def ready(self, thread, *players):
        for player in players:
            if prompt := self.world.with_button("Ready", thread):
                await player.click(prompt, "Ready")

    async def lose_duel(self, thread, loser):
        question = answer(await loser.click(self.world.board_in(thread), "Surrender"))
        await loser.click(question, "Yes, surrender")

    async def end_break(self, thread, winner, loser):
        """False if the match is over."""
        for player in (loser, winner):
            result = self.world.with_button("Replay", thread)
            wanted = (f"{loser.member.name} goes first" if player is loser else "", "Next duel")
            if not (offered := [label for label in wanted if label in labels(result)]):
                return False
            await player.click(result, offered[0])
        return True

    async def decide(self, thread, winner, loser):
        """A whole match."""
        await self.ready(thread, winner, loser)
        await self.lose_duel(thread, loser)
        while await self.end_break(thread, winner, loser):
            await self.lose_duel(thread, loser)

    def ranked(self, *players):
        """Whoever joined first is the better player."""
        return sorted(players, key=self.players.index)

    async def play_round(self):
        """Returns how many matches it had."""
        for thread, *pair in (waiting := self.waiting()):
            await self.decide(thread, *self.ranked(*pair))
        return len(waiting)

    async def play_out(self):
        while await self.play_round():
            pass
        return self.champion

    async def page(self, player, *way):
        """The standings, and then these buttons."""
        page = answer(await player.slash("tournament standings"))
        for label in way:
            await player.click(page, label)
            page = player.now(page)
        return page
