//! Reads a script as a [`Lesson`], and gives advice wherever that fails.

use std::collections::HashSet;
use std::sync::Arc;

use super::commands::{COMMANDS, Command};
use super::request::View;
use super::script::{LessonError, Location, Script};
use super::step::{DETAILS, FORMAT, Lesson, Step};
use super::syntax::words::{self, near};
use super::syntax::{self, Files, NodeError, ParseContext, Parsed, VIEWS, grids};
use super::yaml::{Node, Value};
use crate::engine::search::Strategy;
use crate::grid::{Names, Numbering};
use crate::language::{Language, complain, complaint};
use crate::read::Reading;

pub(crate) const MAX_STEPS: usize = 20_000;

const LESSON_KEYS: [&str; 10] =
    ["format", "title", "language", "numbering", "view", "boxes", "diagonals", "cages", "puzzle", "steps"];
const STEP_KEYS: [&str; 4] = ["say", "ask", "answer", "frames"];

/// Whether the start of a file looks like a lesson rather than a puzzle.
pub(crate) fn is_lesson(text: &str) -> bool {
    let keys = text.split(['\n', '{', ',']).filter_map(|entry| Some(entry.split_once(':')?.0.trim().trim_matches('"')));
    let keys: Vec<&str> = keys.filter(|key| key.len() < 12).collect();
    let has = |name: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(name));
    let has_list = text
        .lines()
        .any(|line| line.trim_start().strip_prefix("- ").is_some_and(|item| item.starts_with(char::is_alphabetic)));
    has("puzzle") && (has_list || ["steps", "numbering", "view", "boxes", "diagonals", "cages"].into_iter().any(has))
        || has("steps") && has_list
}

/// The lesson, and warnings: of text that YAML took for a comment, and of boxes that seem to be the wrong way round.
pub(crate) fn lesson(script: &Arc<Script>, files: Files<'_>) -> Result<(Lesson, Vec<LessonError>), LessonError> {
    let tree = script.tree()?;
    let lesson = Parser::lesson(script, files, &tree).map_err(|fault| fault.within(script))?;
    let mut warnings = swallowed(script, &lesson);
    warnings.extend(tall_boxes(&tree, &lesson).map(|advice| advice.within(script)));
    Ok((lesson, warnings))
}

/// One step on its own, as `--do` and the prompt take it.
pub(crate) fn step(script: &Arc<Script>, names: Names, files: Files<'_>) -> Result<Step, LessonError> {
    let tree = script.tree()?;
    let node = match &tree.value {
        Value::List(items) if items.len() == 1 => &items[0],
        _ => &tree,
    };
    Parser { script, context: ParseContext { files, names } }.step(node).map_err(|fault| fault.within(script))
}

/// The options of one search, as `--search` takes them. The braces may be left out.
pub(crate) fn strategy(name: &str, options: &str) -> Result<Strategy, LessonError> {
    let is_bare = options.contains(':') && !options.trim_start().starts_with('{');
    let script = Script::new(name, &if is_bare { format!("{{{options}}}") } else { options.to_owned() });
    syntax::strategy::read(&script.tree()?).map_err(|fault| fault.within(&script))
}

pub(crate) fn too_many_steps() -> String {
    complain!("too large: a lesson may have {most} steps at most", most = MAX_STEPS)
}

fn tall_boxes(tree: &Node, lesson: &Lesson) -> Option<NodeError> {
    let advice = words::try_tall_boxes(&lesson.puzzle, grids::BOXES_KEY)?;
    let entries = tree.entries().ok()?;
    // A lesson that names its boxes means them, solution or not.
    let puzzle = entries.iter().find(|entry| entry.name == "puzzle")?;
    entries.iter().all(|entry| entry.name != "boxes").then(|| puzzle.value.fault(advice))
}

fn swallowed(script: &Script, lesson: &Lesson) -> Vec<LessonError> {
    let prose = lesson.steps.iter().flat_map(|step| [&step.say, &step.ask, &step.answer]).chain([&lesson.title]);
    let prose: HashSet<&str> = prose.flatten().map(String::as_str).collect();
    let warning = |(at, line): (usize, &str)| {
        let (kept, lost) = line.split_once(" #")?;
        let text = kept.split_once(": ")?.1.trim();
        // A comment that follows a whole sentence, or stands well apart, was meant as one.
        let is_meant = lost.starts_with(' ') && (text.ends_with(['.', '?', '!']) || kept.ends_with(' '));
        (prose.contains(text) && !is_meant).then(|| {
            let cause =
                complaint("YAML drops `#` and the rest of the line as a comment; put the text in quotes to keep it");
            let (column, excerpt) = (kept.chars().count() + 2, line.to_owned());
            LessonError { line: at + 1, column, excerpt, ..script.error((1, 1), cause.to_owned()) }
        })
    };
    script.text.lines().enumerate().filter_map(warning).take(20).collect()
}

struct Parser<'a> {
    script: &'a Arc<Script>,
    context: ParseContext<'a>,
}

