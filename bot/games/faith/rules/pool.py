"""The cards of a pack, with the facts that play asks for most worked out once."""

from collections.abc import Mapping
from typing import get_args

import msgspec

from bot.games.faith.cards import verbs
from bot.games.faith.cards.routines import Routine, routines_of
from bot.games.faith.cards.selectors import ACard, AFallen, APlayer, AQueued, Condition
from bot.games.faith.cards.verbs import NO_FURTHER, Effect, Keyword, OwnMoment
from bot.games.faith.cards.vocabulary import Ability, AnyStatic, Cue, FaithCard, Rules, every_effect

PLAY, ALTERNATIVE = "play", "alt"
ANY_WINDOW = ""
_OWN_MOMENTS = frozenset(get_args(OwnMoment))


class Way(msgspec.Struct, frozen=True, gc=False):
    """One way to play a card."""

    card: FaithCard
    option: str
    other: bool
    """It is the card's alternative."""
    ability: int
    routine: Routine
    cost: int
    cue: Cue | None
    condition: Condition | None
    quick: bool
    """It can be played in a window."""
    sin: bool
    counters: bool
    """Its target is in the queue."""
    parries: bool
    """Its target is an attacker."""
    needy: bool
    """It has a target, a condition or a further cost."""
    plain: bool
    """It needs nothing but its cost and its time, unless the field protects a player or takes a toll."""


class Pool:
    def __init__(self, rules: Rules, cards: Mapping[str, FaithCard]) -> None:
        """`cards` includes the tokens."""
        self.rules = rules
        self.cards = dict(sorted(cards.items()))
        self.routines = {card.id: routines_of(card) for card in cards.values()}
        self.playable = tuple(card.id for card in self.cards.values() if not card.token)
        self.legends = tuple(card.id for card in self.cards.values() if card.basic)
        self.base = frozenset(card.id for card in cards.values() if card.base or card.set in ("", rules.base_set))

        self.holders: dict[str, frozenset[str]] = {
            keyword: frozenset(card.id for card in cards.values() if keyword in card.keywords)
            for keyword in get_args(Keyword)
        }
        self.own_triggers: dict[str, dict[str, list[tuple[int, Ability]]]] = {moment: {} for moment in _OWN_MOMENTS}
        """By moment and card."""
        self.standing: dict[str, tuple[list[tuple[int, Ability]], tuple[AnyStatic, ...]]] = {}
        """By card: the abilities that are activated or wait for a player's moment, and the statics."""
        for card in cards.values():
            self._index(card)

        self.ways = {card: self._ways(self.cards[card]) for card in self.playable}
        self.quick_ways = {card: tuple(way for way in ways if way.quick) for card, ways in self.ways.items()}
        quick = [way for ways in self.quick_ways.values() for way in ways]
        self.answers = tuple(sorted((way for way in quick if not way.cue), key=lambda way: (not way.plain, way.cost)))
        """What fits any window. Those that are likeliest to be playable come first."""
        self._cued = tuple(way for way in quick if way.cue)
        self.seekers = frozenset(
            (card, place)
            for card, routines in self.routines.items()
            for place, routine in enumerate(routines)
            if self._seeks_a_hero(routine)
        )
        self.counters = tuple(way for way in self.answers if way.counters)
        self.removals = tuple(way for way in self.answers if self._removes(way))
        self.search_stoppers = tuple(way for way in self.answers if self._stops_searches(way.card.id))

    def copies(self, card: str) -> int:
        return self.rules.legendary_copies if self.cards[card].legendary else self.rules.copies

    def repertoire(self, cards: frozenset[str]) -> dict[str, tuple[Way, ...]]:
        """The ways to play these cards in a window, by cue or under `ANY_WINDOW`."""
        found = {ANY_WINDOW: tuple([way for way in self.answers if way.card.id in cards])}
        for way in self._cued:
            if way.cue and way.card.id in cards:
                found[way.cue] = (*found.get(way.cue, ()), way)
        return found

    def inner(self, card: str, effects: tuple[Effect, ...], pay: int = 0) -> int:
        """The place among the card's routines of a list of effects inside another."""
        return self.routines[card].index(Routine("inner", effects, pay=pay))

    def _index(self, card: FaithCard) -> None:
        waiting = []
        for place, routine in enumerate(self.routines[card.id]):
            if ability := routine.ability:
                if ability.when in _OWN_MOMENTS:
                    self.own_triggers[ability.when].setdefault(card.id, []).append((place, ability))
                else:
                    waiting.append((place, ability))
        if waiting or card.statics:
            self.standing[card.id] = waiting, card.statics

    def _ways(self, card: FaithCard) -> tuple[Way, ...]:
        routines = self.routines[card.id]
        printed = routines[0] if card.fleeting else Routine("cast", (), also=card.also)
        ways = [_way(card, False, 0, printed, card.cost, card.when, None)]
        if other := card.alternative:
            place = next(place for place, routine in enumerate(routines) if routine.kind == "alternative")
            cost = card.cost if other.cost is None else other.cost
            ways.append(_way(card, True, place, routines[place], cost, other.when or card.when, other.condition))
        return tuple(ways)

    def _seeks_a_hero(self, routine: Routine) -> bool:
        sorts = [effect.card for effect in every_effect(routine.effects) if isinstance(effect, verbs.Search)]
        named = (self.cards[card] for sort in sorts for card in sort.named if card in self.cards)
        return (
            any("hero" in sort.types for sort in sorts)
            or any(card.type == "hero" for card in named)
            or _aims_at(routine, AFallen)
        )

    def _removes(self, way: Way) -> bool:
        """It may take a Hero out of battle, by itself or as it enters."""
        kinds = (verbs.Destroy, verbs.Wound, verbs.Send, verbs.Confine, verbs.Copy, verbs.Salt, verbs.Bury)
        routines = self.routines[way.card.id]
        return any(isinstance(effect, kinds) for routine in routines for effect in routine.effects)

    def _stops_searches(self, card: str) -> bool:
        targets = (target for routine in self.routines[card] for target in routine.targets)
        return any(isinstance(target, AQueued) and target.that == "seeks-a-hero" for target in targets)


def _aims_at(routine: Routine, kind: type) -> bool:
    return any(isinstance(target, kind) for target in routine.targets)


def _way(
    card: FaithCard, other: bool, place: int, routine: Routine, cost: int, cue: Cue | None, condition: Condition | None
) -> Way:
    aimless = all(isinstance(target, APlayer) for target in routine.targets)
    return Way(
        card=card,
        option=f"{ALTERNATIVE if other else PLAY}:{card.id}",
        other=other,
        ability=place,
        routine=routine,
        cost=cost,
        cue=cue,
        condition=condition,
        quick=not card.basic and (card.fleeting or bool(cue) or "sudden" in card.keywords),
        sin=card.type == "sin",
        counters=_aims_at(routine, AQueued),
        parries=any(isinstance(it, ACard) and it.least and it.doing == "attacking" for it in routine.targets),
        needy=bool(routine.targets or condition or routine.also != NO_FURTHER),
        plain=aimless and routine.also == NO_FURTHER and not (cue or condition or card.basic or card.type == "sin"),
    )
