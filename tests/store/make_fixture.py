"""`python -m tests.store.make_fixture`: saves data of today's formats, to be kept once they are released.

Each scene has a channel and two people of its own, so that the messages of one never replace another's.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

import discord

from bot.duels import decks
from bot.games import registry
from bot.store import preferences
from bot.store.records import Order
from tests.chat.night import Night
from tests.chat.people import answer, labels
from tests.chat.world import open_world
from tests.store import saved_server

OWN_DECKS = {"evn": "marsh", "faith": "judges", "orbs": "river"}
"""The starters of the operator's packs in `fixtures/packs`."""


class Stage:
    def __init__(self, world):
        self.world = world
        self.scenes = {}
        world.guild = world.env.create_guild()
        self._managers = world.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))

    async def scene(self, name, order=Order.ACTIONS):
        world = self.world
        world.channel = world.guild.create_text_channel(name)
        world.ann, world.bob = world.join(f"ann-{name}", roles=[self._managers]), world.join(f"bob-{name}")
        self.scenes[name] = world.channel, world.ann, world.bob
        for player in (world.ann, world.bob):
            await world.services.db.write(preferences.change_user, player.id, {"order": order})
        await world.env.settle()
        return world.ann, world.bob

    async def duel_with_own_cards(self, key):
        world = self.world
        options = {"format": "open"} if key == "orbs" else {}
        challenge = answer(await world.ann.slash("duel", opponent=world.bob, game=key, pace="slow", **options))
        starter = world.services.editions.current[key].starters[OWN_DECKS[key]]
        for player in (world.ann, world.bob):
            await player.choose(answer(await player.click(challenge, "Choose deck")), starter.name)
        await world.bob.click(challenge, "Accept")

    async def reach(self, position, start):
        """Through as many duels as it takes."""
        for _ in range(10):
            await start()
            await self.world.play_quickly(until=position)
            if not self.world.latest().over:
                return
        raise AssertionError("ten duels never came to that")

    async def save_deck(self, player, key):
        """A default deck, and a rated win to go with it."""
        starter = registry.bundled(key).starters_for({})[0]
        await self.world.start(game=key)
        await self.world.play_quickly(until_turn=4)
        await self.world.surrender(self.world.bob)
        await self.world.services.db.write(decks.create, player.id, key, "Saved", starter.deck)
        await player.slash("deck default", deck="Saved")


def is_midway(duel):
    """In a chain, or a queue of two or more; in a game with neither, the middle of a later turn."""
    board = duel.board
    if duel.record.terms.game == "orbs":
        return board.turn > 8 and board.phase == "act" and len(board.pieces) > 3
    return board.turn > 4 and (board.chain if duel.record.terms.game == "evn" else board.queue[1:])


def can_attack(duel):
    return any(option.startswith("attack:") for option in duel.state.choices(duel.deciders[0]).options)


async def duels(stage, key):
    world = stage.world
    await stage.scene(f"{key}-set-up")
    await world.start(game=key, pace="slow")

    await stage.scene(f"{key}-finished", Order.ALWAYS)
    await world.start(game=key)
    await world.play_quickly()

    for name, start in (
        (f"{key}-midway", lambda: world.start(game=key, pace="slow")),
        (f"{key}-own-midway", lambda: stage.duel_with_own_cards(key)),
    ):
        await stage.scene(name, Order.ALWAYS)
        await stage.reach(is_midway, start)

    await stage.scene(f"{key}-own-finished", Order.ALWAYS)
    await stage.duel_with_own_cards(key)
    await world.play_quickly()

    ann, bob = await stage.scene(f"{key}-alone")
    await stage.save_deck(ann, key)
    await ann.slash("deck copy", deck=f"{key}/{OWN_DECKS[key]}", name="Own cards")
    await ann.slash("practice", game=key)
    await bob.slash("learn", game=key)


async def half_made_moves(stage):
    world = stage.world
    await stage.scene("half-made")
    await world.first_turn(pace="slow")
    assert await world.play(until=lambda: "Back" in labels(world.asked().panel))
    await world.ann.slash("surrender")
    await world.ann.slash("manage end")

    ann, _ = await stage.scene("closed-dms")
    ann.close_dms()
    await world.first_turn(game="faith", pace="slow")

    await stage.scene("asked-once")
    await stage.reach(can_attack, lambda: world.start(game="orbs", pace="slow"))
    await world.asked().click(world.asked().panel, "End turn")

    ann, _ = await stage.scene("practised")
    await ann.slash("practice")
    await world.surrender(ann)


