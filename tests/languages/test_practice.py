"""Starting a practice or a lesson in another language."""

import pytest

from bot.chat.features import game_options
from bot.chat.screens.names import STRONG_DECK
from bot.duels.refusals import Refusal
from bot.games import lessons, registry
from bot.store import duels
from bot.text import languages
from bot.text.language import reason
from tests.chat.fields import with_fields
from tests.chat.people import answer, buttons, told, words
from tests.games.recordings import every_game
from tests.languages.using import pick, run, suggested, tap
from tests.languages.watching import open_watched_world


@every_game
async def test_a_practice_is_chosen_started_and_replaced(watched, translated, key):
    ann = watched.ann
    watched.seen.allow(*(starter.name for starter in registry.bundled(key).published.values()))
    for name in "12":
        await ann.slash("deck copy", deck=f"{key}/{registry.bundled(key).starters_for({})[0].key}", name=name)
    await ann.slash("deck default", deck="1")
    assert {label[0] for label in await suggested(ann, "practice", "deck", game=key)} > {"1", "2"}
    page = await run(ann, "help")
    await ann.send_click(page, f"practice-with:{key}")
    await tap(ann, page, "practice-with")
    await tap(ann, page, "practice")
    assert watched.latest().record.terms.language == translated.code
    await ann.send_click(page, f"hint:{watched.latest().id}")
    await tap(ann, await run(ann, "learn", game=key), "learn")
    (lesson,) = await watched.services.db.read(duels.running_for, ann.id)
    terms = lesson.terms
    assert terms.lesson and terms.language == translated.code
    await tap(ann, await run(ann, "practice", game=key), "hand")


async def test_strong_decks_are_chosen_for_both_seats(tmp_path, translated):
    async with open_watched_world(tmp_path, translated, **with_fields(tmp_path, {"evn": 6})) as world:
        ann = world.ann
        world.seen.allow("Ace", "Ás", "Wins a lot", "Vence muito")
        page = await run(ann, "practice", computer_deck="1")
        await ann.send_click(page, "practice-with:evn:hard")
        for opens, chooses in (("practice-strong", "practice-with"), ("practice-opponent", "practice-against")):
            await tap(ann, page, opens)
            await pick(ann, page, chooses)
        assert len(await suggested(ann, "practice", "computer_deck", translated.of(STRONG_DECK))) == 6
        await ann.slash("practice", level="hard")
        await tap(ann, await run(ann, "surrender"), "concede")
        assert world.latest().over and world.latest().record.seats[1].deck.name.startswith("Ace")


async def test_in_dms_it_says_where_the_panel_is(watched):
    user = watched.ann.member.user
    await user.slash("learn")
    question = answer(await user.slash("practice"))
    await watched.ann.send_click(question, "practice:evn::::1")
    assert await watched.services.practice.running_for(user.id) == [2]


async def test_a_practice_is_refused(watched):
    ann = watched.ann
    page = await run(ann, "practice", deck="1")
    assert told(await ann.slash("practice", game="evn", format="open"))
    assert told(await ann.send_click(page, "practice:evn:easy:0"))
    assert await watched.services.practice.running_for(ann.id) == []


async def test_a_hint_is_refused_in_a_duel_between_people(watched):
    challenge = await run(watched.ann, "duel", game="orbs")
    await watched.bob.press(challenge, buttons(challenge)[0])
    assert told(await watched.ann.send_click(challenge, f"hint:{watched.latest().id}"))


def test_an_options_refusal_is_worded_whole(translated):
    editions = {key: registry.bundled(key) for key in registry.KEYS}
    with pytest.raises(Refusal) as refused:
        game_options.read(editions, None, {"round_limit": 10**6}, "evn")
    said = translated.of(reason(refused.value))
    assert translated.command("round_limit") in said and not {"In", "takes"} & set(said.split())


@pytest.mark.parametrize("typed", ["Dawn Vigil", "Vigília da Aurora", "vigilia da aurora"])
async def test_a_deck_is_named_in_either_language_and_stored_under_one_name(mixed, typed):
    for player, name, code in ((mixed.ann, "Vigília da Aurora", "pt"), (mixed.bob, "Dawn Vigil", "en")):
        (label,) = await suggested(player, "practice", "deck", typed)
        assert label.startswith(name)
        await player.slash("practice", deck=typed)
        record = mixed.latest().record
        assert (record.seats[0].deck.name, record.terms.language) == ("Dawn Vigil", code)


async def test_a_lesson_goes_on_in_its_readers_new_language(mixed):
    ana = mixed.ann
    ana.close_dms()
    await ana.slash("learn", game="faith")
    assert lessons.of("faith", languages.get("pt")).steps[0].text in words(ana.panel)
    mixed.locales[ana.id] = "en-US"
    assert lessons.of("faith").steps[0].text in told(await ana.slash("hand"))
