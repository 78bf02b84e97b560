//! A frame, and the fields that its kind adds.

use crate::grid::{Grid, Kind, Region};
use serde::Serialize;

use super::algorithms::{RaceResultJson, RevisionJson, raced, revision};
use super::items::{CageJson, HousesJson, ItemJson, StateJson, cages, changes, item, state};
use super::proofs::{BeatJson, DeductionJson, ProofJson, beats, deduction_json, proof};
use super::replay::{VerdictJson, verdict};
use crate::explain::{frame, frame_text};
use crate::lesson::history::Decision;
use crate::lesson::replay::ReplayPart;
use crate::lesson::{Distance, Event, Frame, Hint, Impasse, Lead, PlanRole, View};
use crate::logic::Deduction;
use crate::logic::plan::Finish;

#[derive(Serialize)]
#[serde(untagged)]
enum HintJson {
    Nudge {
        text: String,
        house: String,
        /// Where a cage is the place to look, the house is the box of its first cell.
        #[serde(skip_serializing_if = "Option::is_none")]
        cage: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<&'static str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        beats: Option<Vec<BeatJson>>,
    },
    Full {
        #[serde(flatten)]
        deduction: DeductionJson,
        #[serde(skip_serializing_if = "Option::is_none")]
        beats: Option<Vec<BeatJson>>,
    },
}

/// What only some kinds of frame have.
#[derive(Serialize)]
#[serde(untagged)]
enum ExtraJson {
    Load {
        #[serde(skip_serializing_if = "Option::is_none")]
        houses: Option<HousesJson>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        cages: Vec<CageJson>,
    },
    Peers {
        cells: Vec<String>,
    },
    Why {
        cause: Option<ItemJson>,
    },
    Hints {
        hints: Vec<HintJson>,
    },
    Leads {
        leads: Vec<ItemJson>,
    },
    Deduction(ProofJson),
    KeyStep {
        #[serde(flatten)]
        proof: ProofJson,
        cue: String,
        leads_to: Option<ItemJson>,
    },
    Overview {
        key_steps: usize,
        singles: usize,
        breakthrough: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        unfinished: Option<&'static str>,
    },
    Judge {
        verdict: &'static str,
        one_step: bool,
    },
    Result {
        outcome: &'static str,
    },
    Ac3 {
        revisions: Vec<RevisionJson>,
    },
    Race {
        results: Vec<RaceResultJson>,
    },
    Stretch {
        lines: [usize; 2],
    },
    Verdict(VerdictJson),
}

#[derive(Serialize)]
pub(super) struct FrameJson<'a> {
    kind: &'static str,
    text: String,
    removed: Vec<ItemJson>,
    placed: Vec<ItemJson>,
    #[serde(flatten)]
    extra: Option<ExtraJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<ItemJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beats: Option<Vec<BeatJson>>,
    state: StateJson<'a>,
}

/// Whether frames and hints list their beats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BeatsWanted {
    Yes,
    No,
}

