import itertools
import sys
from pathlib import Path

import numpy
import pytest
from samples import CLASSIC, HARD, NO_BOXES, RIGHT_SUBMISSION, SHALLOW_COPY, changed, rows

import pencilmark as pm

SMALL = pm.Puzzle("4.....3..4.....1")
CELLS = list(itertools.product(range(4), repeat=2))

# It reads and writes through two helpers, so that it can be given any kind of grid.
BACKTRACKER = """
def fits(grid, cell, digit):
    same = lambda one, other: one[0] == other[0] or one[1] == other[1] or (one[0]//2, one[1]//2) == (other[0]//2, other[1]//2)
    return all(get(grid, other) != digit for other in CELLS if same(cell, other))

def solve(board, top):
    for cell in CELLS:
        if not get(board, cell):
            for digit in range(1, top):
                if fits(board, cell, digit):
                    put(board, cell, digit)
                    if solve(board, top):
                        return True
                    put(board, cell, 0)
            return False
    return True
"""


def loaded(program, **variables):
    """Runs a program from a file, and returns its variables."""
    Path("mine.py").write_text(program)
    exec(compile(program, str(Path("mine.py").resolve()), "exec"), variables)
    return variables


def in_rows(grid, cell):
    return grid[cell[0]], cell[1]


def name_of(cell):
    return "ABCD"[cell[0]] + str(cell[1] + 1)


DIGITS = {cell: SMALL.rows()[cell[0]][cell[1]] for cell in CELLS}
# Each kind of grid comes with the container and the key of a cell in it.
KINDS = {
    "lists": (SMALL.rows, in_rows),
    "an array": (lambda: numpy.array(SMALL.rows()), in_rows),
    "an array of floats": (lambda: numpy.array(SMALL.rows(), dtype=float), in_rows),
    "a list of arrays": (lambda: list(numpy.array(SMALL.rows())), in_rows),
    "columns": (lambda: [list(column) for column in zip(*SMALL.rows())], lambda grid, cell: (grid[cell[1]], cell[0])),
    "a flat list": (lambda: list(DIGITS.values()), lambda grid, cell: (grid, 4 * cell[0] + cell[1])),
    "pairs": (lambda: dict(DIGITS), lambda grid, cell: (grid, cell)),
    "pairs from 1": (
        lambda: {(row + 1, column + 1): digit for (row, column), digit in DIGITS.items()},
        lambda grid, cell: (grid, (cell[0] + 1, cell[1] + 1)),
    ),
    "names": (lambda: {name_of(cell): digit for cell, digit in DIGITS.items()}, lambda grid, cell: (grid, name_of(cell))),
}


@pytest.mark.parametrize("kind", KINDS)
def test_any_kind_of_grid_gets_the_same_verdict_and_place(kind):
    make, locate = KINDS[kind]

    def get(grid, cell):
        container, key = locate(grid, cell)
        return container[key]

    def put(grid, cell, digit):
        container, key = locate(grid, cell)
        container[key] = digit

    solve = loaded(BACKTRACKER, get=get, put=put, CELLS=CELLS)["solve"]
    with pm.watch(SMALL, "board") as right:
        solve(make(), 5)
    with pm.watch(SMALL, "board") as wrong:
        solve(make(), 4)
    assert (right.verdict, right.stack, wrong.verdict) == ("solved", [], "gave-up")
    assert [place.function for place in wrong.stack[:2]] == ["put", "solve"] and wrong.stack[1].line == 14
    assert "digit=0)" in wrong.text and "put(board, cell, 0)" in wrong.text and "leaves out the digit 4" in wrong.text


@pytest.mark.parametrize(
    ("program", "verdict", "bug"),
    [(RIGHT_SUBMISSION, "solved", None), (SHALLOW_COPY, "bad-undo", "partial-undo"), (NO_BOXES, "clash", "skipped-boxes")],
)
def test_it_follows_copies_through_recursion(program, verdict, bug):
    student = loaded(program)
    with pm.watch(HARD, "candidates") as run:
        student["search"](student["start"](rows(HARD)))
    assert (run.verdict, next(iter(run.to_json()["bugs"]), None)) == (verdict, bug)
    assert " log" not in run.text + run.lesson().text


