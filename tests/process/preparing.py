"""Many running duels, put straight into the database and the stand-in, as if an earlier run had left them."""

import contextlib
import random
import time

import discord
from msgspec.structs import replace

from bot.ai.players import RandomPlayer
from bot.chat.api.arguments import to_edit
from bot.chat.screens.board import board_message
from bot.chat.screens.panel import panel_message
from bot.chat.screens.screen import Screen
from bot.duels.clocks import paces
from bot.duels.duel import Duel
from bot.duels.play import Play
from bot.duels.time import DuelTime
from bot.engine.chance import seed_from
from bot.games import registry
from bot.store import duels, meta, posts
from bot.store.database import Database
from bot.store.records import DuelRecord, NamedDeck, Person, Place, Post, Seat, Terms

CHANNELS_A_SERVER = 10


async def prepare(rig, count, shown, pace="live", hours_ago=0, positions=30, deepest=60, speed=1):
    """Duels of all games, in so many different positions. Returns the tables of those that are `shown` in messages."""
    then = time.time() - hours_ago * 3600
    clock = DuelTime(lambda: then, None)
    samples = [_position(number, pace, then, deepest, speed) for number in range(min(count, positions))]
    tables = []
    for number in range(shown):
        tables.append(rig.crowd.table(tables[-1].channel.guild_id if number % CHANNELS_A_SERVER else None))
    with contextlib.closing(Database(rig.bot.database)) as db:
        stored = await db.write(_store, rig.discord.backend, samples, tables, count, then)
        sent = [_send(rig.discord.backend, duel, clock) for duel in stored]
        await db.write(_keep, stored, sent)
    return tables


def _position(number, pace, now, deepest, speed):
    chance, edition = random.Random(number), registry.bundled(registry.KEYS[number % len(registry.KEYS)])
    starters = [chance.choice(edition.starters_for({})) for _ in range(2)]
    seats = tuple(Seat(Person(0, "", ""), NamedDeck(starter.name, dict(starter.deck))) for starter in starters)
    state = edition.game.start(tuple(starter.deck for starter in starters), seed_from("prepared", number), {})
    blank = DuelRecord(0, Place(0, 0), Terms(edition.game.key, pace), edition.digest, seats, now, version=0, length=0)
    play, player = Play(blank, edition, state, now, paces(speed)), RandomPlayer(number)
    play.begin()
    for _ in range(chance.randrange(deepest)):
        play.move(seat := state.deciders()[0], player.decide(state, seat))
        if state.result is not None:
            return _position(number + 1000 * len(registry.KEYS), pace, now, deepest, speed)
    return play.outcome((), now), state.dump(), [entry.encode() for entry in play.entries]


def _store(db, backend, samples, tables, count, now):
    shown = []
    for number in range(count):
        duel, snapshot, entries = samples[number % len(samples)]
        if number < len(tables):
            place = Place(tables[number].channel.guild_id, tables[number].channel.id)
            people = [Person(person.id, *[backend.users[person.id].name] * 2) for person in tables[number].people]
        else:
            place, people = Place(1, number), [Person(2 * number + seat, "away", f"away{seat}") for seat in (0, 1)]
        if number < len(samples):
            meta.keep_pack(db, duel.edition.digest, duel.edition.pack)
        seats = tuple(replace(seat, person=person) for seat, person in zip(duel.record.seats, people, strict=True))
        record = duels.insert(db, replace(duel.record, place=place, seats=seats), snapshot, entries)
        if number < len(tables):
            shown.append(Duel(record, duel.edition, duel.state, duel.recent))
    meta.put(db, meta.DUEL_TIME, now)
    return shown


def _send(backend, duel, clock):
    def post(channel_id, content, **shows):
        parts, flags = to_edit(content)["view"].to_components(), discord.MessageFlags(components_v2=True).value
        message = backend.create_message(channel_id, backend.bot_user.id, "", components=parts, flags=flags)
        return Post(channel_id, message.id, duel.record.version, **shows)

    sent = {posts.BOARD: post(duel.record.place.channel_id, board_message(duel, clock, None), turn=duel.record.turn)}
    for number, seat in enumerate(duel.record.seats):
        content = panel_message(duel, number, clock, None, Screen())
        sent[f"panel {number}"] = post(
            backend.get_dm_channel(seat.person.id).id, content, decision=seat.progress.decision
        )
    return sent


def _keep(db, shown, sent):
    for duel, messages in zip(shown, sent, strict=True):
        for role, post in messages.items():
            posts.keep(db, duel.id, role, post)
        for number, seat in enumerate(duel.record.seats):
            posts.keep_inbox(db, seat.person.id, messages[f"panel {number}"].channel_id)
