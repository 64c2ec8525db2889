"""A run's findings as tables, as data, as deck lists and as a picture."""

import itertools
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PIL.Image import Image

from bot.engine.decklist import write_decklist
from bot.engine.game import Game
from bot.render import field as field_picture
from bot.render.win_rates import Line
from bot.terminal.common import show
from bot.terminal.meta.building import size
from bot.terminal.meta.findings import Challenge, Findings, Verdict
from bot.terminal.meta.naming import Label
from bot.terminal.standings import as_data, figures, lines, percent, plain_table, share, show_totals

WIDTH = 79


@dataclass(frozen=True)
class Report:
    game: Game[Any]
    findings: Findings
    labels: Sequence[Label]
    """For each of `findings.decks`."""
    detail: str

    def data(self) -> dict[str, Any]:
        found = self.findings
        table = as_data(self._names(), found.standings, found.order)
        for entry, place in zip(table["decks"], found.order, strict=True):
            number = found.members[place]
            entry |= {"cards": dict(found.decks[number]), "mix": found.mix[place], "found": self.labels[number].found}
        return table | {
            "all_duels": found.duels,
            "searches": [
                {
                    "search": one.search,
                    "free": one.free,
                    "name": self.labels[one.deck].name,
                    "cards": dict(found.decks[one.deck]),
                    **figures(one.rate),
                    "verdict": one.verdict,
                    "rivals": [self.labels[rival].name for rival in one.rivals],
                }
                for one in found.challenges
            ],
            "left": {self.labels[number].name: why for number, why in found.left.items()},
            "unfinished": [list(map(dict, decks)) for decks in found.unfinished],
            "usage": found.usage,
            "unused": found.unused,
        }

    def lists(self) -> dict[str, str]:
        """The texts by their files' names, the best deck first."""
        found, lists = self.findings, {}
        for rank, place in enumerate(found.order, 1):
            label, deck = self.labels[found.members[place]], found.decks[found.members[place]]
            comments = "".join(f"# {line}\n" for line in (label.name, label.about) if line)
            lists[f"{rank:02}-{label.slug}.txt"] = comments + write_decklist(deck, self.game.catalogue)
        return lists

    def picture(self) -> Image:
        found = self.findings
        return field_picture.paint(
            self.game.title,
            self.detail,
            self._lines(),
            share(found.standings.first_player),
            [found.mix[place] for place in found.order],
            self._cards_by_use(),
            len(found.unused),
        )

    def show(self) -> None:
        print(textwrap.fill(f"{self.game.title} · {self.detail}", WIDTH))
        self._show_searches()
        self._show_field()
        self._show_cards()
        show_totals(self.findings.standings)
        if stopped := len(self.findings.unfinished):
            print(f"Duels that did not end, and count as draws: {stopped}. --json gives their decks.")

    def _names(self) -> list[str]:
        return [self.labels[member].name for member in self.findings.members]

    def _lines(self) -> list[Line]:
        return lines(self._names(), self.findings.standings, self.findings.order)

    def _cards_by_use(self) -> dict[int, list[str]]:
        """Names by the number of decks that hold them, the highest first."""
        groups = itertools.groupby(self.findings.usage.items(), key=lambda entry: entry[1])
        return {decks: sorted(self.game.catalogue[card].name for card, _ in cards) for decks, cards in groups}

    def _show_searches(self) -> None:
        table = plain_table("Best deck of each search", "v the field")
        table.columns[1].no_wrap = True
        table.add_column("Verdict", overflow="fold")
        for one in self.findings.challenges:
            name = f"{one.search} {self.labels[one.deck].name}{' *' if one.free else ''}"
            table.add_row(name, percent(share(one.rate)), self._verdict(one))
        show(table)
        print("* Free to be any deck. The others had to be new to the field.")
        for why in dict.fromkeys(self.findings.left.values()):
            if why != "replaced":
                names = [self.labels[deck].name for deck, reason in self.findings.left.items() if reason == why]
                print(textwrap.fill(f"Left out, {why}: {' · '.join(names)}", WIDTH))

    def _verdict(self, challenge: Challenge) -> str:
        rivals = " · ".join(self.labels[rival].name for rival in challenge.rivals)
        if challenge.verdict is Verdict.NO_BETTER:
            return f"not clearly better than {rivals}"
        return f"{challenge.verdict} {rivals}".strip()

    def _show_field(self) -> None:
        found, ranked = self.findings, self._lines()
        table = plain_table("The field", "v the rest", "Best mix", "Cards")
        for column in table.columns[1:]:
            column.no_wrap = True
        grid = plain_table("Row v column", *(str(rank + 1) for rank in range(len(ranked))))
        for rank, (place, line) in enumerate(zip(found.order, ranked, strict=True), 1):
            cards = size(found.decks[found.members[place]])
            table.add_row(f"{rank} {line.name}", percent(line.overall), f"{found.mix[place]:.0%}", str(cards))
            grid.add_row(str(rank), *("" if one is None else f"{one.rate:.0%}" for one in line.against))
        show(table)
        if margins := [one.margin for line in ranked for one in line.against if one]:
            show(grid)
            print(f"One pairing's margin is up to ±{max(margins) * 100:.0f}, so the best mix is a rough guide.")
        else:
            print("No different deck was found, so this one played itself.")

    def _show_cards(self) -> None:
        table = plain_table("Decks", "Cards")
        table.add_column("Which", overflow="fold")
        for column in table.columns[:2]:
            column.no_wrap = True
        for decks, names in self._cards_by_use().items():
            table.add_row(str(decks), str(len(names)), " · ".join(names))
        show(table)
        print(f"Cards in no deck: {len(self.findings.unused)} of {len(self.findings.playable)}.")
