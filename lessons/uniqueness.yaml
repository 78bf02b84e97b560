format: 1
title: Leaning on one solution
puzzle: |
  8  3 5   2  7   1   6  9  4
  4  7 2   9  3   6   5  1  8
  6  1 9   8  4   5   7  2  3
  1  9 7   35 28  4   23 58 6
  25 4 36  1  268 7   23 58 9
  25 8 36  35 269 29  1  4  7
  9  2 8   7  1   3   4  6  5
  3  6 1   4  5   8   9  7  2
  7  5 4   6  29  29  8  3  1
steps:
  - say: >-
      A proper puzzle has exactly one solution, and that is a clue too: any move that would
      lead to two solutions must be wrong. These techniques are unsound on a puzzle with
      several, so pencilmark counts the solutions before it uses one.
  - say: >-
      A **unique rectangle** is four cells that must not be left with the same two digits. In
      the simplest type, three of them already are.
    apply: unique-rectangle
  - expect: {technique: unique-rectangle}
  - say: >-
      In a **hidden rectangle** other marks cover the corners, and the danger shows in where a
      digit can go.
    load: |
      4  2  6  19 19 5    3 8  7
      9  1  8  2  3  7    5 6  4
      5  7  3  8  4  6    9 2  1
      78 6  1  49 5  38   2 47 389
      78 34 5  6  89 2    1 47 389
      2  34 9  14 7  138  6 5  38
      3  9  7  5  2  4    8 1  6
      1  8  2  7  6  9    4 3  5
      6  5  4  3  18 18   7 9  2
    frames: none
  - apply: hidden-rectangle
  - expect: {technique: hidden-rectangle}
  - say: >-
      **BUG+1** is the same thought for the whole grid. BUG stands for *bivalue universal
      grave*: a grid in which every choice is an either-or.
    load: |
      9 2  3   8  7   5   4  6 1
      8 6  7   4  1   2   5  9 3
      5 4  1   3  9   6   2  8 7
      2 7  9   1  36  38  68 5 4
      3 58 46  56 2   48  7  1 9
      1 58 46  9  456 7   68 3 2
      6 1  8   2  34  34  9  7 5
      7 3  2   56 56  9   1  4 8
      4 9  5   7  8   1   3  2 6
    frames: none
  - apply: bug-plus-one
  - expect: {technique: bug-plus-one}
  - say: >-
      **Exercise.** Here is a new position.
    load: |
      4   5 1    89 89  2   3 6 7
      29  6 8    1  3   7   5 4 29
      239 7 39   6  45  45  1 8 29
      1   2 6    3  7   8   4 9 5
      37  8 347  5  46  9   2 1 36
      5   9 34   2  1   46  8 7 36
      69  3 2    89 689 1   7 5 4
      67  1 57   4  2   56  9 3 8
      8   4 59   7  59  3   6 2 1
  - ask: Three corners of a rectangle have only 8 and 9. What must the fourth do?
    apply: unique-rectangle
    answer: >-
      Check that the rectangle lies in just two boxes. In four boxes, a swap would break them.
  - expect: {technique: unique-rectangle}
