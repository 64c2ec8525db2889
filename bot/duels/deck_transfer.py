"""Decks coming in as a list or a code, and going out as a file."""

import csv
import io
from collections.abc import Mapping

from bot.engine import deckcode
from bot.engine.cards import CardInfo, Deck
from bot.engine.decklist import Reading, read_decklist, write_decklist
from bot.games.edition import Edition

Catalogue = Mapping[str, CardInfo]


def read(text: str, editions: Mapping[str, Edition], game: str | None) -> tuple[str, Reading]:
    """The game and the deck. A code names its game; otherwise, without `game`, the cards tell. Never raises."""
    code = "".join(text.split()).strip("`")
    prefix, _, rest = code.partition("-")
    key = prefix.lower()  # a phone's keyboard capitalises the first letter
    if key in editions and rest.isalnum():
        try:
            return key, Reading(deckcode.decode(f"{key}-{rest}", editions[key].game.catalogue), [])
        except deckcode.BadCode as fault:
            if len(text.split()) == 1:
                return key, Reading({}, [str(fault)])
    readings = {key: read_decklist(text, editions[key].game.catalogue) for key in ([game] if game else editions)}
    whole = [key for key, reading in readings.items() if not reading.faults]
    best = max(whole or readings, key=lambda key: len(readings[key].deck))
    if sum(len(readings[key].deck) == len(readings[best].deck) for key in whole) > 1:
        return best, Reading({}, ["More than one game has these cards. Use `/deck import` again and choose the game."])
    return best, readings[best]


def as_text(cards: Deck, catalogue: Catalogue) -> str:
    """Every line begins with a count. A card that has left the game comes last, under its id."""
    known = {card: copies for card, copies in cards.items() if card in catalogue}
    gone = (f"{cards[card]} {card}\n" for card in sorted(cards.keys() - known.keys()))
    return write_decklist(known, catalogue) + "".join(gone)


def as_csv(cards: Deck, catalogue: Catalogue) -> str:
    file = io.StringIO()
    table = csv.writer(file)
    table.writerow(["Count", "Name", "Type", "Cost"])
    for card_id, copies in sorted(cards.items()):
        card = catalogue.get(card_id)
        facts = [_inert(card.name), _inert(card.type), card.cost] if card else [_inert(card_id), "", ""]
        table.writerow([copies, *facts])
    return file.getvalue()


def _inert(cell: str) -> str:
    """Not a formula. Reading a name ignores the apostrophe."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
