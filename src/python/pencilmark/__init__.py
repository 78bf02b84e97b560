"""A Sudoku teaching notebook: no candidate disappears unless the reader is shown why.

>>> import pencilmark as pm
>>> book = pm.Notebook("...3 ..14 23.. 1...")
>>> step = book.do("mark")
>>> book.candidates[0]
'4'

A `Notebook` makes steps on a `Puzzle`, and a `Lesson` is a list of them. `compare` marks an answer, and `watch` finds the line
at which your own solver goes wrong. In Jupyter they all draw themselves, and `%load_ext pencilmark` adds `%%lesson`.
"""

from . import _native
from ._errors import Error
from ._lessons import Lesson, Notebook, Step
from ._magic import load_ipython_extension as load_ipython_extension
from ._marks import Mark, compare
from ._puzzles import Puzzle, Rating, generate
from ._watch import Run, watch

__all__ = ["Error", "Lesson", "Mark", "Notebook", "Puzzle", "Rating", "Run", "Step", "compare", "generate", "watch"]
__version__ = _native.VERSION

# Tracebacks and pickles should have the names that users know.
for _name in __all__:
    globals()[_name].__module__ = __name__
