"""What a card, an attack or a fight will do if nobody answers. The rules try it out on the seat's sight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.engine.events import Event
from bot.games.faith.rules import combat, effects, field, leaving
from bot.games.faith.rules.queue import ready_to_run
from bot.games.faith.rules.table import Link, Step, Table
from bot.games.faith.rules.targets import only_enters, targets_of
from bot.games.faith.view import Stats

_SHOWING = ("showed-top", "showed-hand", "opened-hand", "turned-up")
_FUSING = ("fused", "unfused")
_FAITH = ("hurt", "gained", "lost")
_GONE = ("destroyed", "faded", "crumbled")


@dataclass(frozen=True)
class Blow:
    """What an attack would take from the defender's Faith."""

    direct: int
    """Through abilities, which no block stops."""
    strengths: dict[str, int]
    """By attacker."""
    open_ended: bool
    """A card that is still hidden adds to it."""

    @property
    def total(self) -> int:
        return self.direct + sum(self.strengths.values())


@dataclass(frozen=True)
class Trial:
    """How a link comes out, as far as it does not hang on a choice or on a card that the seat cannot see."""

    before: Table
    after: Table
    events: Sequence[Event]
    hidden: Event | None
    """The first that hangs on a made-up card, at which `events` stop."""
    question: Step | None

    def faith(self) -> list[int]:
        faith = [side.faith for side in self.before.sides]
        for event in self.events:
            if event.kind in _FAITH:
                faith[event.seat] = int(event.facts[2])
        return faith

    def wins(self, seat: int) -> bool:
        faith = self.faith()
        return faith[seat] > 0 == faith[1 - seat]

    def tags(self, *kinds: str) -> list[str]:
        """Of the cards that events of these kinds are about."""
        return list(dict.fromkeys(str(event.facts[0]) for event in self.events if event.kind in kinds))

    def destroyed(self) -> list[str]:
        """Without the equipment that only falls with its Hero."""
        gone = self.tags(*_GONE)
        carried = {gear.tag for tag in gone if (piece := self.before.piece(tag)) for gear in piece.gear}
        return [tag for tag in gone if tag not in carried]

    def boosted(self) -> dict[str, Stats]:
        """The new stats of each Hero that stays and whose stats it changes."""
        if self.hidden and self.hidden.kind in _FUSING:
            return {}
        pieces = map(self.after.piece, self.tags("boosted", "long-boost", "counted", "fused"))
        return {piece.tag: field.stats(self.after, piece) for piece in pieces if piece}


class Forecast:
    def __init__(self, table: Table, seat: int) -> None:
        self.table, self._seat = table, seat
        self._trials: dict[Link, Trial] = {}

    def trial(self, link: Link) -> Trial:
        """As if any price were paid."""
        if link not in self._trials:
            self._trials[link] = self._try(link)
        return self._trials[link]

    def _try(self, link: Link) -> Trial:
        table = self.table.copy()
        table.stack = []
        lacking = len(targets_of(table, link)) - len(link.targets)
        if not only_enters(table, link) and lacking <= 0 and (aimed := ready_to_run(table, link)):
            effects.run(table, aimed)
            effects.STEPS.run(table, table.stack)
        question = table.stack[-1] if table.stack else None
        leaving.settle(table)
        place = next((place for place, event in enumerate(table.log) if self._is_made_up(event)), None)
        return Trial(self.table, table, table.log[:place], None if place is None else table.log[place], question)

    def _is_made_up(self, event: Event) -> bool:
        if event.kind in _FUSING:
            foe = self.table.sides[1 - self._seat]
            return event.seat == foe.seat and bool(foe.extra) and not foe.listed
        if event.kind not in _SHOWING:
            return False
        side = self.table.sides[event.seat]
        if event.kind in ("showed-top", "turned-up"):
            shown = len(event.facts) - (1 if event.kind == "showed-top" else 2)
            return shown > (side.known if event.seat == self._seat else side.top_shown)
        return event.kind == "showed-hand" or (event.seat != self._seat and len(side.shown) < len(side.hand))

    def after(self, links: Iterable[Link]) -> "Forecast":
        """Once they have resolved, in this order."""
        forecast = self
        for link in links:
            forecast = forecast.at(forecast.trial(link))
        return forecast

    def at(self, trial: Trial) -> "Forecast":
        return Forecast(trial.after, self._seat)

    def planned(self, attackers: Sequence[str]) -> Blow:
        """An attack that is not declared yet, with the abilities that it will trigger."""
        table = self.table.copy()
        table.triggers = ()
        combat.declare(table, table.sides[table.turn_player], attackers)
        triggers: Sequence[Link] = table.triggers
        sure = [link for link in triggers if not table.pool.routines[link.card][link.ability].pay]
        return Forecast(table, self._seat)._blow(sure[::-1], ())

    def coming(self, stopped: Sequence[str] = ()) -> Blow:
        """The attack under way, with the attacker's part of the queue, and less the `stopped` attackers."""
        return self._blow([it for it in reversed(self.table.queue.links) if it.seat == self.table.turn_player], stopped)

    def _blow(self, links: Sequence[Link], stopped: Sequence[str]) -> Blow:
        defender, forecast, direct, open_ended = 1 - self.table.turn_player, self, 0, False
        for link in links:
            trial = forecast.trial(link)
            hurts = [event for event in trial.events if event.kind == "hurt" and event.seat == defender]
            direct += sum(int(event.facts[1]) for event in hurts)
            if trial.hidden and trial.hidden.kind == "showed-top":
                open_ended |= not field.is_protected(trial.after, defender, link.card)
            forecast = forecast.at(trial)
        table = forecast.table
        through = (table.sides[1 - defender].battle[tag] for tag, pick in table.attacks.items() if not pick)
        strengths = {
            hero.tag: 0 if field.is_protected(table, defender, hero.card) else field.unblocked_blow(table, hero)
            for hero in through
            if hero.tag not in stopped
        }
        return Blow(direct, strengths, open_ended)

    def protection(self) -> str | None:
        """What keeps the attackers' damage from the defender."""
        statuses = field.status(self.table, 1 - self.table.turn_player)
        return "shelter" if "shelter" in statuses else "guard" if "guard" in statuses else None

    def blockable(self, attackers: Iterable[str]) -> list[str]:
        side = self.table.sides[self.table.turn_player]
        return [tag for tag in attackers if not field.unblockable(self.table, side, side.battle[tag])]

    def blockers(self) -> int:
        """How many of the defender's cards could block."""
        defenders = self.table.sides[1 - self.table.turn_player].battle.values()
        return sum(field.can_fight(self.table, piece) for piece in defenders)

    def fight(self, attacker: str, blockers: str) -> list[str]:
        """Those who leave the field over it. `blockers` is as in `Table.attacks`."""
        table = self.table.copy()
        if attacker not in table.sides[table.turn_player].battle:
            return []
        table.attacks, table.triggers = {attacker: blockers}, ()
        fighters = [attacker, *(piece.tag for piece in combat.blockers_of(table, attacker))]
        first = combat.first_strikers(table)
        for early in (True, False) if first else (False,):
            leaving.settle(table, combat.deal(table, first, early))
        after = Forecast(table, self._seat).after(table.triggers).table
        return [tag for tag in fighters if not after.piece(tag)]
