format: 1
title: "The cascade: propagation by recursion"
puzzle: |
  . . . 3
  . . 1 4
  2 3 . .
  1 . . .
steps:
  - say: |
      A round visits every row, column and box, even where nothing has changed. A **cascade**
      visits only the cells that a new digit can affect. Those are its *peers*: the other cells
      of its row, column and box.

      ```text
      place(cell, digit):
          write the digit in the cell
          for each peer that has that candidate, in reading order:
              remove the digit from that peer
              if the peer has no candidate left: fail
              if the peer has one candidate left:
                  place(peer, that candidate)
      ```

      The procedure calls itself, so its work forms a tree. A call pauses for each call that it
      makes, so some of its removals come only after the lines below it.
  - ask: >-
      Every open cell starts with the candidates 1 to 4. Place the six givens, in reading order.
      Which cell is the first to be left with one candidate?
    place: givens
    answer: >-
      r1c3, which the grid marks #1. It has lost its 3, its 1 and its 4 by the third call. In
      the tree, each line hangs from the call that left its cell one candidate.
  - expect: {status: solved}
  - say: >-
      On a 9x9, one cascade can do very little, or nearly everything. This time we pencil in the
      candidates without any cascade, and then start each one ourselves.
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
    frames: none
  - mark:
    frames: none
  - say: >-
      r7c9 has one candidate. Each peer that loses it keeps two or more, so this cascade stops
      at once.
    place: r7c9=4
  - expect: {totals: {placed: 1, removed: 5}}
  - ask: >-
      The centre, r5c5, has only the 5. Which peer is the first to be left with one candidate
      when we place it? How far will that cascade run?
    place: r5c5=5
    answer: >-
      r5c2, whose candidates were 2 and 5. From there it runs through nearly the whole grid.
      Follow the numbers: the cascade goes as deep as it can before it turns to the next peer.
  - ask: r7c6 and r8c8 are still open, each with one candidate. Why did the cascade miss them?
    answer: >-
      They had one candidate all along, and a cascade looks only at the peers that it has just
      changed. So a solver also places every cell that has one candidate at the start. Then it
      ends where rounds would, at the same fixed point.
