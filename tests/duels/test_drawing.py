"""Boards that are drawn in another process."""

from PIL import Image

from bot.duels.drawing import Painters
from bot.games import registry
from bot.render.encoding import encode
from tests.chat.thumb import NAMES, decisions


async def test_a_worker_draws_the_same_board_with_the_operators_art(tmp_path):
    painters = Painters(1, tmp_path)
    try:
        for key in registry.KEYS:
            *_, (duel, _, _) = decisions(key, 0)
            (folder := registry.own_art(key, tmp_path)[0]).mkdir(parents=True)
            for card in duel.edition.game.catalogue:
                Image.new("RGB", (8, 8), "magenta").save(folder / f"{card}.png")
            edition = registry.open_edition(duel.edition.pack, tmp_path)
            drawn = await painters.board(edition, duel.recent[-1], NAMES)
            assert drawn == encode(edition.painter.board(duel.board, NAMES))
            assert drawn != encode(duel.edition.painter.board(duel.board, NAMES))
    finally:
        painters.close()
