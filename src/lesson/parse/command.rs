//! Each command's argument.

use super::node::Parsed;
use super::words::{self, plain, unknown};
use super::{Parser, STEP_KEYS, VIEWS};
use crate::deduction::{Aim, Technique};
use crate::engine::propagate::Sweep;
use crate::engine::search::{Pick, Propagation, Strategy};
use crate::grid::{Cell, Digit, Kind, Status};
use crate::lesson::expect::{Expectation, TOTALS};
use crate::lesson::yaml::{Node, Value};
use crate::lesson::{Command, Hint, Show};
use crate::technique::LADDER;

/// Every command, and what it does.
pub(crate) const COMMANDS: [(&str, &str); 19] = [
    ("set", "r1c3=4: write a digit and nothing more"),
    ("eliminate", "r1c3<>24: remove candidates"),
    ("erase", "r1c3: reopen a written cell"),
    ("enter", "GRID: copy a player's digits and marks onto the puzzle"),
    ("undo", "[3]: take back the last step that changed the grid, or several"),
    ("load", "PUZZLE: go on with another puzzle"),
    ("mark", "[r2c7]: remove filled digits from their peers"),
    ("round", "[rows | at-once]: one sweep of the rows, columns and boxes"),
    ("propagate", "[rows | at-once]: rounds until one removes nothing"),
    ("place", "r1c1=5 | givens: write a digit and follow the cascade"),
    ("show", "[digits | marks | {digit: 8}]: show the grid"),
    ("peers", "r1c1: show a cell's peers"),
    ("why", "r1c3<>5 | r1c3=4 | r1c3: say what removed or wrote it"),
    ("hint", "[x-wing | scan-columns | scan-rows]: show the easiest deduction"),
    ("expect", "{status: solved}: check the grid or the last step"),
    ("break", ": start a new page in print"),
    ("apply", "[pointing]: make the deduction that hint would show"),
    ("solve", "[[naked-single]]: deduce until solved or stuck"),
    ("search", "[{pick: first}]: backtrack to the first solution"),
];

pub(crate) const HOUSES: [(&str, Kind); 3] = [("rows", Kind::Row), ("columns", Kind::Column), ("boxes", Kind::Box)];
pub(crate) const SWEEPS: [(&str, bool); 2] = [("in-order", false), ("at-once", true)];
pub(crate) const SCANS: [(&str, Kind); 2] = [("scan-columns", Kind::Column), ("scan-rows", Kind::Row)];
pub(crate) const PICKS: [(&str, Pick); 2] = [("fewest", Pick::Fewest), ("first", Pick::First)];
pub(crate) const DIGITS: [(&str, bool); 2] = [("candidates", false), ("all", true)];
pub(crate) const PROPAGATIONS: [(&str, Propagation); 3] =
    [("naked", Propagation::Naked), ("hidden", Propagation::Hidden), ("none", Propagation::None)];

const MAX_TRACE: usize = 100_000;
const MAX_TRIES: usize = 100_000_000;