def test_the_lesson_of_a_run_keeps_its_verdict_when_it_is_saved():
    student = loaded(SHALLOW_COPY)
    with pm.watch(HARD, "candidates") as run:
        student["search"](student["start"](rows(HARD)))
    run.lesson().save("run.yaml")
    assert f"goes wrong at line {run.to_json()['line']} of its log" in pm.Lesson.open("run.yaml").text


def test_returning_from_a_copy_that_is_kept_is_not_going_back():
    student = loaded(RIGHT_SUBMISSION)

    def reduced(candidates):
        work = [[set(cell) for cell in row] for row in candidates]
        student["propagate"](work)
        return work

    candidates = student["start"](rows(HARD))
    with pm.watch(HARD, "candidates") as run:
        reduced(candidates)
    assert (run.verdict, run.stack, run.to_json()["missed"]) == ("unfinished", [], [])


def test_a_search_on_copies_that_gives_up_is_caught_at_its_return():
    def solve(board):
        if board[1] == ".":
            return solve(board[0] + "3" + board[2:]) if SMALL.solution().rows()[0][1] == 3 else None
        return None

    with pm.watch(SMALL, "board") as run:
        solve(str(SMALL))
    assert (run.verdict, run.stack[0].line) == ("gave-up", solve.__code__.co_firstlineno + 3)


