"""Redraws the boards on the games' pages: `python -m tests.readme_pictures [GAME ...]`."""

import sys
from collections.abc import Iterator
from itertools import islice

from bot.ai.players import RandomPlayer
from bot.ai.simulation import rotation
from bot.data import data_root
from bot.engine.chance import seed_from
from bot.games.edition import Edition
from bot.games.registry import KEYS, bundled
from bot.playground import PLAYERS
from bot.render.encoding import encode

MOMENTS = {"evn": (8, 57), "faith": (110, 220), "orbs": (96, 104)}
"""For each game, the seed of a duel and how many decisions into it the picture is taken."""


def positions(edition: Edition, seed: int, published: bool = False) -> Iterator:
    """What spectators see throughout a duel between random players with the last two starter or published decks."""
    lists = edition.published_for({}) if published else edition.starters_for({})
    decks = rotation([starter.deck for starter in reversed(lists)])[0]
    state = edition.game.start(decks, seed_from("readme", seed), {})
    player = RandomPlayer(seed)
    yield state.view(None)
    while deciders := state.deciders():
        state.apply(deciders[0], player.decide(state, deciders[0]))
        yield state.view(None)


def picture(key: str) -> bytes:
    edition = bundled(key)
    seed, decisions = MOMENTS.get(key, (0, 40))
    *_, view = islice(positions(edition, seed, bool(edition.published)), decisions + 1)
    return encode(edition.painter.board(view, PLAYERS))


if __name__ == "__main__":
    for game in sys.argv[1:] or KEYS:
        file = data_root() / "images" / "readme" / f"{game}.jpg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(picture(game))
        print(file)
