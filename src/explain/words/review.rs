//! The review of a game.

use super::layout::shared_with;
use super::phrases::{and, at, grouped};
use super::techniques::title;
use crate::explain::block::Block;
use crate::explain::prose::{Prose, say, text};
use crate::explain::table::Table;
use crate::grid::{Candidate, Cell, Names};
use crate::language::punctuation::sentences;
use crate::language::{Message, translated};
use crate::lesson::course;
use crate::lesson::review::{Review, ReviewedMove, TakenHint, Trouble};
use crate::logic::Technique;

pub(crate) const HEADING: Message = Message("Looking back");
pub(crate) const TO_PRACTISE: Message = Message("What to practise");
pub(crate) const EVERY_DIGIT: Message = Message("Digit by digit");

/// A list names so many slips, leaps or hints. The table of digits has them all.
const LISTED: usize = 5;

/// Returns the whole review, for a reader who has commands and no links.
pub(crate) fn whole(review: &Review) -> Vec<Block> {
    let mut blocks = vec![Block::Title(HEADING.into()), summary(review)];
    blocks.extend(findings(review));
    if let Some(table) = every_digit(review) {
        blocks.extend([Block::Milestone(EVERY_DIGIT.into()), table]);
    }
    let with_commands = |(technique, trouble): (Technique, Trouble)| {
        let (drill, lesson) = (technique.name(), course::teaching(technique));
        let commands = text!(
            review.names,
            "Drill it with `pencilmark practise {drill}`, or read `pencilmark run {lesson}`.",
            drill,
            lesson
        );
        sentences([reason(review.names, technique, trouble), commands])
    };
    let advice: Vec<String> = review.to_practise().into_iter().map(with_commands).collect();
    if !advice.is_empty() {
        blocks.extend([Block::Milestone(TO_PRACTISE.into()), Block::Items(advice)]);
    }
    blocks
}

pub(crate) fn summary(review: &Review) -> Block {
    let mut prose = Prose::new(review.names);
    let wrong = review.moves.iter().filter(|made| !made.is_right).count();
    match (review.moves.len(), wrong) {
        (0, _) => say!(prose, "No digit of this game was set by hand, so there is little to look back on."),
        (1, wrong) => say!(prose, "You wrote one digit, which was {wrong|0:right|wrong}.", wrong),
        (digits, wrong) => say!(
            prose,
            "You wrote {digits} digits, and {wrong|0:all were right|1:one was wrong|# were wrong}.",
            digits,
            wrong
        ),
    }
    if review.open_cells > 0 {
        say!(prose, "{open|1:One cell is|# cells are} still open.", open = review.open_cells);
    }
    let mut needed = grouped(review.moves.iter().filter_map(|made| Some((made.technique()?, ()))));
    needed.sort_by_key(|&(technique, _)| technique);
    if !needed.is_empty() {
        let counted = needed
            .iter()
            .map(|(technique, uses)| text!(review.names, "{technique} ({count})", technique, count = uses.len()));
        say!(prose, "What the right digits needed: {counted}.", counted = and(Vec::from_iter(counted).iter()));
    }
    let unjudged = review.moves.iter().filter(|made| made.is_right && made.need.is_none()).count();
    if unjudged > 0 {
        say!(
            prose,
            "A mistake was on the grid when you wrote {unjudged:word} of the right ones, so there is no saying what {unjudged|1:it|they} needed.",
            unjudged
        );
    }
    Block::Text(prose.finish())
}

