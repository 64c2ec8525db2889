"""A whole list: every line ends up as cards, a heading, a comment or a fault."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.engine.cards import CardInfo, Deck
from bot.engine.decklist.entries import BadLine, Entry, EntryReader, bare, quoted, split_count
from bot.engine.decklist.files import NotADeckList, lines_of
from bot.engine.decklist.headings import Heading, HeadingReader, Mark, wrong_totals
from bot.engine.decklist.tables import Table, as_text, read_headless_row, sideboard_fault

MAX_LINES = 1_000
"""Blank lines and comments do not count."""
MAX_REPORTED = 100

_WORDY = re.compile(r"[^\W_]")
# A spreadsheet's error, such as #N/A or #DIV/0!, stands where a count or a name was meant.
_COMMENT = re.compile(r'"?(?:#(?!N/[AD]\b|[A-Z/0]+[!?]|#+"?[\t,;|])|//)')
_PREAMBLE = re.compile(r'(?:```|~~~)(?:te?xt|plaintext|csv|tsv|md|markdown|ini|ya?ml)|"?sep=.?"?', re.IGNORECASE)
_ORDINAL = re.compile(r"(\d{1,4})[.)] +(.+)")


@dataclass(frozen=True)
class Reading:
    deck: Deck
    """The cards that were understood. It is the whole deck only if there are no faults."""
    faults: list[str]
    """Every line that could not be read, each with its number and what to do."""
    skipped: list[str] = field(default_factory=list)
    """Lines that were taken for titles or left out on purpose, each with its number, to show to their writer."""


def read_decklist(source: str | bytes, catalogue: Mapping[str, CardInfo]) -> Reading:
    """Never raises. Whether the deck is legal is the game's question."""
    try:
        return _ListReader(lines_of(source), catalogue).read()
    except NotADeckList as refusal:
        return Reading({}, [str(refusal)])


@dataclass
class _Line:
    number: int
    text: str
    entries: list[Entry] = field(default_factory=list)
    heading: Heading | None = None
    fault: str = ""
    unknown_name: str = ""
    """The name cell of a table row that has a count, but no card."""
    in_table: bool = False


