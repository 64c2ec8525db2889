"""The guided first duel of Faith Battle. The numbers in its texts follow from the cards."""

from collections import Counter
from functools import partial

from bot.engine.chance import seed_from
from bot.engine.moves import some_of
from bot.games.faith.cards import verbs
from bot.games.faith.duel import Duel
from bot.games.faith.game import FaithBattle
from bot.games.faith.rules import changes
from bot.games.faith.rules.blocking import UNBLOCKED
from bot.games.faith.rules.options import ALL, ATTACK, END, PASS
from bot.games.faith.rules.table import PLAYERS, AskMain
from bot.games.faith.rules.turns import new_table
from bot.games.lessons import LEARNER, TEACHER, Lesson, Step

_DAVID, _NOAH, _JOSHUA, _ESTHER = "david", "noah", "joshua", "esther"
_STRENGTH, _DELIVERANCE = "samsons-strength", "heavenly-deliverance"
_FIRE, _BUSH = "fire-from-heaven", "burning-bush"

_HEROES = ((_DAVID,), (_JOSHUA, _ESTHER))
_HANDS = ((_NOAH, _STRENGTH, _DELIVERANCE), (_FIRE, _DAVID))
_NEXT_DRAW = _BUSH
_LEARNERS_FAITH = 8

_YOU_PASS, _I_PASS = Step(LEARNER, (PASS,)), Step(TEACHER, (PASS,))


def lesson(game: FaithBattle) -> Lesson:
    cards = game.pool.cards
    david, noah, joshua, esther = (cards[card].name for card in (_DAVID, _NOAH, _JOSHUA, _ESTHER))
    strength, deliverance, fire, bush = (cards[card].name for card in (_STRENGTH, _DELIVERANCE, _FIRE, _BUSH))
    wisdom = _wisdom(game)
    steps = (
        Step(
            LEARNER,
            (ATTACK, "A1"),
            f"Welcome! Each of us guards our **Faith**: you have {_LEARNERS_FAITH} left, and I "
            f"have {_teachers_faith(game)}. Bring mine to 0 and you win.\n\n"
            f"Your Hero {david} stands in your **Battle Zone**, and mine is empty, so nobody can stop him.\n\n"
            f"To attack, press **A1 {david}: {_davids_hit(game)} damage**.",
        ),
        *(_I_PASS, _YOU_PASS, _YOU_PASS),
        Step(
            LEARNER,
            (f"play:{_NOAH}",),
            f"That cost me {_davids_hit(game)} Faith: {_strength(game, _DAVID)} for his Strength, the first of his two "
            f"numbers, and {_damage(game, _DAVID)} for his ability.\n\n"
            f"Now call a friend. Cards are paid for with **Wisdom**. You have {wisdom}, and "
            f"{noah} costs {cards[_NOAH].cost}.\n\n"
            f"Press **Play {noah}**.",
        ),
        _YOU_PASS,
        Step(
            LEARNER,
            (END,),
            f"{noah} has arrived in your **Preparation Zone**. A Hero is safe there, but cannot fight, and must wait a "
            "turn before moving up.\n\n"
            f"Keep your other {wisdom - cards[_NOAH].cost} Wisdom. What you don't spend now, you can spend in my turn."
            "\n\nPress **End turn**.",
        ),
        *(_YOU_PASS, _YOU_PASS, _I_PASS),
        Step(TEACHER, (f"advance:{ALL}",)),
        _YOU_PASS,
        Step(TEACHER, (ATTACK, "B1")),
        Step(
            LEARNER,
            (PASS,),
            f"I moved both my Heroes up, and {joshua} attacks!\n\n"
            "Whenever I do something, you get a chance to **answer** with a card. You don't have to take it. "
            "Save your cards for a moment longer.\n\n"
            "Press **Pass**.",
        ),
        _I_PASS,
        Step(
            LEARNER,
            ("A1",),
            f"Left alone, {joshua} would take {_strength(game, _JOSHUA)} of your Faith. A Hero in your Battle Zone can "
            "**block** him, and then the two strike each other instead.\n\n"
            f"The button warns that {david} would die too. Be brave: you hold a surprise.\n\n"
            f"Press **A1 {david}: both die**.",
        ),
        _I_PASS,
        Step(
            LEARNER,
            (f"play:{_STRENGTH}", "A1"),
            "A Hero falls when damage reaches its Resistance, the second number. "
            f"{david}'s is too low for this fight.\n\n"
            "So work a **Miracle**! You can play one whenever you are asked, even in my turn. "
            f"{strength} raises both of his numbers until the turn ends.\n\n"
            f"Press **Your A1 {david} → {_strengthened(game)}**.",
        ),
        Step(TEACHER, (f"play:{_FIRE}", "A1")),
        Step(
            LEARNER,
            (f"play:{_DELIVERANCE}", "q5"),  # the fifth item ever queued in this duel
            f"Not so fast! I answered with {fire}, to destroy {david}.\n\n"
            "Cards wait in the **queue**, and the newest happens first. That is mine, unless "
            f"you add a newer one that cancels it: {deliverance}.\n\n"
            f"Press **Cancel their {fire}**.",
        ),
        *(_I_PASS, _I_PASS, _I_PASS),
        Step(TEACHER, (END,)),
        *(_I_PASS, _I_PASS, _YOU_PASS),
        Step(
            LEARNER,
            ("advance:A2",),
            f"Beautiful! My fire went out, {david} grew strong, and {joshua} fell.\n\n"
            f"It is your turn. Your Wisdom is back, with one more for the new round, and {noah} has waited long "
            "enough. Moving to the Battle Zone is free.\n\n"
            f"Press **Advance A2 {noah}**.",
        ),
        _I_PASS,
        Step(
            LEARNER,
            (ATTACK, some_of(("A1", "A2"))),
            f"{noah} can fight at once. You get one attack a turn, with as many Heroes as you like. "
            f"I have only {esther} to block with, so one of yours will get through.\n\n"
            f"To send both, press **A1+A2: {_davids_hit(game) + _strength(game, _NOAH)} damage**.",
        ),
        *(_I_PASS, _YOU_PASS),
        Step(TEACHER, (UNBLOCKED,)),
        Step(TEACHER, ("B2",)),
        *(_YOU_PASS, _I_PASS),
        Step(
            LEARNER,
            (f"play:{_BUSH}", PLAYERS[LEARNER]),
            f"{esther} fell stopping {noah}, and {david} got through. I have just {_damage(game, _BUSH)} Faith left."
            f"\n\nYou may still play cards after your attack. You drew {bush}, which gives you Faith while it takes "
            "the last of mine.\n\n"
            f"Press **You gain {_amount(game, _BUSH, verbs.Gain)} Faith: you win**.",
        ),
        _I_PASS,
    )
    closing = (
        "My Faith is gone, and you win. Well played! You can now spend Wisdom, move Heroes up, attack, block and "
        "answer through the queue.\n\n"
        f"A full duel starts at {game.pool.rules.faith} Faith each, and adds equipment, Sins, Legendary Heroes and "
        "another way to win, the Armor of God. `/rules` explains them, and `/card` shows any card."
    )
    return Lesson(partial(_start, game), steps, closing)