/// Lists the slips, the leaps and the hints.
pub(crate) fn findings(review: &Review) -> Vec<Block> {
    let names = review.names;
    let slips = review.moves.iter().filter(|made| !made.is_right).map(slip);
    let removal = |&(names, cell): &(Names, Cell)| text!(names, "You removed a candidate that {cell} needed.", cell);
    let slips = review.wrong_removals.iter().map(removal).chain(slips);
    let leaps = review.moves.iter().filter(|made| made.is_leap()).map(leap);
    let hints = review.hints.iter().map(|taken| hint(names, taken));
    let about_leaps = translated(
        "A leap is a right digit that could be proved only by way of other digits, which you had not written. \
                       You either thought far ahead, or guessed.",
    );
    [
        list(names, translated("Slips"), None, slips.collect()),
        list(names, translated("Leaps"), Some(about_leaps), leaps.collect()),
        list(names, translated("Hints"), None, hints.collect()),
    ]
    .concat()
}

fn list(names: Names, heading: &str, meaning: Option<&str>, mut items: Vec<String>) -> Vec<Block> {
    if items.is_empty() {
        return Vec::new();
    }
    if items.len() > LISTED + 1 {
        let more = items.split_off(LISTED).len();
        items.push(text!(names, "There are {more:word} more.", more));
    }
    let meaning = meaning.map(|meaning| Block::Text(meaning.to_owned()));
    [Block::Milestone(heading.to_owned())].into_iter().chain(meaning).chain([Block::Items(items)]).collect()
}

/// It keeps the cell's true digit to itself, as the game may not be over.
fn slip(made: &ReviewedMove) -> String {
    let names = made.names;
    let Candidate { cell, digit } = made.written;
    let mut prose = Prose::new(names);
    say!(prose, "The {written} was wrong.", written = at(made.written));
    if let Some(twin) = made.twin {
        say!(prose, "{House} had {digit:a} already, at {twin}.", house = shared_with(cell, twin), digit, twin);
    }
    match made.need {
        None => say!(prose, "An earlier mistake was still on the grid."),
        Some(need) if need.is_leap => say!(prose, "It was too soon for that cell, as other digits had to come first."),
        Some(need) => say!(prose, "That cell's digit could be found by {technique}.", technique = need.technique),
    }
    prose.finish()
}

fn leap(made: &ReviewedMove) -> String {
    text!(
        made.names,
        "The {written}. The hardest step on the way to it was {technique}.",
        written = at(made.written),
        technique = made.technique()
    )
}

fn hint(names: Names, taken: &TakenHint) -> String {
    let mut prose = Prose::new(names);
    say!(
        prose,
        "You asked for help {count|0:before your first digit|1:after one digit|after # digits}.",
        count = taken.moves_before
    );
    match taken.technique {
        Some(technique) => say!(prose, "The easiest digit there needed {technique}.", technique),
        None => say!(prose, "A mistake was on the grid."),
    }
    prose.finish()
}

pub(crate) fn every_digit(review: &Review) -> Option<Block> {
    let row = |(index, made): (usize, &ReviewedMove)| {
        let names = made.names;
        let remark = translated(match made {
            _ if !made.is_right => "slip",
            ReviewedMove { need: None, .. } => "after a mistake",
            ReviewedMove { follows_a_hint: true, .. } => "after a hint",
            _ if made.is_leap() => "leap",
            _ => "",
        });
        vec![
            Prose::of(names, index + 1),
            Prose::of(names, at(made.written)),
            made.technique().map(title).unwrap_or_default().to_owned(),
            remark.to_owned(),
        ]
    };
    Table::block(Message("No. | Digit | Needed | Remark"), review.moves.iter().enumerate().map(row).collect(), None)
}

/// Says why a technique is worth a drill.
pub(crate) fn reason(names: Names, technique: Technique, trouble: Trouble) -> String {
    match trouble {
        Trouble::Slip => text!(names, "{Technique}: it was needed on the way to a cell where you slipped.", technique),
        Trouble::Hint => text!(names, "{Technique}: you needed it where you asked for help.", technique),
        Trouble::Leap => text!(names, "{Technique}: you leapt over it.", technique),
        Trouble::None => {
            text!(names, "{Technique}: it is the next technique up from those that this game needed.", technique)
        }
    }
}
