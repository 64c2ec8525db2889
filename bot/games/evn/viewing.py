"""Building a view from the table, field by field, so that nothing hidden gets in by accident."""

from bot.games.evn.cards import traits as marks
from bot.games.evn.cards.traits import Traits, keywords_in, one_by_one
from bot.games.evn.previews import previews
from bot.games.evn.rules import table as t
from bot.games.evn.rules.battle import attackers
from bot.games.evn.rules.changes import until
from bot.games.evn.rules.field import cards_on, frozen, open_slots, traits_of
from bot.games.evn.rules.options import PASS, obstacle, room_for
from bot.games.evn.rules.pool import Facts
from bot.games.evn.rules.questions import next_pick
from bot.games.evn.rules.table import Side, Table
from bot.games.evn.rules.tree import SLOTS_IN
from bot.games.evn.view import (
    FighterView,
    HiddenCard,
    LastingView,
    LastMove,
    LinkView,
    Question,
    Secrets,
    SideView,
    SlotView,
    Spot,
    View,
    WhyNot,
)
from bot.games.traits import Trait

_BERSERK, _MORAL = Trait("berserk"), Trait("moral")


def view_of(table: Table, seat: int | None) -> View:
    return View(
        sides=(_side(table, table.sides[0]), _side(table, table.sides[1])),
        phase=table.phase,
        turn=table.turn,
        turn_player=table.turn_player,
        first_player=None if table.phase == "leaders" else table.first_player,
        deciders=table.deciders,
        chain=tuple(_link(table, link) for link in table.chain.links),
        last=_last(table, table.last) if table.last else None,
        result=table.result,
        secrets=None if seat is None else _secrets(table, table.sides[seat]),
    )


def _spot(table: Table, place: t.Ref | t.Action) -> Spot:
    return Spot(seat=place.seat, slot=table.pool.tree.names[place.slot])


def _last(table: Table, last: t.Action) -> LastMove:
    targets = (_spot(table, last.target),) if last.target else ()
    return LastMove(seat=last.seat, kind=last.kind, card=last.card, source=_spot(table, last), targets=targets)


def _link(table: Table, link: t.Link) -> LinkView:
    return LinkView(
        seat=link.source.seat,
        kind=link.kind,
        card=link.card,
        source=table.pool.tree.names[link.source.slot],
        targets=(_spot(table, link.target),) if link.target else (),
        negated=link.negated,
    )


def _side(table: Table, side: Side) -> SideView:
    tree = table.pool.tree
    may_attack = side.seat == table.turn_player and table.phase in ("preparation", "combat") and not table.result
    able = attackers(table, side) if may_attack else 0
    slots = tuple(
        SlotView(
            name=name,
            rank=tree.ranks[slot],
            parent=None if parent is None else tree.names[parent],
            fighter=_fighter(table, side, slot, able) if slot in side.fighters else None,
            proactive=bool(side.proactive >> slot & 1),
            blocked=slot not in side.fighters and bool(tree.above[slot] & side.down),
            frozen=bool(side.frozen_slots >> slot & 1),
            ambush=slot in side.ambushes,
        )
        for slot, (name, parent) in enumerate(zip(tree.names, tree.parents, strict=True))
    )
    events = (link.card for link in table.chain.links if link.kind == "event" and link.source.seat == side.seat)
    return SideView(
        slots=slots[: tree.size],
        realms=slots[tree.size :],
        hand=len(side.hand),
        deck=len(side.deck),
        elysium=side.elysium,
        exile=side.exile,
        event=next(events, None),
        turns=side.turns,
        turns_left=side.turns_left,
        shown=side.shown,
    )


def _fighter(table: Table, side: Side, slot: int, able: int) -> FighterView:
    fighter = side.fighters[slot]
    card = table.pool.cards[fighter.card].traits
    printed = (card.atk, card.defense, card.hp)
    if side.down >> slot & 1:
        return FighterView(card=fighter.card, stats=(*printed[:2], 0), max_hp=card.hp, printed=printed, down=True)
    now = traits_of(table, side, slot)
    twice = now.marks & marks.DUAL_WIELDING and not side.attacked >> slot & 1
    lasting = [LastingView(gives=one_by_one(it.gives), until=until(table, it.last_turn)) for it in fighter.lasting]
    return FighterView(
        card=fighter.card,
        stats=(max(now.atk, 0), max(now.defense, 0), max(now.hp - fighter.damage, 0)),
        max_hp=now.hp,
        printed=printed,
        line=table.pool.tree.lines[side.souls].numbers[slot],
        armament=fighter.armament,
        keywords=_keywords(table, fighter, now),
        frozen=bool(frozen(side) >> slot & 1),
        barred=bool(now.marks & marks.BARRED),
        attacks_left=(2 if twice else 1) if able >> slot & 1 else 0,
        lasting=tuple(lasting),
        frost=tuple([until(table, last) for frosty, last in side.frost if frosty == slot]),
    )


