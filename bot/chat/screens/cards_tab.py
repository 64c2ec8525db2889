"""The panel's Cards tab: the hand, the cards in play, the piles, and what the board's signs mean."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.screens import card_texts
from bot.chat.screens.names import names
from bot.duels.duel import Duel
from bot.games.presenting import Held, Listed, Shelf

HAND, BOARD, FIRST_SHELF = range(3)
"""The numbers of its parts. The board's is its key, or without pictures the board in words."""


def parts(duel: Duel, seat: int, pictured: bool) -> dict[int, tuple[str, list[str]]]:
    """Each part's name, and its paragraphs."""
    edition, view, who = duel.edition, duel.view(seat), names(duel.record)
    narrator = edition.narrator
    in_play = [Listed(card_texts.title(edition, card), card) for card in narrator.face_up(view)]
    found = {HAND: ("Hand", _held(duel, narrator.held(view)))}
    for part, shelf in enumerate(narrator.shelves(view, who) or [Shelf("In play", in_play)], FIRST_SHELF):
        written = ([it.line, *(card_texts.text(edition, it.card) if it.card else ())] for it in shelf.lines)
        found[part] = shelf.name, ["\n".join(lines) for lines in written] or ["Nothing is here yet."]
    if not pictured:
        found[BOARD] = "Board", narrator.describe(duel.board, who).splitlines()
    elif key := edition.painter.key():
        found[BOARD] = "Key", [f"- {line}" for line in key]
    return found


def _held(duel: Duel, held: Sequence[Held]) -> list[str]:
    paragraphs = [f"### Your hand ({sum(not card.where for card in held)})"]
    for card, copies in Counter(held).items():
        note = f" ×{copies}" * (copies > 1) + (f", face down {card.where}" if card.where else "")
        lines = [card_texts.title(duel.edition, card.card, note), *card_texts.text(duel.edition, card.card)]
        paragraphs.append("\n".join([*lines, f"✕ Not now: {card.why_not}."] if card.why_not else lines))
    return paragraphs
