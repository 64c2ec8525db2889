"""An operator's own cards, in the running bot."""

from pathlib import Path

import pytest

from bot.app import create_bot
from bot.engine.cards import PackError
from bot.games.checking import faults_of
from tests.chat.people import answer, told, words
from tests.chat.world import open_world

CARD = """
[village-goose]
name = "Village Goose"
type = "soul"
rank = 0
attribute = "light"
icon = "seagull"
atk = 20
def = 0
hp = 35
"""


def pack_with(folder, text):
    (folder / "packs" / "evn").mkdir(parents=True, exist_ok=True)
    (folder / "packs" / "evn" / "village.toml").write_text(text)
    return str(folder / "packs")


async def test_a_deck_whose_card_has_gone_stays_and_its_duel_goes_on(tmp_path):
    async with open_world(tmp_path, DUELHALL_PACKS=pack_with(tmp_path, CARD)) as world:
        ann = world.ann
        assert "Light Soul" in told(await ann.slash("card", name="village goose"))
        starter = next(iter(world.services.editions.current["evn"].starters.values()))
        listed = "3 Village Goose\n" + "\n".join(f"{copies} {card}" for card, copies in starter.deck.items())
        await ann.slash("deck import", file=("geese.txt", listed.encode()), name="Geese")
        ann.close_dms()
        await ann.slash("practice", deck="Geese")

        del world.environ["DUELHALL_PACKS"]
        await world.restart()
        assert await world.play(players=[ann], until=lambda: world.latest().record.turn >= 2)
        assert world.latest().state.census(0)["village-goose"] == 3
        assert "unplayable" in words(answer(await ann.slash("deck list"))).lower()
        assert "no deck “Geese”" in told(await ann.slash("practice", deck="Geese"))


def test_a_mistake_in_a_pack_stops_the_start_and_is_named(tmp_path):
    with pytest.raises(PackError, match=r"village\.toml: card 'village-goose': field 'hp'"):
        create_bot({"DUELHALL_PACKS": pack_with(tmp_path, CARD.replace("35", '"lots"'))})


def test_a_misprint_fails_the_check_but_is_only_logged_at_the_start(tmp_path, caplog):
    folder = pack_with(tmp_path, CARD + 'berserk = { atk = 5, until = "turn-ends", turns = 2 }')
    (fault,) = faults_of("evn", Path(folder))
    assert fault.startswith(f"{Path(folder, 'evn', 'village.toml')}: card 'village-goose': field 'berserk.until'")
    create_bot({"DUELHALL_PACKS": folder})
    assert fault in caplog.text
