//! A race between searches: what each is called, and the chart of their work.

use super::names::{with_decimals, with_thousands};
use super::phrases::semicolons;
use crate::engine::heuristics::{DigitOrder, Pick};
use crate::engine::race::{Lane, Tries};
use crate::engine::search::{Propagation, SearchOutcome, Strategy};
use crate::explain::block::Block;
use crate::explain::chart::{Bar, Chart, Scale};
use crate::explain::prose::{Prose, message, phrase, say, text};
use crate::explain::table::Table;
use crate::grid::Names;
use crate::language::{Message, translated};

pub(crate) const TITLE: Message = Message("A race between searches");

/// One idea of a strategy: its short name, and what that stands for.
type Idea = (Message, Message);

const MRV: Idea =
    (Message("MRV"), Message("minimum remaining values; the cell with the fewest candidates is taken first"));
const DEGREE: Idea = (Message("degree"), Message("on a tie, the cell with the most open peers"));
const LCV: Idea =
    (Message("LCV"), Message("least constraining value; the digit that fewest open peers have is tried first"));
const ALL_DIGITS: Idea = (Message("all digits"), Message("digits that are no candidates are tried too"));
const FORWARD: Idea = (Message("FC"), Message("forward checking; back up as soon as any cell has no candidate"));
const NAKED: Idea = (Message("naked singles"), Message("a cell's last candidate is written without a try"));
const HIDDEN: Idea = (
    Message("both singles"),
    Message("a cell's last candidate, and a digit's last place in a house, are written without a try"),
);

fn ideas(strategy: Strategy) -> Vec<Idea> {
    let pick: &[Idea] = match strategy.pick {
        Pick::First => &[],
        Pick::Fewest | Pick::Mrv => &[MRV],
        Pick::Degree => &[MRV, DEGREE],
    };
    let digits: &[Idea] = match strategy.digits {
        DigitOrder::Candidates => &[],
        DigitOrder::All => &[ALL_DIGITS],
        DigitOrder::Lcv => &[LCV],
    };
    let propagation: &[Idea] = match strategy.propagation {
        Propagation::None => &[],
        Propagation::Forward => &[FORWARD],
        Propagation::Naked => &[NAKED],
        Propagation::Hidden => &[HIDDEN],
    };
    [pick, digits, propagation].concat()
}

/// Returns the name of a search, such as `MRV + FC`.
fn name(strategy: Strategy) -> String {
    let short: Vec<Message> = ideas(strategy).into_iter().map(|(short, _)| short).collect();
    let name = match short[..] {
        [] => message!("plain backtracking"),
        [only] if only == FORWARD.0 => message!("forward checking (FC)"),
        _ => Vec::from_iter(short.into_iter().map(Message::text)).join(" + "),
    };
    match strategy.limit {
        limit if limit == Strategy::default().limit => name,
        limit => message!("{name}, limit {limit}", name, limit),
    }
}

/// Rounds to a tenth, while that matters.
fn rounded(number: f64) -> String {
    if number < 100.0 && number.fract() > 0.0 {
        with_decimals(number, 1)
    } else {
        with_thousands(number.round() as usize)
    }
}

fn figure(tries: Tries) -> String {
    if tries.is_lower_bound { message!("over {tries}", tries = tries.count as usize) } else { rounded(tries.count) }
}

pub(crate) fn nothing_to_search(prose: &mut Prose, grids: usize) {
    say!(prose, "{grids|1:The grid is|All the grids are} full, so there is nothing to search.", grids);
}

/// The lanes have the same puzzles, and at least one.
pub(crate) fn summary(prose: &mut Prose, lanes: &[Lane]) {
    let searches = lanes.len();
    match lanes[0].runs.len() {
        1 => say!(prose, "{searches|1:One search|# searches} ran on the same grid.", searches),
        count => say!(prose, "{searches|1:One search|# searches} ran on each of {count} puzzles.", searches, count),
    }
    say!(prose, "A try is one digit put in a cell, and a backtrack is a try taken back.");
    let by_work = |one: &&Lane, other: &&Lane| {
        let work = |lane: &Lane| (lane.median().is_lower_bound, lane.median().count);
        work(one).partial_cmp(&work(other)).unwrap_or(std::cmp::Ordering::Equal)
    };
    if let Some((best, worst)) = lanes.iter().min_by(by_work).zip(lanes.iter().rev().max_by(by_work))
        && best.median() != worst.median()
        && !best.median().is_lower_bound
    {
        say!(
            prose,
            "{puzzles|1:The tries|The median tries} run from {fewest} with {best} to {most} with {worst}.",
            puzzles = best.runs.len(),
            fewest = figure(best.median()),
            best = name(best.strategy),
            most = figure(worst.median()),
            worst = name(worst.strategy)
        );
    }
}

