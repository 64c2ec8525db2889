"""Seeded random duels of any registered game, played once and replayed by every suite."""

import functools
import random
from collections import Counter
from dataclasses import dataclass

import pytest

from bot.ai.players import RandomPlayer
from bot.ai.simulation import rotation
from bot.engine.chance import seed_from
from bot.games import registry

DUELS = 24
LONGEST_DUEL = 20_000

every_game = pytest.mark.parametrize("key", registry.KEYS)


@dataclass(frozen=True)
class Recording:
    key: str
    number: int
    decks: tuple
    moves: tuple
    """(seat, move) pairs."""

    @property
    def options(self):
        return options_of(self.key, self.number)

    def start(self):
        return registry.bundled(self.key).game.start(self.decks, seed_from(self.key, self.number), self.options)

    def positions(self, every=1):
        """Yields (decision number, state) before moves. The state plays on afterwards, so copy it to change it."""
        state = self.start()
        for index, (seat, move) in enumerate(self.moves):
            if (index + self.number) % every == 0:
                yield index, state
            state.apply(seat, move)

    def end(self):
        state = self.start()
        for seat, move in self.moves:
            state.apply(seat, move)
        return state


def options_of(key, number):
    """Duels take turns among a game's formats, and every fourth sets each of its number options."""
    game = registry.bundled(key).game
    formats = game.formats()
    numbers = {option.name: option.values for option in game.options if isinstance(option.values, range)}
    chosen = {name: values[min(number, len(values) - 1)] for name, values in numbers.items() if number % 4 == 3}
    return {**formats[-1 if number % 3 else number // 3 % len(formats)], **chosen}


def random_deck(edition, rng, options):
    """A walk from a starter through legal decks: put a card in, take one out, or both."""
    pool = sorted(edition.game.catalogue)
    deck = Counter(rng.choice(edition.starters_for(options)).deck)
    for _ in range(8 * deck.total()):
        added, removed = Counter([rng.choice(pool)]), Counter([rng.choice(sorted(deck.elements()))])
        changed = rng.choices([deck + added - removed, deck + added, deck - removed], [8, 1, 1])[0]
        if not edition.game.deck_faults(changed, options):
            deck = changed
    return dict(deck)


@functools.cache
def record(key, number):
    """Every third duel is between starters, and the others between random decks."""
    edition = registry.bundled(key)
    rng, options = random.Random(number), options_of(key, number)
    if number % 3:
        decks = (random_deck(edition, rng, options), random_deck(edition, rng, options))
    else:
        pairings = rotation([starter.deck for starter in edition.starters_for(options)])
        decks = pairings[number // 3 % len(pairings)]
    state = Recording(key, number, decks, ()).start()
    player = RandomPlayer(number)
    moves = []
    while state.deciders():
        assert len(moves) < LONGEST_DUEL, f"duel {number} does not end"
        seat = rng.choice(state.deciders())
        moves.append((seat, player.decide(state, seat)))
        state.apply(*moves[-1])
    return Recording(key, number, decks, tuple(moves))


def recordings(key, count=DUELS):
    return (record(key, number) for number in range(count))


def positions(key, count=DUELS, every=1):
    """Yields (recording, decision number, state)."""
    for duel in recordings(key, count):
        for index, state in duel.positions(every):
            yield duel, index, state


def asked(state, seat, move):
    """Each (earlier picks, choice) on the way to a move."""
    return [(move[:length], state.choices(seat, move[:length])) for length in range(len(move))]


def outlook(state):
    """All that can be asked of a state without moving, to show that two are alike."""
    return (
        [state.view(viewer) for viewer in (0, 1, None)],
        [(seat, state.choices(seat), state.window(seat), state.default_move(seat)) for seat in state.deciders()],
        (state.turn, state.turn_player, state.first_player, state.result),
    )
