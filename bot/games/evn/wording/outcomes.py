"""A preview as short clauses, the weightiest first, and how many of them a button holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from bot.engine.events import Facts, Seen
from bot.games.evn.cards.keywords import trait_names
from bot.games.evn.view import SlotView, Spot, View
from bot.games.evn.wording.words import slot_at, whose
from bot.games.presenting import BUTTON_WIDTH
from bot.games.traits import from_facts
from bot.games.words import Catalogue, listed
from bot.text import counted, listing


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
    """For a button, where the move is the subject: "captures their 2A"."""
    sentence: str
    """With a subject of its own: "their 2A is captured"."""
    weight: Weight
    gain: bool = False
    """It may be of use to the player."""
    strong: bool = False
    """It captures or shatters an opposing card, or wins."""
    fall: bool = False
    """A card of the player's own is captured or shattered."""


def _alike(words: str, weight: Weight, gain: bool = False) -> Clause:
    return Clause(words, words, weight, gain)


WIN = Clause("you win", "you win", Weight.ENDING, gain=True, strong=True)
DEFEAT = Clause("you lose the duel", "you lose the duel", Weight.ENDING, fall=True)
DRAW = Clause("a draw", "the duel ends in a draw", Weight.ENDING, gain=True, fall=True)
NO_EFFECT = Clause("no effect", "nothing happens", Weight.ASIDE)
ADDS_NOTHING = Clause("adds nothing", "it adds nothing", Weight.ASIDE)


class _Fate(NamedTuple):
    """What befalls a fighter. {0} is its number or bonus, and {who} is such as "their 2A"."""

    target: str
    """After a button has named the fighter."""
    words: str
    sentence: str


_CHANGES = ("bonus", "penalty", "trade-off")
_FATES = {
    "damage": _Fate("{0} damage", "{0} damage to {who}", "{who} take{s} {0} damage"),
    "struck": _Fate("{0} damage", "you take {0}", "{who} take{s} {0} damage"),
    "pay": _Fate("pays {0} HP", "{who} pays {0} HP", "{who} pays {0} HP"),
    "heal": _Fate("heals {0}", "heals {who} by {0}", "{who} heal{s} {0} HP"),
    "captured": _Fate("captures", "captures {who}", "{who} {be} captured"),
    "shattered": _Fate("shatters", "shatters {who}", "{who} {be} shattered"),
    "lost": _Fate("is captured", "you lose {slots}", "{who} {be} captured"),
    "berserk": _Fate("Berserk {0}", "Berserk {0}", "{who} get{s} {0} (Berserk)"),
    **dict.fromkeys(_CHANGES, _Fate("{0}", "{0} for {who}", "{who} get{s} {0}")),
    "half-damage": _Fate("half damage", "half damage for {who}", "damage to {who} is halved"),
    "frozen": _Fate("freezes", "freezes {who}", "{who} {be} Frozen"),
    "cannot-attack": _Fate("cannot attack", "{who} cannot attack", "{who} cannot attack"),
    "frost": _Fate("freezes its slot", "freezes the slot of {who}", "the slot of {who} is Frozen"),
    "cleanse": _Fate("ends its effects", "ends the effects on {who}", "the effects on {who} end"),
    "hand": _Fate("to the hand", "returns {who} to the hand", "{who} return{s} to the hand"),
    "elysium": _Fate("removes", "removes {who}", "{who} leave{s} the field"),
    "exile": _Fate("exiles", "exiles {who}", "{who} {be} exiled"),
    "revive": _Fate("{0} HP", "revives {who} with {0} HP", "{who} {be} revived with {0} HP"),
    "move": _Fate("moves to {0}", "moves {who} to {0}", "{who} move{s} to {0}"),
    "disarm": _Fate("loses its Armament", "disarms {who}", "{who} {be} disarmed"),
    "sweep": _Fate("loses its Ambush", "removes the Ambush under {who}", "the Ambush under {who} is removed"),
    "stats": _Fate("becomes {0}", "{who} becomes {0}", "{who} becomes {0}"),
}
_FOR_A_CAPTIVE = {"revive": "Revive", "hand": "Take back", "elysium": "Remove", "exile": "Exile"}
_REMOVALS = ("hand", "elysium", "exile")
_BOONS = ("heal", "bonus", "half-damage", "berserk", "revive", "stats")
_EITHER_WAY = ("cleanse", "move", "trade-off")
_BLOWS = ("damage", "strike", "defiance")
_FALLS = ("captured", "shattered")
_ON_A_FIGHTER = frozenset({*_FATES, *_BLOWS, "remove"})
_ONE_BY_ONE = ("pay", "frost", "sweep", "stats")
_WEIGHTS = {"pay": Weight.COST, "berserk": Weight.ASIDE, "captured": Weight.CAPTURE, "shattered": Weight.CAPTURE}
_PLAIN = {
    "no-battle": "the attack fails",
    "no-caster": "the Event fails",
    "no-target": "an effect loses its target",
    "will-search": "{who} search the deck",
    "will-recover": "{who} take a card back",
    "will-recycle": "{who} shuffle Souls back",
    "will-move": "a Soul moves",
}
_SETBACKS = ("no-battle", "no-caster", "no-target", "negate", "will-discard", "mill")
_ENDINGS = {(False, True): WIN, (True, False): DEFEAT, (True, True): DRAW}


