"""A preview in a few words: "25 damage, captures; your 2A: 10 from Defiance"."""

from collections.abc import Sequence

from bot.engine.events import Seen
from bot.games.evn.view import Spot
from bot.games.evn.wording.words import details
from bot.games.words import Catalogue, listed
from bot.text import counted

# {0} and so on are the facts after the fighter's slot and card.
_ON_A_FIGHTER = {
    "damage": "{0} damage",
    "strike": "{0} from the strike",
    "defiance": "{0} from Defiance",
    "pay": "pays {0} HP",
    "heal": "heals {0}",
    "captured": "captured",
    "shattered": "shattered",
    "berserk": "Berserk {0}",
    "bonus": "{0}",
    "frost": "slot Frozen{0}",
    "cleanse": "lasting effects end",
    "remove": "to {0}",
    "revive": "revived with {0} HP",
    "move": "moves to {0}",
    "disarm": "loses its Armament",
    "sweep": "loses its Ambush",
    "stats": "becomes {0}/{1}/{2}",
}
_AS_DEED = {"captured": "captures", "shattered": "shatters"}
_PLAIN = {
    "no-battle": "no fight",
    "no-caster": "the Event fails",
    "no-target": "its target is gone",
    "will-search": "a search of the deck",
    "will-recover": "a card back from the Elysium",
    "will-recycle": "Souls back into the deck",
    "will-move": "a move to a slot of choice",
}


def summary(catalogue: Catalogue, outcome: Sequence[Seen], viewer: int, subject: Spot | None = None) -> str:
    """What happens to `subject` comes first and does not name it."""
    by_spot: dict[Spot, list[str]] = {subject: []} if subject else {}
    others = []
    for event in outcome:
        if event.kind in _ON_A_FIGHTER:
            spot = Spot(seat=event.seat, slot=str(event.facts[0]))
            words = _AS_DEED.get(event.kind) if spot == subject and spot.seat != viewer else None
            by_spot.setdefault(spot, []).append(words or _ON_A_FIGHTER[event.kind].format(*details(event)))
        else:
            others.append(_elsewhere(catalogue, event, viewer))
    parts = [", ".join(by_spot.pop(subject))] if subject else []
    # Cards that fare alike are named together, so that an effect on a whole line stays short.
    alike: dict[tuple[int, str], list[str]] = {}
    for spot, fate in by_spot.items():
        alike.setdefault((spot.seat, ", ".join(fate)), []).append(spot.slot)
    for (seat, what), slots in alike.items():
        parts.append(f"{'your' if seat == viewer else 'their'} {', '.join(slots)}: {what}")
    return "; ".join(filter(None, parts + others)) or "no effect"


def _elsewhere(catalogue: Catalogue, event: Seen, viewer: int) -> str:
    if event.kind in _PLAIN:
        return _PLAIN[event.kind]
    if event.kind == "negate":
        return "negates the attack" if event.facts[0] == "attack" else f"negates {listed(catalogue, event.facts[1:])}"
    who = "you" if event.seat == viewer else "they"
    if event.kind == "recover":
        return f"{who} take back {listed(catalogue, event.facts)}"
    number = event.facts[0]
    return {
        "draw": f"{who} draw {number}",
        "will-discard": f"{who} discard {number}",
        "mill": f"{who} lose {number} from the deck",
        "muster": counted(number, "more recruit"),
        "recycle": f"{counted(number, 'Soul')} back into the deck",
    }[event.kind]
