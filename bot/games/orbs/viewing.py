"""Building views from the table, by naming what may be seen."""

from collections.abc import Iterator

from bot.engine.events import Event
from bot.games.orbs.cards.kinds import keywords_of
from bot.games.orbs.rules import actions, combat, options
from bot.games.orbs.rules.table import Side, Table
from bot.games.orbs.view import HandCard, Hit, Mark, PieceView, Preview, Secrets, SideView, View, WhyNot


def view_of(table: Table, seat: int | None) -> View:
    pool, playing = table.pool, table.result is None
    return View(
        files=pool.grid.files,
        ranks=pool.grid.ranks,
        max_orbs=pool.max_orbs,
        sides=(_side(table, table.sides[0]), _side(table, table.sides[1])),
        pieces=tuple(_piece(table, side, square) for side in table.sides for square in sorted(side.pieces)),
        phase=table.phase,
        turn=table.turn,
        turn_player=table.turn_player,
        first_player=table.first_player,
        deciders=(table.turn_player,) if playing else (),
        steps_left=table.steps if playing else 0,
        may_enter=table.may_enter and playing,
        turns_left=table.last_turn() - max(table.turn, 1) + 1,
        marks=tuple(map(_mark, table.marks)),
        result=table.result,
        secrets=None if seat is None else _secrets(table, table.sides[seat]),
    )


def _side(table: Table, side: Side) -> SideView:
    return SideView(
        hand=len(side.hand),
        deck=len(side.deck),
        orbs=side.orbs,
        orb_pile=table.pool.rules.orb_pile - side.orbs,
        discard=side.discard,
        soul_hits=table.soul_hits(side.seat),
    )


def _is_to_move(table: Table, side: Side) -> bool:
    return table.result is None and side.seat == table.turn_player


def _squares(table: Table, side: Side, square: int) -> tuple[str, ...]:
    cells = table.pool.forms[side.seat][side.pieces[square].cards].shape.cells[square]
    return tuple(table.pool.grid.names[cell] for cell in cells)


def _piece(table: Table, side: Side, square: int) -> PieceView:
    piece = side.pieces[square]
    form = table.pool.forms[side.seat][piece.cards]
    attack, active = combat.attack_of(table, side, square), _is_to_move(table, side)
    resting = active and square == table.resting
    made = len(table.struck.get(square, ())) if active else 0
    covers = sorted({to for _, to in combat.covered(table, side, square)}) if attack else []
    return PieceView(
        card=piece.cards[0],
        seat=side.seat,
        squares=_squares(table, side, square),
        soul=form.soul,
        attack=attack,
        health=form.health - piece.damage,
        max_health=form.health,
        spells=piece.cards[1:],
        keywords=keywords_of(form.effects),
        pattern=form.pattern,
        covers=tuple(table.pool.grid.names[to] for to in covers),
        resting=resting,
        attacked=made > 0,
        attacks_left=form.attacks - made if active and attack and not resting else 0,
    )


def _mark(event: Event) -> Mark:
    card, target, *more = map(str, event.facts)
    match event.kind:
        case "attack":
            source, victim, damage, left = more
            fell = None if int(left) else victim
            return Mark(
                seat=event.seat, kind="attack", card=card, source=source, target=target, damage=int(damage), fell=fell
            )
        case "move":
            return Mark(seat=event.seat, kind="move", card=card, source=more[0], target=target)
        case "place" | "enter" | "spell":
            return Mark(seat=event.seat, kind=event.kind, card=card, target=target)
    raise ValueError(f"a '{event.kind}' event leaves no mark")


def _secrets(table: Table, side: Side) -> Secrets:
    acting = _is_to_move(table, side) and table.phase == "act"
    hand = tuple(
        HandCard(card=card, cost=options.cost_of(table, side, card), why_not=_why_not(table, side, card))
        for card in side.hand
    )
    return Secrets(seat=side.seat, hand=hand, previews=tuple(_previews(table, side)) if acting else ())


def _why_not(table: Table, side: Side, card: str) -> WhyNot:
    """Before the draw it says what would stand in the way after it, which helps to choose between card and Orb."""
    if not _is_to_move(table, side) or table.phase == "set-up":
        return ""
    if not table.may_enter:
        return "entered"
    if options.cost_of(table, side, card) > side.orbs:
        return "orbs"
    if options.places(table, side, card):
        return ""
    return "host" if card in table.pool.spells else "room"


def _previews(table: Table, side: Side) -> Iterator[Preview]:
    grid = table.pool.grid
    for pick in options.actions(table, side):
        verb, _, what = pick.partition(":")
        if verb == "attack":
            square, target = (grid.numbers[name] for name in what.split(":"))
            yield Preview(
                move=(pick,), squares=_squares(table, side, square), hits=(_hit(table, side, square, target),)
            )
        elif verb == "move":
            for to in options.destinations(table, side, grid.numbers[what]):
                after = table.copy()
                actions.move(after, after.sides[side.seat], grid.numbers[what], to)
                yield _standing(after, pick, to, table.steps - after.steps)
        elif verb == "play":
            for to in options.places(table, side, what):
                after = table.copy()
                actions.bring_in(after, after.sides[side.seat], what, to)
                yield _standing(after, pick, to, 0)


def _standing(after: Table, pick: str, square: int, steps: int) -> Preview:
    """How a card stands once a move has brought it to `square` or put a spell on it."""
    side = after.sides[after.turn_player]
    piece = side.pieces[square]
    form = after.pool.forms[side.seat][piece.cards]
    done = after.struck.get(square, ())
    ready = square != after.resting and len(done) < form.attacks
    targets = [at for at in combat.targets(after, side, square) if not (ready and at in done)]
    return Preview(
        move=(pick, after.pool.grid.names[square]),
        squares=_squares(after, side, square),
        steps=steps,
        hits=tuple(_hit(after, side, square, target) for target in targets),
        stats=(combat.attack_of(after, side, square), form.health - piece.damage),
        ready=ready,
    )


def _hit(table: Table, side: Side, square: int, target: int) -> Hit:
    enemy = table.sides[1 - side.seat]
    taker, damage, left = combat.blow(table, side, square, target)
    card = enemy.pieces[taker].cards[0]
    name = table.pool.grid.names[taker]
    return Hit(card=card, square=name, damage=damage, left=left, soul=card == enemy.soul, guarded=taker != target)
