//! `expect`: checks the grid, or the last step that had frames.

use serde_json::{Value, json};

use super::action::LessonCommand;
use crate::grid::{Candidate, Digits, Grid, Names, Status};
use crate::language::{Message, complaint};
use crate::lesson::ending::{Ending, Expectation, Fact, Total, Verdict};
use crate::lesson::judgement::Truth;
use crate::lesson::request::View;
use crate::lesson::syntax::{ParseContext, Parsed, schema_parts, words, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

const VERDICTS: [Truth; 4] = [Truth::Right, Truth::Wrong, Truth::Open, Truth::Unknown];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expect(Vec<Expectation>);

impl LessonCommand for Expect {
    const NAME: &'static str = "expect";
    const ARGUMENT: &'static str = "{status: solved}";
    const PURPOSE: Message = Message("check the grid or the last step");
    const IS_NUMBERED: bool = false;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let keys = ["status", "cells", "marks", "grid", "technique", "stuck", "verdict", "leads", "totals"];
        let [status, cells, marks, grid, technique, stuck, verdict, leads, totals] = argument.options(keys)?;
        let digits = |node: &Node| {
            let read = |item: &Node| item.read(complaint("digits"), |text| words::digits(text, context.names));
            Ok(node.items().iter().map(read).collect::<Parsed<Vec<_>>>()?.into_iter().flatten().collect())
        };
        let mut all = Vec::new();
        if let Some(status) = status {
            all.push(Expectation::Status(status.choice(&Status::ALL.map(|status| (status.name(), status)))?));
        }
        for entry in cells.map_or(Ok(Vec::new()), Node::entries)? {
            all.push(Expectation::Digit(context.cell(entry.key)?.with(context.digit(entry.value)?)));
        }
        for entry in marks.map_or(Ok(Vec::new()), Node::entries)? {
            all.push(Expectation::Marks(context.cell(entry.key)?, digits(entry.value)?));
        }
        all.extend(grid.map(|node| context.players_grid(node)).transpose()?.map(Expectation::Grid));
        all.extend(technique.map(Node::technique).transpose()?.map(Expectation::Technique));
        all.extend(stuck.map(Node::flag).transpose()?.map(Expectation::Stuck));
        let verdict = verdict.map(|node| node.choice(&VERDICTS.map(|truth| (truth.name(), truth)))).transpose()?;
        all.extend(verdict.map(Expectation::Verdict));
        for entry in leads.map_or(Ok(Vec::new()), Node::entries)? {
            let house = context.house(entry.key)?;
            all.push(Expectation::Leads(
                house,
                context.digit(entry.value).map(|one| [one].into_iter().collect()).or_else(|_| digits(entry.value))?,
            ));
        }
        let counts = totals.map(|node| node.options(Total::ALL.map(Total::name))).transpose()?.unwrap_or_default();
        for (total, count) in Total::ALL.into_iter().zip(counts) {
            if let Some(count) = count {
                all.push(Expectation::Total(total, count.number(total.name(), 0..=usize::MAX)?));
            }
        }
        argument.at_least_one(all).map(Self)
    }

    fn write(&self, names: Names) -> Option<String> {
        let entries: Vec<_> = self.0.iter().map(|expectation| expectation.entry(names)).collect();
        // Expectations are read key by key, so those of one key stand together.
        writing::map(entries.chunk_by(|one, next| one.0 == next.0).map(|run| match run {
            [(key, None, value)] => (*key, Some(value.clone())),
            _ => (
                run[0].0,
                writing::map(
                    run.iter().map(|(_, name, value)| (name.clone().unwrap_or_default(), Some(value.clone()))),
                ),
            ),
        }))
    }

    fn forms() -> Vec<Value> {
        let by =
            |key: Value, value: Value| json!({"type": "object", "propertyNames": key, "additionalProperties": value});
        vec![schema_parts::object(json!({
            "status": {"enum": Status::ALL.map(Status::name)},
            "cells": by(schema_parts::cell(), schema_parts::digit()),
            "marks": by(schema_parts::cell(), json!({"type": ["number", "string", "array"]})),
            "grid": schema_parts::grid(),
            "technique": schema_parts::technique(),
            "stuck": {"type": "boolean"},
            "verdict": {"enum": VERDICTS.map(Truth::name)},
            "leads": by(schema_parts::house(), schema_parts::one_or_list(&schema_parts::digit())),
            "totals": by(json!({"enum": Total::ALL.map(Total::name)}), schema_parts::count()),
        }))]
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        let verdict = check(&self.0, step.grid(), step.book().last_ending(), step.book().names());
        step.ending().verdict = Some(verdict);
    }
}