def _strength(game: FaithBattle, hero: str) -> int:
    stats = game.pool.cards[hero].stats
    assert stats is not None
    return stats[0]


def _strengthened(game: FaithBattle) -> str:
    stats, boost = game.pool.cards[_DAVID].stats, game.pool.cards[_STRENGTH].effects[0]
    assert stats is not None and isinstance(boost, verbs.Boost)
    return f"{stats[0] + boost.stats[0]}/{stats[1] + boost.stats[1]}"


def _amount(game: FaithBattle, card: str, verb: type[verbs.Counted]) -> int:
    return sum(effect.amount for effect in game.pool.routines[card][0].effects if isinstance(effect, verb))


def _damage(game: FaithBattle, card: str) -> int:
    return _amount(game, card, verbs.Damage)


def _davids_hit(game: FaithBattle) -> int:
    return _strength(game, _DAVID) + _damage(game, _DAVID)


def _teachers_faith(game: FaithBattle) -> int:
    """Exactly what the script takes."""
    return 2 * _davids_hit(game) + _damage(game, _BUSH)


def _wisdom(game: FaithBattle) -> int:
    """Exactly enough for the learner's hand. It is also the number of the round."""
    return sum(game.pool.cards[card].cost for card in _HANDS[LEARNER])


def _start(game: FaithBattle) -> Duel:
    """The learner's Main Phase in the middle of a duel. The teacher has spent their Wisdom."""
    pool, wisdom = game.pool, _wisdom(game)
    table = new_table(pool, ({}, {}), seed_from("lesson"), None)
    for side, heroes, hand in zip(table.sides, _HEROES, _HANDS, strict=True):
        used = Counter([*heroes, *hand, _NEXT_DRAW])
        spare = [card for card in sorted(pool.base & {*pool.playable}) if card not in used and card not in pool.legends]
        side.hand, side.deck = list(hand), [*spare[: pool.rules.deck_size[0] - used.total()], _NEXT_DRAW]
        side.wisdom, side.mulligans = wisdom, 0
        for hero in heroes:
            changes.enter(table, side, hero, side.seat, side.seat == LEARNER)
    learner, teacher = table.sides
    learner.faith, learner.ready, teacher.faith = _LEARNERS_FAITH, wisdom, _teachers_faith(game)
    table.turn, table.phase, table.first_player, table.turn_player = 2 * wisdom - 1, "main", LEARNER, LEARNER
    table.stack, table.deciders = [AskMain()], (LEARNER,)
    table.triggers, table.cues, table.rooted, table.log = (), (), (), []  # the Heroes entered long ago
    table.base_only = True
    return Duel(table)