impl<'a> Parser<'a> {
    fn lesson(script: &'a Arc<Script>, files: Files<'a>, tree: &Node) -> Parsed<Lesson> {
        let entries = tree.entries().map_err(|fault| match tree.value {
            Value::Map(_) => fault,
            Value::Null => tree.fault(complaint("the lesson is empty; it needs `puzzle:` and `steps:`")),
            _ => tree.fault(complaint("a lesson is a map with the keys `puzzle` and `steps`")),
        })?;
        // The format is checked first, as a newer one may have keys that we would refuse.
        if let Some(format) = entries.iter().find(|entry| entry.name == "format")
            && format.value.number(complaint("the format"), 1..=usize::MAX)? > FORMAT
        {
            let cause = complain!(
                "this lesson is in a newer format than {format}, the one we read; upgrade pencilmark",
                format = FORMAT
            );
            return Err(format.value.fault(cause));
        }
        let [_, title, language, numbering, view, boxes, diagonals, cages, puzzle, steps] =
            tree.options(LESSON_KEYS)?;
        let numbering = numbering
            .map_or(Ok(Numbering::One), |node| node.choice(&[("0", Numbering::Zero), ("1", Numbering::One)]))?;
        let puzzle = puzzle.ok_or_else(|| tree.fault(complaint("the lesson has no `puzzle:`")))?;
        let puzzle = grids::grid(puzzle, files, Reading::puzzle(numbering, grids::layout(boxes, diagonals)?))?;
        let puzzle = syntax::cages::add(puzzle, cages, numbering)?;
        let items = match steps.map(|steps| (steps, &steps.value)) {
            None | Some((_, Value::Null)) => &[][..],
            Some((_, Value::List(items))) => items,
            Some((steps, _)) => return Err(steps.fault(complaint("`steps` is a list: start each step with `- `"))),
        };
        if let Some(extra) = items.get(MAX_STEPS) {
            return Err(extra.fault(too_many_steps()));
        }
        let mut parser = Self { script, context: ParseContext { files, names: puzzle.rules().names(numbering) } };
        Ok(Lesson {
            title: title.map(Node::prose).transpose()?,
            language: language.map(|node| node.read(complaint("a language"), Language::read)).transpose()?,
            numbering,
            view: view.map_or(Ok(View::Marks), |node| node.choice(&VIEWS))?,
            puzzle,
            steps: items.iter().map(|item| parser.step(item)).collect::<Parsed<_>>()?,
        })
    }

    fn step(&mut self, node: &Node) -> Parsed<Step> {
        let mut step = Step::from(Command::Say);
        let mut place = node.id;
        if let Value::Text(name) = &node.value {
            step.command = self.command(node, name, &Node { id: node.id, value: Value::Null })?;
        } else {
            if !matches!(&node.value, Value::Map(pairs) if !pairs.is_empty()) {
                return Err(
                    node.fault(complaint("a step is a command's name, or a map of one command and its argument"))
                );
            }
            for entry in node.entries()? {
                match entry.name.as_str() {
                    "say" => step.say = Some(entry.value.prose()?),
                    "ask" => step.ask = Some(entry.value.prose()?),
                    "answer" => step.answer = Some(entry.value.prose()?),
                    "frames" => step.frames = entry.value.choice(&DETAILS)?,
                    _ if step.command == Command::Say => {
                        step.command = self.command(entry.key, entry.key.text(complaint("a command"))?, entry.value)?;
                        place = entry.value.id;
                    }
                    _ => return Err(second_command(entry.key, &entry.name, step.command.name())),
                }
            }
        }
        if step.command == Command::Say && [&step.say, &step.ask, &step.answer].iter().all(|text| text.is_none()) {
            return Err(node.fault(complaint("this step has neither a command nor anything to say")));
        }
        step.place = Some(Location { script: Arc::clone(self.script), node: place });
        Ok(step)
    }

    fn command(&mut self, key: &Node, name: &str, argument: &Node) -> Parsed<Command> {
        let plain = words::plain(name);
        let known = COMMANDS.iter().find(|command| command.name == plain);
        (known.ok_or_else(|| key.fault(unknown_command(name)))?.read)(argument, &mut self.context)
    }
}

fn unknown_command(name: &str) -> String {
    let known = COMMANDS.iter().map(|command| command.name).chain(STEP_KEYS);
    let (first, rest) = name.trim().split_once([' ', ':']).unwrap_or((name, "..."));
    let is_command = |word: &str| COMMANDS.iter().any(|known| word.split(' ').next() == Some(known.name));
    match known.clone().find(|known| known.eq_ignore_ascii_case(first)) {
        Some(known) if known != "say" && is_command(rest.trim()) => {
            complain!("two commands ran together here; start the one after `{known}` with `- `", known)
        }
        Some(known) => complain!(
            "`{known}` needs a colon and a space after it: {text}",
            known,
            text = words::quoted(&format!("{known}: {}", rest.trim()))
        ),
        None => words::unknown(complaint("command"), name, known),
    }
}

fn second_command(key: &Node, name: &str, first: &str) -> NodeError {
    key.fault(if COMMANDS.iter().any(|command| command.name == name) {
        complain!(
            "a step takes one command, and this has `{first}` and `{name}`; start a new step with `- {name}`",
            first,
            name
        )
    } else if let Some(meant) = near(name, STEP_KEYS) {
        complain!("a step has no key `{name}`; did you mean `{meant}`?", name, meant)
    } else {
        complain!("a step has no key `{name}`; if it is an option of `{first}`, indent it further", name, first)
    })
}
