"""Calls one function of a student's program, in a process of its own.

Standard input has the program, the function's name and its argument, as JSON. Standard output gets the answer or the error.
"""

import json
import os
import resource
import sys
import traceback
import types
from typing import Any

# A program that takes all the memory would end the whole autograder, and not just its own test.
MOST_BYTES = 512 << 20


def answer(program: str, function: str, argument: Any) -> Any:
    student = sys.modules["sudoku"] = types.ModuleType("sudoku")
    exec(compile(program, "sudoku.py", "exec"), vars(student))
    if function == "peers":
        return student.peers(*argument)
    candidates = [[{digit} if digit else set(range(1, 10)) for digit in row] for row in argument]
    if function == "propagate":
        is_alive = student.propagate(candidates)
        return {"candidates": candidates, "returned": is_alive if isinstance(is_alive, bool) else None}
    return student.search(candidates)


def described(error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "sudoku.py"]
    place = f" at line {lines[-1]} of sudoku.py" if lines else ""
    return f"Your program failed{place}, with {type(error).__name__}: {error}"


def main() -> None:
    request = json.load(sys.stdin)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    # Whatever the student prints is thrown away, so that it cannot be taken for the answer.
    with os.fdopen(os.dup(1), "w") as out:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        try:
            reply = json.dumps({"answer": answer(**request)}, default=sorted)
        except BaseException as error:
            reply = json.dumps({"error": described(error)})
        out.write(reply)


main()
