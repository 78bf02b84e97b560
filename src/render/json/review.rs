//! The one line of `review`.

use serde::Serialize;

use crate::lesson::review::{Review, ReviewedMove, TakenHint};
use crate::logic::Technique;

#[derive(Serialize)]
pub(crate) struct ReviewJson {
    moves: Vec<MoveJson>,
    hints: Vec<TakenHintJson>,
    practise: Vec<&'static str>,
}

#[derive(Serialize)]
struct MoveJson {
    step: usize,
    cell: String,
    digit: usize,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    leap: bool,
}

#[derive(Serialize)]
struct TakenHintJson {
    step: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
}

pub(crate) fn reviewed(review: &Review) -> ReviewJson {
    let of_a_move = |made: &ReviewedMove| MoveJson {
        step: made.step.listed,
        cell: made.names.cell(made.written.cell),
        digit: made.written.digit.number(),
        verdict: if made.is_right { "right" } else { "wrong" },
        technique: made.technique().map(Technique::name),
        leap: made.is_leap(),
    };
    let of_a_hint =
        |hint: &TakenHint| TakenHintJson { step: hint.step.listed, technique: hint.technique.map(Technique::name) };
    ReviewJson {
        moves: review.moves.iter().map(of_a_move).collect(),
        hints: review.hints.iter().map(of_a_hint).collect(),
        practise: review.to_practise().into_iter().map(|(technique, _)| technique.name()).collect(),
    }
}
