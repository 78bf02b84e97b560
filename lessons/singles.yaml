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
      Every open cell has two marks or more. So turn the question round. Instead of asking
      which digits fit a cell, ask **which cells fit a digit**.
    show: {digit: 9, highlight: b3}
  - ask: Where can box 3 put its 9?
    apply: {technique: hidden-single, house: b3, digit: 9}
    answer: >-
      Only in r2c7. That cell had other marks too, which is why this is called a **hidden
      single**.
  - expect: {cells: {r2c7: 9}}
  - say: >-
      Singles of both kinds now carry on. Sooner or later a house has just one open cell, the
      easiest single of all.
    solve: {using: [hidden-single, naked-single], until: full-house}
    frames: none
  - apply: full-house
  - solve: [full-house, hidden-single, naked-single]
    frames: none
  - expect: {status: solved}
  - say: >-
      Are hidden singles simply the stronger kind? Try another puzzle, with hidden singles
      only.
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
    frames: none
  - solve: [hidden-single]
    frames: last
  - expect: {stuck: true}
  - ask: No digit is down to one place in any house. Can you still find a safe move?
    apply: naked-single
    answer: >-
      This time a naked single gets us going. Neither kind of single includes the other, so a
      solver needs both.
  - expect: {cells: {r2c7: 8}}
