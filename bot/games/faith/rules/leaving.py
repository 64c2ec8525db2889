"""How cards leave the field: damage, destruction, what replaces them, and where the cards go."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.games.faith.cards.vocabulary import Instead, Perish
from bot.games.faith.rules import changes, moments, piles
from bot.games.faith.rules.field import card_at, carrier, indestructible, is_unharmed, rules_of, stats, status, zone_of
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.selecting import holds, plain_stats
from bot.games.faith.rules.table import Link, Piece, Side, Table, seat_of

Foes = Mapping[str, Sequence[str]]
"""During a combat's damage, whom each card has fought."""
_NO_FOES: Foes = {}


def put_away(table: Table, owner: Side, card: str, into: str) -> None:
    if table.pool.cards[card].token:
        return
    if into == "sea":
        owner.sea += (card,)
    elif into == "hand":
        piles.to_hand(owner, (card,))
    elif into == "exile":
        owner.exile += (card,)
    else:
        owner.deck.insert(0, card)
        if into == "deck":
            piles.shuffle(table, owner)


def _tell(table: Table, seat: int, tag: str, card: str, how: str, into: str) -> None:
    if into != "sea":
        table.log.append(Event("sent", seat, (tag, card, into)))
    else:
        table.log.append(Event(how, seat, (tag, card)) if card else Event("crumbled", seat, (tag,)))


def leave(table: Table, tag: str, how: str = "buried", into: str = "sea", with_gear: bool = False) -> None:
    """`how` is "destroyed", "buried" or "faded", and `into` is "sea", "hand", "deck", "bottom" or "exile"."""
    side, piece = table.side_of(tag), table.piece(tag)
    if piece is None:
        _drop_gear(table, side, tag, how, into)
        return
    if into == "sea" and (found := _instead(table, tag, "sea")):
        into = found[0].into
        _owe(table, *found)
    _tell(table, side.seat, tag, "" if piece.salt else piece.card, how, into)
    if tag in side.battle:
        moments.to_card(table, side.seat, piece, "leave")
        if into == "sea":
            moments.to_card(table, piece.owner, piece, "falls")
    for gear in piece.gear:
        _drop_gear(table, side, gear.tag, how if how == "destroyed" else "buried", into if with_gear else "sea")
    del zone_of(side, tag)[tag]
    put_away(table, table.sides[piece.owner], piece.origin, into)
    if piece.basic:
        piles.return_to_extra(table.sides[piece.fuser], piece.card)
    if piece.confined:
        _release(table, *piece.confined)
    _uncross(table, tag)
    changes.forget(table, tag)
    table.powers = None


def _drop_gear(table: Table, side: Side, tag: str, how: str, into: str) -> None:
    if hero := carrier(side.battle, tag) or carrier(side.preparation, tag):
        card = next(gear.card for gear in hero.gear if gear.tag == tag)
        changes.update(table, replace(hero, gear=tuple([gear for gear in hero.gear if gear.tag != tag])))
        _tell(table, side.seat, tag, card, how, into)
        put_away(table, table.sides[seat_of(tag)], card, into)
        _uncross(table, tag)


def _uncross(table: Table, tag: str) -> None:
    if tag in table.crossed:
        table.crossed = without(table.crossed, tag)


def _release(table: Table, seat: int, card: str) -> None:
    owner = table.sides[seat]
    owner.exile = without(owner.exile, card)
    piles.to_hand(owner, (card,))
    table.log.append(Event("released", seat, (card,)))


def _instead(table: Table, tag: str, what: str) -> tuple[Instead, Link] | None:
    if Instead not in powers_of(table).rules:
        return None
    return next((found for found in rules_of(table, Instead, tag) if found[0].what == what), None)


def _owe(table: Table, rule: Instead, link: Link) -> None:
    if rule.effects:
        table.owed += (replace(link, kind="triggered", ability=table.pool.inner(link.card, rule.effects)),)


def _escapes(table: Table, piece: Piece, what: str) -> bool:
    """Whether a static takes the place of the damage or the destruction."""
    found = _instead(table, piece.tag, what)
    if found is None:
        return False
    rule, link = found
    table.log.append(Event("spared", link.seat, (piece.tag, piece.card, link.card, what)))
    if rule.into == "bury-this":
        leave(table, next(gear.tag for gear in piece.gear if gear.card == link.card))
        if what == "destruction":
            table.damage.pop(piece.tag, None)
    else:
        leave(table, piece.tag, into=rule.into)
    _owe(table, rule, link)
    return True


