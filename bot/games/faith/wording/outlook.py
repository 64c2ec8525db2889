"""An open decision as its seat sees it. Every prompt and menu is worded from one."""

from functools import cached_property

from bot.engine.moves import members
from bot.games.faith.cards.text import routine_text
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.redeal import open_sight
from bot.games.faith.rules.table import Table
from bot.games.faith.view import LinkView, View
from bot.games.faith.wording.forecast import Forecast
from bot.games.faith.wording.words import Field
from bot.games.presenting import Label
from bot.games.words import Catalogue, fitting

_FIGHTS = {
    (True, True): "Your {own} and their {foe} both die.",
    (True, False): "Your {own} kills their {foe}.",
    (False, True): "Their {foe} kills your {own}.",
    (False, False): "Your {own} and their {foe} both live.",
}
_PLAYERS = {(True, True): "yourself", (True, False): "them", (False, True): "you", (False, False): "themselves"}
"""By whether the reader aims, and whether the reader is aimed at."""


class Outlook:
    def __init__(self, catalogue: Catalogue, pool: Pool, view: View) -> None:
        if view.secrets is None or view.secrets.question is None:
            raise ValueError("this needs the view of a seat that has a decision to make")
        self.catalogue, self.pool, self.view = catalogue, pool, view
        self.secrets, self.question, self.seat = view.secrets, view.secrets.question, view.secrets.seat
        self.own, self.foe = view.sides[self.seat], view.sides[1 - self.seat]
        self.field = Field(catalogue, view)

    @cached_property
    def table(self) -> Table:
        """The seat's sight of it. There is none during the mulligans."""
        return open_sight(self.pool, self.secrets.sight)

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self.table, self.seat)

    def owns(self, tag: str) -> bool:
        """Whether it stands on the reader's side."""
        return self.table.side_of(tag).seat == self.seat

    def name(self, card: str) -> str:
        return self.catalogue[card].name

    def title(self, card: str) -> str:
        """Such as "**David** 3/2"."""
        stats = self.pool.cards[card].stats
        return f"**{self.name(card)}**" + (f" {stats[0]}/{stats[1]}" if stats else "")

    def card_label(self, card: str, pattern: str) -> Label:
        """A name that does not fit becomes "it" in the pattern."""
        return Label(fitting(pattern.format(name=self.name(card)), pattern.format(name="it")), card=card)

    def does(self, card: str, routine: int | None) -> str:
        return routine_text(self.pool.cards[card], routine or 0, self.pool.cards)

    def deed(self, link: LinkView, title: str = "") -> str:
        """Such as "They play Burning Bush on themselves." `title` stands in for the name of its card."""
        own = link.seat == self.seat
        aims = [
            f"your {self.field.name(it)}" if self.owns(it) else f"their {self.field.name(it)}" for it in link.targets
        ]
        aims += [] if link.player is None else [_PLAYERS[own, link.player == self.seat]]
        return f"{self.field.deed(link, 'You' if own else 'They', '', aims, title)}."

    def fights(self, then: Forecast, only: str | None = None) -> list[str]:
        """How each fight of the settled blocks ends, or `only` that Hero's, if the table has come to `then`."""
        lines = []
        for attacker, pick in then.table.attacks.items():
            blockers = [tag for tag in members(pick) if then.table.piece(tag)]
            gone = then.fight(attacker, pick) if blockers else []
            for blocker in blockers:
                if only in (None, attacker, blocker):
                    own, foe = sorted((attacker, blocker), key=self.owns, reverse=True)
                    line = _FIGHTS[foe in gone, own in gone]
                    lines.append(line.format(own=self.field.name(own), foe=self.field.name(foe)))
        return lines
