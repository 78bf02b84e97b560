//! What opens a plan: how hard the puzzle is, how many key steps it takes, and which is the hard one. And what
//! there is to take away at its end.

use super::hints;
use super::layout::any_house;
use super::levels;
use super::names::with_decimals;
use super::phrases::{and, grouped};
use super::point::{self, Removals};
use super::techniques::title;
use crate::explain::block::Block;
use crate::explain::blockers::takers;
use crate::explain::prose::{Prose, message, phrase, say, text};
use crate::explain::table::Table;
use crate::grid::{Candidate, Digits, Grid, Names};
use crate::language::{Message, translated};
use crate::lesson::{Aim, Claim, KeyStep, Overview, Question};
use crate::logic::plan::Finish;
use crate::logic::rate::LEVELS;
use crate::logic::{Deduction, Technique};

pub(crate) const HEADING: Message = Message("Overview");

/// Each of these writes a paragraph of the overview, which may be empty.
pub(crate) const PARAGRAPHS: [fn(&mut Prose, &Grid, &Overview); 3] = [verdict, define_singles, route];

pub(crate) fn key_step(prose: &mut Prose, &KeyStep { number, of, is_breakthrough, .. }: &KeyStep) {
    say!(prose, "Key step {number} of {of}{is_breakthrough|yes:, the breakthrough|}.", number, of, is_breakthrough);
}

fn verdict(prose: &mut Prose, grid: &Grid, overview: &Overview) {
    hints::fork(prose, overview.fork);
    if overview.is_count_unknown {
        say!(prose, "Take care: this puzzle may have more than one solution, as counting them gave up.");
    }
    match (overview.aim, overview.answer) {
        (Aim::Solution, _) => difficulty(prose, overview),
        (Aim::NextDigit, Some(answer)) => {
            say!(prose, "The digit that takes the least reasoning to find is that of {cell}.", cell = answer.cell())
        }
        (Aim::NextDigit, None) => say!(prose, "No way to another digit was found."),
        (Aim::Answer(question), None) => unsettled(prose, overview.finish, question),
        (Aim::Answer(question), Some(answer)) => {
            settled(prose, question, answer);
            if overview.singles == 0 && overview.key_steps.is_empty() {
                shown_already(prose, grid, answer);
            }
        }
    }
}

/// Most singles of a plan are told in a line, so this is said once for them all.
fn define_singles(prose: &mut Prose, _: &Grid, overview: &Overview) {
    if overview.singles > 0 {
        say!(
            prose,
            "The easy steps are singles: a digit has just one place left in a {house}, or a cell has just one digit left that fits.",
            house = any_house()
        );
        if prose.names.has_cages {
            say!(prose, "The last open cell of a cage is as easy, and is counted with them.");
        }
    }
}

fn route(prose: &mut Prose, _: &Grid, overview: &Overview) {
    let (singles, keys) = (overview.singles, overview.key_steps.len());
    let uses = grouped(overview.key_steps.iter().map(|step| (step.technique, ())));
    let techniques = and(uses.iter().map(|(technique, uses)| {
        phrase!(
            "{count|1:{technique}|2:{technique} (twice)|{technique} ({count:word} times)}",
            technique,
            count = uses.len()
        )
    }));
    match (singles, keys) {
        (0, 0) if overview.aim == Aim::Solution => say!(prose, "No step can be taken."),
        (0, 0) => {}
        (0, _) => say!(prose, "It takes {keys|1:# key step|# key steps}: {techniques}.", keys, techniques),
        (_, 0) => say!(prose, "It takes {singles|1:# single|# singles}, and nothing harder.", singles),
        _ => say!(
            prose,
            "It takes {singles|1:# single|# singles}, and {keys|1:# key step|# key steps} where singles are not \
             enough: {techniques}.",
            singles,
            keys,
            techniques
        ),
    }
    if let Some(at) = overview.breakthrough() {
        breakthrough(prose, overview, at);
    }
}

