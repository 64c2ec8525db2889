"""The board in words."""

from collections.abc import Iterator

from bot.games.faith.view import PieceView, SideView, View
from bot.games.faith.wording.words import NOTE_NAMES, Field
from bot.games.presenting import Names
from bot.games.words import Catalogue, listed

_PHASES = {
    "start": "Start of turn",
    "main": "Main Phase",
    "attack": "Attack",
    "block": "Blocking",
    "blocked": "Before damage",
    "end": "End of turn",
}
_LAST = {
    "play": "{who} played {card}",
    "fuse": "{who} fused {card}",
    "advance": "{who} advanced {tags}",
    "retreat": "{who} retreated {tags}",
    "equip": "{who} equipped {card}",
    "unequip": "{who} took off {card}",
    "activate": "{who} used {card}",
    "attack": "{who} attacked with {tags}",
    "block": "{who} blocked with {tags}",
}


def status(view: View) -> str:
    if not view.turn:
        return "Set-up · Opening hands"
    limit = view.round_limit
    of = "" if limit is None else f" of {limit}" if view.round <= limit else " (tie-break)"
    return f"Turn {view.turn} · Round {view.round}{of} · {'Over' if view.result else _PHASES[view.phase]}"


def alt_text(catalogue: Catalogue, view: View, names: Names) -> str:
    return ". ".join(_fitting(catalogue, view, names, 1_024, 1, bold=""))


def describe(catalogue: Catalogue, view: View, names: Names) -> str:
    return "\n".join(_fitting(catalogue, view, names, 3_500, 2, bold="**"))


def _fitting(catalogue: Catalogue, view: View, names: Names, limit: int, detail: int, bold: str) -> list[str]:
    """The fullest account that fits. A crowded field gives up details first, and then names."""
    while True:
        lines = list(_lines(Field(catalogue, view), view, names, detail, bold))
        if sum(len(line) + 2 for line in lines) <= limit or not detail:
            return lines
        detail -= 1


def _lines(field: Field, view: View, names: Names, detail: int, bold: str) -> Iterator[str]:
    yield status(view) + (f" · {names[view.turn_player]}'s turn" if view.turn and not view.result else "")
    for name, side in zip(names, view.sides, strict=True):
        yield (
            f"{bold}{name}{bold}: {side.faith} Faith, {side.ready} of {side.wisdom} Wisdom ready, hand {side.hand}, "
            f"deck {side.deck}, Extra {side.extra}, Sea {len(side.sea)}"
            + f", Exile {len(side.exile)}" * bool(side.exile)
            + "".join(f", {NOTE_NAMES[note]}" for note in side.notes)
        )
        for zone, pieces in (("Battle", side.battle), ("Preparation", side.preparation)):
            words = " · ".join(_piece(field, piece, detail) for piece in pieces) if detail else str(len(pieces))
            yield f"{zone} Zone: {words or 'empty'}"
        if detail > 1:
            yield from _known(field.catalogue, side)
    if detail > 1 and (movers := [tag for tag, piece in field.pieces.items() if piece.may_move]):
        yield f"May change zone: {', '.join(movers)}"
    if view.attacks:
        yield f"Attack: {_fights(view) if detail else len(view.attacks)}"
    if view.queue:
        links = " · ".join(field.link(link, names) for link in reversed(view.queue))
        yield f"Queue, next first: {links}" if detail else f"Queue: {len(view.queue)}"
    elif detail > 1 and (last := view.last):
        card = field.catalogue[last.card].name if last.card else ""
        move = _LAST[last.kind].format(who=names[last.seat], card=card, tags=", ".join(last.tags))
        yield f"Last move: {move}" + (f" ({', '.join(last.tags)})" if card and last.tags else "")


def _fights(view: View) -> str:
    return " · ".join(
        f"{it.attacker} blocked by {'+'.join((it.blocker, *it.others))}"
        if it.blocker
        else it.attacker + " blocked" * it.blocked
        for it in view.attacks
    )


def _piece(field: Field, piece: PieceView, detail: int) -> str:
    facts = field.facts(piece) if detail > 1 else ""
    return field.figure(piece.tag) + (f" ({facts})" if facts else "")


def _known(catalogue: Catalogue, side: SideView) -> Iterator[str]:
    for title, cards in (
        ("Last into the Sea", side.sea[-1:]),
        ("Seen in hand", side.shown),
        ("Top card", (side.top,) if side.top else ()),
    ):
        if cards:
            yield f"{title}: {listed(catalogue, cards)}"
