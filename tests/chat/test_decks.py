import json

import pytest

from bot.duels import decks
from bot.games import registry
from bot.store import decks as stored
from bot.store import preferences
from bot.store.records import Order
from tests.chat.people import answer, labels, menus, told, words

LIGHT = dict(registry.bundled("evn").starters["light"].deck)


async def save(player, name, cards=LIGHT, game="evn"):
    return await player.world.services.db.write(decks.create, player.id, game, name, cards)


async def saved(player):
    return {deck.name: deck.cards for deck in await player.world.services.db.read(stored.of_user, player.id)}


def contents(world, attachment):
    return world.env.backend.cdn.get(attachment.url)


def boxes(shown):
    return {part["component"]["custom_id"]: part["component"].get("value") for part in shown.modal["components"]}


@pytest.mark.parametrize(
    ("name", "shown"), [("__a__", r"\_\_a\_\_"), ("@everyone", "@\u200beveryone"), ("龍:组", r"龍\:组")]
)
async def test_a_copy_is_private_until_shared_and_others_can_save_it(world, name, shown):
    ann, bob = world.ann, world.bob
    page = answer(await ann.slash("deck copy", deck="dawn vigil", name=name))
    assert page.flags.ephemeral and shown in page.content and "Ready to play" in page.content
    assert "Ash Warden" in page.attachments[0].description
    shared = answer(await ann.click(page, "Show to the channel"))
    assert not shared.flags.ephemeral and not shared.mention_everyone and shared.attachments
    await ann.click(answer(await ann.slash("deck delete", deck=name)), "Yes, delete")
    await bob.click(shared, "Save a copy")
    assert await saved(ann) == {} and await saved(bob) == {name: LIGHT}


async def test_save_a_copy_takes_the_stored_code_whatever_the_message_says(world):
    ann, bob = world.ann, world.bob
    shared = answer(await ann.click(answer(await ann.slash("deck copy", deck="Dawn Vigil")), "Show to the channel"))
    await ann.click(answer(await ann.slash("privacy")), "Delete my data")
    await ann.click(ann.sees[-1], "Yes, delete everything")
    world.env.backend.get_message(shared.channel.id, shared.id).content = "Ana compartilha um baralho."
    await world.restart()
    await bob.click(shared, "Save a copy")
    assert await saved(bob) == {"Dawn Vigil": LIGHT}
    assert "no longer have that deck" in told(await bob.send_click(shared, "deck-save:unknown:Name"))


async def test_renaming_copying_and_keeping(world):
    ann = world.ann
    await save(ann, "Mine")
    (choice,) = await ann.member.autocomplete(ann.channel, "deck show", "deck", "min")
    assert "Copied" in told(await ann.slash("deck copy", deck=choice["value"]))
    assert "has that name" in told(await ann.slash("deck rename", deck="Mine (2)", name="MINE"))
    assert "visible" in told(await ann.slash("deck rename", deck="Mine", name="\u200b"))
    question = answer(await ann.slash("deck delete", deck="Mine"))
    await ann.click(question, "Keep it")
    await ann.member.submit_modal(await ann.click(ann.now(question), "Rename"), {"name": "Ours"})
    assert "Ours" in ann.now(question).content and list(await saved(ann)) == ["Mine (2)", "Ours"]
    assert "no deck named" in told(await world.bob.slash("deck show", deck=choice["value"]))
    offered = await ann.member.autocomplete(ann.channel, "deck copy", "deck", "spire")
    assert "only in a duel with “Format: Open" in told(await ann.slash("deck copy", deck=offered[0]["value"]))


async def test_a_button_cannot_reach_another_persons_deck(world):
    deck = await save(world.ann, "Secret")
    own = answer(await world.bob.slash("deck create", game="evn"))
    for verb in ("show", "open", "share", "export", "edit", "rename", "deleted"):
        assert "not yours" in told(await world.bob.send_click(own, f"deck-{verb}:{deck.id}"))
    assert await saved(world.ann) == {"Secret": LIGHT}


async def test_the_editor_saves_each_tap_and_goes_on_after_a_restart(world):
    ann = world.ann
    editor = answer(await ann.slash("deck create", game="evn", name="New"))
    assert "0 cards" in words(editor) and "needs a Leader" in words(editor)
    await ann.click(editor, "Next")
    assert menus(ann.now(editor))[1].options[0].value != menus(editor)[1].options[0].value
    await ann.choose(ann.now(editor), "Type: Leader", "Attribute: Light")
    leaders = menus(ann.now(editor))[1].options
    assert all(option.description.startswith("Light Leader") for option in leaders)
    await ann.choose(ann.now(editor), leaders[0].label)
    await ann.click(ann.now(editor), "+1")
    assert "1 card " in words(ann.now(editor)) and "needs a Leader" not in words(ann.now(editor))
    form = await ann.click(ann.now(editor), "Search")
    await world.restart()
    await ann.member.submit_modal(form, {"name": "ash wardn"})
    for label in ("+3", "+2"):
        await ann.click(ann.now(editor), label)
    assert "5 copies of Ash Warden" in words(ann.now(editor))
    await ann.click(ann.now(editor), "−1")
    await ann.click(ann.now(editor), "Done")
    assert "unfinished" in ann.now(editor).content
    assert await saved(ann) == {"New": {leaders[0].value: 1, "ash-warden": 4}}


