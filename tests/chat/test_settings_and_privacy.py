import json
from pathlib import Path

from bot.games import registry
from bot.store.privacy import export
from tests.chat.night import Night
from tests.chat.people import answer, menus, told, words
from tests.chat.people import labels as labels_of


async def test_without_dms_a_player_is_mentioned_and_never_messaged(world):
    await world.ann.set("No DMs")
    await world.restart()
    assert any(
        o.default and o.label.startswith("No DMs") for o in menus(answer(await world.ann.slash("settings")))[0].options
    )
    await world.start()
    assert world.ann.dms == [] and world.bob.dms
    assert world.public()[-1].content.startswith(f"<@{world.ann.id}>")
    assert "Your move" in told(await world.ann.click(world.public()[-1], "My hand"))


async def test_a_dm_panel_still_answers_after_dms_are_turned_off(world):
    player = await world.first_turn()
    await player.set("No DMs")
    await world.play(until=lambda: "Turn 2" in words(world.board))
    assert "Turn 2" in words(player.panel)


async def test_text_mode_tells_the_board_and_the_hand_in_words(world):
    await world.ann.set("Text mode")
    await world.first_turn()
    duel = world.latest()
    board = duel.edition.narrator.describe(duel.board, ("ann", "bob"))
    assert board in words(world.ann.panel) and board in words(answer(await world.ann.slash("board")))
    shown = words(await world.ann.open("Cards"))
    assert world.ann.panel.attachments == [] and world.bob.panel.attachments
    assert all(
        duel.edition.game.catalogue[held.card].name in shown for held in duel.edition.narrator.held(duel.state.view(0))
    )
    assert board in words(await world.ann.open("Board"))
    assert answer(await world.ann.slash("card", name="Chrome Chains")).attachments == []


async def test_the_default_standing_order_starts_each_duel(world):
    await world.ann.set("Ask me only when attacked")
    await world.start()
    await world.ann.move()
    assert "✓ Only when attacked" in labels_of(await world.ann.open("Options"))


async def privacy(player, *labels):
    page = answer(await player.slash("privacy"))
    for label in labels:
        result = await player.click(page, label)
    return result


async def test_the_export_has_ones_own_data_and_nobody_elses_deck(world):
    await world.ann.set("Text mode")
    await world.start()
    (file,) = answer(await privacy(world.ann, "Export my data")).attachments
    kept = json.loads(await file.read())
    mine, theirs = (seat.deck for seat in world.latest().record.seats)
    assert kept["user_id"] == str(world.ann.id) and kept["settings"]["text_mode"]
    assert [duel["deck"]["cards"] for duel in kept["duels"]] == [mine.cards]
    assert theirs.name not in json.dumps(kept)


async def test_deleting_asks_once(world):
    await world.start()
    await privacy(world.ann, "Delete my data")
    assert "You forfeit your running duel" in world.ann.sees[-1].content
    await world.ann.click(world.ann.sees[-1], "Keep my data")
    assert world.result is None


def traces_of(player):
    stored = b"".join(path.read_bytes() for path in Path(player.world.environ["DUELHALL_DB"]).parent.glob("*.db*"))
    ids = (player.id, player.member.user.dm_channel.id)
    names = (b"zq_username", b"Zq ") if player.member.name == "zq_username" else ()
    traces = (*names, *(n.to_bytes(8, "big") for n in ids), *(str(n).encode() for n in ids))
    return [trace for trace in traces if trace in stored]


async def test_tournaments_and_the_queue_are_in_the_export_and_go_with_the_rest(world):
    leaver = world.join("zq_username", nick="Zq Nickname")
    await leaver.slash("deck copy", deck=f"orbs/{registry.bundled('orbs').starters_for({})[0].key}", name="Zq Deck")
    await leaver.slash("deck default", deck="Zq Deck")
    night = await Night.begin(world, 2, players=[leaver, world.bob])
    await night.play_out()
    running = await Night.begin(world, 2, host=night.host, players=[leaver, world.cy], name="Second", best_of=3)
    await running.ready(*running.waiting()[0])
    await leaver.slash("queue", pace="slow")
    copy = await world.services.db.read(export, leaver.id)
    assert [(it["title"], it["champion"], it["deck"]["name"]) for it in copy["tournaments"]] == [
        ("Friday Cup", True, "Zq Deck"),
        ("Second", False, "Zq Deck"),
    ]
    assert len(copy["tournament_matches"]) == 2 and len(copy["queue"]) == 1

    page = answer(await leaver.slash("privacy"))
    await leaver.click(page, "Delete my data")
    assert "You drop out of 1 tournament" in words(leaver.now(page))
    await leaver.click(page, "Yes, delete everything")
    assert not traces_of(leaver) and "cy wins Second" in night.said
    assert "Former player" in words(await night.page(world.cy, "Matches"))


async def test_deleting_forfeits_and_leaves_no_trace_but_opponents_keep_their_records(world):
    leaver = world.join("zq_username", nick="Zq Nickname")
    await leaver.slash("deck create", game="evn", name="Zq Deck")
    await leaver.set("Text mode")
    await world.start(leaver, world.bob)
    await world.play_quickly(until_turn=6)
    await world.surrender(world.bob)
    await world.start(leaver, world.bob)
    await leaver.slash("duel", opponent=world.cy)
    await privacy(leaver, "Delete my data", "Yes, delete everything")
    assert any("is deleted" in message.content for message in leaver.sees) and world.board is None
    assert "**bob wins.**" in world.result.content

    assert not traces_of(leaver) and traces_of(world.bob)

    assert "**Former player** vs **bob**" in told(await world.bob.slash("replay"))
    assert words(answer(await world.bob.slash("history"))).count("Former player") == 2
    assert "has left Duelhall" in told(await world.bob.click(world.result, "Rematch"))
