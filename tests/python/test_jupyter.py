import re

import nbclient
import nbformat
import pytest
from samples import CLASSIC, HARD, RIGHT_SUBMISSION, ROOT

import pencilmark as pm


def executed(notebook, **options):
    nbclient.NotebookClient(notebook, kernel_name="python3", **options).execute()
    return [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]


def outputs_of(*cells):
    return executed(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))), allow_errors=True)


def test_a_lab_runs_and_puts_out_what_it_had_stored(program, folder):
    tricky = r"""'''a''' \n "b" \\ ''"""
    book = pm.Notebook(pm.generate(seed=1, boxes="3x2", diagonals=True)[0], numbering=0, view="digits")
    for step in ("mark", {"ask": tricky, "hint": None, "answer": tricky}, {"load": CLASSIC}, "round", "undo"):
        book.do(step)
    book.save("mine.yaml")
    for source in ("mine.yaml", "children", "debug-undo"):
        assert program("walkthrough", source, "--live", "-o", "lab.ipynb").returncode == 0
        notebook = nbformat.read("lab.ipynb", 4)
        nbformat.validate(notebook)
        stored = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
        assert executed(notebook) == stored
    pm.Lesson.built_in("debug-undo").save("ours.ipynb", live=True)
    assert (folder / "ours.ipynb").read_bytes() == (folder / "lab.ipynb").read_bytes()


def test_the_magic_runs_a_lesson_and_shows_a_mistake_at_its_line():
    _, (lesson,), (title,), (mistake,) = outputs_of(
        "%load_ext pencilmark",
        f"%%lesson week\ntitle: <b>Week $1$</b>\npuzzle: {CLASSIC}\nsteps: [mark]",
        "week.title",
        f"%%lesson\npuzzle: {CLASSIC}\nsteps:\n  - mark\n  - aply",
    )
    assert "&lt;b&gt;Week $1$" in lesson.data["text/html"] and "Step 1" in lesson.data["text/plain"]
    assert title.data["text/plain"] == "'<b>Week $1$</b>'"
    assert "did you mean `apply`" in mistake.traceback[0] and "5 |   - aply" in mistake.traceback


def test_a_watched_cell_is_named_by_its_number():
    solver = "def solve(board):\n    board[0][2] = 1"
    watching = (
        f"import pencilmark as pm\nwith pm.watch({CLASSIC!r}, 'board') as run:\n    solve(pm.Puzzle({CLASSIC!r}).rows())\nrun"
    )
    _, (run,), (listed,) = outputs_of(solver, watching, "pm.generate(seed=1, size=4)")
    assert "cell In[1], line 2, in solve(board)\n    board[0][2] = 1" in run.data["text/html"]
    assert listed.data["text/plain"].startswith("[Puzzle('")


def test_outputs_are_light_and_can_share_a_page():
    book = pm.Notebook(HARD)
    kilobytes = {pm.Puzzle(HARD): 4, book.do("mark"): 40, pm.compare(HARD, HARD): 8, book.do("explain"): 150}
    for shown, most in kilobytes.items():
        html = shown._repr_html_()
        assert "image/svg+xml" in html and len(html) < 1000 * most
        assert not re.search(r" id=|https?://(?!www.w3.org)", html)


@pytest.mark.parametrize(("program", "right"), [(RIGHT_SUBMISSION, 5), ((ROOT / "docs/assignment/sudoku.py").read_text(), 0)])
def test_the_assignments_lab_runs_before_and_after_the_work_is_done(folder, program, right):
    (folder / "sudoku.py").write_text(program)
    outputs = executed(nbformat.read(ROOT / "docs/assignment/lab.ipynb", 4))
    texts = [output.get("text") or output.data["text/plain"] for cell in outputs for output in cell]
    assert sum(text.startswith("Right") for text in texts) == right
    assert ("solves the puzzle" in texts[-1]) == bool(right)
