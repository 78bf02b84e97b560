format: 1
title: Leaning on one solution
puzzle: |
  8  3 5  2  7   1  6  9  4
  4  7 2  9  3   6  5  1  8
  6  1 9  8  4   5  7  2  3
  1  9 7  35 28  4  23 58 6
  25 4 36 1  268 7  23 58 9
  25 8 36 35 269 29 1  4  7
  9  2 8  7  1   3  4  6  5
  3  6 1  4  5   8  9  7  2
  7  5 4  6  29  29 8  3  1
steps:
  - say: >-
      A proper puzzle has exactly one solution, and that is a clue too: any move that would lead
      to two solutions must be wrong. These techniques are unsound on a puzzle with several, so
      pencilmark counts the solutions before it uses one. A cell *sees* the other cells of its
      row, column and box.
  - say: >-
      A **unique rectangle** is four cells, in two rows, two columns and two boxes, that must
      not all be left with the same two digits. If they were, the digits could be swapped for a
      second solution.
  - say: >-
      **How to look.** Find two cells with the same two marks, and no others. Complete a
      rectangle that lies in just two boxes and has both marks in all four corners. Then try
      three rules. If only one corner has extra marks, remove the pair from it. If the corners
      have just one extra digit between them, remove it from every cell that sees all its
      places. If two corners have extra marks, and are the only places for one of the two digits
      in a row, column or box, remove the other digit from both.
  - say: >-
      **An example.** In the simplest kind, three corners have only the two digits.
    apply: unique-rectangle
  - expect: {technique: unique-rectangle}
  - load: |
      15  357  347 347 145 2   6   9    8
      125 27   9   8   6   57  145 145  3
      6   8    34  34  15  9   7   15   2
      3   6    5   14  9   8   14  2    7
      9   1    2   67  45  67  3   8    45
      7   4    8   2   3   15  9   6    15
      4   9    1   5   2   3   8   7    6
      8   35   36  16  7   146 2   1345 9
      25  2357 367 9   8   146 145 1345 14
    frames: none
  - say: >-
      **Another example.** Here two corners have more marks, and it is the same one extra
      digit.
    apply: unique-rectangle
  - expect: {technique: unique-rectangle}
  - load: |
      46  3    9   2   1  48 5  7  68
      5   1468 148 9   7  48 28 3  1268
      78  178  2   35  35 6  9  4  18
      1   68   5   4   2  3  68 9  7
      78  278  3   56  56 9  4  1  28
      9   246  46  7   8  1  3  26 5
      23  9    7   8   36 5  1  26 4
      246 5    146 16  9  7  26 8  3
      36  168  168 136 4  2  7  5  9
    frames: none
  - say: >-
      **Another example.** Here two corners have more marks, and one of the two digits has no
      other place in their row, column or box.
    apply: unique-rectangle
  - expect: {technique: unique-rectangle}
  - load: |
      7  5 19 169 4  8  39  2    369
      4  6 3  2   19 5  7   8    19
      19 2 8  67  3  79 5   4    169
      19 4 5  8   6  2  139 139  7
      6  7 2  5   19 3  4   19   8
      8  3 19 19  7  4  6   5    2
      5  8 6  379 2  79 139 1379 4
      2  1 4  379 5  6  8   379  39
      3  9 7  4   8  1  2   6    5
    frames: none
  - say: >-
      **A near miss.** r1c3, r6c3 and r6c4 have only 1 and 9, and the fourth corner, r1c4, has
      those and more. But these corners lie in *four* boxes. Swapping the two digits would
      change what each box holds, so it gives no second solution. Here is the verdict on
      removing the 9 from r1c4.
    show: {highlight: [r1c3, r1c4, r6c3, r6c4]}
  - expect: {marks: {r1c3: 19, r1c4: 169, r6c3: 19, r6c4: 19}}
  - judge: r1c4<>9
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      128 3  9   27 4  6 18 25 1578
      7   28 4   9  1  5 6  23 38
      126 5  26  27 3  8 4  9  17
      356 1  7   4  69 2 35 8  59
      9   28 238 1  5  7 23 6  4
      56  4  256 8  69 3 7  1  259
      4   7  35  6  2  9 18 35 18
      235 9  1   35 8  4 25 7  6
      238 6  238 35 7  1 9  4  235
  - ask: Find the unique rectangle. What does it remove?
    apply: unique-rectangle
    answer: r1c9 cannot be 1 or 8.
  - expect: {technique: unique-rectangle, marks: {r1c9: 57}}
  - say: >-
      In a **hidden rectangle** other marks cover most of the corners, and the danger shows in
      where a digit can go. One digit in one corner would force the two digits all the way
      round.
  - say: >-
      **How to look.** Take a cell with exactly two marks. Complete a rectangle that lies in
      just two boxes and has both marks in all four corners. The other corners may have more.
      Look along the row and the column of the opposite corner. In both, is one of the two
      digits marked only in the rectangle's corners? Then remove the other digit from that
      opposite corner.
  - load: |
      4  2  6 19 19 5   3 8  7
      9  1  8 2  3  7   5 6  4
      5  7  3 8  4  6   9 2  1
      78 6  1 49 5  38  2 47 389
      78 34 5 6  89 2   1 47 389
      2  34 9 14 7  138 6 5  38
      3  9  7 5  2  4   8 1  6
      1  8  2 7  6  9   4 3  5
      6  5  4 3  18 18  7 9  2
    frames: none
  - say: "**An example.**"
    apply: hidden-rectangle
  - expect: {technique: hidden-rectangle}
  - say: "**Your turn.**"
    load: |
      269 1289 129  4  7  68 3   5    29
      369 489  349  5  68 2  7   1    49
      5   24   7    1  3  9  246 26   8
      7   249  2349 23 1  5  249 8    6
      239 5    8    23 69 46 1   7    234
      1   6    2349 7  89 48 249 239  5
      4   129  129  8  5  7  269 2369 23
      29  7    5    6  4  3  8   29   1
      8   3    6    9  2  1  5   4    7
  - ask: Find the hidden rectangle. Its digits are 2 and 6. What does it remove?
    apply: {technique: hidden-rectangle, at: r7c7}
    answer: r7c7 cannot be 2.
  - expect: {technique: hidden-rectangle, marks: {r7c7: 69}}
  - say: >-
      **BUG+1** is the same thought for the whole grid. BUG stands for *bivalue universal
      grave*: a grid in which every choice is an either-or. Such a grid never has just one
      solution, so the one mark that keeps it from being one must be true.
  - say: >-
      **How to look.** BUG stands for bivalue universal grave, a grid whose open cells all have
      two marks. Near the end of a puzzle, check whether every open cell has exactly two marks,
      except one cell that has three. Count each of that cell's digits along its row. One of
      them is marked three times there. Write that digit in the cell.
  - load: |
      9 2  3  8  7   5  4  6 1
      8 6  7  4  1   2  5  9 3
      5 4  1  3  9   6  2  8 7
      2 7  9  1  36  38 68 5 4
      3 58 46 56 2   48 7  1 9
      1 58 46 9  456 7  68 3 2
      6 1  8  2  34  34 9  7 5
      7 3  2  56 56  9  1  4 8
      4 9  5  7  8   1  3  2 6
    frames: none
  - say: "**An example.**"
    apply: bug-plus-one
  - expect: {technique: bug-plus-one}
  - say: "**Your turn.**"
    load: |
      34 8  16 2  19 7  346 5  49
      2  37 16 5  4  19 37  69 8
      45 9  57 3  8  6  47  2  1
      37 1  23 79 6  29 8   4  5
      57 25 4  1  27 8  9   3  6
      8  6  9  4  5  3  2   1  7
      6  23 23 8  19 5  14  7  49
      1  57 8  79 3  4  56  69 2
      9  4  57 6  27 12 15  8  3
  - ask: Find the BUG+1. Which digit does it write?
    apply: bug-plus-one
    answer: r1c7 is 4.
  - expect: {technique: bug-plus-one, cells: {r1c7: 4}}
