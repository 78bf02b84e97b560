format: 1
title: Rounds of propagation
puzzle: |
  5 3 . . 7 . . . .
  6 . . 1 9 5 . . .
  . 9 8 . . . . 6 .
  8 . . . 6 . . . 3
  4 . . 8 . 3 . . 1
  7 . . . 2 . . . 6
  . 6 . . . . 2 8 .
  . . . 4 1 9 . . 5
  . . . . 8 . . 7 9
steps:
  - say: |
      A *house* is a row, a column or a box. *Constraint propagation* lets each house tell its
      cells what they cannot be.

      Every open cell starts with all nine digits as *candidates*. A cell is *settled* once it
      has only one. To **sweep** a house, we remove the digit of each settled cell from the
      other cells of that house. One **round** sweeps every row, then every column, and then
      every box. At its end, the digit of each settled cell is *written* into the grid.
  - round
  - expect: {totals: {removed: 308, placed: 5}}
  - ask: Every house has now been swept once. Why could a second round remove anything?
    round:
    answer: >-
      The first round settled new cells *after* some of their houses had been swept. For
      example, r5c5 was settled by its column, when row 5 had already had its turn. So row 5 has
      yet to hear of its new 5.
  - expect: {totals: {removed: 36}}
  - say: >-
      So we repeat until a round changes nothing. That grid is a **fixed point**: another round
      would start from the same grid, and so it would change nothing either. The last round
      does no work, but it is how we know to stop.
    propagate:
    frames: last
  - expect: {status: solved, totals: {rounds: 6, removed: 64}}
  - say: >-
      So far, a cell that is settled in the middle of a round counts straight away, in the very
      next house. Many programs work from a copy of the grid instead. Their rounds are
      **delayed**: each uses only the cells that were settled before it began. Let us try that
      from the start.
    load: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
    frames: none
  - ask: Will delayed rounds end in a different grid? Will there be more of them, or fewer?
    propagate: at-once
    frames: last
    answer: |
      They end in the same grid, but take 11 rounds instead of 8. Here is how many candidates
      each round removes.

      | Round | Straight away | Delayed |
      |---|---|---|
      | 1 | 308 | 306 |
      | 2 | 36 | 20 |
      | 3 | 23 | 21 |
      | 4 | 13 | 20 |
      | 5 | 7 | 9 |
      | 6 | 15 | 6 |
      | 7 | 6 | 4 |
      | 8 | 0 | 10 |
      | 9 | | 10 |
      | 10 | | 2 |
      | 11 | | 0 |
      | In all | 408 | 408 |

      A candidate that can be removed stays removable, so any order of work removes it in the
      end. The order changes the number of rounds, but never the fixed point.
  - expect: {status: solved, totals: {rounds: 11, removed: 408}}
