"""A tournament on the stand-in."""

import re

import discord

from tests.process.crowd import Table, words
from tests.process.running import until


class Night:
    def __init__(self, crowd, count):
        self.crowd = crowd
        self.hall = crowd.table()
        channel = self.hall.channel
        self.host = self.hall.people[0]
        role = crowd.backend.create_role(
            channel.guild_id, "Hosts", permissions=discord.Permissions(manage_events=True).value
        )
        crowd.backend.add_member_role(channel.guild_id, self.host.id, role.id)
        self.players = {person.id: person for person in (crowd.person(channel) for _ in range(count))}

    async def sign_up(self, **options):
        self.host.slash("tournament create", name="Cup", **options)
        message = await until(lambda: self.hall.with_button("Join"))
        for person in self.players.values():
            assert "You are in" in words(await person.told(person.press(message, "Join")))

    @property
    def threads(self):
        channels = self.crowd.backend.channels.values()
        return [Table(self.crowd, it, ()) for it in channels if it.parent_id == self.hall.channel.id]

    def waiting(self):
        """A table for each thread whose prompt asks for Ready."""
        prompts = ((thread.channel, thread.with_button("Ready")) for thread in self.threads)
        return [
            Table(self.crowd, channel, tuple(self.players[int(it)] for it in re.findall(r"<@(\d+)>", prompt.content)))
            for channel, prompt in prompts
            if prompt
        ]

    def announced(self, text):
        return [message for message in self.hall.public if text in words(message)]


async def get_ready(table):
    prompt = table.with_button("Ready")
    for person in table.people:
        await person.press(prompt, "Ready").waited()
    await until(lambda: table.board)
