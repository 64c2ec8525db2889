"""A whole server as a release left it: its duels play on, its replays open, and its controls keep their meaning."""

import pytest

from bot.games import registry
from tests.chat.people import answer, buttons, labels, menus, told, words
from tests.store.saved_server import PACKS, SERVERS, read, reopened

pytestmark = pytest.mark.parametrize("server", SERVERS)
every_game = pytest.mark.parametrize("key", registry.KEYS)

LEADS_TO = {
    "accept": "Waiting for",
    "call-off": "A server manager ended it",
    "cards-look": "Avenger's Halberd",
    "cards-page": "2 / ",
    "concede": "You surrendered",
    "deck": "You will play **Saved**",
    "deck-add": "Ash Warden: 1 in the deck",
    "deck-card": "in the deck",
    "deck-correct": "3 Ash Wardn",
    "deck-default": "Make default",
    "deck-delete": "Delete **Saved**",
    "deck-deleted": "**Saved** is deleted",
    "deck-edit": "Editing **Saved**",
    "deck-export": "Saved.csv",
    "deck-filter": "Editing **Saved**",
    "deck-open": "Ready to play",
    "deck-rename": "New name",
    "deck-search": "Find a card",
    "deck-share": "shares **Saved**",
    "deck-show": "Ready to play",
    "deck-take": "Imported.\n**Saved",
    "decks": "Which deck?",
    "decline": "declined the challenge",
    "hand": "Who is your Leader?",
    "hint": "I would follow the 👉",
    "ladder-cancel": "Nothing has changed",
    "ladder-form": "provisional",
    "ladder-game": "EvN leaderboard",
    "ladder-history": "duels on this server",
    "ladder-season": "Season 2",
    "ladder-start": "**Season 3** has begun",
    "ladder-void": "Voided",
    "learn": "🎓",
    "log": "Nothing has happened yet",
    "order": "Your answer",
    "pick": "Waiting for",
    "practice": "against Computer",
    "practice-again": "against Computer",
    "privacy-ask": "Yes, delete everything",
    "privacy-delete": "All that I kept of you is deleted",
    "privacy-export": "duelhall.json",
    "privacy-keep": "Nothing was deleted",
    "rematch": "to a rematch",
    "replay": "move 0 of",
    "replay-at": "move 1 of",
    "replay-export": ".gif",
    "rules": "You win by capturing",
    "setting": "Your settings",
    "share": "Ash Warden",
    "show": "End turn",
    "stay": "The duel goes on",
    "sure": "**Turn 16",
    "surrender": "Yes, surrender",
    "texts": "Your hand (0)",
    "withdraw": "withdrew the challenge",
}
"""For each verb on screen, what its first control brings into sight."""


def verb_of(custom_id):
    return custom_id.partition(":")[0]


def test_every_verb_on_screen_is_tried(server):
    rows = (row for message in read(server)["messages"] for row in message["components"])
    assert {verb_of(one["custom_id"]) for row in rows for one in row["components"] if not one.get("disabled")} == set(
        LEADS_TO
    )


def in_sight(player):
    """All that each of their messages shows, by its id and the time of its last edit."""
    return {
        (message.id, message.edited_at): f"{words(message)} {message.components} {message.attachments}"
        for message in (*player.sees, *player.member.user.dm_channel.history(viewer=player.member))
    }


@pytest.mark.parametrize("verb", LEADS_TO)
@pytest.mark.long
async def test_a_control_on_screen_keeps_its_meaning(server, verb, tmp_path):
    async with reopened(server, tmp_path) as (_, scenes):
        player, message, control = next(
            (player, message, control)
            for scene in scenes.values()
            for player in ((scene.bob,) if verb in ("accept", "decline") else (scene.ann, scene.bob))
            for message in (*player.sees, *player.dms)
            for control in (*buttons(message), *menus(message))
            if verb_of(control.custom_id) == verb
        )
        before = in_sight(player)
        values = [control.options[0].value] if control in menus(message) else None
        result = await player.send_click(message, control.custom_id, values)
        changed = [shown for key, shown in in_sight(player).items() if key not in before]
        assert LEADS_TO[verb] in "\n".join([*changed, str(result.modal)])


