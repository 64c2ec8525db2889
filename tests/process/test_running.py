"""Starting, stopping, and what the log holds."""

import asyncio
import contextlib
import os
import re
import signal
import sqlite3

from PIL import Image

from bot.games import registry
from tests.chat.test_packs import CARD, pack_with
from tests.process.crowd import meanwhile, words
from tests.process.rig import open_rig
from tests.process.running import until


async def test_sigterm_finishes_what_was_taken_and_leaves_one_file(rig):
    tables = [await rig.duel(game=game) for game in ("evn", "orbs")]
    async with meanwhile(*(table.keep_playing() for table in tables)):
        await until(lambda: len(rig.crowd.shown_after) > 10)
        assert await rig.bot.stop() == 0
    assert rig.bot.log.endswith("stopped\n") and not rig.bot.database.with_name("duelhall.db-wal").exists()
    rig.check()
    assert rig.audit.moves > 10 and not rig.audit.lost()


async def test_what_cannot_start_says_why_in_one_line_and_harms_nothing(rig, tmp_path):
    table, newer = await rig.duel(), tmp_path / "newer.db"
    with rig.audit.database() as db:
        db.commit()
        db.execute("VACUUM INTO ?", (str(newer),))
    with contextlib.closing(sqlite3.connect(newer)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 999")
    stored = newer.read_bytes()
    attempts = {
        "Another Duelhall process": {},
        "newer Duelhall": {"DUELHALL_DB": str(newer)},
        "refused DISCORD_TOKEN": {"DISCORD_TOKEN": "mistyped"},
    }
    outcomes = await asyncio.gather(*(rig.bot.command("run", **settings) for settings in attempts.values()))
    for reason, (status, output) in zip(attempts, outcomes, strict=True):
        assert status == 1 and len(output.splitlines()) == 1 and reason in output
    assert newer.read_bytes() == stored and rig.discord.gateway.logins == 1
    await table.play()

    await rig.discord.gateway.drop(code=4004)
    assert await rig.bot.ended() == 1 and "refused DISCORD_TOKEN" in rig.bot.log.splitlines()[-1]


async def test_a_killed_painter_is_replaced_and_no_board_goes_without_its_picture(rig):
    table = await rig.duel(moves=2)
    (killed,) = rig.bot.workers()
    os.kill(killed, signal.SIGKILL)
    before = table.board.attachments
    await table.play(4)
    await rig.settled()
    assert table.board.attachments and table.board.attachments != before and killed not in rig.bot.workers()


async def test_a_damaged_duel_ends_alone_and_the_others_keep_their_cards(tmp_path):
    async with open_rig(tmp_path, DUELHALL_PACKS=pack_with(tmp_path, CARD)) as rig:
        rig.expected_errors = ("duel 1: called off",)
        await rig.bot.start()
        damaged, whole = await rig.duel(moves=2), await rig.duel(moves=2)
        await rig.bot.kill()
        with rig.audit.database(writing=True) as db:
            db.execute("UPDATE duels SET snapshot = substr(snapshot, 1, 99) WHERE id = 1")
        await rig.bot.start(DUELHALL_PACKS="")
        damaged.asked().step()
        result = await until(lambda: damaged.with_button("Rematch"))
        assert "saved position cannot be read" in result.content and "`duel 1`" in result.content
        await whole.play(6)
        await rig.duel()
        assert rig.audit.value("SELECT count(DISTINCT pack) FROM duels WHERE id > 1") == 2


async def test_an_error_has_a_reference_in_the_log_which_names_the_duel_and_no_card(rig):
    rig.expected_errors = ("reference",)
    table = await rig.duel(moves=4)
    with rig.audit.database(writing=True) as db:
        (body,) = db.execute("SELECT body FROM entries WHERE number = 0").fetchone()
        # The decoder's message quotes what it cannot take.
        db.execute("UPDATE entries SET body = ? WHERE number = 0", (body.replace(b"start", b"Aurel", 1),))
    person = table.asked()
    (reference,) = re.findall("`(.+)`", words(await person.told(person.press(table.board, "Log"))))
    await until(lambda: reference in rig.bot.log and "Unreadable" in rig.bot.log)
    assert re.search(f"ERROR .* duel 1: .* {reference}", rig.bot.log) and "Aurel" not in rig.bot.log
    with rig.audit.database(writing=True) as db:
        db.execute("UPDATE entries SET body = ? WHERE number = 0", (body,))
    await table.play()


async def test_art_is_shrunk_at_the_start_for_the_painter_and_what_is_too_large_is_named(tmp_path):
    (folder := tmp_path / "packs/orbs").mkdir(parents=True)
    huge, *cards = registry.bundled("orbs").game.catalogue
    Image.new("1", (9000, 9000)).save(folder / f"{huge}.png")
    for card in cards:
        Image.new("RGB", (700, 700), "magenta").save(folder / f"{card}.jpg")
    async with open_rig(tmp_path, DUELHALL_PACKS=str(folder.parent)) as rig:
        await rig.bot.start()
        assert f"{huge}.png: 9,000 x 9,000 is over" in rig.bot.log
        assert len(list((tmp_path / "duelhall.db-art").iterdir())) == len(cards)
        for original in folder.glob("*.jpg"):  # whoever reads one now logs its name
            before = original.stat()
            original.write_bytes(b"")
            os.utime(original, ns=(before.st_atime_ns, before.st_mtime_ns))
        table = await rig.duel(game="orbs", moves=6)
        assert table.board.attachments and ".jpg" not in rig.bot.log
