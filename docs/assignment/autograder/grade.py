"""Marks a submission in three weighted parts, and prints Gradescope's results.json.

Usage: grade.py SUBMISSION_FOLDER [USER_TO_RUN_IT_AS]
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tokenize
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pencilmark as pm

# This example is public, so choose a seed of your own. It decides the test puzzles.
SEED = 1
POINTS = {"peers": 20, "propagate": 40, "search": 40}
PUZZLES_A_PART = 4
SECONDS_A_CALL = 10
SHARE_FOR_A_WRONG_RETURN = 0.5

# Between them these have a corner, the centre, and boxes whose row differs from their column.
CELLS = [(0, 0), (4, 4), (1, 7), (8, 3), (5, 2)]

# A student is shown no more of their own error message than this.
LONGEST_ERROR = 500


@dataclass
class Test:
    function: str
    argument: Any
    description: str
    # A puzzle on which propagation must meet a dead end has no right grid, and so no lesson.
    lesson: pm.Lesson | None


class NoAnswer(Exception):
    """The program failed, or took too long."""


def lesson(puzzle: pm.Puzzle, *steps: str) -> pm.Lesson:
    book = pm.Notebook(puzzle, numbering=0)
    for step in steps:
        book.do(step)
    return book.lesson()


def with_a_wrong_digit(puzzle: pm.Puzzle) -> pm.Puzzle:
    """Fills one open cell with a wrong digit that clashes with no given."""
    book = pm.Notebook(puzzle)
    book.do("mark")
    digits, solution = list(str(puzzle)), str(puzzle.solution())
    cell = max(range(81), key=lambda cell: len(book.candidates[cell]))
    digits[cell] = next(digit for digit in book.candidates[cell] if digit != solution[cell])
    return pm.Puzzle("".join(digits))


def tests() -> list[Test]:
    (example,) = pm.generate(seed=SEED)
    # On these puzzles, no common slip gives the right candidates by luck.
    exposing = pm.generate(PUZZLES_A_PART, seed=SEED, exposing=lesson(example, "propagate"))
    # Propagation does not finish these. So it has to stop in the right place, and the search has work to do.
    hard = pm.generate(PUZZLES_A_PART, seed=SEED, level="expert")
    # Propagation would finish these, so it is sure to find the wrong digit.
    dead_ends = map(with_a_wrong_digit, pm.generate(2, seed=SEED, using="naked-single"))
    return [
        *(Test("peers", (row, col), f"peers({row}, {col})", lesson(example, f"peers: r{row}c{col}")) for row, col in CELLS),
        *(
            Test("propagate", puzzle.rows(), f"the puzzle {puzzle}", lesson(puzzle, "propagate"))
            for puzzle in exposing + hard[:2]
        ),
        *(Test("propagate", puzzle.rows(), f"the puzzle {puzzle}", None) for puzzle in dead_ends),
        *(Test("search", puzzle.rows(), f"the puzzle {puzzle}", lesson(puzzle)) for puzzle in hard),
    ]


def call(program: str, test: Test, user: str | None) -> Any:
    # With -I and -S, the program can import the standard library and nothing else.
    command = [os.path.realpath(sys.executable), "-I", "-S", "-c", Path(__file__).with_name("call.py").read_text()]
    request = json.dumps({"program": program, "function": test.function, "argument": test.argument})
    try:
        done = subprocess.run(
            command,
            input=request.encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=SECONDS_A_CALL,
            cwd="/",
            user=user,
            check=False,
        )
        reply = json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        raise NoAnswer(f"Your program had not finished after {SECONDS_A_CALL} seconds.") from None
    except ValueError:
        raise NoAnswer("Your program ended without an answer.") from None
    if "error" in reply:
        raise NoAnswer(reply["error"][:LONGEST_ERROR])
    if reply["answer"] is None:
        raise NoAnswer(f"{test.function}() returned None.")
    return reply["answer"]


def outcome_of_propagating(test: Test, candidates: Any, returned: bool | None) -> tuple[float, str]:
    if test.lesson is None:
        told = "This puzzle has a wrong digit, so a cell loses its last candidate. propagate() must then return False."
        return float(returned is False), told
    mark = pm.compare(test.lesson, candidates, marks=True)
    if mark.diagnosis == "untouched":
        return mark.score, f"{mark.text}\npropagate() must change the candidates that it is given, and not a copy of them."
    if returned is not True:
        told = f"{mark.text}\nNo cell need lose its last candidate here, so propagate() must return True. It does not."
        return mark.score * SHARE_FOR_A_WRONG_RETURN, told
    return mark.score, mark.text


def outcome(program: str, test: Test, user: str | None) -> tuple[float, str]:
    """Returns the score, from 0 to 1, and what the student is told."""
    try:
        answer = call(program, test, user)
        if test.function == "propagate":
            return outcome_of_propagating(test, answer["candidates"], answer["returned"])
        assert test.lesson is not None
        # A search either solves its puzzle or does not. The other parts earn a share for what they have right.
        mark = pm.compare(test.lesson, answer, exact=test.function == "search")
    except NoAnswer as error:
        return 0, str(error)
    except pm.Error as error:
        return 0, f"What {test.function}() gave could not be marked: {error}"
    return mark.score, mark.text


def results(submission: Path, user: str | None) -> dict[str, Any]:
    # A student may hand in the file, or a folder with the file in it.
    files = sorted((file for file in submission.rglob("sudoku.py") if not file.is_symlink()), key=lambda file: len(file.parts))
    if not files:
        return {"score": 0, "output": "Hand in a file that is named sudoku.py."}
    try:
        with tokenize.open(files[0]) as file:
            program = file.read()
    except (SyntaxError, UnicodeDecodeError):
        return {"score": 0, "output": "Python cannot read sudoku.py. Save it as UTF-8, and hand it in again."}

    parts = []
    every_test = tests()
    for number, (function, points) in enumerate(POINTS.items(), start=1):
        own = [test for test in every_test if test.function == function]
        outcomes = [outcome(program, test, user) for test in own]
        share = sum(score for score, _ in outcomes) / len(own)
        reports = [f"For {test.description}:\n{text}" for test, (score, text) in zip(own, outcomes) if score < 1]
        part = {
            "name": f"Part {number}: {function}",
            "score": round(points * share, 2),
            "max_score": points,
            "status": "failed" if reports else "passed",
            "output": "\n\n".join([f"Right in {len(own) - len(reports)} of {len(own)} tests.", *reports]),
            "output_format": "text",
        }
        parts.append(part)
    return {"tests": parts}


if __name__ == "__main__":
    folder, *others = sys.argv[1:]
    print(json.dumps(results(Path(folder), others[0] if others and others[0] else None), indent=2))
