"""A stored pack is read by the rules of its format. Checks that came later do not judge it."""

import importlib
from typing import Annotated

import msgspec
import pytest

from bot.engine.cards import Card, load_cards
from bot.engine.packs import Pack, PackError, StoredPack
from bot.games import registry
from tests.chat.people import told, words
from tests.games.recordings import every_game
from tests.store.saved_server import PACKS, reopened

OWN_CARDS = {"evn": "bog-lamp", "faith": "deborah", "orbs": "river-otter"}


def stored(pack):
    return StoredPack(pack.game, pack.files)


@every_game
async def test_a_stricter_card_check_neither_ends_a_duel_nor_takes_a_replay(key, tmp_path, monkeypatch):
    game = importlib.import_module(f"bot.games.{key}.{'cards.loading' if key == 'faith' else 'game'}")
    usual = game.check_card

    def stricter(card):
        yield from usual(card)
        if card.id == OWN_CARDS[key]:
            yield "icon", "a new check refuses it"

    monkeypatch.setattr(game, "check_card", stricter)
    with pytest.raises(PackError, match="a new check refuses it"):
        registry.editions(PACKS)
    async with reopened("schema-6-full", tmp_path) as (world, scenes):
        running, finished = scenes[f"{key}-own-midway"], scenes[f"{key}-own-finished"]
        players, before = (running.ann, running.bob), words(world.board_in(running.channel))
        assert await world.play(players=players, until=lambda: words(world.board_in(running.channel)) != before)
        assert not world.latest().over
        assert "move 0 of" in told(await finished.ann.click(world.with_button("Rematch", finished.channel), "Replay"))


@every_game
def test_a_stored_pack_gives_the_same_game_as_a_checked_one(key):
    checked = registry.editions(PACKS)[key]
    reread = registry.open_edition(stored(checked.pack))
    assert (reread.digest, reread.pack, reread.starters) == (checked.digest, checked.pack, checked.starters)
    assert reread.game.catalogue == checked.game.catalogue and reread.game.pool.rules == checked.game.pool.rules
    assert [getattr(card, "card", card) for card in reread.game.pool.cards.values()] == [
        getattr(card, "card", card) for card in checked.game.pool.cards.values()
    ]


@pytest.mark.parametrize(
    ("key", "file", "old", "new"),
    [
        ("evn", "own/marsh.toml", "hp = 90", "hp = 2001"),
        ("evn", "own/marsh.toml", 'icon = "crown"', 'icon = "dropped-from-the-font"'),
        ("evn", "own/marsh.toml", 'name = "Marsh King"', 'name = "Ash Warden"'),
        ("evn", "own/rules.toml", "copies = 12", "copies = 21"),
        ("evn", "own/decks/marsh.txt", "1 Marsh King", "one Marsh King, please"),
        ("faith", "own/judges.toml", 'type = "miracle"', 'type = "miracle"\nstats = [1, 1]'),
        ("faith", "own/decks/judges.txt", "12 Barak", "13 Barak"),
        ("orbs", "own/river.toml", "cost = 1", "cost = 9"),
    ],
)
@pytest.mark.long
def test_what_todays_checks_refuse_opens_and_is_drawn_once_stored(key, file, old, new):
    files = registry.editions(PACKS)[key].pack.files
    pack = Pack(key, {**files, file: files[file].replace(old, new)})
    with pytest.raises(PackError):
        registry.open_edition(pack)
    edition = registry.open_edition(stored(pack))
    assert edition.game.catalogue.keys() > registry.bundled(key).game.catalogue.keys()
    assert edition.painter.card("marsh-king" if key == "evn" else OWN_CARDS[key]).width


class Wolf(Card, frozen=True, kw_only=True):
    legs: Annotated[int, msgspec.Meta(le=4)]


@pytest.mark.parametrize("fields", ['legs = "five"', "legs = 4\nwings = 2", ""])
def test_another_shape_is_another_format_and_needs_an_upgrade(fields):
    pack = StoredPack("zoo", {"a.toml": f'[wolf]\nname = "Wolf"\nicon = "wolf-head"\n{fields}'})
    with pytest.raises(msgspec.ValidationError):
        load_cards(pack, Wolf, lambda card: ())
