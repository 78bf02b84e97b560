format: 1
title: "Subsets: pairs, triples and quads"
puzzle: |
  2   8    9  4 5 3 7  6     1
  1   5    7  2 8 6 9  34    34
  3   6    4  7 1 9 25 25    8
  456 24   56 3 7 1 8  25    9
  9   137  13 5 2 8 4  137   6
  57  1237 8  9 6 4 25 12357 35
  67  17   16 8 4 5 3  9     2
  45  9    2  6 3 7 1  8     45
  8   34   35 1 9 2 6  45    7
steps:
  - say: >-
      A single ties one cell to one digit. A *subset* ties two, three or four cells of a row,
      column or box to as many digits, without saying which is where. Like singles, subsets come
      naked and hidden. A naked one shows in the marks of some cells, and a hidden one in the
      places of some digits.
  - say: >-
      In a **naked pair**, two cells have the same two marks and no others. Between them they
      use up both digits.
  - say: >-
      **How to look.** Look for two cells of one row, column or box that have the same two
      marks, and no others. Remove both digits from the rest of that row, column or box. If
      there is nothing to remove, look for another such pair.
  - say: >-
      **An example.** Take column 8. Its cells with two marks are: r2c8 (34), r3c8 (25), r4c8
      (25), r9c8 (45). Of those, r3c8 and r4c8 have only 2 and 5 between them.
    apply: naked-pair
  - expect: {technique: naked-pair}
  - load: |
      1 7   9   2  4 6 3   5    8
      8 3   4   9  7 5 2   1    6
      6 2   5   3  1 8 49  49   7
      3 46  67  5  8 2 479 49   1
      5 48  278 1  6 9 47  2348 34
      9 1   28  7  3 4 6   28   5
      7 5   3   46 9 1 8   46   2
      4 69  1   8  2 7 5   369  39
      2 689 68  46 5 3 1   7    49
    frames: none
  - say: >-
      **A near miss.** In row 4, r4c8 and r4c7 both have 4 and 9. But r4c7 has a third mark,
      the 7. If it takes that, one of the two digits is free for another cell. Here is the
      verdict on removing the 4 from r4c2.
    show: {highlight: [r4c8, r4c7, r4c2]}
  - expect: {marks: {r4c8: 49, r4c7: 479}}
  - judge: r4c2<>4
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      47  247   26  3  4679 29 1  8  5
      9   23457 1   57 47   8  34 27 6
      347 8     256 1  467  25 34 27 9
      2   6     7   4  5    1  8  9  3
      8   1     4   6  39   39 2  5  7
      5   9     3   8  2    7  6  4  1
      147 2457  258 9  178  6  57 3  28
      137 357   58  2  1378 35 9  6  4
      6   2357  9   57 378  4  57 1  28
  - ask: Find the naked pair. What does it remove?
    apply: naked-pair
    answer: r9c2 cannot be 5 or 7; r9c5 cannot be 7.
  - expect: {technique: naked-pair, marks: {r9c2: 23}}
  - say: >-
      In a **hidden pair**, two digits have the same two places and no others. They need both
      cells. Other marks hide them, and those are what we remove.
  - say: >-
      **How to look.** Pick a row, column or box with at least five open cells. Note the digits
      that are marked exactly twice in it, with their places. Do two digits have the same two
      places? Then remove every other mark from those two cells.
  - load: |
      3  1 9   4  7    6   2   5  8
      5  2 78  89 19   3   4   6  17
      78 4 6   2  15   58  3   9  17
      6  5 278 89 29   4   79  1  3
      1  9 4   36 236  78  67  28 5
      78 3 27  1  2569 578 679 28 4
      9  7 5   36 36   1   8   4  2
      2  8 1   7  4    9   5   3  6
      4  6 3   5  8    2   1   7  9
    frames: none
  - say: >-
      **An example.** Take row 6. The digits with exactly two places there are: 5 (r6c5, r6c6);
      6 (r6c5, r6c7); 9 (r6c5, r6c7). The digits 6 and 9 have the same two.
    apply: hidden-pair
  - expect: {technique: hidden-pair}
  - load: |
      2  4   7  8  1 59 569 3   69
      1  3   59 4  7 6  8   59  2
      59 8   6  3  2 59 7   1   4
      7  6   39 1  5 4  39  2   8
      4  59  1  2  3 8  569 579 679
      8  2   35 6  9 7  35  4   1
      6  1   2  5  8 3  4   79  79
      3  79  8  79 4 2  1   6   5
      59 579 4  79 6 1  2   8   3
    frames: none
  - say: >-
      **A near miss.** In row 1, the 5 and the 9 are both marked in r1c6 and r1c7. But the 9 has
      a third place, r1c9. If it is there, one of the two cells is free for another digit. Here
      is the verdict on removing the 6 from r1c7.
    show: {highlight: [r1c6, r1c7, r1c9]}
  - expect: {marks: {r1c6: 59, r1c7: 569, r1c9: 69}}
  - judge: r1c7<>6
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      78  2 478  13478 1378 6   9  5 148
      1   5 478  9     2    78  6  3 48
      3   9 6    148   18   5   12 7 1248
      4   8 3    17    6    179 5  2 79
      2   1 79   5     79   4   3  8 6
      579 6 579  378   3789 2   4  1 79
      6   4 15   2     157  17  8  9 3
      89  7 1289 18    4    3   12 6 5
      58  3 1258 6     1589 189 7  4 12
  - ask: Find the hidden pair. What does it remove?
    apply: hidden-pair
    answer: r6c4 cannot be 7; r6c5 cannot be 7 or 9.
  - expect: {technique: hidden-pair, marks: {r6c4: 38}}
  - say: >-
      In a **naked triple**, three cells have three digits between them, and so use them all
      up. No cell needs to have all three.
  - say: >-
      **How to look.** Pick a row, column or box with at least six open cells. Look only at its
      cells with two or three marks. Do three of them have only three digits between them? One
      might have 1 and 2, the next 2 and 3, and the last 1 and 3. Then remove those digits from
      its other cells.
  - load: |
      2  9 4   7   5     1    3    8 6
      7  1 3   269 269   8    29   4 5
      5  8 6   3   29    4    129  7 129
      13 2 58  16  47    356  47   9 18
      6  7 89  129 2489  29   1248 5 3
      13 4 589 129 23789 2359 1278 6 128
      4  6 2   5   1     7    89   3 89
      8  3 1   4   69    69   5    2 7
      9  5 7   8   23    23   6    1 4
    frames: none
  - say: >-
      **An example.** Take column 5. Its cells with two or three marks are: r2c5 (269), r3c5
      (29), r4c5 (47), r8c5 (69), r9c5 (23). Of those, r2c5, r3c5 and r8c5 have only 2, 6 and 9
      between them.
    apply: naked-triple
  - expect: {technique: naked-triple}
  - say: "**Your turn.**"
    load: |
      6   8   9     5  14   7    14   3  2
      5   134 2347  8  1246 26   1467 16 9
      47  14  247   49 3    269  1467 5  8
      49  5   3468  1  246  2368 689  68 7
      1   2   68    7  9    68   5    4  3
      479 346 34678 34 46   5    689  2  1
      2   46  46    39 7    39   18   18 5
      8   9   1     2  5    4    3    7  6
      3   7   5     6  8    1    2    9  4
  - ask: Find the naked triple. What does it remove?
    apply: naked-triple
    answer: r6c1 cannot be 4; r6c3 cannot be 3, 4 or 6; r6c7 cannot be 6.
  - expect: {technique: naked-triple, marks: {r6c1: 79}}
  - say: >-
      A **hidden triple** is three digits with three places between them. They fill those
      cells, and leave no room for another digit.
  - say: >-
      **How to look.** Pick a row, column or box with at least seven open cells. With fewer, an
      easier technique does the same work. List the digits that have two or three places in it,
      with those places. Do three digits use only three cells between them? Then remove every
      other mark from those cells.
  - load: |
      7  12  59 29  1235  135 8 4   6
      39 36  4  689 68    7   1 2   5
      8  12  56 26  1256  4   9 7   3
      4  7   1  3   9     6   2 5   8
      2  5   3  1   7     8   6 9   4
      6  9   8  5   4     2   7 3   1
      1  368 7  268 23568 35  4 68  9
      5  68  2  4   168   9   3 168 7
      39 4   69 7   1368  13  5 168 2
    frames: none
  - say: >-
      **An example.** Take box 2. The digits with two or three places there are: 1 (r1c5, r1c6,
      r3c5); 3 (r1c5, r1c6); 5 (r1c5, r1c6, r3c5); 8 (r2c4, r2c5); 9 (r1c4, r2c4). The digits
      1, 3 and 5 use only three cells.
    apply: hidden-triple
  - expect: {technique: hidden-triple}
  - say: "**Your turn.**"
    load: |
      36  5   67    2   1   8   34 47  9
      1   27  9     3   4   6   8  5   27
      4   23  8     5   9   7   13 6   12
      7   6   4     8   3   1   2  9   5
      25  9   3     47  257 245 6  18  18
      8   1   25    9   6   25  7  3   4
      23  347 27    1   278 9   5  478 6
      256 8   12567 467 257 245 9  147 3
      9   47  1567  467 578 3   14 2   178
  - ask: Find the hidden triple. What does it remove?
    apply: hidden-triple
    answer: r8c1 cannot be 2; r8c3 cannot be 2 or 7; r9c3 cannot be 7.
  - expect: {technique: hidden-triple, marks: {r8c1: 56}}
  - say: >-
      A **naked quad** is four cells with four digits between them. It is rare, as something
      smaller nearly always does the same work.
  - say: >-
      **How to look.** Pick a row, column or box with at least eight open cells. With fewer, an
      easier technique does the same work. Look only at the cells with four marks or fewer. Do
      four of them have only four digits between them? Then remove those digits from its other
      cells.
  - load: |
      139 28 28 5  13 6  17  4  179
      39  46 7  24 13 8  156 35 129
      13  46 5  7  9  24 168 38 12
      4   1  6  8  7  5  2   9  3
      7   28 3  9  24 1  458 58 6
      5   9  28 24 6  3  478 1  47
      8   3  9  6  5  7  14  2  14
      6   5  1  3  24 24 9   7  8
      2   7  4  1  8  9  3   6  5
    frames: none
  - say: >-
      **An example.** Take box 3. Its cells with two to four marks are: r1c7 (17), r1c9 (179),
      r2c7 (156), r2c8 (35), r2c9 (129), r3c7 (168), r3c8 (38), r3c9 (12). Of those, r1c7,
      r1c9, r2c9 and r3c9 have only 1, 2, 7 and 9 between them.
    apply: naked-quad
  - expect: {technique: naked-quad}
  - say: "**Your turn.**"
    load: |
      2679 5  8   279  379 1   4     23 269
      179  27 179 4579 6   234 579   8  359
      2679 3  4   2579 79  8   25679 1  2569
      79   1  79  3    4   6   25    25 8
      3    4  2   8    5   9   1     6  7
      5    8  6   1    2   7   3     9  4
      124  9  5   246  8   34  26    7  1236
      8    6  3   279  179 5   29    4  129
      147  27 17  469  139 24  8     35 1569
  - ask: Find the naked quad. What does it remove?
    apply: naked-quad
    answer: r9c4 cannot be 4; r9c5 and r9c9 cannot be 1.
  - expect: {technique: naked-quad, marks: {r9c4: 69}}
  - say: >-
      A **hidden quad** is four digits with four places between them. On a 9x9 nothing larger
      is needed: the other open cells always form a subset of the opposite kind, and one of the
      two has four cells at most.
  - say: >-
      **How to look.** Pick a row, column or box that has no digit written in it yet. On a grid
      larger than 9x9, nine open cells are enough. List the digits that have two to four places
      in it. Start with the digit that has the fewest places. Then add one digit at a time, so
      that as few new cells as possible come in. Do four digits use only four cells between
      them? Then remove every other mark from those cells. If not, start with another digit.
  - load: |
      35  4     35    12 9    12 6  7  8
      6   89    89    4  7    5  2  3  1
      7   2     1     6  3    8  4  9  5
      248 58    458   3  2458 9  7  1  6
      235 13569 3569  7  25   12 39 8  4
      348 13789 34789 18 48   6  39 5  2
      458 568   2     9  1    7  58 46 3
      1   5678  45678 28 268  3  58 46 9
      9   368   368   5  68   4  1  2  7
    frames: none
  - say: >-
      **An example.** Take box 4. The digits with two to four places there are: 1 (r5c2, r6c2);
      2 (r4c1, r5c1); 4 (r4c1, r4c3, r6c1, r6c3); 6 (r5c2, r5c3); 7 (r6c2, r6c3); 9 (r5c2,
      r5c3, r6c2, r6c3). The digits 1, 6, 7 and 9 use only four cells.
    apply: hidden-quad
  - expect: {technique: hidden-quad}
  - say: "**Your turn.**"
    load: |
      7 8 4  36    136  9    13  2   5
      2 5 1  3478  37   378  9   347 6
      9 6 3  12457 127  157  8   147 17
      5 2 8  1379  1379 4    137 6   139
      6 3 79 179   8    2    5   19  4
      4 1 79 3679  5    367  37  8   2
      1 7 6  3589  4    358  2   39  389
      8 9 2  1367  1367 1367 4   5   137
      3 4 5  12789 1279 178  6   17  1789
  - ask: Find the hidden quad. What does it remove?
    apply: hidden-quad
    answer: r2c4 cannot be 3 or 7; r3c4 cannot be 1 or 7; r7c4 cannot be 3 or 9; r9c4 cannot be 1, 7 or 9.
  - expect: {technique: hidden-quad, marks: {r2c4: 48}}
