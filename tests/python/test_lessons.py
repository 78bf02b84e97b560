import copy
import json

import numpy
import pytest
from samples import CLASSIC, SOLUTION, rows

import pencilmark as pm

STEPS = ["round", {"why": "r1c3<>8"}, {"hint": {"level": 1}, "say": "Ein \u2028 \U0001f600 *hint*\x85"}, "undo", "explain"]


def test_steps_have_the_programs_text_and_json(program):
    book = pm.Notebook(CLASSIC, title="Mine")
    steps = [book.do(step) for step in STEPS]
    book.save("mine.yaml")
    trace = json.loads(program("run", "mine.yaml", "--format", "json").stdout)
    text = program("run", "mine.yaml").stdout
    assert [step.to_json() for step in steps] == trace["steps"]
    assert text.endswith("\n".join(step.text for step in steps))
    assert (pm.Lesson.open("mine.yaml").to_json(), book.lesson().text) == (trace, text)
    assert (book.grid, book.candidates) == (SOLUTION, list(SOLUTION))


@pytest.mark.parametrize("ending", ["pdf", "html", "md", "txt", "ipynb"])
def test_a_document_is_the_programs(program, folder, ending):
    (folder / "ours").mkdir()
    pm.Lesson.built_in("children").save(folder / f"ours/sheet.{ending}", key=f"ours/key.{ending}", paper="letter")
    program("walkthrough", "children", "-o", f"sheet.{ending}", "--key", f"key.{ending}", "--paper", "letter")
    for name in (f"sheet.{ending}", f"key.{ending}"):
        assert (folder / "ours" / name).read_bytes() == (folder / name).read_bytes()


def test_a_refused_step_changes_nothing():
    book = pm.Notebook(CLASSIC)
    with pytest.raises(pm.Error, match="did you mean `apply`"):
        book.do("aply")
    with pytest.raises(pm.Error, match="r1c1 is a given 5"):
        book.do({"set": "r1c1=4"})
    assert (book.grid, book.lesson().to_json()["steps"]) == (CLASSIC, [])


def test_a_step_takes_a_grid_in_any_form():
    book = pm.Notebook(CLASSIC)
    book.do({"enter": numpy.array(rows(SOLUTION))})
    assert book.grid == SOLUTION
    tall = pm.generate(seed=1, boxes="3x2")[0]
    book.do({"load": tall})
    book.do("solve")
    assert book.grid == str(tall.solution())


def test_a_lesson_is_not_saved_over_its_own_file_but_a_notebook_is_saved_again(folder):
    written = f"# My comment\npuzzle: {CLASSIC}\nsteps: [mark]\n"
    (folder / "week.yaml").write_text(written)
    with pytest.raises(pm.Error, match="left as it is"):
        pm.Lesson.open("week.yaml").save("week.yaml")
    assert (folder / "week.yaml").read_text() == written
    book = pm.Notebook(CLASSIC)
    for step in ("mark", "apply"):
        book.do(step)
        book.save("mine.yaml")
        assert pm.Lesson.open("mine.yaml").text == book.lesson().text


def test_a_warning_is_raised_at_the_callers_line():
    with pytest.warns(UserWarning, match="YAML drops `#`") as caught:
        pm.Lesson(f"title: Week #3\npuzzle: {CLASSIC}")
    assert caught[0].filename == __file__


def test_a_mark_is_the_programs(program, folder):
    slip = pm.Notebook(CLASSIC)
    slip.do("round: [rows, columns]")
    (folder / "answer.txt").write_text(" ".join(slip.candidates))
    record = json.loads(program("compare", CLASSIC, "--do", "round", "answer.txt", "--format", "json").stdout)
    mark = pm.compare(CLASSIC, [set(map(int, marks)) for marks in slip.candidates], do="round")
    assert mark.to_json() == {**record, "file": "the answer"}
    assert (mark.diagnosis, mark.score, mark.text, bool(mark)) == ("skipped-boxes", record["score"], record["text"], False)


def test_a_mark_gives_the_answer_away_only_if_asked():
    almost = SOLUTION[:72] + CLASSIC[72:]
    last_row = " ".join(SOLUTION[72:])
    assert last_row not in pm.compare(CLASSIC, almost)._repr_html_()
    assert last_row in pm.compare(CLASSIC, almost, reveal=True)._repr_html_()
    assert pm.compare(CLASSIC, pm.Puzzle(CLASSIC).solution())


def test_peers_are_marked_as_a_list():
    line = {(4, other) for other in range(9)} | {(other, 4) for other in range(9)}
    assert pm.compare(CLASSIC, line - {(4, 4)}, do="peers: r4c4", numbering=0).diagnosis == "skipped-boxes"
    assert pm.compare(CLASSIC, set(), do="peers: r4c4", numbering=0).diagnosis == "untouched"


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_notebook_goes_its_own_way(copied):
    book = pm.Notebook(CLASSIC)
    twin = copied(book)
    twin.do("propagate")
    assert book.grid == CLASSIC and "." not in twin.grid


def test_each_lesson_and_notebook_has_its_own_language(program):
    german, english = pm.Notebook(CLASSIC, language="de"), pm.Notebook(CLASSIC)
    steps = [german.do("round"), english.do("round")]
    assert ("Runde 1" in steps[0].text, "Round 1" in steps[1].text) == (True, True)
    german.save("mine.yaml")
    assert pm.Lesson.open("mine.yaml").text == program("run", "mine.yaml").stdout == german.lesson().text
    assert pm.Lesson.built_in("rules", language="zh").text == program("run", "rules", "--lang", "zh").stdout
    assert pm.compare(CLASSIC, CLASSIC, language="de").text != pm.compare(CLASSIC, CLASSIC).text
    with pytest.raises(pm.Error, match="no such language"):
        pm.Notebook(CLASSIC, language="fr")
