"""Tapping through the real controls of a panel, without Discord. `python -m tests.chat.thumb GAME` prints a duel's."""

import sys
from dataclasses import dataclass

from bot.ai.players import PLAYERS
from bot.ai.simulation import rotation
from bot.chat.api.content import Select
from bot.chat.screens.asking import POINTER
from bot.chat.screens.controls import controls, question_first
from bot.chat.screens.draft import Draft
from bot.duels import clocks
from bot.duels.play import Play
from bot.engine.chance import seed_from
from bot.engine.state import SEATS
from bot.games import registry
from bot.store.records import DuelRecord, NamedDeck, Person, Place, Seat, Terms

NAMES = ("Ann", "Bob")
MOST_SCREENS = 100


def seated(edition, state, lesson=False, names=NAMES):
    """A duel in that position, without clocks. Standing orders are carried out, so it may be a later one."""
    seats = tuple(Seat(Person(seat + 1, names[seat], names[seat]), NamedDeck(names[seat], {})) for seat in SEATS)
    terms = Terms(edition.game.key, clocks.UNTIMED, lesson=lesson)
    play = Play(DuelRecord(1, Place(None, None), terms, edition.digest, seats, 0, 0, 0), edition, state.copy(), 0)
    play.begin()
    return play.outcome((), 0)


def after(duel, seat, move):
    play = Play(duel.record, duel.edition, duel.state.copy(), 0)
    play.move(seat, move)
    return play.outcome(duel.recent, 0)


def decisions(key, number, level="easy", decks=None):
    """Yields (duel, seat, move) for each move that a player is asked for under the default order.

    The decks are the starters, unless others are given.
    """
    edition = registry.bundled(key)
    pairings = rotation(decks or [starter.deck for starter in edition.starters_for({})])
    duel = seated(edition, edition.game.start(pairings[number % len(pairings)], seed_from("thumb", number), {}))
    players = [PLAYERS[level](edition.game, seed_from("thumb", number, seat)) for seat in SEATS]
    while not duel.over:
        seat = duel.deciders[0]
        move = players[seat].decide(duel.state, seat)
        yield duel, seat, move
        duel = after(duel, seat, move)


@dataclass(frozen=True)
class Touch:
    draft: Draft
    """Before it."""
    blocks: list
    id: str
    values: list
    labels: list
    """Of the button, or of the options taken."""
    taps: int


def way_to(duel, seat, move):
    """The touches that follow the marks toward a move. It fails unless they make that very move."""
    state, draft, touches = duel.state, Draft(), []
    for _ in range(MOST_SCREENS):
        touch = _marked(draft, controls(duel, seat, draft, move))
        touches.append(touch)
        verb, _, _, _, text, *more = touch.id.split(":")
        draft = Draft.parse(text).after_click(state, seat, verb, more, touch.values)
        if draft.choice(state, seat) is None and (verb == "sure" or not question_first(duel, seat, draft)):
            made = draft.picks(state, seat)
            assert [sorted(pick.split("+")) for pick in made] == [sorted(pick.split("+")) for pick in move]
            return touches
    raise AssertionError(f"the marks never lead to {move}")


def _marked(draft, blocks):
    """A button is 1 tap, a menu 2, and a choice of several 2 and one for each."""
    found = []
    for block in blocks:
        if isinstance(block, Select) and block.caption.startswith(POINTER):
            taken = [option for option in block.options if option.label.startswith(POINTER)]
            values, labels = [it.value for it in taken], [it.label for it in taken]
            found.append(Touch(draft, blocks, block.id, values, labels, 2 + len(taken) * (block.most > 1)))
        elif isinstance(block, list):
            found += [Touch(draft, blocks, it.id, [], [it.label], 1) for it in block if it.label.startswith(POINTER)]
    assert len(found) == 1, written(blocks)
    return found[0]


def written(blocks):
    def line(block):
        if isinstance(block, Select):
            return f"<{block.caption}: {' | '.join(option.label for option in block.options)}>"
        return block if isinstance(block, str) else " ".join(f"[{button.label}]" for button in block)

    return "\n".join(map(line, blocks))


if __name__ == "__main__":
    for duel, seat, move in decisions(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 0):
        narrator = duel.edition.narrator
        print(f"=== {NAMES[seat]} · {narrator.status(duel.board)}\n{narrator.prompt(duel.view(seat), NAMES)}")
        print("\n---\n".join(written(touch.blocks) for touch in way_to(duel, seat, move)))
