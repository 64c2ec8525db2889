"""The guided first duel of Orbs, with the starter cards. The numbers in its texts follow from them."""

from functools import partial

from bot.engine.chance import Chance, seed_from
from bot.games.lessons import LEARNER, TEACHER, Lesson, Step
from bot.games.orbs.duel import Duel
from bot.games.orbs.game import Orbs
from bot.games.orbs.rules.actions import put
from bot.games.orbs.rules.grid import STEPS
from bot.games.orbs.rules.options import CARD, END, ORB
from bot.games.orbs.rules.table import Piece, Side, Table
from bot.text import counted

_SOUL, _FERRET, _KNIGHT, _GOLEM = "soul", "ferret", "page-knight", "golem"
_BISHOP, _SPELL = "bishop-daneth", "skyscraper"

_BOARDS = (
    {"c1": _SOUL, "a2": _BISHOP, "f6": _FERRET},
    {"d7": _SOUL, "b5": _FERRET, "d5": _GOLEM, "d3": _KNIGHT},
)
_HANDS = ((_KNIGHT, _GOLEM), (_BISHOP,))
_TURN = 15


def lesson(game: Orbs) -> Lesson:
    ferret, knight, bishop, spell = (game.catalogue[card].name for card in (_FERRET, _KNIGHT, _BISHOP, _SPELL))
    forms = game.pool.forms[LEARNER]
    plain, boosted = forms[_KNIGHT,], forms[_KNIGHT, _SPELL]
    steps = (
        Step(
            LEARNER,
            (ORB,),
            "Welcome! Your **Soul** is on c1, and mine is on d7. "
            "Hit it twice and you win.\n\n"
            "Every turn starts with a choice: draw a card, or take an **Orb**. Orbs pay for cards, and you have cards "
            "in hand but nothing to pay with.\n\n"
            "Press **Take an Orb**.",
        ),
        Step(
            LEARNER,
            (f"play:{_KNIGHT}", "d1"),
            "Once a turn you may **bring in** a card. A character enters on your home rank, the squares a1 to f1, "
            "and rests until your next turn.\n\n"
            f"{knight} costs {counted(game.pool.costs[_KNIGHT], 'Orb')}. Put it beside your Soul as a bodyguard.\n\n"
            f"Under {knight}, press **On d1**.",
        ),
        Step(
            LEARNER,
            ("move:a2", "a4"),
            "You also have two **steps** a turn: both for one card, or one each for two. A step is never diagonal.\n\n"
            f"Give both to {bishop}. Each square's button tells you what he could hit from there.\n\n"
            f"Press **Move a2 {bishop}**, then **To a4: can hit b5**.",
        ),
        Step(
            LEARNER,
            ("attack:a4:b5",),
            f"Each character has an attack **pattern**. {bishop} strikes along diagonals, and from a4 one "
            "leads right to my Soul!\n\n"
            f"But only the nearest card in a line is hit, so my {ferret} on b5 **shields** it. Clear the line.\n\n"
            f"Press **Hit b5 {ferret}: eliminates**.",
        ),
        Step(TEACHER, (ORB,)),
        Step(TEACHER, ("move:d3", "c2")),
        Step(TEACHER, ("attack:c2:c1",)),
        Step(TEACHER, (END,)),
        Step(
            LEARNER,
            (CARD,),
            f"My {ferret} is gone, and with your card, steps and attacks all used, your turn was over. Then my "
            f"{knight} ran to c2 and hit your Soul. One more hit and you would lose!\n\n"
            "You need something new, so this time take a card instead of an Orb.\n\n"
            "Press **Draw a card**.",
        ),
        Step(
            LEARNER,
            (f"play:{_SPELL}", "d1"),
            f"A character's two numbers are attack and health. Your {knight} hits for {plain.attack}, and mine has "
            f"{plain.health} health. Not enough!\n\n"
            f"Luckily you drew a **spell**. It goes on a character on your home rank and stays there. This one makes "
            f"yours a {boosted.attack}/{boosted.health}.\n\n"
            f"Under {spell}, press **On d1 {knight} → {boosted.attack}/{boosted.health}**.",
        ),
        Step(
            LEARNER,
            ("attack:d1:c2",),
            f"Now it hits for {boosted.attack}, and c2 is in its pattern. Attack without fear: nothing ever strikes "
            "back, and a character with no health left leaves the board.\n\n"
            f"Under d1 {knight}, press **Hit c2 {knight}: eliminates**.",
        ),
        Step(
            LEARNER,
            ("attack:a4:d7",),
            "Your Soul is safe. Every character gets its own attack each turn, so think of the diagonal from a4 again: "
            "nothing shields my Soul now.\n\n"
            "Press **Hit d7 Soul: 1 more to win**.",
        ),
        Step(
            LEARNER,
            ("move:f6", "e7"),
            "Ouch! That is one hit. However strong the attacker, a hit on a Soul counts as one, and a card can land "
            "only one a turn.\n\n"
            f"So bring a second attacker. You still have both steps, and your {ferret} can take them round a corner."
            f"\n\nPress **Move f6 {ferret}**, then **To e7: can hit Soul**.",
        ),
        Step(
            LEARNER,
            ("attack:e7:d7",),
            f"{ferret} bites the squares right next to it, and a card may attack after it has moved. "
            "The second hit wins the duel.\n\n"
            "Press **Hit d7 Soul: you win**.",
        ),
    )
    closing = (
        "Two hits, and you win. Well played! You can now choose between a card and an Orb, bring in characters, "
        "step, attack past a shield and cast a spell.\n\n"
        f"A full duel starts with placing your Soul on an empty board. Try the wide {game.catalogue[_GOLEM].name} as "
        "a wall, and later the boosters of the open format. `/rules` explains the rest, and `/card` shows any card."
    )
    return Lesson(partial(_start, game), steps, closing)


def _start(game: Orbs) -> Duel:
    """The learner's turn in the middle of a duel, before the draw. Nobody holds an Orb."""
    learner, teacher = (Side(seat, _SOUL, hand, (_SPELL,)) for seat, hand in enumerate(_HANDS))
    table = Table((learner, teacher), Chance(seed_from("lesson")), False, LEARNER, LEARNER, pool=game.pool, log=[])
    for side, board in zip(table.sides, _BOARDS, strict=True):
        for square, card in board.items():
            put(table, side, game.pool.grid.numbers[square], Piece((card,)))
    table.phase, table.turn, table.steps, table.may_enter = "draw", _TURN, STEPS, True
    return Duel(table)
