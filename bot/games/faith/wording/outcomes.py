"""What an item of the queue comes to if it is let through, in sentences for the seat that may answer it."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.games.faith.cards import verbs
from bot.games.faith.cards.text import KEYWORDS, STATUSES
from bot.games.faith.rules.effects import effect_of
from bot.games.faith.rules.queue import entry_zone, ready_to_run
from bot.games.faith.rules.table import AskEffect, Link
from bot.games.faith.rules.targets import only_enters
from bot.games.faith.wording.forecast import Trial
from bot.games.faith.wording.outlook import Outlook
from bot.text import counted, listing

_MOST_NAMED, _MOST_SENTENCES = 2, 6
_ENTERING = {
    "battle": "It enters the Battle Zone.",
    "preparation": "It enters Preparation.",
    "attack": "It joins the attack, unblocked.",
}
_ON_PLAYER = {
    "drew": ("You draw {cards}.", "They draw {cards}."),
    "discarded": ("You discard {cards}.", "They discard {cards}."),
    "readied": ("You ready {n} Wisdom.", "They ready {n} Wisdom."),
    "spent": ("You spend {n} Wisdom.", "They spend {n} Wisdom."),
    "wiser": ("You get {n} more Wisdom.", "They get {n} more Wisdom."),
    "shuffled-hand": ("Your hand goes into your deck.", "Their hand goes into their deck."),
}
"""For the reader, and for their opponent."""
_STATUSES = {
    "shelter": ("You are sheltered.", "They are sheltered."),
    "guard": ("No Hero can damage you.", "No Hero can damage them."),
    "passage": ("They cannot block you.", "You cannot block them."),
    "truce": ("Your Heroes take no damage.", "Their Heroes take no damage."),
    "steadfast": ("Your cards are Indestructible.", "Their cards are Indestructible."),
    "mortal": ("Your Heroes cannot be Indestructible.", "Their Heroes cannot be Indestructible."),
    "veiled": ("Nothing can target your side.", "Nothing can target their side."),
    "resting": ("You cannot attack.", "They cannot attack."),
    "peace": ("They cannot attack you.", "You cannot attack them."),
}
_ON_PIECE = {
    "withdrawn": "{name} leaves the fight.",
    "salted": "{name} turns to salt.",
    "stationed": "{name} goes to {whose} Battle Zone.",
    "retreated": "{name} goes to Preparation.",
    "buried": "{name} is buried.",
    "marked": "{name} is Indestructible for good.",
    "watched": "{name} cannot be destroyed: it would leave instead.",
    "unequipped": "{name} comes off.",
    "entered": "{card} enters.",
}
_SENT = {
    "hand": "{name} goes back to hand.",
    "deck": "{name} goes into the deck.",
    "bottom": "{name} goes under the deck.",
    "exile": "{name} is Exiled.",
}
_ASKED: dict[type, tuple[str, str]] = {
    verbs.Search: ("You search for a card.", "They search for a card."),
    verbs.Shed: ("You choose what you discard.", "They choose what they discard."),
    verbs.Retreat: ("You save one Hero, and the rest follows.", "They save one Hero, and the rest follows."),
}
_FAITH = {
    (True, False): "Your Faith goes to {left}.",
    (True, True): "You **lose** your last Faith.",
    (False, False): "Their Faith goes to {left}.",
    (False, True): "They lose their last Faith.",
}


def outcome(outlook: Outlook, link: Link) -> list[str]:
    if link.kind == "fusion":
        return ["The two fuse."]
    if only_enters(outlook.table, link):
        return [_ENTERING[entry_zone(outlook.table, link)]]
    if ready_to_run(outlook.table, link) is None:
        return ["It has lost its target, and does nothing."]
    trial = outlook.forecast.trial(link)
    told = [*_on_pieces(outlook, link, trial), *filter(None, (_event(outlook, trial, it) for it in trial.events))]
    sentences = [*list(dict.fromkeys(told))[:_MOST_SENTENCES], *_faith(outlook, trial), *_question(outlook, trial)]
    is_idle = not trial.events and trial.after.lasting == trial.before.lasting and not trial.after.triggers
    return sentences or ["As things stand, it does nothing." if is_idle else "It takes effect."]


def _on_pieces(outlook: Outlook, link: Link, trial: Trial) -> Iterator[str]:
    field, destroyed = outlook.field, trial.destroyed()
    for own, pattern in ((True, "You lose {cards}."), (False, "They lose {cards}.")):
        if tags := [tag for tag in destroyed if outlook.owns(tag) == own]:
            yield pattern.format(cards=listing([field.name(tag) for tag in tags] if len(tags) <= _MOST_NAMED else tags))
    for tag in trial.tags("endured"):
        if tag in link.targets:
            yield f"{field.name(tag)} is Indestructible and stays."
    for tag, (strength, resistance) in trial.boosted().items():
        yield f"{tag} becomes {strength}/{resistance}."


def _event(outlook: Outlook, trial: Trial, event: Event) -> str:
    kind, facts, theirs = event.kind, event.facts, event.seat != outlook.seat
    if kind in _ON_PLAYER:
        number = len(facts) if kind == "discarded" else facts[0]
        return _ON_PLAYER[kind][theirs].format(n=number, cards=counted(number, "card"))
    tag = str(facts[0]) if facts else ""
    match kind:
        case "granted" if tag in _STATUSES:
            return _STATUSES[tag][theirs]
        case "granted":
            return next(f"{'They get' if theirs else 'You get'} “{it}”." for key, it in STATUSES.items() if key == tag)
        case "countered":
            return f"{outlook.name(tag)} is cancelled."
        case "given" if facts[2] == "unblockable":
            return f"{tag} cannot be blocked."
        case "given":
            return next(f"{tag} gets “{name}”." for key, name in KEYWORDS.items() if key == facts[2])
        case "sent":
            return _SENT[str(facts[2])].format(name=outlook.field.name(tag))
        case "wounded" if trial.after.damage.get(tag, 0) > trial.before.damage.get(tag, 0):
            return f"{tag} takes {facts[3]} damage."
    if kind not in _ON_PIECE or (kind == "buried" and tag in outlook.field.gear):
        return ""
    return _ON_PIECE[kind].format(
        name=tag, card=outlook.name(str(facts[1])) if facts[1] else "", whose="their" if theirs else "your"
    )


def _faith(outlook: Outlook, trial: Trial) -> Iterator[str]:
    for seat, left in enumerate(trial.faith()):
        if left != outlook.view.sides[seat].faith:
            yield _FAITH[seat == outlook.seat, not left].format(left=left)


def _question(outlook: Outlook, trial: Trial) -> Iterator[str]:
    step = trial.question
    if trial.hidden:
        yield "What follows depends on hidden cards."
    elif isinstance(step, AskEffect) and (words := _ASKED.get(type(effect_of(trial.after, step)))):
        yield words[step.seats[0] != outlook.seat]
    elif step:
        yield "A choice follows."
