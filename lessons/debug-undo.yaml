format: 1
title: Debugging a solver that forgets to undo
view: digits
puzzle: |
  . 3 . .
  . . 4 .
  . 1 . .
  . . 3 .
steps:
  - say: |
      This program solves a 4x4 by backtracking. It works on most puzzles, but says that this
      one has no solution. An empty cell holds 0.

      ```python
      def fits(grid, r, c, d):
          box = [grid[r//2*2 + i][c//2*2 + j] for i in (0, 1) for j in (0, 1)]
          return d not in grid[r] + [row[c] for row in grid] + box

      def solve(grid):
          for r in range(4):
              for c in range(4):
                  if grid[r][c] == 0:
                      for d in range(1, 5):
                          if fits(grid, r, c, d):
                              grid[r][c] = d
                              print(f"r{r+1}c{c+1}={d}")
                              if solve(grid):
                                  return True
                      return False
          return True
      ```

      The `print` reports each digit that it writes: `r1c1=2` means that r1c1 gets a 2. We replay
      that log.
  - ask: >-
      The first guess is wrong, and that is no bug. When the program comes back to try the next
      digit, is the grid as it was?
    replay: |
      r1c1=1
      r1c3=2
      r1c1=4
      r1c4=1
      r2c1=1
      r2c2=2
      r2c4=3
      r3c1=2
      r3c1=3
    answer: >-
      It is not. When every digit has failed in a cell, `solve` returns `False` and leaves the
      last one there. The calls before it then take that digit for a given.
  - ask: How would you mend the program?
    answer: |
      The cure is to empty the cell before giving up on it. We print that too, as `r1c3=0`:

      ```python
      grid[r][c] = 0
      print(f"r{r+1}c{c+1}=0")
      return False
      ```
  - say: This is the verdict on the log of the mended program.
    replay: |
      r1c1=1
      r1c3=2
      r1c4=0
      r1c3=0
      r1c1=2
      r1c3=1
      r1c4=0
      r1c3=0
      r1c1=4
      r1c3=1
      r1c4=2
      r2c1=1
      r2c2=2
      r2c4=3
      r3c1=2
      r3c3=0
      r3c1=3
      r3c3=2
      r3c4=4
      r4c1=2
      r4c2=4
      r4c4=1
    frames: last
  - expect: {status: solved}
  - say: >-
      The rule to remember: a call that fails must leave the grid just as it found it.