impl Parser<'_> {
    pub(super) fn command(&mut self, key: &Node, name: &str, argument: &Node) -> Parsed<Command> {
        let names = self.names;
        let placement = || argument.read("a cell and its digit, as in r1c3=4", |text| words::placement(text, names));
        Ok(match plain(name).as_str() {
            "set" => Command::Set(placement()?),
            "eliminate" => {
                let read =
                    |item: &Node| item.read("a cell and digits, as in r1c3<>24", |text| words::removals(text, names));
                let mut removals = argument.items().iter().map(read).collect::<Parsed<Vec<_>>>()?.concat();
                removals.sort_unstable();
                removals.dedup();
                Command::Eliminate(some(argument, removals)?)
            }
            "erase" => Command::Erase(self.cell(argument)?),
            "enter" => Command::Enter(self.same_size_grid(argument)?),
            "undo" if argument.is_null() => Command::Undo(1),
            "undo" => Command::Undo(argument.number("the count of steps", 1..=usize::MAX)?),
            "load" => {
                let puzzle = self.grid(argument, false)?;
                self.names.shape = puzzle.shape;
                Command::Load(puzzle)
            }
            "mark" => Command::Mark((!argument.is_null()).then(|| self.cell(argument)).transpose()?),
            "round" => Command::Round(sweep(argument)?),
            "propagate" => Command::Propagate(sweep(argument)?),
            "place" if is_word(argument, "givens") => Command::Place(None),
            "place" => Command::Place(Some(placement()?)),
            "show" => Command::Show(self.show(argument)?),
            "peers" => Command::Peers(self.cell(argument)?),
            "why" => Command::Why(argument.read("a cell, as in r1c3 or r1c3<>5", |text| words::question(text, names))?),
            "hint" => Command::Hint(self.hint(argument)?),
            "expect" => Command::Expect(self.expectations(argument)?),
            "break" if argument.is_null() => Command::Break,
            "break" => return Err(argument.fault("`break` takes no argument")),
            "apply" => {
                let [technique, digit, house, at] = short(argument, ["technique", "digit", "house", "at"])?;
                Command::Apply(technique.map(one_technique).transpose()?, self.aim(digit, house, at)?)
            }
            "solve" => solve(argument)?,
            "search" => Command::Search(strategy(argument)?),
            _ => return Err(key.fault(unknown_command(name))),
        })
    }

    fn cell(&self, node: &Node) -> Parsed<Cell> {
        node.read("a cell, as in r1c3", |text| words::cell(text, self.names))
    }

    fn digit(&self, node: &Node) -> Parsed<Digit> {
        node.read("a digit", |text| words::digit(text, self.names))
    }

    fn aim(&self, digit: Option<&Node>, house: Option<&Node>, at: Option<&Node>) -> Parsed<Aim> {
        Ok(Aim {
            digit: digit.map(|node| self.digit(node)).transpose()?,
            house: house.map(|node| node.read("a house", |text| words::house(text, self.names))).transpose()?,
            at: at.map(|node| self.cell(node)).transpose()?,
        })
    }

    fn show(&self, argument: &Node) -> Parsed<Show> {
        let [view, digit, highlight] = short(argument, ["view", "digit", "highlight"])?;
        let (view, digit) = (view.map(|node| node.choice(&VIEWS)), digit.map(|node| self.digit(node)));
        let mut show = Show { view: view.transpose()?, digit: digit.transpose()?, ..Show::default() };
        for item in highlight.into_iter().flat_map(Node::items) {
            let text = item.text("a cell or a house")?.to_lowercase();
            if text.starts_with('r') && text.contains('c') {
                show.cells.push(self.cell(item)?);
            } else {
                show.houses.push(item.read("a house", |text| words::house(text, self.names))?);
            }
        }
        show.cells.sort_unstable();
        show.cells.dedup();
        show.houses.sort_unstable();
        show.houses.dedup();
        Ok(show)
    }

    fn hint(&self, argument: &Node) -> Parsed<Hint> {
        let [technique, digit, house, at, level, all] =
            short(argument, ["technique", "digit", "house", "at", "level", "all"])?;
        Ok(Hint {
            aim: self.aim(digit, house, at)?,
            level: level.map_or(Ok(Hint::WHOLE), |node| node.number("the level", 1..=Hint::WHOLE))?,
            all: all.map_or(Ok(false), Node::flag)?,
            ..technique.map_or(Ok(Hint::default()), |node| node.read("a technique", hint))?
        })
    }

    fn expectations(&self, argument: &Node) -> Parsed<Vec<Expectation>> {
        let keys = ["status", "cells", "marks", "grid", "technique", "stuck", "leads", "totals"];
        let [status, cells, marks, grid, technique, stuck, leads, totals] = argument.options(keys)?;
        let digits = |node: &Node| {
            let read = |item: &Node| item.read("digits", |text| words::digits(text, self.names));
            Ok(node.items().iter().map(read).collect::<Parsed<Vec<_>>>()?.into_iter().flatten().collect())
        };
        let mut all = Vec::new();
        if let Some(status) = status {
            all.push(Expectation::Status(status.choice(&Status::ALL.map(|status| (status.name(), status)))?));
        }
        for entry in cells.map_or(Ok(Vec::new()), Node::entries)? {
            all.push(Expectation::Digit(self.cell(entry.key)?.with(self.digit(entry.value)?)));
        }
        for entry in marks.map_or(Ok(Vec::new()), Node::entries)? {
            all.push(Expectation::Marks(self.cell(entry.key)?, digits(entry.value)?));
        }
        all.extend(grid.map(|node| self.same_size_grid(node)).transpose()?.map(Expectation::Grid));
        all.extend(technique.map(one_technique).transpose()?.map(Expectation::Technique));
        all.extend(stuck.map(Node::flag).transpose()?.map(Expectation::Stuck));
        for entry in leads.map_or(Ok(Vec::new()), Node::entries)? {
            let house = entry.key.read("a house", |text| words::house(text, self.names))?;
            all.push(Expectation::Leads(
                house,
                self.digit(entry.value).map(|one| [one].into_iter().collect()).or_else(|_| digits(entry.value))?,
            ));
        }
        for (name, count) in TOTALS.into_iter().zip(totals.map_or(Ok([None; 5]), |node| node.options(TOTALS))?) {
            all.extend(
                count
                    .map(|node| node.number(name, 0..=usize::MAX))
                    .transpose()?
                    .map(|count| Expectation::Total(name, count)),
            );
        }
        some(argument, all)
    }
}

