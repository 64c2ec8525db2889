"""The field's decks: `hard` brings one, and players can choose them."""

import shutil

import pytest

from bot.app import create_bot
from bot.duels import practice
from bot.games import registry
from bot.store import preferences, tournaments
from tests.chat.fields import SIZES, with_fields
from tests.chat.night import Night
from tests.chat.people import answer, labels, menus, told, words
from tests.chat.world import open_world

STARTERS = {key: [it.name for it in registry.bundled(key).starters.values()] for key in registry.KEYS}


@pytest.fixture(autouse=True)
def idle_computer(monkeypatch):
    """Only its deck matters here, and its thinking would be most of the cost."""

    async def decide(self, duel, seat, level):
        return duel.state.default_move(seat)

    monkeypatch.setattr(practice.Thinkers, "decide", decide)


@pytest.fixture
async def world(tmp_path):
    async with open_world(tmp_path, **with_fields(tmp_path)) as opened:
        opened.ann.close_dms()
        await opened.services.db.write(preferences.change_user, opened.ann.id, {"text_mode": True})
        yield opened


def decks(world):
    return tuple(seat.deck.name for seat in world.latest().record.seats)


async def give_up(world):
    await world.ann.open("Options", "Surrender", "Yes, surrender")


async def practise(world, **options):
    """Returns the computer's deck, once the practice is over."""
    await world.env.advance_time(20)
    await world.ann.slash("practice", **options)
    await give_up(world)
    return decks(world)[1]


async def chooser(world, *way):
    page = answer(await world.ann.slash("help"))
    for label in ("Choose a level and deck…", *way):
        await world.ann.click(page, label)
    return world.ann.now(page)


async def test_only_hard_brings_a_field_deck_and_only_where_one_is_legal(world):
    for options in ({"game": "evn"}, {"game": "faith", "deck": "Miracles"}, {"format": "open"}):
        assert (await practise(world, level="hard", **options)).startswith("Ace")
    for level in ("easy", "normal"):
        assert await practise(world, level=level, deck="Ace 1") in STARTERS["evn"]
        assert "strong" not in words(world.ann.panel)
    assert await practise(world, level="hard", game="orbs") == "Starter Deck"
    assert "strong" not in words(world.ann.panel)


async def test_a_rematch_draws_anew_and_never_the_players_own_deck(world):
    drawn = {await practise(world, level="hard", game="faith", deck="Ace 1")}
    for _ in range(5):
        await world.ann.open("Rematch")
        drawn.add(decks(world)[1])
        await give_up(world)
    assert drawn == {"Ace 2", "Ace 3"}


async def test_the_drawn_deck_is_named_only_at_the_end_and_its_list_is_not_known(world):
    ann = world.ann
    await ann.slash("practice", level="hard", game="faith")
    assert "On hard the computer brings a strong deck. `/practice computer_deck:`" in words(ann.panel)
    assert not world.latest().view(0).secrets.unseen
    assert await world.play(players=[ann], until=lambda: world.latest().progress(0).opened)
    assert "strong deck" not in words(ann.panel) and not any("Ace " in words(it) for it in ann.sees)
    await give_up(world)
    assert f"The computer played the strong deck **{decks(world)[1]}**" in words(ann.panel)


@pytest.mark.long
async def test_a_named_deck_outlasts_the_question_a_restart_and_a_rematch_until_it_is_illegal(world, tmp_path):
    ann = world.ann
    await ann.slash("learn")
    question = answer(await ann.slash("practice", level="hard", deck="Ace 2", computer_deck="pale hunt"))
    await ann.click(question, "End it and start anew")
    assert "The computer plays **Pale Hunt**." in words(ann.panel)
    await give_up(world)
    await world.restart()
    await ann.open("Rematch")
    assert decks(world) == ("Ace 2", "Pale Hunt") and not world.latest().over
    await give_up(world)

    leader = next(card for card in registry.bundled("evn").starters["winter"].deck if card.startswith("hiemal"))
    soul = 'name = "Hiemal"\ntype = "soul"\nrank = 0\nattribute = "light"\nicon = "seagull"\natk = 5\ndef = 0\nhp = 5'
    (tmp_path / "packs/evn/mine.toml").write_text(f"[{leader}]\n{soul}")
    shutil.rmtree(tmp_path / "packs/evn/field")
    (tmp_path / "packs/evn/pack.toml").write_text("bundled_decks = false")
    (tmp_path / "packs/evn/decks").mkdir()
    (tmp_path / "packs/evn/decks/light.txt").write_text(registry.bundled_pack("evn").files["decks/light.txt"], "utf-8")
    await world.restart()
    await ann.open("Rematch")
    assert decks(world)[1] == "Dawn Vigil" and "The computer plays" not in words(ann.panel)


async def test_the_computer_takes_any_ready_made_deck_of_the_format_but_none_of_a_players(world):
    ann = world.ann
    await ann.slash("deck copy", deck="Dawn Vigil", name="Mine")
    offered = await ann.suggestions("practice", "computer_deck")
    assert [it["name"].partition(" · ")[0] for it in offered] == [*STARTERS["evn"], *(f"Ace {n}" for n in range(1, 8))]
    assert offered[-1]["name"] == "Ace 7 · strong deck · Wins a lot."
    for typed in (offered[-1]["value"], offered[-1]["name"]):
        assert await practise(world, computer_deck=typed) == "Ace 7"
    await ann.open("Rematch")
    assert decks(world)[1] == "Ace 7" and "The computer plays **Ace 7**." in words(ann.panel)
    for options in ({"computer_deck": "Mine"}, {"computer_deck": "Ace 1", "game": "orbs"}):
        assert "The computer has no deck" in told(await ann.slash("practice", **options))


