"""The cards of a pack, with what the rules ask of them worked out once."""

from collections.abc import Mapping

import msgspec

from bot.games.orbs.cards import kinds as k
from bot.games.orbs.rules.grid import Grid, Rules, Shape
from bot.games.orbs.view import Ray

Stack = tuple[str, ...]
"""A Soul or a character, then its spells."""


class Form(msgspec.Struct, frozen=True, kw_only=True):
    """What a stack of cards amounts to, whatever stands around it."""

    shape: Shape
    health: int
    soul: bool = False
    attack: int = 0
    attacks: int = 0
    pattern: tuple[Ray, ...] = ()
    effects: tuple[k.Effect, ...] = ()
    armor: int = 0
    rally: int = 0
    mend: int = 0
    discount: int = 0
    guard: bool = False
    lob: bool = False
    swift: bool = False


class Forms(dict[Stack, Form]):
    """One seat's forms, each made when it is first asked for."""

    def __init__(self, cards: Mapping[str, k.AnyCard], grid: Grid, seat: int) -> None:
        super().__init__()
        self._cards, self._grid, self._seat = cards, grid, seat
        self._shapes: dict[tuple[bool, tuple[Ray, ...]], Shape] = {}

    def __missing__(self, stack: Stack) -> Form:
        form = self[stack] = self._make(*(self._cards[card] for card in stack))
        return form

    def _make(self, card: k.AnyCard, *spells: k.AnyCard) -> Form:
        if isinstance(card, k.Soul):
            return Form(shape=self._shape(False, ()), health=card.hits, soul=True)
        assert isinstance(card, k.Character)
        effects = (*card.effects, *(it for spell in spells if isinstance(spell, k.Spell) for it in spell.effects))
        boosts = [it for it in effects if isinstance(it, k.Boost) and (card.wide or not it.only_wide)]
        pattern = card.rays(sum(it.reach for it in effects if isinstance(it, k.Extend)))
        return Form(
            shape=self._shape(card.wide, pattern),
            health=card.health + sum(it.health for it in boosts),
            attack=card.attack + sum(it.attack for it in boosts),
            attacks=card.attacks,
            pattern=pattern,
            effects=effects,
            armor=sum(it.amount for it in effects if isinstance(it, k.Armor)),
            rally=sum(it.attack for it in effects if isinstance(it, k.Rally)),
            mend=sum(it.amount for it in effects if isinstance(it, k.Mend)),
            discount=sum(it.amount for it in effects if isinstance(it, k.DiscountWide)),
            guard=k.Guard() in effects,
            lob=k.Lob() in effects,
            swift=k.Swift() in effects,
        )

    def _shape(self, wide: bool, pattern: tuple[Ray, ...]) -> Shape:
        if (wide, pattern) not in self._shapes:
            self._shapes[wide, pattern] = Shape(self._grid, self._seat, wide, pattern)
        return self._shapes[wide, pattern]


class Pool:
    def __init__(self, rules: Rules, cards: Mapping[str, k.AnyCard]) -> None:
        self.rules = rules
        self.cards = cards
        self.grid = Grid(rules.files, rules.ranks)
        self.forms = (Forms(cards, self.grid, 0), Forms(cards, self.grid, 1))
        self.max_orbs = min(rules.max_orbs, rules.orb_pile)
        self.costs = {card.id: card.cost for card in cards.values() if not isinstance(card, k.Soul)}
        """The printed cost of each card that can be in a hand."""
        self.souls = tuple(card for card in cards if card not in self.costs)
        self.spells = frozenset(card.id for card in cards.values() if isinstance(card, k.Spell))
        self.wide = frozenset(card.id for card in cards.values() if isinstance(card, k.Character) and card.wide)
        self.move_picks = tuple(f"move:{name}" for name in self.grid.names)
