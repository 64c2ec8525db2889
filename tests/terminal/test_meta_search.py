"""The parts of `duelhall meta`, on duels whose chances the test decides."""

import itertools
import math
import random
from collections import Counter

import pytest

from bot.ai.simulation import Outcome
from bot.games import registry
from bot.terminal.balancing import Rate, Standings
from bot.terminal.meta.budget import Budget
from bot.terminal.meta.building import Builder, size
from bot.terminal.meta.field import Field
from bot.terminal.meta.findings import Verdict
from bot.terminal.meta.ratings import best_mix
from bot.terminal.meta.survey import Survey

OPEN = {"format": "open"}


def builder_for(edition, options):
    return Builder(edition.game, options, edition.starters_for(options)[0].deck)


def random_worths(builder, seed):
    chance = random.Random(seed)
    return {slot: chance.gauss(0, 1) for slot in builder.slots}


def different_decks(builder, count):
    decks = []
    for seed in range(count):
        decks.append(builder.build(random_worths(builder, seed), 0, decks))
    return decks


class LoadedDice:
    """An arena in which `strength` gives a deck's log-odds."""

    def __init__(self, strength, decisions=240):
        self.strength, self.decisions, self.played = strength, decisions, []

    def play(self, series):
        for one in series:
            self.played.append(one)
            chance, (mine, theirs) = random.Random(one.seed), one.pairings[0]
            odds = 1 / (1 + math.exp(self.strength(theirs) - self.strength(mine)))
            yield [Outcome(int(chance.random() > odds), True, "end", 16, self.decisions) for _ in range(one.duels)]


def survey(key, arena, work, known=None):
    edition = registry.bundled(key)
    known = known or [one.deck for one in edition.starters_for({})]
    return Survey(arena, edition.game, builder_for(edition, {}), known, ("easy", "normal"), Budget(work), 0).run()


@pytest.mark.parametrize(
    ("key", "options"), [("evn", {}), ("faith", {}), ("faith", {"cards": "base"}), ("orbs", OPEN)], ids=str
)
def test_built_decks_are_legal_and_can_hold_every_card_that_the_format_allows(key, options):
    edition = registry.bundled(key)
    builder = builder_for(edition, options)
    assert len(builder.cards) == (46 if "cards" in options else len(edition.game.catalogue))
    for seed, card in enumerate(builder.cards):
        deck = builder.build(random_worths(builder, seed) | {(card, 1): 99}, spare=seed % 4)
        assert card in deck
        assert not edition.game.deck_faults(deck, options)


def test_an_operators_rules_shape_the_decks(packs):
    rules = "deck-size = [20, 60]\ncopies = 4\nextra-size = 3\nlegendary-copies = 1"
    starter = "".join(f"4 {name}\n" for name in ("Adam", "Noah", "David", "Samson", "Elijah"))
    files = {"faith/rules.toml": rules, "faith/pack.toml": "bundled_decks = false", "faith/decks/mine.txt": starter}
    edition = registry.editions(packs(files), ("faith",))["faith"]
    builder, legends = builder_for(edition, {}), edition.game.pool.legends
    deck = builder.build({slot: 9 * (slot[0] in legends) + (slot[0] == "samson") for slot in builder.slots}, 0)
    assert (size(deck), deck["samson"], sum(card in legends for card in deck)) == (23, 4, 3)


def test_an_evn_deck_gets_one_kind_of_leader_and_none_that_a_rival_has():
    builder = builder_for(registry.bundled("evn"), {})
    first, second = sorted(builder.leaders)[:2]
    worths = {slot: {first: 3, second: 2}.get(slot[0], slot[0] in builder.leaders) for slot in builder.slots}
    best = builder.build(worths, 0)
    other = builder.build(worths, 0, [best])
    assert (builder.leaders & best.keys(), builder.leaders & other.keys()) == ({first}, {second})
    assert (Counter(best) & Counter(other)).total() == 14


def test_a_decks_leader_is_the_one_that_the_computer_picks():
    edition = registry.bundled("evn")
    game, leaders = edition.game, edition.game.pool.leaders
    rest = {card: copies for card, copies in edition.starters["dark"].deck.items() if card not in leaders}
    for (one, other), copies in itertools.product(itertools.combinations(leaders, 2), (1, 2)):
        deck = rest | {one: 1, other: copies}
        assert game.reflex(game.start((deck, deck), bytes(16), {}), 0) == (game.deck_leader(deck),)


def test_decks_are_alike_from_half_of_the_smaller_and_the_soul_does_not_count():
    alike = builder_for(registry.bundled("orbs"), OPEN).alike
    small = {"soul": 1, "ferret": 2, "golem": 2, "spyglass": 2}
    large = {"soul": 1, "ferret": 2, "dusk-fox": 2, "moon-hare": 2, "archivist": 2, "lodestone": 2}
    assert not alike(small, large)
    assert alike(small, large | {"golem": 1})


def test_decks_with_one_leader_are_alike():
    builder = builder_for(registry.bundled("evn"), {})
    one, other = different_decks(builder, 2)
    (leader,) = builder.leaders & one.keys()
    assert not builder.alike(one, other)
    assert builder.alike(
        one, {card: copies for card, copies in other.items() if card not in builder.leaders} | {leader: 1}
    )


def results(one, other, wins, duels):
    return [((one, other), Outcome(int(duel >= wins), True, "end", 16, 1)) for duel in range(duels)]


def even_field(most):
    """Five decks, which are alike to any with their letter."""
    field = Field([{letter: 1} for letter in "abcde"], lambda one, other: one.keys() == other.keys(), most)
    field.record([duel for pairing in itertools.combinations(range(5), 2) for duel in results(*pairing, 20, 40)])
    return field


