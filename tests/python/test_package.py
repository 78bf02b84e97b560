import _thread
import doctest
import inspect
import os
import re
import signal
import subprocess
import sys
import sysconfig
import threading
from importlib import metadata

import pytest
from samples import CLASSIC, ROOT

import pencilmark as pm
from pencilmark import _native

# Each of these would go on for hours. No solution has the marks of the last row, but a blind search finds that out last.
DOOMED = " ".join(["."] * 72 + ["12"] * 3 + ["."] * 6)
ENDLESS = {
    "generate": lambda book: pm.generate(10**9),
    "search": lambda book: book.do("search: {pick: first, propagation: none, trace: 0, limit: 100000000}"),
}


@pytest.mark.parametrize("work", ENDLESS)
def test_long_work_lets_other_threads_run_and_stops_on_ctrl_c(work):
    book = pm.Notebook(DOOMED)
    before = book.candidates
    # The timer's thread can interrupt only if the work has let go of the interpreter.
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[work](book)
    assert book.candidates == before
    assert "r1c1" in book.do("set: r1c1=1").text


def test_a_panic_is_an_exception():
    with pytest.raises(RuntimeError, match="pencilmark has a bug: this is a test"):
        _native.panic_on_purpose()


def test_the_wheel_has_the_program(program):
    installed = os.path.join(sysconfig.get_path("scripts"), "pencilmark")
    for words in (["run", "rules"], ["solve", "missing.txt"], ["--help"]):
        done, wanted = subprocess.run([installed, *words], capture_output=True, encoding="utf-8"), program(*words)
        assert (done.returncode, done.stdout, done.stderr) == (wanted.returncode, wanted.stdout, wanted.stderr)
    with subprocess.Popen([installed, "generate", "--count", str(10**9)], stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        assert running.wait() == -signal.SIGINT


def test_saving_leaves_ctrl_c_to_python():
    script = f"""
import os, signal, time, pencilmark as pm
signal.signal(signal.SIGINT, signal.default_int_handler)
pm.Notebook({CLASSIC!r}).save("a.txt")
try:
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(60)
except KeyboardInterrupt:
    print("alive")
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "alive\n"


def test_it_needs_no_other_package_and_is_documented():
    assert not metadata.requires("pencilmark-sudoku")
    for name in pm.__all__:
        public = getattr(pm, name)
        members = [member for key, member in vars(public).items() if not key.startswith("_")]
        assert all(inspect.getdoc(one) for one in [public, *members]), name
    assert doctest.testmod(pm) == (0, 4)


def test_the_stub_is_true_of_the_native_part():
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "pencilmark._native"], check=True)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/watch.md"])
def test_the_manuals_python_prints_what_it_says(page, capsys):
    """A block whose first line names a file is saved. A block of text must be in what the block before it printed."""
    variables, printed = {}, None
    sys.path.insert(0, os.getcwd())
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M):
        if language == "python" and (name := re.match(r"# (\w+\.py)\n", block)):
            with open(name[1], "w") as file:
                file.write(block)
        elif language == "python" and not block.startswith("%"):
            exec(block, variables)
            printed = capsys.readouterr().out
        elif language == "text" and printed is not None:
            assert " ".join(block.split()) in " ".join(printed.split())
        else:
            printed = None
    sys.path.pop(0)
    assert "pm" in variables
