format: 1
title: Wings
puzzle: |
  3 2  8  7 9 4   5  6  1
  5 9  4  2 1 6   7  3  8
  7 1  6  3 8 5   49 49 2
  2 47 5  9 3 8   14 17 6
  8 6  9  4 7 1   2  5  3
  1 34 37 5 6 2   8  49 79
  4 5  37 1 2 39  6  8  79
  9 8  2  6 4 37  13 17 5
  6 37 1  8 5 379 39 2  4
steps:
  - say: >-
      A cell with two candidates is an either-or. If both choices lead to the same place, we can
      get there without choosing. *Wings* are the shortest arguments of that kind. A cell *sees*
      the other cells of its row, column and box.
  - say: >-
      An **XY-wing** has a *pivot* with two candidates. Each of them forces the same third
      digit into one of two other cells, the *pincers*.
  - say: >-
      **How to look.** List the cells that have exactly two marks. Take one as the pivot, say
      with 1 and 2. Among those that it sees, look for one with 1 and a third digit, say 3, and
      one with 2 and that same 3. These are the pincers. Remove the 3 from every cell that sees
      both pincers.
  - say: >-
      **An example.** Among the cells with few marks are r7c9 (79), r7c6 (39) and r8c6 (37).
    apply: xy-wing
  - expect: {technique: xy-wing}
  - load: |
      7   8 4   2 3  6   1   5  9
      5   2 9   4 1  7   6   3  8
      1   6 3   9 58 58  7   2  4
      268 7 126 3 9  28  4   18 5
      28  3 125 7 4  258 9   6  12
      4   9 25  6 58 1   238 7  23
      23  5 8   1 7  9   23  4  6
      36  1 67  8 2  4   5   9  37
      9   4 27  5 6  3   28  18 127
    frames: none
  - say: >-
      **A near miss.** The pivot r4c8 forces a 2 into r5c9 or r4c6. r6c7 sees the pivot and
      r5c9, but not r4c6. It is the two pincers that count, and the 2 may be in r4c6. Here is
      the verdict on removing the 2 from r6c7.
    show: {highlight: [r4c8, r4c6, r5c9, r6c7]}
  - expect: {marks: {r4c8: 18, r4c6: 28, r5c9: 12}}
  - judge: r6c7<>2
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      3    7   4    2  16 568 1568 68  9
      689  69  5    18 4  3   16   7   2
      1    26  268  7  9  568 4568 3   45
      7    45  68   3  2  9   68   1   45
      29   45  3    6  8  1   2459 459 7
      2689 1   2689 5  7  4   29   68  3
      269  269 7    48 3  68  459  459 1
      4    8   1    9  5  7   3    2   6
      5    3   69   14 16 2   7    49  8
  - ask: Find the XY-wing. What does it remove?
    apply: xy-wing
    answer: r1c6 cannot be 8.
  - expect: {technique: xy-wing, marks: {r1c6: 56}}
  - say: >-
      In an **XYZ-wing** the pivot has that third digit as well. So one of three cells takes it,
      and a cell must see all three to lose it.
  - say: >-
      **How to look.** Take a cell with exactly three marks as the pivot, say 1, 2 and 3. Among
      the cells that it sees, look for two with different pairs of those marks, say one with 1
      and 3 and one with 2 and 3. One should be in the pivot's box, and one outside it. All
      three cells have the 3. Remove it from every cell that sees all three.
  - load: |
      9 1 5 78  38 37 4 2  6
      4 3 7 26  5  26 8 1  9
      2 6 8 1   4  9  3 7  5
      5 4 9 3   7  1  6 8  2
      1 2 6 489 89 45 7 59 3
      7 8 3 69  2  56 1 59 4
      3 7 2 5   6  8  9 4  1
      8 5 1 49  39 34 2 6  7
      6 9 4 27  1  27 5 3  8
    frames: none
  - say: >-
      **An example.** Among the cells with few marks are r5c5 (89), r5c4 (489) and r8c4 (49).
    apply: xyz-wing
  - expect: {technique: xyz-wing}
  - load: |
      1    6   9  7    2    4  5  8 3
      5    7   8  6    1    3  9  4 2
      3    4   2  9    58   58 1  7 6
      2478 258 47 1    458  58 3  6 9
      48   9   3  2    7    6  48 5 1
      6    58  1  3458 3458 9  48 2 7
      89   1   6  58   589  7  2  3 4
      4789 38  47 348  3489 2  6  1 5
      24   23  5  34   6    1  7  9 8
    frames: none
  - say: >-
      **A near miss.** The pivot is r8c4. r9c2 sees both pincers, r8c2 and r9c4, which would be
      enough for an XY-wing. But it does not see the pivot, and here the pivot may take the 3
      itself. Here is the verdict on removing the 3 from r9c2.
    show: {highlight: [r8c4, r8c2, r9c4, r9c2]}
  - expect: {marks: {r8c4: 348, r8c2: 38, r9c4: 34}}
  - judge: r9c2<>3
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      9    5   267  126 8 12   14 3   147
      4    138 38   7   5 9    6  18  2
      127  128 2678 126 3 4    5  178 9
      127  4   278  9   6 278  3  5   178
      1367 138 9    5   4 378  2  17  1678
      2367 238 5    28  1 2378 48 9   4678
      8    9   1    4   2 5    7  6   3
      5    7   4    3   9 6    18 2   18
      23   6   23   18  7 18   9  4   5
  - ask: Find the XYZ-wing. What does it remove?
    apply: xyz-wing
    answer: r5c9 cannot be 1.
  - expect: {technique: xyz-wing, marks: {r5c9: 678}}
  - say: >-
      A **W-wing** has two distant cells with the same two candidates, and a strong link on one
      of those digits between them. Either end of the link takes that digit from one of the
      cells, which leaves it the other.
  - say: >-
      **How to look.** Find two cells that have the same two marks, say 1 and 2, and do not see
      each other. Check that some cell which sees both has a 2 to lose. Now look for a row,
      column or box with exactly two places for the 1. One place must see the first cell, and
      the other the second. Then remove the 2 from every cell that sees the two cells that you
      started from. Try it with the digits exchanged too.
  - load: |
      4  9 2 67 58 17 56  3 18
      68 5 7 3  9  12 26  4 18
      68 3 1 26 58 4  256 7 9
      3  1 6 8  2  9  4   5 7
      9  7 4 5  1  6  8   2 3
      2  8 5 4  7  3  9   1 6
      7  2 9 1  4  8  3   6 5
      1  4 3 9  6  5  7   8 2
      5  6 8 27 3  27 1   9 4
    frames: none
  - say: >-
      **An example.** Among the cells with few marks are r2c7 (26) and r3c4 (26).
    apply: w-wing
  - expect: {technique: w-wing}
  - say: "**Your turn.**"
    load: |
      34  8   257 1   234  9   357 6   47
      134 9   6   5   34   7   13  8   2
      134 57  27  346 8    246 9   135 147
      5   147 47  46  246  3   8   12  9
      2   6   3   9   1    8   4   7   5
      8   14  9   7   5    24  123 123 6
      9   45  8   346 3467 46  127 125 17
      7   2   1   8   9    5   6   4   3
      6   3   45  2   47   1   57  9   8
  - ask: Find the W-wing. What does it remove?
    apply: w-wing
    answer: r6c6 and r7c4 cannot be 4.
  - expect: {technique: w-wing, marks: {r6c6: 2}}
