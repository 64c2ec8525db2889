"""The pictures of Orbs: the board, hands and cards."""

from bot.games.orbs.pictures.painter import OrbsPainter

__all__ = ["OrbsPainter"]
