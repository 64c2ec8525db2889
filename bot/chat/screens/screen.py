"""What a player has opened on their panel."""

from dataclasses import dataclass, field

from bot.chat.api.content import custom_id
from bot.chat.screens.draft import Draft
from bot.duels.duel import Duel
from bot.engine.moves import Move

MOVE, CARDS, LOG, OPTIONS = "move", "cards", "log", "options"
RULES, ABORT, SURRENDER = "rules", "abort", "surrender"
"""These three are reached from Options."""
TABS = (MOVE, CARDS, LOG, OPTIONS, RULES, ABORT, SURRENDER)
LAST_PAGE = -1


@dataclass(frozen=True)
class Tab:
    name: str = MOVE
    part: int = 0
    page: int = 0

    def id(self, duel: Duel, seat: int, *more: object) -> str:
        """`more` tells apart two buttons that lead to the same place."""
        return custom_id("tab", duel.id, seat, duel.progress(seat).decision, self.name, self.part, self.page, *more)


@dataclass(frozen=True)
class Screen:
    decision: int = 0
    """It holds until the player is asked anew, so that news does not undo a half-made move."""
    draft: Draft = field(default_factory=Draft)
    tab: Tab = Tab()
    hint: Move | None = None

    def in_force(self, duel: Duel, seat: int) -> "Screen":
        decision = duel.progress(seat).decision
        if decision != self.decision:
            return Screen(decision)
        return self if seat in duel.deciders else Screen(decision, tab=self.tab)
