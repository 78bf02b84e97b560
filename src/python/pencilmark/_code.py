"""What the tracer needs to know of a student's code: whose it is, which lines change nothing, and how it is shown."""

from __future__ import annotations

import dis
import inspect
import linecache
import os
import sys
import sysconfig
from types import CodeType
from typing import NamedTuple

# A collection of up to so many items is shown as an argument. That is enough for a cell's candidates.
LONGEST_COLLECTION = 9
LONGEST_TEXT = 24

PACKAGE_FOLDERS = {"site-packages", "dist-packages"}
LIBRARY_FOLDERS = tuple(os.path.join(folder, "") for folder in (sysconfig.get_path("stdlib"), os.path.dirname(__file__)))

# A student thinks of each of these as part of one line, so it is not traced as a call with lines of its own.
COMPREHENSIONS = {"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}

# Instructions whose names start so only read values, compare them or jump.
READING = ("LOAD_", "COMPARE_OP", "CONTAINS_OP", "IS_OP", "BINARY_SUBSCR", "UNPACK_SEQUENCE", "BUILD_TUPLE", "TO_BOOL")
JUMPING = ("JUMP", "POP_JUMP", "POP_TOP", "GET_ITER", "FOR_ITER", "END_FOR", "NOP", "EXTENDED_ARG")


class Place(NamedTuple):
    """A line of code."""

    file: str
    line: int
    function: str


class Call(NamedTuple):
    """A call that has changed the grid, or has led to one that did."""

    code: CodeType
    arguments: str
    caller: Call | None
    line_in_caller: int


def is_library(file: str) -> bool:
    """Tells whether a file is part of Python, of an installed package or of pencilmark."""
    return file.startswith(("<frozen ", *LIBRARY_FOLDERS)) or not PACKAGE_FOLDERS.isdisjoint(file.split(os.sep))


def parameters(code: CodeType) -> tuple[str, ...]:
    starred = bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def brief(value: object, depth: int = 0) -> str | None:
    """Spells a small value. It runs none of the student's code, which might be slow or might change something."""
    if type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        value = value.item()  # type: ignore[attr-defined]
    if value is None or type(value) in (bool, float):
        return repr(value)
    if type(value) is int:
        return repr(value) if abs(value) < 10**LONGEST_TEXT else None
    if type(value) is str:
        return repr(value) if len(value) <= LONGEST_TEXT else None
    if depth == 0 and isinstance(value, (tuple, list, set, frozenset)) and len(value) <= LONGEST_COLLECTION:
        items = [text for item in value if (text := brief(item, depth + 1)) is not None]
        if len(items) < len(value):
            return None
        if isinstance(value, (set, frozenset)):
            return "{" + ", ".join(sorted(items)) + "}" if items else "set()"
        return ("({})" if isinstance(value, tuple) else "[{}]").format(", ".join(items))
    return None


def stack(call: Call | None, line: int) -> list[tuple[Place, str]]:
    """Returns the place of each call with its arguments, the innermost first."""
    places = []
    while call is not None:
        places.append((Place(call.code.co_filename, line, call.code.co_name), call.arguments))
        line = call.line_in_caller
        call = call.caller
    return places


def source_lines(call: Call | None, line: int) -> list[tuple[str, int, str | None, str]]:
    """Returns a stack as the report shows it: each file, line number, call and line of code."""
    lines = []
    for place, arguments in stack(call, line):
        linecache.checkcache(place.file)
        called = None if place.function == "<module>" else f"{place.function}({arguments})"
        lines.append((_file_name(place.file), place.line, called, linecache.getline(place.file, place.line).strip()))
    return lines


def _file_name(file: str) -> str:
    """IPython makes up a file for each cell, but the student knows the cell by its number."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    name_cell = getattr(getattr(shell, "compile", None), "format_code_name", None)
    cell = name_cell(file) if name_cell else None
    return f"cell {cell[1]}" if cell else os.path.basename(file)


def idle_lines(code: CodeType, variable: str) -> frozenset[int]:
    """Returns the lines that cannot change the watched variable, such as most that open a loop or make a test.

    The grid is not read after those, which halves the time for a grid of sets.
    """
    starts = dict(dis.findlinestarts(code))
    all_lines: set[int] = set()
    busy_lines: set[int] = set()
    line = code.co_firstlineno
    for instruction in dis.get_instructions(code):
        line = starts.get(instruction.offset) or line
        all_lines.add(line)
        names = instruction.argval if isinstance(instruction.argval, tuple) else (instruction.argval,)
        sets_another_local = instruction.opname.startswith("STORE_FAST") and variable not in names
        if not (sets_another_local or instruction.opname.startswith(READING + JUMPING)):
            busy_lines.add(line)
    return frozenset(all_lines - busy_lines)
