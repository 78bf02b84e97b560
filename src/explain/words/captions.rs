//! The sentences that go with a diagram: its caption, the notes under a grid of text, and its alternative text.

use super::layout;
use super::phrases::{and, at, cells_of, commas, grouped, joined, or, semicolons};
use crate::explain::diagram::Diagram;
use crate::explain::prose::{Prose, message, say, text};
use crate::explain::signs::{Case, CellRole, MarkRole, Sign, Tag, Tint};
use crate::grid::{Boxes, Cage, Candidate, Cell, Kind, Names};
use crate::lesson::View;

/// Warns that the diagram leaves out the marks of all digits but one, or of most cells, if it does.
pub(crate) fn marks_left_out(diagram: &Diagram) -> Option<String> {
    if diagram.has_cells_in_question() && diagram.view == View::Digits {
        return Some(message!("Candidates are shown only where they matter here."));
    }
    diagram.only.map(|digit| text!(diagram.names, "Only candidate {digit} is shown.", digit))
}

/// Says what a grid of text cannot draw: where the boxes in question lie, and which houses have no place for a digit.
pub(crate) fn of_houses(diagram: &Diagram) -> Vec<String> {
    let (names, shape) = (diagram.names, diagram.grid.shape);
    let mut entries = Vec::new();
    for (house, _) in diagram.signs.tints().into_iter().filter(|(house, _)| house.kind == Kind::Box) {
        let (number, members) = (names.number(house), shape.members(house));
        let (first, last) = (members.first(), members.last());
        entries.push(match shape.boxes.rectangle {
            Some(_) => text!(names, "Box {number} is {first} to {last}.", number, first, last),
            None => text!(names, "Box {number} is the piece that starts at {first}.", number, first),
        });
    }
    let lettered = diagram.signs.houses.iter().filter_map(|sign| Some((sign.on, sign.role, sign.letter?)));
    for (house, tint, letter) in lettered {
        if let Tint::Trouble(digit) = tint {
            entries.push(text!(names, "{letter}: {house} has no place for {digit}.", letter, house, digit));
        }
    }
    entries
}

/// Names the cells of each cage that its outline cannot show whole.
pub(crate) fn of_cages(diagram: &Diagram) -> Option<String> {
    Some(Prose::written(diagram.names, |prose| layout::scattered_cages(prose, &diagram.grid)))
        .filter(|text| !text.is_empty())
}

/// Lists the cells that have names, for a grid that has no room to name them in place.
pub(crate) fn of_tags(diagram: &Diagram) -> Vec<String> {
    // The words give the order of written cells already.
    let named = diagram.signs.tags.iter().filter(|tag| !matches!(tag.role, Tag::Order(_)));
    let tags = grouped(named.map(|tag| (tag.role, tag.on)));
    tags.iter().map(|(tag, cells)| text!(diagram.names, "{tag}: {cells}.", tag, cells = and(cells))).collect()
}

/// Lists the cells that have a role, for a grid that has no room for brackets around them.
pub(crate) fn of_cells(names: Names, cells: &[Cell], role: CellRole) -> String {
    text!(names, "{cells}: {meaning}.", cells = and(cells), meaning = role.meaning())
}

/// Returns what a reader must know so as not to misread a diagram, if there is anything.
pub(crate) fn caption(diagram: &Diagram) -> Option<String> {
    let mut prose = Prose::new(diagram.names);
    if let Some(warning) = marks_left_out(diagram) {
        prose.push(&warning);
    }
    layout::scattered_cages(&mut prose, &diagram.grid);
    if diagram.signs.tags.iter().any(|tag| matches!(tag.role, Tag::Order(_))) {
        say!(prose, "The numbers give the order in which the cells were written.");
    }
    if diagram.is_supposed() {
        say!(prose, "Cells with a dashed border hold only while we suppose.");
    } else if diagram.has_losses
        && !diagram.has_cells_in_question()
        && diagram.has_role(|role| role == MarkRole::Removed)
    {
        say!(prose, "Of the candidates, only those removed are shown.");
    }
    if diagram.has_role(|role| matches!(role, MarkRole::Filling(_))) {
        say!(prose, "Circles: filling A. Squares: filling B.");
    } else if diagram.has_role(|role| matches!(role, MarkRole::Colour(_))) {
        say!(prose, "Circles: blue. Squares: gold. One colour is true.");
    } else if diagram.has_role(|role| role == MarkRole::Supposed(Case::Third)) {
        say!(prose, "Blue circles: case 1. Gold squares: case 2. Hexagon: case 3.");
    } else if diagram.has_role(|role| role == MarkRole::Supposed(Case::Only)) {
        say!(prose, "Circles: true only while we suppose.");
        let is_refuted = |mark: &Sign<Candidate, MarkRole>| {
            mark.role == MarkRole::Removed && diagram.signs.mark_role(mark.on) == Some(MarkRole::Supposed(Case::Only))
        };
        if diagram.signed_marks().any(is_refuted) {
            say!(prose, "The one struck in red is what we supposed.");
        }
    } else {
        if diagram.has_role(|role| matches!(role, MarkRole::Supposed(Case::First) | MarkRole::OneOf(Case::First))) {
            say!(prose, "Blue circles: case 1.");
        }
        if diagram.has_role(|role| matches!(role, MarkRole::Supposed(Case::Second) | MarkRole::OneOf(Case::Second))) {
            say!(prose, "Gold squares: case 2.");
        }
    }
    if [Case::First, Case::Second].iter().all(|&case| is_struck_in(diagram, case)) {
        say!(prose, "Struck in blue: ruled out in case 1. Struck in gold: ruled out in case 2.");
    }
    dashed_marks(&mut prose, diagram);
    dead_ends(&mut prose, diagram);
    for (letter, sentence) in &diagram.signs.captions {
        if let Some(letter) = letter {
            say!(prose, "({letter})", letter);
        }
        prose.next_sentence().push(sentence);
    }
    match (&diagram.caption, prose.finish()) {
        (None, own) => Some(own).filter(|own| !own.is_empty()),
        (Some(authors), own) if own.is_empty() => Some(authors.clone()),
        (Some(authors), own) => Some(message!("{authors} ({own})", authors, own)),
    }
}

