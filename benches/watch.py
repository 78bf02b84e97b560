#!/usr/bin/env python3
"""Measures how many lines a second `watch` follows, for each way of keeping a grid. The judging is included.

Install the package first, with `pip install . numpy`.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy

import pencilmark as pm

EASY = pm.Puzzle("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
HARD = pm.Puzzle("4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......")
RUNS = 9

Cell = tuple[int, int]
CELLS = [(row, column) for row in range(9) for column in range(9)]


def are_peers(one: Cell, other: Cell) -> bool:
    share_a_box = (one[0] // 3, one[1] // 3) == (other[0] // 3, other[1] // 3)
    return one != other and (one[0] == other[0] or one[1] == other[1] or share_a_box)


PEERS = {cell: [other for other in CELLS if are_peers(cell, other)] for cell in CELLS}


def backtrack(grid: Any, start: int = 0) -> bool:
    """Works in place, on a list of lists or a numpy array."""
    for row, column in CELLS[start:]:
        if grid[row][column] == 0:
            taken = {grid[peer_row][peer_column] for peer_row, peer_column in PEERS[row, column]}
            for digit in range(1, 10):
                if digit not in taken:
                    grid[row][column] = digit
                    if backtrack(grid, 9 * row + column):
                        return True
                    grid[row][column] = 0
            return False
    return True


class Board:
    def __init__(self, cells: list[list[int]]) -> None:
        self.cells = cells

    def solve(self) -> bool:
        return backtrack(self.cells)


def place(grid: dict[Cell, Any], cell: Cell, digit: Any) -> bool:
    """Works on strings or sets of candidates."""
    is_text = isinstance(digit, str)
    grid[cell] = digit if is_text else {digit}
    for peer in PEERS[cell]:
        if digit in grid[peer]:
            grid[peer] = grid[peer].replace(digit, "") if is_text else grid[peer] - {digit}
            if not grid[peer] or (len(grid[peer]) == 1 and not place(grid, peer, min(grid[peer]))):
                return False
    return True


def search(grid: dict[Cell, Any]) -> bool:
    """Makes a copy for each guess."""
    open_cells = [cell for cell in CELLS if len(grid[cell]) > 1]
    if not open_cells:
        return True
    cell = min(open_cells, key=lambda cell: len(grid[cell]))
    for digit in sorted(grid[cell]):
        copy = dict(grid)
        if place(copy, cell, digit) and search(copy):
            return True
    return False


def with_candidates(every_digit: Any, digit_of: Callable[[int], Any]) -> bool:
    grid = dict.fromkeys(CELLS, every_digit)
    rows = HARD.rows()
    for row, column in CELLS:
        if rows[row][column]:
            place(grid, (row, column), digit_of(rows[row][column]))
    return search(grid)


CASES: dict[str, tuple[pm.Puzzle, str, Callable[[], bool]]] = {
    "a list of lists": (EASY, "grid", lambda: backtrack(EASY.rows())),
    "an attribute": (EASY, "self.cells", lambda: Board(EASY.rows()).solve()),
    "a numpy array": (EASY, "grid", lambda: backtrack(numpy.array(EASY.rows()))),
    "a dictionary of strings": (HARD, "grid", lambda: with_candidates("123456789", str)),
    "a dictionary of sets": (HARD, "grid", lambda: with_candidates(set(range(1, 10)), int)),
}


def count_lines(solve: Callable[[], bool]) -> int:
    lines = 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines += event == "line"
        # `watch` takes a comprehension for a part of one line, so its own lines do not count.
        return trace if frame.f_code.co_filename == __file__ and not frame.f_code.co_name.startswith("<") else None

    sys.settrace(trace)
    solve()
    sys.settrace(None)
    return lines


def seconds(puzzle: pm.Puzzle, name: str, solve: Callable[[], bool]) -> float:
    start = time.process_time()
    with pm.watch(puzzle, name) as run:
        solve()
    assert run.verdict == "solved"
    return time.process_time() - start


def main() -> None:
    for title, case in CASES.items():
        lines = count_lines(case[2])
        best = min(seconds(*case) for _ in range(RUNS))
        print(f"{title:24} {lines:9,} lines in {best:5.2f} s: {lines / best:9,.0f} a second")


if __name__ == "__main__":
    main()
