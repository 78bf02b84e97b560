format: 1
title: Backtracking, from blind to clever
puzzle: |
  2 . . . 8 . 3 . .
  . 6 . . 7 . . 8 4
  . 3 . 5 . . 2 . 9
  . . . 1 . 5 4 . 8
  . . . . . . . . .
  4 . 2 7 . 6 . . .
  3 . 1 . . 7 . 4 .
  7 2 . . 4 . . 6 .
  . . 4 . 1 . . . 3
steps:
  - say: |
      When propagation runs out we can guess, and take the guess back if it fails. That is
      **backtracking**.

      1. Pick an open cell, and guess one of its candidates. Each guess is a *try*.
      2. Propagate. A cell that is left with one candidate is *forced*. We call it a *single*.
      3. If the grid is full, stop. If cells are still open, go back to 1.
      4. If a cell has no candidate left, that is a *dead end*. Take back the last guess and all
        that it forced, and try that cell's next candidate. If it has none, take back the guess
        before.
  - say: >-
      Propagation comes first. On this puzzle it writes just one digit, and then it is stuck.
    propagate:
    frames: last
  - expect: {status: open, totals: {placed: 1}}
  - ask: >-
      We guess in a cell with the **fewest candidates**, where a guess is likeliest to be right.
      The first such cell is r1c4, which can be 4 or 9. Guess 4, and follow what that forces.
      Does it work?
    search:
    answer: >-
      No: the 4 leads to a dead end, so the search takes it back and tries the 9. In the end
      only two digits of the solution come from tries. Propagation forces all the others.
  - expect: {status: solved, totals: {tries: 3, backtracks: 1}}
  - say: |
      How much does each idea save? We race four searches on a harder puzzle. Each adds one idea
      to the search before it.

      1. Take the first open cell, and try each digit that no peer holds. Force nothing.
      2. After each try, write every cell that has one candidate left: a *naked single*.
      3. Guess in the cell with the fewest candidates. Textbooks call that *MRV*.
      4. Also write every digit that has one place left in a row, column or box: a *hidden
        single*.
    load: |
      1 . . 9 2 . . . .
      5 2 4 . 1 . . . .
      . . . . . . . 7 .
      . 5 . . . 8 1 . 2
      . . . . . . . . .
      4 . 2 7 . . . 9 .
      . 6 . . . . . . .
      . . . . 3 . 9 4 5
      . . . . 7 1 . . 6
  - ask: Which of the three ideas do you expect to save the most tries?
    race:
      - {pick: first, propagation: none}
      - {pick: first}
      - {pick: fewest}
      - {propagation: hidden}
    answer: >-
      The naked singles, by far. Propagation makes each try cost more work, but a dead end that
      is seen early cuts off every try below it.
