"""A preview as short clauses, the weightiest first, and how many of them a button holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.engine.events import Facts, Seen
from bot.games.evn.cards.keywords import trait_names
from bot.games.evn.view import Spot, View
from bot.games.presenting import BUTTON_WIDTH
from bot.games.traits import from_facts
from bot.games.words import Catalogue, listed
from bot.text import counted


class Weight(IntEnum):
    TARGET = 0
    CAPTURE = 1
    ENDING = 2
    NEGATION = 3
    CHANGE = 4
    HARM = 5
    """To the player's own cards."""
    ASIDE = 6
    COST = 7


@dataclass(frozen=True, slots=True)
class Clause:
    words: str
    weight: Weight
    strong: bool = False
    """It captures or shatters an opposing card."""


# What befalls a fighter: as the target that a button has named, and in full. {0} is the fate's number or bonus.
# {who} is "your 2A" or "their 2A". {foe} leaves "their" out, for what is rarely done to one's own.
_FATES = {
    "damage": ("{0} damage", "{0} damage to {foe}"),
    "struck": ("{0} damage", "you take {0}"),
    "pay": ("pays {0} HP", "{who} pays {0} HP"),
    "heal": ("heals {0}", "heals {who} by {0}"),
    "captured": ("captures", "captures {foe}"),
    "shattered": ("shatters", "shatters {foe}"),
    "lost": ("is captured", "{who} is captured"),
    "berserk": ("Berserk {0}", "Berserk {0}"),
    "bonus": ("{0}", "{0} for {who}"),
    "frozen": ("freezes", "freezes {foe}"),
    "cannot-attack": ("cannot attack", "{who} cannot attack"),
    "frost": ("freezes its slot", "freezes the slot of {who}"),
    "cleanse": ("ends its effects", "ends the effects on {who}"),
    "hand": ("to the hand", "returns {who} to the hand"),
    "elysium": ("to the Elysium", "sends {who} to the Elysium"),
    "exile": ("to Exile", "exiles {who}"),
    "revive": ("revives, {0} HP", "revives {who} with {0} HP"),
    "move": ("moves to {0}", "moves {who} to {0}"),
    "disarm": ("loses its Armament", "disarms {who}"),
    "sweep": ("loses its Ambush", "removes the Ambush under {who}"),
    "stats": ("becomes {0}", "{who} becomes {0}"),
}
_BLOWS = ("damage", "strike", "defiance")
_FALLS = ("captured", "shattered")
_ON_A_FIGHTER = frozenset({*_FATES, *_BLOWS, "remove"})
_ONE_BY_ONE = ("lost", "pay", "cannot-attack", "stats")
_WEIGHTS = {"pay": Weight.COST, "berserk": Weight.ASIDE, "captured": Weight.CAPTURE, "shattered": Weight.CAPTURE}
_PLAIN = {
    "no-battle": "the attack fails",
    "no-caster": "the Event fails",
    "no-target": "its target is gone",
    "will-search": "{who} search the deck",
    "will-recover": "{who} take a card back",
    "will-recycle": "Souls back into the deck",
    "will-move": "a move to a new slot",
}
_ENDINGS = {(False, True): "you win", (True, False): "you lose the duel", (True, True): "the duel is drawn"}


def clauses(
    catalogue: Catalogue, view: View, events: Sequence[Seen], target: Spot | None = None, hp_left: bool = False
) -> list[Clause]:
    """For the view's seat. What happens to `target` does not name it."""
    assert view.secrets is not None
    viewer = view.secrets.seat
    fallen = {(event.seat, str(event.facts[0])) for event in events if event.kind in _FALLS}
    found = []
    # Cards that fare alike are named together, so that an effect on a whole line stays short.
    alike: dict[tuple[int, str, str, str, str], list[str]] = {}
    for (seat, slot, fate), (what, left) in _fates(events, viewer, fallen).items():
        if target and (seat, slot) == (target.seat, target.slot):
            found.append(Clause(_FATES[fate][0].format(what), Weight.TARGET, fate in _FALLS and seat != viewer))
        else:
            alike.setdefault((seat, fate, what, left * hp_left, slot * (fate in _ONE_BY_ONE)), []).append(slot)
    if target and not found:
        moving = any(event.kind == "will-move" for event in events)
        found.append(Clause("moves" if moving else "no change", Weight.TARGET))
        events = [event for event in events if event.kind != "will-move"]
    for (seat, fate, what, left, _), slots in alike.items():
        named, own = ", ".join(slots), seat == viewer
        who = f"your {named}" if own else f"their {named}"
        words = _FATES[fate][1].format(what, who=who, foe=who if own else named)
        if fate == "lost" and target:
            words = f"you lose {named}"  # short enough to stand on the target's button
        harm = own and fate in ("damage", "struck", "lost", "shattered")
        weight = Weight.HARM if harm else _WEIGHTS.get(fate, Weight.CHANGE)
        found.append(Clause(f"{words} ({left} HP left)" if left else words, weight, fate in _FALLS and not own))
    found += [_elsewhere(catalogue, event, viewer) for event in events if event.kind not in _ON_A_FIGHTER]
    altar = view.sides[viewer].slots[0].name
    if ending := _ENDINGS.get(((viewer, altar) in fallen, (1 - viewer, altar) in fallen)):
        found.append(Clause(ending, Weight.ENDING))
    return sorted(found, key=lambda it: (it.weight, not it.strong)) or [Clause("no effect", Weight.ASIDE)]


