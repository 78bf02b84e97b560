//! `solve`: deductions, easiest first.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::engine::count::Solutions;
use crate::grid::{Grid, Names};
use crate::language::Message;
use crate::lesson::frame::Event;
use crate::lesson::impasse::Impasse;
use crate::lesson::overview::PlanRole;
use crate::lesson::reasoning;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;
use crate::logic::solving::{self, Solver, SolvingEnd};
use crate::logic::{Deduction, Filter, LADDER, Technique, Uniqueness};

#[derive(Default, Clone, Debug, PartialEq)]
pub(crate) struct Solve {
    /// They are in the ladder's order. None at all stands for the whole ladder.
    using: Vec<Technique>,
    until: Option<Technique>,
}

impl LessonCommand for Solve {
    const NAME: &'static str = "solve";
    const ARGUMENT: &'static str = "[[naked-single]]";
    const PURPOSE: Message = Message("deduce until solved or stuck");
    const IS_NUMBERED: bool = true;
    const STANDS_ALONE: bool = true;

    fn read(argument: &Node, _: &mut ParseContext<'_>) -> Parsed<Self> {
        let [using, until] = argument.short_options(["using", "until"])?;
        let in_order = |node: &Node| {
            let mut named = node.at_least_one(node.items().iter().map(Node::technique).collect::<Parsed<_>>()?)?;
            named.sort_unstable();
            named.dedup();
            Ok(named)
        };
        Ok(Self { using: using.map_or(Ok(Vec::new()), in_order)?, until: until.map(Node::technique).transpose()? })
    }

    fn write(&self, _: Names) -> Option<String> {
        let using = self.using.iter().map(|technique| technique.name().to_owned());
        writing::short(vec![
            ("using", writing::one_or_list(using)),
            ("until", self.until.map(|until| until.name().to_owned())),
        ])
    }

    fn forms() -> Vec<Value> {
        let techniques = schema_parts::one_or_list(&schema_parts::technique());
        vec![schema_parts::object(json!({"using": techniques, "until": schema_parts::technique()})), techniques]
    }

    fn completions() -> Vec<&'static str> {
        LADDER.iter().map(|technique| technique.name()).collect()
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        // Marking changes no solution, and a grid without marks is laid out for counting sooner.
        let solutions = step.solutions();
        step.mark_before_solving();
        if let Err(Stop::Impasse(impasse)) = self.deduce(step, solutions) {
            step.emit(Event::Stuck(impasse));
        }
    }
}

impl Solve {
    fn deduce(&self, step: &mut StepRunner<'_>, solutions: Solutions) -> Result<(), Stop> {
        let solutions = reasoning::unless_none(solutions, step.book()).map_err(Stop::Impasse)?;
        if step.grid().is_full() {
            return Err(Stop::Impasse(Box::new(Impasse::Solved)));
        }
        let mut using = self.using.clone();
        if let Some(until) = self.until.filter(|until| !using.is_empty() && !using.contains(until)) {
            using.push(until);
            using.sort_unstable();
        }
        let mut solver = TracedSolver { step, solutions: &solutions, until: self.until };
        match solving::solve(&mut solver, reasoning::named_or_usual(&using))? {
            SolvingEnd::Solved => Ok(()),
            SolvingEnd::Stuck(climb) => {
                Err(Stop::Impasse(reasoning::nothing_found(step.grid(), &using, Filter::default(), climb, &solutions)))
            }
        }
    }
}

/// Solves in the workbook, with a frame for each deduction.
struct TracedSolver<'a, 'b> {
    step: &'a mut StepRunner<'b>,
    solutions: &'a Solutions,
    until: Option<Technique>,
}

/// Why `solve` ends without having filled the grid.
enum Stop {
    Paused,
    Impasse(Box<Impasse>),
}

impl Solver for TracedSolver<'_, '_> {
    type Stop = Stop;

    fn grid(&self) -> &Grid {
        self.step.grid()
    }

    fn make(&mut self, deduction: Deduction) -> Result<(), Stop> {
        if Some(deduction.technique) == self.until {
            self.step.ending().paused_at = self.until;
            return Err(Stop::Paused);
        }
        reasoning::make(self.step, Event::Deduction(deduction, PlanRole::Alone));
        // Where counting gave up, the deductions themselves may show that there is no solution.
        if self.solutions.any().is_none() && self.grid().contradiction().is_some() {
            reasoning::solvable(self.step.book()).map_err(Stop::Impasse)?;
        }
        Ok(())
    }

    fn uniqueness(&mut self) -> Result<Uniqueness, Stop> {
        Ok(Uniqueness::of(self.solutions))
    }
}