pub(super) fn frame_json(frame: Frame<'_>, wanted: BeatsWanted) -> FrameJson<'_> {
    let names = frame.names;
    FrameJson {
        kind: frame.event.kind(),
        text: frame_text::text(frame),
        removed: changes(names, frame.removed()),
        placed: changes(names, frame.placed()),
        extra: extra(frame, wanted),
        mistakes: mistakes(frame),
        beats: (wanted == BeatsWanted::Yes).then(|| beats(names, frame::beats(frame, View::Marks))),
        state: state(frame.after),
    }
}

/// Returns the mistakes that keep a hint or a solver from going on.
fn mistakes(frame: Frame<'_>) -> Vec<ItemJson> {
    if let Event::NoHint { impasse, .. } | Event::Stuck(impasse) = frame.event
        && let Impasse::Mistakes { mistakes, are_marks_partial } = &**impasse
    {
        // What partial marks lack is the solution, which a nudge keeps to itself.
        let is_nudge = matches!(frame.event, Event::NoHint { hint, .. } if hint.level < Hint::FULL);
        let shown = mistakes.iter().filter(|one| one.is_written || !(is_nudge && *are_marks_partial));
        return shown.map(|one| ItemJson { step: Some(one.step.listed), ..item(frame.names, one.candidate) }).collect();
    }
    Vec::new()
}

fn extra(frame: Frame<'_>, wanted: BeatsWanted) -> Option<ExtraJson> {
    let (names, grid) = (frame.names, frame.after);
    Some(match frame.event {
        Event::Load => ExtraJson::Load { houses: HousesJson::of(names), cages: cages(names, grid) },
        Event::Peers(cell) => {
            ExtraJson::Peers { cells: grid.rules().peers(*cell).iter().map(|peer| names.cell(peer)).collect() }
        }
        Event::Why(answer) => ExtraJson::Why {
            cause: match &answer.decision {
                Decision::Open => None,
                Decision::Start => Some(ItemJson { step: Some(0), ..ItemJson::default() }),
                Decision::Made(fact) => Some(ItemJson {
                    step: Some(fact.step.listed),
                    by: fact.change.by().map(|by| names.cell(by)),
                    technique: fact.deduction.as_ref().map(|(made, _)| made.technique.name()),
                    ..ItemJson::default()
                }),
            },
        },
        Event::Hint { hint, deductions, .. } => {
            let marked = grid.as_marked();
            ExtraJson::Hints {
                hints: deductions.iter().map(|one| hint_json(frame, &marked, one, hint.level, wanted)).collect(),
            }
        }
        Event::Scan { hint, leads, .. } => {
            let lead = |lead: &Lead| ItemJson {
                house: Some(names.house(lead.house)),
                digit: Some(lead.digit.number()),
                cells: (hint.level == Hint::FULL).then(|| lead.cells.iter().map(|&cell| names.cell(cell)).collect()),
                ..ItemJson::default()
            };
            ExtraJson::Leads { leads: leads.iter().map(lead).collect() }
        }
        Event::NoHint { hint, .. } if hint.scan.is_some() => ExtraJson::Leads { leads: Vec::new() },
        Event::NoHint { .. } => ExtraJson::Hints { hints: Vec::new() },
        Event::Overview(overview) => ExtraJson::Overview {
            key_steps: overview.key_steps.len(),
            singles: overview.singles,
            breakthrough: overview.breakthrough().map(|at| at + 1),
            unfinished: match overview.finish {
                Finish::Reached => None,
                Finish::SeveralSolutions => Some("multiple"),
                Finish::NoSolution => Some("none"),
                Finish::GaveUp => Some("budget"),
            },
        },
        Event::Judge(judgement) => ExtraJson::Judge {
            verdict: judgement.truth.name(),
            one_step: judgement.distance.is_some_and(|distance| distance != Distance::Further),
        },
        Event::Deduction(deduction, PlanRole::Key(step)) => ExtraJson::KeyStep {
            proof: proof(names, frame.before, deduction),
            cue: frame_text::cue(frame, deduction, step),
            leads_to: step.leads_to.map(|written| item(names, written)),
        },
        Event::Deduction(deduction, _) => ExtraJson::Deduction(proof(names, frame.before, deduction)),
        Event::Result(report) => ExtraJson::Result { outcome: report.outcome.name() },
        Event::Ac3(report) => {
            ExtraJson::Ac3 { revisions: report.revisions.iter().map(|one| revision(names, one)).collect() }
        }
        Event::Race(lanes) => {
            ExtraJson::Race { results: lanes.iter().map(|lane| raced(None, lane.strategy, lane.runs[0])).collect() }
        }
        Event::Replay(ReplayPart::Stretch(stretch)) => {
            ExtraJson::Stretch { lines: [stretch.first_line, stretch.last_line] }
        }
        Event::Replay(ReplayPart::Verdict(report) | ReplayPart::Report(report)) => {
            ExtraJson::Verdict(verdict(names, report))
        }
        _ => return None,
    })
}

fn hint_json(frame: Frame<'_>, marked: &Grid, deduction: &Deduction, level: usize, wanted: BeatsWanted) -> HintJson {
    let names = frame.names;
    let text = frame_text::hint_text(frame, marked, deduction, level);
    let beats = (wanted == BeatsWanted::Yes)
        .then(|| beats(names, frame::hint_beats(frame, marked, deduction, level, View::Marks)));
    if level < Hint::FULL {
        let technique = (level > 1).then_some(deduction.technique.name());
        let (house, cage) = match deduction.region(marked.shape) {
            Region::House(house) => (house, None),
            Region::Cage(cage) => {
                (marked.shape.house_of(cage.first, Kind::Box), Some(marked.cages.name(cage, names.numbering)))
            }
        };
        return HintJson::Nudge { text, house: names.house(house), cage, technique, beats };
    }
    HintJson::Full { deduction: deduction_json(names, marked, deduction, text), beats }
}
