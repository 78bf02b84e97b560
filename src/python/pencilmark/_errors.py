"""Errors and warnings, and the checks of arguments that raise them."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Sequence
from types import FrameType
from typing import SupportsIndex

# The native part takes numbers of 64 bits.
LARGEST_NUMBER = 2**64 - 1


class Error(ValueError):
    """A puzzle, a step, a lesson or a file is not what it should be. The message says where and why."""


def warn(message: str) -> None:
    """Warns at the line that called this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


def check_choice(keyword: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise Error(f"{keyword} must be {' or '.join(map(repr, choices))}, not {value!r}")


def whole_number(keyword: str, value: SupportsIndex | float, least: int = 0) -> int:
    is_whole = isinstance(value, SupportsIndex) or (isinstance(value, float) and value.is_integer())
    if not is_whole:
        raise Error(f"{keyword} must be a whole number, not {value!r}")
    number = int(value)
    if not least <= number <= LARGEST_NUMBER:
        raise Error(f"{keyword} must be a whole number from {least} to {LARGEST_NUMBER}, not {number}")
    return number
