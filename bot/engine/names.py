"""Finding cards by what people type."""

import re
import unicodedata
from collections.abc import Mapping

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from bot.engine.cards import CardInfo

_LONGEST_QUERY = 100
_LEAST_LIKENESS = 0.6
_APOSTROPHES = str.maketrans("", "", "'‘’‚‛ʼ`´′")
# Unicode does not split these letters into a base and an accent.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "ı": "i", "&": " and "})
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Lower-case words with single spaces, and no accents or punctuation: "Noé’s  Ark!" is "noes ark"."""
    text = text.translate(_APOSTROPHES)
    if not text.isascii():
        split = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in split if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return " ".join(_WORD.findall(text.casefold().translate(_APOSTROPHES).translate(_PLAIN_LETTERS)))


class NameIndex:
    """A catalogue with its names folded once, for looking up many."""

    def __init__(self, catalogue: Mapping[str, CardInfo]) -> None:
        self._cards = sorted(catalogue.values(), key=lambda card: (fold(card.name), card.id))
        names = [(fold(card.name), card) for card in self._cards]
        ids = [(fold(card.id), card) for card in self._cards]
        aliases = [(fold(alias), card) for card in self._cards for alias in card.aliases]
        self._spellings = names + aliases
        # Names come last, so that no id or alias hides another card's name.
        self._folded = {key: card for key, card in aliases + ids + names if key}
        self._verbatim = {card.name: card for card in self._cards}

    def find(self, query: str) -> CardInfo | None:
        return self._verbatim.get(query) or self._folded.get(fold(query))

    def search(self, query: str, limit: int) -> list[CardInfo]:
        wanted = fold(query[:_LONGEST_QUERY])
        if not wanted:
            return self._cards[:limit]
        best: dict[str, float] = {}
        for spelling, card in self._spellings:
            best[card.id] = max(best.get(card.id, 0.0), _fit(wanted, spelling))
        if exact := self.find(query[:_LONGEST_QUERY]):
            best[exact.id] = float("inf")
        found = [card for card in self._cards if best[card.id] >= _LEAST_LIKENESS]
        return sorted(found, key=lambda card: -best[card.id])[:limit]


def find(query: str, catalogue: Mapping[str, CardInfo]) -> CardInfo | None:
    """The card with exactly this id, name or alias, after folding."""
    return NameIndex(catalogue).find(query)


def search(query: str, catalogue: Mapping[str, CardInfo], limit: int = 25) -> list[CardInfo]:
    """Cards whose name or alias is like `query`, best first. An empty query gives all cards by name."""
    return NameIndex(catalogue).search(query, limit)


def _fit(wanted: str, name: str) -> float:
    """Above 1 when the name holds what was typed; otherwise how alike they are, from 0 to 1."""
    whole = OSA.normalized_similarity(wanted, name)
    if name.startswith(wanted):
        return 4 + whole
    typed, words = wanted.split(), name.split()
    if all(any(word.startswith(part) for word in words) for part in typed):
        return 3 + whole
    if wanted.replace(" ", "") in name.replace(" ", ""):
        return 2 + whole
    if not words or len(wanted) < 3:
        return 0.0
    by_word = sum(len(part) * max(_word_fit(part, word) for word in words) for part in typed) / len("".join(typed))
    return max(whole, 0.95 * fuzz.token_sort_ratio(wanted, name) / 100, 0.9 * by_word + 0.05 * whole)


def _word_fit(part: str, word: str) -> float:
    """A typed word may be both mistyped and unfinished."""
    return max(OSA.normalized_similarity(part, word), OSA.normalized_similarity(part, word[: len(part)]))