/// Tells whether some mark has the stroke of a case, and not the red one that would take its place.
fn is_struck_in(diagram: &Diagram, case: Case) -> bool {
    let is_removed = |mark: Candidate| diagram.drawn(mark.cell).1.has(mark.digit);
    diagram.signed_marks().any(|mark| mark.role == MarkRole::RuledOut(case) && !is_removed(mark.on))
}

/// Says which houses an argument leaves without a place for a digit.
fn dead_ends(prose: &mut Prose, diagram: &Diagram) {
    for (house, tint) in diagram.signs.tints() {
        if let Tint::Trouble(digit) = tint {
            say!(prose, "{House} has no place left for {digit:a}.", house, digit);
        }
    }
}

/// Says of each group of dashed marks that one of them is true, and in which case. The marks of a group have one letter.
fn dashed_marks(prose: &mut Prose, diagram: &Diagram) {
    let dashed = diagram.signed_marks().filter_map(|mark| match mark.role {
        MarkRole::OneOf(case) => Some(((case, mark.letter), mark.on)),
        _ => None,
    });
    for ((case, _), mut marks) in grouped(dashed) {
        marks.sort_unstable();
        marks.dedup();
        let (digit, places) = (marks[0].digit, or(cells_of(&marks)));
        match case {
            _ if marks.iter().any(|mark| mark.digit != digit) => say!(prose, "At least one dashed candidate is true."),
            Case::Only => say!(prose, "There is {digit:a} at {places} (dashed in black).", digit, places),
            _ => say!(prose, "In case {case} there is {digit:a} at {places} (dashed).", case, digit, places),
        }
    }
}

/// Describes a diagram to a reader who cannot see it: first what it picks out, and then its rows.
pub(crate) fn description(diagram: &Diagram) -> String {
    let has_marks = diagram.has_marks();
    let (grid, signs) = (&diagram.grid, &diagram.signs);
    let mut prose = Prose::new(diagram.names);
    say!(prose, "{size|8:An|A} {size}x{size} grid.", size = grid.shape.size);
    layout::differences(&mut prose, grid);
    layout::cages(&mut prose, grid);
    layout::boxes_by_row(&mut prose);
    let shaded: Vec<_> =
        signs.tints().into_iter().filter(|&(_, tint)| tint != Tint::Named).map(|(house, _)| house).collect();
    if !shaded.is_empty() {
        say!(prose, "Shaded: {houses}.", houses = and(&shaded));
    }
    let outlined: Vec<Cage> =
        grid.cages.all().iter().copied().filter(|&cage| signs.cage_tint(cage).is_some()).collect();
    if !outlined.is_empty() {
        say!(prose, "Outlined: {cages}.", cages = and(&outlined));
    }
    for (tag, cells) in grouped(signs.tags.iter().map(|tag| (tag.role, tag.on))) {
        say!(prose, "{Tag}: {cells}.", tag, cells = joined(&cells, " "));
    }
    for (role, cells) in grouped(signs.cells.iter().map(|cell| (cell.role.meaning(), cell.on))) {
        say!(prose, "{Role}: {cells}.", role, cells = joined(&cells, " "));
    }
    for (role, mut marks) in grouped(diagram.signed_marks().map(|mark| (mark.role.meaning(), mark.on))) {
        marks.sort_unstable();
        marks.dedup();
        say!(prose, "{Role}: {marks}.", role, marks = commas(marks.iter().copied().map(at)));
    }
    let cell = |cell| match (grid.digit(cell), diagram.drawn(cell).0) {
        (Some(digit), _) => digit.to_string(),
        (None, kept) if has_marks && !kept.is_empty() => format!("({kept})"),
        (None, _) => "-".to_owned(),
    };
    let cells: Vec<String> = grid.shape.cells().map(cell).collect();
    let rows = semicolons(cells.chunks(grid.shape.size).map(|row| joined(row, " ")));
    if has_marks {
        say!(prose, "The rows, with candidates in parentheses: {rows}.", rows);
    } else {
        say!(prose, "The rows: {rows}.", rows);
    }
    prose.finish()
}

/// Spells out the boxes of a grid whose walls cannot show them. `read/` knows this entry by its first word and its
/// first full stop, so that a printed grid can be read back.
pub(crate) fn boxes(boxes: &Boxes) -> String {
    let meaning = match boxes.rectangle {
        Some(_) => message!("Rows by columns."),
        None => message!("Each letter is a cell's box, row by row."),
    };
    // This is a lesson's key, by which the grid is read back, so no language changes it.
    format!("boxes: {boxes}. {meaning}")
}
