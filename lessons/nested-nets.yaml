format: 1
title: Nested nets
puzzle: .....98.......2.7....3...5...4.1...9.1...7...23..5......9..86..12.......4...9...3
steps:
  - say: >-
      A forcing net supposes a digit and follows only the singles. On the very hardest puzzles
      the singles run out before anything goes wrong. First let every other technique do what
      it can on this one.
    solve:
    frames: none
  - expect: {stuck: true}
  - show
  - say: >-
      A **nested net** goes on from there. It supposes a digit, and then solves the supposed
      grid with any technique that does not assume one solution, until a cell has no digit left
      or a digit has no place. That shows that the supposed digit is false. All else that was
      found on the way is thrown away, because it stood on something false.
  - say: >-
      **How to look.** Copy the grid. On the copy, write one of the digits of a cell with few
      marks. Solve on with every technique that does not assume one solution. If a cell loses
      every mark, or a digit every place in a row, column or box, remove the digit that you
      wrote from the real grid. If you get stuck first, try another digit on a new copy.
  - say: >-
      **An example.** The first line says what is supposed and where it will break. If you
      trust it, skip to the last line. If not, read the indented lines: each move is a
      technique that you know, under its own name. Here the singles stall, a pointing gets past
      that, and then they go on.
    apply: nested-net
  - expect: {technique: nested-net}
  - say: One removal was enough. The other techniques now finish the puzzle.
    solve:
    frames: none
  - expect: {status: solved}
  - say: >-
      **Your turn.** Here is another puzzle, again with all that the other techniques can do.
    load: ..1..9..8..9...63.8....7.........2.5.86....9.7.....84....2..4...1...6.5....45....
    frames: none
  - solve:
    frames: none
  - expect: {stuck: true}
  - show
  - ask: >-
      Suppose r5c1 is 4. A few singles follow, and then they stall. What gets you further, and
      what goes wrong in the end?
    apply: nested-net
    answer: >-
      A chain on 2 and 5, one more single and a claiming leave column 6 no place for 8. That is
      hard to find, and no shame to read.
  - expect: {technique: nested-net}
