"""One EvN duel, behind the engine's contract."""

from collections import Counter
from typing import Self

from bot.engine.events import Event
from bot.engine.moves import Choice, IllegalMove, Move
from bot.engine.state import Result, Window
from bot.engine.tables import TableState
from bot.games.evn.rules.actions import later_pick
from bot.games.evn.rules.changes import finish
from bot.games.evn.rules.options import END, PASS, turn_options
from bot.games.evn.rules.questions import DECISIONS, next_pick
from bot.games.evn.rules.redeal import public_cards, redeal
from bot.games.evn.rules.resolving import STEPS
from bot.games.evn.rules.table import AskAction, AskAnswer, AskDiscard, AskFetch, Snapshot, Table
from bot.games.evn.view import View
from bot.games.evn.viewing import view_of

_ENDS = (END,)


class Duel(TableState[View, Table]):
    __slots__ = ()

    table_type = Table
    snapshot_type = Snapshot
    snapshot_format = 1

    def deciders(self) -> tuple[int, ...]:
        return self.table.deciders

    def window(self, seat: int) -> Window | None:
        table = self.table
        if seat not in table.deciders or not isinstance(table.stack[-1], AskAnswer):
            return None
        oldest, newest = table.chain.links[0], table.chain.links[-1]
        if oldest.kind == "attack" and oldest.source.seat != seat:
            return Window.ATTACK
        return Window.CHANCE if newest.source.seat == seat else Window.ACTION

    def default_move(self, seat: int) -> Move:
        choice = self.choices(seat)
        if choice is None:
            raise IllegalMove(f"seat {seat} has nothing to decide")
        if choice.some:
            return ("",)
        return (choice.options[-1] if choice.options[-1] in (END, PASS) else choice.options[0],)

    def forced(self, seat: int) -> Move | None:
        # The rules settle a lone target, slot or card of the Elysium at once, because everybody can see those.
        if seat not in self.table.deciders or not isinstance(self.table.stack[-1], AskDiscard | AskFetch):
            return None
        choice = self.choices(seat)
        return choice.options if choice and len(choice.options) == 1 and choice.options != (PASS,) else None

    def view(self, seat: int | None) -> View:
        return view_of(self.table, seat)

    def census(self, seat: int) -> Counter[str]:
        side = self.table.sides[seat]
        return public_cards(self.table, side) + Counter([*side.deck, *side.hand, *side.ambushes.values()])

    def redeal(self, seat: int, seed: bytes) -> Self:
        return type(self)(redeal(self.table, seat, seed))

    def _next_pick(self, seat: int, picks: Move) -> Choice | None:
        table = self.table
        if type(table.stack[-1]) is not AskAction:
            return next_pick(table, seat, picks)
        # Most picks belong to a turn, so they skip the look-up of the decision.
        side = table.sides[seat]
        return later_pick(table, side, picks) if picks else Choice("turn", turn_options(table, side), final=_ENDS)

    def _play(self, seat: int, move: Move) -> list[Event]:
        table = self.table
        stack = table.stack
        step = stack[-1]
        DECISIONS[type(step)].play(table, table.sides[seat], step, move)
        if not stack or stack[-1] is not step:  # else the same question is still open, with no work above it
            STEPS.run(table, stack)
            if stack and type(stack[-1]) is AskAction:
                # This question stays on the stack for the whole turn, under those that interrupt it.
                table.deciders = (table.turn_player,)
        events, table.log = table.log, []
        return events

    def _finish(self, result: Result) -> None:
        finish(self.table, result)
