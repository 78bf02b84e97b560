"""Puzzles: reading, solving, rating and making them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Union

from . import _native
from ._errors import Error, whole_number
from ._grids import Grid, Simplifier, spelled
from ._shown import Shown

if TYPE_CHECKING:
    from ._lessons import Lesson

    Cage = Union[tuple[int, Iterable[str]], Mapping[str, object]]


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is, as `pencilmark rate` tells it."""

    number: float | None
    """It is modelled on Sukaku Explainer's. It is `None` if logic does not finish the puzzle."""
    level: str
    """This is a word from "easy" to "extreme", or else why there is no number."""
    hardest: str | None
    """This is the hardest technique that solving it takes."""


class Puzzle(Shown):
    """A puzzle of any size, which never changes. `str(puzzle)` is its line, with a symbol for each cell.

    `grid` may be text in any form that the command line reads, nested lists, a dictionary of cells or a numpy array.
    `boxes` is a shape such as "3x2", or a jigsaw with a symbol for each cell. With `diagonals`, each of the two diagonals
    holds every digit once too. `cages` makes it a killer: each is a sum and its cells, as in `(3, ["r1c1", "r1c2"])`.
    """

    _handle: _native.Puzzle

    def __init__(
        self,
        grid: Puzzle | Grid,
        *,
        boxes: str | None = None,
        diagonals: bool = False,
        cages: Iterable[Cage] | None = None,
    ) -> None:
        if isinstance(grid, Puzzle):
            cages = grid.cages() if cages is None else cages
            rows, own_boxes, own_diagonals = grid._handle.arguments()
            grid, boxes, diagonals = "\n".join(rows), boxes or own_boxes, diagonals or own_diagonals
        # A line and a column mean something only in text that the user wrote.
        name = "the puzzle" if isinstance(grid, str) else None
        simplifier = Simplifier()
        self._handle = _native.Puzzle(spelled(grid, simplifier), name, _houses(boxes, diagonals))
        # In text, 12 is the candidates 1 and 2. As a number it can only be a mistake.
        if simplifier.largest_number > self.size:
            raise Error(f"this holds the number {simplifier.largest_number}, but its digits are 1 to {self.size}")
        if cages is not None:
            self._handle = self._handle.with_cages(_named_cages(cages))

    @classmethod
    def open(cls, path: str | os.PathLike[str], *, boxes: str | None = None, diagonals: bool = False) -> Puzzle:
        """Reads the one puzzle in a file."""
        return cls._of(_native.Puzzle.open(path, _houses(boxes, diagonals)))

    @classmethod
    def _of(cls, handle: _native.Puzzle) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._handle = handle
        return puzzle

    @property
    def size(self) -> int:
        """The number of its rows."""
        return self._handle.size()

    def rows(self) -> list[list[int]]:
        """Returns its digits as a new list of lists, with 0 for an open cell."""
        numbers, size = self._handle.numbers(), self.size
        return [numbers[start : start + size] for start in range(0, len(numbers), size)]

    def cages(self) -> list[tuple[int, list[str]]]:
        """Returns each cage's sum and cells, in the order of their first cells. Only a killer has any."""
        return self._handle.cages()

    def solution(self) -> Puzzle:
        """Returns the filled grid. It raises `Error` unless there is exactly one."""
        return Puzzle._of(self._handle.solution())

    def rating(self) -> Rating:
        """Rates it by the hardest step that it needs."""
        return Rating(*self._handle.rating())

    def __str__(self) -> str:
        return self._handle.line()

    def __repr__(self) -> str:
        rows, boxes, diagonals = self._handle.arguments()
        has_marks = " " in rows[0]
        arguments = [repr("\n".join(rows) if has_marks else "".join(rows))]
        arguments += [f"boxes={boxes!r}"] if boxes else []
        arguments += ["diagonals=True"] if diagonals else []
        arguments += [f"cages={self.cages()!r}"] if self.cages() else []
        return f"Puzzle({', '.join(arguments)})"

    def __eq__(self, other: object) -> bool:
        return self._handle == other._handle if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Callable[..., Puzzle], tuple[object, ...]]:
        return _unpickled, (*self._handle.arguments(), self.cages())

    def _output(self) -> tuple[str, str]:
        return self._handle.output()


def _houses(boxes: str | None, diagonals: bool) -> tuple[str | None, bool]:
    if not (boxes is None or isinstance(boxes, str)):
        raise Error(f'boxes must be text, such as "3x2", not {boxes!r}')
    return boxes, bool(diagonals)


def _named_cages(cages: Iterable[Cage]) -> list[tuple[int, list[str]]]:
    if isinstance(cages, (str, Mapping)) or not isinstance(cages, Iterable):
        raise Error(f'cages must be a list, such as [(3, ["r1c1", "r1c2"])], not {type(cages).__name__}')
    return [_named_cage(number, cage) for number, cage in enumerate(cages, 1)]


def _named_cage(number: int, cage: object) -> tuple[int, list[str]]:
    """Takes a pair, or the dictionary that a lesson and the JSON have."""
    parts = (cage.get("sum"), cage.get("cells")) if isinstance(cage, Mapping) else cage
    if isinstance(parts, (tuple, list)) and len(parts) == 2 and isinstance(parts[1], Iterable):
        total, cells = parts
        names = cells.replace(",", " ").split() if isinstance(cells, str) else [str(cell) for cell in cells]
        return whole_number(f"the sum of cage {number}", total), names
    raise Error(f'cage {number} must be a sum and its cells, such as (3, ["r1c1", "r1c2"]), not {cage!r}')


def _unpickled(rows: list[str], boxes: str | None, diagonals: bool, cages: list[Cage] | None) -> Puzzle:
    return Puzzle("\n".join(rows), boxes=boxes, diagonals=diagonals, cages=cages)


def puzzle_handle(grid: Puzzle | Grid) -> _native.Puzzle:
    return (grid if isinstance(grid, Puzzle) else Puzzle(grid))._handle


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    size: int | None = None,
    boxes: str | None = None,
    diagonals: bool = False,
    killer: bool = False,
    level: str | None = None,
    technique: str | None = None,
    using: str | Iterable[str] = (),
    givens: int | None = None,
    exposing: Lesson | None = None,
) -> list[Puzzle]:
    """Makes new puzzles with one solution. Each keyword is a flag of `pencilmark generate`, and gives the same puzzles.

    `level` is the level that each is rated, and `technique` the hardest that each needs. The techniques of `using` alone
    finish each. On each, every common slip changes the result of the lesson `exposing`, which also sets their size.
    """
    if exposing is not None and (size is not None or boxes is not None or diagonals):
        raise Error("with exposing, the lesson's own puzzle gives the size, the boxes and the diagonals")
    if exposing is not None and not isinstance(getattr(exposing, "_handle", None), _native.Lesson):
        raise Error(f"exposing must be a Lesson, not {type(exposing).__name__}")
    numbers = {"seed": seed, "size": size, "givens": givens}
    wanted: dict[str, object] = {
        **{keyword: None if number is None else whole_number(keyword, number) for keyword, number in numbers.items()},
        "houses": _houses(boxes, diagonals),
        "killer": bool(killer),
        "level": level,
        "technique": technique,
        "using": using.split(",") if isinstance(using, str) else list(using),
    }
    made = _native.generate(whole_number("count", count), wanted, None if exposing is None else exposing._handle)
    return [Puzzle._of(handle) for handle in made]
