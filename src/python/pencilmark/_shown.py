"""How an object shows itself in a notebook."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Protocol


class Printer(Protocol):
    """This is the part of IPython's pretty printer that is used here."""

    stack: list[int]

    def text(self, text: str) -> None: ...


class Shown(ABC):
    """Something that a notebook draws, with plain text as the fallback."""

    @abstractmethod
    def _output(self) -> tuple[str, str]:
        """Returns its plain text and its HTML."""

    def _repr_html_(self) -> str:
        return self._output()[1]

    def _repr_pretty_(self, printer: Printer, is_cycle: bool) -> None:
        # A list of puzzles should stay a list, and not become a column of grids.
        is_in_a_collection = len(printer.stack) > 1
        printer.text(repr(self) if is_in_a_collection else self._output()[0])
