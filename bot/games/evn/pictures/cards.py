"""EvN's cards as faces."""

from collections.abc import Sequence
from pathlib import Path

from bot.engine.cards import CardInfo
from bot.games.evn.view import Stats
from bot.render.colours import EMBER, GOLD, SKY
from bot.render.faces import CardFace, Stat
from bot.render.looks import Family, look_of

_LIGHT = Family((24, 38, 50, 78, 120, 158, 182, 200, 218), pale=True, trim=GOLD)
_DARK = Family((150, 190, 232, 256, 276, 298, 322, 344, 4, 20), pale=False, trim=(190, 170, 232))

STATS = (("ATK", "sword", EMBER), ("DEF", "shield", SKY), ("HP", "hearts", (255, 128, 148)))
"""The label, icon and colour of each stat."""


def face_of(card: CardInfo, stats: Stats | None, art_folders: Sequence[Path]) -> CardFace:
    look = look_of(card.id, card.name, card.icon, _LIGHT if card.attribute == "light" else _DARK, art_folders)
    shown: tuple[Stat, ...] = ()
    if stats is not None:
        bonus = card.type == "armament"
        shown = tuple(
            Stat(label, f"{value:+}" if bonus else str(value), icon, colour)
            for (label, icon, colour), value in zip(STATS, stats, strict=True)
            if value or not bonus
        )
    kind = card.type.capitalize()
    type_line = f"{card.attribute.capitalize()} {kind} · Rank {card.cost}"
    return CardFace(look, str(card.cost), kind, type_line, card.text, shown)