/// Lists the key steps of a plan that has too many to keep in mind, each with what it achieves.
pub(crate) fn outline(names: Names, overview: &Overview) -> Option<Vec<Block>> {
    const LEAST_KEY_STEPS: usize = 5;
    let row = |(at, (step, &run)): (usize, (&Deduction, &usize))| {
        vec![
            Prose::of(names, at + 1),
            title(step.technique).to_owned(),
            Prose::written(names, |prose| point::say(prose, step)),
            text!(names, "{run|0:|1:# single|# singles}", run),
        ]
    };
    let header = Table::header(Message("Key step | Technique | What it shows | Then"));
    let rows: Vec<Vec<String>> = overview.key_steps.iter().zip(&overview.runs).enumerate().map(row).collect();
    (rows.len() >= LEAST_KEY_STEPS).then(|| {
        vec![
            Block::Milestone(message!("Outline")),
            Block::Text(message!(
                "This is the whole way in brief. The proof of each key step follows, and can be read by itself."
            )),
            Block::Outline(Table { header, rows, footnote: None }),
        ]
    })
}

/// Says what the key step with this index achieves.
fn breakthrough(prose: &mut Prose, overview: &Overview, at: usize) {
    let step @ Deduction { technique, placed, .. } = &overview.key_steps[at];
    let number = at + 1;
    match (placed, Removals::of(step)) {
        (Some(Candidate { cell, digit }), _) => say!(
            prose,
            "The breakthrough is key step {number} ({technique}), which shows that {cell} is {digit}.",
            number,
            technique,
            cell,
            digit
        ),
        (None, Removals::Counted { cells, marks }) => say!(
            prose,
            "The breakthrough is key step {number} ({technique}), which shows that \
             {cells|1:# cell loses|# cells lose} {marks|1:# candidate|# candidates}.",
            number,
            technique,
            cells,
            marks
        ),
        (None, Removals::Listed(removals)) => say!(
            prose,
            "The breakthrough is key step {number} ({technique}), which shows that {removals}.",
            number,
            technique,
            removals
        ),
    }
    if overview.key_steps.len() > 1 {
        say!(prose, "It is the hardest step, so read that one if you read no other.");
    }
    if number == overview.key_steps.len() && overview.finish == Finish::Reached {
        let run = overview.runs[at];
        say!(prose, "After it, {run|0:no singles finish|1:# single finishes|# singles finish} the puzzle.", run);
    }
    say!(prose, "You need not know these names: each step is argued from the rules.");
}

/// Ends a whole solution with the habit that would have found its hardest step.
pub(super) fn takeaway(prose: &mut Prose, number: usize, technique: Technique) {
    use Technique::*;
    say!(prose, "What to take away: it turned on key step {number} ({technique}).", number, technique);
    let habit = translated(match technique {
        FullHouse | HiddenSingle | NakedSingle => {
            "Take the digits one at a time, and the fullest rows, columns and boxes first."
        }
        CageSum | RequiredDigit => {
            "Start with the cages that have few ways to make their sums, and note any digit that all of those ways have."
        }
        RuleOf45 | HiddenCage | InnieOutie => {
            "When the cages tell you no more, add up those of a row, a column or a box, and see which cells are left over."
        }
        CageClaiming | CageConflict => {
            "When a cage is down to a few ways, hold each against the rest of its row, column and box."
        }
        Pointing | Claiming => "When singles run out, look for a digit whose places lie where a box crosses a line.",
        NakedPair | NakedTriple | NakedQuad => {
            "When singles run out, compare the cells with few candidates in each row, column and box."
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "When singles run out, compare the digits with few places in each row, column and box."
        }
        XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            "When you are stuck, look at one digit over the whole grid, and see whether its places line up."
        }
        Skyscraper | TwoStringKite | EmptyRectangle | SimpleColoring | XChain => {
            "When you are stuck, take one digit, and note where it has just two places. Then see which of those pairs touch."
        }
        XyWing | XyzWing | WWing | RemotePair | XyChain => {
            "When you are stuck, start from a cell with two candidates, and see what follows either way."
        }
        UniqueRectangle | HiddenRectangle | BugPlusOne => {
            "When the same candidates keep repeating, ask whether they could be swapped. A proper puzzle never allows that."
        }
        SueDeCoq | AlsXz | AlsXyWing => {
            "When you are stuck, look for cells that have just one digit to spare, and ask what could take it away."
        }
        Aic => "When no pattern is left, follow both sides of an either-or, and see what both rule out.",
        ForcingChain | ForcingNet | NestedNet => {
            "When no pattern is left, try a candidate that forces much. If that breaks something, you have a proof and not a guess."
        }
    });
    prose.next_sentence().push(habit);
}

