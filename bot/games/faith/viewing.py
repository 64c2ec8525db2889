"""Building a view from the table, field by field."""

from typing import Any, cast

from bot.games.faith.rules import field
from bot.games.faith.rules import table as steps
from bot.games.faith.rules.combat import blockable
from bot.games.faith.rules.options import obstacle
from bot.games.faith.rules.questions import DECISIONS, unordered
from bot.games.faith.rules.queue import aimed_card
from bot.games.faith.rules.table import Link, Piece, Side, Table
from bot.games.faith.rules.targets import PLAYERS, aimed_tags, candidates
from bot.games.faith.view import (
    AttackView,
    GearView,
    HiddenCard,
    LinkView,
    Note,
    PieceView,
    Question,
    Secrets,
    SideView,
    View,
    WhyNot,
)


def view_of(table: Table, seat: int | None) -> View:
    defenders = table.sides[1 - table.turn_player].battle
    return View(
        sides=(_side(table, table.sides[0]), _side(table, table.sides[1])),
        phase=table.phase,
        turn=table.turn,
        round=table.round,
        turn_player=table.turn_player,
        first_player=table.first_player if table.turn else None,
        round_limit=table.round_limit,
        deciders=table.deciders,
        answering=bool(table.stack) and isinstance(table.stack[-1], steps.AskAnswer),
        attacks=tuple(
            AttackView(attacker=attacker, blocker=blocker if blocker in defenders else None, blocked=bool(blocker))
            for attacker, blocker in table.attacks.items()
        ),
        attacked=table.attacked,
        queue=tuple(_link(table, link, f"q{link.number}") for link in table.queue.links),
        last=table.last,
        result=table.result,
        secrets=None if seat is None else _secrets(table, table.sides[seat]),
    )


def _side(table: Table, side: Side) -> SideView:
    notes: dict[Note, object] = {
        "shelter": side.sheltered_by,
        "guard": side.guarded,
        "passage": side.passage,
        "truce": table.truce,
    }
    return SideView(
        faith=side.faith,
        wisdom=side.wisdom,
        ready=side.ready,
        hand=len(side.hand),
        deck=len(side.deck),
        extra=len(side.extra),
        preparation=tuple(_piece(table, side, piece) for piece in side.preparation.values()),
        battle=tuple(_piece(table, side, piece) for piece in side.battle.values()),
        sea=side.sea,
        shown=side.shown,
        top=side.deck[-1] if side.top_shown else None,
        notes=tuple(note for note, holds in notes.items() if holds),
    )


def _piece(table: Table, side: Side, piece: Piece) -> PieceView:
    working = {
        "indestructible": field.indestructible(table, side, piece),
        "unblockable": piece.hero and field.unblockable(table, side, piece),
        "miracle-ward": field.has(table, piece, "miracle-ward"),
        "sin-ward": field.has(table, piece, "sin-ward"),
    }
    return PieceView(
        tag=piece.tag,
        card=piece.card,
        stats=field.stats(table, side, piece) if piece.hero else None,
        printed=table.pool.cards[piece.card].stats if piece.hero else None,
        damage=table.damage.get(piece.tag, 0),
        basic=piece.basic,
        salt=piece.salt,
        gear=tuple(GearView(tag=gear.tag, card=gear.card) for gear in piece.gear),
        keywords=tuple(word for word, works in working.items() if works and piece.tag in side.battle),
        may_move=piece.hero and side.seat == table.turn_player and piece.tag not in table.rooted,
    )


def _ability(table: Table, link: Link) -> int | None:
    brings_in = link.kind == "fusion" or (link.kind == "card" and not table.pool.cards[link.card].fleeting)
    return None if brings_in else link.ability


def _link(table: Table, link: Link, name: str) -> LinkView:
    first = link.targets[0] if link.targets else ""
    return LinkView(
        seat=link.seat,
        kind=cast(Any, link.kind),
        card=link.card,
        source=link.source,
        targets=aimed_tags(link),
        player=PLAYERS.index(first) if first in PLAYERS else None,
        aimed_card=(aimed_card(table, first) or None) if first.islower() else None,
        id=name,
        ability=_ability(table, link),
    )


def _secrets(table: Table, side: Side) -> Secrets:
    question = _question(table, side) if side.seat in table.deciders else None
    offers = field.discounts(table, side)

    def hidden(card_id: str) -> HiddenCard:
        card = table.pool.cards[card_id]
        cost, wide_cost = field.price(card, offers), field.price(card, offers, wide=True)
        why_not: WhyNot = ""
        lone_target = ""
        if question and question.kind in ("turn", "answer"):
            main = question.kind == "turn"
            if card.basic:
                # Asking for Wisdom first would suggest that Wisdom alone is enough.
                why_not = obstacle(table, side, card, 0, main) or obstacle(table, side, card, cost, main)
            elif not card.wide_cost or obstacle(table, side, card, wide_cost, main, wide=True):
                why_not = obstacle(table, side, card, cost, main)
            if len(card.targets) == 1 and not why_not and (card.bury or card.type == "sin"):
                targets = candidates(table, side.seat, card_id, card.targets[0])
                lone_target = targets[0] if len(targets) == 1 else ""
        return HiddenCard(card=card_id, why_not=why_not, cost=cost, wide_cost=wide_cost, lone_target=lone_target)

    return Secrets(
        seat=side.seat,
        hand=tuple(map(hidden, side.hand)),
        extra=tuple(map(hidden, side.extra)),
        top=tuple(side.deck[: -side.known - 1 : -1]),
        question=question,
    )


def _question(table: Table, side: Side) -> Question:
    step = table.stack[-1]
    kind = DECISIONS[type(step)].kind
    match step:
        case steps.AskMulligan():
            return Question(kind=kind, count=side.mulligans)
        case steps.AskDiscard():
            return Question(kind=kind, count=len(side.hand) - table.pool.rules.hand_limit)
        case steps.AskBlock():
            attackers = blockable(table)
            blocks = tuple(
                AttackView(attacker=attacker, blocker=blocker or None, blocked=bool(blocker))
                for attacker, blocker in zip(attackers, table.sealed, strict=False)
            )
            return Question(kind=kind, tag=attackers[len(blocks)], blocks=blocks)
        case steps.AskOrder():
            waiting = tuple(_link(table, table.triggers[int(place)], place) for place in unordered(table))
            return Question(kind=kind, waiting=waiting)
        case steps.AskAim():
            link = table.triggers[step.trigger]
        case steps.AskPay() | steps.AskSearch() | steps.AskArrange():
            link = step.link
        case _:
            return Question(kind=kind)
    pay = table.pool.abilities[link.card][link.ability].pay
    count = step.count if isinstance(step, steps.AskArrange) else pay
    return Question(kind=kind, card=link.card, ability=link.ability, count=count)
