import msgspec
import pytest

from bot.engine.packs import Pack
from bot.games import registry
from tests.chat.people import answer, buttons, labels, menus, move_menus, told, words
from tests.chat.world import open_world


async def version(world):
    return (await world.services.referee.get(1)).record.version


async def test_the_panel_has_the_board_the_hand_and_the_question(world):
    player = await world.first_turn()
    panel = player.panel
    assert "Your move" in words(panel) and "<t:" in words(panel)
    assert [file.filename for file in panel.attachments] == ["board.jpg", "hand.jpg"]
    assert await panel.attachments[0].read() == await world.board.attachments[0].read()
    assert panel.embeds[0].title.startswith("Your hand")
    assert "Waiting for" in words(world.other(player).panel)
    assert not world.other(player).is_asked


async def test_an_early_pick_changes_only_the_controls_and_back_undoes_it(world):
    player = await world.first_turn()
    before, committed, requests = player.panel, await version(world), len(world.env.http_requests)
    await player.step()
    (request,) = world.env.http_requests[requests:]
    assert set(request.json["data"]) <= {"components", "allowed_mentions", "tts"}
    await player.click(player.panel, "Back")
    assert [menu.custom_id for menu in menus(player.panel)] == [menu.custom_id for menu in menus(before)]
    assert await version(world) == committed


async def test_the_next_menu_shares_no_value_with_the_last(world):
    """Or the playground would carry the selection into it, and choosing that option would do nothing."""
    player = await world.first_turn()
    before = {option.value for menu in move_menus(player.panel) for option in menu.options}
    await player.step()
    assert before.isdisjoint(option.value for option in move_menus(player.panel)[0].options)


async def test_a_card_that_cannot_be_played_says_why(world):
    await world.play_until(lambda: any(p.is_asked and "✕" in words(p.panel) for p in (world.ann, world.bob)))
    player = next(p for p in (world.ann, world.bob) if p.is_asked and "✕" in words(p.panel))
    names, reason = next(line for line in words(player.panel).splitlines() if "✕" in line)[2:].rsplit(": ", 1)
    texts = told(await player.click(player.panel, "Card texts"))
    assert reason in texts and names.split(", ")[0].split(" ×")[0] in texts


async def test_ending_a_turn_with_attacks_unused_asks_once(world):
    def can_attack():
        player = world.asked()
        return (
            player
            and "End turn" in labels(player.panel)
            and any(menu.placeholder.startswith("Attack") for menu in move_menus(player.panel))
        )

    await world.play_until(can_attack)
    player, committed = world.asked(), await version(world)
    await player.click(player.panel, "End turn")
    assert labels(player.panel) == ["End turn anyway", "Back"] and await version(world) == committed
    await player.click(player.panel, "Back")
    await player.click(player.panel, "End turn")
    await player.click(player.panel, "End turn anyway")
    assert await version(world) == committed + 1


async def test_a_doubled_or_stale_click_changes_nothing(world):
    await world.play_until(lambda: world.asked() and "Pass this recruit" in labels(world.asked().panel))
    player = world.asked()
    panel = player.panel
    await player.click(panel, "Pass this recruit")
    committed = await version(world)
    assert "already been made" in told(await player.click_as_it_was(panel, "Pass this recruit"))
    assert await version(world) == committed
    assert await world.play(until=lambda: player.is_asked)
    committed = await version(world)
    assert "already been made" in told(await player.click_as_it_was(panel, "Pass this recruit"))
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
    address, committed = move_menus(player.panel)[0].custom_id.split(":")[:4], await version(world)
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
    assert "Waiting for" in words(player.panel) and "Waiting for" in player.sees[-1].content


async def test_a_warning_does_not_undo_a_half_made_move(world):
    player = await world.first_turn()
    await player.step()
    half_made = [menu.custom_id for menu in menus(player.panel)]
    await world.env.advance_time(140)
    assert "⏰" in player.dms[-1].content
    assert "Back" in labels(player.panel) and [menu.custom_id for menu in menus(player.panel)] == half_made


async def test_an_ambush_prompt_says_what_is_answered_and_survives_a_restart(world):
    await world.play_until(world.is_asking_off_turn)
    player, committed = world.asked(), await version(world)
    prompt = player.panel
    assert "Pass" in labels(prompt)
    assert ("ann", "bob")[player is world.ann] in prompt.embeds[-1].description.split("\n\n")[-1]
    await world.restart()
    await player.click(prompt, "Pass")
    assert await version(world) == committed + 1


async def test_a_standing_order_passes_at_once_and_ends_with_the_next_turn(world):
    await world.play_until(world.is_asking_off_turn)
    player, turn = world.asked(), (await world.services.referee.get(1)).record.turn
    await player.choose(player.panel, "Don't ask me until")
    assert await world.play(until=lambda: player.is_asked_to_answer or "End turn" in labels(player.panel))
    assert not player.is_asked_to_answer and (await world.services.referee.get(1)).record.turn == turn + 1
    await world.play(until=lambda: not player.is_asked)
    assert "after my opponent's actions" in menus(player.panel)[0].placeholder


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


@pytest.fixture
def huge_hands(monkeypatch):
    edition = registry.bundled("evn")
    cards = sorted(edition.game.catalogue.values(), key=lambda card: card.type != "leader")[:80]
    files = dict(edition.pack.files)
    files.update(dict.fromkeys(dict(edition.pack.deck_files()), "\n".join(f"1 {card.name}" for card in cards)))
    changed, bundled = registry.open_edition(Pack("evn", files)), registry.bundled
    msgspec.structs.force_setattr(changed.game.pool.rules, "opening_hands", (40, 40))
    monkeypatch.setattr(registry, "bundled", lambda key: changed if key == "evn" else bundled(key))


async def test_a_hand_of_40_cards_is_paged(huge_hands, tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.ann
        await world.play_until(lambda: "More (1 / 2)" in labels(ann.panel) and "Keep my hand" in labels(ann.panel))
        first_page = move_menus(ann.panel)[0]
        assert len(first_page.options) == 25
        await ann.select(ann.panel, first_page, [option.value for option in first_page.options[:2]])
        await ann.click(ann.panel, "More (1 / 2)")
        second_page = move_menus(ann.panel)[0]
        await ann.select(ann.panel, second_page, [second_page.options[-1].value])
        await world.restart()
        await ann.click(ann.panel, "More (2 / 2)")
        assert [option.default for option in move_menus(ann.panel)[0].options[:3]] == [True, True, False]
        await ann.click(ann.panel, "Done (3 chosen)")
        texts = answer(await ann.click(ann.panel, "Card texts"))
        await ann.click(texts, "Next")
        assert words(ann.dms[-1]) != words(texts)
        assert await world.play(until=lambda: "Turn 3" in words(world.board))
        assert "3 cards" in told(await ann.click(world.board, "Log"))
