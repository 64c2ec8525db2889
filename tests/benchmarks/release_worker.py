"""For each seed on standard input, what a round of work costs. It uses released names alone, so any release runs it."""

import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path

from bot.ai.players import RandomPlayer
from bot.ai.simulation import rotation, simulate
from bot.duels.editions import Editions
from bot.duels.referee import Referee
from bot.duels.time import DuelTime
from bot.engine.chance import seed_from
from bot.games import registry
from bot.store.database import Database
from bot.store.records import NamedDeck, Order, Person, Place, Progress, Seat, Terms

SIMULATED = 20


def engine_cost(edition, seed):
    pairings, began = rotation([starter.deck for starter in edition.starters_for({})]), time.process_time()
    decisions = sum(duel.decisions for duel in simulate(edition.game, ("random", "random"), pairings, SIMULATED, seed))
    return {"engine": (time.process_time() - began) / decisions}


async def commit_costs(db, referee, edition, seed):
    """One whole duel through the referee, with each move on the disk before the next."""
    starters, player = edition.starters_for({}), RandomPlayer(seed)
    decks = [NamedDeck(deck.name, dict(deck.deck)) for deck in (starters[seed % len(starters)], starters[-1])]
    seats = tuple(
        Seat(Person(n, "name", "username"), deck, Progress(order=Order.ALWAYS)) for n, deck in enumerate(decks)
    )
    state = edition.game.start(tuple(deck.cards for deck in decks), seed_from(seed), {})
    duel = await referee.start(Terms(edition.game.key), seats, Place(1, 1), prepared=(edition, state))
    began, began_cpu = time.perf_counter(), time.process_time()
    while not duel.over:
        seat = duel.deciders[0]
        duel = await referee.move(duel.id, seat, duel.progress(seat).decision, player.decide(duel.state, seat))
    wall, cpu, moves = time.perf_counter() - began, time.process_time() - began_cpu, duel.record.length - 1
    query = "SELECT length(packed) FROM histories WHERE duel_id = ?"
    size = await db.read(lambda db: db.execute(query, (duel.id,)).fetchone()[0])
    return {"commit": wall / moves, "commit_cpu": cpu / moves, "bytes": size, "moves": moves}


async def main(key, folder):
    db, edition = Database(Path(folder, "duelhall.db")), registry.bundled(key)
    referee = Referee(db, DuelTime(lambda: 0.0, None), Editions(db, {key: edition}))
    for seed in map(int, sys.stdin):
        print(json.dumps(engine_cost(edition, seed) | await commit_costs(db, referee, edition, seed)), flush=True)
    db.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(sys.argv[1], scratch))
