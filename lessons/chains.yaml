format: 1
title: Chains
puzzle: |
  5  1   2   3  8   4  6   9   7
  8  67  3   9  2   67 4   1   5
  4  679 679 1  67  5  8   3   2
  67 2   5   67 4   9  3   8   1
  67 3   1   8  5   67 2   4   9
  9  4   8   2  13  13 57  57  6
  2  5   679 4  167 8  179 67  3
  3  8   67  67 9   12 15  25  4
  1  679 4   5  367 23 79  267 8
steps:
  - say: >-
      A strong link joins two possibilities of which one must be true: a digit's two places in a
      row, column or box, or a cell's two candidates. A *chain* tries both ends of one link. One
      end is left as it is. The other rules out an end of the next link, which makes that link's
      other end true, and so on. We remove whatever both cases rule out. A cell *sees* the other
      cells of its row, column and box.
  - say: >-
      A **remote pair** runs through cells that all have the same two candidates. The two
      digits alternate along it, so cells an odd number of steps apart hold one each.
  - say: >-
      **How to look.** Find four or more cells that all have the same two marks, and no others.
      Label one of them A. Label B those that see an A, label A those that see a B, and so on.
      Remove both digits from every other cell that sees an A and a B.
  - say: >-
      **An example.** Among the cells with few marks are r2c2 (67), r2c6 (67), r5c6 (67), r4c4
      (67), r8c4 (67) and r8c3 (67).
    apply: remote-pair
  - expect: {technique: remote-pair}
  - load: |
      15 6 7 4   2  19  59  8 3
      2  3 4 79  57 8   569 1 56
      15 8 9 6   15 3   7   2 4
      78 4 1 57  3  2   56  9 568
      3  9 5 8   4  6   1   7 2
      78 2 6 157 9  17  4   3 58
      6  7 2 19  8  4   3   5 19
      9  1 3 2   6  5   8   4 7
      4  5 8 3   17 179 2   6 19
    frames: none
  - say: >-
      **A near miss.** r7c4, r7c9 and r9c9 all have only 1 and 9, and r9c6 sees the first and
      the third. But both of those get the same label, so they hold the *same* digit, and the
      other digit is free. Here is the verdict on removing the 1 from r9c6.
    show: {highlight: [r7c4, r7c9, r9c9, r9c6]}
  - expect: {marks: {r7c4: 19, r7c9: 19, r9c9: 19}}
  - judge: r9c6<>1
  - expect: {verdict: wrong}
  - say: "**Your turn.**"
    load: |
      38 1  6 49  2   7   59   48 359
      38 2  4 69  5   689 1    7  39
      7  9  5 3   48  1   48   2  6
      2  3  9 456 7   456 58   1  458
      4  6  8 259 1   259 7    3  259
      1  5  7 8   3   249 249  6  249
      56 48 1 25  9   3   26   48 7
      56 48 2 7   468 458 3    9  1
      9  7  3 1   468 248 2468 5  248
  - ask: Find the remote pair. What does it remove?
    apply: remote-pair
    answer: r8c5 cannot be 4 or 8.
  - expect: {technique: remote-pair, marks: {r8c5: 6}}
  - say: >-
      An **X-chain** keeps to one digit. A skyscraper is one with two strong links; here there
      are more. One of the chain's two ends has the digit.
  - say: >-
      **How to look.** Pick a digit. Wherever a row, column or box has exactly two places for
      it, join them. Start at one end of a join, and cross it. From there, step to a place that
      you can see and that has a join of its own. Cross that one too, and so on. After each
      crossing, remove the digit from every cell that sees both where you started and where you
      are.
  - load: |
      2  46 7 135 34 45  16  9   8
      8  46 5 19  7  149 2   3   16
      9  3  1 2   6  8   4   57  57
      7  15 3 59  2  569 8   4   156
      6  15 2 4   8  3   157 157 9
      4  9  8 7   1  56  56  2   3
      1  2  9 6   5  7   3   8   4
      35 8  4 13  9  2   157 6   157
      35 7  6 8   34 14  9   15  2
    frames: none
  - say: >-
      **An example.** Take the 1. Its joins are: r1c4 with r1c7; r1c7 with r2c9; r2c6 with
      r9c6; r4c2 with r4c9; r4c2 with r5c2; r5c8 with r9c8; r8c4 with r9c6; r9c6 with r9c8.
    apply: x-chain
  - expect: {technique: x-chain}
  - say: "**Your turn.**"
    load: |
      36  9   5  1 23  7  236 4    8
      367 126 4  8 9   5  236 137  127
      378 128 28 6 23  4  9   1357 1257
      2   3   9  7 4   1  5   8    6
      568 568 1  3 68  9  7   2    4
      4   7   68 2 5   68 1   9    3
      589 258 7  4 168 68 23  135  1259
      69  4   26 5 17  3  8   17   29
      1   58  3  9 78  2  4   6    57
  - ask: Find an X-chain. It is on the digit 8. What does it remove?
    apply: {technique: x-chain, digit: 8}
    answer: r3c2 cannot be 8.
  - expect: {technique: x-chain, marks: {r3c2: 12}}
  - say: >-
      An **XY-chain** keeps to cells with two candidates, and may change its digit at each. An
      XY-wing is one with three cells. If the first cell does not have a certain digit, the
      last one does.
  - say: >-
      **How to look.** Circle the cells that have exactly two marks. Start from a circle, say
      with 1 and 2, that sees some other 1s. Suppose that it is not 1, so it is 2. Any circle
      that it sees and that has a 2 must then take its other digit. Go on like that from circle
      to circle. Whenever you force a circle to be 1, remove the 1 from every cell that sees
      both it and the start. If you come to no such circle, try the other digit, and then start
      from another circle.
  - load: |
      6  7    3  9 8   4  2   5  1
      89 18   19 2 7   5  4   6  3
      5  4    2  1 3   6  7   8  9
      34 136  7  5 146 9  8   13 2
      2  1356 19 8 16  7  569 13 4
      49 156  8  3 146 2  569 7  56
      1  9    4  6 5   8  3   2  7
      38 2    6  7 9   13 15  4  58
      7  38   5  4 2   13 16  9  68
    frames: none
  - say: >-
      **A false start.** r4c1 (34) and r5c8 (13) both have a 3, and both see the 3 in r4c8.
      Suppose that r4c1 is not 3. Then it is 4, and r6c1 is 9. Go on up the column, and r2c1 is
      8 and r8c1 is 3. That is a 3 in the wrong circle: no other 3 sees both r4c1 and r8c1.
    show: {highlight: [r4c1, r6c1, r2c1, r8c1]}
  - say: >-
      **An example.** Go back to the 9 at r6c1, and turn towards r5c8 instead. The 9 also forces
      r5c3 (19), and that cell sees r5c8.
    apply: xy-chain
  - expect: {technique: xy-chain}
  - say: "**Your turn.**"
    load: |
      6   4   8   2   3   7  9  5  1
      3   2   5   1   8   9  7  6  4
      7   9   1   56  56  4  3  8  2
      249 36  49  36  7   5  28 1  89
      1   356 7   9   2   8  46 34 35
      259 8   69  4   16  13 26 7  359
      458 56  3   7   45  2  1  9  68
      589 1   2   358 59  6  48 34 7
      489 7   469 38  149 13 5  2  368
  - ask: Find an XY-chain. Start from r4c9. What does it remove?
    apply: {technique: xy-chain, digit: 9}
    answer: r4c1, r4c3 and r6c9 cannot be 9.
  - expect: {technique: xy-chain, marks: {r4c1: 24}}
  - say: >-
      An **alternating inference chain**, or AIC, mixes links of every kind. Its two ends may
      even be different digits. Then a cell at one end loses the other end's digit, if the two
      cells see each other.
  - say: >-
      **How to look.** Pick a cell with two marks, or a digit with two places in a row, column
      or box. One of the two is true, so take them in turn. Follow what each forces, for up to
      five steps. Go only through cells that had just two marks before you began, and digits
      that had just two places. Places that share a box and a line may count as one. Circle what
      the first forces, and underline what the second does. Remove any mark that a circled digit
      and an underlined one both rule out.
  - load: |
      13 2 4  5  16  136  7 8 9
      5  6 8  2  7   9    4 1 3
      13 9 7  38 148 134  6 2 5
      6  8 3  79 49  47   2 5 1
      2  7 9  1  3   5    8 4 6
      4  1 5  68 268 26   9 3 7
      8  5 12 67 126 1267 3 9 4
      9  3 6  4  5   8    1 7 2
      7  4 12 39 129 123  5 6 8
    frames: none
  - say: >-
      **A false start.** Take r7c3 (12). If it is 1, then r9c3 is 2. If it is 2, then r9c3 is 1.
      Both trails end there, and no mark is ruled out by both. When both stop so soon, start
      somewhere else.
    show: {highlight: [r7c3, r9c3]}
  - say: >-
      **An example.** Take r6c6 (26). Its 2 rules out the 2 in r7c6 at once, so see whether its
      6 can reach that cell too. Column 4 has just two places for a 6, and row 7 just two for a
      7.
    apply: aic
  - expect: {technique: aic}
  - say: "**Your turn.**"
    load: |
      5     4     267  8   9   16    126  367  36
      2789  26789 1    256 3   56    2468 5678 456
      28    268   3    4   125 7     1268 1568 9
      4     2389  5    126 128 13689 689  3689 7
      789   1     789  567 58  35689 4689 2    346
      6     23789 2789 27  4   389   5    389  1
      3     268   268  9   158 4     7    156  256
      12789 2789  4    15  6   158   3    19   25
      19    5     69   3   7   2     169  4    8
  - ask: >-
      Find an alternating inference chain. Start from the places for 3 in column 2. What does
      it remove?
    apply: {technique: aic, house: c2}
    answer: r6c2 cannot be 7.
  - expect: {technique: aic, marks: {r6c2: 2389}}