def _is_saved(table: Table, piece: Piece) -> bool:
    for save in powers_of(table).lasting.get("save", ()):
        if save.on == piece.tag and save.link:
            table.log.append(Event("spared", save.link.seat, (piece.tag, piece.card, save.link.card, "destruction")))
            leave(table, piece.tag, into=save.detail)
            table.owed += (save.link,)
            return True
    return False


def wound(table: Table, tag: str, amount: int, striker: Piece | None) -> int:
    """Damage to a card with stats. Returns what is dealt. It dies once the table is settled."""
    side, piece = table.side_of(tag), table.piece(tag)
    if piece is None or not amount:
        return 0
    taken = 0 if is_unharmed(table, side, piece) else _past_shields(table, tag, amount)
    if taken < amount:
        table.log.append(Event("shrugged", side.seat, (tag, piece.card, amount - taken)))
    if not taken or _escapes(table, piece, "damage"):
        return 0
    table.damage[tag] = table.damage.get(tag, 0) + taken
    if striker:
        seat = table.side_of(striker.tag).seat
        moments.to_card(table, seat, striker, "hurts", taken)
        if piece.hero:
            moments.to_card(table, seat, striker, "hurts-hero", taken, (tag,))
    return taken


def shield_of(table: Table, tag: str) -> int:
    return sum(it.amounts[0] for it in powers_of(table).lasting.get("shield", ()) if it.on == tag)


def _past_shields(table: Table, tag: str, amount: int) -> int:
    shields = [it for it in table.lasting if it.word == "shield" and it.on == tag]
    if not shields:
        return amount
    left = shield_of(table, tag) - amount
    changes.end_lasting(table, lambda lasting: lasting in shields)
    if left > 0:
        changes.leave_behind(table, replace(shields[0], amounts=(left,)))
    return max(0, -left)


def destroy(table: Table, tags: Iterable[str], foes: Foes = _NO_FOES) -> None:
    """All at once, so a card that protects another does so even as it falls."""
    doomed = []
    for tag in tags:
        side, piece = table.side_of(tag), table.piece(tag)
        if indestructible(table, side, piece) if piece else "steadfast" in status(table, side.seat):
            table.log.append(Event("endured", side.seat, (tag, card_at(table, tag) or "")))
        else:
            doomed.append(tag)
    fallen = []
    for tag in doomed:
        side, piece = table.side_of(tag), table.piece(tag)
        if piece and piece.hero:
            if _escapes(table, piece, "destruction") or _is_saved(table, piece):
                continue
            if tag in side.battle:
                fallen.append(side.seat)
                _cue_death(table, side, piece, foes)
        leave(table, tag, "destroyed")
    if fallen:
        moments.heroes_destroyed(table, fallen)


def _cue_death(table: Table, side: Side, hero: Piece, foes: Foes) -> None:
    moments.cue(table, side, "hero-destroyed", card=hero.basic or hero.card)
    if hero.tag in foes:
        moments.cue(table, side, "hero-slain", tuple(foes[hero.tag]), hero.basic or hero.card)


def settle(table: Table, foes: Foes = _NO_FOES) -> None:
    """Cards that cannot stay go, and a player without Faith loses."""
    while True:
        powers = table.powers or powers_of(table)
        if not (table.damage or table.boosts or powers.frail or Perish in powers.rules):
            break
        faded, dying = _dying(table, {**table.damage, **table.boosts, **dict.fromkeys(powers.frail)})
        perishing = [
            link.source
            for rule, link in powers.rules.get(Perish, ())
            if holds(table, link, rule.condition, plain_stats)
        ]
        if not (faded or dying or perishing):
            break
        destroy(table, dying, foes)
        for tag in faded:
            leave(table, tag, "faded")
        for source in perishing:
            leave(table, source or "")
    changes.check_faith(table)


def _dying(table: Table, tags: Iterable[str]) -> tuple[list[str], list[str]]:
    """Those without Resistance, and those with lethal damage."""
    faded, dying = [], []
    for tag in tags:
        if piece := table.piece(tag):
            resistance = stats(table, piece)[1]
            if not resistance:
                faded.append(tag)
            elif table.damage.get(tag, 0) >= resistance and not indestructible(table, table.side_of(tag), piece):
                dying.append(tag)
    return faded, dying