async def test_buttons_choose_a_strong_deck_and_the_computers(world):
    ann = world.ann
    assert "strong deck" not in words(await chooser(world))
    page = await chooser(world, "Hard")
    assert "On hard the computer brings a strong deck" in words(page)
    assert set(STARTERS["evn"]) <= {label.removeprefix("✓ ") for label in labels(page)}
    for button, deck in (("Strong decks…", "Ace 3"), ("Computer's deck…", "Iron Oath")):
        await ann.click(page, button)
        await ann.choose(ann.now(page), deck)
    assert "✓ Strong decks…" in labels(ann.now(page)) and "plays **Iron Oath**" in words(ann.now(page))
    await ann.click(page, "Start")
    assert decks(world) == ("Ace 3", "Iron Oath")
    for label in ("Computer's deck…", "Let it choose"):
        await ann.click(page, label)
    assert "On hard the computer brings a strong deck" in words(ann.now(page))


async def test_a_few_strong_decks_are_buttons_and_another_format_drops_the_computers_deck(world):
    ann = world.ann
    page = await chooser(world, "Orbs", "Hard", "Strong decks…")
    assert labels(page) == ["Ace 1", "Ace 2", "Ace 3", "Back"] and "**Ace 2** · Wins a lot." in words(page)
    for label in ("Ace 2", "Computer's deck…"):
        await ann.click(page, label)
    await ann.choose(ann.now(page), "Ace 1")
    assert "Format: Open" in words(ann.now(page)) and "plays **Ace 1**" in words(ann.now(page))
    await ann.click(page, "Starter Deck")
    assert "Computer's deck…" not in labels(ann.now(page))
    await ann.click(page, "Start")
    assert decks(world) == ("Starter Deck", "Starter Deck")


async def test_a_large_field_turns_pages_and_buries_no_other_deck(tmp_path):
    async with open_world(tmp_path, **with_fields(tmp_path, {"evn": 30})) as world:
        ann = world.ann
        await world.go_on_in_words()
        await ann.slash("deck copy", deck="Dawn Vigil", name="Mine")
        for command in ("practice", "deck copy"):
            names = [it["name"].partition(" · ")[0] for it in await ann.suggestions(command, "deck")]
            assert len(names) == 25 and {"Mine", *STARTERS["evn"]} <= set(names)
        page = await chooser(world, "Strong decks…", "Next")
        assert len(menus(page)[0].options) == 5
        await ann.choose(page, "Ace 9")
        assert "**Ace 9** · Wins a lot." in words(ann.now(page))


async def test_a_strong_deck_is_found_by_its_kind_copied_and_told_from_its_copy(world):
    ann = world.ann
    assert len(await ann.suggestions("deck copy", "deck", "strong")) == sum(SIZES.values())
    assert len(await ann.suggestions("practice", "deck", "deck forte")) == SIZES["evn"]
    found = await ann.suggestions("deck copy", "deck", "Strong orbs")
    assert [it["name"] for it in found] == [f"Ace {number} · Orbs · strong deck" for number in (1, 2, 3)]
    assert "Wins a lot." in told(await ann.slash("deck copy", deck="evn/ace-2", name="ace-1"))
    for typed, played in (
        ("ace-1", "ace-1"),
        ((await ann.suggestions("practice", "deck", "Ace 1"))[-1]["value"], "Ace 1"),
    ):
        await practise(world, deck=typed)
        assert decks(world)[0] == played


async def test_a_strong_deck_is_picked_for_a_challenge(world):
    ann, bob = world.ann, world.bob
    challenge = answer(await ann.slash("duel", opponent=bob))
    picker = answer(await ann.click(challenge, "Choose deck"))
    assert [it.label for it in menus(picker)[0].options][:7] == [*STARTERS["evn"], "Ace 1 · strong deck"]
    await ann.choose(picker, "Ace 4")
    await bob.click(challenge, "Accept")
    mine, theirs = (decks(world)[world.latest().seat_of(it.id)] for it in (ann, bob))
    assert mine == "Ace 4" and theirs in STARTERS["evn"]


async def test_in_a_tournament_a_strong_deck_goes_only_to_whoever_picks_it(world):
    night = await Night.open(world, 2, game="evn")
    await world.ann.choose(answer(await world.ann.click(night.sign_up, "Choose deck")), "Ace 4")
    await night.host.slash("tournament start")
    played = {it.user_id: it.deck.name for it in await world.services.db.read(tournaments.entrants_of, 1)}
    assert played[world.ann.id] == "Ace 4" and played[world.bob.id] in STARTERS["evn"]


def test_a_mistake_in_the_field_is_logged_and_the_bot_starts(tmp_path, caplog):
    settings = with_fields(tmp_path, {"orbs": 1})
    (bad := tmp_path / "packs/orbs/field/bad.txt").write_text("2 Nobody")
    create_bot(settings)
    assert f"Left out of the field: {bad}: Line 1" in caplog.text
