"""Moves by rule of thumb, for the decisions that come up in the middle of looking ahead."""

from bot.engine.moves import Choice, Move, some_of
from bot.games.faith.cards import verbs
from bot.games.faith.judging.appraisal import appraisals
from bot.games.faith.judging.armor import sought, worth_keeping
from bot.games.faith.judging.blocks import best_block
from bot.games.faith.judging.effects import routine_worth
from bot.games.faith.judging.points import hand_points
from bot.games.faith.rules.choosing import NOTHING
from bot.games.faith.rules.effects import DECLINE, PAY, effect_of
from bot.games.faith.rules.field import blow
from bot.games.faith.rules.options import ALL, PASS
from bot.games.faith.rules.questions import DECISIONS
from bot.games.faith.rules.table import (
    AskAim,
    AskAnswer,
    AskBlock,
    AskDiscard,
    AskEffect,
    AskMulligan,
    AskPay,
    Link,
    Side,
    Table,
)

_OPENING_COST = 3
_LOW_FAITH, _SHORT_DECK = 4, 8
_PIECE_OF_A_SET = 10
_STAGES = {"use": 1, "equip": 2, f"advance:{ALL}": 3, "advance": 4, "attack": 5, "retreat": 6}


def stage(pick: str) -> int:
    """Cards, then abilities; equipment before its Hero advances; one move for all before several; then the attack."""
    return _STAGES.get(pick) or _STAGES.get(pick.partition(":")[0], 0)


def reflex(table: Table, seat: int) -> Move | None:
    """Blocks, the mulligan, small choices in effects, and no answer where a later chance will do as well."""
    side, step = table.sides[seat], table.stack[-1]
    if type(step) is AskAnswer:
        return (PASS,) if _can_wait(table, side) else None
    if type(step) is AskBlock:
        return best_block(table, side)
    if type(step) is AskMulligan:
        return _mulligan(table, side)
    if type(step) is AskDiscard:
        return _worst_cards(table, side)
    if type(step) is AskAim:
        return _aim_of_a_boost(table, side, table.triggers[step.trigger])
    if type(step) is AskPay:
        return _plain_payment(table, side, step.link)
    if type(step) is AskEffect:
        effect = effect_of(table, step)
        if isinstance(effect, verbs.Shed) and effect.amount != "any":
            return _worst_cards(table, side)
        if isinstance(effect, verbs.Search) and effect.amount == 1 and effect.into in ("hand", "top"):
            return (_by_worth(table, side, _choice(table, side))[-1],)
    return None


def _can_wait(table: Table, side: Side) -> bool:
    """Nothing calls for an answer, and this is not the last window before the side's Wisdom is readied."""
    last_chance = table.phase == "end" and side.seat != table.turn_player
    if table.attacks or last_chance or any(cue.seat == side.seat for cue in table.cues):
        return False
    if all(link.seat == side.seat for link in table.queue.links):
        return True
    known = appraisals(table.pool)
    options = [option.split(":") for option in _choice(table, side).options if option != PASS]
    return side.faith > _LOW_FAITH and not any(verb == "use" or known[rest[-1]].answers for verb, *rest in options)


def _choice(table: Table, side: Side) -> Choice:
    step = table.stack[-1]
    choice = DECISIONS[type(step)].pick(table, side, step, ())
    assert choice is not None
    return choice


def _by_worth(table: Table, side: Side, choice: Choice) -> list[str]:
    """Options that name a card after their first colon, the worst first."""
    points, pieces = hand_points(table.pool, side.wisdom), sought(table, side)

    def worth(option: str) -> float:
        if option == NOTHING:
            return 0
        card = option.split(":")[1]
        return points[card] + _PIECE_OF_A_SET * (card in pieces)

    return sorted(choice.options, key=worth)


def _worst_cards(table: Table, side: Side) -> Move:
    choice = _choice(table, side)
    assert choice.some is not None
    worst = _by_worth(table, side, choice)[: choice.some[0]]
    return (some_of(option for option in choice.options if option in worst),)


def _aim_of_a_boost(table: Table, side: Side, link: Link) -> Move | None:
    """Such triggers can come by the dozen. A gift goes to one's strongest fighter, and a curse to the opponent's."""
    routine = table.pool.routines[link.card][link.ability]
    boost = routine.effects[0]
    if len(routine.effects) > 1 or len(routine.targets) > 1 or not isinstance(boost, verbs.Boost):
        return None
    choice = _choice(table, side)
    zone = table.sides[side.seat if sum(boost.stats) > 0 else 1 - side.seat].battle
    wanted = sorted(
        (tag for tag in choice.options if tag in zone),
        key=lambda tag: (tag not in table.attacks, -blow(table, zone[tag])),
    )
    if choice.some is None:
        return (wanted[0] if wanted else choice.options[-1],)
    least, most = choice.some
    return (some_of(tag for tag in choice.options if tag in wanted[:most]),) if len(wanted) >= least else None


def _plain_payment(table: Table, side: Side, link: Link) -> Move | None:
    """Pay Wisdom for what is simply good. A draw is not, with a full hand or a short deck."""
    routine = table.pool.routines[link.card][link.ability]
    if not routine.pay or routine.also.discard:
        return None
    if any(isinstance(effect, verbs.Draw) for effect in routine.effects):
        wanted = len(side.hand) < table.pool.rules.hand_limit and len(side.deck) > _SHORT_DECK
    else:
        wanted = routine_worth(routine) > 0
    return (PAY if wanted else DECLINE,)


def _mulligan(table: Table, side: Side) -> Move:
    """Keep cheap Heroes with their equipment, and the pieces of a winning set that is worth digging for."""
    cards, known, pieces = table.pool.cards, appraisals(table.pool), worth_keeping(table, side)
    cheap = [cards[name] for name in side.hand if cards[name].cost <= _OPENING_COST]
    has_hero = any(card.type == "hero" for card in cheap)
    kept = {card.id for card in cheap if known[card.id].stays and (has_hero or not card.equipment)} | pieces
    return (some_of(f"{place}:{name}" for place, name in enumerate(side.hand) if name not in kept),)
