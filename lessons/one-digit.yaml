format: 1
title: Patterns on one digit
puzzle: |
  7  9 8  3   6  5 2  1 4
  12 3 6  4   12 9 8  7 5
  4  5 12 12  7  8 3  9 6
  9  8 4  7   5  3 1  6 2
  3  1 25 289 28 6 59 4 7
  25 6 7  29  4  1 59 3 8
  15 2 15 6   9  7 4  8 3
  6  4 3  18  18 2 7  5 9
  8  7 9  5   3  4 6  2 1
steps:
  - say: >-
      When a row, column or box has just two places for a digit, one of them must take it.
      Players call that a *strong link*. Try both places, and follow each to what it forces. A
      cell that loses the digit in both cases loses it for good. A cell *sees* the other cells
      of its row, column and box.
  - say: >-
      A **skyscraper** is two parallel strong links that start level with each other, like two
      towers on one floor. The two places on the floor cannot both have the digit, so at least
      one of the tops has it.
  - say: >-
      **How to look.** Pick a digit. List the rows that have exactly two places for it, with
      their columns. Find two rows that have one column in common. Their other two places are
      the tops. Remove the digit from every cell that sees both tops. If there is none, try
      other rows, and then columns in place of rows.
  - say: >-
      **An example.** Take the 2. The rows with exactly two places for it are: row 2 (columns 1
      and 5); row 3 (columns 3 and 4); row 6 (columns 1 and 4). Rows 2 and 6 have one column in
      common.
    apply: skyscraper
  - expect: {technique: skyscraper}
  - load: |
      3  249 467 8 69 24 5  47 1
      8  49  1   7 69 5  36 2  34
      27 5   467 3 1  24 67 9  8
      1  8   9   4 25 7  23 6  35
      5  24  3   1 8  6  27 47 9
      27 6   47  9 25 3  8  1  45
      6  3   8   2 4  9  1  5  7
      9  1   5   6 7  8  4  3  2
      4  7   2   5 3  1  9  8  6
    frames: none
  - say: >-
      **A near miss.** Rows 2 and 6 make a skyscraper on the 4, with the tops r2c2 and r6c3.
      r1c2 sees r2c2, but not r6c3. We know only that *one* of the tops is 4, and it may be
      r6c3. Here is the verdict on removing the 4 from r1c2.
    show: {digit: 4, highlight: [r2c2, r6c3, r1c2]}
  - expect: {marks: {r2c2: 49, r6c3: 47}}
  - judge: r1c2<>4
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      6   2  57  15 9  14  8   3  47
      345 34 1   57 48 478 6   2  9
      49  8  79  2  6  3   147 14 5
      12  5  8   4  3  6   9   7  12
      12  34 36  9  7  5   234 8  1246
      349 7  369 8  1  2   34  5  46
      8   1  4   3  5  9   27  6  27
      7   9  2   6  48 148 5   14 3
      35  6  35  17 2  147 14  9  8
  - ask: Find the skyscraper. What does it remove?
    apply: skyscraper
    answer: r3c7 cannot be 4.
  - expect: {technique: skyscraper, marks: {r3c7: 17}}
  - say: >-
      In a **two-string kite** one strong link is a row and one a column, and each has an end
      in the same box. Those two ends cannot both have the digit, so at least one of the far
      ends has it.
  - say: >-
      **How to look.** Pick a digit. List the rows and the columns that have exactly two places
      for it. Find a row and a column that each have a place in the same box, in different
      cells. Their other two places are the ends. Remove the digit from the cell that is in the
      column of the row's end, and in the row of the column's end.
  - load: |
      78 3  4   68 1 5  2    69 789
      9  6  78  3  2 4  78   5  1
      2  5  1   68 7 9  4    36 38
      5  4  37  1  6 2  3789 39 3789
      1  9  2   5  8 37 37   4  6
      6  78 378 9  4 37 5    1  2
      3  2  5   7  9 6  1    8  4
      4  1  9   2  3 8  6    7  5
      78 78 6   4  5 1  39   2  39
    frames: none
  - say: >-
      **An example.** Take the 7. Row 2 has it at r2c3 and r2c7, and column 9 at r1c9 and r4c9.
      Each has a place in box 3.
    apply: two-string-kite
  - expect: {technique: two-string-kite}
  - say: "**Your turn.**"
    load: |
      58  3   578  2  6 4  89  1    79
      46  478 67   9  1 3  5   78   2
      2   1   9    8  5 7  6   3    4
      59  79  1257 15 4 26 3   679  8
      48  6   18   7  3 9  14  2    5
      3   479 1257 15 8 26 149 4679 679
      1   89  4    6  2 5  7   89   3
      7   5   36   34 9 8  2   46   1
      689 2   368  34 7 1  489 5    69
  - ask: Find the two-string kite. It is on the digit 9. What does it remove?
    apply: {technique: two-string-kite, digit: 9}
    answer: r4c8 cannot be 9.
  - expect: {technique: two-string-kite, marks: {r4c8: 67}}
  - say: >-
      In an **empty rectangle** one link is a whole box, whose places lie on a cross of one row
      and one column. If the digit is not in the row, it is in the column. The name comes from
      the four cells off the cross, which lack the digit.
  - say: >-
      **How to look.** Pick a digit, and a box whose places for it all lie on a cross of one row
      and one column. Follow the cross's column out of the box, to a place whose row has just
      one other place. From that other place, move up or down to the cross's row. If the cell
      that you reach is outside the box, remove the digit from it. Try it with rows and columns
      exchanged too.
  - load: |
      89  4  5  1 7  2  3   6   89
      168 16 7  3 4  9  5   18  2
      2   3  19 6 5  8  4   7   19
      15  7  3  8 9  15 6   2   4
      159 2  19 4 3  6  178 158 1578
      4   8  6  7 2  15 9   3   15
      7   5  4  2 16 3  18  9   168
      3   16 2  9 8  4  17  15  567
      16  9  8  5 16 7  2   4   3
    frames: none
  - say: >-
      **A false start.** Take the 1. In box 1 its places lie on the cross of row 2 and column 3.
      Follow column 3 out of the box, to r5c3. Row 5 has four other places, so that leads
      nowhere. Nor does row 2: it leads to r2c8, and column 8 has two other places.
    show: {digit: 1, highlight: [b1]}
  - say: >-
      **An example.** In box 6 the 1s lie on the cross of row 5 and column 9. Follow column 9
      out to r3c9. Row 3 has just one other place, r3c3. From there, move down to row 5.
    apply: empty-rectangle
  - expect: {technique: empty-rectangle}
  - say: "**Your turn.**"
    load: |
      45  145 3    129  6     8   29 259 7
      7   8   15   1239 12349 249 6  259 13
      2   9   6    5    13    7   13 4   8
      345 245 2459 7    29    1   8  6   34
      6   12  129  4    8     3   29 7   5
      34  7   8    6    5     29  13 29  134
      1   6   7    39   39    5   4  8   2
      8   245 245  12   124   6   7  3   9
      9   3   24   8    7     24  5  1   6
  - ask: Find the empty rectangle. It is on the digit 2. What does it remove?
    apply: {technique: empty-rectangle, digit: 2}
    answer: r4c3 cannot be 2.
  - expect: {technique: empty-rectangle, marks: {r4c3: 459}}
  - say: >-
      **Simple colouring** follows all of a digit's connected strong links at once. Their ends
      alternate between true and false, so two colours cover both cases.
  - say: >-
      **How to look.** Pick a digit. Wherever a row, column or box has exactly two places for
      it, join them. Colour one place blue, those joined to it gold, those joined to these blue,
      and so on. If two cells of one colour see each other, remove the digit from all cells of
      that colour. Otherwise remove it from every uncoloured cell that sees a blue cell and a
      gold one. If there is none, start again from an uncoloured pair.
  - load: |
      2  45  3  6  8    9 7   45  1
      6  1   7  5  3    4 28  28  9
      48 9   58 7  1    2 6   3   45
      7  456 2  1  459  3 59  69  8
      48 3   58 49 2459 6 259 1   7
      9  56  1  8  25   7 4   26  3
      3  7   6  2  49   8 1   459 45
      1  8   4  39 6    5 39  7   2
      5  2   9  34 7    1 38  48  6
    frames: none
  - say: >-
      **An example.** Take the 4. Its joins are: r1c2 with r1c8; r1c2 with r3c1; r1c2 with
      r4c2; r1c8 with r3c9; r3c1 with r3c9; r3c1 with r5c1; r3c9 with r7c9; r4c2 with r4c5;
      r4c2 with r5c1; r5c4 with r9c4; r7c5 with r9c4; r9c4 with r9c8.
    apply: simple-coloring
  - expect: {technique: simple-coloring}
  - say: "**Your turn.**"
    load: |
      67 8   369 2  1   34 469  4679 5
      2  5   37  9  46  37 46   8    1
      4  1   679 8  56  57 269  3    2679
      3  46  1   5  7   9  8    246  246
      67 679 2   4  3   8  1    5    69
      8  49  5   1  2   6  7    49   3
      1  2   467 67 459 45 3    4679 8
      5  3   8   67 49  1  2469 2679 24679
      9  67  467 3  8   2  5    1    467
  - ask: >-
      Find a colouring that removes something. It is on the digit 7. What does it remove?
    apply: {technique: simple-coloring, digit: 7}
    answer: r9c9 cannot be 7.
  - expect: {technique: simple-coloring, marks: {r9c9: 46}}
