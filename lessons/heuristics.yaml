format: 1
title: Forward checking, MRV, degree and LCV
puzzle: |
  . 4 . 1 . .
  . . . . . 5
  . 5 . . . 6
  1 . . . 3 .
  2 . . . . .
  . . 3 . 5 .
steps:
  - say: >-
      Backtracking makes two choices again and again: which *variable* (cell) to assign next,
      and which *value* (digit) of its *domain* (its candidates) to try first. It may also look
      ahead after each try. A textbook has a name for each good answer. We add them one at a
      time, and count the tries.
  - say: >-
      **Forward checking** looks one step ahead. It takes the tried value out of the domains of
      the cell's peers, and backs up at once if any is left empty. It writes nothing else. Cells
      are still taken in reading order. These are the first tries.
    search: {pick: first, propagation: forward, trace: 3}
  - expect: {totals: {tries: 70}}
  - say: >-
      We start again. **Minimum remaining values**, or MRV, takes the variable with the smallest
      domain. If a branch is going to fail, it had better fail soon.
    load: .4.1.. .....5 .5...6 1...3. 2..... ..3.5.
    frames: none
  - mark:
    frames: none
  - search: {pick: mrv, propagation: forward, trace: 2}
  - expect: {totals: {tries: 44}}
  - say: >-
      We start once more. Many cells tie for the smallest domain. The **degree** heuristic breaks
      the tie: it takes the one with the most open peers, whose digit will narrow the most other
      domains.
    load: .4.1.. .....5 .5...6 1...3. 2..... ..3.5.
    frames: none
  - mark:
    frames: none
  - say: >-
      For values we want the opposite. One solution is enough, so we try the likeliest value
      first. The **least constraining value**, or LCV, is the one that takes the fewest
      candidates from the peers.
    search: {pick: degree, digits: lcv, propagation: forward, trace: 2}
  - expect: {totals: {tries: 29}}
  - ask: >-
      The puzzle had 26 open cells. What is the fewest tries that forward checking could ever
      take on it?
    answer: >-
      26, one for each cell, as it writes nothing by itself. The other 3 of those 29 were taken
      back.
  - say: >-
      A **race** runs several searches on the same grid. The last two here go beyond forward
      checking: after each try they write every digit that is forced. Doing so for the cells
      with one candidate left is what a textbook calls *maintaining arc consistency*.
    load: |
      . . . 9 6 5 . . .
      . 9 . . . . 8 5 .
      . 3 . 2 . . . 6 4
      . . . . . 1 . 4 .
      6 2 . . . . . 8 3
      . 5 . 3 . . . . .
      5 1 . . . 6 . 2 .
      . 4 3 . . . . 7 .
      . . . 5 3 2 . . .
  - race
  - say: Another puzzle, with just two of the searches.
    load: |
      . 4 . . 2 . . . 6
      . . 6 . . . 3 . 5
      5 1 . . . . . 4 .
      . 6 . . 3 2 9 . .
      . . 8 . . . 6 . .
      . . 5 6 1 . . 3 .
      . 7 . . . . . 1 3
      4 . 1 . . . 8 . .
      6 . . . 4 . . 7 .
    frames: none
  - ask: Does LCV always save tries?
    race:
      - {pick: degree, propagation: forward}
      - {pick: degree, digits: lcv, propagation: forward}
    answer: >-
      No. A heuristic is a bet, and here it loses. So judge one by a race over many puzzles, and
      not over one.
