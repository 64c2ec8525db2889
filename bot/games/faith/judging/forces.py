"""Both sides' Heroes as they will stand once this turn is over, and the attack that each side could make next."""

from typing import NamedTuple

from bot.games.faith.cards import verbs
from bot.games.faith.cards.vocabulary import Strike
from bot.games.faith.judging.appraisal import appraisals
from bot.games.faith.judging.effects import routine_worth
from bot.games.faith.rules.field import adjustment, can_fight, has, stats, unblocked_blow
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.selecting import holds, role_tags
from bot.games.faith.rules.table import PLAYERS, Link, Piece, Side, Table


class Fighter(NamedTuple):
    piece: Piece
    strength: int
    resistance: int
    talents: float
    """The points for its abilities, keywords and markers, with those of its equipment."""
    in_battle: bool


class Force(NamedTuple):
    heroes: list[Fighter]
    """Those that will still be its own."""
    returning: list[str]
    """The cards that go back to its hand when the turn ends."""
    passing: list[int]
    """The Strength of each Hero that is about to leave it, and can still attack before that."""


def forces(table: Table) -> tuple[Force, Force]:
    """By seat."""
    fates = _fates(table) if table.lasting else {}
    later = table
    if table.boosts:
        later = table.copy()
        later.boosts.clear()
    both = Force([], [], []), Force([], [], [])
    for side in table.sides:
        for zone in (side.battle, side.preparation):
            for piece in zone.values():
                if not piece.hero:
                    continue
                hero, fate = fighter(later, piece, zone is side.battle), fates.get(piece.tag)
                if fate is None:
                    both[side.seat].heroes.append(hero)
                    continue
                if fate == "owner":
                    both[piece.owner].heroes.append(hero)
                elif fate == "hand":
                    both[piece.owner].returning.append(piece.origin)
                if fate != "hand" and hero.in_battle and side.seat == table.turn_player and not table.attacked:
                    both[side.seat].passing.append(hero.strength)
    return both


def fighter(table: Table, piece: Piece, in_battle: bool = True) -> Fighter:
    known = appraisals(table.pool)
    strength, resistance = stats(table, piece)
    talents = (1.0 + 0.2 * strength) * piece.marked
    for layer in piece.layers():
        card = known[layer]
        talents += card.standing + card.by_strength * strength
    if in_battle and Strike in powers_of(table).rules:
        talents += 0.5 * max(0, unblocked_blow(table, piece) - strength)
    return Fighter(piece, strength, resistance, talents, in_battle)


def _fates(table: Table) -> dict[str, str]:
    """Where delayed effects will send Heroes at the end of the turn: "hand", "owner" or "away"."""
    fates = {}
    for lasting in powers_of(table).lasting.get("turn-end", ()):
        link = lasting.link
        assert link is not None
        for effect in table.pool.routines[link.card][link.ability].effects:
            if isinstance(effect, verbs.Send):
                fate = "hand" if effect.into == "hand" else "away"
            elif isinstance(effect, verbs.Station) and effect.side == "owner":
                fate = "owner"
            elif isinstance(effect, verbs.Bury | verbs.Destroy):
                fate = "away"
            else:
                continue
            if isinstance(effect.to, str):
                fates.update(dict.fromkeys(role_tags(link, effect.to), fate))
    return fates


def due(table: Table, seat: int) -> float:
    """The points that the end of this turn will bring from triggers whose conditions the seat has met."""
    points = 0.0
    for owner, tag, card, place, ability in powers_of(table).listeners.get("turn-end", ()):
        if owner == seat and ability.condition and (ability.whose == "either" or seat == table.turn_player):
            link = Link(seat, "triggered", card, place, tag)
            if holds(table, link, ability.condition, stats):
                points += routine_worth(table.pool.routines[card][place])
    return points


def next_attack(table: Table, seat: int) -> int:
    """The turn of the seat's next attack."""
    return table.turn + 1 if seat != table.turn_player else table.turn + 2 * table.attacked


def holds_then(table: Table, seat: int, turn: int, *words: str) -> bool:
    """Whether an effect has left the seat one of these statuses for that turn."""
    return any(it.word in words and it.on == PLAYERS[seat] and it.until >= turn for it in table.lasting)


def threat(table: Table, side: Side, force: Force, against: Force) -> int:
    """The damage of the side's next attack with all its Heroes, if the strongest are blocked."""
    if not force.heroes:
        return 0
    foe, turn = table.sides[1 - side.seat], next_attack(table, side.seat)
    if table.lasting and (
        holds_then(table, side.seat, turn, "resting") or holds_then(table, foe.seat, turn, "shelter", "guard", "peace")
    ):
        return 0
    softened = adjustment(table, foe.seat, "unblocked")
    sure, blows = 0, []
    for hero in force.heroes:
        piece = hero.piece
        if not has(table, piece, "cannot-attack"):
            special = hero.in_battle and Strike in powers_of(table).rules
            blow = unblocked_blow(table, piece) if special else max(0, hero.strength - softened)
            if piece.gear and has(table, piece, "unblockable"):
                sure += blow
            else:
                blows.append(blow)
    blockers = sum([hero.in_battle for hero in against.heroes])
    blockers += sum([not piece.hero and can_fight(table, piece) for piece in foe.battle.values()])
    return sure + sum(sorted(blows)[: max(0, len(blows) - blockers)])