@pytest.mark.parametrize(
    ("letter", "most", "wins", "verdict", "members"),
    [
        ("z", 10, 9, Verdict.JOINED, [0, 1, 2, 3, 4, 5]),
        ("z", 10, 6, Verdict.TOO_WEAK, [0, 1, 2, 3, 4]),
        ("b", 10, 12, Verdict.NO_BETTER, [0, 1, 2, 3, 4]),
        ("b", 10, 15, Verdict.REPLACED, [0, 2, 3, 4, 5]),
        ("z", 5, 12, Verdict.NO_BETTER, [0, 1, 2, 3, 4]),
        ("z", 5, 15, Verdict.REPLACED, [0, 1, 2, 3, 5]),
    ],
)
def test_a_challenger_changes_the_field_only_on_clear_evidence(letter, most, wins, verdict, members):
    field = even_field(most)
    challenger = field.enter({letter: 2})
    field.record([duel for member in range(5) for duel in results(challenger, member, wins, 20)])
    assert (field.open_question(challenger) is not None) == (verdict is Verdict.NO_BETTER)
    assert (field.judge(challenger), field.members) == (verdict, members)


def test_a_deck_that_beats_the_whole_field_takes_the_place_of_a_rival_that_has_hardly_played():
    field = Field([{letter: 1} for letter in "abcdef"], lambda one, other: False, 6)
    challenger = field.enter({"z": 1})
    field.record([duel for member in range(6) for duel in results(challenger, member, 2 if member else 1, 2)])
    assert field.judge(challenger) is Verdict.REPLACED


@pytest.mark.parametrize(("wins", "left"), [(20, {}), (2, {0: "outclassed"})])
def test_only_a_deck_that_is_clearly_outclassed_drops_out(wins, left):
    field = even_field(10)
    field.record([duel for other in range(1, 5) for duel in results(0, other, wins, 60)])
    field.drop_outclassed()
    assert field.left == left


def test_a_few_unlucky_duels_drop_no_deck_of_an_even_field():
    dropped = 0
    for seed in range(60):
        chance, field = random.Random(seed), Field([{card: 1} for card in range(10)], lambda one, other: False, 10)
        for _ in range(6):
            challenger = field.enter({})
            wins = {member: chance.getrandbits(6).bit_count() for member in field.members}
            field.record([duel for member, won in wins.items() for duel in results(challenger, member, won, 6)])
            field.drop_outclassed()
        dropped += len(field.left)
    assert dropped <= 1


def test_of_known_decks_that_are_alike_the_better_stays():
    field = Field([{"a": 1}, {"b": 1}, {"a": 2}], lambda one, other: one.keys() == other.keys(), 10)
    field.thin_out([2, 1, 0])
    assert (field.members, field.left) == ([2, 1], {0: "alike"})


def test_the_best_mix_leaves_no_deck_an_edge():
    wins = {(0, 1): 60, (1, 2): 70, (2, 0): 80, (0, 3): 55, (1, 3): 55, (2, 3): 45}
    pairings = {pairing: Rate(won, 0, 100 - won) for pairing, won in wins.items()}
    pairings |= {pairing[::-1]: Rate(100 - won, 0, won) for pairing, won in wins.items()}
    assert best_mix(Standings(pairings), 4) == pytest.approx([2 / 6, 3 / 6, 1 / 6, 0], abs=0.005)


def test_a_broken_card_that_no_known_deck_holds_ends_at_the_top():
    builder = builder_for(registry.bundled("evn"), {})
    known = different_decks(builder, 4)
    broken = next(card for card in builder.cards if card not in builder.leaders and not any(card in it for it in known))
    found = survey("evn", LoadedDice(lambda deck: 20 * deck.get(broken, 0) / size(deck)), 1200, known)
    assert found.decks[found.members[found.order[0]]][broken] == 3
    assert found.challenges[0].rate.share > 0.65
    assert not any(
        builder.alike(*pair) for pair in itertools.combinations(map(found.decks.__getitem__, found.members), 2)
    )


def test_a_broken_card_is_found_in_a_field_of_decks_that_are_more_than_their_cards():
    builder = builder_for(registry.bundled("evn"), {})
    known = different_decks(builder, 6)
    broken = next(card for card in builder.cards if card not in builder.leaders and not any(card in it for it in known))

    def strength(deck):
        likeness = max((Counter(deck) & Counter(other)).total() for other in known) / size(deck)
        return 4 * likeness + 0.5 * deck.get(broken, 0)

    found = survey("evn", LoadedDice(strength), 2000, known)
    assert broken in found.decks[found.challenges[0].deck]
    assert found.challenges[0].rate.share > 0.65


def test_a_full_field_outlasts_challengers_that_are_only_as_good():
    known = different_decks(builder_for(registry.bundled("evn"), {}), 8)
    found = survey("evn", LoadedDice(lambda deck: 0), 600, known)
    assert (sorted(found.members), len(found.challenges)) == (list(range(8)), 2)


def test_the_judge_measures_the_field_on_seeds_of_its_own():
    arena = LoadedDice(lambda deck: 0)
    found = survey("evn", arena, 300)
    table = arena.played[-found.standings.first_player.duels // 2 :]
    assert {one.players for one in table} == {("normal", "normal")}
    assert len({one.seed for one in arena.played}) == len(arena.played)
    assert found.duels == sum(one.duels for one in arena.played) == pytest.approx(300, rel=0.15)


def test_long_duels_use_the_budget_up_sooner():
    short, long = (survey("faith", LoadedDice(lambda deck: 0, decisions), 400).duels for decisions in (140, 280))
    assert long < short / 2.5
