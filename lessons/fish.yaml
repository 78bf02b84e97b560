format: 1
title: "Fish: subsets across the grid"
puzzle: |
  9  2 4   37 8   6 37  1   5
  1  5 37  2  37  9 4   8   6
  37 8 6   4  1   5 9   37  2
  4  6 9   8  2   7 1   5   3
  2  1 78  5  9   3 678 67  4
  78 3 5   6  4   1 278 27  9
  6  4 23  1  5   8 23  9   7
  5  7 1   9  36  2 36  4   8
  38 9 238 37 367 4 5   236 1
steps:
  - say: >-
      Follow one digit over the whole grid. It pairs each row with a different column, just as
      a row pairs each cell with a different digit. So rows and columns form subsets too. They
      are called *fish*. It helps to copy one digit's marks onto an empty grid, as the diagrams
      here do.
  - say: >-
      In an **X-wing**, two rows have their places for a digit in the same two columns. One row
      takes one column and the other the other, so those columns have no room for a third. The
      same holds with rows and columns exchanged.
  - say: >-
      **How to look.** Pick a digit. List the rows that have exactly two places for it, with
      their columns. Do two rows use the same two columns? Then remove the digit from the rest
      of those columns. If not, start from the columns and remove along the rows. Then try the
      next digit.
  - say: >-
      **An example.** Take the 3. The columns with exactly two places for it are: column 1
      (rows 3 and 9); column 4 (rows 1 and 9); column 8 (rows 3 and 9). Columns 1 and 8 use the
      same two rows.
    apply: x-wing
  - expect: {technique: x-wing}
  - load: |
      5  46 47 2   1   67  8 3 9
      78 2  3  489 79  478 5 1 6
      68 9  1  38  36  5   4 2 7
      9  8  6  5   4   3   1 7 2
      1  7  2  89  69  68  3 5 4
      4  3  5  7   2   1   9 6 8
      67 46 47 1   35  9   2 8 35
      2  1  8  34  357 47  6 9 35
      3  5  9  6   8   2   7 4 1
    frames: none
  - say: >-
      **A near miss.** Rows 2 and 5 both have an 8 in columns 4 and 6. But row 2 has a third
      place, r2c1. If its 8 is there, one of the columns is left for another row. Here is the
      verdict on removing the 8 from r3c4.
    show: {digit: 8, highlight: [r5c4, r5c6, r2c1, r2c4, r2c6, r3c4]}
  - expect: {marks: {r2c1: 78}}
  - judge: r3c4<>8
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      7  2348  2348 234 9    5   1    48  6
      6  24    9    1   24   8   7    3   5
      38 1     5    34  6    7   48   9   2
      2  348   7    6   1    9   348  5   38
      5  34    1    248 2348 234 6    7   9
      9  6     348  5   7    34  2348 248 1
      4  23589 238  28  2358 6   2389 1   7
      1  7     6    9   2348 234 5    28  38
      38 23589 238  7   2358 1   2389 6   4
  - ask: Find the X-wing. What does it remove?
    apply: x-wing
    answer: r1c2, r1c4, r6c6 and r6c7 cannot be 4.
  - expect: {technique: x-wing, marks: {r1c2: 238}}
  - say: >-
      A **swordfish** is three rows whose places lie in three columns, or the other way round.
      No row needs to use all three.
  - say: >-
      **How to look.** Pick a digit. List the rows that have two or three places for it, with
      their columns. Do three rows use only three columns between them? Then remove the digit
      from the rest of those columns. If not, start from the columns and remove along the rows.
      Then try the next digit.
  - load: |
      16  7   4  8    156 9   3 25 12
      5   9   2  134  134 7   8 6  14
      136 136 8  16   2   45  7 45 9
      2   345 35 7    9   1   6 8  34
      7   8   6  234  345 345 9 1  234
      9   34  1  234  8   6   5 24 7
      8   135 35 1349 7   34  2 39 6
      136 2   7  1369 136 8   4 39 5
      4   36  9  5    36  2   1 7  8
    frames: none
  - say: >-
      **An example.** Take the 3. The rows with two or three places for it are: row 2 (columns
      4 and 5); row 3 (columns 1 and 2); row 4 (columns 2, 3 and 9); row 6 (columns 2 and 4);
      row 9 (columns 2 and 5). Rows 2, 6 and 9 use only three columns.
    apply: swordfish
  - expect: {technique: swordfish}
  - say: "**Your turn.**"
    load: |
      5   29 3 7    269  169 8  4    16
      8   6  7 15   4    3   2  15   9
      4   29 1 8    2569 569 56 7    3
      12  5  8 16   3    4   9  26   7
      123 13 6 159  7    159 45 8    245
      7   4  9 2    8    56  1  3    56
      139 13 4 3569 569  8   7  1256 1256
      6   8  2 45   1    7   3  9    45
      139 7  5 3469 69   2   46 16   8
  - ask: Find the swordfish. It is on the digit 1. What does it remove?
    apply: {technique: swordfish, digit: 1}
    answer: r5c1, r5c4, r7c1 and r7c8 cannot be 1.
  - expect: {technique: swordfish, marks: {r5c1: 23}}
  - say: >-
      A **jellyfish** is the same with four.
  - say: >-
      **How to look.** Pick a digit that has hardly been written yet. List the rows that have
      two to four places for it, with their columns. Do four rows use only four columns between
      them? Then remove the digit from the rest of those columns. If not, start from the columns
      and remove along the rows.
  - load: |
      9  2   15  8   46 15  34  37  67
      7  146 146 3   2  146 5   9   8
      8  456 3   9   7  456 24  246 1
      3  16  126 4   8  9   7   26  5
      5  7   9   26  1  3   8   246 246
      4  8   26  7   5  26  9   1   3
      1  9   8   25  3  24  6   57  247
      26 3   45  256 9  7   1   8   24
      26 45  7   1   46 8   234 35  9
    frames: none
  - say: >-
      **An example.** Take the 6. The rows with two to four places for it are: row 1 (columns 5
      and 9); row 2 (columns 2, 3 and 6); row 3 (columns 2, 6 and 8); row 4 (columns 2, 3 and
      8); row 5 (columns 4, 8 and 9); row 6 (columns 3 and 6); row 8 (columns 1 and 4); row 9
      (columns 1 and 5). Rows 2, 3, 4 and 6 use only four columns.
    apply: jellyfish
  - expect: {technique: jellyfish}
  - say: "**Your turn.**"
    load: |
      45 7   2   8   146 3   9  15 16
      9  15  6   145 2   7   14 8  3
      3  145 8   145 9   16  7  25 246
      1  2   457 6   45  9   58 3  78
      6  9   57  2   3   8   15 4  17
      8  3   45  7   145 145 2  6  9
      45 8   3   9   7   45  6  12 12
      2  46  9   14  8   146 3  7  5
      7  56  1   3   56  2   48 9  48
  - ask: Find the jellyfish. It is on the digit 4. What does it remove?
    apply: {technique: jellyfish, digit: 4}
    answer: r8c6 cannot be 4.
  - expect: {technique: jellyfish, marks: {r8c6: 16}}
  - say: >-
      Often a fish is spoilt by a spare place or two in one box, called *fins*. Either a fin has
      the digit, or none has and the fish is whole. A **finned X-wing** removes what would be
      removed in both cases. The corner beside the fins may even be missing.
  - say: >-
      **How to look.** Pick a digit, and a row with exactly two places for it. Note their
      columns. Look for a second row whose places lie in the same two columns, apart from one or
      two. Those spare places are the fins. They must lie in one box, and one of the two columns
      must run through it. Remove the digit from that column's cells in that box, outside the
      two rows. The second row need not have a place in that column. Try columns in place of
      rows too.
  - load: |
      25 4  9  6  3   8  1  7  25
      6  3  1  7  29  59 28 4  258
      7  28 58 12 4   15 6  9  3
      3  6  4  12 289 19 5  28 7
      9  1  7  5  28  4  3  6  28
      8  5  2  3  6   7  4  1  9
      1  28 3  9  7   6  28 5  4
      25 7  58 4  1   3  9  28 6
      4  9  6  8  5   2  7  3  1
    frames: none
  - say: >-
      **An example.** Take the 2, and list its places: row 1 (columns 1 and 9); row 2 (columns
      5, 7 and 9); row 3 (columns 2 and 4); row 4 (columns 4, 5 and 8); row 5 (columns 5 and
      9); row 7 (columns 2 and 7); row 8 (columns 1 and 8). Rows 2 and 5 nearly make a fish.
    apply: finned-x-wing
  - expect: {technique: finned-x-wing}
  - load: |
      4 5   17 6    137  2  9  8  13
      6 137 9  157  1357 8  17 4  2
      8 137 2  17   9    4  6  37 5
      1 8   6  3    4    7  5  2  9
      7 9   3  125  125  15 8  6  4
      5 2   4  8    6    9  3  1  7
      2 4   5  9    8    6  17 37 13
      3 6   17 1257 1257 15 4  9  8
      9 17  8  4    17   3  2  5  6
    frames: none
  - say: >-
      **A near miss.** Rows 2 and 8 have their 5s in columns 4 and 5, with a fin at r8c6 in box
      8. r5c4 lies in one of those columns, but not in the fin's box. If the fin is the 5,
      nothing rules r5c4 out. Here is the verdict on removing its 5.
    show: {digit: 5, highlight: [r2c4, r2c5, r8c4, r8c5, r8c6, r5c4]}
  - expect: {marks: {r8c6: 15}}
  - judge: r5c4<>5
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      16  145  145  3  8 7 9   2   56
      68  9    7    56 1 2 4   568 3
      3   258  258  56 4 9 68  1   7
      9   348  348  2  7 5 368 68  1
      28  7    6    89 3 1 5   4   29
      5   1238 1238 89 6 4 378 78  29
      4   235  235  1  9 6 27  57  8
      7   15   9    4  2 8 16  3   56
      128 6    128  7  5 3 12  9   4
  - ask: Find the finned X-wing. It is on the digit 5. What does it remove?
    apply: {technique: finned-x-wing, digit: 5}
    answer: r3c2 cannot be 5.
  - expect: {technique: finned-x-wing, marks: {r3c2: 28}}
  - say: >-
      A **finned swordfish** argues the same way with three rows or columns.
  - say: >-
      **How to look.** Pick a digit that has few places left in many rows, and a box that has
      two or more places for it. The box will hold the fins. List each row's places for the
      digit, but leave out those in that box, and drop any row that is left with none or with
      more than three. Do three rows now use only three columns, at least one of which runs
      through the box? Then remove the digit from the box's cells in those columns, outside the
      three rows. If that removes nothing, try the next box, and then columns in place of rows.
  - load: |
      7  5   16 2 4  9  16  8   3
      8  9   16 5 16 3  4   2   7
      2  4   3  8 7  16 156 569 159
      4  8   7  1 5  26 3   69  29
      13 136 2  9 8  4  7   56  15
      9  16  5  3 26 7  126 4   8
      13 23  8  6 12 5  9   7   4
      6  7   9  4 3  8  25  1   25
      5  12  4  7 9  12 8   3   6
    frames: none
  - say: >-
      **A false start.** Take the 1, and try box 4 for the fins. Without that box, row 5 has a 1
      only in column 9, and row 6 only in column 7. With row 3, that makes three rows in columns
      6, 7 and 9. But none of those columns runs through box 4, so nothing follows.
    show: {digit: 1, highlight: [b4]}
  - say: >-
      **An example.** Try box 3 instead, and list the other places for a 1: row 1 (column 3);
      row 2 (columns 3 and 5); row 3 (column 6); row 5 (columns 1, 2 and 9); row 6 (columns 2
      and 7); row 7 (columns 1 and 5); row 9 (columns 2 and 6). Rows 3, 6 and 9 use only columns
      2, 6 and 7, and column 7 runs through the box.
    apply: finned-swordfish
  - expect: {technique: finned-swordfish}
  - say: "**Your turn.**"
    load: |
      139 7   134 2   49  39  6    5  8
      239 235 35  8   1   6   4    79 379
      8   6   34  357 479 359 1    2  39
      4   23  379 6   5   1   2379 8  79
      5   8   39  4   2   7   39   1  6
      27  1   6   9   3   8   27   4  5
      137 35  8   15  79  2   579  6  4
      6   4   2   357 8   359 579  79 1
      17  9   157 157 6   4   8    3  2
  - ask: Find the finned swordfish. It is on the digit 9. What does it remove?
    apply: {technique: finned-swordfish, digit: 9}
    answer: r1c5 cannot be 9.
  - expect: {technique: finned-swordfish, marks: {r1c5: 4}}
  - say: >-
      A **finned jellyfish** does so with four.
  - say: >-
      **How to look.** Pick a digit that has hardly been written yet, and a box that has some
      places for it. The box will hold the fins. List each row's places for the digit, but leave
      out those in that box. Do four rows now use only four columns, at least one of which runs
      through the box? Then remove the digit from the box's cells in those columns, outside the
      four rows. Try each box, and then columns in place of rows.
  - load: |
      8   9   46  1   46   7   3   5   2
      2   34  346 9   5    8   46  7   1
      5   7   1   34  36   2   8   9   46
      7   2   34  8   1    9   5   46  346
      9   6   8   347 47   5   2   1   34
      134 134 5   6   2    34  7   8   9
      34  8   29  37  3479 346 1   246 5
      134 134 29  5   8    346 469 246 7
      6   5   7   2   49   1   49  3   8
    frames: none
  - say: >-
      **A false start.** Take the 4, and go by columns. Columns 1, 2 and 6 use only rows 2, 6, 7
      and 8, so look for a fourth. Column 8 fits if box 6 holds the fin, r4c8. Row 6 runs
      through that box, but has no 4 there to remove.
    show: {digit: 4, highlight: [b6]}
  - say: >-
      **An example.** Column 7 fits too, if box 9 holds the fin, r9c7. Rows 7 and 8 run through
      that box, and this time they have 4s to lose.
    apply: finned-jellyfish
  - expect: {technique: finned-jellyfish}
  - say: "**Your turn.**"
    load: |
      7   8   5  236 1  236 9    4    36
      269 1   26 4   56 359 8    7    356
      69  4   3  7   8  569 56   2    1
      8   3   9  256 7  256 1    56   4
      4   256 26 356 9  1   2356 8    7
      256 7   1  8   4  356 2356 3569 569
      1   56  7  9   2  4   356  356  8
      256 256 8  1   3  7   4    569  569
      3   9   4  56  56 8   7    1    2
  - ask: Find the finned jellyfish. It is on the digit 5. What does it remove?
    apply: {technique: finned-jellyfish, digit: 5}
    answer: r6c6 cannot be 5.
  - expect: {technique: finned-jellyfish, marks: {r6c6: 36}}
