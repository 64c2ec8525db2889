"""Running a link's effects in their order, and stopping where a player has to choose."""

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.moves import Choice, Move
from bot.engine.steps import Steps
from bot.games.faith.cards import verbs
from bot.games.faith.cards.verbs import Effect
from bot.games.faith.cards.vocabulary import Preview
from bot.games.faith.rules import costs, piles
from bot.games.faith.rules.choosing import ASKING
from bot.games.faith.rules.field import rules_of, stats
from bot.games.faith.rules.on_cards import ON_CARDS
from bot.games.faith.rules.on_players import ON_PLAYER, cards_drawn
from bot.games.faith.rules.reach import dealer, players
from bot.games.faith.rules.selecting import holds
from bot.games.faith.rules.table import AskEffect, AskPay, DrawNow, Link, Propose, Run, Side, Step, Table

STEPS: Steps[Table] = Steps()
PAY, DECLINE = "pay", "decline"
OFFERS = ("first", "second")


def effect_of(table: Table, step: AskEffect) -> Effect:
    return table.pool.routines[step.link.card][step.link.ability].effects[step.effect]


def run(table: Table, link: Link, start: int = 0, seats: tuple[int, ...] | None = None) -> None:
    """With `seats`, the effect at `start` is under way and is still to be done to those players."""
    effects = table.pool.routines[link.card][link.ability].effects
    for index in range(start, len(effects)):
        effect = effects[index]
        kind = type(effect)
        if seats is None and effect.condition and not holds(table, link, effect.condition, stats):
            continue
        if kind in ON_CARDS:
            link = ON_CARDS[kind](table, link, effect) or link
        elif steps := _inner_steps(table, link, effect, index):
            table.stack += (Run(link, index + 1), *reversed(steps))
            return
        elif kind in ON_PLAYER:
            for seat in players(table, link, getattr(effect, "to", "you")):
                link = ON_PLAYER[kind](table, link, effect, table.sides[seat]) or link
        elif kind in ASKING:
            seats = _choosers(table, link, effect) if seats is None else seats
            for place, seat in enumerate(seats):
                answer = ASKING[kind].begin(table, link, effect, table.sides[seat])
                if answer is True:
                    table.stack.append(AskEffect(link, index, seats[place:]))
                    table.deciders = (seat,)
                    return
                if answer:
                    link = ASKING[kind].finish(table, link, effect, table.sides[seat], answer) or link
            seats = None


def _choosers(table: Table, link: Link, effect: Effect) -> tuple[int, ...]:
    """To redirect does nothing to the player who chooses, so they do it even if Sins do not affect them."""
    return (link.seat,) if isinstance(effect, verbs.Redirect) else players(table, link, getattr(effect, "to", "you"))


def _inside(table: Table, link: Link, effects: tuple[Effect, ...], seat: int, pay: int = 0) -> Link:
    return replace(link, seat=seat, ability=table.pool.inner(link.card, effects, pay))


def _inner_steps(table: Table, link: Link, effect: Effect, index: int) -> list[Step]:
    """For an effect that runs others, in the order in which they happen."""
    if isinstance(effect, verbs.Draw):
        return _previews(table, link, effect) if link.source and effect.to == "you" else []
    if not isinstance(effect, verbs.Nesting):
        return []
    if isinstance(effect, verbs.May):
        seats = players(table, link, effect.to)
        return [Propose(_inside(table, link, effect.effects, seat, effect.pay)) for seat in seats]
    if isinstance(effect, verbs.Offer):
        table.deciders = (1 - link.seat,)
        return [AskEffect(link, index, table.deciders)]
    return [Run(_inside(table, link, effect.effects, link.seat), 0)]


def _previews(table: Table, link: Link, effect: verbs.Draw) -> list[Step]:
    side, hero = table.sides[link.seat], dealer(table, link)
    rules = list(rules_of(table, Preview, hero.tag)) if hero else []
    count = cards_drawn(table, link, effect, side) if rules else 0
    if not (count and side.deck):
        return []
    seen = len(piles.look(table, side, count))
    offers = [
        Link(link.seat, "triggered", it.card, table.pool.inner(it.card, rule.effects, rule.pay), it.source, count=seen)
        for rule, it in rules
    ]
    return [*map(Propose, offers), DrawNow(link.seat, count)]


def effect_pick(table: Table, side: Side, step: AskEffect, picks: Move) -> Choice | None:
    effect = effect_of(table, step)
    if isinstance(effect, verbs.Offer):
        return None if picks else Choice("offer", OFFERS)
    return ASKING[type(effect)].pick(table, step.link, effect, side, picks)


def answer_effect(table: Table, side: Side, step: AskEffect, move: Move) -> None:
    effect, link = effect_of(table, step), step.link
    if not isinstance(effect, verbs.Offer):
        link = ASKING[type(effect)].finish(table, link, effect, side, move) or link
        run(table, link, step.effect, step.seats[1:])
        return
    taken, left = (effect.effects, effect.others) if move[0] == OFFERS[0] else (effect.others, effect.effects)
    table.log.append(Event("chose", side.seat, (link.card, OFFERS.index(move[0]) + 1)))
    for seat in reversed(players(table, link, "each")):
        table.stack.append(Run(_inside(table, link, taken if seat == side.seat else left, seat), 0))


def pay_pick(table: Table, side: Side, step: AskPay, picks: Move) -> Choice | None:
    if not picks:
        return Choice("pay", (PAY, DECLINE))
    further = table.pool.routines[step.link.card][step.link.ability].also
    return costs.further_choice(table, step.link, further, side.hand, picks[1:]) if picks[0] == PAY else None


def pay(table: Table, side: Side, step: AskPay, move: Move) -> None:
    link = step.link
    routine = table.pool.routines[link.card][link.ability]
    if move[0] == PAY:
        side.ready -= routine.pay
        run(table, costs.pay_further(table, link, routine.also, move[1:]))
    else:
        table.log.append(Event("declined" if routine.pay else "passed-up", side.seat, (link.card,)))


@STEPS.on(Run)
def _run(table: Table, step: Run) -> None:
    run(table, step.link, step.start)


@STEPS.on(Propose)
def _propose(table: Table, step: Propose) -> None:
    link = step.link
    side, routine = table.sides[link.seat], table.pool.routines[link.card][link.ability]
    if side.ready >= routine.pay and (side.hand or not routine.also.discard):
        table.stack.append(AskPay(link))
        table.deciders = (link.seat,)


@STEPS.on(DrawNow)
def _draw_now(table: Table, step: DrawNow) -> None:
    piles.draw_by_effect(table, table.sides[step.seat], step.count)