class Solver:
    """It clears a digit from a whole row, column and box, and only then writes it."""

    def __init__(self, digits):
        self.cells = {cell: {1, 2, 3, 4} for cell in CELLS}
        for cell, digit in digits.items():
            if digit:
                self.place(cell, digit)

    def place(self, cell, digit):
        for other in CELLS:
            if other[0] == cell[0] or other[1] == cell[1] or (other[0] // 2, other[1] // 2) == (cell[0] // 2, cell[1] // 2):
                self.cells[other].discard(digit)
        self.cells[cell] = {digit}


def test_a_digit_that_takes_several_lines_to_write_is_not_blamed():
    solution = SMALL.solution().rows()
    with pm.watch(SMALL, "self.cells") as run:
        solver = Solver(DIGITS)
        for row, column in CELLS:
            solver.place((row, column), solution[row][column])
    assert (run.verdict, run.to_json()["unproved"]) == ("solved", None)
    assert "does not stop" not in run.text


def test_a_dictionary_may_hold_only_the_cells_that_are_filled():
    solution = SMALL.solution().rows()
    assignment = {}
    with pm.watch(SMALL, "assignment") as run:
        for row, column in reversed(CELLS):
            if not DIGITS[row, column]:
                assignment[row, column] = solution[row][column]
    assert run.verdict == "solved"


def test_a_digit_off_the_grid_is_named():
    board = SMALL.rows()
    with pm.watch(SMALL, "board") as run:
        board[0][1] = 5
    assert "board has 5 in r1c2" in " ".join(run.text.split())


def test_an_exception_passes_and_an_earlier_tracer_is_put_back():
    def earlier(frame, event, argument):
        return earlier

    board = rows(CLASSIC)
    before = sys.gettrace()
    sys.settrace(earlier)
    try:
        with pytest.raises(IndexError), pm.watch(CLASSIC, "board") as run:
            board[0][2] = 1
            board[9][0] = 1
        assert sys.gettrace() is earlier
    finally:
        sys.settrace(before)
    assert run.verdict == "lost" and "ended by an exception, IndexError" in run.text
    with pytest.raises(KeyError), pm.watch(CLASSIC, "missing"):
        raise KeyError


ENDLESS = "def solve(board):\n    while True:\n        try:\n            board[0][2] = 1\n            board[0][2] = 2\n        finally:\n            pass\n"  # noqa: E501


@pytest.mark.parametrize("program", [ENDLESS, changed(ENDLESS, "finally", "except")])
@pytest.mark.parametrize("limit", range(500, 505))
def test_an_endless_solver_is_stopped_with_its_verdict_so_far(program, limit):
    solve, before = loaded(program)["solve"], sys.gettrace()
    with pm.watch(CLASSIC, "board", limit=limit) as run:
        solve(rows(CLASSIC))
    assert (run.was_stopped, run.verdict, sys.gettrace()) == (True, "lost", before)
    assert f"same changes to r1c3 over and over. It was stopped after {limit} lines" in " ".join(run.text.split())


@pytest.mark.parametrize("limit", range(1, 5))
def test_the_limit_may_fall_on_any_line_of_the_block(limit):
    board = rows(CLASSIC)
    with pm.watch(CLASSIC, "board", limit=limit) as run:
        board[0][2] = 4
        board[0][3] = 6
    assert (run.verdict, run.was_stopped) == ("unfinished", limit < 2)


def test_a_variable_that_is_never_seen_is_an_error_that_names_the_grids():
    def solve(grid, solver):
        peers = dict.fromkeys(CELLS, CELLS)
        return grid, peers, solver

    with pytest.raises(pm.Error, match="never had a variable `bord`. These look like grids: ") as caught, pm.watch(SMALL, "bord"):
        solve(SMALL.rows(), Solver(DIGITS))
    assert "`grid`" in str(caught.value) and "`solver.cells`" in str(caught.value) and "peers" not in str(caught.value)
    with pytest.raises(pm.Error, match="`solver` is of type Solver.*`solver.cells`"), pm.watch(SMALL, "solver"):
        solve(None, Solver(DIGITS))
    with pytest.raises(pm.Error, match="another puzzle"), pm.watch(CLASSIC, "grid"):
        solve(rows(HARD), None)


FITS = """
def fits(grid, at, digit):
    houses = lambda at: {("row", at // 9), ("column", at % 9), ("box", at // 27, at % 9 // 3)}
    return all(grid[other] != digit for other in range(81) if other != at and houses(at) & houses(other))
"""
FLAT = sum(rows(CLASSIC), [])


def test_a_program_that_goes_wrong_while_it_loads_the_givens_is_judged():
    values = [set(range(1, 10)) for _ in range(81)]
    with pm.watch(CLASSIC, "values") as run:
        values[0] = {5}
        values[2].discard(4)
    assert (run.verdict, run.to_json()["line"]) == ("lost", 1)


def test_a_breadth_first_search_is_not_blamed_for_leaving_a_grid():
    program = """
def solve(queue):
    for grid in queue:
        at = grid.index(0)
        queue += [grid[:at] + [digit] + grid[at + 1 :] for digit in range(1, 10) if fits(grid, at, digit)]
"""
    solve = loaded(FITS + program)["solve"]
    with pm.watch(CLASSIC, "grid", limit=20_000) as run:
        solve([FLAT])
    assert "breadth-first" in run.text and "likely bug" not in run.text and "goes wrong" not in run.text


def test_a_count_that_stops_at_the_last_digit_is_named():
    program = """
def solve(grid):
    empty, depth = [at for at in range(81) if not grid[at]], 0
    while 0 <= depth < len(empty):
        grid[empty[depth]] += 1
        if grid[empty[depth]] >= 9:
            grid[empty[depth]] = 0
            depth -= 1
        elif fits(grid, empty[depth], grid[empty[depth]]):
            depth += 1
"""
    solve = loaded(FITS + program)["solve"]
    with pm.watch(CLASSIC, "grid") as run:
        solve(list(FLAT))
    assert "takes back every 9" in " ".join(run.text.split())


def test_a_generator_that_is_resumed_goes_on_with_its_own_grid():
    def fillings(grid):
        if 0 not in grid:
            yield grid
            return
        at = grid.index(0)
        for digit in (1, 2):
            yield from fillings(grid[:at] + [digit] + grid[at + 1 :])

    nearly = [0 if at > 11 else digit for at, digit in enumerate(sum(SMALL.solution().rows(), []))]
    with pm.watch([nearly[at : at + 4] for at in range(0, 16, 4)], "grid") as run:
        list(fillings(nearly))
    assert min(run._tracer.lines) > 0 and len(run._tracer.lines) < 4 * 2**4
