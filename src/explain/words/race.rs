//! A race between searches: what each is called, and the chart of their work.

use crate::engine::heuristics::{DigitOrder, Pick};
use crate::engine::race::{Lane, Tries};
use crate::engine::search::{Propagation, SearchOutcome, Strategy};
use crate::explain::block::Block;
use crate::explain::chart::{Bar, Chart, Scale};
use crate::explain::prose::{Prose, say, text, with_commas};
use crate::explain::table::Table;
use crate::grid::Names;

pub(crate) const TITLE: &str = "A race between searches";

/// One idea of a strategy: its short name, and what that stands for.
type Idea = (&'static str, &'static str);

const MRV: Idea = ("MRV", "minimum remaining values; the cell with the fewest candidates is taken first");
const DEGREE: Idea = ("degree", "on a tie, the cell with the most open peers");
const LCV: Idea = ("LCV", "least constraining value; the digit that fewest open peers have is tried first");
const ALL_DIGITS: Idea = ("all digits", "digits that are no candidates are tried too");
const FORWARD: Idea = ("FC", "forward checking; back up as soon as any cell has no candidate");
const NAKED: Idea = ("naked singles", "a cell's last candidate is written without a try");
const HIDDEN: Idea =
    ("both singles", "a cell's last candidate, and a digit's last place in a house, are written without a try");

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
    let short: Vec<&str> = ideas(strategy).into_iter().map(|(short, _)| short).collect();
    let name = match short[..] {
        [] => "plain backtracking".to_owned(),
        [only] if only == FORWARD.0 => "forward checking (FC)".to_owned(),
        _ => short.join(" + "),
    };
    match strategy.limit {
        limit if limit == Strategy::default().limit => name,
        limit => format!("{name}, limit {}", with_commas(limit)),
    }
}

/// Rounds to a tenth, while that matters.
fn rounded(number: f64) -> String {
    if number < 100.0 && number.fract() > 0.0 { format!("{number:.1}") } else { with_commas(number.round() as usize) }
}

fn figure(tries: Tries) -> String {
    if tries.is_lower_bound { format!("over {}", with_commas(tries.count as usize)) } else { rounded(tries.count) }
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
            _ if puzzles == 1 => format!("{} (stopped)", figure(median)),
            stopped => format!("{} ({} stopped)", figure(median), with_commas(stopped)),
        };
        Bar { label: name(lane.strategy), value: median.count, figure, is_cut_off: median.is_lower_bound }
    };
    let (title, unit, header) = match puzzles {
        1 => ("Tries that each search needs".to_owned(), "Tries", ["Search", "Tries", "Backtracks", "Outcome"]),
        _ => (
            text!(names, "Tries that each search needs, over {puzzles|1:# puzzle|# puzzles}", puzzles),
            "Median tries",
            ["Search", "Median tries", "Mean", "Stopped"],
        ),
    };
    let table =
        Table { header: header.map(str::to_owned).to_vec(), rows: lanes.iter().map(row).collect(), footnote: None };
    Chart { title, unit, bars: lanes.iter().map(bar).collect(), table, key: key(names, lanes) }
}

fn row(lane: &Lane) -> Vec<String> {
    let name = name(lane.strategy);
    let [run] = lane.runs[..] else {
        return vec![
            name,
            figure(lane.median()),
            lane.mean().map_or("unknown".to_owned(), rounded),
            with_commas(lane.stopped()),
        ];
    };
    let outcome = match run.outcome {
        SearchOutcome::Solved => "solved",
        SearchOutcome::None => "no solution",
        SearchOutcome::Limit => "stopped",
    };
    vec![name, figure(lane.median()), with_commas(run.backtracks), outcome.to_owned()]
}

/// Returns what the table's words stand for.
fn key(names: Names, lanes: &[Lane]) -> Vec<String> {
    let is_used = |idea: &Idea| lanes.iter().any(|lane| ideas(lane.strategy).contains(idea));
    let used = [FORWARD, MRV, DEGREE, LCV, ALL_DIGITS, NAKED, HIDDEN].into_iter().filter(is_used);
    let mut key: Vec<String> =
        used.map(|(short, meaning)| text!(names, "{short}: {meaning}.", short, meaning)).collect();
    if lanes.iter().any(|lane| lane.strategy.pick == Pick::First) {
        key.push("Without MRV, cells are tried in reading order.".to_owned());
    }
    let stopped = match lanes[0].runs.len() {
        1 => "Stopped: the search hit its limit of tries unfinished.",
        _ => {
            "Stopped: searches that hit their limit unfinished. They rank last for the median, and leave the mean \
             unknown."
        }
    };
    if lanes.iter().any(|lane| lane.stopped() > 0) {
        key.push(stopped.to_owned());
    }
    key
}

/// Returns what stands under a chart's axis.
pub(crate) fn axis(chart: &Chart, scale: &Scale) -> String {
    let unit = chart.unit;
    if scale.is_logarithmic {
        format!("{unit}, on a log scale: each step is ten times the last")
    } else {
        unit.to_owned()
    }
}

/// Returns what heads the bars of a table in text.
pub(crate) fn bars_heading(scale: &Scale) -> &'static str {
    if scale.is_logarithmic { "(log scale)" } else { "" }
}

/// Describes the chart for a reader who cannot see it.
pub(crate) fn description(chart: &Chart) -> String {
    let bars: Vec<String> = chart.bars.iter().map(|bar| format!("{}: {}", bar.label, bar.figure)).collect();
    format!("A bar chart. {}. {}: {}.", chart.title, chart.unit, bars.join("; "))
}
