"""Every level judges Faith Battle's cards by what their vocabulary says. The computer has seat 0 unless attacked."""

import pytest

from bot.ai.players import PLAYERS
from bot.ai.simulation import play_out
from bot.engine.chance import seed_from
from bot.engine.state import Result
from bot.games.faith.judging.appraisal import appraisals
from tests.games.faith.positions import ARMOR, EDITION, game_with, position, side

FAITH = EDITION.game
LONG_DECK = ("noah",) * 20


def verbs(moves):
    return [move[0] for move in moves]


def block_of(match):
    return FAITH.reflex(match.duel, 1)


def test_the_guardian_sword_blocks_a_giant():
    match = position(side(battle=["samson"]), side(battle=["noah", "guardian-sword"]))
    assert block_of(match.attack("A1")) == ("B2",)


def test_a_blocker_is_not_thrown_at_a_first_striker():
    plain = position(side(battle=["david"]), side(battle=["jacob"]))
    armed = position(side(battle=["david+ishmaels-bow"]), side(battle=["jacob"]))
    assert (block_of(plain.attack("A1")), block_of(armed.attack("A1"))) == (("B1",), ("unblocked",))


def test_dan_is_blocked_for_what_the_sea_makes_him_deal():
    match = position(side(battle=["noah", "dan"]), side(battle=["esther"], sea=["noah"] * 6, faith=6))
    assert block_of(match.attack("A1", "A2")) == ("unblocked",)
    assert block_of(match.move("unblocked")) == ("B1",)


def test_it_does_not_attack_into_the_guardian_sword(play):
    match = position(side(battle=["samson"]), side(battle=["guardian-sword"]))
    assert "attack" not in verbs(play(FAITH, match.duel))


def test_a_hero_who_must_attack_stays_out_of_a_lost_fight(play):
    match = position(side(preparation=["simeon"]), side(battle=["job+staff-of-moses"]))
    assert verbs(play(FAITH, match.duel)) == ["end"]


def test_hagar_fetches_a_hero_for_the_last_blow(play):
    match = position(side(hand=["hagar"], deck=["esther", "jacob", "abel"] * 3), side(faith=3))
    play(FAITH, match.duel)
    assert match.duel.result == Result(0, "faith")


@pytest.mark.parametrize("judge", [FAITH.evaluate, FAITH.forecast])
def test_heroes_that_leave_with_the_turn_count_for_little(judge):
    passing = position(side(hand=["hagar"], deck=LONG_DECK)).play("hagar").do("deck:noah")
    staying = position(side(battle=["noah"], deck=LONG_DECK))
    assert len(passing.mine.battle) == 2
    assert judge(passing.duel, 0) < judge(staying.duel, 0)


def test_it_keeps_wisdom_to_stop_a_lethal_attack(play):
    mine = side(hand=["lamb-of-god", "jacob"], wisdom=4, faith=4, deck=LONG_DECK)
    match = position(mine, side(battle=["samson", "david"], deck=LONG_DECK))
    play(FAITH, match.duel)
    play(FAITH, match.settle().declare("B1", "B2").duel)
    assert match.duel.result is None


def test_it_does_not_draw_its_last_cards(play):
    match = position(side(hand=["bread-from-heaven"], deck=["noah"] * 3, wisdom=3), side(deck=LONG_DECK))
    play(FAITH, match.duel)
    assert len(match.duel.table.sides[0].deck) == 3


def test_it_makes_the_opponent_draw_their_last_cards(play):
    match = position(side(hand=["bread-from-heaven"], deck=LONG_DECK), side(deck=["noah"] * 3))
    play(FAITH, match.duel)
    assert match.duel.result == Result(0, "deck")


def test_it_destroys_a_hero_as_it_arrives(play):
    match = position(side(preparation=["samson"]), side(hand=["brothers-envy"]))
    play(FAITH, match.move("advance:A1").duel, 1)
    assert not match.mine.battle


def test_it_discards_the_worst_of_a_large_hand_and_no_piece_of_the_armor(play):
    hand = [*ARMOR, "samson", *["flee-temptation"] * 5]
    match = position(side(hand=hand, wisdom=0, deck=LONG_DECK))
    play(FAITH, match.duel)
    assert match.hand() == hand[:7]


def test_the_bearer_of_most_of_the_armor_stays_in_preparation_while_it_digs(play):
    *worn, last = ARMOR
    mine = side(
        preparation=["+".join(["eve", *worn])], hand=["bread-from-heaven"], deck=[*LONG_DECK[:9], last], wisdom=3
    )
    moves = verbs(play(FAITH, position(mine, side(faith=30, deck=LONG_DECK)).duel))
    assert "play:bread-from-heaven" in moves
    assert "advance:A1" not in moves


def test_an_operators_cards_are_judged_by_their_words(play):
    game = game_with("""
        [well]
        name = "Well"
        number = 901
        icon = "snowflake"
        type = "artifact"
        cost = 2
        abilities = [{ when = "turn-start", effects = [{ do = "draw" }] }]

        [millstone]
        name = "Millstone"
        number = 902
        icon = "snowflake"
        type = "artifact"
        cost = 5
        abilities = [{ when = "turn-start", effects = [{ do = "lose", amount = 2 }] }]
    """)
    assert appraisals(game.pool)["millstone"].standing < 0 < appraisals(game.pool)["well"].standing
    match = position(side(hand=["millstone", "well"], deck=LONG_DECK), game=game)
    assert [verb for verb in verbs(play(game, match.duel)) if verb.startswith("play")] == ["play:well"]


def armor_wins(key, lists, duels):
    """Between easy players, against each of the other lists in both seats."""
    foes = [starter.deck for name, starter in lists.items() if name != key]
    wins = 0
    for number in range(duels):
        deal, seat = divmod(number, 2)
        decks = (lists[key].deck, foes[deal % len(foes)])
        duel = FAITH.start(decks[::-1] if seat else decks, seed_from("armor", number), {})
        play_out(duel, [PLAYERS["easy"](FAITH, seed_from("armor", number, place)) for place in (0, 1)])
        wins += duel.result == Result(seat, "armor")
    return wins


@pytest.mark.long
def test_easy_wins_by_the_armor_with_the_published_deck():
    assert armor_wins("armadura-divina", EDITION.published, 90) >= 10


@pytest.mark.long
def test_easy_wins_by_the_armor_with_the_starter():
    assert armor_wins("armor", EDITION.starters, 600) >= 1
