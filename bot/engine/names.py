"""Finding cards by what people type."""

import functools
import re
import unicodedata
from collections.abc import Container, Mapping
from typing import Literal

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bot.engine.cards import CardInfo

_LONGEST_QUERY = 100
_LONGEST_MENTION = 4_000
_MOST_QUERY_WORDS = 8
_LEAST_LIKENESS = 0.6
_TYPO = 0.66
_TYPO_IN_A_WORD = 0.82
_SLICE = 32
_APOSTROPHES = str.maketrans("", "", "'‘’‚‛ʼ`´′")
# Unicode does not split these letters into a base and an accent.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "ı": "i", "&": " and "})
_WORD = re.compile(r"[^\W_]+")
_ODD = re.compile(r"[^\w\t\n -~]")
_LETTERS_OR_DIGITS = re.compile(r"[^\W\d_]+|\d+|&")


def normalize(form: Literal["NFKC", "NFKD"], text: str, without: Container[str]) -> str:
    """Unicode's normal form less some categories of mark or control, at a cost in proportion to the text's length.

    `unicodedata` sorts a run of accents in quadratic time, so it gets short slices. The two ligatures that it would
    spell out as whole phrases are left out.
    """
    text = text.replace("\ufdfa", " ").replace("\ufdfb", " ")
    text = "".join([unicodedata.normalize(form, text[at : at + _SLICE]) for at in range(0, len(text), _SLICE)])
    dropped = {ord(char): None for char in set(_ODD.findall(text)) if unicodedata.category(char) in without}
    return text.translate(dropped) if dropped else text


def unaccented(text: str) -> str:
    """Without accents and apostrophes, but with its capitals and other punctuation."""
    text = text.translate(_APOSTROPHES)
    return text if text.isascii() else normalize("NFKD", text, ("Mn", "Me", "Cf")).translate(_APOSTROPHES)


@functools.lru_cache(maxsize=64)  # autocomplete folds what was typed anew for each deck that it is compared with
def fold(text: str) -> str:
    """Lower-case words with single spaces, and no accents or punctuation: "Noé’s  Ark!" is "noes ark"."""
    return " ".join(_WORD.findall(unaccented(text).casefold().translate(_PLAIN_LETTERS)))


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
        self._additions: dict[str, list[str]] = {}

    def find(self, query: str) -> CardInfo | None:
        return self._verbatim.get(query) or self._folded.get(fold(query))

    def longest_in(self, text: str) -> tuple[CardInfo, int, int] | None:
        """The card with the longest name in an `unaccented` text, and where that name starts and ends."""
        found = list(_LETTERS_OR_DIGITS.finditer(text))
        words = [word[0].casefold().translate(_PLAIN_LETTERS).strip() for word in found]
        best, longest = None, 0
        for first, run in enumerate(words):
            last = first
            while run in self._beginnings:
                if (card := self._beginnings[run]) and len(run) > longest:
                    best, longest = (card, found[first].start(), found[last].end()), len(run)
                last += 1
                run = f"{run} {words[last]}" if last < len(words) else ""
        return best

    def begins_a_name(self, text: str) -> bool:
        return " ".join(_LETTERS_OR_DIGITS.findall(fold(text[:_LONGEST_QUERY]))) in self._beginnings

    def mentions_card(self, text: str) -> bool:
        return self.longest_in(unaccented(text[:_LONGEST_MENTION])) is not None

    def nearest(self, text: str) -> CardInfo | None:
        """The card whose name is a few slips away from `text`."""
        return _closest(fold(text[:_LONGEST_QUERY]), self._by_spelling, _TYPO)

    def resembles_card(self, text: str) -> bool:
        """A mistyped name, or a part of one."""
        return bool(self.nearest(text) or self._with_part(text))

    def meant_by(self, text: str) -> CardInfo | None:
        """A card to suggest: `text` is nearly its name, holds its name, or is nearly a part of its name."""
        held = self.longest_in(unaccented(text := text[:_LONGEST_QUERY]))
        card = self.nearest(text) or (held[0] if held else self._with_part(text))
        return card or (_closest(fold(text), self._by_word, _TYPO_IN_A_WORD) if len(text) > 3 else None)

    def may_be_another(self, card: CardInfo, more: str) -> bool:
        """Whether `more` is like what a longer name adds to this card's, as in "David (Kng)" or "Moses (Staff)"."""
        if card.id not in self._additions:
            own = [f" {fold(name)}" for name in (card.name, *card.aliases)]
            longer = [f" {spelling}" for spelling, other in self._spellings if other is not card]
            self._additions[card.id] = [one.replace(name, "").strip() for one in longer for name in own if name in one]
        typed, rests = fold(more[:_LONGEST_QUERY]), self._additions[card.id]
        return len(typed) > 1 and any(
            rest.startswith(typed) or OSA.normalized_similarity(rest, typed) >= 0.5 for rest in rests
        )

    def _with_part(self, text: str) -> CardInfo | None:
        part = fold(text[:_LONGEST_QUERY])
        at = self._listed.find(f" {part}") if len(part) > 2 else -1
        return self._spellings[self._listed.count("\n", 0, at)][1] if at >= 0 else None

    @functools.cached_property
    def _beginnings(self) -> dict[str, CardInfo | None]:
        """Each name's first words, with a card where they are the whole of one."""
        split = {" ".join(_LETTERS_OR_DIGITS.findall(key)): card for key, card in self._folded.items()}
        return {key[:at]: None for key in split for at, char in enumerate(key) if char == " "} | split

    @functools.cached_property
    def _by_spelling(self) -> dict[str, CardInfo]:
        return dict(reversed(self._spellings))

    @functools.cached_property
    def _by_word(self) -> dict[str, CardInfo]:
        return {word: card for spelling, card in reversed(self._spellings) for word in spelling.split()}

    @functools.cached_property
    def _listed(self) -> str:
        return "\n".join(f" {spelling}" for spelling, _ in self._spellings)

    def search(self, query: str, limit: int) -> list[CardInfo]:
        wanted = " ".join(fold(query[:_LONGEST_QUERY])[:_LONGEST_QUERY].split()[:_MOST_QUERY_WORDS])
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


def _closest(wanted: str, cards: Mapping[str, CardInfo], least: float) -> CardInfo | None:
    hit = process.extractOne(wanted, list(cards), scorer=OSA.normalized_similarity, score_cutoff=least)
    return cards[hit[0]] if hit else None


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
