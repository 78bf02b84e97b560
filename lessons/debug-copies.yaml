format: 1
title: Debugging a solver whose copies are not copies
puzzle: |
  . . 2 4
  . . . .
  . . . .
  3 4 . .
steps:
  - say: |
      This program keeps a set of candidates for each cell, in the dictionary `marks`. It makes each
      guess on a copy, so that there is nothing to undo. `cells` lists the cells that are still to
      be filled. It has one bug.

      ```python
      def write(marks, cell, d):
          marks[cell] = {d}
          for peer in PEERS[cell]:
              marks[peer].discard(d)
          return all(marks.values())

      def search(marks, cells):
          if not cells:
              return True
          for d in sorted(marks[cells[0]]):
              copy = dict(marks)
              is_alive = write(copy, cells[0], d)
              show(copy)
              if is_alive and search(copy, cells[1:]):
                  return True
          return False
      ```

      This time the log has no moves. `show` just prints all the candidates after each guess, on one
      line, and the replay works out what has changed.
  - ask: >-
      A guess fails, and the next one starts from a new copy. Does that copy have all the candidates
      that the failed guess removed?
    replay: |
      [[[1], [1, 3], [2], [4]], [[1, 2, 4], [1, 2, 3], [1, 3], [1, 3]], [[1, 2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[2, 4], [2, 3], [1, 3], [1, 3]], [[2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[2, 4], [2], [1, 3], [1, 3]], [[2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[2], [], [1, 3], [1, 3]], [[], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[4], [], [1, 3], [1, 3]], [[], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
    answer: >-
      It does not. `dict(marks)` makes a new dictionary, but that holds the very same sets. So
      `discard` changes the original too. This is called a *shallow* copy.
  - ask: How would you mend the program?
    answer: |
      The cure is to copy each set as well:

      ```python
      copy = {cell: set(marks[cell]) for cell in marks}
      ```
  - say: This is the verdict on the log of the mended program.
    replay: |
      [[[1], [1, 3], [2], [4]], [[1, 2, 4], [1, 2, 3], [1, 3], [1, 3]], [[1, 2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[2, 4], [2, 3], [1, 3], [1, 3]], [[2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[2, 4], [2], [1, 3], [1, 3]], [[2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[2], [], [1, 3], [1, 3]], [[], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[4], [2], [1, 3], [1, 3]], [[2], [1, 2], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[4], [2], [1, 3], [1, 3]], [[2], [1], [1, 3, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[4], [2], [1], [3]], [[2], [1], [3, 4], [1, 2, 3]], [[3], [4], [], [1, 2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [1, 4], [1, 2, 3]], [[3], [4], [1], [1, 2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [1, 4], [2, 3]], [[3], [4], [1], [2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [1, 4], [3]], [[3], [4], [1], [2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [4], [3]], [[3], [4], [1], [2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [4], [3]], [[3], [4], [1], [2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [4], [3]], [[3], [4], [1], [2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [4], [3]], [[3], [4], [1], [2]]]
      [[[1], [3], [2], [4]], [[4], [2], [3], [1]], [[2], [1], [4], [3]], [[3], [4], [1], [2]]]
    frames: last
  - expect: {status: solved}
  - say: >-
      To replay a solver of your own, have it print its moves or its grid. Then give pencilmark
      the puzzle and that log. The page has *Check my program* for this.
