"""`/deck` in another language, and decks that pass between readers of two."""

import pytest

from bot.duels import deck_transfer, decks
from bot.games import registry
from bot.store import preferences
from bot.text import languages
from tests.chat.people import answer, buttons, labels, told, words
from tests.chat.test_decks import LIGHT, contents, save, saved
from tests.games.recordings import every_game
from tests.languages.using import menu, pick, run, suggested, tap


@every_game
async def test_a_ready_made_deck_is_copied_shown_shared_and_exported(watched, key):
    ann, bob = watched.ann, watched.bob
    edition = registry.bundled(key)
    watched.seen.allow(*(starter.name for starter in edition.published.values()))
    await suggested(ann, "deck copy", "deck")
    page = await run(ann, "deck copy", deck=f"{key}/{[*edition.starters, *edition.published][-1]}")
    await tap(bob, answer(await tap(ann, page, "deck-share")), "deck-save")
    await tap(ann, page, "deck-export")
    await watched.services.db.write(preferences.change_user, ann.id, {"text_mode": True})
    for _ in range(2):
        await tap(ann, page, "deck-default")
    (value,) = (await suggested(ann, "deck show", "deck")).values()
    for command in ("deck default", "deck show", "deck copy", "deck export"):
        await ann.slash(command, deck=value)
    await pick(ann, await run(ann, "deck list"), "deck-open")
    assert len(await saved(ann)) == 2 and len(await saved(bob)) == 1
    for strong in list(edition.field)[:1]:
        await bob.slash("deck copy", deck=f"{key}/{strong}")
        assert len(await saved(bob)) == 2


@every_game
async def test_a_deck_is_built_in_the_editor(watched, key):
    ann = watched.ann
    watched.seen.allow("qqq")
    editor = await run(ann, "deck create", game=key)
    await pick(ann, editor, "deck-filter", 1)
    await pick(ann, editor, "deck-card")
    await tap(ann, editor, "deck-add")
    if key == "faith":
        await tap(ann, editor, "deck-edit")
        await pick(ann, editor, "deck-filter", *range(10))
        await tap(ann, editor, "deck-more")
        assert "10" in told(await pick(ann, editor, "deck-filter"))
    for typed in ("qqq", "a"):
        await ann.member.submit_modal(await tap(ann, editor, "deck-search"), {"name": typed})
    await tap(ann, editor, "deck-show")
    assert [sum(cards.values()) for cards in (await saved(ann)).values()] == [3]


async def test_decks_are_renamed_repaired_and_deleted(watched):
    ann = watched.ann
    watched.seen.allow("zz")
    await ann.slash("deck list")
    await save(ann, "1", {**LIGHT, "zz": 2})
    await save(ann, "2", {})
    await save(ann, "龍", {f"zz-{number}": 1 for number in range(40)})
    await ann.slash("deck show", deck="龍")
    page = await run(ann, "deck show", deck="1")
    await tap(ann, page, "deck-export")
    await ann.member.submit_modal(await tap(ann, page, "deck-rename"), {"name": "3"})
    for name in ("2", "\u200b", "4"):
        await ann.slash("deck rename", deck="3", name=name)
    for command, deck in (("deck export", "2"), ("deck show", "5"), ("deck copy", "5")):
        assert told(await ann.slash(command, deck=deck))
    editor = await run(ann, "deck edit", deck="4")
    await pick(ann, editor, "deck-card")
    remove = next(it for it in buttons(ann.now(editor)) if it.custom_id.startswith("deck-add"))
    assert told(await ann.send_click(editor, remove.custom_id.replace("-999", "1")))
    await ann.press(ann.now(editor), remove)
    assert (await saved(ann))["4"] == LIGHT
    await tap(ann, await run(ann, "deck delete", deck="2"), "deck-deleted")
    for verb in ("deck-delete", "deck-show", "deck-delete", "deck-deleted"):
        await tap(ann, page, verb)
    assert told(await tap(ann, editor, "deck-show")) and told(await ann.send_click(editor, "deck-save:0:0"))
    assert list(await saved(ann)) == ["龍"]


async def test_lists_are_imported_refused_and_corrected(watched, translated):
    ann = watched.ann
    watched.seen.allow("qqq", "PDF")
    catalogue = registry.bundled("evn").in_language(translated).game.catalogue
    name = catalogue["ash-warden"].name
    failed = answer(await ann.member.submit_modal(await ann.slash("deck import"), {"list0": "3 qqq"}))
    await ann.member.submit_modal(await tap(ann, failed, "deck-correct"), {"list0": f"3 {name}"})
    assert list((await saved(ann)).values()) == [{"ash-warden": 3}]
    await tap(ann, failed, "deck-correct")
    for text in ("1 qqq qqq qqq qqq qqq qqq qqq qqq qqq qqq qqq qqq\n" * 90, "qqq " * 6000):
        await tap(ann, await run(ann, "deck import", file=("1.txt", text.encode()), game="evn"), "deck-correct")
    for data in (b"%PDF-1", b"1" * 262145, f"999 {name}\n".encode() * 2):
        await ann.slash("deck import", file=("1.txt", data))
    await ann.slash("deck import", file=("1.txt", b"1"), code="1")
    await save(ann, "1")
    codes = [(await run(ann, "deck export", deck=it)).content for it in sorted(await saved(ann), reverse=True)]
    for text in ("\n".join(codes), f"{codes[0]}\n1 {catalogue['rime-snare'].name}", f"{codes[0]}\n1 {name}"):
        await ann.member.submit_modal(await ann.slash("deck import"), {"list0": text})
    assert len(await saved(ann)) == 3


