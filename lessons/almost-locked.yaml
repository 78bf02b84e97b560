format: 1
title: Almost locked sets
puzzle: |
  6  58  25  12  128 9   3    7  4
  28 4   7   25  3   58  6    1  9
  9  3   1   6   4   7   58   58 2
  28 589 259 4   179 15  257  6  3
  7  56  4   8   26  3   9    25 1
  3  1   269 257 679 256 2578 4  78
  1  679 69  3   5   4   278  28 678
  5  2   3   17  18  168 4    9  67
  4  67  8   9   267 26  1    3  5
steps:
  - say: >-
      Cells of one row, column or box that have exactly as many digits as cells must use them
      all. An *almost locked set*, or ALS, has one digit more. Take any digit away from it and
      it locks: it must hold all the others. A cell with two candidates is the smallest example.
      A cell *sees* the other cells of its row, column and box.
  - say: >-
      In **ALS-XZ** two sets compete for a digit that only one of them can have. The loser
      locks, so it holds any other digit that they share.
  - say: >-
      **How to look.** ALS means almost locked set: a cell with two marks, or two cells of one
      row, column or box that have three digits between them, and so on. If such a set loses one
      digit, it needs all the others. Take a cell with two marks, say 1 and 2, as the first set,
      and suppose that it is 1. Look for a second set that then loses all its 1s, in a row,
      column or box that the first is not in. If it has a 2, remove the 2 from every cell that
      sees all the 2s of both sets. Then try it with the 2 supposed. If no cell will do as the
      first set, try sets of two cells, and then larger ones.
  - say: >-
      **A false start.** Take r8c4 (17) as the first set, and suppose that it is 7. Then r9c5
      loses its 7, so r5c5 and r9c5 have only 2 and 6: they lock. But the other digit of r8c4 is
      1, and they have no 1. Nothing follows yet.
    show: {highlight: [r8c4, r5c5, r9c5]}
  - say: >-
      **An example.** Keep the second set, and let the first grow. If r8c4 is not 7, it is 1,
      and then r1c4 (12) is 2. So take r1c4 and r8c4 together. Now both sets have a 2.
    apply: als-xz
  - expect: {technique: als-xz}
  - load: |
      1   2   347 5   6  378 38   48   9
      689 368 5   4   1  389 3678 2    367
      469 368 379 379 78 2   1    5    346
      5   4   6   2   78 789 379  1    37
      7   9   8   1   3  4   5    6    2
      3   1   2   79  5  6   4    79   8
      469 5   1   8   2  37  679  39   467
      689 7   39  36  4  5   2    389  1
      2   368 34  367 9  1   678  3478 5
    frames: none
  - say: >-
      **Another example.** Sets are often larger than that.
    apply: als-xz
  - expect: {technique: als-xz}
  - say: "**Your turn.**"
    load: |
      4   7    2  568 9   568 58 3  1
      13  13   5  4   278 27  28 6  9
      8   9    6  1   3   25  4  25 7
      26  2468 9  3   5   28  7  1  24
      257 248  47 9   28  1   6  45 3
      125 12   3  7   6   4   25 9  8
      237 2346 47 26  1   367 9  8  5
      267 5    1  268 78  9   3  24 246
      9   236  8  25  4   35  1  7  26
  - ask: Find an ALS-XZ. One set is r4c1 and r8c1. What does it remove?
    apply: {technique: als-xz, at: r5c1}
    answer: r5c1 cannot be 2.
  - expect: {technique: als-xz, marks: {r5c1: 57}}
  - say: >-
      An **ALS-XY-wing** is an XY-wing with sets in place of cells. The middle set holds at
      least one of two digits, and each of them locks one of the outer sets.
  - say: >-
      **How to look.** ALS means almost locked set: a cell with two marks, or two cells of one
      row, column or box that have three digits between them, and so on. If such a set loses one
      digit, it needs all the others. Start from a cell with two marks, say 1 and 2. Suppose
      that it is 1, and look for a set that then loses all its 1s. Suppose that it is 2, and
      look for a second set that loses all its 2s. If both sets then need the same digit, remove
      it from every cell that sees all its places in the two sets. If that removes nothing, go
      one step further: where the 1 or the 2 forces a digit in another cell, look for a set that
      loses that digit. If that fails too, start from another cell. If no cell works, start from
      sets of two or three cells.
  - load: |
      2   4   1389 7    369  59  36  38 15
      5   19  6    138  138  29  238 7  4
      7   13  38   48   1346 256 26  9  15
      169 69  19   2    7    8   4   5  3
      8   37  5    6    39   4   79  1  2
      4   2   37   39   5    1   79  6  8
      19  5   1249 1489 1248 7   138 38 6
      3   8   129  19   1269 69  5   4  7
      16  167 147  5    148  3   18  2  9
    frames: none
  - say: >-
      **A false start.** Start from r5c5 (39). If it is 9, then r1c5 and r1c7 are a set that
      needs 3 and 6. If it is 3, then r5c2 needs its 7 and r6c4 its 9. No digit is needed both
      ways.
    show: {highlight: [r5c5, r1c5, r1c7, r5c2, r6c4]}
  - say: >-
      **An example.** Go one step further. The 3 in r5c5 forces a 7 in r5c2, and that makes r6c3
      a 3. Now a 3 is needed both ways. The middle set is r5c5 and r5c2 together, which have a 9
      or a 7.
    apply: als-xy-wing
  - expect: {technique: als-xy-wing}
  - say: "**Your turn.**"
    load: |
      8   9  57  357   2   4567 34567 1   3456
      6   15 2   13578 38  147  3478  9   345
      3   4  157 1578  68  9    578   2   56
      245 15 36  25    14  8    36    7   9
      25  8  146 9     7   3    1456  46  2456
      9   7  134 6     14  25   1345  8   23
      1   3  8   4     9   26   26    5   7
      457 2  45  378   368 67   9     346 1
      47  6  9   1237  5   127  24    34  8
  - ask: Find an ALS-XY-wing. The middle set is r2c5. What does it remove?
    apply: {technique: als-xy-wing, digit: 5}
    answer: r1c7 and r1c9 cannot be 5.
  - expect: {technique: als-xy-wing, marks: {r1c7: 3467}}
  - say: >-
      **Sue de Coq** counts instead. Cells where a line crosses a box have two digits too many,
      but a helper in the line and a helper in the box make up the number. Together they use
      every one of their digits exactly once.
  - say: >-
      **How to look.** Where a row or column crosses a box, find two cells with four digits
      between them, or three cells with five. Look for a helper cell in the rest of the row or
      column whose only marks are two of those digits. Look for another in the rest of the box
      whose only marks are two others. Remove the first helper's digits from the other cells of
      the row or column, and the second's from the other cells of the box. The cells that you
      started from keep their marks. If there is a fifth digit, remove it from the other cells
      of both the box and the row or column. A helper may also be two cells with three digits
      between them. Then remove all three digits.
  - load: |
      2368 2568 2356 4   268 9 7   1  25
      9    7    1    26  5   3 26  4  8
      4    2568 25   268 1   7 256 3  9
      238  258  9    1   34  6 24  58 7
      7    68   4    5   9   2 3   68 1
      236  1    2356 7   34  8 9   56 24
      1    4    26   9   26  5 8   7  3
      5    9    8    3   7   4 1   2  6
      26   3    7    268 268 1 45  9  45
    frames: none
  - say: >-
      **A false start.** Where row 3 crosses box 1, r3c2 and r3c3 have four digits between them:
      2, 5, 6 and 8. But the other open cells of row 3 have three marks each, so neither is a
      helper.
    show: {highlight: [r3c2, r3c3, r3c4, r3c7]}
  - say: >-
      **An example.** Try the same box with column 2. There r1c2 and r3c2 have those four digits
      too. This time the line has a helper, r5c2 (68), and the box has one for the other two
      digits, r3c3 (25).
    apply: sue-de-coq
  - expect: {technique: sue-de-coq}
  - say: "**Your turn.**"
    load: |
      3   159 6 1489 7    249 14589 289 459
      157 4   2 189  19   6   1589  789 3
      17  179 8 5    1249 3   6     279 479
      27  27  1 49   8    49  3     5   6
      6   3   4 2    5    1   89    789 79
      9   8   5 3    6    7   2     4   1
      8   6   7 149  1249 5   49    3   24
      4   25  3 6    29   8   7     1   259
      125 125 9 7    3    24  45    6   8
  - ask: >-
      Find the Sue de Coq. It lies where column 5 crosses box 8. What does it remove?
    apply: sue-de-coq
    answer: r3c5 cannot be 1 or 9; r7c4 cannot be 4.
  - expect: {technique: sue-de-coq, marks: {r3c5: 24}}
