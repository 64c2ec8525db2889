"""Events as lines of the log."""

from bot.engine.events import Seen
from bot.games.presenting import Names
from bot.games.words import Catalogue
from bot.text import counted


def tell(catalogue: Catalogue, event: Seen, names: Names) -> str:
    who = names[event.seat]

    def card(card_id: str | int) -> str:
        return f"**{catalogue[str(card_id)].name}**"

    def paying(cost: str | int) -> str:
        return f" for {counted(cost, 'Orb')}" if cost else ""

    match event.kind, event.facts:
        case "turn", (number,):
            return f"**Turn {number}: {who}**."
        case "place", (soul, square):
            return f"{who} places their {card(soul)} on {square}."
        case "draw", _:
            return f"{who} draws {card(event.secret[0]) if event.secret else 'a card'}."
        case "orbs", (gained, held):
            return f"{who} takes {'an Orb' if gained == 1 else counted(gained, 'Orb')} and holds {held}."
        case "decline", _:
            return f"{who} draws nothing."
        case "reshuffle", (count,):
            return f"{who} shuffles {counted(count, 'discarded card')} into a new deck."
        case "enter", (character, square, cost):
            return f"{who} brings in {card(character)} on {square}{paying(cost)}."
        case "spell", (spell, square, cost, host):
            return f"{who} puts {card(spell)} on {square} {card(host)}{paying(cost)}."
        case "move", (mover, to, start):
            return f"{who} moves {card(mover)} from {start} to {to}."
        case "guard", (guard, ward):
            return f"{who}'s {card(guard)} takes the hit aimed at {card(ward)}."
        case "mend", (hurt, square, healed, mender):
            return f"{who}'s {card(mender)} heals {square} {card(hurt)} by {healed}."
        case "attack", (attacker, square, start, victim, damage, left):
            blow = f"{who}'s {start} {card(attacker)} hits {square} {card(victim)}"
            if catalogue[str(victim)].type == "soul":
                return f"{blow}: {counted(left, 'more hit')} will end it." if left else f"{blow}, and it falls."
            return f"{blow} for {damage}: {f'{left} health left' if left else 'eliminated'}."
    return ""
