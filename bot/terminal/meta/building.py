"""Legal decks from a ranking of cards. All that it knows of a game's rules it learns by asking `deck_faults`."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from bot.engine.cards import Deck
from bot.engine.game import Game, Options

Slot = tuple[str, int]
"""A card, and which copy of it, from 1."""
MOST_COPIES = 40
"""Where the rules allow even more."""


def size(deck: Deck) -> int:
    return sum(deck.values())


def has_choice(game: Game[Any], options: Options, legal: Deck) -> bool:
    """Whether a copy can be added to a legal deck, taken from it or exchanged."""
    for out, into in itertools.product([None, *legal], [None, *game.catalogue]):
        changed = Counter(legal) - Counter([out] if out else []) + Counter([into] if into else [])
        if out != into and not game.deck_faults(changed, options):
            return True
    return False


class Builder:
    """A card may go into an unfinished deck if that gives the deck no more faults than it had."""

    def __init__(self, game: Game[Any], options: Options, legal: Deck) -> None:
        self._game, self._options = game, options
        cards = sorted(game.catalogue)
        needed = [card for card in cards if self._faults({card: 1}) < self._faults({})]
        self.compulsory = frozenset(card for card in needed if card in legal and self._has_no_stand_in(card, needed))
        """The cards that every legal deck holds."""
        self.leaders = frozenset(card for card in cards if game.deck_leader({card: 1})) - self.compulsory
        self._copies = {card: self._most(card, {}) for card in cards}
        playable = [card for card in cards if self._copies[card]]
        self._partners: dict[str, tuple[str, int]] = {}
        """For a card that needs another in the deck: that one, and the most copies that it may then have."""
        for card in cards:
            if not self._copies[card] and (partner := next((it for it in playable if self._most(card, {it: 1})), None)):
                self._copies[card] = self._most(card, {partner: 1})
                self._partners[card] = partner, 1 + self._most(partner, {card: 1, partner: 1})
        self.slots = [(card, copy + 1) for card in cards for copy in range(self._copies[card])]
        self.cards = [card for card in cards if self._copies[card]]
        """Those that a legal deck can hold."""
        self.least = size(self._shrunk(legal))
        """The size of the smallest decks."""

    def alike(self, one: Deck, other: Deck) -> bool:
        """Whether they have the same leader, or the smaller shares half its cards or more with the other."""
        leader = self._game.deck_leader(one)
        if leader in self.leaders and leader == self._game.deck_leader(other):
            return True
        mine, theirs = self._chosen(one), self._chosen(other)
        return 2 * (mine & theirs).total() >= min(mine.total(), theirs.total())

    def build(self, worth: Mapping[Slot, float], spare: int, unlike: Sequence[Deck] = ()) -> Deck | None:
        """The best slots that make a legal deck, and up to `spare` more, if that can differ from all of `unlike`."""
        for careful in (False, True):
            deck = self._fill(worth, spare, unlike, careful)
            if deck is not None:
                return None if any(self.alike(deck, other) for other in unlike) else deck
        return None

    def _fill(self, worth: Mapping[Slot, float], spare: int, unlike: Sequence[Deck], careful: bool) -> Deck | None:
        """Asking about each copy is slow, so only a `careful` fill obeys rules beyond copies, partners and size."""
        deck = Counter(dict.fromkeys(sorted(self.compulsory), 1))
        rivals = [self._chosen(other) for other in unlike]
        room = [(min(self.least + spare - len(deck), rival.total()) - 1) // 2 for rival in rivals]
        most, legal = dict(self._copies), None
        for card, copy in self._in_order(worth, unlike):
            if deck[card] != copy - 1 or copy > most[card]:
                continue
            partner, limit = self._partners.get(card, (None, 0))
            if partner and deck[partner] > limit:
                continue
            added = [card, partner] if partner and not deck[partner] else [card]
            shared = [sum(deck[one] < rival.get(one, 0) for one in added) for rival in rivals]
            if any(more > left for more, left in zip(shared, room, strict=True)):
                continue
            grown = deck.copy()
            grown.update(added)
            if careful and self._faults(grown) > self._faults(deck):
                continue
            deck, room = grown, [left - more for more, left in zip(shared, room, strict=True)]
            if partner:
                most[partner] = min(limit, most[partner])
            if deck.total() < self.least:
                continue
            if not self._faults(deck):
                legal, spare = dict(sorted(deck.items())), spare - 1
            elif legal or (not careful and deck.total() > 2 * self.least):
                break
            if spare < 0:
                break
        return legal

    def _in_order(self, worth: Mapping[Slot, float], unlike: Sequence[Deck]) -> list[Slot]:
        """The best leader that is free, then the best slots."""
        free = sorted(self.leaders.intersection(self.cards) - {self._game.deck_leader(other) for other in unlike})
        leader = max(free, key=lambda card: worth[card, 1], default=None)
        ranked = [(-math.inf, leader, 1)] if leader else []
        for card in self.cards:
            if card in self.leaders and card != leader:
                continue
            first = 2 if card == leader else 1
            worths = [worth[card, copy] for copy in range(first, self._copies[card] + 1)]
            if card in self._partners:
                # It comes beside its partner, and so is worth what it adds to that.
                worths = [one + worth[self._partners[card][0], 1] for one in worths if one > 0]
            ranked += [(-one, card, copy) for copy, one in enumerate(_levelled(worths), first)]
        return [(card, copy) for _, card, copy in sorted(ranked)]

    def _faults(self, deck: Deck) -> int:
        return len(self._game.deck_faults(deck, self._options))

    def _chosen(self, deck: Deck) -> Counter[str]:
        return Counter({card: copies for card, copies in deck.items() if card not in self.compulsory})

    def _has_no_stand_in(self, card: str, needed: Sequence[str]) -> bool:
        """Any one Leader meets EvN's need for one, so that a second mends nothing."""
        return all(self._faults({card: 1, other: 1}) < self._faults({other: 1}) for other in needed if other != card)

    def _most(self, card: str, beside: Deck) -> int:
        """How many copies can be added."""
        faults = self._faults(beside)
        for added in range(MOST_COPIES):
            before, faults = faults, self._faults({**beside, card: beside.get(card, 0) + added + 1})
            if faults > before:
                return added
        return MOST_COPIES

    def _shrunk(self, legal: Deck) -> Deck:
        deck = Counter(legal)
        while True:
            smaller = (deck - Counter([card]) for card in sorted(deck))
            if (found := next((one for one in smaller if not self._faults(one)), None)) is None:
                return deck
            deck = found


def _levelled(worths: list[float]) -> list[float]:
    """A poor copy is worth taking for better ones that follow it, so those share their worth with it."""
    if worths == sorted(worths, reverse=True):
        return worths
    mean, copies = max((total / copies, copies) for copies, total in enumerate(itertools.accumulate(worths), 1))
    return [mean] * copies + _levelled(worths[copies:])
