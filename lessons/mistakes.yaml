format: 1
title: A mistake, a contradiction, and undo
puzzle: |
  5 3 . . 7 . . . .
  6 . . 1 9 5 . . .
  . 9 8 . . . . 6 .
  8 . . . 6 . . . 3
  4 . . 8 . 3 . . 1
  7 . . . 2 . . . 6
  . 6 . . . . 2 8 .
  . . . 4 1 9 . . 5
  . . . . 8 . . 7 9
steps:
  - say: A wrong digit seldom looks wrong. What gives it away, and how do we get back?
  - say: First we write the pencil marks.
    mark:
    frames: none
  - say: >-
      r1c3 can be 1, 2 or 4. Suppose that we are impatient, and write the 1. It clashes with
      nothing.
    set: r1c3=1
  - expect: {status: open}
  - ask: What will propagation make of it?
    propagate:
    answer: >-
      It runs into a **contradiction**. Each removal was sound, so the fault lies in what they
      started from.
  - expect: {status: contradiction}
  - say: >-
      The contradiction shows where the grid broke, which need not be where we went wrong. A
      hint checks for mistakes first.
    hint:
  - expect: {stuck: true}
  - ask: Is it enough to rub the 1 out?
    erase: r1c3
    answer: >-
      Here it happens to be, but not in general. The peers that lost the 1 get it back, but
      whatever was concluded from it further on would stay. On paper, nobody can tell which
      marks those are.
  - say: >-
      `undo` has no such doubts. It takes back whole steps: the erasing, the propagation and
      the guess.
    undo: 3
  - expect: {status: open, marks: {r1c3: 124}}
  - say: >-
      The mistake has taught us something true: r1c3 is **not** 1. Guess, propagate, take back,
      and cross out. That is *backtracking*, the subject of the lesson `search`.
    eliminate: r1c3<>1
  - say: Now propagation solves the puzzle.
    propagate:
    frames: none
  - show
  - expect: {status: solved, cells: {r1c3: 4}}
