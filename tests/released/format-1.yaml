# Every key and command of format 1. Lessons like this are in use, so this file never changes.
format: 1
title: "Format 1: all of it"
numbering: 0
view: digits
puzzle: 530070000600195000098000060800060003400803001700020006060000280000419005000080079
steps:
  - say: Prose **alone**.
  - ask: A question alone?
    answer: Yes.
  - mark: r0c0
  - mark
  - expect: {marks: {r0c2: 124}, totals: {removed: 294, placed: 0}}
  - set: r0c2=1
  - hint
  - expect: {stuck: true, status: open}
  - erase: r0c2
  - eliminate: r0c2<>12
  - eliminate: [r0c3<>2, r0c5<>2]
  - why: r0c2<>1
  - why: r0c0=5
  - why: r0c2
  - undo
  - undo: 9
  - round:
    say: Before.
    ask: Which?
    answer: These.
    frames: brief
  - round: rows
  - round: [boxes, rows]
  - round: at-once
  - propagate: {houses: [columns, boxes], sweep: in-order}
    frames: last
  - place: givens
    frames: none
  - expect: {status: solved, cells: {r7c1: 8}}
  - break
  - load: [0003, 0014, 2300, 1000]
  - show
  - show: marks
  - show: {digit: 3, highlight: [r0c0, b1]}
  - peers: r1c1
  - hint: scan-rows
  - hint: {technique: scan-columns, level: 2}
  - expect: {leads: {c1: 1}}
  - hint: {technique: hidden-single, digit: 1, house: b0, at: r0c1, level: 3, all: true}
  - enter: 4..3..1423..1...
  - apply: naked-single
  - apply: {technique: hidden-single, digit: 1}
  - expect: {technique: hidden-single}
  - solve: {using: [hidden-single], until: full-house}
  - solve: [naked-single]
  - solve
  - expect: {grid: "4123321423411432"}
  - load: {empty: 6}
  - place: r0c0=5
  - search: {pick: first, digits: all, propagation: hidden, trace: 3, limit: 1000}
  - expect: {status: solved}
