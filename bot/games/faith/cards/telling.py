"""What a card's text has said so far, which decides how it goes on: "a Hero in battle", and then "that Hero"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.games.faith.cards.reach import WITH_IT
from bot.games.faith.cards.selectors import Targets
from bot.games.faith.cards.vocabulary import FaithCard
from bot.text import listing

Cards = Mapping[str, FaithCard]


class Deed(NamedTuple):
    """How cards came to be among "those"."""

    name: str
    single: bool = False


@dataclass
class Telling:
    card: FaithCard
    cards: Cards
    targets: Targets = ()
    moment: str = ""
    """Or the cue, or "preview"."""
    it: str = ""
    """The moment or cue that "it" comes from, or "search"."""
    number: str = ""
    """The moment that "that-much" comes from."""
    deeds: tuple[Deed, ...] = ()
    player: str = ""
    """Whom the effect is done to, if that is a player."""
    inline: bool = True
    """A target may be described where it is first used. If not, the text begins by choosing it."""
    x: str = ""
    """What X stands for."""

    named: set[int] = field(default_factory=set)
    """The targets that have been described."""
    chosen: set[int] = field(default_factory=set)
    """Those among them that the text begins by choosing."""
    inner: dict[int, str] = field(default_factory=dict)
    """The text of each list of effects inside another, by the list's `id`."""

    def within(self) -> "Telling":
        """For inner effects: what they record stays inside, but a target is described only once."""
        return replace(self, inline=False, player="")

    def at(self, moment: str) -> "Telling":
        """With what a moment or a cue brings."""
        deeds = (*self.deeds, _DEEDS[moment]) if moment in _DEEDS else self.deeds
        return replace(self, moment=moment, number=moment, it=moment if moment in WITH_IT else self.it, deeds=deeds)

    def names(self, ids: Sequence[str], joiner: str = "and") -> str:
        return listing([self.cards[card].name for card in ids], joiner)


_DEEDS = {
    "hero-destroyed": Deed("lost"),
    "hero-slain": Deed("lost"),
    "play": Deed("played", single=True),
    "reveals": Deed("shown"),
    "discard": Deed("discarded"),
}
