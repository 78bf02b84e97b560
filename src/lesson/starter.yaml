# Run this lesson with `pencilmark run`, and test it with `pencilmark check`.
format: 1
title: My first lesson
puzzle: |
  1 . . .
  . . 2 .
  . 3 . .
  . . . 4
steps:
  - say: Every row, column and box holds each digit **once**.
  - mark:
    say: First we pencil in what each open cell could still be.
  - why: r1c2
  - apply:
    ask: Which cell can you fill first, and why?
  - solve:
    frames: brief
  - expect: {status: solved}
