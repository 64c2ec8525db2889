"""The pictures of Faith Battle: the board, hands and cards."""

from bot.games.faith.pictures.painter import FaithPainter

__all__ = ["FaithPainter"]
