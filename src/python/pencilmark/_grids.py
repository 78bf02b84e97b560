"""Spells Python's values as text, so that they are read by the same code as the command line's files."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Set
from typing import Protocol, Union

from ._errors import Error

# Rows of cells of candidates are three deep, and a list of pairs of a key and a cell is no deeper.
DEEPEST = 4

# A 25x25 with a flag for each digit has 15,625 values. An endless iterator must be refused before it fills the memory.
MOST_VALUES = 100_000


class Array(Protocol):
    """A numpy array, or anything else that can turn itself into lists."""

    def tolist(self) -> object: ...


Grid = Union[str, Iterable[object], Array]
"""Text in any form that the command line reads, nested lists, a dictionary of cells, or a numpy array."""


def spelled(grid: object, simplifier: Simplifier | None = None) -> str:
    """Returns text as it is, and anything else as a program would print it."""
    if isinstance(grid, str):
        return grid
    if isinstance(grid, (bytes, bytearray)) or not (isinstance(grid, Iterable) or hasattr(grid, "tolist")):
        raise Error(f"a grid must be text, nested lists, a dictionary or a numpy array, not {type(grid).__name__}")
    return repr((simplifier or Simplifier()).simplified(grid, depth=0))


class Simplifier:
    """Copies a value into Python's plainest types, whose `repr` is known."""

    def __init__(self) -> None:
        self.count = 0
        # This is the largest number in any cell.
        self.largest_number = 0

    def simplified(self, value: object, depth: int) -> object:
        self.count += 1
        if depth > DEEPEST or self.count > MOST_VALUES:
            raise Error("this is too large or too deeply nested to be a grid")
        if hasattr(value, "tolist"):
            value = value.tolist()
        if isinstance(value, float):
            # A numpy array holds floats unless it is told otherwise, and a table marks an empty cell as not a number.
            return 0 if math.isnan(value) else int(value) if value.is_integer() else value
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int):
            self.largest_number = max(self.largest_number, value)
            return int(value)
        if isinstance(value, str):
            return str(value)
        if isinstance(value, Mapping):
            return {self.key(key): self.simplified(item, depth + 1) for key, item in value.items()}
        if not isinstance(value, Iterable):
            raise Error(f"a cell must be a number, text, or a set or list of those, not {type(value).__name__}")
        items = [self.simplified(item, depth + 1) for item in value]
        # The order of a set may differ from run to run, and a message might depend on it.
        return sorted(items, key=repr) if isinstance(value, Set) else items

    def key(self, key: object) -> object:
        simple = Simplifier().simplified(key, depth=DEEPEST - 1)
        return repr(simple) if isinstance(simple, dict) else tuple(simple) if isinstance(simple, list) else simple
