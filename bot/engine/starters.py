"""Starter decks: plain deck lists whose first two comment lines give a name and a line on how the deck plays."""

from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from bot.engine.cards import Deck
from bot.engine.decklist import read_decklist
from bot.engine.game import Game
from bot.engine.packs import Pack, refuse


@dataclass(frozen=True)
class Starter:
    key: str
    """The file's name without its ending, in lower case."""
    name: str
    about: str
    deck: Deck


def load_starters(pack: Pack, game: Game[Any]) -> dict[str, Starter]:
    """A stored pack loses the lists that are refused today. Its duels keep their own decks."""
    starters: dict[str, Starter] = {}
    faults: list[str] = []
    for file, text in pack.deck_files():
        key = PurePosixPath(file).stem.lower()
        comments = [line.lstrip("# ").strip() for line in text.splitlines() if line.startswith("#")]
        reading = read_decklist(text, game.catalogue)
        if found := reading.faults or game.faults_in_every_format(reading.deck):
            faults += [f"{pack.game}/{file}: {fault}" for fault in found]
            continue
        starters[key] = Starter(key, comments[0] if comments else key, "".join(comments[1:2]), reading.deck)
    if not faults and all(game.deck_faults(starter.deck, {}) for starter in starters.values()):
        faults.append(f"{pack.game}/decks: there is no starter deck for a plain duel; add a list that ends in .txt")
    refuse(pack, faults)
    return starters