def joined(some: Iterable[Clause]) -> str:
    return "; ".join(clause.words for clause in some)


def on_a_button(lead: str, outcome: Sequence[Clause]) -> tuple[str, list[Clause]]:
    """The button's text, and the clauses that are left for a note. It takes the first clause, and any warning."""
    taken: list[str] = []
    text, rest = lead, []
    for place, clause in enumerate(outcome):
        longer = f"{lead}: {', '.join([*taken, clause.words])}"
        if (not place or clause.weight in (Weight.ENDING, Weight.HARM)) and len(longer) <= BUTTON_WIDTH:
            text = longer
            taken.append(clause.words)
        else:
            rest.append(clause)
    return text, rest


def _fates(
    events: Sequence[Seen], viewer: int, fallen: set[tuple[int, str]]
) -> dict[tuple[int, str, str], tuple[str, str]]:
    """By seat, slot and fate: its number or bonus, and after damage the HP that is left."""
    fates: dict[tuple[int, str, str], tuple[str, str]] = {}
    for event in events:
        if event.kind not in _ON_A_FIGHTER:
            continue
        seat, slot, facts = event.seat, str(event.facts[0]), event.facts[2:]
        if (seat, slot) in fallen and event.kind in (*_BLOWS, "bonus"):
            continue
        fate, what = _fate(event.kind, facts, seat == viewer)
        before, _ = fates.get((seat, slot, fate), ("", ""))
        if before and event.kind in (*_BLOWS, "heal", "pay"):
            what = str(int(before) + int(what))
        elif before and fate in ("bonus", "berserk"):
            what = f"{before}, {what}"
        fates[seat, slot, fate] = (what, str(facts[1]) if event.kind in _BLOWS else "")
    return fates


def _fate(kind: str, facts: Facts, own: bool) -> tuple[str, str]:
    if kind in ("bonus", "berserk"):
        gives = from_facts(facts[1:])
        if kind == "bonus" and len(gives) == 1 and gives[0].id in _FATES:
            return gives[0].id, ""
        return kind, ", ".join(trait_names(gives))
    if kind in ("strike", "defiance"):
        return "struck" if own else "damage", str(facts[0])
    if kind == "remove":
        return str(facts[0]), ""
    return "lost" if kind == "captured" and own else kind, "/".join(map(str, facts[: 3 if kind == "stats" else 1]))


def _elsewhere(catalogue: Catalogue, event: Seen, viewer: int) -> Clause:
    who = "you" if event.seat == viewer else "they"
    if event.kind in _PLAIN:
        return Clause(_PLAIN[event.kind].format(who=who), Weight.ASIDE)
    if event.kind == "negate":
        what = "the attack" if event.facts[0] == "attack" else listed(catalogue, event.facts[1:])
        return Clause(f"negates {what}", Weight.NEGATION)
    if event.kind == "recover":
        return Clause(f"{who} take back {listed(catalogue, event.facts)}", Weight.ASIDE)
    number = event.facts[0]
    words = {
        "draw": f"{who} draw {number}",
        "will-discard": f"{who} discard {number}",
        "mill": f"{who} lose {number} from the deck",
        "muster": counted(number, "more recruit"),
        "recycle": f"{counted(number, 'Soul')} back into the deck",
    }
    return Clause(words[event.kind], Weight.ASIDE)
