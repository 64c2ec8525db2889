"""Events as lines of the log."""

from bot.engine.events import Facts, Seen
from bot.games.faith.cards.text import KEYWORDS
from bot.games.faith.rules.table import PLAYERS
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
    # Only stored duels have the next four, and "evading".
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
    "listed": "{who}'s deck list is known: the opponent finds it under Cards, Piles.",
    "lost": "{0} costs {who} {1} Faith, leaving {2}.",
    "spent": "{who} spends {0} Wisdom.",
    "cheapened": "{who}'s next card this turn costs {0} less.",
    "lapsed": "The condition of {0} no longer holds, so it does nothing.",
    "passed-up": "{who} does not use {0}.",
    "kept": "{who} discards nothing.",
    "chose": "{who} takes choice {1} of {0}.",
    "faded": "{0} {1} has no Resistance left, and goes to the Sea.",
    "released": "{0} returns from Exile to {who}'s hand.",
    "struck": "{0} {1} deals {4} to {2} {3}.",
    "wounded": "{2} deals {3} to {0} {1}.",
    "shrugged": "{2} damage to {0} {1} is prevented.",
    "shielded": "The next {2} damage to {0} {1} this turn is prevented.",
    "watched": "{2} watches over {0} {1} this turn.",
    "long-boost": "{0} {1} gets {2:+}/{3:+} through turn {4}.",
    "counted": "{0} {1} gets a {2:+}/{3:+} counter.",
    "tallied": "{0} {1} gets a counter, making {2}.",
    "marked": "{0} {1} is Indestructible from now on.",
    "unfused": "{0} {1} has no Legendary to fuse with.",
    "joined": "{0} {1} joins the attack, unblocked.",
    "new-top": "{who}'s top card is {0}.",
    "found-hero": "{who} finds {1} with {0}.",
    "saw-deck": "{0} lets {who} look through the other deck.",
    "raided": "{0} sends {1} from {who}'s deck to their Sea.",
}
_BY_WORD = {
    "sent": {
        "hand": "{0} {1} goes back to its owner's hand.",
        "deck": "{0} {1} is shuffled into its owner's deck.",
        "bottom": "{0} {1} goes to the bottom of its owner's deck.",
        "exile": "{0} {1} is Exiled.",
    },
    "spared": {
        "damage": "{0} {1} takes no damage, thanks to {2}.",
        "destruction": "{2} keeps {0} {1} from being destroyed.",
    },
    "fetched": {
        "hand": "{0} goes from {who}'s Sea to their hand.",
        "deck": "{0} goes from {who}'s Sea into their deck.",
        "exile": "{0} is Exiled from {who}'s Sea.",
    },
    "placed": {"top": "{who} leaves the deck as it is.", "bottom": "{who} sends what they saw to the bottom."},
}
"""By the event's last fact."""
_CARD_LISTS = {
    ("turned-up", "top"): "{by} shows the top of {who}'s deck: {cards}.",
    ("turned-up", "bottom"): "{by} shows {cards} from {who}'s deck, and sends them to the bottom.",
    ("turned-up", "sea"): "{by} sends {cards} from the top of {who}'s deck to their Sea.",
    ("gathered", "hand"): "{by} brings {cards} from {who}'s Sea into their hand.",
    ("gathered", "exile"): "{by} Exiles {cards} from {who}'s Sea.",
}
_STATUSES = {
    "shelter": "{who} is sheltered from damage, Sins and destruction {span}.",
    "guard": "No Hero can damage {who} {span}.",
    "passage": "{who}'s Heroes cannot be blocked {span}.",
    "truce": "{who}'s Heroes take no damage {span}.",
    "sinless": "Sins do not affect {who} or their cards {span}.",
    "steadfast": "{who}'s cards are Indestructible {span}.",
    "mortal": "{who}'s Heroes cannot be Indestructible {span}.",
    "veiled": "Nothing can target {who} or their Battle Zone {span}.",
    "resting": "{who} cannot attack {span}.",
    "peace": "{who} cannot be attacked {span}.",
    "no-draw": "{who} skips the turn's draw {span}.",
    "open-top": "{who}'s top card is public {span}.",
    "foresight": "{who} sees their top card, and may play a Hero from there, {span}.",
}
_SPANS = {"turn": "this turn", "combat": "until the combat ends"}
_GROUPS = {"advanced": "advances", "retreated": "retreats", "attacked": "**attacks** with"}


def tell(catalogue: Catalogue, event: Seen, names: Names) -> str:
    who, kind = names[event.seat], event.kind
    facts = [catalogue[fact].name if isinstance(fact, str) and fact in catalogue else fact for fact in event.facts]
    if kind in _LINES:
        return _LINES[kind].format(*facts, who=who)
    if kind in _BY_WORD:
        return _BY_WORD[kind][str(event.facts[-1])].format(*(fact or SALT for fact in facts), who=who)
    secret = f": {' · '.join(catalogue[str(card)].name for card in event.secret)}" if event.secret else ""
    tagged = [f"{tag} {name}" for tag, name in zip(facts[::2], facts[1::2], strict=False)]
    match kind:
        case "drew":
            return f"{who} draws {counted(facts[0], 'card')}{secret}."
        case "looked":
            return f"{who} looks at {counted(facts[0], 'card')} from the top of their deck{secret}."
        case "arranged":
            return f"{who} puts them back{secret}."
        case "took":
            return f"{who} takes a card{secret}, and sends {counted(facts[0], 'card')} to the bottom."
        case "turned-up" | "gathered":
            line = _CARD_LISTS[kind, str(event.facts[1])]
            return line.format(by=facts[0], who=who, cards=listed(catalogue, event.facts[2:]))
        case "opened-hand":
            return f"{facts[0]} makes {who} show their hand: {listed(catalogue, event.facts[1:])}."
        case "shuffled-hand":
            return f"{who} shuffles {counted(facts[0], 'card')} from hand into their deck."
        case "granted":
            return _STATUSES[str(event.facts[0])].format(who=who, span=_span(event.facts[1]))
        case "given":
            keyword = next(name for word, name in KEYWORDS.items() if word == event.facts[2])
            return f"{tagged[0]} has “{keyword}” {_span(event.facts[3])}."
        case "stationed":
            return f"{facts[0]} {facts[1] or SALT} goes to {who}'s Battle Zone."
        case "redirected":
            return f"{who} turns {facts[0]} onto {facts[1]} {facts[2] or SALT}."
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


def _span(until: str | int) -> str:
    return _SPANS.get(str(until), f"through turn {until}")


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
