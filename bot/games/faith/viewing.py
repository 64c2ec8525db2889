"""Building a view from the table, field by field."""

from typing import Any, cast, get_args

from bot.engine.moves import members
from bot.games.faith.cards import verbs
from bot.games.faith.rules import costs, field, reach
from bot.games.faith.rules import table as steps
from bot.games.faith.rules.blocking import blockable
from bot.games.faith.rules.choosing import looked_at
from bot.games.faith.rules.combat import blockers_of
from bot.games.faith.rules.effects import effect_of
from bot.games.faith.rules.leaving import shield_of
from bot.games.faith.rules.piles import top_cards
from bot.games.faith.rules.playing import obstacle, rest_of_hand
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.questions import DECISIONS, unordered
from bot.games.faith.rules.redeal import sight
from bot.games.faith.rules.table import PLAYERS, Link, Piece, Side, Table
from bot.games.faith.rules.targets import aimed_tags, only_enters, queue_id, subject, targets_of
from bot.games.faith.view import (
    NO_COUNTERS,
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

_NOTES: tuple[Note, ...] = (*get_args(verbs.Status), "cheaper")
_IN_SHELTER = ("sinless", "steadfast")
_KEYWORDS = [word for word in get_args(verbs.Keyword) if word not in verbs.PRINTED_ONLY]


def view_of(table: Table, seat: int | None) -> View:
    leaving = _leaving(table)
    return View(
        sides=(_side(table, table.sides[0], leaving), _side(table, table.sides[1], leaving)),
        phase=table.phase,
        turn=table.turn,
        round=table.round,
        turn_player=table.turn_player,
        first_player=table.first_player if table.turn else None,
        round_limit=table.round_limit,
        deciders=table.deciders,
        answering=bool(table.stack) and isinstance(table.stack[-1], steps.AskAnswer),
        attacks=tuple(_declared(table, attacker) for attacker in table.attacks),
        attacked=table.attacked,
        queue=tuple(_link(table, link, queue_id(link)) for link in table.queue.links),
        last=table.last,
        cues=table.cues if table.stack and isinstance(table.stack[-1], steps.AskAnswer) else (),
        result=table.result,
        secrets=None if seat is None else _secrets(table, table.sides[seat]),
    )


def _declared(table: Table, attacker: str) -> AttackView:
    if table.attacks[attacker]:
        return _attack(attacker, [piece.tag for piece in blockers_of(table, attacker)], True)
    hero = table.piece(attacker)
    return AttackView(attacker=attacker, damage=field.unblocked_blow(table, hero) if hero else None)


def _attack(attacker: str, blockers: list[str], blocked: bool) -> AttackView:
    blocker, *others = blockers or [""]
    return AttackView(attacker=attacker, blocker=blocker or None, blocked=blocked, others=tuple(others))


def _side(table: Table, side: Side, leaving: set[str]) -> SideView:
    statuses = field.status(table, side.seat)
    implied = _IN_SHELTER if "shelter" in statuses else ()
    return SideView(
        faith=side.faith,
        wisdom=side.wisdom,
        ready=side.ready,
        hand=len(side.hand),
        deck=len(side.deck),
        extra=len(side.extra),
        preparation=tuple(_piece(table, side, piece, leaving) for piece in side.preparation.values()),
        battle=tuple(_piece(table, side, piece, leaving) for piece in side.battle.values()),
        sea=side.sea,
        shown=side.shown,
        top=side.deck[-1] if side.top_shown else None,
        notes=tuple(note for note in _NOTES if note in statuses and note not in implied) if statuses else (),
        exile=side.exile,
    )


def _leaving(table: Table) -> set[str]:
    links = [later.link for later in powers_of(table).lasting.get("turn-end", ()) if later.link]
    return {
        tag
        for link in links
        for effect in table.pool.routines[link.card][link.ability].effects
        if isinstance(effect, verbs.Bury | verbs.Send | verbs.Station | verbs.Destroy)
        for tag in reach.tags(table, link, effect.to)
    }


def _keywords(table: Table, side: Side, piece: Piece) -> tuple[str, ...]:
    if piece.tag not in side.battle:
        return ("indestructible",) * piece.marked
    working = {
        "indestructible": field.indestructible(table, side, piece),
        "unblockable": piece.hero and field.unblockable(table, side, piece),
    }
    return tuple(word for word in _KEYWORDS if (working[word] if word in working else field.has(table, piece, word)))


def _piece(table: Table, side: Side, piece: Piece, leaving: set[str]) -> PieceView:
    card, fights = table.pool.cards[piece.card], field.can_fight(table, piece)
    return PieceView(
        tag=piece.tag,
        card=piece.card,
        stats=field.stats(table, piece) if fights else None,
        printed=card.stats if fights else None,
        damage=table.damage.get(piece.tag, 0),
        basic=piece.basic,
        salt=piece.salt,
        gear=tuple(GearView(tag=gear.tag, card=gear.card) for gear in piece.gear),
        keywords=_keywords(table, side, piece),
        may_move=piece.hero and side.seat == table.turn_player and piece.tag not in table.rooted,
        blocker=fights and not piece.hero,
        counters=piece.counters if any(piece.counters) else NO_COUNTERS,
        tally=piece.tally,
        shield=shield_of(table, piece.tag),
        borrowed=piece.owner != side.seat,
        token=card.token,
        confined=piece.confined[1] if piece.confined else None,
        leaving=piece.tag in leaving,
    )


def _link(table: Table, link: Link, name: str) -> LinkView:
    is_aimed = link.kind == "fusion" or bool(targets_of(table, link))
    first = link.targets[0] if link.targets and is_aimed else ""
    aimed = subject(table, first) if first.islower() else None
    return LinkView(
        seat=link.seat,
        kind=cast(Any, link.kind),
        card=link.card,
        source=link.source,
        targets=aimed_tags(link) if is_aimed else (),
        player=PLAYERS.index(first) if first in PLAYERS else None,
        aimed_card=aimed[1] if aimed else None,
        id=name,
        ability=None if only_enters(table, link) else link.ability,
    )


def _secrets(table: Table, side: Side) -> Secrets:
    question = _question(table, side) if side.seat in table.deciders else None
    kind, foe = question.kind if question else "", table.sides[1 - side.seat]
    return Secrets(
        seat=side.seat,
        hand=tuple(_hidden(table, side, card, kind) for card in side.hand),
        extra=tuple(_hidden(table, side, card, kind) for card in side.extra),
        top=top_cards(side, side.known),
        question=question,
        unseen=tuple(sorted([*foe.hand, *foe.deck, *foe.extra])) if foe.listed else None,
        sight=sight(table, side.seat) if question and table.turn else b"",
    )


def _hidden(table: Table, side: Side, card: str, asked: str) -> HiddenCard:
    ways, offers = table.pool.ways[card], costs.discounts(table, side)
    prices = [costs.price(way.card, way.cost, offers) for way in ways]
    why_not: WhyNot = ""
    if asked in ("turn", "answer"):
        main = asked == "turn"
        spare = rest_of_hand(side, card) if card in side.hand else ()
        found = [obstacle(table, side, way, cost, main, spare) for way, cost in zip(ways, prices, strict=True)]
        why_not = found[0] if all(found) else ""
        if why_not and ways[0].card.basic:
            # Asking for Wisdom first would suggest that Wisdom alone is enough.
            why_not = obstacle(table, side, ways[0], 0, main, spare) or why_not
    return HiddenCard(card=card, why_not=why_not, cost=prices[0])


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
            sealed = zip(attackers, table.sealed, strict=False)
            blocks = tuple(_attack(attacker, members(pick), bool(pick)) for attacker, pick in sealed)
            return Question(kind=kind, tag=attackers[len(blocks)], blocks=blocks)
        case steps.AskStrike():
            return Question(kind=kind, tag=step.attacker)
        case steps.AskOrder():
            waiting = tuple(_link(table, table.triggers[int(place)], place) for place in unordered(table))
            return Question(kind=kind, waiting=waiting)
        case steps.AskAim():
            link = table.triggers[step.trigger]
            return Question(kind=kind, card=link.card, ability=link.ability, tag=link.source)
        case steps.AskPay(link=link):
            is_preview = len(table.stack) > 1 and isinstance(table.stack[-2], steps.DrawNow)
            pay, cards = table.pool.routines[link.card][link.ability].pay, top_cards(side, link.count * is_preview)
            return Question(kind=kind, card=link.card, ability=link.ability, tag=link.source, count=pay, cards=cards)
        case steps.AskEffect(link=link):
            cards = _in_sight(table, side, step)
            return Question(kind=kind, card=link.card, ability=link.ability, effect=step.effect, cards=cards)
    return Question(kind=kind)


def _in_sight(table: Table, side: Side, step: steps.AskEffect) -> tuple[str, ...]:
    effect = effect_of(table, step)
    if isinstance(effect, verbs.Raid):
        return tuple(sorted(table.sides[1 - side.seat].deck))
    return looked_at(table, step.link, effect, side) if isinstance(effect, verbs.Look) else ()
