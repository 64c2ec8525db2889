"""Small pieces of wording that are not particular to Orbs."""

from bot.games.evn.wording.words import Catalogue, clip, counted, listed

__all__ = ["Catalogue", "clip", "counted", "listed"]
