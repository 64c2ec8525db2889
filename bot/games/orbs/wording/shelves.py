"""The Cards tab."""

from collections import Counter
from collections.abc import Iterator

from bot.games.orbs.view import View
from bot.games.orbs.wording.board import piece_facts, piece_name, spot
from bot.games.presenting import Listed, Names, Shelf
from bot.games.words import Catalogue


def shelves(catalogue: Catalogue, view: View, names: Names) -> list[Shelf]:
    own = view.secrets.seat if view.secrets else 0
    seats = (own, 1 - own)
    in_play = [line for seat in seats for line in _in_play(catalogue, view, seat, names[seat])]
    piles = [line for seat in seats for line in _piles(catalogue, view, seat, names[seat])]
    played = [
        Listed(f"{names[mark.seat]} just played **{catalogue[mark.card].name}** on {mark.target}", mark.card)
        for mark in view.marks
        if mark.kind in ("enter", "spell")
    ]
    return [Shelf("In play", [*played, *in_play]), Shelf("Piles", piles)]


def _in_play(catalogue: Catalogue, view: View, seat: int, name: str) -> Iterator[Listed]:
    pieces = [piece for piece in view.pieces if piece.seat == seat]
    yield Listed(f"__{name}'s cards__" if pieces else f"{name} has no card in play.")
    for piece in pieces:
        yield Listed(f"**{piece_name(catalogue, piece)}** {piece_facts(piece)}", piece.card)
        for spell in piece.spells:
            yield Listed(f"{spot(piece.squares)} carries **{catalogue[spell].name}**", spell)


def _piles(catalogue: Catalogue, view: View, seat: int, name: str) -> Iterator[Listed]:
    side = view.sides[seat]
    yield Listed(
        f"__{name}__: {side.orbs} of {view.max_orbs} Orbs, Orb pile {side.orb_pile}, hand {side.hand}, "
        f"deck {side.deck}, discarded {len(side.discard)}"
    )
    for card, copies in Counter(reversed(side.discard)).items():
        yield Listed(f"Discarded: **{catalogue[card].name}**" + f" ×{copies}" * (copies > 1), card)
