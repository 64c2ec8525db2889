"""The tabs change the panel in place, and lead back to the move."""

import pytest

from bot.games import registry
from tests.chat.people import buttons, labels, move_ids, told, words
from tests.games.evn.positions import shipped

every_game = pytest.mark.parametrize("game", registry.KEYS)


async def midway(world, game):
    await world.start(game=game)
    await world.play_quickly(until=lambda duel: duel.record.turn > 6 and duel.deciders == (0,))
    return world.ann


async def all_pages(player):
    pages = [words(player.panel)]
    while "Next" in labels(player.panel):
        pages.append(words(await player.open("Next")))
    return "\n".join(pages)


@every_game
@pytest.mark.parametrize("by_dm", [True, False])
async def test_no_tab_adds_a_message_and_each_leads_back(world, game, by_dm):
    if not by_dm:
        world.ann.close_dms()
    ann = await midway(world, game)
    move, messages = ann.panel, len(ann.sees + ann.dms)
    for way in (["Cards"], ["Cards", "Key"], ["Log"], ["Options"], ["Options", "Rules"], ["Options", "Surrender"]):
        panel = await ann.open(*way)
        assert panel.id == move.id and not move_ids(panel) and len(ann.sees + ann.dms) == messages
        assert (words(await ann.open("Back")), move_ids(ann.panel)) == (words(move), move_ids(move))
        assert [file.filename for file in ann.panel.attachments] == ["board.jpg"]


@every_game
async def test_cards_has_the_hand_and_all_in_play_with_whole_texts_and_a_key(world, game):
    ann = await midway(world, game)
    edition, view = world.latest().edition, world.latest().view(0)
    held = [card.card for card in edition.narrator.held(view)]
    await ann.open("Cards")
    assert [file.filename for file in ann.panel.attachments] == ["hand.jpg"] * bool(held)
    shown = await all_pages(ann)
    for part in [button.label for button in buttons(ann.panel) if button.custom_id.endswith(":part")]:
        await ann.open(part)
        shown += await all_pages(ann)
    for card in map(edition.game.catalogue.get, [*held, *edition.narrator.face_up(view)]):
        assert card.name in shown and all(line in shown for line in edition.narrator.explained(card).splitlines())
    assert all(line in shown for line in edition.painter.key()) and edition.painter.key()
    assert [file.filename for file in ann.panel.attachments] == ["board.jpg"]


async def test_the_log_tab_opens_at_its_end_and_holds_all_of_it(world):
    ann = await midway(world, "evn")
    await ann.open("Log")
    assert "Next" not in labels(ann.panel) and "Turn 7" in words(ann.panel)
    while "Previous" in labels(ann.panel):
        await ann.open("Previous")
    shown = await all_pages(ann)
    assert [shown.count(f"**Turn {turn}:") for turn in range(1, 8)] == [1] * 7


async def test_the_log_tab_works_after_the_end(world):
    await world.first_turn()
    await world.surrender(world.ann)
    assert "Turn 1" in words(await world.ann.open("Log"))
    assert labels(await world.ann.open("Back")) == ["Rematch", "Log"]


async def test_the_rules_are_read_on_the_panel(world):
    await world.start()
    await world.ann.choose(await world.ann.open("Options", "Rules"), "Taunt")
    assert "### Taunt" in words(world.ann.panel) and len(world.ann.dms) == 1


@pytest.mark.parametrize(("game", "has_orders"), [("evn", True), ("faith", True), ("orbs", False)])
async def test_only_a_game_with_answers_has_standing_orders(world, game, has_orders):
    await world.start(game=game)
    assert ("Only when I can answer" in labels(await world.ann.open("Options"))) == has_orders
    assert ("a long wait can tell" in words(world.ann.panel)) == has_orders


async def test_a_tab_stays_open_through_the_others_turn_and_gives_way_to_a_decision(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, my_turn=3).state)
    await world.bob.open("Log")
    await world.ann.open("L: 25 damage")
    assert "attacks" in words(world.bob.panel) and "Back" in labels(world.bob.panel)
    await world.ann.open("End turn")
    assert world.bob.is_asked


async def test_a_tab_leads_back_to_a_half_made_move(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, my_turn=3).state)
    await world.ann.open("End turn", "Cards", "Back")
    assert "End turn anyway" in labels(world.ann.panel)


async def test_nobody_else_can_open_a_players_tabs(world):
    await world.start()
    cards = next(button.custom_id for button in buttons(world.ann.panel) if button.label == "Cards")
    assert "not your panel" in told(await world.bob.send_click(world.bob.panel, cards))
    assert "not your panel" in told(await world.ann.send_click(world.board, cards))
    assert "out of date" in told(await world.ann.send_click(world.ann.panel, "tab:1:0:1:nothing:0:0"))


async def test_a_late_click_on_a_tab_does_not_hide_a_new_question(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, their_ambushes={"L": "iron-jaws"}, my_turn=3).state)
    old = await world.bob.open("Cards")
    await world.ann.open("L: 25 damage")
    await world.bob.click_as_it_was(old, "Key")
    assert "Pass" in labels(world.bob.panel)


async def test_the_key_stays_open_when_another_part_appears(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, my_turn=3).state)
    key = words(await world.bob.open("Cards", "Key")).splitlines()[1]
    await world.ann.open("L: 25 damage")
    assert key in words(world.bob.panel) and "Just played" in labels(world.bob.panel)
