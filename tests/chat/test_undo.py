import pytest

from bot.games import registry
from tests.chat.people import answer, buttons, labels, move_ids, told, words
from tests.games.evn.positions import shipped

IMPS = {"2A": "cinder-imp", "2B": "cinder-imp"}
ATTACK = "L: 25 damage"


def two_attackers(**setting):
    return shipped(IMPS, my_turn=3, **setting).state


async def attack(player):
    await player.press(player.panel, next(it for it in buttons(player.panel) if it.label == ATTACK))


async def stored(world, table):
    return await world.services.db.read(lambda db: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


async def test_undo_takes_moves_back_one_by_one_also_after_a_restart(world):
    await world.start_from(two_attackers())
    ann, snapshots = world.ann, []
    assert "Undo" not in labels(ann.panel)
    for _ in range(2):
        snapshots.append(world.latest().state.dump())
        await attack(ann)
    await world.restart()
    for snapshot in reversed(snapshots):
        await ann.open("Undo")
        assert world.latest().state.dump() == snapshot and "ann takes a move back" in words(world.board)
    assert "Undo" not in labels(ann.panel) and await stored(world, "undo_points") == 0
    await attack(ann)
    assert "takes a move back" not in words(world.board)


async def test_the_log_and_the_replay_leave_an_undone_move_out(world):
    await world.start_from(two_attackers())
    await attack(world.ann)
    await attack(world.ann)
    await world.ann.open("Undo")
    await world.surrender(world.ann)
    assert told(await world.cy.click(world.result, "Log")).count("attacks") == 1
    assert "move 0 of 2" in words(answer(await world.cy.click(world.result, "Replay")))
    assert await stored(world, "undo_points") == 0, "a finished duel keeps no secrets"


async def test_undo_gives_no_time_back(world):
    await world.start_from(two_attackers())
    await attack(world.ann)
    await world.env.advance_time(170)
    await world.ann.open("Undo")
    await world.env.advance_time(11)
    assert "Turn 6" in words(world.board)


async def test_a_doubled_undo_takes_back_one_move_and_old_buttons_are_stale(world):
    await world.start_from(two_attackers())
    first = world.ann.panel
    await attack(world.ann)
    await attack(world.ann)
    panel = world.ann.panel
    await world.ann.open("Undo")
    assert "no longer" in told(await world.ann.click_as_it_was(panel, "Undo")) and world.latest().record.length == 2
    await world.ann.open("Undo")
    assert "already been made" in told(await world.ann.send_click(first, move_ids(first)[0]))


@pytest.mark.parametrize("order", ["✓ After their actions", "Not until my next turn"])
async def test_there_is_no_undo_once_the_opponent_could_be_asked_whatever_their_order(world, order):
    await world.start_from(two_attackers(their_ambushes={"L": "mirror-ward"}))
    await world.bob.open("Options", order, "Back")
    await attack(world.ann)
    if world.bob.is_asked:
        await world.bob.open("Pass")
    assert "takes 25 damage" in words(world.board) and "Undo" not in labels(world.ann.panel)
    decision = world.latest().progress(0).decision
    assert "no longer" in told(await world.ann.send_click(world.ann.panel, f"undo:1:0:{decision}"))


async def test_a_card_that_was_shown_stays_and_so_do_the_moves_before_it(world):
    await world.start_from(shipped({"2A": "blood-magus"}, hand=["dawnsteel-blade"]).state)
    await world.make(("use:2A", "their:L"))
    assert "Undo" in labels(world.ann.panel)
    await world.make(("dawnsteel-blade", "2A"))
    assert "Undo" not in labels(world.ann.panel)


@pytest.mark.parametrize("deck", [["iron-jaws", "thin-ice"], ["sunlance"]])
async def test_a_search_stays_even_if_it_finds_nothing(world, deck):
    await world.start_from(shipped(hand=["web-matron"], deck=deck).play("web-matron", "2A").state)
    await world.make(("Use",))
    assert "Undo" not in labels(world.ann.panel)
    await world.ann.move()
    assert "End turn" in labels(world.ann.panel) and "Undo" not in labels(world.ann.panel)


async def test_a_turn_that_has_ended_stays(world):
    await world.start_from(two_attackers())
    await attack(world.ann)
    await world.make(("End",))
    await world.make(("End",))
    assert world.ann.is_asked and "Undo" not in labels(world.ann.panel)


@pytest.mark.parametrize("game", registry.KEYS)
async def test_every_game_has_undo_and_plays_on_after_it(world, game):
    await world.start(game=game)
    await world.play_quickly(until=lambda duel: duel.may_undo(duel.deciders[0]))
    player, length = world.asked(), world.latest().record.length
    await player.open("Undo")
    assert world.latest().record.length < length
    await world.restart()
    await player.move()
    await world.play_quickly()
    assert "called off" not in world.result.content
    assert len(await world.services.referee.history(world.latest())) == world.latest().record.length
