"""Small pieces that all the wording shares."""

from bot.games.evn.view import FighterView, SlotView, View
from bot.games.words import Catalogue

PHASES = {
    "leaders": "Choosing Leaders",
    "recruits": "First recruits",
    "redraw": "Redraw",
    "preparation": "Preparation",
    "combat": "Combat",
    "emplacement": "Emplacement",
}
ZONES = {"hand": "the hand", "elysium": "the Elysium", "exile": "Exile"}


def slot_at(view: View, seat: int, name: str) -> SlotView:
    side = view.sides[seat]
    return next(slot for slot in side.slots + side.realms if slot.name == name)


def fighter_name(catalogue: Catalogue, view: View, seat: int, name: str) -> str:
    """Such as "1B Ash Warden", or just "1B" if the slot is empty."""
    fighter = slot_at(view, seat, name).fighter
    return f"{name} {catalogue[fighter.card].name}" if fighter else name


def fighter_facts(catalogue: Catalogue, fighter: FighterView) -> str:
    if fighter.down:
        return "shattered" if catalogue[fighter.card].type == "realm" else "captured"
    atk, defense, hp = fighter.stats
    facts = [
        f"{atk}/{defense}/{hp}" + (f" (max HP {fighter.max_hp})" if hp != fighter.max_hp else ""),
        *fighter.keywords,
    ]
    if fighter.armament:
        facts.append(f"with {catalogue[fighter.armament].name}")
    notes = list(fighter.notes)
    if fighter.barred and not any("cannot attack" in note for note in notes):
        notes.append("cannot attack")
    if any(note.startswith("Frozen") for note in notes):
        facts.remove("Frozen")
    return ", ".join(facts + notes)
