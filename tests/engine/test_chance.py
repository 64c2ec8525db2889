from collections import Counter

from bot.engine.chance import Chance, seed_from


def rolls(chance):
    return [chance.below(1_000_000) for _ in range(5)]


def test_a_seed_and_a_count_fix_all_that_follows():
    chance = Chance(seed_from(1))
    first = rolls(chance)
    assert first == rolls(Chance(seed_from(1))) != rolls(Chance(seed_from(2)))
    assert rolls(chance.copy()) == rolls(chance) != first


def test_every_order_is_equally_likely():
    chance, orders = Chance(seed_from(1)), Counter()
    for _ in range(6_000):
        chance.shuffle(cards := list("abc"))
        orders["".join(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1_100 for count in orders.values())


def test_a_roll_covers_its_range_and_no_more():
    chance = Chance(seed_from(1))
    assert {chance.below(3) for _ in range(100)} == {0, 1, 2}


def test_the_seed_stays_out_of_logs():
    assert "secret" not in repr([Chance(b"secret")])