async def test_the_old_menu_gives_a_standing_order_and_its_panel_is_replaced(server, tmp_path):
    async with reopened(server, tmp_path) as (world, scenes):
        player = world.asked((scenes["evn-midway"].ann, scenes["evn-midway"].bob))
        old = player.panel
        await player.choose(old, "Ask me after my opponent's")
        assert not old.flags.components_v2 and player.panel.flags.components_v2 and player.dms == [player.panel]
        assert not player.panel.content and not player.panel.embeds
        assert "✓ After their actions" in labels(await player.open("Options"))


@every_game
@pytest.mark.parametrize("scene", ["set-up", "midway", "own-midway"])
@pytest.mark.long
async def test_a_running_duel_plays_on_from_its_old_panel(server, key, scene, tmp_path):
    """The operator has removed their packs meanwhile."""
    async with reopened(server, tmp_path) as (world, scenes):
        here = scenes[f"{key}-{scene}"]
        players = (here.ann, here.bob)
        old_board = world.board_in(here.channel)
        assert await world.play(players=players, until=lambda: here.ann.clicks + here.bob.clicks >= 12)
        assert words(world.board_in(here.channel)) != words(old_board) and len(world.public(here.channel)) == 1
        assert all(len(player.dms) == 1 for player in players), "the old panels are replaced, and not left behind"
        await world.play_quickly()
        result = world.with_button("Rematch", here.channel)
        assert "wins" in words(result) or "a draw" in words(result)
        assert "move 0 of" in told(await here.ann.click(result, "Replay"))


@every_game
@pytest.mark.long
async def test_a_practice_and_a_lesson_go_on(server, key, tmp_path):
    async with reopened(server, tmp_path) as (world, scenes):
        here = scenes[f"{key}-alone"]
        for player in (here.ann, here.bob):
            player.close_dms()
        assert await world.play(players=[here.ann], until=lambda: here.ann.clicks >= 6)
        assert world.latest().against_computer and not world.latest().over
        while here.bob.panel and here.bob.is_asked:
            await here.bob.follow_the_pointer()
        assert world.latest().record.terms.lesson and world.latest().record.winner == 0


@every_game
@pytest.mark.parametrize("scene", ["finished", "own-finished"])
async def test_a_finished_duel_is_replayed_to_its_end(server, key, scene, tmp_path):
    async with reopened(server, tmp_path) as (world, scenes):
        here = scenes[f"{key}-{scene}"]
        result = world.with_button("Rematch", here.channel)
        replay = answer(await here.ann.click(result, "Replay"))
        for label in ("Next turn", "Next turn", "Next move", "End"):
            await here.ann.click(replay, label)
            replay = here.ann.sees[-1]
            assert replay.attachments
        assert words(result).splitlines()[0] in words(replay) and "Next move" not in labels(replay)


async def test_decks_seasons_and_the_void_are_as_they_were(server, tmp_path):
    async with reopened(server, tmp_path, DUELHALL_PACKS=str(PACKS)) as (_, scenes):
        for key in registry.KEYS:
            listed = told(await scenes[f"{key}-alone"].ann.slash("deck list"))
            assert "**Saved**" in listed and "default" in listed and "**Own cards**" in listed
            assert "unplayable" not in listed and "unfinished" not in listed
        bob = scenes["records"].bob
        history = told(await bob.slash("history"))
        assert history.count("against") == 4 and history.count("void") == 1
        assert "Season 1 (ended)" in words(answer(await bob.slash("leaderboard", game="orbs", season=1)))
        assert "Season 2" in words(answer(await bob.slash("leaderboard", game="orbs")))
