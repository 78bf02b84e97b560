format: 1
title: Locked candidates
puzzle: |
  3 4 9   6   7   58  2   1    58
  6 1 2   58  9   4   7   3    58
  7 8 5   3   1   2   4   9    6
  8 2 167 157 456 569 69  467  3
  4 9 67  2   8   3   5   67   1
  5 3 167 17  46  69  689 2    478
  1 5 3   9   2   68  68  4678 478
  9 6 8   4   3   7   1   5    2
  2 7 4   58  56  1   3   68   9
steps:
  - say: >-
      When the singles run out, the next thing to try removes candidates without writing
      anything. A box and a *line*, which is a row or a column, share three cells. If one of the
      two must put a digit in those cells, the other gets its digit there too. Each example and
      exercise from here on is a position from a different puzzle, with its pencil marks made.
      The puzzle is part solved, so take its marks as they stand.
  - say: >-
      **Pointing** starts from the box. Its places for a digit lie in one line. Whichever of
      them takes the digit, that line then has it, so the rest of the line cannot.
  - say: >-
      **How to look.** Pick a box and a digit that it lacks. Do the box's marks for that digit
      all lie in one row, or all in one column? Then remove the digit from the rest of that
      line, outside the box. If there is nothing to remove, try the next digit.
  - say: >-
      **An example.** Take the 8, and look at its marks alone.
    apply: pointing
  - expect: {technique: pointing}
  - load: |
      25   7  25  8  6  9 4  1  3
      89   6  3   1  4  7 2  89 5
      1    4  89  2  3  5 6  7  89
      5789 89 1   57 89 6 3  4  2
      4    2  589 57 89 3 78 6  1
      78   3  6   4  1  2 9  5  78
      3    89 4   6  5  1 78 2  789
      6    1  7   9  2  8 5  3  4
      289  5  289 3  7  4 1  89 6
    frames: none
  - say: >-
      **A near miss.** In box 4, the 9s at r4c1 and r4c2 lie in row 4, and seem to point at
      r4c5. But the box has a third place, r5c3, so it need not use row 4 at all. *Every* place
      must lie in the line. Here is the verdict on removing that 9.
    show: {digit: 9, highlight: [r4c1, r4c2, r5c3, r4c5]}
  - expect: {marks: {r4c1: 5789, r4c2: 89, r5c3: 589}}
  - judge: r4c5<>9
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      25   25  3 189 18  6   789 79  4
      6    1   7 89  4   2   3   5   89
      4    9   8 5   7   3   6   1   2
      178  48  6 3   2   18  5   479 1789
      18   348 9 7   168 5   2   346 168
      1278 238 5 168 9   4   78  367 1678
      9    6   1 2   5   7   4   8   3
      58   7   4 689 3   89  1   2   569
      3    58  2 4   168 189 79  679 5679
  - ask: Find a box that points. What does it remove?
    apply: pointing
    answer: r8c4 cannot be 9.
  - expect: {technique: pointing, marks: {r8c4: 68}}
  - say: >-
      **Claiming** starts from the line. Its places for a digit lie in one box. Whichever of
      them takes the digit, that box then has it, so the rest of the box cannot.
  - say: >-
      **How to look.** Pick a row or column and a digit that it lacks. Do its marks for that
      digit all lie in one box? Then remove the digit from the other cells of that box. If there
      is nothing to remove, try the next digit.
  - load: |
      4 5 3  19   2  19   7 6 8
      8 1 7  456  56 46   2 3 9
      2 9 6  7    8  3    1 5 4
      1 7 8  3    4  5    9 2 6
      6 2 9  18   7  18   5 4 3
      3 4 5  2    69 69   8 1 7
      5 3 4  19   19 7    6 8 2
      9 6 12 1458 15 1248 3 7 15
      7 8 12 156  3  126  4 9 15
    frames: none
  - say: >-
      **An example.** Take the 1, and look at its marks alone.
    apply: claiming
  - expect: {technique: claiming}
  - say: "**Your turn.**"
    load: |
      4    89   59  1   2   7  3   568 568
      58   7    6   9   4   3  15  2   158
      23   1    23  6   5   8  7   9   4
      9    2368 4   7   368 26 156 568 1568
      7    368  1   5   368 9  4   68  2
      2568 268  25  28  1   4  9   7   3
      1    5    8   4   7   26 26  3   9
      236  4    239 23  69  5  8   1   7
      236  269  7   238 689 1  256 4   56
  - ask: Find a line that claims. What does it remove?
    apply: claiming
    answer: r4c2 and r5c2 cannot be 6.
  - expect: {technique: claiming, marks: {r4c2: 238}}
