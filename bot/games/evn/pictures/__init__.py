"""The pictures of EvN: the board, hands and cards."""

from bot.games.evn.pictures.painter import EvnPainter

__all__ = ["EvnPainter"]
