"""One Faith Battle duel, behind the engine's contract."""

from collections import Counter
from typing import Self

from bot.engine.events import Event
from bot.engine.moves import Choice, Move, some_of
from bot.engine.state import Result, Window
from bot.engine.tables import TableState
from bot.games.faith.rules.changes import check_faith, finish
from bot.games.faith.rules.effects import STEPS
from bot.games.faith.rules.piles import expose_tops
from bot.games.faith.rules.powers import repertoires
from bot.games.faith.rules.questions import DECISIONS
from bot.games.faith.rules.redeal import SNAPSHOT_FORMAT, redeal
from bot.games.faith.rules.table import AskAnswer, AskMain, Snapshot, Table, public_cards
from bot.games.faith.rules.windows import window_for
from bot.games.faith.view import View
from bot.games.faith.viewing import view_of

_MILDEST_LAST = ("turn", "answer", "block", "pay", "summon")
"""The kinds of choice whose last option does nothing."""


class Duel(TableState[View, Table]):
    __slots__ = ()

    table_type = Table
    snapshot_type = Snapshot
    snapshot_format = SNAPSHOT_FORMAT

    @property
    def first_player(self) -> int:
        """0 until the mulligans are over."""
        return self.table.first_player if self.table.turn else 0

    def deciders(self) -> tuple[int, ...]:
        return self.table.deciders

    def window(self, seat: int) -> Window | None:
        table = self.table
        if seat not in table.deciders or not isinstance(table.stack[-1], AskAnswer):
            return None
        return window_for(table, seat)

    def default_move(self, seat: int) -> Move:
        move: Move = ()
        while (choice := self.choices(seat, move)) is not None:
            if choice.some:
                move += (some_of(choice.options[len(choice.options) - choice.some[0] :]),)
            else:
                move += (choice.options[-1 if choice.kind in _MILDEST_LAST else 0],)
        return move

    def view(self, seat: int | None) -> View:
        return view_of(self.table, seat)

    def census(self, seat: int) -> Counter[str]:
        side = self.table.sides[seat]
        return public_cards(self.table, seat) + Counter([*side.deck, *side.hand, *side.extra])

    def redeal(self, seat: int, seed: bytes) -> Self:
        return type(self)(redeal(self.table, seat, seed))

    def _next_pick(self, seat: int, picks: Move) -> Choice | None:
        table = self.table
        step = table.stack[-1]
        return DECISIONS[type(step)].pick(table, table.sides[seat], step, picks)

    def _play(self, seat: int, move: Move) -> list[Event]:
        table = self.table
        stack = table.stack
        if table.repertoires is None:
            repertoires(table)
        step = stack[-1] if type(stack[-1]) is AskMain else stack.pop()
        DECISIONS[type(step)].play(table, table.sides[seat], step, move)
        if stack and type(stack[-1]) is not AskAnswer:
            STEPS.run(table, stack)
            if stack and (asked := type(stack[-1])) is not AskAnswer:
                if asked is AskMain:
                    table.deciders = (table.turn_player,)
                expose_tops(table)
                check_faith(table)  # nobody is asked anything once an effect has taken a player's last Faith
        events, table.log = table.log, []
        return events

    def _finish(self, result: Result) -> None:
        finish(self.table, result)
