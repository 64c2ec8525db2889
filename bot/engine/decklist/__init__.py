"""Deck lists as people bring them: typed, pasted or saved from a spreadsheet. No card is dropped or guessed."""

from collections.abc import Mapping

from bot.engine.cards import CardInfo, Deck
from bot.engine.decklist.files import MAX_BYTES, NotADeckList, decode_text
from bot.engine.decklist.reader import Reading, read_decklist
from bot.engine.names import fold

__all__ = ["MAX_BYTES", "NotADeckList", "Reading", "decode_text", "read_decklist", "write_decklist"]


def write_decklist(deck: Deck, catalogue: Mapping[str, CardInfo]) -> str:
    """`COUNT Name` lines sorted by name, each with its line end."""
    named = sorted((fold(catalogue[card].name), catalogue[card].name, count) for card, count in deck.items() if count)
    return "".join(f"{count} {name}\n" for _, name, count in named)
