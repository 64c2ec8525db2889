"""One line that names cards: "3 Name", "- name x3", "2x Name (SET) 14"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.engine.cards import CardInfo
from bot.engine.decklist import words
from bot.engine.names import NameIndex, fold

MAX_COPIES = 999
_LONGEST_ENTRY = 160
_LONGEST_LINE = 4_000
_TYPO = 0.66

_NUMBER = r"(?P<count>(?:(?<![^\s,;:(x])[-−])?\d+(?:[.,]\d+)*)"
_COPIES = r"(?:copies|copy|copias?|cópias?|pcs)"
_BULLET = re.compile(r"^(?:[\W_]*\[[ x]?\])?(?:[^\w(\[]|_)*?(?=[\w(\[]|[.,]\d|(?<!\S)[-−]\d)", re.IGNORECASE)
_COUNTED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER} ?(?:[x×*]|{_COPIES}(?: of| de)?)(?![^\W\d])(?P<name>.+)",
        rf"[(\[]?[x×]? ?{_NUMBER}(?![.,]?\d)[x×]?[)\]]?(?P<name>\W.*)",
        rf"{_NUMBER}(?P<name>[^\W\d].*)",
        rf"{_NUMBER}x(?P<name>[^\W\d].*)",
        rf"(?P<name>.+?\W)[x×*] ?{_NUMBER}\W*",
        rf"(?P<name>.+?[^\w.]){_NUMBER} ?(?:[x×]|{_COPIES})?\W*",
        rf"(?P<name>.+?)[x×]{_NUMBER}\W*",
    )
)
_TRAILING_NOTE = re.compile(r"(?P<rest>.+?)[(\[](?P<note>[^()\[\]]+)[)\]](?P<number> #?\d{1,4}[a-z]?)?(?: \*\w\*)?")
_INNER_NOTE = re.compile(r"(?P<before>.*?)[(\[](?P<note>[^()\[\]]+)[)\]](?P<after>.+)")
_SET_CODE = re.compile(r"(?!x?\d+x?$)[a-z0-9]{2,6}(?: [a-z]{0,2}\d{1,4}[a-z]?)?|0\d+")
_REMARK = re.compile(r" (?:#|//).*")
_BEFORE_COUNT = re.compile(r"(?:[,;|] ?| )(?=\d+[x×]? )", re.IGNORECASE)
_AFTER_COUNT = re.compile(r"(?<=[x×]\d)[,;|]? ", re.IGNORECASE)


class Entry(NamedTuple):
    card: CardInfo
    count_given: bool
    copies: int


class BadLine(ValueError):
    """What is wrong with a line, as a sentence without its first capital."""


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"'{text if len(text) <= 48 else text[:47] + '…'}'"


def read_count(text: str) -> int:
    """Spreadsheets write a whole number as "2.0" or "2E+00" too."""
    whole = re.fullmatch(r"\+?[x×]? ?(\d{1,9})(?:[.,]0{1,2})?(?:e\+?0+)? ?[x×]?", text.strip(), re.IGNORECASE)
    if whole is None or int(whole[1]) > MAX_COPIES:
        raise BadLine(f"{quoted(text)} cannot be a count. Write a whole number from 1 to {MAX_COPIES}.")
    return int(whole[1])


def bare(line: str) -> str:
    """The line without its bullet, emphasis, remark and extra spaces."""
    text = _REMARK.sub("", " ".join(line[: _LONGEST_LINE + 1].replace("**", "").replace("__", "").split()))
    return _BULLET.sub("", text, count=1) if len(text) <= _LONGEST_ENTRY else text.lstrip("-*•> ")


def split_count(text: str) -> tuple[str, str]:
    """The likeliest count and name in a line that names no known card. The count may be empty."""
    text = text[:_LONGEST_ENTRY]
    if (noted := _TRAILING_NOTE.fullmatch(text)) and _SET_CODE.fullmatch(fold(noted["note"])):
        text = noted["rest"].strip()
    for pattern in _COUNTED:
        if match := pattern.fullmatch(text):
            return match["count"], match["name"].strip(' \t,;:|-–—=("')
    return "", text


class EntryReader:
    def __init__(self, catalogue: Mapping[str, CardInfo]) -> None:
        self.names = NameIndex(catalogue)
        self._spellings = {fold(name): card for card in catalogue.values() for name in (*card.aliases, card.name)}

    def read(self, line: str) -> list[Entry]:
        """The cards on a line; none if it is not wholly understood. Raises `BadLine` for a card with a bad count."""
        text = bare(line)
        if len(line) > _LONGEST_LINE:
            return []
        entry = self._one(text)
        if entry and "~~" in line:
            raise BadLine("this card is struck out. Delete the line, or the '~~' to keep the card.")
        return [entry] if entry else self._several(text)

    def unknown(self, name: str) -> BadLine:
        alike = self.nearest(name) or next(iter(self.names.search(name, 1)), None)
        advice = f"Did you mean {alike.name}?" if alike else "Check its spelling."
        return BadLine(f"no card named {quoted(name)}. {advice}")

    def nearest(self, text: str) -> CardInfo | None:
        """The card whose name is a few slips away from `text`."""
        wanted = fold(text[:_LONGEST_ENTRY])
        hit = process.extractOne(wanted, list(self._spellings), scorer=OSA.normalized_similarity, score_cutoff=_TYPO)
        return self._spellings[hit[0]] if hit else None

    def resembles_card(self, text: str) -> bool:
        """A mistyped name, or a part of one."""
        part = fold(text[:_LONGEST_ENTRY])
        return self.nearest(text) is not None or (len(part) > 2 and any(f" {part}" in f" {n}" for n in self._spellings))

    def mentions_card(self, text: str) -> bool:
        folded = f" {fold(text)} "
        return any(f" {name} " in folded for name in self._spellings)

    def is_note(self, note: str, card: CardInfo) -> bool:
        """Whether words beside a card's name can be ignored: a set code, its type, its other name."""
        folded = fold(note)
        if self.names.find(note) is card or folded in (fold(card.type), fold(card.attribute)):
            return True
        if not _SET_CODE.fullmatch(folded) or folded in words.NUMBERS | words.SIDEBOARD:
            return False
        return not self.may_be_another(card, note) and self.nearest(note) is None

    def may_be_another(self, card: CardInfo, more: str) -> bool:
        """Whether `more` may be the mistyped rest of a longer name, as in "David (Kng)"."""
        for name in map(fold, (card.name, *card.aliases)):
            for longer, other in self._spellings.items():
                if other is not card and longer.startswith(f"{name} "):
                    rest, typed = longer[len(name) + 1 :], fold(more)
                    if typed and (rest.startswith(typed) or OSA.normalized_similarity(rest, typed) >= 0.5):
                        return True
        return False

    def _one(self, text: str) -> Entry | None:
        if len(text) > _LONGEST_ENTRY:
            return None
        if entry := self._plain(text):
            return entry
        if (noted := _TRAILING_NOTE.fullmatch(text)) and (entry := self._plain(noted["rest"].strip())):
            # After a count, "(SET) 14" is a collector's number. Without one, the 14 could be either.
            if noted["number"] and not entry.count_given:
                raise BadLine(f"{quoted(noted['number'])} could be a count or a card's number. Put the count first.")
            if self.is_note(noted["note"], entry.card):
                return entry
        inner = _INNER_NOTE.fullmatch(text)
        if inner and (entry := self._plain(" ".join(f"{inner['before']} {inner['after']}".split()))):
            return entry if self.is_note(inner["note"], entry.card) else None
        return None

    def _plain(self, text: str) -> Entry | None:
        whole = self.names.find(text)
        for pattern in _COUNTED:
            match = pattern.fullmatch(text)
            if match and (card := self.names.find(match["name"])):
                if whole is None:
                    return Entry(card, True, read_count(match["count"]))
                if text[0].isdigit() and card is not whole:
                    either = f"'1x {whole.name}' or '{match['count']}x {card.name}'"
                    raise BadLine(f"this can be read in two ways. Write {either}.")
        return Entry(whole, False, 1) if whole else None

    def _several(self, text: str) -> list[Entry]:
        """A list on one line, as it arrives when a chat box swallows the line ends."""
        for pieces in (re.split(r"[;|]", text), _BEFORE_COUNT.split(text), _AFTER_COUNT.split(text), text.split(",")):
            if len(pieces) > 1 and (entries := self._all_of([piece.strip() for piece in pieces if fold(piece)])):
                return entries
        return []

    def _all_of(self, pieces: list[str]) -> list[Entry]:
        entries = []
        while pieces:
            # A name may hold the very comma or number that the line was cut at, so the longer reading goes first.
            if len(pieces) > 1 and (entry := self._one(f"{pieces[0]} {pieces[1]}")):
                pieces = pieces[2:]
            elif entry := self._one(pieces[0]):
                pieces = pieces[1:]
            else:
                return []
            entries.append(entry)
        return entries
