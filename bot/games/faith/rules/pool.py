"""The cards of a pack, with the facts that play asks for most worked out once."""

from collections.abc import Mapping
from typing import get_args

from bot.games.faith.cards.vocabulary import FaithCard, Rules, When


class Pool:
    def __init__(self, rules: Rules, cards: Mapping[str, FaithCard]) -> None:
        self.rules = rules
        self.cards = dict(sorted(cards.items()))
        self.abilities = {card.id: card.all_abilities() for card in cards.values()}
        self.listeners: dict[str, frozenset[str]] = {
            when: frozenset(card.id for card in cards.values() if any(one.when == when for one in card.abilities))
            for when in get_args(When)
        }
        """The cards that have an ability of each kind."""
        self.discounters = frozenset(card.id for card in cards.values() if card.discount)
        self.auras = {card.id: card.aura for card in cards.values() if card.aura}
        self.fleeting = {card.id: card for card in sorted(cards.values(), key=_by_cost) if card.fleeting}
        """Miracles and Sins, cheapest first."""
        miracles = [card for card in self.fleeting.values() if card.type == "miracle"]
        always = [card.cost for card in miracles if not card.bury and card.targets in ((), ("player",))]
        self.always_answers = min(always, default=rules.wisdom_deck + 1)
        """With this much Wisdom, some Miracle can be played whatever the field holds."""
        self.cheapest_miracle = min((card.cost for card in miracles), default=rules.wisdom_deck + 1)
        self.legends = tuple(card.id for card in self.cards.values() if card.basic)

    def copies(self, card: str) -> int:
        return self.rules.legendary_copies if self.cards[card].legendary else self.rules.copies


def _by_cost(card: FaithCard) -> tuple[int, str]:
    return card.cost, card.id
