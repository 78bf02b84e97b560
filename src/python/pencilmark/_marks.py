"""Marks an answer."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from . import _native
from ._errors import Error
from ._grids import Grid, spelled
from ._lessons import Lesson, bare_lesson, step_yaml
from ._puzzles import Puzzle
from ._shown import Shown


class Mark(Shown):
    """What an answer earns, as `pencilmark compare` tells it. It is true if the answer is right."""

    diagnosis: str
    """It is "same" for a right answer. Otherwise it names the likely slip, such as "skipped-boxes", or is "unknown"."""
    score: float
    """This is the share of the work that is done right, from 0 to 1."""
    text: str
    """This is what the student is told. It does not give the answer away, unless that was asked for."""

    def __init__(self, record: str, output: tuple[str, str]) -> None:
        self._record = record
        self._text_and_html = output
        fields = self.to_json()
        self.diagnosis, self.score, self.text = fields["diagnosis"], fields["score"], fields["text"]

    def to_json(self) -> dict[str, Any]:
        """Returns the record of `compare --format json`. Its findings list right digits, so keep it from students."""
        record: dict[str, Any] = json.loads(self._record)
        return record

    def __bool__(self) -> bool:
        return self.diagnosis == "same"

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Mark {self.diagnosis}, score {self.score:.3g}>"

    def _output(self) -> tuple[str, str]:
        return self._text_and_html


def compare(
    source: Lesson | Puzzle | Grid,
    answer: Puzzle | Grid,
    *,
    do: str | Mapping[str, object] | Iterable[str | Mapping[str, object]] = (),
    numbering: Literal[0, 1] | None = None,
    marks: bool = False,
    exact: bool = False,
    reveal: bool = False,
    language: str | None = None,
) -> Mark:
    """Marks an answer against the end of a lesson, and names its slip. The keywords are flags of `pencilmark compare`.

    `source` is a lesson or a puzzle, and `do` is a step or a list of steps to follow it. With no step at all, the task is to
    solve the puzzle. The answer is a grid of digits or of candidates. After `peers` or a scan it is a list, such as
    `[(1, 3), (2, 3)]`, whose rows and columns count from `numbering`.

    With `marks`, the answer must show its candidates. With `exact`, it scores 1 or 0. `reveal` gives the right answer away.
    The mark is worded in `language`, such as "de", or else in that of the lesson.
    """
    if isinstance(source, Lesson):
        lesson = source._handle
        if numbering not in (None, lesson.numbering()):
            raise Error(f"numbering disagrees with the lesson, whose cells are counted from {lesson.numbering()}")
    else:
        lesson = bare_lesson(source, numbering=1 if numbering is None else numbering)
    steps = [do] if isinstance(do, (str, Mapping)) else do
    lesson = lesson.in_language(language).followed_by([step_yaml(step) for step in steps])
    if answer is None:
        raise Error("the answer is None; does your function return its result?")
    text = "\n".join(answer._handle.arguments()[0]) if isinstance(answer, Puzzle) else spelled(answer)
    return Mark(*_native.compare(lesson, text, {"marks": bool(marks), "exact": bool(exact), "reveal": bool(reveal)}))
