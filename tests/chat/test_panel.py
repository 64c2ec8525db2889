import pytest

from bot.games import registry
from tests.chat.people import BRIGHT, answer, buttons, labels, menus, move_buttons, move_ids, move_menus, told, words
from tests.chat.world import open_world
from tests.games.evn.positions import shipped

HAND = ["gate-squire", "marble-colossus", "sunlance", "dawnsteel-blade"]


def ambushed():
    return shipped(
        {"2A": "cinder-imp"},
        {"2A": "pit-ravager"},
        their_hand=["thin-ice"],
        their_ambushes={"2A": "iron-jaws"},
        my_turn=3,
    )


async def version(world):
    return (await world.services.referee.get(1)).record.version


async def many_ways(world):
    """Ann's one Soul can go onto too many slots for a row of buttons."""
    await world.start_from(shipped(dict.fromkeys(("2A", "2B", "1A", "1B", "1C", "1D"), "cinder-imp"), hand=HAND).state)
    return world.ann


async def test_the_panel_has_the_board_the_question_the_moves_and_the_tabs_in_that_order(world):
    player = await world.first_turn()
    panel = player.panel
    assert words(panel).startswith("▶️ **Your move** · due <t:")
    assert [part.type.name for part in panel.components if part.type.name != "text_display"] == [
        *("media_gallery", "container", "action_row")
    ]
    assert labels(panel)[-4:] == ["End turn", "Cards", "Log", "Options"]
    assert await panel.attachments[0].read() == await world.board.attachments[0].read()
    assert "Waiting for" in words(world.other(player).panel)
    assert not world.other(player).is_asked


async def test_an_early_pick_is_one_request_that_keeps_the_picture_and_back_undoes_it(world):
    player = await many_ways(world)
    before, committed, requests = player.panel, await version(world), len(world.env.http_requests)
    await player.open("Recruit…")
    (request,) = world.env.http_requests[requests:]
    assert request.json["data"]["attachments"] == [{"id": str(before.attachments[0].id), "filename": "board.jpg"}]
    assert "**Recruit Gate Squire: onto which slot?**" in words(player.panel)
    await player.open("Back")
    assert (words(player.panel), move_ids(player.panel)) == (words(before), move_ids(before))
    assert await version(world) == committed and player.panel.attachments[0].id == before.attachments[0].id


async def test_an_early_pick_shows_even_if_discord_will_not_keep_the_picture(world):
    player = await many_ways(world)
    world.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=1)
    world.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, times=1)
    await player.open("Recruit…")
    assert "On 0A" in labels(player.panel) and player.panel.attachments


async def test_a_lone_attack_is_one_tap_and_the_board_tells_its_cause_with_its_damage(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, {"2A": "pit-ravager"}, my_turn=3).state)
    assert "**2A Cinder Imp** attacks" in words(world.ann.panel)
    await world.ann.open("2A: 20 damage")
    assert "2A Cinder Imp attacks bob's 2A Pit Ravager. bob's 2A Pit Ravager takes 20 damage" in words(world.board)


async def test_the_board_tells_an_answered_attack_from_its_beginning(world):
    await world.start_from(ambushed().state)
    await world.ann.open("2A: 20 damage")
    await world.bob.press(world.bob.panel, move_buttons(world.bob.panel)[0])
    told_last = words(world.board).splitlines()[-1]
    assert told_last.startswith("ann's 2A Cinder Imp attacks") and "Iron Jaws" in told_last and "30 damage" in told_last


async def test_a_card_that_cannot_be_played_is_named_and_cards_says_why(world):
    player = await many_ways(world)
    assert "-# Not now: Marble Colossus" in words(player.panel)
    assert "Not now: no open slot of rank 2+." in words(await player.open("Cards"))


async def test_ending_a_turn_with_attacks_unused_asks_once(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, my_turn=3).state)
    player, committed = world.ann, await version(world)
    assert "You can still attack with 2A. End your turn anyway?" in words(await player.open("End turn"))
    assert labels(player.panel)[:2] == ["End turn anyway", "Back"] and await version(world) == committed
    await player.open("Back", "End turn", "End turn anyway")
    assert await version(world) == committed + 1


