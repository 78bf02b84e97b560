"""The example assignment's autograder, set up and run as Gradescope would."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from samples import NO_BOXES, RIGHT_SUBMISSION, ROOT, SHALLOW_COPY, changed

pytestmark = pytest.mark.skipif("WHEELS" not in os.environ, reason="WHEELS must name the folder of the wheel")


@pytest.fixture(scope="module")
def grade(tmp_path_factory):
    home = tmp_path_factory.mktemp("autograder")
    # This Python may lie in a folder that no other user can read.
    environment = {**os.environ, "AUTOGRADER": str(home), "STUDENT_USER": ""}
    shutil.copytree(ROOT / "docs/assignment/autograder", home / "source")
    for wheel in Path(os.environ["WHEELS"]).glob("*.whl"):
        shutil.copy(wheel, home / "source")
    subprocess.run([home / "source/setup.sh"], env=environment, check=True)
    (home / "submission").mkdir()

    def results(program, encoding="utf-8"):
        (home / "submission/sudoku.py").write_text(program, encoding=encoding)
        subprocess.run([home / "source/run_autograder"], env=environment, check=True)
        return json.loads((home / "results/results.json").read_text())["tests"]

    return results


def scores(parts):
    return [part["score"] for part in parts]


def test_a_right_submission_gets_full_marks_however_it_is_saved_and_whatever_it_prints(grade):
    noisy = RIGHT_SUBMISSION + "\nprint('Grüße')\nif __name__ == '__main__':\n    input()\n"
    assert scores(grade(noisy.replace("\n", "\r\n"), encoding="utf-8-sig")) == [20, 40, 40]


def test_a_wrong_submission_is_told_its_slip(grade):
    peers, propagate, search = grade(NO_BOXES)
    assert (peers["score"], search["score"]) == (16, 0) and 0 < propagate["score"] < 40
    assert "skips the boxes" in peers["output"] and "skips the boxes" in propagate["output"]


def test_a_fault_in_one_part_costs_only_that_part(grade):
    crashing = changed(SHALLOW_COPY, "    return None\n    sizes", "    import pencilmark\n    sizes")
    parts = grade(crashing)
    assert scores(parts)[:2] == [20, 40] and scores(parts)[2] < 40
    assert "of sudoku.py, with ModuleNotFoundError" in parts[2]["output"]


def test_what_propagate_returns_is_marked(grade):
    never_false = RIGHT_SUBMISSION + "\nright = propagate\npropagate = lambda candidates: right(candidates) or True\n"
    part = grade(never_false)[1]
    assert part["score"] == 30 and "must then return False" in part["output"]
    part = grade(never_false.replace("or True", "and None"))[1]
    assert part["score"] == 25 and "must return True" in part["output"]
