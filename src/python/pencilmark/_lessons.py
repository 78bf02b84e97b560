"""Lessons, the notebooks in which they are written, and their steps."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from . import _native
from ._errors import Error, check_choice
from ._grids import Grid, Simplifier, spelled
from ._puzzles import Puzzle, puzzle_handle
from ._shown import Shown

# JSON is YAML, except that YAML refuses these characters, or takes them for line breaks, unless they are escaped.
UNFIT_FOR_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")

# A mapping with one of these keys says where a grid comes from. Any other mapping is a grid.
KEYS_OF_A_SOURCE = {"file", "empty", "puzzle"}


class _Narrated(Shown):
    """A step or a lesson. It never changes, so its text and its drawing are each made only once."""

    _handle: _native.Step | _native.Lesson

    @cached_property
    def text(self) -> str:
        """What `pencilmark run` prints for it."""
        return self._handle.text()

    def __str__(self) -> str:
        return self.text

    @cached_property
    def _text_and_html(self) -> tuple[str, str]:
        return self._handle.output()

    def _output(self) -> tuple[str, str]:
        return self._text_and_html


class Step(_Narrated):
    """A step that a `Notebook` has made."""

    _handle: _native.Step

    def __init__(self, handle: _native.Step) -> None:
        self._handle = handle

    def to_json(self) -> dict[str, Any]:
        """Returns its entry in the `steps` of the JSON trace, with every change and its cause."""
        entry: dict[str, Any] = json.loads(self._handle.json())
        return entry

    def __repr__(self) -> str:
        return f"<Step {self._handle.label()}>"


class Lesson(_Narrated):
    """A puzzle and a list of steps, written in YAML. In a notebook it can be stepped through."""

    _handle: _native.Lesson

    def __init__(self, yaml: str) -> None:
        if not isinstance(yaml, str):
            raise Error(f"a lesson must be text in YAML, not {type(yaml).__name__}; for a file, use Lesson.open")
        self._handle = _native.Lesson(yaml, "the lesson")

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Lesson:
        """Reads a lesson's file. Any file that it names is sought beside it."""
        return cls._of(_native.Lesson.open(path))

    @classmethod
    def built_in(cls, name: str, *, language: str | None = None) -> Lesson:
        """Returns one of the lessons that `pencilmark lessons` lists. `language` is as for `--lang`."""
        return cls._of(_native.Lesson.built_in(name, language))

    @classmethod
    def _of(cls, handle: _native.Lesson) -> Lesson:
        lesson = cls.__new__(cls)
        lesson._handle = handle
        return lesson

    @property
    def title(self) -> str | None:
        """Its title, if it has one."""
        return self._handle.title()

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that it starts on."""
        return Puzzle._of(self._handle.puzzle())

    def to_json(self) -> dict[str, Any]:
        """Returns its JSON trace."""
        trace: dict[str, Any] = json.loads(self._handle.json())
        return trace

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        worksheet: bool = False,
        key: str | os.PathLike[str] | None = None,
        live: bool = False,
        paper: Literal["a4", "letter"] = "a4",
    ) -> None:
        """Writes it as a lesson if `path` ends in .yaml, or as a document if it ends in .pdf, .html, .md, .txt or .ipynb.

        The keywords are the flags of `pencilmark walkthrough`. `worksheet` holds the answers back for the last pages, and
        `key` puts them in a file of their own. `live` makes a notebook whose cells run. An old file is replaced, unless
        the lesson was read from it.
        """
        check_choice("paper", paper, ("a4", "letter"))
        if live and (worksheet or key is not None):
            raise Error("a notebook that runs can work out its own answers, so it cannot be a worksheet")
        self._handle.save(path, {"worksheet": bool(worksheet), "key": key, "live": bool(live), "paper": paper})

    def __repr__(self) -> str:
        return f"<Lesson {self.title or str(self.puzzle)!r} with {self._handle.step_count()} steps>"


class Notebook(Shown):
    """A puzzle on which you make a lesson's steps, one at a time.

    Rows, columns and boxes count from `numbering`. With the `view` "digits", grids are drawn without their candidates.
    Steps are explained in `language`, which is a tag such as "de", or else in English.
    """

    def __init__(
        self,
        puzzle: Puzzle | Grid,
        *,
        title: str | None = None,
        numbering: Literal[0, 1] = 1,
        view: Literal["marks", "digits"] = "marks",
        language: str | None = None,
    ) -> None:
        self._handle = _native.Notebook(bare_lesson(puzzle, title=title, numbering=numbering, view=view).in_language(language))

    def do(self, step: str | Mapping[str, object]) -> Step:
        """Makes any step that a lesson can have, as in `do("round")`, `do("why: r1c3")` or `do({"set": "r1c3=4"})`.

        `do("undo")` takes one back. After an `Error` or a Ctrl-C, the grid is as it was.
        """
        return Step(self._handle.make(step_yaml(step)))

    @property
    def grid(self) -> str:
        """The digits as they stand, with a symbol for each cell and a dot for an open one."""
        grid: str = json.loads(self._handle.state())["grid"]
        return grid

    @property
    def candidates(self) -> list[str]:
        """The candidates of each cell, in reading order, as in "124". A filled cell has just its digit."""
        candidates: list[str] = json.loads(self._handle.state())["candidates"]
        return candidates

    def lesson(self) -> Lesson:
        """Returns the steps so far as a lesson."""
        return Lesson._of(self._handle.lesson())

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        worksheet: bool = False,
        key: str | os.PathLike[str] | None = None,
        live: bool = False,
        paper: Literal["a4", "letter"] = "a4",
    ) -> None:
        """Writes the steps so far as a lesson or as a document. See `Lesson.save`."""
        self.lesson().save(path, worksheet=worksheet, key=key, live=live, paper=paper)

    def __copy__(self) -> Notebook:
        twin = Notebook.__new__(Notebook)
        twin._handle = self._handle.copy()
        return twin

    def __deepcopy__(self, memo: object) -> Notebook:
        return self.__copy__()

    def __repr__(self) -> str:
        return f"<Notebook at {self.grid}>"

    def _output(self) -> tuple[str, str]:
        return self._handle.output()


def bare_lesson(puzzle: Puzzle | Grid, *, title: str | None = None, numbering: int = 1, view: str = "marks") -> _native.Lesson:
    """Returns a lesson with no steps."""
    check_choice("numbering", numbering, (0, 1))
    check_choice("view", view, ("marks", "digits"))
    return _native.Lesson.bare(puzzle_handle(puzzle), title, int(numbering), view)


def step_yaml(step: str | Mapping[str, object]) -> str:
    """Spells a step as a lesson would have it."""
    if isinstance(step, str):
        return step
    if not isinstance(step, Mapping):
        raise Error(f"a step must be text or a dictionary, not {type(step).__name__}")
    entries = {key: _grid_argument(key, value) if key in ("load", "enter") else value for key, value in step.items()}
    try:
        text = json.dumps(entries, ensure_ascii=False, default=_json_value)
    except (TypeError, ValueError, RecursionError) as error:
        raise Error(f"this cannot be written as a step: {error}") from None
    return UNFIT_FOR_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _grid_argument(command: str, grid: object) -> object:
    if isinstance(grid, Puzzle):
        rows, boxes, diagonals = grid._handle.arguments()
        cages = [{"sum": total, "cells": cells} for total, cells in grid.cages()]
        rules = {key: value for key, value in (("boxes", boxes), ("diagonals", diagonals), ("cages", cages)) if value}
        return {"puzzle": rows, **rules} if command == "load" else rows
    is_a_source = isinstance(grid, Mapping) and not KEYS_OF_A_SOURCE.isdisjoint(grid)
    return grid if is_a_source else spelled(grid)


def _json_value(value: object) -> object:
    """Turns a path, a set or a numpy number into something that JSON has."""
    return os.fspath(value) if isinstance(value, os.PathLike) else Simplifier().simplified(value, depth=0)
