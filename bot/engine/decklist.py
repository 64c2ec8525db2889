"""Reading deck lists."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from bot.engine.cards import CardInfo, Deck


@dataclass(frozen=True)
class Reading:
    deck: Deck
    faults: list[str]
    """Every line that could not be read, each with its number and what to do."""


def read_decklist(text: str, catalogue: Mapping[str, CardInfo]) -> Reading:
    ids = {card.name: card.id for card in catalogue.values()}
    deck: Counter[str] = Counter()
    faults = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        count, _, name = line.strip().partition(" ")
        if count.isdecimal() and name in ids:
            deck[ids[name]] += int(count)
        else:
            faults.append(f"Line {number}: write a count and a card's name, such as '3 {next(iter(ids))}'.")
    return Reading(dict(deck), faults)
