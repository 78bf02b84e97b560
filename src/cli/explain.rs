//! `explain`: the shortest way through a puzzle or to its next digit, or the proof of one claim.

use super::failure::{Failure, Outcome};
use super::output::Out;
use super::player::PlayerArguments;
use super::run::{self, Printing};
use crate::explain::{Arrangement, Manner};
use crate::lesson::commands::Explain;
use crate::lesson::{Aim, Lesson, words};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    player: PlayerArguments,
    /// Give only the steps that settle this: 'r1c3<>5', r1c3=4, or the cell r1c3
    #[arg(long)]
    claim: Option<String>,
    /// Give only the least reasoning that writes one more digit
    #[arg(long, conflicts_with = "claim")]
    next: bool,
    #[command(flatten)]
    printing: Printing,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let claim = arguments.claim.clone();
    let without_a_claim = if arguments.next { Aim::NextDigit } else { Aim::Solution };
    let lessons = arguments.player.lessons(move |lesson: &mut Lesson| {
        let question = claim.as_deref().map(|claim| words::claim_or_cell(claim, lesson.last_names())).transpose();
        let question = question.map_err(|cause| Failure::Message(format!("--claim: {cause}")))?;
        Ok(Some(Explain(question.map_or(without_a_claim, Aim::Answer)).into()))
    })?;
    let Printing { look, format, .. } = &arguments.printing;
    let manner = match arguments.printing.manner() {
        usual @ Manner { arrangement: Arrangement::WordsFirst, .. } => {
            Manner { arrangement: Arrangement::NetsInFigures, ..usual }
        }
        other => other,
    };
    run::print_each(lessons, *format, look.style(), |_| manner, out)
}
