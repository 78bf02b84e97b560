//! A drill sets positions one by one, judges the claims that are made about them, and keeps the score.

use super::answers;
use crate::explain::words::drill as words;
use crate::explain::{Block, Diagram, Presentation, frame};
use crate::grid::{Candidate, Names, Numbering, Shape};
use crate::lesson::commands::Load;
use crate::lesson::drill_answer::{self, DrillVerdict, Score};
use crate::lesson::{self, Claim, Command, Detail, Hint, Lesson, Step, View, Workbook};
use crate::logic::drills::DrillPosition;
use crate::logic::{Deduction, Technique};

/// What a learner is told after an attempt at a position.
pub(crate) struct Feedback {
    pub(crate) blocks: Vec<Block>,
    /// Whether the position is done with, because it was answered rightly or given up.
    pub(crate) is_done: bool,
}

impl Feedback {
    pub(super) fn try_again(text: impl Into<String>) -> Self {
        Self { blocks: vec![Block::Text(text.into())], is_done: false }
    }
}

pub(crate) struct Drill {
    /// Where there are several, it does not say which of them a position needs.
    techniques: Vec<Technique>,
    names: Names,
    /// Whether a true claim by another technique gets its argument. Where there is one grid, that would cover
    /// the position.
    argues_others: bool,
    has_explained_marks: bool,
    /// The level of the last hint on the position in hand.
    pub(crate) hint_level: usize,
    /// Whether that position has been scored. It counts once, however much is tried on it afterwards.
    pub(crate) is_scored: bool,
    pub(crate) score: Score,
}

impl Drill {
    /// Makes a drill for a terminal or for paper, where there is room for many grids.
    pub(crate) fn new(techniques: &[Technique], shape: &'static Shape) -> Self {
        Self { argues_others: true, ..Self::on_one_grid(techniques, Names::new(shape, Numbering::One)) }
    }

    pub(crate) fn on_one_grid(techniques: &[Technique], names: Names) -> Self {
        Self {
            techniques: techniques.to_vec(),
            names,
            argues_others: false,
            has_explained_marks: false,
            hint_level: 0,
            is_scored: false,
            score: Score::default(),
        }
    }

    pub(crate) fn is_mixed(&self) -> bool {
        self.techniques.len() > 1
    }

    /// In a mix, some positions may have cages and others none.
    fn names_on(&self, position: &DrillPosition) -> Names {
        position.grid.rules().names(self.names.numbering)
    }

    /// Says what to do on a position.
    pub(crate) fn question(&self, position: &DrillPosition) -> String {
        if self.is_mixed() { words::MIXED_TASK.into() } else { words::task(self.names_on(position), &position.first) }
    }

    /// Returns the paragraphs that say how to look.
    fn recipes(&self) -> Vec<String> {
        match self.techniques[..] {
            [technique] => vec![words::how_to_look(technique)],
            _ => [words::mix(self.names, &self.techniques)]
                .into_iter()
                .chain(self.techniques.iter().copied().map(words::named_recipe))
                .collect(),
        }
    }

    /// With pencil marks, a single would leave nothing to find.
    pub(crate) fn view(&self) -> View {
        if self.techniques.iter().all(|technique| technique.is_single()) { View::Digits } else { View::Marks }
    }

    /// Tells whether the position is drawn with marks. A killer whose cells all have every digit still is not.
    pub(crate) fn shows_marks(&self, position: &DrillPosition) -> bool {
        self.view() == View::Marks && position.grid.to_puzzle().has_marks()
    }

    fn presentation(&self) -> Presentation {
        Presentation { view: self.view(), ..Presentation::default() }
    }

