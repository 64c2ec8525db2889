"""Small pieces that all the wording shares."""

from collections.abc import Iterable, Sequence

from bot.engine.cards import CardInfo
from bot.engine.events import Seen
from bot.games.evn.cards.keywords import trait_names
from bot.games.evn.view import FighterView, SlotView, View, WhyNot
from bot.games.traits import Trait, from_facts
from bot.games.words import Catalogue
from bot.text import listing

PHASES = {
    "leaders": "Choosing Leaders",
    "recruits": "First recruits",
    "redraw": "Redraw",
    "preparation": "Preparation",
    "combat": "Combat",
    "emplacement": "Emplacement",
}
_ZONES = {"hand": "the hand", "elysium": "the Elysium", "exile": "Exile"}
_WHY_NOT: dict[WhyNot, str] = {
    "": "",
    "cue": "its moment has not come",
    "condition": "its condition is not met",
    "hp": "too little HP to pay for it",
    "target": "it has no target",
    "answering": "nothing answers from the hand",
    "set-up": "only Souls are played in set-up",
    "phase": "Preparation is over",
    "recruited": "you have recruited this turn",
    "soul-slot": "no open slot of rank {rank}+",
    "realm-slot": "no free realm slot of rank {rank}+",
    "caster": "no Front Line Soul can act from a slot of rank {rank}+",
    "taken": "every Soul that could take it has an {type}",
    "carrier": "no Soul can act from a slot of rank {rank}+",
    "unmanned": "no Front Line Soul stands on its slot",
}
_WHY_NOT_AT_RANK_0: dict[WhyNot, str] = {
    "soul-slot": "no open slot",
    "caster": "no Front Line Soul can act yet",
    "carrier": "no Soul can act yet",
}


def slot_at(view: View, seat: int, name: str) -> SlotView:
    side = view.sides[seat]
    return next(slot for slot in side.slots + side.realms if slot.name == name)


def fighter_name(catalogue: Catalogue, view: View, seat: int, name: str) -> str:
    """Such as "1B Ash Warden", or just "1B" if the slot is empty."""
    fighter = slot_at(view, seat, name).fighter
    return f"{name} {catalogue[fighter.card].name}" if fighter else name


def whose(view: View, seat: int) -> str:
    """For a seat's view."""
    assert view.secrets is not None
    return "your" if seat == view.secrets.seat else "their"


def acting_ranks(slots: Iterable[SlotView]) -> str:
    """The ranks that the Escalation Spiral has opened: "0 or 1". Empty before a player's first turn."""
    ranks = sorted({slot.rank for slot in slots if slot.proactive})
    return listing([str(rank) for rank in ranks], "or") if ranks else ""


def fighter_facts(catalogue: Catalogue, fighter: FighterView) -> str:
    if fighter.down:
        return "shattered" if catalogue[fighter.card].type == "realm" else "captured"
    atk, defense, hp = fighter.stats
    given = {trait.id for effect in fighter.lasting for trait in effect.gives}
    facts = [f"{atk}/{defense}/{hp}" + (f" (of {fighter.max_hp})" if hp != fighter.max_hp else "")]
    # Frozen that an effect gave is told below, with its end.
    facts += trait_names(trait for trait in fighter.keywords if trait.id != "frozen" or "frozen" not in given)
    if fighter.armament:
        facts.append(f"with {catalogue[fighter.armament].name}")
    facts += [lasting_words(effect.gives, effect.until) for effect in fighter.lasting]
    facts += [f"slot Frozen{lasting_words((), until)}" for until in fighter.frost]
    if fighter.barred and "cannot-attack" not in given:
        facts.append("cannot attack")
    return ", ".join(facts)


def lasting_words(gives: Iterable[Trait], until: str | int) -> str:
    """Such as "+10 ATK, half damage this turn"."""
    end = f" through turn {until}" if isinstance(until, int) else " this turn" if until == "turn-ends" else ""
    return ", ".join(trait_names(gives)) + end


def details(event: Seen) -> Sequence[str | int]:
    """The facts of an event about one fighter, after its slot and card, as they stand in a sentence."""
    facts = event.facts[2:]
    if event.kind in ("bonus", "berserk", "frost"):
        return [lasting_words(from_facts(facts[1:]), facts[0])]
    return [_ZONES[str(facts[0])]] if event.kind == "remove" else facts


def why_not_words(card: CardInfo, why_not: WhyNot) -> str:
    if not card.cost and why_not in _WHY_NOT_AT_RANK_0:
        return _WHY_NOT_AT_RANK_0[why_not]
    return _WHY_NOT[why_not].format(rank=card.cost, type=card.type.title())
