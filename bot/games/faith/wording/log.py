"""Events as lines of the log."""

from bot.engine.events import Facts, Seen
from bot.games.faith.rules.targets import PLAYERS
from bot.games.faith.wording.words import SALT
from bot.games.presenting import Names
from bot.games.words import Catalogue, listed
from bot.text import counted

_LINES = {
    "turn": "**Turn {0}, round {1}: {who}**.",
    "overtime": "Faith is level at the round limit, so another round follows.",
    "prevented": "{1} damage from {0} to {who} is prevented.",
    "hurt": "{0} deals {1} to {who}, who has {2} Faith left.",
    "gained": "{0} gives {who} {1} Faith, making {2}.",
    "readied": "{who} readies {0} Wisdom.",
    "wiser": "{who} gains {0} Wisdom.",
    "destroyed": "{0} {1} is destroyed.",
    "buried": "{0} {1} is buried.",
    "crumbled": f"{{0}} {SALT} is destroyed.",
    "aimless": "{0} has no target, so its ability does nothing.",
    "stopped": "{0} {1} is blocked, and no damage is dealt.",
    "showed-hand": "{0} makes {who} show {1} from hand.",
    "showed-top": "{0} makes {who} show their top card: {1}.",
    "shelter": "{who} is sheltered from damage, Sins and destruction.",
    "guard": "No Hero can damage {who} this turn.",
    "passage": "{who}'s Heroes cannot be blocked this turn.",
    "truce": "No Hero can be damaged this turn.",
    "boosted": "{0} {1} gets {2:+}/{3:+} this turn.",
    "evading": "{0} {1} cannot be blocked this turn.",
    "withdrawn": "{0} {1} is out of the fight.",
    "salted": f"{{0}} {{1}} becomes a {SALT}.",
    "transformed": "{0} {1} becomes {2}.",
    "countered": "{who}'s {0} is countered.",
    "fizzled": "{0} has lost its target and does nothing.",
    "fused": "{0} {1} becomes **{2}**.",
    "fought": "{0} {1} deals {4} to {2} {3}, and takes {5}.",
    "equipped": "{who} gives {2} to {0} {1}.",
    "unequipped": "{who} unequips {0} {1}.",
    "declined": "{who} does not pay for {0}.",
    "found": "{0} brings {1} into {who}'s hand.",
    "found-top": "{0} puts {1} on top of {who}'s deck.",
    "found-nothing": "{who} searches and takes nothing.",
    "ended": "",
}
_GROUPS = {"advanced": "advances", "retreated": "retreats", "attacked": "**attacks** with"}


def tell(catalogue: Catalogue, event: Seen, names: Names) -> str:
    who, kind = names[event.seat], event.kind
    facts = [catalogue[fact].name if isinstance(fact, str) and fact in catalogue else fact for fact in event.facts]
    if kind in _LINES:
        return _LINES[kind].format(*facts, who=who)
    secret = f": {' · '.join(catalogue[str(card)].name for card in event.secret)}" if event.secret else ""
    tagged = [f"{tag} {name}" for tag, name in zip(facts[::2], facts[1::2], strict=False)]
    match kind:
        case "drew":
            return f"{who} draws {counted(facts[0], 'card')}{secret}."
        case "looked":
            return f"{who} looks at {counted(facts[0], 'card')} from the top of their deck{secret}."
        case "arranged":
            return f"{who} puts them back{secret}."
        case "mulligan":
            return f"{who} exchanges {counted(facts[0], 'card')}." if facts else f"{who} keeps their hand."
        case "endured":
            return f"{facts[0]} {facts[1] or SALT} is Indestructible and stays."
        case "discarded":
            return f"{who} discards {listed(catalogue, event.facts)}."
        case "entered":
            return f"{tagged[0]} enters {who}'s {'Battle' if facts[2] else 'Preparation'} Zone."
        case "played":
            paying = f", paying {facts[1]} Faith" if facts[1] else ""
            return f"{who} plays **{facts[0]}**{_aims(catalogue, event.facts[2:], names)}{paying}."
        case "used":
            return f"{who} uses {tagged[0]}{_aims(catalogue, event.facts[2:], names)}."
        case "triggered":
            aims = _aims(catalogue, event.facts[1:], names, "at")
            return f"{who} aims {facts[0]}{aims}." if aims else ""
        case "blocked":
            pairs = [f"{blocker} blocks {foe}" for blocker, foe in zip(tagged[::2], tagged[1::2], strict=True)]
            return f"{'; '.join(pairs)}." if pairs else f"{who} does not block."
    return f"{who} {_GROUPS[kind]} {' · '.join(tagged)}."


def _aims(catalogue: Catalogue, facts: Facts, names: Names, word: str = "on") -> str:
    aims = []
    for target, card in zip(map(str, facts[::2]), map(str, facts[1::2]), strict=True):
        if target in PLAYERS:
            aims.append(names[PLAYERS.index(target)])
        elif target[0].isupper():
            aims.append(f"{target} {catalogue[card].name if card else SALT}")
        elif target.startswith("sea"):
            aims.append(f"{catalogue[card].name} in {names[int(target[-1])]}'s Sea")
        elif card:
            aims.append(catalogue[card].name)
    return f" {word} {' and '.join(aims)}" if aims else ""