    pub(crate) fn introduction(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Title(words::heading(&self.techniques))];
        blocks.extend(self.recipes().into_iter().map(Block::Text));
        blocks.push(Block::Text(words::KEYS.into()));
        blocks
    }

    /// Sets the next position. `total` is how many there will be, unless the drill is endless.
    pub(crate) fn set(&mut self, position: &DrillPosition, total: Option<usize>) -> Vec<Block> {
        self.leave_position();
        let mut blocks = vec![Block::Milestone(words::position(self.names, self.score.played + 1, total))];
        if self.shows_marks(position) && !self.has_explained_marks {
            blocks.push(Block::Text(words::MARKS.into()));
            self.has_explained_marks = true;
        }
        blocks.extend(self.task(position));
        blocks
    }

    /// Forgets what was done on the position in hand, but keeps the score.
    pub(crate) fn leave_position(&mut self) {
        self.hint_level = 0;
        self.is_scored = false;
    }

    pub(crate) fn diagram(&self, position: &DrillPosition) -> Diagram {
        Diagram::new(self.names_on(position), &position.grid, self.view())
    }

    fn task(&self, position: &DrillPosition) -> [Block; 2] {
        [Block::Text(self.question(position)), self.diagram(position).into()]
    }

    pub(crate) fn score_line(&self) -> Block {
        Block::Text(words::score(self.names, self.score))
    }

    /// Answers a line that was typed about the position. A line that cannot be read is an error, and costs nothing.
    pub(crate) fn answer_line(&mut self, position: &DrillPosition, line: &str) -> Result<Feedback, String> {
        let mut feedback = match line.trim().to_lowercase().as_str() {
            "" => Feedback { blocks: Vec::new(), is_done: false },
            "?" | "help" => Feedback::try_again(words::KEYS),
            "r" | "recipe" => {
                return Ok(Feedback { blocks: self.recipes().into_iter().map(Block::Text).collect(), is_done: false });
            }
            "h" | "hint" => self.hint(position),
            "n" | "next" => self.give_up(position),
            _ => self.claim(position, &lesson::words::claims(line, self.names)?),
        };
        if feedback.is_done {
            feedback.blocks.push(self.score_line());
        } else if feedback.blocks.len() > 1 {
            // Another technique's argument has pushed the position off the screen.
            feedback.blocks.extend(self.task(position));
        }
        Ok(feedback)
    }

    /// Gives the next level of hint, the last of which is the answer.
    pub(crate) fn hint(&mut self, position: &DrillPosition) -> Feedback {
        if self.hint_level + 1 >= Hint::FULL {
            return self.give_up(position);
        }
        self.hint_level += 1;
        let nudge = frame::nudge(self.names_on(position), &position.grid, &position.first, self.hint_level);
        Feedback { blocks: vec![nudge], is_done: false }
    }

    /// Explains why the position has a mark, or lacks it.
    pub(crate) fn why(&self, position: &DrillPosition, candidate: Candidate) -> Vec<Block> {
        let book = Workbook::new(&position.grid.to_puzzle(), self.names.numbering);
        answers::why(&book, candidate, self.presentation())
    }

    pub(crate) fn give_up(&mut self, position: &DrillPosition) -> Feedback {
        self.finish(words::ANSWER.text(), position, &position.first)
    }

    pub(crate) fn claim(&mut self, position: &DrillPosition, claims: &[Claim]) -> Feedback {
        match drill_answer::judge(position, claims) {
            DrillVerdict::Right(deduction, more) => {
                if !self.is_scored {
                    self.score.found += 1;
                    self.score.helped += usize::from(self.hint_level > 0);
                }
                let verdict = more.map(|more| words::right_and_more(self.names, deduction.technique, more));
                self.finish(verdict.as_deref().unwrap_or(words::RIGHT.text()), position, &deduction)
            }
            DrillVerdict::Known => Feedback::try_again(words::KNOWN),
            DrillVerdict::Consequence(claim) | DrillVerdict::Beside(claim, _) if self.is_mixed() => {
                Feedback::try_again(words::beside_the_mix(self.names, claim))
            }
            DrillVerdict::Consequence(claim) => Feedback::try_again(words::consequence(self.names, claim)),
            DrillVerdict::Beside(claim, Some(other)) if self.argues_others => {
                let verdict = words::beside_and_shown(self.names, &position.first, claim, other.technique);
                let mut feedback = Feedback::try_again(verdict);
                feedback.blocks.extend(self.argue(position, &other));
                feedback
            }
            DrillVerdict::Beside(claim, other) => {
                let other = other.map(|other| other.technique);
                Feedback::try_again(words::beside(self.names, &position.first, claim, other))
            }
            DrillVerdict::Wrong(claim, dead_end) => {
                self.score.wrong_claims += usize::from(!self.is_scored);
                Feedback::try_again(words::wrong(self.names_on(position), &position.grid, claim, dead_end))
            }
        }
    }

    fn finish(&mut self, verdict: &str, position: &DrillPosition, deduction: &Deduction) -> Feedback {
        self.score.played += usize::from(!self.is_scored);
        self.is_scored = true;
        let mut blocks = vec![Block::Text(verdict.to_owned())];
        blocks.extend(self.argue(position, deduction));
        Feedback { blocks, is_done: true }
    }

    pub(crate) fn argue(&self, position: &DrillPosition, deduction: &Deduction) -> Vec<Block> {
        frame::deduction_blocks(self.names_on(position), &position.grid, deduction, self.presentation())
    }

    /// Returns the positions as a lesson of questions, to be printed as a worksheet. There must be at least one.
    pub(crate) fn lesson(&self, positions: &[DrillPosition]) -> Lesson {
        let mut advice = self.recipes();
        advice.extend(positions.iter().any(|position| self.shows_marks(position)).then(|| words::MARKS.to_string()));
        let mut steps = vec![Step { say: Some(advice.join("\n\n")), ..Command::Say.into() }];
        for (at, position @ DrillPosition { grid, first, deductions, .. }) in positions.iter().enumerate() {
            if at > 0 {
                steps.push(Step { frames: Detail::None, ..Load(grid.to_puzzle()).into() });
            }
            let is_other = |other: &&Deduction| {
                let answers_the_question = self.is_mixed() || other.placed.is_some() == first.placed.is_some();
                answers_the_question && other.conclusions().any(|own| first.conclusions().all(|shown| shown != own))
            };
            let others: Vec<&Deduction> = deductions.iter().filter(is_other).collect();
            steps.push(Step {
                ask: Some(self.question(position)),
                answer: words::other_answers(self.names_on(position), grid, first, others),
                ..Hint { technique: Some(first.technique), ..Hint::default() }.into()
            });
        }
        Lesson {
            title: Some(words::heading(&self.techniques)),
            language: None,
            numbering: self.names.numbering,
            view: self.view(),
            puzzle: positions[0].grid.to_puzzle(),
            steps,
        }
    }
}
