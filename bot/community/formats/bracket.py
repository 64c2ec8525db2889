"""Single and double elimination: a fixed layout of slots, which the results fill."""

import enum
import functools
from collections.abc import Sequence
from typing import NamedTuple

from bot.community.formats.steps import Finish, Pairing, Round, Step
from bot.store.matches import Match
from bot.store.tournaments import Event


class Part(enum.Enum):
    WINNERS = enum.auto()
    LOSERS = enum.auto()
    GRAND_FINAL = enum.auto()
    RESET = enum.auto()


class Source(NamedTuple):
    """Who comes into a slot."""

    slot: int | None
    loser: bool = False
    seed: int = 0
    """From 0, where they come from no slot."""


class Slot(NamedTuple):
    number: int
    part: Part
    depth: int
    """The bracket's round in which it is played, from 1."""
    sources: tuple[Source, Source]


@functools.cache
def layout(size: int, double: bool) -> tuple[Slot, ...]:
    """For a power of two. A slot comes after those that feed it."""
    slots: list[Slot] = []

    def column(part: Part, upper: Sequence[Source], lower: Sequence[Source]) -> list[Source]:
        """Returns its winners."""
        first = len(slots)
        for sources in zip(upper, lower, strict=True):
            depth = 1 + max(0 if it.slot is None else slots[it.slot].depth for it in sources)
            slots.append(Slot(len(slots), part, depth, sources))
        return [Source(number) for number in range(first, len(slots))]

    seeds = [0]
    while len(seeds) < size:
        seeds = [seed for better in seeds for seed in (better, 2 * len(seeds) - 1 - better)]
    winners, falling = [Source(None, seed=seed) for seed in seeds], []
    while winners[1:]:
        winners = column(Part.WINNERS, winners[::2], winners[1::2])
        falling.append([Source(it.slot, loser=True) for it in winners])
    if double:
        losers = falling[0]
        for number, fallen in enumerate(falling[1:]):
            losers = column(Part.LOSERS, losers[::2], losers[1::2])
            # They cross over, so that those who have just met do not meet again at once.
            half = len(fallen) // 2
            losers = column(Part.LOSERS, fallen[half:] + fallen[:half] if number % 2 else fallen[::-1], losers)
        (final,) = column(Part.GRAND_FINAL, winners, losers)
        column(Part.RESET, [final], [Source(final.slot, loser=True)])
    return tuple(slots)


class Bracket:
    def __init__(self, event: Event, ranked: Sequence[int], most: int, double: bool = False) -> None:
        """It takes the first `most` of the `ranked` entrants who are still in when it begins."""
        self.double = double
        self.played = {match.slot: match for match in event.matches if match.slot is not None}
        self._event = event
        self._before = event.tournament.rounds
        self._rank = {entrant: rank for rank, entrant in enumerate(ranked)}
        opening = [
            entrant for match in self.played.values() if match.round == self._before + 1 for entrant in match.sides
        ]
        self.seeded = sorted(opening, key=self._rank.__getitem__) or [it for it in ranked if event.is_in(it)][:most]
        self.slots = layout(max(2, 1 << (len(self.seeded) - 1).bit_length()), double)

    def round_of(self, slot: Slot) -> int:
        return self._before + slot.depth

    @functools.cached_property
    def sizes(self) -> list[int]:
        """By slot, how many can come into it. With fewer entrants than places, some get one or none."""
        sizes: list[int] = []
        for slot in self.slots:
            filled = (
                it.seed < len(self.seeded) if it.slot is None else sizes[it.slot] > it.loser for it in slot.sources
            )
            sizes.append(sum(filled))
        return sizes

    def is_known(self, source: Source) -> bool:
        if source.slot is None:
            return True
        match = self.played.get(source.slot)
        return match.over if match else self.round_of(self.slots[source.slot]) <= self._event.tournament.round

    def occupant(self, source: Source) -> int | None:
        """None for an empty place, and for one that is not known yet."""
        if source.slot is None:
            return self.seeded[source.seed] if source.seed < len(self.seeded) else None
        match = self.played.get(source.slot)
        if match is None or match.winner is None:
            return None
        return (match.first, match.second)[match.winner != source.loser]

    def needs_reset(self) -> bool:
        """The grand final was won by the one who had lost before."""
        if not self.double:
            return False
        final = self.slots[-2]
        match = self.played.get(final.number)
        return match is not None and match.second is not None and match.victor == self.occupant(final.sources[1])

    def next_step(self) -> Step:
        last = self.slots[-2 if self.double and not self.needs_reset() else -1]
        number = self._event.tournament.round + 1
        if number > self.round_of(last):
            champion = self.occupant(Source(last.number))
            return Finish(champion if self._event.is_in(champion) else None)
        pairings = []
        for slot in (slot for slot in self.slots if self.round_of(slot) == number):
            present = [it for it in map(self.occupant, slot.sources) if it is not None and self._event.is_in(it)]
            if present:
                first, *second = sorted(present, key=self._rank.__getitem__)
                pairings.append(Pairing(first, second[0] if second else None, slot.number))
        return Round(pairings)

    def depends_on(self, match: Match) -> bool:
        """Whether a round has been paired that its winner or its loser went into."""
        fed = (slot for slot in self.slots if any(source.slot == match.slot for source in slot.sources))
        return any(self.round_of(slot) <= self._event.tournament.round for slot in fed)

    def exits(self) -> dict[int, int]:
        """For each who is out of it, the last round that they were in."""
        lives, last = dict.fromkeys(self.seeded, 1 + self.double), {}
        for match in self.played.values():
            for side, entrant in enumerate(match.sides):
                lives[entrant] -= match.over and match.winner != side
                last[entrant] = match.round
        return {it: last.get(it, 0) for it in self.seeded if not (lives[it] and self._event.is_in(it))}