async def test_a_deck_with_a_vanished_card_is_shown_exported_and_repaired(world):
    ann, gone = world.ann, "z" * 40
    await save(ann, "Old", {**LIGHT, gone: 2})
    assert "unplayable" in told(await ann.slash("deck list"))
    page = answer(await ann.slash("deck show", deck="Old"))
    assert "no longer in the game" in page.content and page.attachments
    assert f"2 {gone}".encode() in contents(world, answer(await ann.click(page, "Export")).attachments[0])
    await ann.click(page, "Edit")
    await ann.member.submit_modal(await ann.click(ann.now(page), "Search"), {"name": "q" * 40})
    await ann.choose(ann.now(page), gone)
    assert "+1" not in labels(ann.now(page))
    await ann.click(ann.now(page), "None")
    assert "Ready to play" in words(ann.now(page)) and await saved(ann) == {"Old": LIGHT}


async def test_every_export_can_be_imported_and_text_mode_has_no_picture(world):
    await save(world.ann, "=Big deck")
    await world.services.db.write(preferences.change_user, world.bob.id, {"text_mode": True})
    export = answer(await world.ann.slash("deck export", deck="=Big deck"))
    for file in export.attachments:
        await world.bob.slash("deck import", file=(file.filename, contents(world, file)))
    page = answer(await world.bob.slash("deck import", code=export.content))
    assert await saved(world.bob) == dict.fromkeys(["Big deck", "Big deck (2)", "Imported deck"], LIGHT)
    assert not page.attachments and f"{LIGHT['ash-warden']}× Ash Warden" in words(page)


async def test_a_failed_paste_is_kept_through_a_restart_for_correction(world):
    ann, text = world.ann, "3 Ash Wardn\n2 Rime Snare\n1 @everyone __x__"
    failed = answer(await ann.member.submit_modal(await ann.slash("deck import"), {"name": "Mine", "list0": text}))
    assert "Line 1" in failed.content and "Did you mean Ash Warden?" in failed.content and "Line 3" in failed.content
    assert "@everyone" not in failed.content and await saved(ann) == {}
    await world.restart()
    form = await ann.click(failed, "Correct it")
    assert boxes(form) == {"name": "Mine", "list0": text}
    await ann.member.submit_modal(form, {"name": "Mine", "list0": "3 Ash Warden\n2 Rime Snare"})
    assert await saved(ann) == {"Mine": {"ash-warden": 3, "rime-snare": 2}}
    assert "no longer kept" in told(await ann.click(failed, "Correct it"))


async def test_long_lists_are_reported_in_a_file_and_kept_for_a_day(world):
    ann, text = world.ann, "\n".join(f"1 Ash Wardn {'y' * 50}" for _ in range(90))
    failed = answer(await ann.slash("deck import", file=("a.txt", text.encode("utf-16")), game="evn"))
    assert b"Line 90:" in contents(world, failed.attachments[0])
    form = boxes(await ann.click(failed, "Correct it"))
    assert f"{form['list0']}\n{form['list1']}" == text
    huge = answer(await ann.slash("deck import", file=("b.txt", b"word " * 5000)))
    assert contents(world, answer(await ann.click(huge, "Correct it")).attachments[0]) == b"word " * 5000
    await world.env.advance_time(25 * 3600)
    await ann.slash("duel")
    assert (await world.services.db.read(stored.export_user, ann.id))["kept_imports"] == []


async def test_large_and_binary_files_are_refused(world):
    assert "That file is over 256 kB" in told(await world.ann.slash("deck import", file=("a.txt", b"x" * 262145)))
    assert "a PDF" in told(await world.ann.slash("deck import", file=("a.pdf", b"%PDF-1")))
    assert "over 999" in told(await world.ann.slash("deck import", file=("a.txt", b"999 Ash Warden\n" * 99)))


async def test_a_hundred_decks_are_the_limit_and_all_can_be_reached(world):
    ann = world.ann
    form = await ann.slash("deck import")
    await world.services.db.write(
        lambda db: [decks.create(db, ann.id, "evn", f"{n:02}" + "_" * 38, LIGHT) for n in range(100)]
    )
    assert "100 decks" in told(await ann.slash("deck create", game="orbs"))
    assert "100 decks" in told(await ann.slash("deck import"))
    assert "Correct it" in labels(answer(await ann.member.submit_modal(form, {"list0": "3 Ash Warden"})))
    listed = answer(await ann.slash("deck list"))
    await ann.click(listed, "Next")
    assert "**25" in told(await ann.choose(ann.now(listed), "25"))
    picker = answer(await ann.click(answer(await ann.slash("duel")), "Choose deck"))
    for _ in range(4):
        await ann.click(ann.now(picker), "Next")
    assert "Dawn Vigil" in [option.label for option in menus(ann.now(picker))[0].options]