class _ListReader:
    def __init__(self, lines: list[str], catalogue: Mapping[str, CardInfo]) -> None:
        self._lines = lines
        self._entries = EntryReader(catalogue)
        self._headings = HeadingReader(catalogue, self._entries)
        self._table: Table | None = None
        self._skipped: dict[int, str] = {}
        written = [line for line in lines if _WORDY.search(line) and not _COMMENT.match(line)]
        if len(written) > MAX_LINES:
            raise NotADeckList(f"This has over {MAX_LINES:,} lines, too many for a deck list. Send the list alone.")
        self._last = max((number for number, line in enumerate(lines, 1) if _WORDY.search(line)), default=0)
        # "-2 Name" is a bullet and a count only where all counts are written so; "2. Name" likewise is numbering.
        dashed = [line.startswith("-") for line in written if re.match(r"-?\d", line)]
        self._dashes_are_bullets = len(dashed) > 1 and all(dashed)
        ordinals = [int(match[1]) for line in written if (match := _ORDINAL.match(line))]
        self._numbered = ordinals == list(range(1, len(ordinals) + 1))

    def read(self) -> Reading:
        lines = self._understand()
        self._settle_the_rest(lines)
        deck: Counter[str] = Counter()
        marks = []
        in_sideboard = False
        for line in lines:
            if line.heading is not None:
                if line.heading.kind in ("deck", "extra", "sideboard"):
                    in_sideboard = line.heading.kind == "sideboard"
                marks.append(Mark(line.number, line.heading, deck.total()))
            for entry in line.entries:
                if in_sideboard:
                    line.fault = str(sideboard_fault())
                elif entry.copies:
                    deck[entry.card.id] += entry.copies
                elif line.in_table:
                    self._skipped[line.number] = f"{entry.card.name} has 0 copies."
                else:
                    line.fault = f"{entry.card.name} has a count of 0. Write 1 or more, or delete the line."
        faults = {line.number: line.fault for line in lines if line.fault} or wrong_totals(marks, deck.total())
        reported = _by_line(faults)
        if not deck and len(faults) > 2 and not any(self._might_be_ours(line) for line in lines[:MAX_REPORTED]):
            reported.insert(0, "No line names a card of this game. If it is another game's deck, choose that game.")
        if not deck and not faults:
            reported = ["The list has no cards. Write one a line, with its count first."]
        return Reading(dict(deck), reported, _by_line(self._skipped))

    def _understand(self) -> list[_Line]:
        """Read all that can be read without looking at the lines around it."""
        lines = []
        place = comments = 0
        while place < len(self._lines):
            length = self._table.row_length(self._lines, place) if self._table else 1
            line = _Line(place + 1, " ".join(self._lines[place : place + length]))
            place += length
            if not _WORDY.search(line.text) or _PREAMBLE.fullmatch(as_text(line.text)):
                continue
            try:
                if not _COMMENT.match(line.text):
                    self._read_line(line)
                elif (comments := comments + 1) > MAX_LINES or not self._read_comment(line):
                    continue
            except BadLine as fault:
                line.fault = str(fault)
            lines.append(line)
        return lines

    def _read_comment(self, line: _Line) -> bool:
        """Whether it matters. Markdown headings, "// Sideboard" and a header with a "#" column look like comments."""
        if re.match(r'"?#"?[\t,;|]', line.text) and self._read_header(line):
            return True
        text = line.text.lstrip('"#/ ')
        if heading := self._headings.heading(text):
            line.heading = Heading(heading.kind)
            return True
        count, name = split_count(bare(text[:200]))
        if count and self._entries.names.find(name):
            self._skipped[line.number] = f"{quoted(line.text)} is a comment."
        return False

    def _read_header(self, line: _Line) -> bool:
        table = Table.from_header(line.text)
        if table is None or self._entries.mentions_card(line.text[:200]):
            return False
        self._table = table
        line.heading = Heading("section")
        return True

    def _read_line(self, line: _Line) -> None:
        if self._table and (entry := self._table.read(line.text, self._entries)):
            line.entries, line.in_table = [entry], True
            return
        if self._read_header(line):
            return
        if self._table and self._table.is_aside(line.text) and self._is_remark(as_text(line.text)):
            self._skipped[line.number] = f"{quoted(as_text(line.text))} has no name and no count."
            line.heading = Heading("section")
            return
        if self._table and (name := self._table.name_in(line.text)) and not self._headings.heading(name):
            line.unknown_name = name
            return
        if entry := read_headless_row(line.text, self._entries):
            line.entries = [entry]
            return
        text = line.text = as_text(line.text)
        if self._dashes_are_bullets:
            text = text.removeprefix("-")
        line.entries = self._read_entries(text)
        if line.entries:
            return
        is_sum = self._table and text.isdecimal() and line.number == self._last
        line.heading = self._headings.heading(f"total {text}" if is_sum else text)
        if line.heading is None and self._headings.is_metadata(text):
            self._take_for_title(line, Heading("section"))
        elif line.heading is None:
            self._read_labelled(line)

    def _is_remark(self, text: str) -> bool:
        entries = self._entries
        return not (self._headings.heading(text) or entries.mentions_card(text) or entries.resembles_card(text))

    def _read_entries(self, text: str) -> list[Entry]:
        ordinal = _ORDINAL.fullmatch(text)
        if ordinal is None:
            return self._entries.read(text)
        entries = self._entries.read(ordinal[2])
        if entries and not entries[0].count_given and not self._numbered and ordinal[1] != "1":
            name = entries[0].card.name
            raise BadLine(f"{ordinal[1]} could be a count or numbering. Write '{ordinal[1]} {name}' or '1 {name}'.")
        return entries

    def _read_labelled(self, line: _Line) -> None:
        """Cards after a heading on the same line: "Leader: Name", "SB: 2 Name"."""
        label, _, rest = line.text.partition(":")
        if rest and (heading := self._headings.heading(label)):
            if heading.kind == "sideboard":
                raise sideboard_fault()
            line.entries = self._entries.read(rest)
            if line.entries:
                line.heading = heading
            else:
                line.unknown_name = split_count(bare(rest))[1]

    def _settle_the_rest(self, lines: list[_Line]) -> None:
        """What is left is a title or an unknown card, and the shape of the list helps to tell which."""
        entries = [entry for line in lines for entry in line.entries]
        counted_list = bool(entries) and all(entry.count_given for entry in entries)
        on_top = True
        unknown = 0
        for line in lines:
            if not (line.entries or line.heading or line.fault):
                neighbour = line.number if on_top else line.number - 2
                set_apart = neighbour < len(self._lines) and not _WORDY.search(self._lines[neighbour])
                title = self._headings.title(line.text, on_top=on_top, set_apart=set_apart, counted_list=counted_list)
                if title and not line.unknown_name:
                    self._take_for_title(line, title)
                else:
                    unknown += 1
                    line.fault = self._explain(line) if unknown <= MAX_REPORTED else "no such card."
            on_top = on_top and not (line.entries or line.fault)

    def _take_for_title(self, line: _Line, heading: Heading) -> None:
        line.heading = heading
        self._skipped[line.number] = f"{quoted(line.text)} was taken for a title."

    def _explain(self, line: _Line) -> str:
        if line.unknown_name:
            return str(self._entries.unknown(line.unknown_name))
        ordinal = _ORDINAL.fullmatch(line.text)
        count, name = split_count(bare(ordinal[2] if ordinal else line.text))
        if line.text.isdecimal():
            return f"{quoted(line.text)} is a number without a card. Add the card's name, or delete the line."
        if re.match(r"https?://", line.text):
            return "links are not opened. Paste the list itself."
        if self._entries.mentions_card(name) and not self._entries.nearest(name):
            return f"{quoted(line.text)} holds more than a count and a card's name. Write one card a line, count first."
        return f"{self._entries.unknown(name)}{'' if count else ' If it is a title, put # before it.'}"

    def _might_be_ours(self, line: _Line) -> bool:
        name = line.unknown_name or split_count(bare(line.text))[1]
        return bool(line.fault) and (self._entries.mentions_card(line.text) or bool(self._entries.nearest(name)))


def _by_line(notes: dict[int, str]) -> list[str]:
    numbers = sorted(notes)
    shown = [f"Line {number}: {notes[number]}" for number in numbers[:MAX_REPORTED]]
    if more := numbers[MAX_REPORTED:]:
        shown.append(f"The same goes for {len(more):,} more of the lines, from line {more[0]} on.")
    return shown