def clauses(
    catalogue: Catalogue, view: View, events: Sequence[Seen], target: Spot | None = None, hp_left: bool = False
) -> list[Clause]:
    """For the view's seat. What happens to `target` does not name it."""
    assert view.secrets is not None
    viewer, altar = view.secrets.seat, view.sides[0].slots[0].name
    fallen = {(event.seat, str(event.facts[0])) for event in events if event.kind in _FALLS}
    found = []
    # Cards that fare alike are named together, so that an effect on a whole line stays short.
    alike: dict[tuple[int, str, str, str, str], list[str]] = {}
    for (seat, slot, fate), (what, left) in _fates(events, viewer, fallen).items():
        if target and (seat, slot) == (target.seat, target.slot):
            found.append(_befalls(view, seat, [slot], fate, what, targeted=True))
        elif (seat, slot, fate) != (viewer, altar, "lost"):  # the ending says that
            alike.setdefault((seat, fate, what, left * hp_left, slot * (fate in _ONE_BY_ONE)), []).append(slot)
    if target and not found:
        moving = any(event.kind == "will-move" for event in events)
        words, sentence = ("moves", "the target moves") if moving else ("no change", "the target is unchanged")
        found.append(Clause(words, sentence, Weight.TARGET, gain=moving))
        events = [event for event in events if event.kind != "will-move"]
    for (seat, fate, what, left, _), slots in alike.items():
        clause = _befalls(view, seat, slots, fate, what)
        found.append(replace(clause, sentence=f"{clause.sentence} ({left} HP left)") if left else clause)
    found += [_elsewhere(catalogue, event, viewer) for event in events if event.kind not in _ON_A_FIGHTER]
    if ending := _ENDINGS.get(((viewer, altar) in fallen, (1 - viewer, altar) in fallen)):
        found.append(ending)
    return sorted(found, key=lambda it: (it.weight, not it.strong)) or [NO_EFFECT]


def joined(some: Iterable[Clause]) -> str:
    return "; ".join(clause.sentence for clause in some)


def on_a_button(lead: str, outcome: Sequence[Clause]) -> tuple[str, list[Clause]]:
    """The button's text, and the clauses left for a note. It takes an ending, the first clause and any warning."""
    text, taken = lead, set[int]()
    for place, clause in sorted(enumerate(outcome), key=lambda it: it[1].weight != Weight.ENDING):
        longer = f"{lead}: {', '.join(outcome[it].words for it in sorted({*taken, place}))}"
        if (not place or clause.weight in (Weight.ENDING, Weight.HARM)) and len(longer) <= BUTTON_WIDTH:
            text = longer
            taken.add(place)
    return text, [clause for place, clause in enumerate(outcome) if place not in taken]


