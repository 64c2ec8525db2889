"""Events as lines of the log."""

from bot.engine.events import Seen
from bot.games.evn.cards.text import cards
from bot.games.evn.wording.words import details
from bot.games.presenting import Names
from bot.games.words import Catalogue, listed
from bot.text import counted

# Events about one fighter. Its slot and card come first in the facts; {0} and {1} are the facts after them.
_ABOUT_A_FIGHTER = {
    "leader": "{player} is led by {card}.",
    "recruit": "{player} recruits {card} onto {slot}.",
    "invoke": "{player} invokes {card} on {slot}.",
    "damage": "{theirs} takes {0} damage ({1} HP left).",
    "strike": "The Realm strikes back: {theirs} takes {0} damage ({1} HP left).",
    "defiance": "Defiance: {theirs} takes {0} damage ({1} HP left).",
    "pay": "{theirs} pays {0} HP.",
    "heal": "{theirs} heals {0} HP.",
    "captured": "{theirs} is **captured**.",
    "shattered": "{theirs} is **shattered**.",
    "berserk": "Berserk: {theirs} gets {0}.",
    "bonus": "{theirs}: {0}.",
    "frost": "{player}'s slot {slot} is Frozen{0}.",
    "cleanse": "The lasting effects on {theirs} end.",
    "remove": "{theirs} goes to {0}, and its slot is free.",
    "revive": "{theirs} is revived with {0} HP.",
    "move": "{theirs} moves to {0}.",
    "sweep": "The Ambush under {theirs} is swept away.",
}
_LINKS = {
    "attack": "{player}'s {slot} {card} attacks{target}.",
    "event": "{player} casts {card} from {slot}{at}.",
    "ambush": "{player} springs {card} from {slot}{at}!",
    "activated": "{player} uses the effect of {slot} {card}{at}.",
    "triggered": "{player}'s {slot} {card} triggers{at}.",
    "reinforcement": "{player} uses the Reinforcement of {slot} {card}{at}.",
}
_ABOUT_CARDS = {
    "discard": "{player} discards {cards}.",
    "unveil": "To {player}'s Elysium: {cards}.",
    "search": "{player} searches their deck and takes {cards}.",
    "recover": "{player} takes {cards} back from the Elysium.",
    "no-battle": "The attack of {player}'s {cards} ends without a fight.",
    "no-caster": "{player}'s {cards} has lost its caster and does nothing.",
    "no-target": "{player}'s {cards} has lost its target.",
}


def tell(catalogue: Catalogue, event: Seen, names: Names) -> str:
    kind, facts, player = event.kind, event.facts, names[event.seat]
    if kind in _ABOUT_CARDS:
        return _ABOUT_CARDS[kind].format(player=player, cards=listed(catalogue, facts) or "nothing")
    if kind in _ABOUT_A_FIGHTER or kind in _LINKS or kind in ("equip", "disarm"):
        return _tell_of_fighter(catalogue, event, names)
    secret = f" ({listed(catalogue, event.secret)})" if event.secret else ""
    if kind == "order":
        return f"Chance decides: {player} recruits first, and {names[1 - event.seat]} takes the first turn."
    if kind == "no-recruit":
        return f"{player} passes a recruit."
    if kind == "set":
        return f"{player} sets an Ambush under {facts[0]}{secret}."
    if kind == "negate":
        what = "attack" if facts[0] == "attack" else "effect"
        return f"The {what} of {player}'s {listed(catalogue, facts[1:])} is negated."
    number = int(facts[0])
    last = "this turn" if number == 1 else f"{number} turns, counting this one"
    return {
        "turn": f"**Turn {number}: {player}**.",
        "draw": f"{player} draws {cards(number)}{secret}.",
        "redraw": f"{player} shuffles {cards(number)} back{secret}." if number else f"{player} keeps their hand.",
        "mill": f"{player} loses {cards(number)} from the top of their deck.",
        "muster": f"{player} may recruit {counted(number, 'more Soul')} this turn.",
        "recycle": f"{player} shuffles {counted(number, 'Soul')} from the Elysium into their deck.",
        "decked-out": f"{player} is Decked Out and loses after {last}.",
    }[kind]


def _tell_of_fighter(catalogue: Catalogue, event: Seen, names: Names) -> str:
    slot, card_id, *rest = event.facts
    player, card = names[event.seat], catalogue[str(card_id)].name
    theirs = f"{player}'s {slot} {card}"
    if event.kind in _LINKS:
        target = f" {names[int(rest[0])]}'s {rest[1]} {listed(catalogue, rest[2:])}" if rest else ""
        at = f", targeting{target}" if target else ""
        return _LINKS[event.kind].format(player=player, slot=slot, card=card, target=target, at=at)
    if event.kind == "equip":
        return f"{player} equips {slot} {card} with {listed(catalogue, rest)}."
    if event.kind == "disarm":
        return f"{theirs} loses {listed(catalogue, rest)}."
    return _ABOUT_A_FIGHTER[event.kind].format(*details(event), player=player, slot=slot, card=card, theirs=theirs)
