"""A deck in words."""

from collections.abc import Sequence

from bot.chat.screens.markdown import escape
from bot.duels import decks
from bot.games.edition import Edition
from bot.store.decks import SavedDeck
from bot.text import counted
from bot.text.paging import fill_pages


def title(deck: SavedDeck) -> str:
    return f"**{escape(deck.name)}**"


def size(deck: SavedDeck) -> str:
    return counted(sum(deck.cards.values()), "card")


def summary(deck: SavedDeck, edition: Edition) -> str:
    """Plain text on one line."""
    parts = [edition.game.title, size(deck)]
    if decks.faults(edition.game, deck.cards):
        parts.append("unfinished" if deck.cards.keys() <= edition.game.catalogue.keys() else "unplayable")
    return " · ".join(parts + ["default"] * deck.is_default)


def verdict(deck: SavedDeck, edition: Edition, limit: int) -> str:
    """Whether it can be played, in which formats, and if not, why."""
    game = edition.game
    if faults := decks.faults(game, deck.cards):
        return fitted(["⚠️ Cannot be played yet:", *(f"- {fault}" for fault in faults)], limit)
    allowed = [options for options in game.formats() if not game.deck_faults(deck.cards, options)]
    if len(allowed) == len(game.formats()):
        return "✅ Ready to play."
    usual = {} in allowed
    formats = " or ".join(
        f"“{option.describe(options[option.name])}”"
        for options in game.formats()
        for option in game.options
        if option.name in options and (options in allowed) != usual
    )
    return f"✅ Ready to play, {'except' if usual else 'but only'} in a duel with {formats}."


def card_lines(deck: SavedDeck, edition: Edition) -> list[str]:
    """A line for each rank or cost, which makes it the curve too."""
    catalogue = edition.game.catalogue
    known = sorted((catalogue[card] for card in deck.cards if card in catalogue), key=lambda card: card.name)
    lines = []
    for cost in sorted({card.cost for card in known}):
        here = [(deck.cards[card.id], card.name) for card in known if card.cost == cost]
        listed = ", ".join(f"{copies}× {name}" for copies, name in here)
        lines.append(f"**Rank or cost {cost}** ({sum(copies for copies, _ in here)}): {listed}")
    if gone := [f"{copies}× {card}" for card, copies in deck.cards.items() if card not in catalogue]:
        lines.append(f"**No longer in the game**: {', '.join(gone)}")
    return lines or ["No cards yet."]


def fitted(lines: Sequence[str], limit: int) -> str:
    """The first lines, and how many did not fit."""
    shown = fill_pages(lines, limit - 30)[0]
    more = len(lines) - len(shown.split("\n"))
    return f"{shown}\n… and {more} more." if more > 0 else shown
