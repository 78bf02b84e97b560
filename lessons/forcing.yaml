format: 1
title: Forcing chains and nets
puzzle: |
  35  6 1  9    2    7    35  4   8
  7   8 2  4    5    3    6   1   9
  345 9 34 168  16   168  2   35  7
  1   4 6  35   7    9    8   2   35
  9   7 8  23   346  2456 45  356 1
  2   3 5  16   8    146  9   7   46
  6   1 7  238  34   258  345 9   25
  8   5 34 7    9    26   1   36  2346
  34  2 9  1356 1346 1456 7   8   3456
steps:
  - say: >-
      When no pattern is left, one argument remains: suppose something, follow the singles, and
      reach a *contradiction*, which is a cell with no digit left or a digit with no place.
      Unlike a guess, this ends in a proof, and pencilmark keeps only the lines that the proof
      needs. A letter in brackets points back to the line that a step leans on.
  - say: >-
      In a **forcing chain** every step is an either-or, though the dead end may have had more
      options.
  - say: >-
      **How to look.** Pick a mark that forces at least two digits at once. Suppose that it is
      true, and circle it lightly. Circle what is left in each cell that had two marks, and in
      each row, column or box that had two places for a digit. Go on from each new circle, the
      oldest first. After each circle, check the cells of three or more marks that see it, and
      its digit's other places. If a cell loses every mark, or a digit every place in a row,
      column or box, remove the mark that you supposed. If ten circles break nothing, rub them
      out, and try a mark that was not among them.
  - say: >-
      **A false start.** Suppose that r3c5 is 1. That leaves r3c4 and r3c6 with 6 and 8, and
      r9c5 with three marks. No cell is down to one mark, and no digit to one place, so there is
      nothing to circle. Give up such a mark at once.
    show: {highlight: [r3c5, r3c4, r3c6, r9c5]}
  - say: >-
      **An example.** The 4 at r5c6 promises more. That cell is one of the two places for a 2 in
      row 5, and one of the two for a 5 in box 5. It also takes one of the two places for a 4 in
      column 7. So it gives three circles at once.
    apply: forcing-chain
  - expect: {technique: forcing-chain}
  - say: "**Your turn.**"
    load: |
      7    389   1   3458 4589 6     2   58    34
      2389 2389  4   1358 5789 13789 158 15678 1367
      38   6     5   1348 2    1378  148 178   9
      258  4     27  9    568  128   3   12567 1267
      6    1257  279 125  3    4     159 12579 8
      2589 12589 3   7    568  128   159 4     126
      4    239   8   6    1    239   7   29    5
      2359 23579 279 2348 478  23789 6   1289  124
      1    279   6   248  789  5     489 3     24
  - ask: Find a forcing chain. Try supposing that r1c2 is 3. What does it remove?
    apply: {technique: forcing-chain, at: r1c2}
    answer: r1c2 cannot be 3.
  - expect: {technique: forcing-chain, marks: {r1c2: 89}}
  - say: >-
      In a **forcing net** a step may need several earlier ones together: a cell with three
      marks may lose two, each for its own reason.
  - say: >-
      **How to look.** Pick a mark in a cell with few marks, and suppose that it is true.
      Lightly circle every naked or hidden single that follows. After each circle, check whether
      a row, column or box is down to one place for that digit. If a cell loses every mark, or a
      digit every place in a row, column or box, remove the mark that you supposed. If the
      singles run out first, rub out the circles and try another mark.
  - load: |
      247  24579 359  1    6   249 35    8    57
      13   125   6    58   28  7   4     1235 9
      8    12457 159  59   3   249 267   125  167
      239  6     39   4    7   238 1     259  58
      5    8     4    69   1   269 29    7    3
      1239 129   7    38   289 5   89    6    4
      179  1579  1589 3689 4   368 35789 39   2
      6    45    2    7    89  38  358   1349 158
      479  3     89   2    5   1   6789  49   678
    frames: none
  - say: "**An example.** Try the 9 at r6c5."
    apply: forcing-net
  - expect: {technique: forcing-net}
  - say: "**Your turn.**"
    load: |
      13459 345  6    148   148  7    459   2    159
      145   7    14   9     2    3    458   1458 6
      2     8    149  146   5    16   3     149  7
      14    9    1248 3     148  1258 7     6    125
      1346  2346 5    12468 7    1268 289   1389 129
      7     236  128  12568 168  9    258   1358 4
      5689  256  7    12568 1689 4    2569  59   3
      45689 2456 3    7     689  2568 1     459  259
      4569  1    249  256   3    256  24569 7    8
  - ask: Find a forcing net. Try supposing that r1c5 is 1. What does it remove?
    apply: {technique: forcing-net, at: r1c5}
    answer: r1c5 cannot be 1.
  - expect: {technique: forcing-net, marks: {r1c5: 48}}
