"""The numbers of `rules.toml`, and the board's geometry.

A square is a number, counted along the ranks from a1. A set of squares is a mask with one bit for each.
"""

from typing import Annotated

import msgspec

from bot.games.orbs.cards.kinds import Amount, Positive
from bot.games.orbs.view import Ray

STEPS = 2
_SIDEWAYS = ((0, 1), (-1, 0), (1, 0), (0, -1))


class Rules(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    files: Annotated[int, msgspec.Meta(ge=2, le=8)]
    ranks: Annotated[int, msgspec.Meta(ge=2, le=8)]
    orb_pile: Positive
    max_orbs: Positive
    opening_hand: Amount
    spells_per_character: Amount
    quiet_turns: Positive
    most_turns: Positive
    deck_size: tuple[Positive, Positive]
    copies: Positive
    starter_deck: tuple[str, ...]


class Grid:
    def __init__(self, files: int, ranks: int) -> None:
        self.files, self.ranks = files, ranks
        self.squares = range(files * ranks)
        self.names = tuple(f"{'abcdefgh'[square % files]}{square // files + 1}" for square in self.squares)
        self.numbers = {name: square for square, name in enumerate(self.names)}
        self.homes = (self.squares[:files], self.squares[-files:])

    def shift(self, square: int, seat: int, right: int, forward: int) -> int | None:
        """The square that far away as `seat` sees it, or None off the board."""
        sign = -1 if seat else 1
        file, rank = square % self.files + sign * right, square // self.files + sign * forward
        return rank * self.files + file if 0 <= file < self.files and 0 <= rank < self.ranks else None


class Shape:
    """All geometry of one seat's cards of one width and pattern. Each table is indexed by the card's own square."""

    __slots__ = ("around", "body", "cells", "lines", "steps", "zone")

    def __init__(self, grid: Grid, seat: int, wide: bool, pattern: tuple[Ray, ...]) -> None:
        self.cells = [_cells(grid, seat, square, wide) for square in grid.squares]
        """The squares that it covers; none where it does not fit."""
        self.body = [_mask(cells) for cells in self.cells]
        beside = [[grid.shift(square, seat, *way) for way in _SIDEWAYS] for square in grid.squares]
        near = [[to for to in squares if to is not None] for squares in beside]
        self.steps = [
            tuple((to, self.body[to] & ~self.body[square]) for to in near[square] if self.body[to])
            for square in grid.squares
        ]
        """Each single step, with the squares that must be free for it."""
        self.around = [_mask(tuple(to for cell in cells for to in near[cell])) & ~_mask(cells) for cells in self.cells]
        self.lines = [
            tuple((cell, _line(grid, seat, cell, ray)) for cell in cells for ray in pattern) for cells in self.cells
        ]
        """Each ray as the square that it starts from and the squares along it, nearest first."""
        self.zone = [_mask(tuple(to for _, line in lines for to in line)) for lines in self.lines]
        """What the pattern reaches on an empty board."""


def _cells(grid: Grid, seat: int, square: int, wide: bool) -> tuple[int, ...]:
    if not wide:
        return (square,)
    left = grid.shift(square, seat, -1, 0)
    return () if left is None else (square, left)


def _line(grid: Grid, seat: int, square: int, ray: Ray) -> tuple[int, ...]:
    right, forward, reach = ray
    along = (grid.shift(square, seat, right * far, forward * far) for far in range(1, reach + 1))
    return tuple(to for to in along if to is not None)


def _mask(squares: tuple[int, ...]) -> int:
    return sum(1 << square for square in set(squares))