async def deck_pages(stage):
    ann, bob = await stage.scene("decks")
    await stage.save_deck(ann, "evn")
    await ann.click(answer(await ann.slash("deck show", deck="Saved")), "Show to the channel")
    await ann.slash("deck list")
    await ann.slash("deck delete", deck="Saved")
    await ann.choose(answer(await ann.slash("deck edit", deck="Saved")), "Type: Leader")
    editor = answer(await ann.slash("deck edit", deck="Saved"))
    await ann.member.submit_modal(await ann.click(editor, "Search"), {"name": "ash warden"})
    await bob.slash("deck import", file=("typo.txt", b"3 Ash Wardn"))
    await ann.click(answer(await ann.slash("duel", opponent=bob, pace="slow")), "Choose deck")


async def other_pages(stage):
    ann, bob = await stage.scene("pages")
    await stage.world.services.db.write(preferences.change_user, stage.scenes["orbs-alone"][1].id, {"text_mode": True})
    for command in ("help", "rules", "cards", "settings", "privacy"):
        await ann.slash(command)
    await ann.slash("card", name="Ash Warden")
    await bob.click(answer(await bob.slash("privacy")), "Delete my data")
    await ann.slash("manage defaults", pace="slow")


async def records(stage):
    world = stage.world
    ann, bob = await stage.scene("records")
    for _ in range(3):
        await world.start(game="orbs")
        await world.play_quickly()
    last = world.latest().id
    await ann.click(answer(await ann.slash("manage void", duel=last)), "Yes, void it")
    await ann.slash("manage void", duel=last - 1)
    await ann.click(answer(await ann.slash("manage season")), "Yes, start it")
    await ann.slash("manage season")
    await world.start(game="orbs")
    await world.play_quickly()
    for command in ("replay", "profile", "history", "log"):
        await bob.slash(command)
    await bob.slash("leaderboard", game="evn", season=1)


async def game_night(stage):
    """A finished tournament, a running one, a sign-up, a match in its break, a place in the queue, and roles."""
    world = stage.world
    ann, bob = await stage.scene("champions")
    await ann.slash("manage results", channel=world.guild.create_text_channel("results"))
    await ann.slash("manage ranks", role=world.guild.create_role("Gold"), rating=1600)
    await ann.slash("manage queue", role=world.guild.create_role("Pings", mentionable=True))
    await (await Night.begin(world, 2, host=ann, format="double")).play_out()

    ann, bob = await stage.scene("cup")
    players = [ann, bob, *(world.join(f"entrant{number}") for number in range(5))]
    night = await Night.begin(world, 0, host=ann, players=players, best_of=3, top_cut=2, pace="slow")
    await night.play_round()
    playing, resting, _ = night.waiting()
    await night.ready(*playing)
    await night.ready(*resting)
    await night.lose_duel(*resting[:2])

    ann, bob = await stage.scene("later")
    await Night.open(world, 2, host=ann, game="evn", format="round-robin", starts="in 3 days", banned="Ash Warden")
    await world.start(best_of=3, pace="slow")
    await world.surrender(bob)
    await ann.slash("queue", pace="slow")


async def save_full(folder):
    async with open_world(folder, DUELHALL_PACKS=str(saved_server.PACKS)) as world:
        await world.env.advance_time(1)  # so that no id is one that a starting world gives out
        stage = Stage(world)
        for key in registry.KEYS:
            await duels(stage, key)
        for scenes in (half_made_moves, deck_pages, other_pages, records, game_night):
            await scenes(stage)
        return saved_server.save(world, stage.scenes)


async def save_small(folder):
    """For each game a finished duel, a running one, a practice and a deck; settings, a challenge and a game night."""
    async with open_world(folder) as world:
        stage = Stage(world)
        for key in registry.KEYS:
            ann, _ = await stage.scene(key)
            await stage.save_deck(ann, key)
            await world.start(game=key, pace="slow")
            await world.play(until=lambda: world.latest().record.turn == 9 or world.is_asking_off_turn())
            await ann.slash("practice", game=key)
        await world.services.db.write(preferences.change_user, ann.id, {"text_mode": True})
        await world.join("cy").slash("duel")
        await game_night(stage)
        return saved_server.save_database(world)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.store.make_fixture")
    parser.add_argument("--full", action="store_true", help="a whole server with its messages, not a small database")
    save = save_full if parser.parse_args().full else save_small
    with tempfile.TemporaryDirectory() as folder:
        print(f"Saved {asyncio.run(save(Path(folder)))}")


if __name__ == "__main__":
    main()