/// A hint for a technique or a scan, by its name.
pub(crate) fn hint(name: &str) -> Result<Hint, String> {
    match SCANS.into_iter().find(|(scan, _)| *scan == plain(name)) {
        Some((_, kind)) => Ok(Hint { scan: Some(kind), ..Hint::default() }),
        None if plain(name).starts_with("scan") => Err(unknown("scan", name, SCANS.map(|(scan, _)| scan))),
        None => Ok(Hint { technique: Some(words::technique(name)?), ..Hint::default() }),
    }
}

/// Options whose first may stand alone: `hint: x-wing` for `hint: {technique: x-wing}`.
fn short<'a, const N: usize>(argument: &'a Node, keys: [&str; N]) -> Parsed<[Option<&'a Node>; N]> {
    match argument.value {
        Value::Text(_) | Value::List(_) => Ok(std::array::from_fn(|at| (at == 0).then_some(argument))),
        Value::Null | Value::Map(_) => argument.options(keys),
    }
}

fn some<T>(node: &Node, items: Vec<T>) -> Parsed<Vec<T>> {
    if items.is_empty() { Err(node.fault("this needs at least one entry")) } else { Ok(items) }
}

fn is_word(node: &Node, word: &str) -> bool {
    node.text("").is_ok_and(|text| plain(text) == word)
}

fn one_technique(node: &Node) -> Parsed<&'static Technique> {
    node.read("a technique", words::technique)
}

fn unknown_command(name: &str) -> String {
    let known = COMMANDS.iter().map(|(name, _)| *name).chain(STEP_KEYS);
    let (first, rest) = name.trim().split_once([' ', ':']).unwrap_or((name, "..."));
    let is_command = |word: &str| COMMANDS.iter().any(|(known, _)| word.split(' ').next() == Some(known));
    match known.clone().find(|known| known.eq_ignore_ascii_case(first)) {
        Some(known) if known != "say" && is_command(rest.trim()) => {
            format!("two commands ran together here; start the one after `{known}` with `- `")
        }
        Some(known) => format!(
            "`{known}` needs a colon and a space after it: {}",
            words::quoted(&format!("{known}: {}", rest.trim()))
        ),
        None => unknown("command", name, known),
    }
}

fn sweep(argument: &Node) -> Parsed<Sweep> {
    let [houses, order] = match short(argument, ["houses", "sweep"])? {
        [Some(word), None] if matches!(argument.value, Value::Text(_)) => {
            let words = HOUSES.map(|(name, _)| (name, true)).into_iter().chain(SWEEPS.map(|(name, _)| (name, false)));
            if word.choice(&words.collect::<Vec<_>>())? { [Some(word), None] } else { [None, Some(word)] }
        }
        options => options,
    };
    let mut sweep = Sweep { at_once: order.map_or(Ok(false), |node| node.choice(&SWEEPS))?, ..Sweep::default() };
    if let Some(houses) = houses {
        sweep.houses = some(houses, houses.items().iter().map(|item| item.choice(&HOUSES)).collect::<Parsed<_>>()?)?;
        if let Some(again) = (1..sweep.houses.len()).find(|&at| sweep.houses[..at].contains(&sweep.houses[at])) {
            return Err(houses.items()[again].fault("a round sweeps each kind of house once"));
        }
    }
    Ok(sweep)
}

fn solve(argument: &Node) -> Parsed<Command> {
    let [using, until] = short(argument, ["using", "until"])?;
    let ladder = |node: &Node| {
        let named = some(node, node.items().iter().map(one_technique).collect::<Parsed<_>>()?)?;
        Ok(LADDER.into_iter().filter(|technique| named.contains(technique)).collect())
    };
    Ok(Command::Solve { using: using.map(ladder).transpose()?, until: until.map(one_technique).transpose()? })
}

fn strategy(argument: &Node) -> Parsed<Strategy> {
    let [pick, digits, propagation, trace, limit] =
        argument.options(["pick", "digits", "propagation", "trace", "limit"])?;
    let usual = Strategy::default();
    Ok(Strategy {
        pick: pick.map_or(Ok(usual.pick), |node| node.choice(&PICKS))?,
        all_digits: digits.map_or(Ok(usual.all_digits), |node| node.choice(&DIGITS))?,
        propagation: propagation.map_or(Ok(usual.propagation), |node| node.choice(&PROPAGATIONS))?,
        trace: trace.map_or(Ok(usual.trace), |node| node.number("`trace`", 0..=MAX_TRACE))?,
        limit: limit.map_or(Ok(usual.limit), |node| node.number("`limit`", 0..=MAX_TRIES))?,
    })
}
