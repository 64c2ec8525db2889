import threading

from bot.chat.features.decks import importing
from bot.duels import deck_transfer
from tests.chat.people import answer, told
from tests.chat.test_decks import LIGHT, saved
from tests.engine.costly_lists import KNOWN


async def test_the_whole_message_of_a_shared_deck_can_be_pasted(world):
    page = answer(await world.ann.slash("deck copy", deck="Dawn Vigil", name="Ash Warden"))
    shared = answer(await world.ann.click(page, "Show to the channel"))
    await world.bob.member.submit_modal(await world.bob.slash("deck import"), {"name": "A", "list0": shared.content})
    await world.bob.slash("deck import", code=shared.content.replace("\n", " "), name="B")
    assert await saved(world.bob) == {"A": LIGHT, "B": LIGHT}


async def test_a_possible_sideboard_is_named_whether_or_not_the_list_is_imported(world):
    text = "2 Adam\n2 Eve\n\n1 Mary"
    assert "sideboard" in told(await world.ann.slash("deck import", file=("a.txt", text.encode())))
    refused = told(await world.ann.slash("deck import", file=("a.txt", f"Deck (4)\n{text}".encode())))
    assert "says 4 cards" in refused and "sideboard" in refused


async def test_a_file_is_decoded_and_read_off_the_event_loop(world, monkeypatch):
    threads = []

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*arguments):
            threads.append(threading.current_thread())
            return real(*arguments)

        monkeypatch.setattr(owner, name, watched)

    watch(importing, "decode_text")
    watch(deck_transfer, "read")
    assert "Line 1" in told(await world.ann.slash("deck import", file=("a.txt", KNOWN["accents"].encode())))
    assert len(threads) == 2 and threading.current_thread() not in threads
