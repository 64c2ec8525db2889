"""The contract of `Game` and `State`, for every registered game."""

import hashlib
import os
import subprocess
import sys
from collections import Counter

import pytest

from bot.ai.players import RandomPlayer
from bot.ai.simulation import play_out
from bot.engine import formats
from bot.engine.chance import seed_from
from bot.engine.events import Event
from bot.engine.moves import IllegalMove, some_of
from bot.engine.state import SEATS, SURRENDER, Result, Window
from bot.games import registry
from tests.games.recordings import LONGEST_DUEL, asked, every_game, outlook, positions, recordings

pytestmark = every_game


def test_every_duel_ends_with_a_result(key):
    for duel in recordings(key):
        end = duel.end()
        assert end.result.winner in (0, 1, None)
        assert end.result.ending
        assert end.deciders() == ()


def test_turns_count_up_from_the_first_player(key):
    for duel in recordings(key, 6):
        turn = 0
        for _, state in duel.positions():
            assert state.result is None
            assert state.turn >= turn
            turn = state.turn
            assert turn != 1 or state.turn_player == state.first_player


def test_no_card_is_lost_or_doubled(key):
    for duel in recordings(key):
        brought = [Counter(deck) for deck in duel.decks]
        for index, state in duel.positions():
            assert [state.census(seat) for seat in SEATS] == brought, (duel.number, index)
        assert [duel.end().census(seat) for seat in SEATS] == brought


def test_dump_and_load_at_every_decision_changes_nothing(key):
    game = registry.bundled(key).game
    for duel in recordings(key, 10):
        kept, reloaded = duel.start(), duel.start()
        for index, (seat, move) in enumerate(duel.moves):
            reloaded = game.load(reloaded.dump())
            assert reloaded.dump() == kept.dump(), (duel.number, index)
            if index % 4 == 0:
                assert outlook(reloaded) == outlook(kept), (duel.number, index)
            assert reloaded.apply(seat, move) == kept.apply(seat, move), (duel.number, index)
        assert outlook(game.load(reloaded.dump())) == outlook(kept)