impl Expectation {
    /// Its key, its name within that key's map if it has one, and its value.
    fn entry(&self, names: Names) -> (&'static str, Option<String>, String) {
        let listed = |digits: &Digits| {
            writing::one_or_list(digits.iter().map(|digit| digit.to_string())).unwrap_or("[]".to_owned())
        };
        match self {
            Self::Status(status) => ("status", None, status.name().to_owned()),
            Self::Digit(filled) => ("cells", Some(names.cell(filled.cell)), filled.digit.to_string()),
            Self::Marks(cell, marks) => ("marks", Some(names.cell(*cell)), listed(marks)),
            Self::Grid(grid) => ("grid", None, writing::one_or_list(writing::rows(grid)).unwrap_or_default()),
            Self::Technique(technique) => ("technique", None, technique.name().to_owned()),
            Self::Stuck(stuck) => ("stuck", None, stuck.to_string()),
            Self::Verdict(truth) => ("verdict", None, truth.name().to_owned()),
            Self::Leads(house, digits) => ("leads", Some(names.house(*house)), listed(digits)),
            Self::Total(total, count) => ("totals", Some(total.name().to_owned()), count.to_string()),
        }
    }
}

fn check(expectations: &[Expectation], grid: &Grid, last: &Ending, names: Names) -> Verdict {
    let (mut expected, mut found) = (Vec::new(), Vec::new());
    for expectation in expectations {
        match expectation {
            Expectation::Grid(wanted) => {
                let view = if wanted.has_marks() { View::Marks } else { View::Digits };
                let rows = |puzzle| {
                    grid.shape.lines().iter().zip(view.rows(puzzle)).map(|(&row, cells)| Fact::Row(row, cells))
                };
                let own = grid.to_puzzle();
                expected.extend(rows(wanted));
                found.extend(rows(&own));
            }
            _ => {
                expected.push(Fact::Plain(expectation.clone()));
                found.push(found_for(expectation, grid, last));
            }
        }
    }
    Verdict { names, expected, found, expectations: expectations.to_vec() }
}

/// Returns the expectation itself if it holds, and otherwise what is true in its place.
fn found_for(expectation: &Expectation, grid: &Grid, last: &Ending) -> Fact {
    Fact::Plain(match *expectation {
        Expectation::Status(_) => Expectation::Status(grid.status()),
        Expectation::Digit(Candidate { cell, .. }) => match grid.digit(cell) {
            Some(held) => Expectation::Digit(cell.with(held)),
            None => return Fact::OpenCell(cell),
        },
        Expectation::Marks(cell, _) => Expectation::Marks(cell, grid.marks(cell)),
        Expectation::Grid(_) => Expectation::Grid(grid.to_puzzle()),
        Expectation::Technique(technique) => {
            let used = Vec::from_iter(last.techniques.iter().map(|&(used, _)| used));
            if !used.contains(&technique) {
                return Fact::OtherTechniques(used);
            }
            Expectation::Technique(technique)
        }
        Expectation::Stuck(_) => Expectation::Stuck(last.is_stuck),
        Expectation::Verdict(_) => match last.truth {
            // A lesson has one name for these two.
            Some(Truth::Unsolvable) => Expectation::Verdict(Truth::Unknown),
            Some(truth) => Expectation::Verdict(truth),
            None => return Fact::NothingJudged,
        },
        Expectation::Leads(house, digits) => {
            let found: Digits = last.leads.iter().filter(|lead| lead.house == house).map(|lead| lead.digit).collect();
            let holds = digits.is_within(found) && !digits.is_empty();
            Expectation::Leads(house, if holds { digits } else { found })
        }
        Expectation::Total(total, _) => Expectation::Total(total, total.count_in(last.totals)),
    })
}