def _keywords(table: Table, fighter: t.Fighter, now: Traits) -> tuple[Trait, ...]:
    moral = any(getattr(table.pool.cards[card].card, "moral", None) for card in cards_on(fighter))
    return tuple(keywords_in(now) + [_BERSERK] * bool(now.marks & marks.BERSERK) + [_MORAL] * moral)


def _secrets(table: Table, side: Side) -> Secrets:
    choice = next_pick(table, side.seat, ()) if side.seat in table.deciders else None
    kind, options = (choice.kind, choice.options) if choice else ("", ())
    cards, names = table.pool.cards, table.pool.tree.names
    return Secrets(
        seat=side.seat,
        hand=tuple(
            HiddenCard(card=card, why_not="" if card in options else _why_not_played(table, side, cards[card], kind))
            for card in side.hand
        ),
        ambushes=tuple(
            HiddenCard(card=side.ambushes[slot], slot=names[slot], why_not=_why_not_sprung(table, side, slot, kind))
            for slot in SLOTS_IN[side.trapped]
        ),
        question=_question(table, side, kind, options) if choice else None,
        offered=tuple(card for card in options if card != PASS) if kind in ("leader", "search", "recover") else (),
        previews=previews(table, side.seat) if choice else (),
    )


def _question(table: Table, side: Side, kind: str, options: tuple[str, ...]) -> Question:
    step = table.stack[-1]
    if isinstance(step, t.AskAction):
        return Question(kind=kind, slots=_recruit_slots(table, side, options), idle=_idle(table, side))
    if isinstance(step, t.AskRecruit):
        left = 1 + table.stack.count(t.OfferRecruit(side.seat))
        return Question(kind=kind, count=left, slots=_recruit_slots(table, side, options))
    if isinstance(step, t.AskTarget):
        return Question(kind=kind, card=step.link.card, spot=_spot(table, step.link.source))
    if isinstance(step, t.AskDiscard | t.AskFetch | t.AskMove):
        return Question(
            kind=kind,
            card=table.chain.links[-1].card,
            spot=_spot(table, step.soul) if isinstance(step, t.AskMove) else None,
            count=step.count if isinstance(step, t.AskDiscard) else 0,
        )
    return Question(kind=kind)


def _recruit_slots(table: Table, side: Side, options: tuple[str, ...]) -> tuple[str, ...]:
    fitting = 0
    for option in options:
        if (facts := table.pool.cards.get(option)) and facts.kind == "soul":
            fitting |= facts.fits
    return table.pool.slot_picks[fitting and fitting & open_slots(table, side)]


def _idle(table: Table, side: Side) -> bool:
    """An Event or Armament shows only as the last action, which has no date: it is taken to be of this turn."""
    played = table.last is not None and table.last.seat == side.seat and table.last.kind in ("cast", "equip")
    return table.phase == "preparation" and not (side.fresh or table.used or played)


def _why_not_played(table: Table, side: Side, facts: Facts, asked: str) -> WhyNot:
    if asked == "answer":
        return "answering"
    if asked == "set-up" and facts.kind != "soul":
        return "set-up"
    if asked not in ("turn", "set-up"):
        return ""
    if asked == "turn" and table.phase != "preparation" and facts.kind != "ambush":
        return "phase"
    if facts.kind == "soul":
        return "recruited" if open_slots(table, side) & facts.fits else "soul-slot"
    if facts.kind == "realm":
        return "realm-slot"
    if facts.kind == "event":
        if slots := room_for(table, side)["event"] & facts.fits:
            return obstacle(table, side, SLOTS_IN[slots][0], facts)
        return "caster"
    return "taken" if side.souls & side.proactive & facts.fits else "carrier"


def _why_not_sprung(table: Table, side: Side, slot: int, asked: str) -> WhyNot:
    if asked not in ("turn", "answer"):
        return ""
    if not table.pool.tree.lines[side.souls].front >> slot & 1:
        return "unmanned"
    return obstacle(table, side, slot, table.pool.cards[side.ambushes[slot]])
