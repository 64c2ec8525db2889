"""The conformance and no-leak checks over 2,000 duels between random legal decks from all the cards."""

import random
from collections import Counter

import pytest

from bot.ai.players import RandomPlayer
from bot.games.faith.rules.moments import MOST_TRIGGERS
from tests.games import test_conformance as conformance
from tests.games import test_undoable, test_wording, twins
from tests.games.faith.positions import EDITION
from tests.games.recordings import Recording

pytestmark = pytest.mark.long

PARTS, DUELS_IN_A_PART = 10, 200
LONGEST_DUEL = 3_000
GAME, POOL = EDITION.game, EDITION.game.pool
EVERY_DECISION = (
    conformance.test_every_duel_ends_with_a_result,
    conformance.test_turns_count_up_from_the_first_player,
    conformance.test_nothing_happens_after_the_end,
    test_wording.test_every_event_is_told_in_one_line_and_every_ending_in_a_sentence,
)
EVERY_TENTH_DUEL = (
    conformance.test_no_card_is_lost_or_doubled,
    conformance.test_dump_and_load_at_every_decision_changes_nothing,
    conformance.test_a_copy_is_alike_and_independent,
    conformance.test_views_and_events_survive_storage,
    conformance.test_a_redeal_can_be_played_to_the_end,
    conformance.test_default_moves_alone_end_a_duel,
    test_undoable.test_a_move_with_only_undoable_events_leaves_chance_and_hidden_cards_alone,
)
"""These copy or store the duel at each of its decisions, which for all duels would take a quarter of an hour."""
SOME_DECISIONS = (
    conformance.test_looking_changes_nothing,
    conformance.test_final_options_are_on_offer,
    conformance.test_an_illegal_move_changes_nothing,
    conformance.test_the_default_move_is_always_legal,
    conformance.test_either_player_may_concede_anywhere,
    conformance.test_choices_are_well_formed,
    conformance.test_a_redeal_keeps_all_that_the_seat_knows,
    conformance.test_a_redeal_depends_only_on_what_the_seat_knows,
    test_wording.test_prompts_and_menus_fit_and_tell_options_apart,
)
"""In every duel: each rare kind of decision, and a sample of the others."""
COMMON, SAMPLE = ("turn", "answer", "mulligan", "discard", "block", "pay", "search", "card"), 60


class PoolDuel(Recording):
    @property
    def options(self):
        return {"lists": "open"} if self.number % 2 else {}


def pool_deck(rng):
    legends = rng.sample(POOL.legends, rng.randint(0, 5))
    deck = Counter([*legends, *(POOL.cards[legend].basic for legend in legends)])
    others = [card for card in POOL.playable if card not in deck and card not in POOL.legends]
    size = len(legends) + rng.choice((30, 30, 30, 40))
    for card in rng.sample(others, len(others)):
        deck[card] = min(rng.randint(1, POOL.copies(card)), size - deck.total())
    assert not GAME.deck_faults(+deck, {})
    return dict(+deck)


def record(number, played, paused):
    """It notes which cards are `played`, and keeps the positions to look at in `paused`."""
    rng, player = random.Random(number), RandomPlayer(number)
    decks, moves, kept = (pool_deck(rng), pool_deck(rng)), [], []
    state = PoolDuel("faith", number, decks, ()).start()
    while state.deciders():
        assert len(moves) < LONGEST_DUEL and state.table.raised < MOST_TRIGGERS / 2, f"duel {number} goes round"
        seat = rng.choice(state.deciders())
        if state.choices(seat).kind not in COMMON or (len(moves) + number) % SAMPLE == 0:
            kept.append((len(moves), state.copy()))
        moves.append((seat, player.decide(state, seat)))
        played.update(event.facts[0] for event in state.apply(*moves[-1]) if event.kind == "played")
    assert [state.census(0), state.census(1)] == [Counter(deck) for deck in decks], number
    duel = PoolDuel("faith", number, decks, tuple(moves))
    paused += [(duel, index, position) for index, position in kept]
    return duel


@pytest.mark.parametrize("part", range(PARTS))
def test_random_decks_keep_the_contract_and_their_secrets(part, monkeypatch):
    played, paused = set(), []
    duels = [record(part * DUELS_IN_A_PART + number, played, paused) for number in range(DUELS_IN_A_PART)]
    assert played == set(GAME.catalogue)

    def run(checks, on):
        few = [position for position in paused if position[0].number % 10 == part][::8]
        for suite in (conformance, test_wording, test_undoable, twins):
            monkeypatch.setattr(suite, "recordings", lambda *_: on)
            monkeypatch.setattr(suite, "positions", lambda *_, **__: paused if on is duels else few, raising=False)
        for check in checks:
            check("faith")

    run(EVERY_TENTH_DUEL, duels[part::10])
    run(EVERY_DECISION + SOME_DECISIONS, duels)
    tally = twins.hunt("faith", DUELS_IN_A_PART, 70)
    assert tally["twins"] > 3 * DUELS_IN_A_PART and tally["steps"] > 2 * tally["twins"], tally
