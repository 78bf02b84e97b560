format: 1
title: Pencil marks and safe moves
puzzle: |
  . 6 . 3 . . 8 . 4
  5 3 7 . 9 . . . .
  . 4 . . . 6 3 . 7
  . 9 . . 5 1 2 3 8
  . . . . . . . . .
  7 1 3 6 2 . . 4 .
  3 . 6 4 . . . 1 .
  . . . . 6 . 5 2 3
  1 . 2 . . 9 . 8 .
steps:
  - say: >-
      When is it safe to write a digit? Not when it merely fits, but when it **must** go there,
      for instance because nothing else fits. Pencil marks show what fits: in each open cell we
      note every digit that is not yet in its row, column or box. Those digits are the cell's
      *candidates*, or its *marks*.
  - mark
  - expect: {marks: {r1c1: 29, r2c8: 6}}
  - ask: A 9 in r1c1 would clash with nothing. Is it a safe move?
    why: r1c1
    answer: No. A 2 would clash with nothing either, so the 9 would be a guess.
  - say: >-
      A cell with just one mark is different. It is called a **naked single**, and it is safe:
      the cell must hold something, and only one digit is left.
  - say: >-
      **How to look.** Pick an open cell whose row, column and box are well filled. Go through
      the digits, and skip each that one of those three has already. If just one is left, write
      it there. With pencil marks, simply look for a cell that has one mark.
  - say: "**An example.**"
    apply: {technique: naked-single, at: r2c8}
  - expect: {cells: {r2c8: 6}, marks: {r2c7: 1}, totals: {removed: 3}}
  - ask: We have just removed the 6 from three cells. Which of them is now a naked single?
    apply: {technique: naked-single, at: r2c7}
    answer: It is r2c7. It had the marks 1 and 6, and now has only the 1.
  - say: |
      That gives a loop, and a first Sudoku program:

      1. Find an open cell with one mark.
      2. Write that digit.
      3. Rub it out in the rest of the cell's row, column and box, and go back to 1.

      We run the loop to its end, and show only the last turn.
    solve: [naked-single]
    frames: last
  - expect: {status: solved}
  - say: >-
      **Your turn.** This time there are no marks to help you.
    load: |
      5 . . 7 3 . . . 8
      3 4 . . 6 8 . 7 .
      8 . 7 1 4 . 3 . .
      . 8 . 9 . 3 2 6 1
      . 3 9 . . . 5 8 4
      6 . 2 4 8 . 7 9 3
      . . 3 . . 7 8 . .
      . 7 . 8 2 . . 3 .
      2 . 8 3 9 4 . . 7
  - ask: Find a cell that has only one digit left. Which digit is it?
    hint: naked-single
    answer: r2c3 is 1. The picture of the answer has the marks filled in, so that you can check it.
  - expect: {technique: naked-single}
  - say: >-
      The loop solved the first puzzle, but it does not solve every puzzle. The next lesson, on
      hidden singles, shows one where it stalls.
