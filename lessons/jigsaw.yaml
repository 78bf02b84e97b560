format: 1
title: Jigsaws, and boxes of other shapes
boxes: |
  AAAABB
  ACCABB
  CCDDBB
  CEDDDF
  CEEDFF
  EEEFFF
puzzle: |
  . . . . . .
  1 . 4 . 5 .
  . . 5 . . 4
  5 . . 4 . .
  . 5 . 2 . 3
  . . . . . .
steps:
  - say: >-
      In a **jigsaw** the boxes are not rectangles. The rule is the same: each row, each column
      and each box holds every digit once. Follow the walls to see which cells make up a box.
  - say: >-
      Box 1 runs along the top and hooks down at both ends. So r2c1 and r2c4 are in one box,
      although the two cells between them are in another.
    show: {view: digits, highlight: [r1c1, r1c2, r1c3, r1c4, r2c1, r2c4]}
  - say: >-
      Every technique still works, as none needs a box to have any particular shape. Start as
      ever: pick a box and a digit that it lacks, and cross out the cells that are blocked.
    mark:
    frames: none
  - apply: {at: r1c4, technique: hidden-single}
  - expect: {cells: {r1c4: 5}}
  - ask: >-
      Box 3 is the piece that starts at r2c2 and runs down the left edge. Where does its 1 go?
    apply: {at: r3c2, technique: hidden-single}
    answer: At r3c2. A digit outside the box blocks all of the box's cells in its row and its column.
  - expect: {cells: {r3c2: 1}}
  - solve: [full-house, hidden-single, naked-single]
    frames: none
  - say: >-
      When the singles run out, look where a box lies along a line. A jigsaw piece may share
      four or five cells with one row, so a digit is often *locked* there: wherever the box puts
      it, it lands in that row, and the rest of the row cannot have it.
    apply: pointing
  - expect: {technique: pointing}
  - say: The same idea works from a line into a box.
    apply: claiming
  - expect: {technique: claiming}
  - solve:
    frames: none
  - expect: {status: solved}
  - show: digits
  - say: >-
      Rectangles can differ too. A 6x6 usually has boxes of 2 rows by 3 columns, but some books
      stand them on end. The digits alone may not tell you which is meant, so look at the walls.
    load:
      boxes: 3x2
      puzzle: |
        5 . . . . .
        . 1 6 . . .
        4 . 5 . 1 3
        1 3 . 6 . 2
        . . . 1 6 .
        . . . . . 1
  - ask: Where does the 3 of box 1, at the top left, go?
    apply: {house: b1, digit: 3, technique: hidden-single}
  - expect: {cells: {r2c1: 3}}
