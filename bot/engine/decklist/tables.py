"""Rows of CSV, TSV and Markdown tables, with or without a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.engine.decklist import words
from bot.engine.decklist.entries import BadLine, Entry, EntryReader, read_count
from bot.engine.names import fold

_SEPARATORS = "\t;|,"
_LONGEST_ROW = 4_000
_LINES_A_ROW = 20
_NUMERIC = re.compile(r"[-−+]?[x×]? ?\d+(?:[.,]\d+)? ?[x×]?", re.IGNORECASE)


def cells_of(row: str, separator: str) -> list[str]:
    cells = next(csv.reader([row[:_LONGEST_ROW]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip().removeprefix('="').removesuffix('"').strip("'* ") for cell in cells]


def as_text(row: str) -> str:
    """A title or a total that a spreadsheet has quoted and padded with separators, as it was typed."""
    return row.strip(f'{_SEPARATORS} "')


@dataclass(frozen=True)
class Table:
    separator: str
    titles: tuple[str, ...]
    name: int
    count: int | None

    @classmethod
    def from_header(cls, line: str) -> "Table | None":
        for separator in _SEPARATORS:
            if separator not in line:
                continue
            titles = tuple("n" if cell == "#" else fold(cell) for cell in cells_of(line, separator))
            name = _column(titles, words.NAME_COLUMNS, words.LOOSE_NAME_COLUMNS)
            if name is not None and sum(map(bool, titles)) > 1 and not any(title.isdigit() for title in titles):
                count = _column(titles, words.COUNT_COLUMNS, words.LOOSE_COUNT_COLUMNS)
                if sum(title in words.COUNT_COLUMNS for title in titles) > 1:
                    raise BadLine("more than one column could hold the count. Keep one of them.")
                return cls(separator, titles, name, count)
        return None

    def row_length(self, lines: Sequence[str], start: int) -> int:
        """How many lines the row at `start` takes, as a quoted cell may hold line ends. A stray quote takes none."""
        if lines[start].count('"') % 2 and f'{self.separator}"' in self.separator + lines[start]:
            for length, line in enumerate(lines[start + 1 : start + _LINES_A_ROW], 2):
                if line.count('"') % 2:
                    closes = f'"{self.separator}' in line + self.separator
                    return length if closes else 1
        return 1

    def read(self, row: str, reader: EntryReader) -> Entry | None:
        """None for a row that is no card's, such as a heading or a total."""
        if self.separator not in row:
            return None
        cells = _rejoin(cells_of(row, self.separator), reader)
        surplus = any(cells[len(self.titles) :])
        cells += [""] * len(self.titles)
        name = cells[self.name]
        card = reader.names.find(name)
        if card is None:
            named = reader.read(name)
            if len(named) != 1 or (named[0].count_given and self.count is not None):
                if self.count is not None and _NUMERIC.fullmatch(cells[self.count]) and reader.nearest(name):
                    raise reader.unknown(name)
                return None
            if named[0].count_given:
                return named[0]
            card = named[0].card
        if surplus or (self.separator == "," and reader.may_be_another(card, cells[self.name + 1])):
            raise BadLine("this row does not fit the header. Check the name, and put it in quotes if it has a comma.")
        if any(fold(cell) in words.SIDEBOARD for cell in cells if cell != name):
            raise sideboard_fault()
        if self.count is None:
            for title, cell in zip(self.titles, cells, strict=False):
                if _NUMERIC.fullmatch(cell) and title not in words.FACT_COLUMNS:
                    raise BadLine("no column is called Count. Give that name to the column with the copies.")
            return Entry(card, False, 1)
        if not cells[self.count]:
            raise BadLine(f"{card.name} has no count. Fill it in, or delete the row.")
        return Entry(card, True, read_count(cells[self.count]))

    def is_aside(self, row: str) -> bool:
        """A row with something in other columns only."""
        cells = cells_of(row, self.separator) + [""] * len(self.titles)
        return self.separator in row and self.count is not None and not (cells[self.name] or cells[self.count])

    def name_in(self, row: str) -> str:
        """The name cell of a row that has a count."""
        cells = cells_of(row, self.separator) + [""] * len(self.titles)
        return cells[self.name] if self.count is not None and cells[self.count] else ""


def sideboard_fault() -> BadLine:
    return BadLine("duels have no sideboard. Move this card into the deck, or delete it.")


def read_headless_row(row: str, reader: EntryReader) -> Entry | None:
    """A card, a count and perhaps a set code or type, in any order."""
    for cells in _splits(row, reader):
        numbers = [cell for cell in cells if _NUMERIC.fullmatch(cell)]
        texts = [cell for cell in cells if cell not in numbers]
        card = next(filter(None, map(reader.names.find, texts)), None)
        if card is None or not numbers or not all(reader.is_note(text, card) for text in texts):
            continue
        if len(numbers) > 1:
            raise BadLine("more than one number could be the count. Add a header row, such as 'Count,Name'.")
        return Entry(card, True, read_count(numbers[0]))
    return None


def _splits(row: str, reader: EntryReader) -> Iterator[list[str]]:
    if len(row) <= _LONGEST_ROW:
        for separator in _SEPARATORS:
            if separator in row:
                yield [cell for cell in _rejoin(cells_of(row, separator), reader) if cell]


def _rejoin(cells: list[str], reader: EntryReader) -> list[str]:
    """Put a name back together that was cut at its own comma."""
    for place in range(min(len(cells) - 1, 12)):
        for end in (place + 3, place + 2):
            pieces = cells[place:end]
            card = reader.names.find(joined := ", ".join(pieces)) if all(pieces) else None
            if card and any("," in name for name in (card.name, *card.aliases)):
                return [*cells[:place], joined, *cells[end:]]
    return cells


def _column(titles: Sequence[str], *choices: frozenset[str]) -> int | None:
    return next((place for known in choices for place, title in enumerate(titles) if title in known), None)
