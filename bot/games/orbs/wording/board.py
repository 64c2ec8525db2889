"""The board in words."""

from bot.games.orbs.cards.text import keyword_names
from bot.games.orbs.view import NEAR_THE_END, Mark, PieceView, View
from bot.games.presenting import Names
from bot.games.words import Catalogue, listed
from bot.text import counted


def status(view: View) -> str:
    if view.phase == "set-up":
        return "Set-up · Placing Souls"
    if view.result is not None:
        return f"Turn {view.turn} · Over"
    parts = [f"Turn {view.turn}", "Draw" if view.phase == "draw" else f"{counted(view.steps_left, 'step')} left"]
    if view.turns_left <= NEAR_THE_END:
        parts.append(f"{counted(view.turns_left, 'turn')} to the limit")
    return " · ".join(parts)


def piece_at(view: View, square: str) -> PieceView:
    return next(piece for piece in view.pieces if square in piece.squares)


def threats(view: View, seat: int) -> list[PieceView]:
    """The enemies in whose pattern that seat's Soul stands."""
    souls = [piece.squares[0] for piece in view.pieces if piece.soul and piece.seat == seat]
    return [piece for piece in view.pieces if piece.seat != seat and any(soul in piece.covers for soul in souls)]


def piece_name(catalogue: Catalogue, piece: PieceView) -> str:
    """Such as "c3 Ferret" or "b1-c1 Golem"."""
    return f"{spot(piece.squares)} {catalogue[piece.card].name}"


def spot(squares: tuple[str, ...]) -> str:
    return "-".join(sorted(squares))


def stats(piece: PieceView) -> str:
    if piece.soul:
        return f"{counted(piece.health, 'hit')} left" if piece.health else "fallen"
    return f"{piece.attack}/{piece.health}"


def piece_facts(piece: PieceView) -> str:
    hurt = not piece.soul and piece.health < piece.max_health
    facts = [stats(piece) + (f" of {piece.max_health}" if hurt else ""), *keyword_names(piece.keywords)]
    if piece.resting:
        facts.append("just entered")
    if piece.attacked:
        facts.append("has attacked")
    return ", ".join(facts)


def alt_text(catalogue: Catalogue, view: View, names: Names) -> str:
    parts = [f"Orbs. {status(view)}."]
    for seat, side in enumerate(view.sides):
        pieces = [f"{piece_name(catalogue, it)} {stats(it)}" for it in view.pieces if it.seat == seat]
        held = f"{counted(side.orbs, 'Orb')}, {counted(side.hand, 'card')}"
        parts.append(f"{names[seat]} ({held}): {', '.join(pieces) or 'nothing placed'}.")
    return " ".join(parts)


def describe(catalogue: Catalogue, view: View, names: Names) -> str:
    lines = [f"**{status(view)}**" + "".join(f" · {names[seat]} to move" for seat in view.deciders)]
    if view.may_enter:
        lines.append("A card may still be brought in this turn.")
    for seat, side in enumerate(view.sides):
        lines.append(
            f"**{names[seat]}** (home rank {view.ranks if seat else 1}): {counted(side.orbs, 'Orb')}, "
            f"Orb pile {side.orb_pile}, hand {side.hand}, deck {side.deck}"
        )
        for piece in view.pieces:
            if piece.seat == seat:
                covers = f"; can hit {' '.join(piece.covers)}" if piece.covers else ""
                spells = f", with {listed(catalogue, piece.spells)}" if piece.spells else ""
                lines.append(f"- {piece_name(catalogue, piece)}: {piece_facts(piece)}{spells}{covers}")
        lines.append("")  # which ends the list
        if side.discard:
            lines.append(f"Discarded: {listed(catalogue, side.discard)}")
    if view.marks:
        done = "; ".join(_mark_words(catalogue, mark) for mark in view.marks)
        lines.append(f"Last, by {names[view.marks[-1].seat]}: {done}.")
    return "\n".join(lines).rstrip()


def _mark_words(catalogue: Catalogue, mark: Mark) -> str:
    name = catalogue[mark.card].name
    if mark.kind == "attack":
        fell = f", eliminating {catalogue[mark.fell].name}" if mark.fell else ""
        return f"{mark.source} {name} hit {mark.target} for {mark.damage}{fell}"
    return f"{name} {f'from {mark.source} to' if mark.source else 'on'} {mark.target}"