async def test_setting_an_ambush_before_the_recruit_asks_once(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, hand=["gate-squire", "iron-jaws"], my_turn=3).state)
    panel = await world.ann.open("Set an Ambush…", "Under 2A")
    assert "You can still recruit, and attack with 2A." in words(panel) and await version(world) == 1
    await world.ann.open("Do it anyway")
    assert "sets an Ambush under 2A" in words(world.board)


async def test_a_players_own_attack_can_be_answered_under_the_default_order(world):
    duel = shipped({"2A": "cinder-imp"}, {"2A": "pit-ravager"}, ambushes={"2A": "knife-in-the-dark"}, my_turn=3)
    await world.start_from(duel.state)
    assert "+15 ATK" in words(await world.ann.open("Combine with Knife in the Dark…"))
    await world.ann.open("2A: 20 damage")
    await world.restart()
    await world.ann.press(world.ann.panel, move_buttons(world.ann.panel)[0])
    assert "Knife in the Dark" in words(world.board) and "takes 35 damage" in words(world.board)


async def test_an_attack_without_it_is_not_held_up(world):
    duel = shipped({"2A": "cinder-imp"}, {"2A": "pit-ravager"}, ambushes={"2A": "knife-in-the-dark"}, my_turn=3)
    await world.start_from(duel.state)
    await world.ann.open("2A: 20 damage")
    assert "takes 20 damage" in words(world.board) and "Knife" not in words(world.board)


async def test_a_doubled_or_stale_click_changes_nothing(world):
    await world.play_until(lambda: world.asked() and "Pass" in labels(world.asked().panel))
    player = world.asked()
    panel = player.panel
    await player.click(panel, "Pass")
    committed = await version(world)
    assert "already been made" in told(await player.click_as_it_was(panel, "Pass"))
    assert await version(world) == committed
    assert await world.play(until=lambda: player.is_asked)
    committed = await version(world)
    assert "already been made" in told(await player.click_as_it_was(panel, "Pass"))
    assert await version(world) == committed


async def test_a_click_after_the_end_is_told_so(world):
    player = await world.first_turn()
    panel = player.panel
    await world.surrender(player)
    assert "duel is over" in told(await player.click_as_it_was(panel, "End turn"))


@pytest.mark.parametrize("label", ["My hand", "Surrender"])
async def test_a_stranger_gets_a_friendly_answer(world, label):
    await world.start()
    assert "between ann and bob" in told(await world.cy.click(world.board, label))


async def test_nobody_else_can_use_a_players_controls(world):
    player = await world.first_turn()
    end = next(button.custom_id for button in buttons(player.panel) if button.label == "End turn")
    committed, other = await version(world), world.other(player)
    assert "between ann and bob" in told(await world.cy.send_click(world.board, end))
    assert "not your panel" in told(await other.send_click(other.panel, end))
    assert "not your panel" in told(await player.send_click(world.board, end))
    assert await version(world) == committed


@pytest.mark.parametrize("custom_id", ["", "what", "hand", "hand:x", "hand:99", "log:1:x", "pick:1", "accept:99"])
async def test_an_unknown_control_is_answered(world, custom_id):
    await world.start()
    assert "`/" in told(await world.ann.send_click(world.ann.panel, custom_id))


@pytest.mark.parametrize("draft", ["ff/0/0", "-1/0/0", "0.0.0.0.0.0/0/0", "z", ""])
async def test_a_pick_that_is_not_on_offer_changes_nothing(world, draft):
    player = await world.first_turn()
    address, committed = move_ids(player.panel)[0].split(":")[:4], await version(world)
    assert "not possible" in told(await player.send_click(player.panel, ":".join([*address, draft])))
    assert await version(world) == committed


