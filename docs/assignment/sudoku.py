"""A Sudoku solver in three parts. Work through lab.ipynb, and hand in this file.

Rows and columns count from 0. Use nothing but Python's standard library here: the autograder has no pencilmark to import.
"""

from __future__ import annotations

# candidates[row][col] is the set of digits that the cell could still be. A cell with one candidate is settled.
Candidates = list[list[set[int]]]


def start(rows: list[list[int]]) -> Candidates:
    """Turns a puzzle, which has 0 for an open cell, into candidates. This one is written for you."""
    return [[{digit} if digit else set(range(1, 10)) for digit in row] for row in rows]


def peers(row: int, col: int) -> set[tuple[int, int]]:
    """Part 1. Returns the (row, col) of every other cell in the same row, column or box."""
    found: set[tuple[int, int]] = set()
    # Your code goes here.
    return found


def propagate(candidates: Candidates) -> bool:
    """Part 2. Removes each settled cell's digit from its peers, again and again, until that changes nothing.

    It changes `candidates` itself. It returns False if some cell loses its last candidate, and otherwise True.
    """
    # Your code goes here.
    return True


def search(candidates: Candidates) -> Candidates | None:
    """Part 3. Returns candidates in which every cell is settled and no rule is broken, or None if there are none."""
    # Your code goes here.
    return candidates
