format: 1
title: Hidden singles, when the loop stalls
puzzle: |
  9 . 5 . . 6 . 8 .
  2 . . 8 . . . 3 .
  . . . . 9 7 1 . .
  1 . . . . . . 2 .
  4 . . 7 . 1 . . 8
  . 2 . . . . . . 3
  . . 4 5 8 . . . .
  . 5 . . . 3 . . 9
  . 8 . 6 . . 3 . 1
steps:
  - say: A naked single is a cell with one digit left. Let us write those until there are none.
  - solve: [naked-single]
    frames: last
  - expect: {stuck: true}
  - say: >-
      Every open cell has two marks or more. So turn the question round. Instead of asking which
      digits fit a cell, ask which cells fit a digit. Where a row, column or box has just one
      place for a digit, we can write the digit there. That cell may have other marks too, which
      is why this is called a **hidden single**.
  - say: >-
      **How to look.** Pick a digit, and a box that lacks it. In your mind, cross out each open
      cell of the box whose row or column has that digit already. If one cell is left, write the
      digit there. Try every box and every digit. Then try rows and columns, where a box can
      cross a cell out too.
  - say: >-
      **An example.** Take the 9, and box 3.
    show: {digit: 9, highlight: b3}
  - apply: {technique: hidden-single, house: b3, digit: 9}
  - expect: {cells: {r2c7: 9}}
  - say: Hidden singles now carry on for a while.
    solve: {using: hidden-single, until: full-house}
    frames: none
  - say: >-
      Sooner or later a row, column or box has just one open cell. That is a **full house**,
      the easiest single of all.
  - say: >-
      **How to look.** Look for a row, column or box with just one open cell. Say the digits in
      order until you reach the one that it lacks, and write that there.
  - say: "**An example.**"
    apply: full-house
  - expect: {technique: full-house}
  - say: Hidden singles and full houses finish the puzzle.
    solve: [full-house, hidden-single]
    frames: none
  - expect: {status: solved}
  - say: >-
      **Your turn.** This time there are no marks to help you.
    load: |
      . . . 1 . 5 9 7 .
      . 7 5 9 . . . 1 .
      1 9 . 4 3 7 8 . .
      5 1 8 . . 2 . . 9
      9 . 7 . . . 1 . .
      2 . 4 5 9 1 7 . .
      . 2 6 . 1 9 . . 7
      . 5 1 . . . 6 9 .
      7 4 9 6 5 3 . 8 1
  - ask: Find the full house. Which digit does it lack?
    hint: full-house
    answer: r9c7 is 2.
  - expect: {technique: full-house}
  - say: >-
      **Your turn again,** on another puzzle without marks.
    load: |
      5 . . 6 3 . 1 8 .
      . . 7 . . 5 4 . .
      . . . . . . . . 5
      . . 8 3 . 6 . . .
      . . 2 . 9 . 3 . .
      . . . 2 . 1 8 . .
      3 . . . . . . . .
      . . 4 9 . . 7 . .
      . 9 6 . 7 3 . . 1
  - ask: >-
      Find a digit that has only one place in some box, row or column. Where do you write it?
    hint: hidden-single
    answer: r7c2 is 7.
  - expect: {technique: hidden-single}
  - say: >-
      Are hidden singles simply the stronger kind? Let us see how far they get on their own.
    load: |
      . . 2 . . . 7 . .
      . . . 9 1 4 . 2 .
      . 5 9 . 7 . 1 3 .
      . . . 1 . . . 5 .
      8 . . . 6 . . . 2
      . 2 . . . 8 . . .
      . 4 5 . 8 . 6 1 .
      . 3 . 7 5 9 . . .
      . . 8 . . . 5 . .
  - solve: [hidden-single]
    frames: last
  - expect: {stuck: true}
  - ask: >-
      No digit is down to one place in any row, column or box. Which cell still has a safe move?
    apply: naked-single
    answer: >-
      r2c7, which is 8. This time a naked single gets us going. Neither kind of single includes
      the other, so a solver needs both.
  - expect: {cells: {r2c7: 8}}
