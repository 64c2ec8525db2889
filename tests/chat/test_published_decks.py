"""Faith Battle's published decks, and its cards by set and number, as players meet them."""

import pytest

from bot.ai.players import PLAYERS
from bot.engine.chance import seed_from
from bot.games import registry
from tests.chat.people import answer, labels, menus, told, words

FAITH = registry.bundled("faith")


def offered(message, menu=0):
    return {option.label: option for option in menus(message)[menu].options}


def strong(options):
    return [f"{one.name} · strong deck" for one in FAITH.field_for(options)]


def test_all_ten_load_and_credit_the_publisher():
    assert len(FAITH.published) == 10 and len(FAITH.starters_for({})) == 3
    assert all("faithbattle.com.br" in one.about and len(one.about) <= 100 for one in FAITH.published.values())
    mended = FAITH.published["caminho-da-fe"]
    assert "mended" in mended.about and "moses-mediator" in mended.deck and "joshua-conqueror" not in mended.deck


async def test_the_picker_says_truly_what_the_opponent_sees(world):
    async def picker(**options):
        return told(await world.ann.click(answer(await world.ann.slash("duel", **options)), "Choose deck"))

    assert "will not see your choice" in await picker(game="evn")
    assert "can read the list of a starter or a published deck" in await picker(game="faith")
    assert "whichever you choose" in await picker(lists="open")


async def test_a_published_deck_is_picked_and_copied_but_not_for_the_base_set(world):
    ann, bob = world.ann, world.bob
    picker = answer(await ann.click(answer(await ann.slash("duel", game="faith")), "Choose deck"))
    names = [one.name for one in (*FAITH.starters.values(), *FAITH.published.values())]
    assert list(offered(picker)) == [*names, *strong({})][:25]
    await ann.choose(picker, "Armadura Divina")
    assert "You will play **Armadura Divina**" in words(ann.now(picker))
    picker = answer(await bob.click(answer(await bob.slash("duel", cards="base")), "Choose deck"))
    assert list(offered(picker)) == [*names[:3], *strong({"cards": "base"})]
    found = await ann.suggestions("deck copy", "deck", "lamina do p")
    assert [it["value"] for it in found] == ["faith/lamina-do-pacto"]
    copied = told(await ann.slash("deck copy", deck="caminho da fe"))
    assert "faithbattle.com.br" in copied and "except in a duel with “Cards: Base set only”" in copied


async def test_the_computer_meets_a_published_deck_with_another(world, boss):
    await world.go_on_in_words()
    await boss.slash("manage options", cards="base")
    page = answer(await world.ann.slash("help"))
    for label in ("Choose a level and deck…", "Faith Battle"):
        await world.ann.click(page, label)
    await world.ann.choose(world.ann.now(page), "Firme Fundamento")
    await world.ann.click(page, "Start")
    mine, theirs = (seat.deck.name for seat in world.latest().record.seats)
    assert mine == "Firme Fundamento" != theirs and theirs in [one.name for one in FAITH.published.values()]
    await world.bob.slash("practice", game="faith")
    assert world.latest().record.seats[1].deck.name in [one.name for one in FAITH.starters.values()]


async def test_cards_are_found_by_set_and_number(world):
    ann = world.ann
    await world.go_on_in_words()
    for typed in ("54", "#54", "gen 54"):
        assert told(await ann.slash("card", name=typed)).startswith("**Ishmael** ·")
    assert "GEN 54" in (await ann.suggestions("card", "name", "GEN 54"))[0]["name"]
    page = answer(await ann.slash("card", name="fis"))
    await ann.click(page, "List its cards")
    in_the_set = sum(card.set == "FIS" for card in FAITH.game.catalogue.values())
    assert f"{in_the_set} cards" in words(ann.now(page)) and "FIS 120" in words(ann.now(page))
    assert "1 card" in told(await ann.slash("cards", name="#153"))


async def test_the_editor_and_the_search_reach_every_card(world):
    ann, names = world.ann, sorted(card.name for card in FAITH.game.catalogue.values())
    for command, menu in (("deck create", 1), ("cards", 0)):
        page = answer(await ann.slash(command, game="faith"))
        seen = list(offered(page, menu))
        while "Next" in labels(ann.now(page)):
            await ann.click(page, "Next")
            seen += offered(ann.now(page), menu)
        assert sorted(seen) == names


def in_portuguese(starter):
    """As the publisher prints it: a Portuguese name is a card's first alias."""
    cards = FAITH.game.catalogue
    lines = [f"{copies} {(*cards[card].aliases, cards[card].name)[0]}" for card, copies in starter.deck.items()]
    return "\n".join([f"# {starter.name}", *lines])


@pytest.mark.parametrize(
    "key", [pytest.param(key, marks=[pytest.mark.long] * bool(place)) for place, key in enumerate(FAITH.published)]
)
async def test_a_pasted_published_deck_finishes_a_duel_through_the_panel(world, key):
    ann, bob, deck = world.ann, world.bob, FAITH.published[key]
    await ann.member.submit_modal(await ann.slash("deck import"), {"name": "Meu", "list0": in_portuguese(deck)})
    await ann.slash("duel", opponent=bob, game="faith")
    others = [*FAITH.published.values()] * 2
    for player, name in ((ann, "Meu"), (bob, others[others.index(deck) + 1].name)):
        await player.choose(answer(await player.click(world.with_button("Accept"), "Choose deck")), name)
    await bob.click(world.with_button("Accept"), "Accept")
    await world.go_on_in_words()
    duel = world.latest()
    assert duel.record.seats[duel.seat_of(ann.id)].deck.cards == deck.deck
    assert duel.view(duel.seat_of(bob.id)).secrets.unseen, "an unchanged list is known"
    minds = [PLAYERS["easy"](FAITH.game, seed_from(key, seat)) for seat in (0, 1)]
    while not (duel := world.latest()).over:
        await world.make(minds[duel.deciders[0]].decide(duel.state, duel.deciders[0]))
    assert duel.record.ending in ("faith", "deck", "armor", "standstill") and world.result
