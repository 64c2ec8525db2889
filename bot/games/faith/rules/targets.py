"""What a card or an ability may be aimed at. The same test is made again as it resolves."""

from collections.abc import Sequence

from bot.engine.moves import Choice, members, some_of
from bot.games.faith.rules.field import has
from bot.games.faith.rules.table import Link, Piece, Side, Table

PLAYERS = ("p0", "p1")
ZONES = ("battle", "preparation")
_WARDS = {"miracle": "miracle-ward", "sin": "sin-ward"}


def candidates(
    table: Table, seat: int, card: str, kind: str, earlier: Sequence[str] = (), wide: bool = False
) -> Sequence[str]:
    """The likeliest come first, since a missed deadline takes the first."""
    own, other = table.sides[seat], table.sides[1 - seat]
    cards = table.pool.cards
    if kind == "player":
        return PLAYERS[seat], PLAYERS[1 - seat]
    if kind == "zone":
        return ZONES
    if kind == "queued":
        links = reversed(table.queue.links)
        return [f"q{link.number}" for link in links if link.kind == "card" and cards[link.card].fleeting]
    if kind == "fallen":
        seas = ((side.seat, dict.fromkeys(side.sea)) for side in (own, other))
        return [f"sea{owner}:{fallen}" for owner, sea in seas for fallen in sea if cards[fallen].stats]
    by = cards[card].type
    if kind == "hero":
        return [piece.tag for side in (own, other) for piece in _exposed(table, side, by) if piece.hero]
    if kind == "card":
        tags = []
        for side in (other, own):
            tags += [piece.tag for piece in _exposed(table, side, by)]
            if not (by == "sin" and side.sheltered_by):
                tags += [gear.tag for piece in side.battle.values() for gear in piece.gear]
        return tags
    if kind in ("plain-hero", "model"):
        pieces = [piece for side in ((own, other) if wide else (own,)) for piece in _exposed(table, side, by)]
        plain = [piece.tag for piece in pieces if piece.hero and not piece.basic]
        return [tag for tag in plain if tag not in earlier] if len(plain) > 1 else ()
    foes, attacks = _exposed(table, other, by), table.attacks
    if kind == "armed-foe":
        return [foe.tag for foe in foes if foe.gear and (foe.tag in attacks or foe.tag in attacks.values())]
    if kind == "bystander":
        return [foe.tag for foe in foes if foe.hero and foe.tag not in attacks and foe.tag not in attacks.values()]
    return [foe.tag for foe in foes if foe.tag in attacks]


def _exposed(table: Table, side: Side, by: str) -> list[Piece]:
    """The cards of a Battle Zone that a card of this type may target."""
    ward = _WARDS.get(by)
    if ward is None:
        return list(side.battle.values())
    if by == "sin" and side.sheltered_by:
        return []
    return [piece for piece in side.battle.values() if not has(table, piece, ward)]


def aim_choice(
    table: Table, seat: int, card: str, kinds: Sequence[str], picks: Sequence[str], wide: bool = False
) -> Choice | None:
    """The next target to pick, or None when `picks` holds them all."""
    if len(picks) >= len(kinds):
        return None
    kind = kinds[len(picks)]
    options = tuple(candidates(table, seat, card, kind, picks, wide))
    return Choice(kind, options, (1, len(options)) if kind == "attackers" else None)


def still_aimed(table: Table, link: Link) -> tuple[str, ...] | None:
    """The link's targets that are still legal, or None if it has lost one that it needs."""
    kept: tuple[str, ...] = ()
    for kind, pick in zip(table.pool.abilities[link.card][link.ability].targets, link.targets, strict=True):
        legal = candidates(table, link.seat, link.card, kind, kept, link.wide)
        left = [target for target in members(pick) if target in legal]
        if not left:
            return None
        kept += (some_of(left),)
    return kept


def aimed_tags(link: Link) -> tuple[str, ...]:
    """Tags are the only targets that begin with a capital."""
    return tuple([target for pick in link.targets if pick[0].isupper() for target in members(pick)])
