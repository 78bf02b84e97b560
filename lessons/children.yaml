format: 1
title: A first puzzle for children
view: digits
puzzle: |
  5 2 . . . .
  . 4 6 . . .
  2 . 5 . . 3
  3 . . 1 . 5
  . . . 2 3 .
  . . . . 4 1
steps:
  - say: >-
      Each row, each column and each box needs the numbers 1 to 6, once each. A box is two rows
      tall and three columns wide. The numbers that are there at the start are *given*, and an
      empty cell is *open*. We never guess: we only write a number when we can say **why**.
  - ask: >-
      The top left box has two empty cells and needs a 3. Another 3 blocks one of them. So
      where does the 3 go?
    apply: {technique: hidden-single, house: b1, digit: 3}
    frames: last
    answer: >-
      In r1c3. The 3 in column 1 looks up its column and says "not here". A number that has
      only one place left is called a *hidden single*.
  - ask: Now that box has just one empty cell. Which number is missing?
    apply: {technique: full-house, house: b1}
    answer: >-
      The 1. Say the numbers in order, and stop at the one that you cannot find. A last empty
      cell like this is called a *full house*.
  - ask: The top right box is empty! Still, three 1s are looking into it. Where must its 1 go?
    apply: {technique: hidden-single, house: b2, digit: 1}
    answer: In r1c5.
  - expect: {cells: {r1c3: 3, r2c1: 1, r1c5: 1}}
  - say: If you get stuck on the next question, ask for a small hint. It only says where to look.
    hint: {level: 1}
  - ask: Can you finish the puzzle by yourself?
    solve:
    frames: none
  - show
  - expect: {status: solved}