def for_a_captive(events: Sequence[Seen], target: Spot) -> str:
    """The verb for what happens to a captured target, or "" if nothing does."""
    fates = (
        _fate(event.kind, event.facts[2:], own=False)[0]
        for event in events
        if event.kind in ("revive", "remove") and (event.seat, event.facts[0]) == (target.seat, target.slot)
    )
    return next((_FOR_A_CAPTIVE[fate] for fate in fates), "")


def _befalls(view: View, seat: int, slots: Sequence[str], fate: str, what: str, targeted: bool = False) -> Clause:
    assert view.secrets is not None
    own, forms, named = seat == view.secrets.seat, _FATES[fate], ", ".join(slots)
    who = "the target" if targeted else f"{whose(view, seat)} {listing(slots)}"
    many = len(slots) > 1
    harm = own and fate in ("damage", "struck", "lost", "shattered")
    return Clause(
        (forms.target if targeted else forms.words).format(what, who=f"{whose(view, seat)} {named}", slots=named),
        forms.sentence.format(what, who=who, s="" if many else "s", be="are" if many else "is"),
        Weight.TARGET if targeted else Weight.HARM if harm else _WEIGHTS.get(fate, Weight.CHANGE),
        gain=any(_may_gain(slot_at(view, seat, slot), own, fate, what) for slot in slots),
        strong=fate in _FALLS and not own,
        fall=own and fate in ("lost", "shattered"),
    )


def _may_gain(slot: SlotView, own: bool, fate: str, what: str) -> bool:
    if fate in _REMOVALS:  # a free slot is of use to its owner
        return own or not (slot.fighter and slot.fighter.down)
    return what != "0" and (fate in _EITHER_WAY or (fate in _BOONS) == own)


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
        elif before and fate in (*_CHANGES, "berserk"):
            what = f"{before}, {what}"
        fates[seat, slot, fate] = (what, str(facts[1]) if event.kind in _BLOWS else "")
    return fates


def _fate(kind: str, facts: Facts, own: bool) -> tuple[str, str]:
    if kind in ("bonus", "berserk"):
        gives = from_facts(facts[1:])
        if kind == "bonus" and len(gives) == 1 and gives[0].id in _FATES:
            return gives[0].id, ""
        bad = [it.id in ("frozen", "cannot-attack") or min(it.numbers, default=0) < 0 for it in gives]
        if kind == "bonus" and any(bad):
            kind = "penalty" if all(bad) else "trade-off"
        return kind, ", ".join(trait_names(gives))
    if kind in ("strike", "defiance"):
        return "struck" if own else "damage", str(facts[0])
    if kind == "remove":
        return str(facts[0]), ""
    return "lost" if kind == "captured" and own else kind, "/".join(map(str, facts[: 3 if kind == "stats" else 1]))


def _elsewhere(catalogue: Catalogue, event: Seen, viewer: int) -> Clause:
    own = event.seat == viewer
    who, gain = "you" if own else "they", event.kind == "will-move" or (event.kind in _SETBACKS) != own
    if event.kind in _PLAIN:
        return _alike(_PLAIN[event.kind].format(who=who), Weight.ASIDE, gain)
    if event.kind == "negate":
        what = "the attack" if event.facts[0] == "attack" else listed(catalogue, event.facts[1:])
        return Clause(f"negates {what}", f"{what} is negated", Weight.NEGATION, gain)
    if event.kind == "recover":
        return _alike(f"{who} take back {listed(catalogue, event.facts)}", Weight.ASIDE, gain)
    number = event.facts[0]
    words = {
        "draw": f"{who} draw {number}",
        "will-discard": f"{who} discard {number}",
        "mill": f"{who} lose {number} from the deck",
        "muster": f"{who} may recruit {number} more",
        "recycle": f"{who} shuffle {counted(number, 'Soul')} back",
    }
    return _alike(words[event.kind], Weight.ASIDE, gain)