fn difficulty(prose: &mut Prose, overview: &Overview) {
    match (overview.finish, overview.rating) {
        (Finish::Reached, Some(rating)) => {
            let level = rating.level();
            let rank = LEVELS.iter().take_while(|(name, _)| *name != level).count() + 1;
            let number = with_decimals(rating.number().unwrap_or_default(), 1);
            say!(
                prose,
                "This puzzle is at level {rank} of {levels} ({level}), and is rated {number} on a scale from 1 to \
                 about 12.",
                level = levels::label(level),
                rank,
                levels = LEVELS.len(),
                number
            );
        }
        (Finish::Reached, None) => say!(
            prose,
            "This puzzle is among the hardest there are. The usual techniques stall on it, so it takes nested nets, \
             which suppose a digit and reason on, often by further suppositions inside that one, until something \
             breaks. They are long, so each says where to skip to."
        ),
        (Finish::SeveralSolutions, _) => {
            say!(prose, "Logic cannot finish it, so what follows writes the digits that the usual techniques can.")
        }
        (Finish::GaveUp | Finish::NoSolution, _) => say!(
            prose,
            "The search for a whole solution stopped at its budget of work, so what follows goes only part of the way."
        ),
    }
}

fn settled(prose: &mut Prose, question: Question, answer: Question) {
    let Claim { candidate: Candidate { cell, digit }, is_denial } = answer.claim().expect("an answer is a claim");
    match question {
        Question::Cell(_) => say!(prose, "The answer is that {cell} is {digit}.", cell, digit),
        _ if question == answer => {
            say!(prose, "It is true that {cell} {is_denial|yes:is not|is} {digit}.", cell, is_denial, digit)
        }
        Question::Is(asked) => say!(
            prose,
            "It is false that {cell} is {asked}: the truth is that {cell} {is_denial|yes:is not|is} {digit}.",
            cell,
            asked = asked.digit,
            is_denial,
            digit
        ),
        Question::IsNot(_) => {
            say!(prose, "It is false that {cell} is not {digit}: the truth is that {cell} is {digit}.", cell, digit)
        }
    }
}

fn shown_already(prose: &mut Prose, grid: &Grid, answer: Question) {
    let cell = answer.cell();
    if let Some(digit) = grid.digit(cell) {
        return say!(prose, "That takes no step, as the cell is filled with {digit} already.", digit);
    }
    // An open cell shows only what it is not.
    let digit = answer.claim().expect("an answer is a claim").candidate.digit;
    let holder_in = |region| Some((region, takers(grid, region, Digits::of(digit)).next()?.cell));
    match grid.rules().regions_of(cell).find_map(holder_in) {
        Some((house, holder)) => {
            say!(prose, "That takes no step, as {house} has its {digit} at {holder} already.", house, digit, holder);
        }
        None => say!(prose, "That takes no step, as {digit} is no longer a candidate there.", digit),
    }
}

fn unsettled(prose: &mut Prose, finish: Finish, question: Question) {
    let cell = question.cell();
    match question.claim() {
        _ if finish != Finish::SeveralSolutions => {
            say!(prose, "The search for a proof about {cell} stopped at its budget of work.", cell)
        }
        None => say!(prose, "The solutions differ at {cell}, so no reasoning can settle it.", cell),
        Some(Claim { candidate, is_denial }) => say!(
            prose,
            "In some solutions {cell} {is_denial|yes:is not|is} {digit} and in others that is false, so no reasoning \
             can settle it.",
            cell,
            is_denial,
            digit = candidate.digit
        ),
    }
}
