"""The guided first duel of EvN. The wounds and the numbers in its texts follow from the cards."""

from collections import Counter
from functools import partial

from bot.engine.chance import seed_from
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.duel import Duel
from bot.games.evn.game import Evn
from bot.games.evn.rules import changes
from bot.games.evn.rules.options import END
from bot.games.evn.rules.table import AskAction
from bot.games.evn.rules.turns import new_table
from bot.games.lessons import LEARNER, TEACHER, Lesson, Step

_AUREL, _LION, _COLOSSUS = "aurel-the-last-dawn", "sunmane-lion", "marble-colossus"
_PILGRIM, _DUELIST = "pilgrim-of-roads", "glasswing-duelist"
_LANCE, _JAWS, _BLADE = "sunlance", "iron-jaws", "dawnsteel-blade"
_SABLE, _HOUND, _IMP, _THIEF = "sable-mother-of-moths", "crypt-hound", "cinder-imp", "whisper-thief"

_FIELDS = (
    {"L": _AUREL, "2A": _LION, "2B": _COLOSSUS, "1C": _PILGRIM, "1D": _PILGRIM},
    {"L": _SABLE, "2A": _HOUND, "2B": _IMP, "1A": _THIEF},
)
_HANDS = ((_DUELIST, _LANCE, _JAWS), (_LANCE, _BLADE, _BLADE))
_NEXT_DRAW = _BLADE
_TURNS_EACH = 2


def lesson(game: Evn) -> Lesson:
    name = {card: info.name for card, info in game.catalogue.items()}
    lion, pilgrim, duelist = name[_LION], name[_PILGRIM], name[_DUELIST]
    steps = (
        Step(
            LEARNER,
            (_DUELIST, "0G"),
            "Welcome! Each side is a tree of Souls with a **Leader** at its root, on slot L. "
            "Capture my Leader and you win.\n\n"
            "Once a turn you may **recruit** a Soul to grow your tree. Let's put one in front of your wounded 1D.\n\n"
            f"To recruit {duelist}, press **On 0G**.",
        ),
        Step(
            LEARNER,
            (_LANCE, "their:1A"),
            "The Souls at the tips of a tree are its **Front Line**. They fight, and they shelter those behind them. "
            "Your 1D is now safe in the Second Line, and so is my 2A.\n\n"
            "My 1A has no such cover. Hit it with an Event, a card that works once.\n\n"
            f"To cast {name[_LANCE]}, press **Their 1A: {_damage(game, _LANCE)} damage**.",
        ),
        Step(
            LEARNER,
            ("attack:1C", "their:1A"),
            "Wounds stay. Now **attack**! A Soul's three numbers are ATK, DEF and HP. "
            f"Your {game.stats[_PILGRIM][0]} ATK minus my {game.stats[_THIEF][1]} DEF makes "
            f"{_blow(game, _PILGRIM, _THIEF)} damage, just what my 1A has left.\n\n"
            f"For 1C {pilgrim}, press **1A: captures**.",
        ),
        Step(
            LEARNER,
            (_JAWS, "1C"),
            f"Captured! My 1A is out of the fight, and {name[_HOUND]} behind it is now in the Front Line. "
            "It will want revenge.\n\n"
            "So prepare an **Ambush**: a card that waits face down under one of your Souls. I can't see what it is.\n\n"
            f"To set {name[_JAWS]}, press **Under 1C**.",
        ),
        Step(
            LEARNER,
            (END,),
            f"Why couldn't your {lion} on 2A attack? That is the **Escalation Spiral**: a duel wakes up from the "
            "tips of the trees inwards. A slot's number is its rank, and so far only the 0 and 1 slots can act. "
            "Next turn the 2 slots join in, and the Leader comes last.\n\n"
            "Press **End turn**.",
        ),
        Step(TEACHER, ("attack:2A", "their:1C")),
        Step(
            LEARNER,
            ("spring:1C",),
            f"Here comes my {name[_HOUND]}, straight at your 1C! But you may answer first, and an answer happens "
            f"before the attack does. Your Ambush deals {_damage(game, _JAWS)} damage to the attacker.\n\n"
            "Press **Spring: captures their 2A**.",
        ),
        Step(TEACHER, ("attack:2B", "their:2A")),
        Step(TEACHER, (END,)),
        Step(
            LEARNER,
            (_BLADE, "2A"),
            f"Snap! You captured it before it could bite. Then my {name[_IMP]} scratched your 2A.\n\n"
            f"Your turn, and the Spiral has woken {lion}. You drew an **Armament**, which makes a Soul stronger for "
            "good. Play cards like this before you attack.\n\n"
            f"To equip {name[_BLADE]}, press **On 2A**.",
        ),
        Step(
            LEARNER,
            ("attack:1C", "their:2B"),
            f"Only {name[_IMP]} on 2B still shelters my Leader. Clear the way! "
            "Each button tells you what its attack will do.\n\n"
            f"For 1C {pilgrim}, press **2B: captures**.",
        ),
        Step(
            LEARNER,
            ("attack:0G", "their:L"),
            "With nobody left in front of her, my Leader is in the Front Line herself.\n\n"
            f"Each of your Front Line Souls may attack once a turn. {duelist} had to wait a turn, as all recruits do, "
            "and is ready now.\n\n"
            f"For 0G {duelist}, press **L: {game.stats[_DUELIST][0]} damage**.",
        ),
        Step(
            LEARNER,
            ("attack:2A", "their:L"),
            f"My Leader is down to {_last_blow(game)} HP. One more blow will do it.\n\n"
            f"For 2A {lion}, press **L: captures, you win**.",
        ),
    )
    closing = (
        "You captured my Leader. Well played! You can now recruit, shelter Souls behind the Front Line, attack, "
        "spring an Ambush and follow the Escalation Spiral.\n\n"
        "A full duel starts with choosing a Leader and a few Souls, and adds Realms and keywords such as Taunt. "
        "Each card on offer explains its own, and `/rules` has the rest."
    )
    return Lesson(partial(_start, game), steps, closing)


