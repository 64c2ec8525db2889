"""A card as a panel writes it out."""

from collections import Counter
from collections.abc import Iterable

from bot.games.edition import Edition


def title(edition: Edition, card_id: str, note: str = "") -> str:
    card = edition.game.catalogue[card_id]
    return f"**{card.name}**{note} · {card.summary}"


def text(edition: Edition, card_id: str) -> list[str]:
    """All of it, with what its keywords mean, in small lines."""
    return small(edition.narrator.explained(edition.game.catalogue[card_id]).splitlines())


def names(edition: Edition, card_ids: Iterable[str]) -> str:
    """With copies counted."""
    catalogue = edition.game.catalogue
    return " · ".join(catalogue[card].name + f" ×{copies}" * (copies > 1) for card, copies in Counter(card_ids).items())


def small(lines: Iterable[str]) -> list[str]:
    return [f"-# {line}" for line in lines if line]
