format: 1
title: Reading a whole solution
puzzle: ..98.7..41.2..3...83..........27..9....9.4....5..68..........46...4..1.36..7.12..
steps:
  - say: >-
      Most of a solution is routine: one single after another. What makes a puzzle hard is the
      few places where the singles run out. The deductions that get past those places are its
      **key steps**.
  - say: >-
      Before you read a solution, you may only want to know whether your own idea is right.
      pencilmark can judge a claim without saying why.
    judge: r6c7=4
  - expect: {verdict: right}
  - say: >-
      If you do want the reason, you need not read the whole solution. Here are only the steps
      that settle r6c7: not one hard step, but three easy ones.
    explain: r6c7
  - expect: {cells: {r6c7: 4}}
  - say: Now start again, and go all the way.
    undo:
    frames: none
  - say: >-
      Read the overview first. It says how hard the puzzle is, how many key steps it takes, and
      which of them is the **breakthrough**: the hardest one. Skim the singles. Each key step
      opens with its goal, which is the next digit that we want, and with what to notice on the
      grid. Stop there, cover the rest, and try to work out the step yourself. Every key step
      here is one that a later step needs, so none is wasted effort.
    explain:
  - expect: {status: solved, technique: unique-rectangle}
  - say: >-
      Neither key step wrote a digit. Each took away candidates, until a cell had one candidate
      left or a digit one place, and the singles could go on.