def _blow(game: Evn, attacker: str, target: str) -> int:
    return game.stats[attacker][0] - game.stats[target][1]


def _last_blow(game: Evn) -> int:
    """What the Leader has left for the Lion, after a first blow with Precision."""
    blow = _blow(game, _LION, _SABLE) + game.pool.cards[_BLADE].traits.atk
    return min(blow, game.stats[_SABLE][2] - game.stats[_DUELIST][0])


def _damage(game: Evn, card: str) -> int:
    return sum(effect.amount for effect in game.pool.cards[card].abilities[0].effects if isinstance(effect, v.Damage))


def _hp_left(game: Evn) -> dict[tuple[int, str], int]:
    """Each of the teacher's Souls falls to exactly what the script throws at it."""
    return {
        (LEARNER, "1D"): game.stats[_PILGRIM][2] - _blow(game, _THIEF, _PILGRIM),
        (TEACHER, "1A"): _damage(game, _LANCE) + _blow(game, _PILGRIM, _THIEF),
        (TEACHER, "2A"): _damage(game, _JAWS),
        (TEACHER, "2B"): _blow(game, _PILGRIM, _IMP),
        (TEACHER, "L"): game.stats[_DUELIST][0] + _last_blow(game),  # Precision ignores DEF
    }


def _start(game: Evn) -> Duel:
    """The learner's second turn, after the draw. The teacher went first."""
    table = new_table(game.pool, ({}, {}), seed_from("lesson"))
    tree, hp_left = game.pool.tree, _hp_left(game)
    for side, field, hand in zip(table.sides, _FIELDS, _HANDS, strict=True):
        used = Counter([*field.values(), *hand, _NEXT_DRAW])
        spare = [card for card in sorted(game.catalogue) if card not in used]
        side.hand, side.deck = list(hand), [*spare[: game.pool.rules.deck_size[0] - used.total()], _NEXT_DRAW]
        for slot, card in field.items():
            hp = game.stats[card][2]
            changes.enter(table, side, tree.index[slot], card)
            changes.set_damage(table, side, tree.index[slot], max(0, hp - hp_left.get((side.seat, slot), hp)))
        side.turns, side.proactive, side.fresh = _TURNS_EACH, tree.proactive(_TURNS_EACH), 0
    table.phase, table.turn, table.recruits_left = "preparation", 2 * _TURNS_EACH, 1
    table.first_player, table.turn_player = TEACHER, LEARNER
    table.stack, table.deciders = [AskAction()], (LEARNER,)
    return Duel(table)
