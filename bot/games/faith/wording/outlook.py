"""An open decision as its seat sees it. Every prompt and menu is worded from one."""

from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import SEAT_LETTERS, LinkView, Stats, View
from bot.games.faith.wording.forecast import Forecast
from bot.games.faith.wording.words import Field
from bot.games.words import Catalogue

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
        self.field, self.forecast = Field(catalogue, view), Forecast(pool, view)
        self.held = {card.card: card for card in self.secrets.hand + self.secrets.extra}

    def owns(self, tag: str) -> bool:
        return tag[0] == SEAT_LETTERS[self.seat]

    def name(self, card: str) -> str:
        return self.catalogue[card].name

    def title(self, card: str) -> str:
        """Such as "**David** 3/2"."""
        stats = self.pool.cards[card].stats
        return f"**{self.name(card)}**" + (f" {stats[0]}/{stats[1]}" if stats else "")

    def deed(self, link: LinkView, title: str = "") -> str:
        """Such as "They play Burning Bush on themselves." `title` stands in for the name of its card."""
        own = link.seat == self.seat
        aims = [
            f"your {self.field.name(it)}" if self.owns(it) else f"their {self.field.name(it)}" for it in link.targets
        ]
        aims += [] if link.player is None else [_PLAYERS[own, link.player == self.seat]]
        return f"{self.field.deed(link, 'You' if own else 'They', '', aims, title)}."

    def fights(self, stats: dict[str, Stats], only: str | None = None) -> list[str]:
        """How each fight of the settled blocks ends, or `only` that Hero's, once those `stats` have changed."""
        lines = []
        for fight in self.view.attacks:
            if fight.blocker and only in (None, fight.attacker, fight.blocker):
                own, foe = sorted((fight.attacker, fight.blocker), key=self.owns, reverse=True)
                outcome = self.forecast.kills(own, foe, stats), self.forecast.kills(foe, own, stats)
                lines.append(_FIGHTS[outcome].format(own=self.field.name(own), foe=self.field.name(foe)))
        return lines
