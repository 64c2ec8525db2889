"""Mistakes in selectors: a role, a side or a count that means nothing where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.games.faith.cards.selectors import (
    ACard,
    AFallen,
    APlayer,
    AQueued,
    AZone,
    Condition,
    Count,
    Group,
    InHand,
    OnField,
    Player,
    Role,
    Side,
    Sort,
    Target,
    Targets,
    Those,
)
from bot.games.faith.cards.vocabulary import FaithCard

Faults = Iterator[tuple[str, str]]

NUMBERED = (
    "hit", "hurts-player", "hurts-hero", "hurts", "gain", "draw", "discard", "heroes-destroyed", "combat-end",
)  # fmt: skip
"""The moments that have a number."""
WITH_IT = ("hero-enters", "hurts-hero", "blocked", "block", "hero-slain", "opposing-arrival")
"""The moments and cues that are about a Hero, which is then "it"."""
_WITH_THOSE = ("play", "reveals", "discard", "hero-destroyed", "hero-slain")


@dataclass
class Reach:
    """What a part of a card can speak of."""

    card: FaithCard
    targets: Targets = ()
    itself: Literal["here", "gone", "none"] = "here"
    """A card that has gone for its own ability can still be measured, but nothing can be done to it."""
    it: bool = False
    those: Literal["none", "open", "hidden"] = "none"
    number: bool = False
    entering: bool = False
    player: bool = False
    """It is part of an effect on a player, whose side "its" is."""
    used: set[int] = field(default_factory=set)
    """The targets that something has used. Copies share it."""

    def at(self, moment: str | None) -> "Reach":
        """With what a moment or a cue brings."""
        found = replace(self, it=self.it or moment in WITH_IT, number=moment in NUMBERED)
        if moment in _WITH_THOSE:
            found.record()
        return found

    def record(self) -> None:
        self.those = "hidden" if self.those == "hidden" else "open"

    def use(self, index: int) -> Target | None:
        self.used.add(index)
        return self.targets[index] if index < len(self.targets) else None


def player_faults(who: Player, reach: Reach, path: str) -> Faults:
    if who == "target" and not isinstance(reach.use(0), APlayer):
        yield path, "the first target is not a player; add a target with pick 'player', or name another player"
    if who == "its-controller":
        yield from controller_faults(reach, path)


def controller_faults(reach: Reach, path: str) -> Faults:
    first = reach.use(0)
    if not isinstance(first, AFallen | AQueued) and not (isinstance(first, ACard) and first.most == 1):
        yield path, "'its-controller' needs one card as the first target; add one, or name another player"


def role_faults(role: Role, reach: Reach, path: str) -> Faults:
    if role == "self" and reach.itself != "here":
        yield path, "no card on the field is 'self' here; use a target or a group"
    if role == "it" and not reach.it:
        yield path, "nothing is 'it' here; use a target or a group"
    if role in ("target", "second-target") and not isinstance(reach.use(int(role != "target")), ACard):
        yield path, f"'{role}' is not a card on the field here; add a target with pick 'card', or use a group"


def side_faults(side: Side, reach: Reach, path: str) -> Faults:
    if (side == "target" or (side == "its" and not reach.player)) and not isinstance(reach.use(0), APlayer):
        yield path, f"'{side}' needs a player as the first target; add one, or use 'your' or 'opposing'"


def group_faults(group: Group, reach: Reach, path: str, second: bool = False) -> Faults:
    yield from side_faults(group.side, reach, f"{path}.side")
    if group.among:
        yield from role_faults(group.among, reach, f"{path}.among")
    if group.other and not second and reach.itself == "none":
        yield f"{path}.other", "there is no 'self' to leave out here; remove it"
    if group.frailer and (reach.itself != "here" or not (reach.card.stats or reach.card.equipment)):
        yield f"{path}.frailer", "there is no Resistance of 'self' to compare with here; use 'max-resistance'"
    if group.max_strength is not None and (group.min_strength or 0) > group.max_strength:
        yield f"{path}.min-strength", "it is above 'max-strength', so no card fits; lower it"
    if set(group.named) & set(group.spare):
        yield f"{path}.spare", "it spares a card that is also named; take it out of both"


def sort_faults(sort: Sort, reach: Reach, path: str) -> Faults:
    for name, compares in (("cost", isinstance(sort.cost, str)), ("other-name", sort.other_name)):
        if compares and not (isinstance(first := reach.use(0), ACard) and first.most == 1):
            yield f"{path}.{name}", "it compares with the first target, which must be one card; add one, or remove it"
    if sort.max_cost == "counters" and reach.itself == "none":
        yield f"{path}.max-cost", "there is no 'self' to have counters here; give a number"
    if isinstance(sort.max_cost, int) and (sort.min_cost or 0) > sort.max_cost:
        yield f"{path}.min-cost", "it is above 'max-cost', so no card fits; lower it"
    if isinstance(sort.cost, int) and (sort.min_cost or sort.max_cost is not None):
        yield f"{path}.cost", "an exact cost leaves nothing for 'min-cost' or 'max-cost' to do; remove one of them"
    if sort.types and not sort.equipment and "artifact" not in sort.types:
        yield f"{path}.equipment", "only Artifacts are equipment; remove it"
    if sort.types and sort.max_strength is not None and not {"hero", "artifact"} & set(sort.types):
        yield f"{path}.max-strength", "Miracles and Sins have no Strength; remove it"


def count_faults(count: Count | None, reach: Reach, path: str) -> Faults:
    if count == "that-much" and not reach.number:
        yield path, f"there is no number here; count something else, or use one of the moments {', '.join(NUMBERED)}"
    if count == "counters" and reach.itself == "none":
        yield path, "there is no 'self' to have counters here; count something else"
    if count is None or isinstance(count, str):
        return
    if isinstance(count, OnField):
        yield from group_faults(count, reach, path)
        if count.preparation and count.doing in ("attacking", "fighting"):
            yield f"{path}.preparation", "no card in Preparation fights; remove it"
        return
    yield from side_faults(count.side, reach, f"{path}.side")
    if not isinstance(count, InHand):
        yield from sort_faults(count.card, reach, f"{path}.card")
    if isinstance(count, Those) and reach.those == "none":
        yield path, "no cards have been shown, discarded, found or sent away yet; put such an effect before it"
    elif isinstance(count, Those) and reach.those == "hidden" and (count.card != Sort() or count.measure == "cost"):
        yield path, "a hand that was shuffled away stays hidden; count those cards without 'card' or their cost"


def condition_faults(condition: Condition | None, reach: Reach, path: str) -> Faults:
    if condition == "was-played" and not reach.entering:
        yield path, "'was-played' works only in an 'enter' ability; remove it"
    if condition is None or isinstance(condition, str):
        return
    yield from count_faults(condition.of, reach, f"{path}.of")
    if condition.at_most is not None and (condition.at_least or 0) > condition.at_most:
        yield f"{path}.at-least", "it is above 'at-most', so the test never holds; lower it"
    yield from unscaled_faults(condition.of, f"{path}.of")


def unscaled_faults(count: Count, path: str) -> Faults:
    if isinstance(count, Those) and (count.every > 1 or count.plus):
        yield path, "'every' and 'plus' are for amounts; remove them, and change the bounds instead"


def target_faults(reach: Reach, path: str) -> Faults:
    """Each target is picked knowing only those before it."""
    targets = reach.targets
    for index, pick in enumerate(targets):
        where = f"{path}[{index}]"
        if isinstance(pick, ACard):
            yield from group_faults(pick, replace(reach, targets=targets[:index], used=set()), where, index == 1)
            if len(targets) > 1 and (pick.least, pick.most) != (1, 1):
                yield where, "of two targets, each is exactly one card; remove 'least' and 'most'"
        if isinstance(pick, AZone) and not (index and isinstance(targets[0], AFallen)):
            yield where, "a zone is picked only after a 'fallen' Hero; add one before it, or remove it"
        elif index and not isinstance(pick, AZone) and not all(isinstance(one, ACard) for one in targets):
            yield where, "a second target is a card after a card, or a zone after a 'fallen' Hero; remove it"
        if index not in reach.used:
            yield where, "no effect uses this target; aim one at it, or remove it"
