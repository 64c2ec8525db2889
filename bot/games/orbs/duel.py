"""One Orbs duel, behind the engine's contract."""

from collections import Counter
from typing import Self

from bot.engine.events import Event
from bot.engine.moves import Choice, Move
from bot.engine.state import Result
from bot.engine.tables import TableState
from bot.games.orbs.rules.options import END, PASS, next_pick
from bot.games.orbs.rules.redeal import public_cards, redeal
from bot.games.orbs.rules.table import Snapshot, Table
from bot.games.orbs.rules.turns import play
from bot.games.orbs.view import View
from bot.games.orbs.viewing import view_of


class Duel(TableState[View, Table]):
    __slots__ = ()

    table_type = Table
    snapshot_type = Snapshot
    snapshot_format = 1

    def deciders(self) -> tuple[int, ...]:
        table = self.table
        return (table.turn_player,) if table.result is None else ()

    def window(self, seat: int) -> None:
        """Nobody acts in the other's turn."""

    def default_move(self, seat: int) -> Move:
        choice = self.choices(seat)
        assert choice is not None
        if choice.kind == "place":
            return (choice.options[len(choice.options) // 2],)
        return (PASS if choice.kind == "draw" else END,)

    def view(self, seat: int | None) -> View:
        return view_of(self.table, seat)

    def census(self, seat: int) -> Counter[str]:
        side = self.table.sides[seat]
        return public_cards(side) + Counter(side.hand + side.deck)

    def redeal(self, seat: int, seed: bytes) -> Self:
        return type(self)(redeal(self.table, seat, seed))

    def _next_pick(self, seat: int, picks: Move) -> Choice | None:
        return next_pick(self.table, picks)

    def _play(self, seat: int, move: Move) -> list[Event]:
        table = self.table
        play(table, move)
        events, table.log = table.log, []
        return events

    def _finish(self, result: Result) -> None:
        self.table.result = result