async def test_the_most_decks_are_listed_and_no_more_are_made(watched):
    ann = watched.ann
    await watched.services.db.write(
        lambda db: [decks.create(db, ann.id, "faith", f"{number:_<40}", {}) for number in range(decks.MOST_DECKS)]
    )
    await tap(ann, await run(ann, "deck list"), "deck-list")
    assert "100" in told(await ann.slash("deck create", game="orbs"))


@every_game
def test_a_list_of_all_cards_is_read_in_one_language_as_it_was_written_in_another(key):
    editions = [registry.bundled(key).in_language(language) for language in languages.available().values()]
    deck = dict.fromkeys(editions[0].game.catalogue, 2)
    for writer in editions:
        catalogue = writer.game.catalogue
        for text in (deck_transfer.as_text(deck, catalogue), deck_transfer.as_csv(deck, catalogue, writer.language)):
            for reader in editions:
                _, reading = deck_transfer.read(text, {key: reader}, key)
                assert (reading.deck, reading.faults) == (deck, [])


async def test_an_export_has_the_readers_names_and_anyone_can_import_it(mixed):
    ana, bob = mixed.ann, mixed.bob
    await save(ana, "Meu")
    export = await run(ana, "deck export", deck="Meu")
    name = registry.bundled("evn").in_language(languages.get("pt")).game.catalogue["ash-warden"].name
    for file in export.attachments:
        text = contents(mixed, file).decode("utf-8-sig")
        assert name in text and "Ash Warden" not in text
        await bob.slash("deck import", file=(file.filename, contents(mixed, file)))
    assert text.startswith("Quantidade,Nome,Tipo,Custo")
    assert await saved(bob) == {"Meu": LIGHT, "Meu (2)": LIGHT}


@pytest.mark.parametrize("typed", ["dawn vigil", "Vigília da Aurora", "vigilia da aurora"])
async def test_a_starter_is_named_in_either_language_and_copied_under_the_readers(mixed, typed):
    for player, name in ((mixed.ann, "Vigília da Aurora"), (mixed.bob, "Dawn Vigil")):
        (label,) = await suggested(player, "deck copy", "deck", typed)
        assert label.startswith(name)
        await player.slash("deck copy", deck=typed)
        assert await saved(player) == {name: LIGHT}


async def test_a_typed_name_is_never_translated_and_is_found_without_its_accents(mixed):
    ana = mixed.ann
    for name in ("Dawn Vigil", "Coração", "Avó", "Avô"):
        await save(ana, name, {"ash-warden": 1})
    assert "**Dawn Vigil**" in told(await ana.slash("deck list"))
    assert "**Coração**" in told(await ana.slash("deck edit", deck="coracao"))
    assert "**Avô**" in told(await ana.slash("deck edit", deck="avô"))
    assert "não tem um deck" in told(await ana.slash("deck edit", deck="avo"))


async def test_a_shared_deck_is_in_the_servers_language_and_its_copy_in_the_readers(mixed):
    ana, bob = mixed.ann, mixed.bob
    await mixed.services.db.write(preferences.change_server, mixed.guild.id, {"language": "en"})
    page = await run(ana, "deck copy", deck="Dawn Vigil")
    assert "Pronto para jogar" in words(page) and "Ash Warden" not in page.attachments[0].description
    shared = answer(await ana.click(page, "Mostrar no canal"))
    assert "**ann** shares **Vigília da Aurora**" in words(shared) and labels(shared) == ["Save a copy"]
    assert "Ash Warden" in shared.attachments[0].description
    assert contents(mixed, shared.attachments[0]) != contents(mixed, page.attachments[0])
    assert "Imported." in told(await bob.click(shared, "Save a copy"))
    assert "Deck importado." in told(await ana.click(shared, "Save a copy"))


async def test_the_editor_keeps_its_filters_when_the_language_changes(mixed):
    ana = mixed.ann
    editor = await run(ana, "deck create", game="faith")
    await ana.choose(editor, "Tipo: Pecado")
    sins = {option.value for option in menu(ana.now(editor), "deck-card").options}
    mixed.locales[ana.id] = "en-US"
    await pick(ana, editor, "deck-card")
    assert [it.label for it in menu(ana.now(editor), "deck-filter").options if it.default] == ["Type: Sin"]
    assert sins and all(registry.bundled("faith").game.catalogue[card].type == "sin" for card in sins)