async def test_my_hand_opens_the_same_panel_beside_the_dm(world):
    player = await world.first_turn()
    opened = answer(await player.click(world.board, "My hand"))
    assert opened.flags.ephemeral and words(opened) == words(player.panel)
    again = answer(await player.slash("hand"))
    assert [message.id for message in player.sees if message.flags.ephemeral] == [again.id]
    await player.click(again, "End turn")
    if "End turn anyway" in labels(player.sees[-1]):
        await player.click(again, "End turn anyway")
    assert "Waiting for" in words(player.panel) and "Waiting for" in words(player.sees[-1])


async def test_a_warning_does_not_undo_a_half_made_move(world):
    player = await many_ways(world)
    half_made = move_ids(await player.open("Recruit…"))
    await world.env.advance_time(140)
    assert player.dms[-1].content.startswith(f"⏰ Your duel of EvN against **bob** in <#{world.channel.id}>")
    assert "Back" in labels(player.panel) and move_ids(player.panel) == half_made


async def test_an_ambush_prompt_says_what_is_coming_and_survives_a_restart(world):
    await world.start_from(ambushed().state)
    await world.ann.open("2A: 20 damage")
    player, prompt, committed = world.bob, world.bob.panel, await version(world)
    bright = [button.label for button in buttons(prompt) if button.style in BRIGHT]
    assert len(bright) == 1 and bright[0].startswith("Spring: ") and "Pass" in labels(prompt)
    shown = words(prompt)
    assert "Cinder Imp" in shown and "takes 20 damage" in shown and "Thin Ice" not in shown
    assert registry.bundled("evn").game.catalogue["iron-jaws"].text in shown
    await world.restart()
    await player.click(prompt, "Pass")
    assert await version(world) == committed + 1


async def test_a_standing_order_passes_at_once_and_ends_with_the_next_turn(world):
    await world.play_until(world.is_asking_off_turn)
    player, turn = world.asked(), (await world.services.referee.get(1)).record.turn
    await player.open("Options", "Not until my next turn", "Back")
    assert await world.play(until=lambda: player.is_asked_to_answer or "End turn" in labels(player.panel))
    assert not player.is_asked_to_answer and (await world.services.referee.get(1)).record.turn == turn + 1
    await world.play(until=lambda: not player.is_asked)
    assert "✓ After their actions" in labels(await player.open("Options"))


async def test_surrender_asks_once(world):
    await world.start()
    question = answer(await world.ann.click(world.board, "Surrender"))
    await world.ann.click(question, "Keep playing")
    assert world.result is None
    await world.surrender(world.ann)
    assert "**bob wins.** ann surrendered." in world.result.content
    assert "not in a duel" in told(await world.ann.slash("surrender"))


async def test_with_several_duels_a_command_asks_which(world):
    await world.start()
    await world.start(world.ann, world.cy)
    which = answer(await world.ann.member.user.slash("hand"))
    assert [option.label for option in menus(which)[0].options] == ["ann vs bob", "ann vs cy"]
    assert "against cy" in told(await world.ann.choose(which, "ann vs cy"))
    assert "against bob" in told(await world.ann.slash("hand"))


async def test_a_hand_of_40_cards_is_paged(huge_hands, tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.ann

        async def turn_page():
            await ann.open(next(label for label in labels(ann.panel) if label.startswith("More")))

        await world.play_until(lambda: "Keep my hand" in labels(ann.panel))
        first_page = move_menus(ann.panel)[0]
        await ann.select(ann.panel, first_page, [option.value for option in first_page.options[:2]])
        await turn_page()
        second_page = move_menus(ann.panel)[0]
        assert {it.value for it in first_page.options}.isdisjoint(it.value for it in second_page.options)
        await ann.select(ann.panel, second_page, [second_page.options[-1].value])
        await world.restart()
        while not any(label.startswith("More (1 ") for label in labels(ann.panel)):
            await turn_page()
        assert [option.default for option in move_menus(ann.panel)[0].options[:3]] == [True, True, False]
        await ann.click(ann.panel, "Done (3 chosen)")
        assert words(await ann.open("Cards")) != words(await ann.open("Next"))
        await ann.open("Back")
        assert await world.play(until=lambda: "Turn 3" in words(world.board))
        assert "3 cards" in told(await ann.click(world.board, "Log"))