def test_a_damaged_snapshot_is_unreadable(key):
    snapshot = next(recordings(key)).start().dump()
    for damaged in (b"", snapshot[:1], snapshot[: len(snapshot) // 2], b"\xff" + snapshot[1:]):
        with pytest.raises(formats.Unreadable):
            registry.bundled(key).game.load(damaged)


def test_a_copy_is_alike_and_independent(key):
    for duel in recordings(key, 10):
        state = duel.start()
        for index, (seat, move) in enumerate(duel.moves):
            before, played, left = state.dump(), state.copy(), state.copy()
            events = played.apply(seat, move)
            assert state.dump() == before, (duel.number, index)
            assert state.apply(seat, move) == events, (duel.number, index)
            assert (played.dump(), left.dump()) == (state.dump(), before), (duel.number, index)


def test_looking_changes_nothing(key):
    for duel, index, state in positions(key, 6, every=5):
        before = state.dump()
        outlook(state)
        for seat in state.deciders():
            RandomPlayer(index).decide(state, seat)
            state.redeal(seat, seed_from(index))
        assert state.dump() == before, (duel.number, index)


def illegal_moves(state, seat, move):
    yield seat, (*move, move[-1])
    yield from ((other, move) for other in (-1, 0, 1, 2) if other not in state.deciders())
    for picks, choice in asked(state, seat, move):
        yield seat, picks
        bad = ["no-such-pick"]
        if choice.options:
            bad.append(some_of(choice.options[:1] * 2))
        least, most = choice.some or (1, 1)
        if least:
            bad.append(some_of(choice.options[: least - 1]))
        if most < len(choice.options):
            bad.append(some_of(choice.options[: most + 1]))
        yield from ((seat, (*picks, pick, *move[len(picks) + 1 :])) for pick in bad)


def test_final_options_are_on_offer(key):
    for duel, index, state in positions(key, 6):
        for _, choice in asked(state, *duel.moves[index]):
            assert set(choice.final) <= set(choice.options), (duel.number, index)


def test_an_illegal_move_changes_nothing(key):
    for duel, index, state in positions(key, 6, every=3):
        before = state.dump()
        for seat, move in illegal_moves(state, *duel.moves[index]):
            with pytest.raises(IllegalMove):
                state.apply(seat, move)
        assert state.dump() == before, (duel.number, index)


def test_nothing_happens_after_the_end(key):
    for duel in recordings(key, 6):
        end = duel.end()
        before = end.dump()
        for seat in SEATS:
            with pytest.raises(IllegalMove):
                end.apply(seat, duel.moves[-1][1])
            with pytest.raises(IllegalMove):
                end.concede(seat)
        assert end.dump() == before


def digest(key):
    """Of everything that happens in some duels, and of all that was on offer."""
    story = hashlib.sha256()
    for duel in recordings(key, 4):
        state = duel.start()
        for seat, move in duel.moves:
            story.update(formats.encode([state.choices(seat), state.apply(seat, move), state.view(seat)], 1))
            story.update(state.dump())
    return story.hexdigest()


@pytest.mark.long
def test_the_same_seed_and_moves_give_the_same_duel_in_any_process(key):
    program = f"from tests.games.test_conformance import digest; print(digest({key!r}))"
    other_hashes = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environ = {**os.environ, "PYTHONHASHSEED": other_hashes, "PYTHONPATH": os.pathsep.join(sys.path)}
    elsewhere = subprocess.run([sys.executable, "-c", program], env=environ, capture_output=True, text=True)
    assert elsewhere.stdout.strip() == digest(key), elsewhere.stderr


def test_the_order_of_a_decks_entries_makes_no_difference(key):
    game = registry.bundled(key).game
    for duel in recordings(key, 6):
        backwards = tuple(dict(reversed(deck.items())) for deck in duel.decks)
        assert (
            game.start(backwards, seed_from(1), duel.options).dump()
            == game.start(duel.decks, seed_from(1), duel.options).dump()
        )


def test_either_seat_may_go_first(key):
    assert {duel.end().first_player for duel in recordings(key)} == set(SEATS)


def test_an_empty_deck_is_illegal(key):
    assert registry.bundled(key).game.deck_faults({}, {})


def test_the_default_move_is_always_legal(key):
    for duel, index, state in positions(key):
        for seat in state.deciders():
            assert state.choices(seat, state.default_move(seat)) is None, (duel.number, index)


def test_default_moves_alone_end_a_duel(key):
    for duel, index, position in positions(key, 4, every=100):
        for state in (position.copy(), duel.start()):
            for _ in range(LONGEST_DUEL):
                if not state.deciders():
                    break
                seat = state.deciders()[0]
                state.apply(seat, state.default_move(seat))
            assert state.result is not None, (duel.number, index)


def test_either_player_may_concede_anywhere(key):
    game = registry.bundled(key).game
    for duel, index, position in positions(key, 4):
        seat = (index + duel.number) % 2
        state = position.copy()
        state.concede(seat)
        assert (state.result, state.deciders()) == (Result(1 - seat, SURRENDER), ()), (duel.number, index)
        assert state.census(seat) == Counter(duel.decks[seat]), (duel.number, index)
        assert game.load(state.dump()).view(None) == state.view(None)


def test_choices_are_well_formed(key):
    for duel, index, state in positions(key):
        assert state.deciders() in ((0,), (1,), (0, 1))
        seat, move = duel.moves[index]
        assert move, "a move has at least one pick"
        assert state.window(seat) is None or isinstance(state.window(seat), Window)
        for _, choice in asked(state, seat, move):
            options = choice.options
            assert choice.kind
            assert isinstance(options, tuple)
            assert len(set(options)) == len(options), choice
            assert all(0 < len(option) <= 48 and "+" not in option for option in options), choice
            least, most = choice.some or (1, 1)
            assert 0 <= least <= most <= len(options), choice


def test_one_seats_move_leaves_the_others_open_choices_alone(key):
    for duel, index, position in positions(key):
        if len(position.deciders()) == 2:
            for seat in SEATS:
                state, player = position.copy(), RandomPlayer(index)
                waiting = player.decide(state, 1 - seat)
                before = asked(state, 1 - seat, waiting)
                state.apply(seat, player.decide(state, seat))
                assert asked(state, 1 - seat, waiting) == before, (duel.number, index)
                assert state.choices(1 - seat, waiting) is None


def test_views_and_events_survive_storage(key):
    game = registry.bundled(key).game

    def stored(value, kind):
        return formats.decode(formats.encode(value, game.view_format), kind, game.view_format)

    for duel in recordings(key, 6):
        state = duel.start()
        for index, (seat, move) in enumerate(duel.moves):
            events = state.apply(seat, move)
            view = state.view((0, 1, None)[index % 3])
            assert stored(events, list[Event]) == events
            assert stored(view, game.view_type) == view


def test_a_redeal_keeps_all_that_the_seat_knows(key):
    for duel, index, state in positions(key, 10, every=3):
        mover, move = duel.moves[index]
        for seat in SEATS:
            twin = state.redeal(seat, seed_from(index))
            assert twin.view(seat) == state.view(seat), (duel.number, index)
            assert twin.deciders() == state.deciders()
            assert twin.census(seat) == state.census(seat), (duel.number, index)
            assert twin.census(1 - seat).total() == state.census(1 - seat).total(), (duel.number, index)
            if seat == mover:
                assert asked(twin, seat, move) == asked(state, seat, move), (duel.number, index)


def test_a_redeal_depends_only_on_what_the_seat_knows(key):
    for duel, index, state in positions(key, 10, every=5):
        for seat in SEATS:
            twin = state.redeal(seat, seed_from("twin", index))
            fresh = seed_from("fresh", index)
            assert twin.redeal(seat, fresh).dump() == state.redeal(seat, fresh).dump(), (duel.number, index, seat)


def test_a_redeal_can_be_played_to_the_end(key):
    for duel in recordings(key, 12):
        for index, state in duel.positions():
            if index in (duel.number % 4, len(duel.moves) // 2, len(duel.moves) - 5):
                twin = state.redeal(index % 2, seed_from(index))
                owned = [twin.census(seat) for seat in SEATS]
                play_out(twin, [RandomPlayer(index)] * 2)
                assert [twin.census(seat) for seat in SEATS] == owned, (duel.number, index)
