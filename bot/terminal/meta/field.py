"""Which decks belong in the field. A deck joins or leaves only on clear evidence, so that noise changes nothing."""

import math
from collections.abc import Callable, Sequence

from bot.engine.cards import Deck
from bot.terminal.balancing import Played, tally
from bot.terminal.meta.budget import FEWEST
from bot.terminal.meta.findings import Verdict
from bot.terminal.meta.ratings import Ratings

OUTCLASSED = math.log(0.4 / 0.6)
"""Against the stronger half of the field, in log-odds."""
SURE = 1.5
"""In margins. Every deck is tested after every search, and against those that have been luckiest."""
BETTER = 0.15
"""What a challenger's lead must clear beside its margin: the weakest of ten decks has usually just been unlucky."""


class Field:
    """Decks go by their numbers, which are their places in `decks`."""

    def __init__(self, known: Sequence[Deck], alike: Callable[[Deck, Deck], bool], most: int) -> None:
        self.decks = list(known)
        """Every deck that was ever in the field or challenged it."""
        self.members = list(range(len(known)))
        self.left: dict[int, str] = {}
        """Why each former member is out."""
        self._alike, self._most = alike, most
        self._played: list[Played] = []
        self.record([])

    def record(self, duels: Sequence[Played]) -> None:
        self._played += duels
        self._ratings = Ratings(len(self.decks), tally(self._played).pairings)

    def enter(self, challenger: Deck) -> int:
        self.decks.append(challenger)
        self.record([])
        return len(self.decks) - 1

    def best_first(self) -> list[int]:
        return self._ratings.best_first(self.members)

    def thin_out(self, best_first: Sequence[int]) -> None:
        """The known decks may be too many, or alike. Those that stay keep this order until duels say otherwise."""
        self.members = list(best_first)
        # Of more than a field holds, half a field stays, or new decks would find no room.
        most = self._most if len(best_first) <= self._most else max(min(FEWEST, self._most), self._most // 2)
        kept: list[int] = []
        for deck in best_first:
            if any(self._alike(self.decks[deck], self.decks[other]) for other in kept):
                self._drop(deck, "alike")
            elif len(kept) == most:
                self._drop(deck, "no room")
            else:
                kept.append(deck)

    def is_expendable(self, deck: int) -> bool:
        """Whether a search should aim at its place rather than at a new one."""
        return len(self.members) >= self._most or (len(self.members) > FEWEST and self._standing(deck)[0] < OUTCLASSED)

    def rivals(self, challenger: int) -> list[int]:
        """The decks that must go if it joins: those that it is like, or else the weakest of a full field."""
        relatives = [deck for deck in self.members if self._alike(self.decks[deck], self.decks[challenger])]
        return relatives or (self.best_first()[-1:] if len(self.members) >= self._most else [])

    def open_question(self, challenger: int) -> int | None:
        """The rival that it seems to beat, but not yet clearly. More duels of both would tell."""
        if rivals := self._ratings.best_first(self.rivals(challenger)):
            lead, margin = self._ratings.lead(challenger, rivals[:1])
            if BETTER < lead <= BETTER + margin:
                return rivals[0]
        return None

    def judge(self, challenger: int) -> Verdict:
        rivals = self.rivals(challenger)
        above, doubt = self._ratings.lead(challenger, self.members)
        if above + doubt < 0:
            return Verdict.TOO_WEAK
        # A rival that has hardly played has a wide margin, which must not keep out a deck that beats the whole field.
        stands_out = above - doubt > BETTER
        leads = (self._ratings.lead(challenger, [rival]) for rival in rivals)
        if any(lead <= BETTER + (0 if stands_out else margin) for lead, margin in leads):
            return Verdict.NO_BETTER
        for rival in rivals:
            self._drop(rival, "replaced")
        self.members.append(challenger)
        return Verdict.REPLACED if rivals else Verdict.JOINED

    def drop_outclassed(self) -> None:
        for deck in reversed(self.best_first()):
            if len(self.members) <= FEWEST:
                return
            standing, margin = self._standing(deck)
            if standing + SURE * margin < OUTCLASSED:
                self._drop(deck, "outclassed")

    def _standing(self, deck: int) -> tuple[float, float]:
        others = [other for other in self.best_first() if other != deck]
        return self._ratings.lead(deck, others[: (len(others) + 1) // 2])

    def _drop(self, deck: int, why: str) -> None:
        self.members.remove(deck)
        self.left[deck] = why
