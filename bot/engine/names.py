"""Finding cards by what people type."""

import functools
import re
from collections.abc import Mapping

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bot.engine.cards import CardInfo
from bot.engine.folding import PLAIN_LETTERS
from bot.engine.folding import fold as fold
from bot.engine.folding import normalize as normalize
from bot.engine.folding import unaccented as unaccented

_LONGEST_QUERY = 100
_LONGEST_MENTION = 4_000
_MOST_QUERY_WORDS = 8
_LEAST_LIKENESS = 0.6
_TYPO = 0.66
_TYPO_IN_A_WORD = 0.82
_LETTERS_OR_DIGITS = re.compile(r"[^\W\d_]+|\d+|&")
_CODE = re.compile(r"([^\W\d]*) ?(\d{0,9})")
_STARTS_A_WORD = 3
_fold_name = functools.lru_cache(maxsize=4096)(fold)
"""For a catalogue's own names, which each deck list and search needs again."""


class NameIndex:
    """A catalogue with its names folded once, for looking up many."""

    def __init__(self, catalogue: Mapping[str, CardInfo]) -> None:
        self._cards = sorted(catalogue.values(), key=lambda card: (_fold_name(card.name), card.id))
        names = [(_fold_name(card.name), card) for card in self._cards]
        ids = [(_fold_name(card.id), card) for card in self._cards]
        aliases = [(_fold_name(alias), card) for card in self._cards for alias in card.aliases]
        self._spellings = names + aliases
        # Names come last, so that no id or alias hides another card's name. The id of a set's card spells its name,
        # which it may have yielded to an operator's alias, so it comes first.
        of_sets, others = ([(key, card) for key, card in ids if bool(card.set) is has] for has in (True, False))
        self._folded = {key: card for key, card in of_sets + aliases + others + names if key}
        self._verbatim = {card.name: card for card in self._cards}
        self._additions: dict[str, list[str]] = {}

    def find(self, query: str) -> CardInfo | None:
        return self._verbatim.get(query) or self._folded.get(fold(query))

    def by_code(self, query: str) -> list[CardInfo]:
        """The cards of a set, of a collector's number, or of both: "GEN", "#54", "GEN 54". By number."""
        code = _CODE.fullmatch(fold(query[:_LONGEST_QUERY]))
        if code is None or not code[0]:
            return []
        found = [card for card in self._cards if code[1] in ("", fold(card.set))]
        if code[2]:
            found = [card for card in found if card.number and card.number == int(code[2])]
        return sorted(found, key=lambda card: card.number)

    def longest_in(self, text: str) -> tuple[CardInfo, int, int] | None:
        """The card with the longest name in an `unaccented` text, and where that name starts and ends."""
        found = list(_LETTERS_OR_DIGITS.finditer(text))
        words = [word[0].casefold().translate(PLAIN_LETTERS).strip() for word in found]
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
        coded = self.by_code(wanted)
        least = _STARTS_A_WORD if coded else _LEAST_LIKENESS
        named = sorted((card for card in self._cards if best[card.id] >= least), key=lambda card: -best[card.id])
        # A set's code may also be the start of a name that is being typed.
        first = [card for card in named if card is exact or card in coded] if coded else []
        return list(dict.fromkeys([*first, *coded, *named]))[:limit]


def find(query: str, catalogue: Mapping[str, CardInfo]) -> CardInfo | None:
    """The card with exactly this id, name or alias, after folding."""
    return NameIndex(catalogue).find(query)


def search(query: str, catalogue: Mapping[str, CardInfo], limit: int = 25) -> list[CardInfo]:
    """Cards whose name or alias is like `query`, or whose set or number it is, best first. Empty, it gives all."""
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
        return _STARTS_A_WORD + whole
    if wanted.replace(" ", "") in name.replace(" ", ""):
        return 2 + whole
    if not words or len(wanted) < 3:
        return 0.0
    by_word = sum(len(part) * max(_word_fit(part, word) for word in words) for part in typed) / len("".join(typed))
    return max(whole, 0.95 * fuzz.token_sort_ratio(wanted, name) / 100, 0.9 * by_word + 0.05 * whole)


def _word_fit(part: str, word: str) -> float:
    """A typed word may be both mistyped and unfinished."""
    return max(OSA.normalized_similarity(part, word), OSA.normalized_similarity(part, word[: len(part)]))
