format: 1
title: Diagonal Sudoku
diagonals: true
puzzle: |
  . 4 . 5 . .
  . . . . . .
  . 2 6 . . .
  . . . 4 6 .
  . . . . . .
  . . 4 . 3 .
steps:
  - say: >-
      **Diagonal Sudoku**, or Sudoku X, adds one rule: each of the two long diagonals also holds
      every digit once. So the diagonals are two more *houses*, like the rows, columns and boxes,
      and all that you know of those holds for them.
  - say: >-
      A cell on a diagonal has more *peers*, the cells that cannot hold the same digit. A cell
      off the diagonals has just the usual ones.
    peers: r2c2
  - mark:
    frames: none
  - say: So a digit on a diagonal also blocks cells along it.
    apply: {at: r2c1, technique: hidden-single}
  - expect: {cells: {r2c1: 6}}
  - ask: >-
      A diagonal needs each digit, too. Is there a digit that has only one place left on
      diagonal 2, from the top right to the bottom left?
    apply: {technique: hidden-single, house: d2}
  - expect: {totals: {placed: 1}}
  - solve:
    frames: none
  - expect: {status: solved}
  - say: Read along each diagonal of the solution. Both have 1 to 6.
    show: digits
  - say: >-
      On a 9x9, a diagonal shares three cells with each box that it runs through, just as a row
      does. First we let the singles go as far as they can.
    load:
      diagonals: true
      puzzle: |
        . 7 . . . . . . 9
        . . . . 6 . . . .
        . . . 5 . 8 . 4 6
        2 9 4 . 3 5 6 . .
        . . . . . . . . .
        . . 6 8 7 . 4 5 2
        9 3 . 2 . 7 . . .
        . . . . 4 . . . .
        4 . . . . . . 9 .
    frames: none
  - solve: [full-house, hidden-single, naked-single]
    frames: none
  - say: Now look at one digit alone. These are the cells that can still take a 5.
    show: {digit: 5}
  - ask: >-
      Look at the places for 5 on diagonal 1, from the top left to the bottom right. What do
      they tell you about box 9, in the bottom right corner?
    apply: {house: d1, technique: claiming, digit: 5}
  - expect: {technique: claiming}
  - say: >-
      One warning, for those who know the *unique rectangle*. It argues that two digits could be
      swapped round four corners. If a corner lies on a diagonal, the swap would change that
      diagonal, so the argument fails there.
  - say: >-
      For a programmer, the whole change is two more entries in the list of houses. Everything
      else follows from that list.
