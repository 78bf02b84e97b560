format: 1
title: Scanning groups of columns
numbering: 0
view: digits
puzzle: |
  5 3 . . 7 . . . .
  6 . . 1 9 5 . . .
  . 9 8 . . . . 6 .
  8 . . . 6 . . . 3
  4 . . 8 . 3 . . 1
  7 . . . 2 . . . 6
  . 6 . . . . 2 8 .
  . . . 4 1 9 . . 5
  . . . . 8 . . 7 9
steps:
  - say: |
      Here rows, columns and boxes are counted **from 0**, as in most programs.

      Columns 0, 1 and 2 pass through the same three boxes. Each of the three columns needs an
      8, and each of the three boxes has room for just one. So two 8s tell us the column *and*
      the box of the third. Call that a *lead*.
  - ask: Columns 0 and 2 have an 8. Where does that lead in column 1?
    hint: {technique: scan-columns, house: c1, digit: 8}
    answer: >-
      To the bottom box, as the other two have their 8s. There r6c1 is filled and row 8 has an
      8 already, which leaves r7c1.
  - expect: {leads: {c1: 8}}
  - say: >-
      A program can try this for every group and every digit. A lead with one cell is a move; a
      lead with more must wait.
    hint: scan-columns
  - say: Scanning is a quick way to spot hidden singles, without any pencil marks.
    apply: {technique: hidden-single, house: c1, digit: 8}
    frames: last
  - expect: {cells: {r7c1: 8}}
  - say: >-
      A lead with two cells writes nothing yet. But the thought behind it goes further: a digit
      may be confined to the cells where a box crosses a row or column. That is called **locked
      candidates**: *pointing* if it starts from the box, and *claiming* otherwise. Here we
      leave the columns for a row: box 0 can have its 7 only in row 1, so the rest of that row
      cannot.
    apply: {technique: pointing, house: b0, digit: 7}
  - expect: {technique: pointing, totals: {removed: 2}}
  - ask: >-
      It works the other way round too. Find a row whose places for the 3 all lie in one
      box. What does that remove from the box?
    apply: {technique: claiming, digit: 3}
  - expect: {technique: claiming}
