format: 1
title: The rules, on a 4x4
view: digits
puzzle: |
  . . . 3
  . . 1 4
  2 3 . .
  1 . . .
steps:
  - say: >-
      A Sudoku has one rule: every **row**, every **column** and every **box** must hold each
      digit exactly once. Here the digits are 1 to 4, and the boxes are the four 2x2 squares.
      Rows, columns and boxes are all called *houses*.
  - say: >-
      The digits that are there from the start are the *givens*. A cell without a digit is *open*.
  - ask: How many houses is r1c2 in, and how many other cells share one with it?
    peers: r1c2
    answer: >-
      Three houses at once: row 1, column 2 and box 1. The seven other cells in them are its
      *peers*. Whatever we write in r1c2 must suit all three houses.
  - say: Let us break the rule on purpose.
    set: r1c2=3
  - expect: {status: contradiction}
  - undo
  - say: >-
      A grid that breaks the rule has a *contradiction*. Now for some moves that are safe. A
      house's last open cell is called a *full house*, and a digit's only place in a house a
      *hidden single*.
  - ask: Box 2, top right, has three of its digits. What goes in r1c3?
    apply: {technique: full-house, at: r1c3}
    frames: last
  - ask: Box 1, top left, is empty. Even so, only one of its cells can take the 1. Which?
    apply: {technique: hidden-single, house: b1, digit: 1}
    answer: >-
      Only r1c2 can. The 1s that decide it are not in box 1 at all. They reach into it along a
      row and a column, because each cell is in three houses.
  - say: The same two ideas finish the puzzle.
    solve: [full-house, hidden-single]
    frames: brief
  - expect: {status: solved, cells: {r1c2: 1, r1c3: 2}}
