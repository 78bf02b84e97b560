"""A debugger that knows Sudoku."""

from __future__ import annotations

import json
import sys
from functools import cached_property
from types import TracebackType
from typing import Any, Literal

from . import _native
from ._code import Place, source_lines, stack
from ._errors import Error, whole_number
from ._grids import Grid
from ._lessons import Lesson, bare_lesson
from ._puzzles import Puzzle
from ._shown import Shown
from ._tracer import Stop, Tracer

# A plain backtracker takes about half a million lines for a newspaper's puzzle. This many pass in some seconds.
LIMIT = 10_000_000

# A message names no more variables than this.
MOST_NAMED = 8


class Run(Shown):
    """A run of your own solver, which `watch` makes. Its verdict is there once its `with` block has ended."""

    def __init__(self, start: _native.Lesson, name: str, limit: int) -> None:
        self._start = start
        self._name = name
        self._tracer = Tracer(name, start.puzzle(), limit)
        self._has_begun = False
        self._exception: str | None = None

    def __enter__(self) -> Run:
        if self._has_begun:
            raise Error("a run can be watched only once; call watch() again for another")
        self._has_begun = True
        self._tracer.start(sys._getframe(1))
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> bool:
        is_our_stop = isinstance(error, Stop) and error.tracer is self._tracer
        self._tracer.finish(is_whole=error is None and not self.was_stopped)
        if kind is not None and not is_our_stop:
            # The student's own exception says more than any of ours could, so the run is judged only if they ask.
            self._exception = kind.__name__
            return False
        self._report  # noqa: B018 (Judging it raises an error if the variable was never seen.)
        return is_our_stop

    @property
    def verdict(self) -> str:
        """One of "solved", "unfinished", "gave-up", "lost", "bad-undo", "clash" and "no-solution", as under `replay`."""
        verdict: str = self._record["verdict"]
        return verdict

    @property
    def text(self) -> str:
        """The whole report: what goes wrong and why, the lines of your code that do it, and the likely bug."""
        return self._told[0]

    @property
    def stack(self) -> list[Place]:
        """Where the fault was made, as `(file, line, function)` with the innermost call first. It is empty if none was."""
        fault = self._record["line"] or (self._record["unproved"] if self.verdict == "unfinished" else None)
        snapshot = None if fault is None else self._report.cited_snapshots().get(fault)
        if snapshot is None:
            return []
        return [place for place, _ in stack(self._tracer.calls[snapshot], self._tracer.lines[snapshot])]

    @property
    def was_stopped(self) -> bool:
        """Whether the program was stopped at the limit. The verdict is then on its work so far."""
        return self._tracer.stopped_at is not None

    def to_json(self) -> dict[str, Any]:
        """Returns the record of `replay --format json`. Each change to the grid counts as a line of the log."""
        record: dict[str, Any] = json.loads(self._report.json())
        return record

    def lesson(self) -> Lesson:
        """Returns a lesson that steps through the run up to its fault, with the reason for each change."""
        return Lesson._of(self._report.lesson())

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        # Showing a run in a debugger must not set off the judging.
        return f"<Run of {self._name}: {self.verdict}>" if "_report" in vars(self) else f"<Run of {self._name}>"

    def _output(self) -> tuple[str, str]:
        return self._told[1]

    @cached_property
    def _report(self) -> _native.Report:
        if not self._has_begun or self._tracer.is_running:
            raise Error("a run has its verdict only after its `with` block has ended")
        report = self._tracer.recording.judge(self._start, self._exception is None and not self.was_stopped)
        if report is None:
            raise Error(self._never_seen()) from None
        return report

    @cached_property
    def _record(self) -> dict[str, Any]:
        return self.to_json()

    @cached_property
    def _told(self) -> tuple[str, tuple[str, str]]:
        tracer = self._tracer
        makers = {
            change: (bool(tracer.passed_on[snapshot]), source_lines(tracer.calls[snapshot], tracer.lines[snapshot]))
            for change, snapshot in self._report.cited_snapshots().items()
        }
        stopped = tracer.stopped_at and (tracer.limit, max(tracer.lines_left_at_change, 0), source_lines(*tracer.stopped_at))
        seen = {
            "variable": self._name,
            "makers": makers,
            "stopped": stopped,
            "exception": self._exception,
            "other_grids": self._other_grids(),
        }
        return self._report.told(seen)

    def _other_grids(self) -> list[str]:
        return [name for name, differs in self._tracer.other_grids.items() if differs and name != self._name][:MOST_NAMED]

    def _never_seen(self) -> str:
        size = self._start.puzzle().size()
        if self._tracer.calls:
            cause = f"`{self._name}` never held this puzzle's givens, so the program seems to work on another puzzle"
        elif self._tracer.wrong_type is not None:
            article = "an" if size == 8 else "a"
            cause = (
                f"`{self._name}` is of type {self._tracer.wrong_type}, and never held {article} {size}x{size} grid. That may be "
                "nested lists, a dictionary of cells or a numpy array, with a digit or a collection of candidates in each cell"
            )
        else:
            cause = f"the program never had a variable `{self._name}`"
        others = ", ".join(f"`{name}`" for name in self._other_grids())
        return f"{cause}. These look like grids: {others}" if others else f"{cause}. No other variable looks like a grid"


def watch(
    puzzle: Puzzle | Grid, name: str, *, numbering: Literal[0, 1] = 1, limit: int = LIMIT, language: str | None = None
) -> Run:
    """Watches your own solver, and finds the line at which it first goes wrong.

        with pm.watch(puzzle, "board") as run:
            solve(puzzle.rows())
        print(run.text)

    `name` is the variable that holds your grid, such as "board" or "self.cells". It is read after each line of your own code.
    It may be a list of lists, a flat list, a dictionary of cells or a numpy array, and may be copied for each guess.

    The report counts rows and columns from `numbering`. A program that has not ended after `limit` lines is stopped, and
    judged on its work so far. Your own exceptions pass through. `language`, such as "de", is that of the report.
    """
    if not isinstance(name, str):
        raise Error(f'watch takes the name of your variable in quotes, as in "board", and not a {type(name).__name__}')
    if not all(part.isidentifier() for part in name.split(".")):
        raise Error(f'{name!r} is not the name of a variable, such as "board" or "self.cells"')
    return Run(bare_lesson(puzzle, numbering=numbering).in_language(language), name, whole_number("limit", limit, least=1))
