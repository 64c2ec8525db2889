"""What an item of the queue comes to if it is let through, in sentences for the seat that may answer it."""

from collections.abc import Iterator

from bot.games.faith.view import LinkView
from bot.games.faith.wording.outlook import Outlook
from bot.text import counted, listing

_MOST_NAMED = 2
_ON_PLAYER = {
    "draw": ("You draw {cards}.", "They draw {cards}."),
    "discard": ("You discard {cards}.", "They discard {cards}."),
    "ready": ("You ready up to {n} Wisdom.", "They ready up to {n} Wisdom."),
    "shelter": ("You are sheltered.", "They are sheltered."),
    "guard": ("No Hero can damage you.", "No Hero can damage them."),
    "passage": ("They cannot block you.", "You cannot block them."),
}
"""For the reader, and for their opponent."""
_ON_PIECE = {
    "withdraw": "{name} leaves the fight.",
    "strip": "{name} loses its equipment.",
    "salt": "{name} turns to salt.",
    "evade": "{name} cannot be blocked.",
}
_FAITH = {
    (True, False): "Your Faith goes to {left}.",
    (True, True): "You **lose** your last Faith.",
    (False, False): "Their Faith goes to {left}.",
    (False, True): "They lose their last Faith.",
}


def outcome(outlook: Outlook, link: LinkView) -> list[str]:
    card = outlook.pool.cards[link.card]
    if link.kind == "fusion":
        return ["The two fuse."]
    if link.ability is None:
        battle = "vanguard" in card.keywords if card.stats else not card.equipment
        return ["It enters the Battle Zone." if battle else "It enters Preparation."]
    ability = outlook.pool.abilities[link.card][link.ability]
    if link.aimed_card:
        name = outlook.name(link.aimed_card)
        return [f"{name} is cancelled." if "queued" in ability.targets else f"{name} comes back."]
    return [*_on_pieces(outlook, link), *_on_players(outlook, link)] or ["It takes effect."]


def _on_pieces(outlook: Outlook, link: LinkView) -> Iterator[str]:
    field, forecast = outlook.field, outlook.forecast
    destroyed = forecast.destroyed(link)
    for own, pattern in ((True, "You lose {cards}."), (False, "They lose {cards}.")):
        if tags := [tag for tag in destroyed if outlook.owns(tag) == own]:
            yield pattern.format(cards=listing([field.name(tag) for tag in tags] if len(tags) <= _MOST_NAMED else tags))
    for piece in forecast.reached(link, "destroy"):
        if piece.tag in link.targets and piece.tag not in destroyed:
            yield f"{field.name(piece.tag)} is Indestructible and stays."
    for tag, (strength, resistance) in forecast.boosted([link]).items():
        yield f"{tag} becomes {strength}/{resistance}."
    for verb, pattern in _ON_PIECE.items():
        yield from (pattern.format(name=it.tag) for it in forecast.reached(link, verb) if it.tag not in destroyed)


def _on_players(outlook: Outlook, link: LinkView) -> Iterator[str]:
    for verb, seat, amount in outlook.forecast.on_players(link):
        if verb in _ON_PLAYER:
            yield _ON_PLAYER[verb][seat != outlook.seat].format(n=amount, cards=counted(amount, "card"))
    for seat, left in enumerate(outlook.forecast.faith(link)):
        if left != outlook.view.sides[seat].faith:
            yield _FAITH[seat == outlook.seat, not left].format(left=left)
