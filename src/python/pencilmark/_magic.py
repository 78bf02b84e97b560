"""The cell magic `%%lesson`."""

from __future__ import annotations

from typing import Any

from . import _native
from ._errors import Error
from ._lessons import Lesson


class CellError(Error):
    """A mistake in a cell of YAML. IPython shows it without a traceback, which would be of our code and not the user's."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def load_ipython_extension(shell: Any) -> None:
    """Adds `%%lesson`. IPython calls this for `%load_ext pencilmark`."""

    def lesson(line: str, cell: str) -> Lesson:
        """Runs a cell of YAML as a lesson, which can be stepped through. `%%lesson NAME` keeps it in a variable too."""
        name = line.strip()
        if name and not name.isidentifier():
            raise CellError(f"only the name of a variable may follow %%lesson, and {name!r} is none")
        try:
            # The blank line stands for that of the magic, so that lines have the numbers that the editor shows.
            made = Lesson._of(_native.Lesson("\n" + cell, "this cell"))
        except Error as error:
            raise CellError(str(error)) from None
        if name:
            shell.user_ns[name] = made
        return made

    shell.register_magic_function(lesson, "cell")
