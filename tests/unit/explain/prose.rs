use super::*;
use crate::grid::{Digit, Numbering, Shape};

#[test]
fn each_kind_of_house_is_written_as_its_name() {
    let names = Names::new(Shape::of(9).unwrap(), Numbering::One);
    assert_eq!(Kind::ALL.map(|kind| text!(names, "{kind}.", kind)), Kind::ALL.map(|kind| format!("{}.", kind.name())));
}

#[test]
fn a_sentence_follows_the_numbering_and_notes_what_it_names() {
    let mut prose = Prose::new(Names::new(Shape::of(16).unwrap(), Numbering::Zero));
    let (house, cell) = (Kind::Box.house(11), Cell::at(255));
    say!(prose, "{House} has {count} {count|1:place|places} for {digit}.", digit = Digit::at(9), house, count = 1);
    say!(prose, "{cell} is one of {count} {count|1:cell|cells}.", cell, count = 1200);
    let (text, named) = prose.take();
    assert_eq!(text, "Box 11 has 1 place for A. r15c15 is one of 1,200 cells.");
    assert_eq!((named.cells.iter().collect(), named.houses().collect()), (vec![cell], vec![house]));
}

#[test]
fn a_template_asks_for_inflections_and_chooses_by_number() {
    let names = Names::new(Shape::of(9).unwrap(), Numbering::One);
    let told = |count: usize, digit: Digit| {
        text!(names, "{count|0:No {kind:plural}|2:Both|{Count:word}}: {digit:a} | #", count, kind = Kind::Box, digit)
    };
    assert_eq!(told(0, Digit::at(7)), "No boxes: an 8 | #");
    assert_eq!(told(2, Digit::at(0)), "Both: a 1 | #");
    assert_eq!(told(3, Digit::at(0)), "Three: a 1 | #");
    assert_eq!([true, false].map(|flag| text!(names, "It {flag|yes:is|is not}.", flag)), ["It is.", "It is not."]);
}
