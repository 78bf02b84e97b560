format: 1
title: Debugging a solver that removes too much
puzzle: |
  . . . 2
  . . 1 4
  2 3 . .
  4 . . .
steps:
  - say: |
      This program should solve an easy 4x4. Whenever a cell has just one candidate, it removes
      that digit from the cell's peers. It has one bug. Its rows and columns count from 0, as usual in Python.

      ```python
      def peers(r, c):
          top, left = r // 2, c // 2
          box = {(top + i, left + j) for i in (0, 1) for j in (0, 1)}
          lines = {(r, i) for i in range(4)} | {(i, c) for i in range(4)}
          return sorted((box | lines) - {(r, c)})

      def solve(grid):
          marks = [[{d} if d else {1, 2, 3, 4} for d in row] for row in grid]
          for sweep in range(4):
              for r in range(4):
                  for c in range(4):
                      if len(marks[r][c]) == 1:
                          [d] = marks[r][c]
                          for i, j in peers(r, c):
                              if d in marks[i][j]:
                                  marks[i][j].remove(d)
                                  print(f"r{i+1}c{j+1}<>{d}")
      ```

      We added one line, the `print`. It reports each removal: `r1c1<>2` means that r1c1 loses
      its 2. All that a program prints is its **log**, and pencilmark can *replay* a log: it
      makes each change in turn, and checks it.
  - ask: >-
      Can you see the bug in the code? If not, watch the replay. Which removal is the first
      that no peer accounts for?
    replay: |
      r1c1<>2
      r1c2<>2
      r1c3<>2
      r2c2<>2
      r3c4<>2
      r4c4<>2
      r1c2<>1
      r1c3<>1
      r2c1<>1
      r2c2<>1
      r3c3<>1
      r4c3<>1
      r1c2<>4
      r1c3<>4
      r2c1<>4
      r2c2<>4
      r3c4<>4
      r4c4<>4
      r2c1<>2
      r3c3<>2
      r1c2<>3
      r2c1<>3
      r2c2<>3
      r3c3<>3
      r3c4<>3
      r4c2<>3
      r4c3<>4
      r2c3<>1
      r4c4<>1
      r1c1<>4
      r4c2<>4
      r3c2<>3
      r4c3<>3
      r1c1<>3
      r4c2<>2
    answer: >-
      The bug is in the first line of `peers`. `r // 2` is the number of the box, 0 or 1,
      but the box starts at row 0 or 2. So for every box but the first, the program clears
      a square that lies across several boxes.
  - ask: How would you mend the program?
    answer: |
      The cure is to multiply again: `top, left = r // 2 * 2, c // 2 * 2`.
  - say: This is the verdict on the log of the mended program.
    replay: |
      r1c1<>2
      r1c2<>2
      r1c3<>2
      r3c4<>2
      r4c4<>2
      r1c3<>1
      r2c1<>1
      r2c2<>1
      r3c3<>1
      r4c3<>1
      r1c3<>4
      r2c1<>4
      r2c2<>4
      r3c4<>4
      r4c4<>4
      r2c1<>2
      r3c3<>2
      r4c2<>2
      r1c2<>3
      r2c2<>3
      r3c3<>3
      r3c4<>3
      r4c2<>3
      r4c3<>4
      r4c4<>1
      r1c1<>4
      r4c2<>4
      r1c2<>1
      r4c3<>3
      r1c1<>3
    frames: last
  - expect: {status: solved}
  - say: >-
      A wrong box is easy to miss, because the first box comes out right. Test `peers` on a cell
      in the last one.
