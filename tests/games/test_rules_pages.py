"""`/rules` has a page for the words that players type, and its pages keep their places."""

import pytest

from bot.engine.names import fold
from bot.games import registry
from tests.chat.people import answer
from tests.chat.world import open_world
from tests.games.recordings import every_game

TYPED = {
    "evn": {
        "Set-up": "mulligan, first player, opening hand",
        "Turns": "hand limit, undo",
        "Field and lines": "recruit, front line, blocked",
        "Combat": "attack, half damage, pay, heal",
        "The chain": "chain, counter, negate, combine",
        "Ending the duel": "win, tie, surrender, decked out",
        "Leaders": "leader, Marshal Oriane",
        "Effects": "any soul, trigger, Chrome Chains",
        "Armaments": "equip",
        "Moving and reviving": "move, revive, Change the Guard, Second Sunrise",
        "Extra recruits": "extra recruit, Dawn Herald",
        "Lasting effects": "cannot attack, stack, duration, Spring of Mercy",
    },
    "faith": {
        "Overview": "faith, surrender, deck out",
        "Turns": "mulligan, draw, discard, undo",
        "Wisdom": "cost, pay, ready",
        "Combat": "attack, block, damage",
        "The queue": "miracle, answer, priority, counter, standing order",
        "Sins": "sin, extra faith, when attacked",
        "Equipment": "equip, unequip, artifact",
        "Legendary": "fuse",
        "Bury": "sea, destroy",
        "Advance and retreat": "retreat, advance, move",
        "Heroes": "hero, strength, resistance",
        "Rulings on Heroes": "elijah, Samson, noah, abraão",
        "Rulings on Artifacts": "noahs ark, Belt of Truth",
        "Rulings on Miracles and Sins": "flood, diluvio, Lamb of God, idolatry",
    },
    "orbs": {
        "Board and set-up": "setup, first player, hand",
        "Formats": "deck, booster",
        "Turns": "draw, discard, undo",
        "Orbs": "orb, gem, pay",
        "Entering": "enter, play",
        "Moving": "move, step, diagonal",
        "Attacking": "attack, hit, health, pattern",
        "Spells": "spell, cast",
        "Ending the duel": "soul, win, tie, surrender",
        "Mend": "heal",
        "Wide": "golem",
        "Rulings on single cards": "ferret, bishop, skyscraper",
    },
}
RELEASED = {
    "evn": "Overview, Decks, Field and lines, Leaders, Set-up, Turns, Escalation Spiral, Combat, The chain, "
    "Ending the duel, Effects, Events, Armaments, Ambushes, Realms, Elysium and Exile, Berserk, Defiance, "
    "Dual Wielding, Frozen, Moral, Precision, Range, Reinforcement, Taunt, Unyielding",
    "faith": "Overview, Decks, Turns, Wisdom, Zones, Combat, The queue, Sins, Equipment, Legendary, Armor of God, "
    "Round limit, Enter, Bury, Search, Transform, Indestructible, Unblockable, Wards, Vanguard, Sheltered",
    "orbs": "Overview, Board and set-up, Formats, Turns, Orbs, Entering, Moving, Attacking, Spells, Ending the duel, "
    "Armor, Guard, Lob, Mend, Rally, Swift, Wide",
}
"""Buttons that are still on screen name these pages by position."""


def pages(key, edition=None):
    return {topic.title: topic for topic in (edition or registry.bundled(key)).narrator.topics()}


def with_own_file(tmp_path, key, name, text):
    (tmp_path / key).mkdir()
    (tmp_path / key / name).write_text(text, "utf-8")
    return registry.editions(tmp_path, (key,))[key]


@every_game
@pytest.mark.long
async def test_a_word_that_a_player_types_opens_its_page(key, tmp_path):
    async with open_world(tmp_path) as world:
        for number, (title, words) in enumerate(TYPED[key].items()):
            reader = world.join(f"reader{number}")  # one person may not send so many commands
            for word in words.split(", "):
                assert answer(await reader.slash("rules", topic=word, game=key)).embeds[0].title == title, word


@every_game
def test_released_pages_keep_their_positions(key):
    released = RELEASED[key].split(", ")
    assert list(pages(key))[: len(released)] == released


@every_game
def test_no_alias_hides_another_pages_title(key):
    titles = {fold(title): title for title in pages(key)}
    hidden = [
        alias
        for page in pages(key).values()
        for alias in page.aliases
        if titles.get(fold(alias), page.title) != page.title
    ]
    assert hidden == []


@every_game
def test_a_page_with_a_dagger_says_what_it_means(key):
    assert [page.title for page in pages(key).values() if "†" in page.text and "\n† House" not in page.text] == []


def test_the_page_on_sins_has_the_packs_extra_faith(tmp_path):
    assert "takes 1 Faith on top of its printed cost" in pages("faith")["Sins"].text
    text = pages("faith", with_own_file(tmp_path, "faith", "rules.toml", "sin-faith = 3"))["Sins"].text
    assert "takes 3 Faith on top" in text and "no Wisdom and 5 Faith" in text


def test_an_evn_card_that_a_pack_rewrites_no_longer_leads_to_its_old_ruling(tmp_path):
    card = 'name = "Change the Guard"\ntype = "event"\nrank = 0\nattribute = "light"\nicon = "sun"\n'
    edition = with_own_file(tmp_path, "evn", "own.toml", f'[change-the-guard]\n{card}effects = [{{ do = "muster" }}]')
    assert [it.title for it in pages("evn", edition).values() if "Change the Guard" in it.aliases] == ["Extra recruits"]


@pytest.mark.parametrize(
    ("title", "ruling"),
    [
        ("Set-up", "on opposing cards too"),
        ("Extra recruits", "In set-up you take the extra recruit at once"),
        ("Moving and reviving", "It can still attack in that turn"),
    ],
)
def test_evns_pages_tell_of_reinforcement_in_set_up_and_of_moved_souls(title, ruling):
    assert ruling in pages("evn")[title].text
