"""The Cards tab."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from bot.games.faith.cards.text import rules_text
from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import HiddenCard, PieceView, Secrets, SideView, View
from bot.games.faith.wording.words import NOTE_NAMES, Field, why_not_words
from bot.games.presenting import Listed, Names, Shelf
from bot.games.words import Catalogue


def shelves(catalogue: Catalogue, pool: Pool, view: View, names: Names) -> list[Shelf]:
    found = [
        Shelf("In play", list(_in_play(Field(catalogue, view), view, names))),
        Shelf("Piles", [line for seat in _seats(view) for line in _piles(catalogue, view, seat, names[seat])]),
    ]
    if (secrets := view.secrets) and secrets.extra:
        found.append(Shelf("Extra deck", [_legend(catalogue, pool, view, secrets, held) for held in secrets.extra]))
    return [Shelf(shelf.name, [_spelt_out(pool, line) for line in shelf.lines]) for shelf in found]


def _spelt_out(pool: Pool, listed: Listed) -> Listed:
    """A token is not in the catalogue, where the panel finds the other cards' texts."""
    if not listed.card or not pool.cards[listed.card].token:
        return listed
    return Listed(f"{listed.line}\n-# {' '.join(rules_text(pool.cards[listed.card], pool.cards))}")


def _seats(view: View) -> tuple[int, int]:
    """The reader's first."""
    seat = view.secrets.seat if view.secrets else 0
    return seat, 1 - seat


def _in_play(field: Field, view: View, names: Names) -> Iterator[Listed]:
    if view.queue:
        yield Listed("__The queue, next first__")
    for link in reversed(view.queue):
        yield Listed(field.link(link, names, f"**{field.catalogue[link.card].name}**"), link.card)
    last = view.last
    if last and last.card and last.kind in ("play", "fuse") and all(link.card != last.card for link in view.queue):
        yield Listed(f"{names[last.seat]} just played **{field.catalogue[last.card].name}**", last.card)
    for seat in _seats(view):
        side = view.sides[seat]
        if side.notes:
            yield Listed(f"{names[seat]}: {', '.join(NOTE_NAMES[note] for note in side.notes)}")
        if not side.battle and not side.preparation:
            yield Listed(f"{names[seat]} has no card in play.")
        for zone, pieces in (("Battle Zone", side.battle), ("Preparation Zone", side.preparation)):
            if pieces:
                yield Listed(f"__{names[seat]}'s {zone}__")
            for piece in pieces:
                yield from _piece(field, piece)


def _piece(field: Field, piece: PieceView) -> Iterator[Listed]:
    stats = [f"{piece.stats[0]}/{piece.stats[1]}"] if piece.stats else []
    facts = ", ".join([*stats, *field.conditions(piece)])
    line = f"**{field.name(piece.tag)}** {facts}".rstrip()
    yield Listed(line, "" if piece.salt else piece.card)
    if piece.basic and not piece.salt:
        yield Listed(f"{piece.tag} is fused with **{field.catalogue[piece.basic].name}**", piece.basic)
    for gear in piece.gear:
        yield Listed(f"{piece.tag} carries **{field.name(gear.tag)}**", gear.card)


def _piles(catalogue: Catalogue, view: View, seat: int, name: str) -> Iterator[Listed]:
    side: SideView = view.sides[seat]
    secrets = view.secrets if view.secrets and view.secrets.seat == seat else None
    counts = f"hand {side.hand}, deck {side.deck}, Extra {side.extra}, Sea (discard pile) {len(side.sea)}"
    yield Listed(f"__{name}__: {counts}")
    for place, card in enumerate(secrets.top if secrets else filter(None, [side.top]), 1):
        yield Listed(f"Card {place} of the deck: **{catalogue[card].name}**", card)
    piles = [("Seen in hand", side.shown), ("In the Sea", side.sea[::-1]), ("In Exile", side.exile[::-1])]
    if view.secrets and view.secrets.unseen and not secrets:
        piles.append(("Still in their list", view.secrets.unseen))
    for caption, cards in piles:
        for card, copies in Counter(cards).items():
            yield Listed(f"{caption}: **{catalogue[card].name}**" + f" ×{copies}" * (copies > 1), card)


def _legend(catalogue: Catalogue, pool: Pool, view: View, secrets: Secrets, held: HiddenCard) -> Listed:
    card, side = pool.cards[held.card], view.sides[secrets.seat]
    abroad = [it for it in view.sides[1 - secrets.seat].battle if it.borrowed and "reclaim" in card.keywords]
    if not any(piece.hero and piece.card == card.basic for piece in (*side.battle, *side.preparation, *abroad)):
        held = replace(held, why_not="basic")
    elif secrets.question is None or secrets.question.kind != "turn":
        held = replace(held, why_not="phase")
    strength, resistance = card.stats or (0, 0)
    why = why_not_words(pool, held) or "can fuse"
    return Listed(f"**{catalogue[card.id].name}** {strength}/{resistance} ({held.cost} Wisdom): {why}", card.id)
