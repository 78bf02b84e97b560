from pathlib import Path

ROOT = Path(__file__).parents[2]
CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# Propagation does not finish this one, and a search makes two wrong guesses on it.
HARD = "4...7.1.6.8...3.9......98.53.....4.8..87.69..9.1.....31.43......9.5...1.7.6.8...9"
RIGHT_SUBMISSION = (ROOT / "tests/python/submissions/right.py").read_text()


def rows(line):
    return [[int(symbol) for symbol in line[start : start + 9].replace(".", "0")] for start in range(0, 81, 9)]


def changed(program, old, new):
    assert program.count(old) == 1
    return program.replace(old, new)


SHALLOW_COPY = changed(RIGHT_SUBMISSION, "[[set(cell) for cell in line] for line", "[line[:] for line")
NO_BOXES = changed(RIGHT_SUBMISSION, "(lines | box)", "lines")
