format: 1
title: Arc consistency, by AC-3
puzzle: |
  . . 4 .
  4 2 . .
  . . 3 1
  . 3 . .
steps:
  - say: |
      A textbook calls Sudoku a *constraint satisfaction problem*. Its words are new, but you
      have met the things.

      | The textbook's | Ours |
      |---|---|
      | variable | cell |
      | domain | the cell's candidates |
      | assignment | the digits that are written |
      | neighbours | peers: the other cells of its row, column and box |
      | constraint | two peers must differ |
  - say: >-
      An **arc** (X, Y) is one constraint, seen from one end. It is *consistent* if every value
      in X's domain leaves Y some value that differs from it. That fails in just one way: Y has
      a single value, and X still has it too. To *revise* the arc is to remove that value from
      X. The arc (Y, X) is another arc, which can only remove from Y.
  - say: First we pencil in, so that only a few arcs have work left.
    mark:
    frames: none
  - show
  - ask: Is the arc (r1c1, r1c2) consistent? Is (r1c2, r1c1)?
    answer: >-
      The first is not. The domain of r1c2 is just 1, so the value 1 at r1c1 leaves it nothing,
      and must be removed. The second is consistent: if r1c2 is 1, r1c1 can still be 3.
  - say: >-
      **AC-3** puts every arc in a queue, and revises them first in, first out. Here that is 16
      cells with 7 peers each, so 112 arcs, in reading order. When X loses a value, an arc
      (Z, X) that was consistent may no longer be, so it joins the back of the queue, unless it
      is still waiting. The arc (Y, X) need not join: X lost Y's only value, which was no help
      to Y anyway. The table has each arc that removed something, by its turn in the queue.
    ac3:
  - expect: {status: solved, totals: {arcs: 123, removed: 4}}
  - ask: Arc 1 removed a value, yet no arc joined the queue. Why not?
    answer: >-
      All the other arcs were still waiting for their first turn. At arc 22, r1c2 and r1c3 had
      had theirs, so their arcs to r1c4 joined again. In all, 11 joined: 112 + 11 = 123.
  - say: >-
      Now a full-sized puzzle, with every domain of an open cell still 1 to 9. If you write
      AC-3 yourself and keep the same order, your counts will match these exactly.
    load: |
      5 3 . . 7 . . . .
      6 . . 1 9 5 . . .
      . 9 8 . . . . 6 .
      8 . . . 6 . . . 3
      4 . . 8 . 3 . . 1
      7 . . . 2 . . . 6
      . 6 . . . . 2 8 .
      . . . 4 1 9 . . 5
      . . . . 8 . . 7 9
  - ac3
  - expect: {status: solved, totals: {arcs: 3569, removed: 408}}
  - say: Here is a harder puzzle.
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
    frames: none
  - ask: The queue always runs empty in the end. Is the puzzle then always solved?
    ac3:
    frames: brief
    answer: >-
      No. An empty queue only means that no *single* arc can remove more. AC-3 gets exactly as
      far as writing each cell with one candidate left, again and again.
  - expect: {status: open}
  - say: >-
      An arc sees two cells at a time. This step needs a whole row, column or box at once, so
      AC-3 cannot make it. To get further we must reason like this, or search.
    apply: hidden-single
  - expect: {technique: hidden-single}