/// Returns the blocks of a race that is no frame of a lesson.
pub(crate) fn report(names: Names, lanes: &[Lane]) -> Vec<Block> {
    let mut prose = Prose::new(names);
    summary(&mut prose, lanes);
    vec![Block::Text(prose.finish()), Block::Chart(Box::new(chart(names, lanes)))]
}

pub(crate) fn chart(names: Names, lanes: &[Lane]) -> Chart {
    let puzzles = lanes[0].runs.len();
    let bar = |lane: &Lane| {
        let median = lane.median();
        let figure = match lane.stopped() {
            0 => figure(median),
            _ if puzzles == 1 => message!("{tries} (stopped)", tries = figure(median)),
            stopped => message!("{tries} ({stopped} stopped)", tries = figure(median), stopped),
        };
        Bar { label: name(lane.strategy), value: median.count, figure, is_cut_off: median.is_lower_bound }
    };
    let (title, unit, header) = match puzzles {
        1 => (
            message!("Tries that each search needs"),
            Message("Tries"),
            Message("Search | Tries | Backtracks | Outcome"),
        ),
        _ => (
            text!(names, "Tries that each search needs, over {puzzles|1:# puzzle|# puzzles}", puzzles),
            Message("Median tries"),
            Message("Search | Median tries | Mean | Stopped"),
        ),
    };
    let table = Table { header: Table::header(header), rows: lanes.iter().map(row).collect(), footnote: None };
    Chart { title, unit: unit.text(), bars: lanes.iter().map(bar).collect(), table, key: key(names, lanes) }
}

fn row(lane: &Lane) -> Vec<String> {
    let name = name(lane.strategy);
    let [run] = lane.runs[..] else {
        return vec![
            name,
            figure(lane.median()),
            lane.mean().map_or(message!("unknown"), rounded),
            with_thousands(lane.stopped()),
        ];
    };
    let outcome = translated(match run.outcome {
        SearchOutcome::Solved => "solved",
        SearchOutcome::None => "no solution",
        SearchOutcome::Limit => "stopped",
    });
    vec![name, figure(lane.median()), with_thousands(run.backtracks), outcome.to_owned()]
}

/// Returns what the table's words stand for.
fn key(names: Names, lanes: &[Lane]) -> Vec<String> {
    let is_used = |idea: &Idea| lanes.iter().any(|lane| ideas(lane.strategy).contains(idea));
    let used = [FORWARD, MRV, DEGREE, LCV, ALL_DIGITS, NAKED, HIDDEN].into_iter().filter(is_used);
    let mut key: Vec<String> =
        used.map(|(short, meaning)| text!(names, "{short}: {meaning}.", short, meaning)).collect();
    if lanes.iter().any(|lane| lane.strategy.pick == Pick::First) {
        key.push(message!("Without MRV, cells are tried in reading order."));
    }
    let stopped = translated(match lanes[0].runs.len() {
        1 => "Stopped: the search hit its limit of tries unfinished.",
        _ => {
            "Stopped: searches that hit their limit unfinished. They rank last for the median, and leave the mean \
             unknown."
        }
    });
    if lanes.iter().any(|lane| lane.stopped() > 0) {
        key.push(stopped.to_owned());
    }
    key
}

/// Returns what stands under a chart's axis.
pub(crate) fn axis(chart: &Chart, scale: &Scale) -> String {
    let unit = chart.unit;
    if scale.is_logarithmic {
        message!("{unit}, on a log scale: each step is ten times the last", unit)
    } else {
        unit.to_owned()
    }
}

/// Returns what heads the bars of a table in text.
pub(crate) fn bars_heading(scale: &Scale) -> &'static str {
    if scale.is_logarithmic { translated("(log scale)") } else { "" }
}

/// Describes the chart for a reader who cannot see it.
pub(crate) fn description(chart: &Chart) -> String {
    let bars = chart.bars.iter().map(|bar| phrase!("{name}: {tries}", name = bar.label, tries = bar.figure));
    message!("A bar chart. {title}. {unit}: {bars}.", title = chart.title, unit = chart.unit, bars = semicolons(bars))
}
