//! Writing steps and lessons back as tidy YAML, which reads back as the same lesson.

use super::expect::Expectation;
use super::parse::{DETAILS, DIGITS, HOUSES, PICKS, PROPAGATIONS, SCANS, SWEEPS, VIEWS};
use super::yaml::scalar;
use super::{Command, Detail, FORMAT, Hint, Lesson, Question, Show, Step, View};
use crate::deduction::{Aim, Technique};
use crate::engine::propagate::Sweep;
use crate::engine::search::Strategy;
use crate::grid::{Digits, Entry, Names, Numbering, Puzzle};
use crate::prose::{Short, grouped, prose};

type Options = Vec<(&'static str, Option<String>)>;

/// The command as a lesson writes it, on one line: `set: r1c3=4`.
pub(crate) fn command(command: &Command, names: Names) -> String {
    match argument(command, names) {
        Some(argument) => format!("{}: {argument}", command.name()),
        None => command.name().to_owned(),
    }
}

/// The command as headings and messages name it: `set r1c3=4`, but never with a whole grid.
pub(crate) fn label(command: &Command, names: Names) -> String {
    match command {
        Command::Load(_) | Command::Enter(_) => command.name().to_owned(),
        _ => self::command(command, names).replacen(": ", " ", 1),
    }
}

pub(crate) fn lesson(lesson: &Lesson) -> String {
    let mut lines = vec![format!("format: {FORMAT}")];
    lines.extend(lesson.title.as_deref().map(|title| format!("title: {}", scalar(title))));
    lines.extend((lesson.numbering == Numbering::Zero).then(|| "numbering: 0".to_owned()));
    lines.extend((lesson.view == View::Digits).then(|| "view: digits".to_owned()));
    lines.push("puzzle:".to_owned());
    lines.extend(rows(&lesson.puzzle).into_iter().map(|row| format!("  - {row}")));
    lines.push(if lesson.steps.is_empty() { "steps: []" } else { "steps:" }.to_owned());
    let mut names = lesson.names();
    for step in &lesson.steps {
        lines.push(format!("  - {}", keys(step, names).join("\n    ")));
        if let Command::Load(puzzle) = &step.command {
            names.shape = puzzle.shape;
        }
    }
    lines.join("\n") + "\n"
}

fn keys(step: &Step, names: Names) -> Vec<String> {
    let prose = [("say", &step.say), ("ask", &step.ask), ("answer", &step.answer)].into_iter();
    let mut keys: Vec<String> =
        prose.filter_map(|(key, text)| Some(format!("{key}: {}", scalar(text.as_ref()?)))).collect();
    keys.extend(unless(step.frames, Detail::All, &DETAILS).map(|detail| format!("frames: {detail}")));
    if step.command != Command::Say {
        let spelled = command(&step.command, names);
        keys.insert(0, if keys.is_empty() || spelled.contains(':') { spelled } else { spelled + ":" });
    }
    keys
}

fn rows(puzzle: &Puzzle) -> Vec<String> {
    let cell = |entry: &Entry| match *entry {
        Entry::Digit(digit) => digit.to_string(),
        Entry::Blank => ".".to_owned(),
        Entry::Marks(marks) if marks.only().is_some() => format!("{{{marks}}}"),
        Entry::Marks(marks) if marks.is_empty() => "-".to_owned(),
        Entry::Marks(marks) => marks.to_string(),
    };
    let gap = if puzzle.has_marks() { " " } else { "" };
    let rows = puzzle.entries().chunks(puzzle.shape.size);
    rows.map(|row| format!("\"{}\"", row.iter().map(cell).collect::<Vec<_>>().join(gap))).collect()
}

fn argument(command: &Command, names: Names) -> Option<String> {
    match command {
        Command::Say | Command::Break | Command::Undo(1) => None,
        Command::Set(candidate) | Command::Place(Some(candidate)) | Command::Why(Question::Is(candidate)) => {
            Some(prose!(names, candidate))
        }
        Command::Eliminate(removals) => {
            let cells = grouped(removals.iter().map(|gone| (gone.cell, gone.digit))).into_iter();
            one_or_list(cells.map(|(cell, digits)| prose!(names, cell, "<>", digits.into_iter().collect::<Digits>())))
        }
        Command::Erase(cell) | Command::Peers(cell) | Command::Why(Question::Cell(cell)) => Some(names.cell(*cell)),
        Command::Why(Question::IsNot(gone)) => Some(prose!(names, gone.cell, "<>", gone.digit)),
        Command::Enter(puzzle) | Command::Load(puzzle) => one_or_list(rows(puzzle)),
        Command::Undo(count) => Some(count.to_string()),
        Command::Mark(cell) => cell.map(|cell| names.cell(cell)),
        Command::Round(sweep) | Command::Propagate(sweep) => self::sweep(sweep),
        Command::Place(None) => Some("givens".to_owned()),
        Command::Show(show) => self::show(show, names),
        Command::Hint(hint) => {
            let mut options = aimed(hint.technique, hint.aim, names);
            options[0].1 = options[0].1.take().or(hint.scan.map(|kind| word(kind, &SCANS)));
            options.push(("level", (hint.level != Hint::WHOLE).then(|| hint.level.to_string())));
            options.push(("all", hint.all.then(|| "true".to_owned())));
            short(options)
        }
        Command::Expect(expectations) => expect(expectations, names),
        Command::Apply(technique, aim) => short(aimed(*technique, *aim, names)),
        Command::Solve { using, until } => short(vec![
            ("using", using.as_ref().and_then(|using| one_or_list(using.iter().map(|one| one.name.to_owned())))),
            ("until", until.map(|until| until.name.to_owned())),
        ]),
        Command::Search(strategy) => search(*strategy),
    }
}

fn word<T: PartialEq>(value: T, words: &[(&str, T)]) -> String {
    words.iter().filter(|(_, known)| *known == value).map(|(word, _)| *word).collect()
}

fn unless<T: PartialEq>(value: T, usual: T, words: &[(&str, T)]) -> Option<String> {
    (value != usual).then(|| word(value, words))
}

fn one_or_list(items: impl IntoIterator<Item = String>) -> Option<String> {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() < 2 { items.pop() } else { Some(format!("[{}]", items.join(", "))) }
}

fn map(options: impl IntoIterator<Item = (impl std::fmt::Display, Option<String>)>) -> Option<String> {
    let entries: Vec<String> =
        options.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect();
    (!entries.is_empty()).then(|| format!("{{{}}}", entries.join(", ")))
}

/// The first option's value, if it is the only one.
fn short(mut options: Options) -> Option<String> {
    if options[1..].iter().all(|(_, value)| value.is_none()) { options[0].1.take() } else { map(options) }
}

fn aimed(technique: Option<&Technique>, aim: Aim, names: Names) -> Options {
    vec![
        ("technique", technique.map(|technique| technique.name.to_owned())),
        ("house", aim.house.map(|house| names.house(house))),
        ("digit", aim.digit.map(|digit| digit.to_string())),
        ("at", aim.at.map(|cell| names.cell(cell))),
    ]
}

fn sweep(sweep: &Sweep) -> Option<String> {
    let order = unless(sweep.at_once, false, &SWEEPS);
    if sweep.houses == Sweep::default().houses {
        return order;
    }
    short(vec![("houses", one_or_list(sweep.houses.iter().map(|&kind| word(kind, &HOUSES)))), ("sweep", order)])
}

fn show(show: &Show, names: Names) -> Option<String> {
    let picked =
        show.cells.iter().map(|&cell| names.cell(cell)).chain(show.houses.iter().map(|&house| names.house(house)));
    short(vec![
        ("view", show.view.map(|view| word(view, &VIEWS))),
        ("digit", show.digit.map(|digit| digit.to_string())),
        ("highlight", one_or_list(picked)),
    ])
}

fn search(strategy: Strategy) -> Option<String> {
    let usual = Strategy::default();
    map([
        ("pick", unless(strategy.pick, usual.pick, &PICKS)),
        ("digits", unless(strategy.all_digits, usual.all_digits, &DIGITS)),
        ("propagation", unless(strategy.propagation, usual.propagation, &PROPAGATIONS)),
        ("trace", (strategy.trace != usual.trace).then(|| strategy.trace.to_string())),
        ("limit", (strategy.limit != usual.limit).then(|| strategy.limit.to_string())),
    ])
}

fn expect(expectations: &[Expectation], names: Names) -> Option<String> {
    let listed = |digits: Digits| one_or_list(digits.iter().map(|digit| digit.to_string())).unwrap_or("[]".to_owned());
    let entries = expectations.iter().map(|expectation| match expectation {
        Expectation::Status(status) => ("status", (None, status.name().to_owned())),
        Expectation::Digit(filled) => ("cells", (Some(names.cell(filled.cell)), filled.digit.to_string())),
        Expectation::Marks(cell, marks) => ("marks", (Some(names.cell(*cell)), listed(*marks))),
        Expectation::Grid(grid) => ("grid", (None, one_or_list(rows(grid)).unwrap_or_default())),
        Expectation::Technique(technique) => ("technique", (None, technique.name.to_owned())),
        Expectation::Stuck(stuck) => ("stuck", (None, stuck.to_string())),
        Expectation::Leads(house, digits) => ("leads", (Some(prose!(names, Short(*house))), listed(*digits))),
        Expectation::Total(name, count) => ("totals", (Some((*name).to_owned()), count.to_string())),
    });
    map(grouped(entries).into_iter().map(|(key, values)| match values.as_slice() {
        [(None, value)] => (key, Some(value.clone())),
        _ => (key, map(values.into_iter().map(|(name, value)| (name.unwrap_or_default(), Some(value))))),
    }))
}