async def test_a_duel_takes_the_pick_or_the_default_and_ignores_later_edits(world):
    ann, bob = world.ann, world.bob
    mine = await save(ann, "Mine")
    await save(ann, "Unfinished", {"ash-warden": 1})
    for name in ("First", "Second"):
        await save(bob, name)
        await bob.slash("deck default", deck=name)
    await world.services.db.write(preferences.change_user, bob.id, {"order": Order.ALWAYS})
    challenge = answer(await ann.slash("duel", opponent=bob))
    picker = answer(await ann.click(challenge, "Choose deck"))
    starters = [starter.name for starter in registry.bundled("evn").starters.values()]
    strong = [f"{one.name} · strong deck" for one in registry.bundled("evn").field_for({})]
    assert [option.label for option in menus(picker)[0].options] == ["Mine", *starters, *strong][:25]
    await ann.choose(picker, "Mine")
    await bob.click(challenge, "Accept")
    duel_id = world.latest().id
    await world.services.db.write(decks.add_copies, ann.id, mine.id, "ash-warden", 9)
    await world.restart()
    seats = (await world.services.referee.get(duel_id)).record.seats
    assert [(seat.deck.name, seat.deck.cards, seat.progress.order) for seat in seats] == [
        ("Mine", LIGHT, Order.ACTIONS),
        ("Second", LIGHT, Order.ALWAYS),
    ]


@pytest.mark.parametrize(("options", "played"), [({}, "Starter Deck"), ({"format": "open"}, "Mine")])
async def test_a_default_is_played_only_in_a_format_that_allows_it(world, options, played):
    await world.ann.slash("deck copy", deck="High Spire", name="Mine")
    await world.ann.slash("deck default", deck="Mine")
    await world.start(game="orbs", **options)
    assert world.latest().record.seats[0].deck.name == played


async def test_a_persons_decks_are_exported_and_forgotten_alone(world):
    for player in (world.ann, world.bob):
        await save(player, "Mine")
        await player.slash("deck import", code="nonsense")
    await world.services.db.write(stored.forget_user, world.ann.id)
    assert await world.services.db.read(stored.export_user, world.ann.id) == {"decks": [], "kept_imports": []}
    kept = json.loads(json.dumps(await world.services.db.read(stored.export_user, world.bob.id)))
    assert kept["decks"][0]["cards"] == LIGHT and kept["kept_imports"][0]["text"] == "nonsense"


async def test_cards_are_found_by_name_and_facts_despite_typos(world):
    ann = world.ann
    found = answer(await ann.slash("cards", name="dusk fxo"))
    assert found.flags.ephemeral and found.embeds[0].fields[0].name == "Dusk Fox"
    assert answer(await ann.choose(found, "Dusk Fox")).attachments
    souls = answer(await ann.slash("cards", game="evn", type="suol", attribute="ligt"))
    await ann.click(souls, "Next")
    second = ann.now(souls).embeds[0].fields
    assert second[0].name != souls.embeds[0].fields[0].name and all("Light Soul" in card.value for card in second)
    swift = answer(await ann.slash("cards", keyword="swfit", cost=1)).embeds[0].fields
    assert all("Swift" in card.value and "1 Orb" in card.value for card in swift)
    assert "There are" in told(await ann.slash("cards", type="@everyone"))
    assert "No card fits" in told(await ann.slash("cards", type="leader", keyword="swift"))
    offered = await ann.member.autocomplete(ann.channel, "cards", "keyword", "arm", game="orbs")
    assert [choice["value"] for choice in offered] == ["Armor"]


async def test_decks_follow_a_member_who_leaves_to_another_server_and_to_dms(world):
    ann, user = world.ann, world.ann.member.user
    page = answer(await ann.slash("deck copy", deck="Dawn Vigil", name="Mine"))
    shared = answer(await ann.click(page, "Show to the channel"))
    world.guild.remove_member(ann.member)
    await world.bob.click(shared, "Save a copy")
    assert await saved(world.bob) == {"Mine": LIGHT}
    elsewhere = world.env.create_guild()
    channel, member = elsewhere.create_text_channel("cards"), elsewhere.add_member(user)
    await world.env.settle()
    assert "Mine" in told(await member.slash(channel, "deck list"))
    in_dm = answer(await user.slash("deck show", deck="Mine"))
    assert "Edit" in labels(in_dm) and "Show to the channel" not in labels(in_dm)
