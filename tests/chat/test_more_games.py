"""A game is one folder, its cards and its key. Here three are added to a copy of the bot, as copies of Orbs."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.chat.people import answer, labels, told, words
from tests.chat.world import open_world

ROOT = Path(__file__).parents[2]
OPTIONS = {
    "cubes": "(FORMAT,)",
    "cones": '(DuelOption("format", "the cards", {"starter": "Plain", "wild": "Wild"}),)',
    "rings": '(DuelOption("round_limit", "when", {"soon": "Soon"}), DuelOption("pace", "steps", range(1, 4)))',
}


def add_game(root, key):
    shutil.copytree(root / "cards/orbs", root / "cards" / key)
    for path in shutil.copytree(root / "bot/games/orbs", root / "bot/games" / key).rglob("*.py"):
        source = path.read_text().replace("bot.games.orbs", f"bot.games.{key}")
        source = source.replace('key = "orbs"', f'key = "{key}"').replace('title = "Orbs"', f'title = "{key.title()}"')
        path.write_text(source.replace("options = (FORMAT,)", f"options = {OPTIONS[key]}"))
    if key != "cubes":
        for deck in (root / "cards" / key / "decks").iterdir():
            if deck.stem != "basic":  # the others are for the open format
                deck.unlink()
    registry = root / "bot/games/registry.py"
    registry.write_text(
        registry.read_text().replace('KEYS = ("evn", "faith", "orbs"', f'KEYS = ("evn", "faith", "orbs", "{key}"')
    )


@pytest.mark.long
def test_six_games_share_the_commands(tmp_path):
    for folder in ("bot", "cards", "images"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for key in reversed(OPTIONS):
        add_game(tmp_path, key)
    program = f"import sys; sys.path.append({str(ROOT)!r}); from tests.chat.test_more_games import main; main()"
    ended = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert ended.stdout == "played\n", ended.stderr


def main():
    asyncio.run(use_the_six_games())
    print("played")


async def use_the_six_games():
    async with open_world(Path.cwd()) as world:
        ann = world.ann
        first = answer(await ann.slash("help"))
        await ann.click(first, "Next")
        learn = [label for page in (first, ann.sees[-1]) for label in labels(page) if label.startswith("Learn")]
        assert learn == [f"Learn {title}" for title in ("EvN", "Faith Battle", "Orbs", "Cubes", "Cones", "Rings")]

        async def challenge(**options):
            message = answer(await ann.slash("duel", **options))
            await ann.click(message, "Withdraw")
            await world.env.advance_time(20)
            return message.content

        assert "**Orbs**.\nFormat: Open" in await challenge(format="open")
        assert "**Cones**.\nFormat: Wild" in await challenge(format="wild")
        assert "**Rings**.\nRound limit: Soon" in await challenge(round_limit="soon")
        assert "**Faith Battle**.\nRound limit: 5" in await challenge(round_limit="5")
        assert "**Rings**.\nPace: 2.\nSlow pace" in await challenge(rings_pace=2, pace="slow")
        assert "In Orbs, format takes one of: starter, open." in told(
            await ann.slash("duel", game="orbs", format="wild")
        )
        assert "option of Orbs, Cubes and Cones" in told(await ann.slash("duel", game="evn", format="open"))
        assert "a whole number from 0 to 30" in told(await ann.slash("duel", round_limit="never"))

        await world.start(game="cubes", format="open")
        assert world.latest().record.terms.options == {"format": "open"} and "**Cubes**" in words(world.board)
        await world.asked().move()
        await world.play_quickly()
        assert "Cubes" in world.result.content
