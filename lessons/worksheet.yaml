format: 1
title: Sudoku detectives
view: digits
puzzle: |
  2 . . 1 . .
  . . 3 . . 5
  . . . . 3 .
  . 5 . . . .
  4 . . 6 . .
  . . 1 . . 4
steps:
  - say: >-
      Each row, each column and each box needs the numbers **1 to 6**, once each. A box is two
      rows tall and three columns wide. A good detective never guesses, so give a reason for
      every answer. Each question starts from the same grid.
  - ask: The top left box needs a 5. Cross out the cells where it cannot go. Where must it be?
    hint: {technique: hidden-single, house: b1, digit: 5}
    answer: In r1c3.
  - expect: {technique: hidden-single}
  - ask: Someone wants to write a 4 in row 3, column 1, which we call r3c1. What would you tell them?
    set: r3c1=4
    answer: Column 1 has a 4 already.
  - expect: {status: contradiction}
  - undo:
    frames: none
  - ask: Can you solve the whole puzzle now?
    solve:
    frames: none
    answer: >-
      Every row, column and box must have the numbers 1 to 6, once each. Compare your grid with
      the one below.
  - show
  - expect: {status: solved}
