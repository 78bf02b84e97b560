//! Turns SOURCE, and the flags that go with it, into lessons.

use std::ffi::OsStr;
use std::io::{Cursor, Read};
use std::path::{MAIN_SEPARATOR, Path};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::common::{BOXES_FLAG, Format, Houses};
use super::failure::{self, Failure};
use super::files::{self, SOURCES};
use super::language;
use super::origin::{Origin, is_path};
use super::output::Look;
use crate::disk::is_lesson_name;
use crate::grid::{Layout, Numbering, Puzzle};
use crate::lesson::{Command, Lesson, Script, Step, View, course, parse, words};
use crate::read::{self, Puzzles, Reading};

/// How much of a file is looked at to tell a lesson from puzzles.
const SNIFF: usize = 64 << 10;

#[derive(Default, PartialEq, clap::Args)]
pub(super) struct Flags {
    /// A step, written as in a lesson; it replaces a bare puzzle's usual steps, or follows a lesson's
    #[arg(long = "do", value_name = "STEP")]
    pub(super) steps: Vec<String>,
    /// The number of the first row, column and box [default: 1]
    #[arg(long, value_parser = PossibleValuesParser::new(["0", "1"]).map(|first| if first == "0" { Numbering::Zero } else { Numbering::One }))]
    numbering: Option<Numbering>,
    /// Whether grids are drawn with pencil marks [default: marks]
    #[arg(long, value_parser = PossibleValuesParser::new(["marks", "digits"]).map(|view| if view == "marks" { View::Marks } else { View::Digits }))]
    view: Option<View>,
    #[command(flatten)]
    pub(super) houses: Houses,
}

impl Flags {
    /// Returns the flags of a job that takes puzzles, and runs no steps on them.
    pub(super) fn only(houses: &Houses) -> Self {
        Self { houses: houses.clone(), ..Self::default() }
    }
}

// The flags of the jobs that look back over one run or game, and draw its grids as they see fit.
#[derive(clap::Args)]
#[command(mut_arg("view", |view| view.hide(true)))]
pub(super) struct ReportFlags {
    #[command(flatten)]
    pub(super) flags: Flags,
    #[command(flatten)]
    pub(super) look: Look,
    /// Text to read, or a line of JSON
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,
}

pub(super) type Stream<T> = Box<dyn Iterator<Item = Result<T, Failure>>>;

pub(super) enum Source {
    Lesson(Box<Lesson>),
    /// A bad puzzle is a failure among the others.
    Puzzles(Stream<Puzzle>),
}

impl Source {
    pub(super) fn open(source: &OsStr, flags: &Flags) -> Result<Self, Failure> {
        let layout = flags.houses.layout();
        let mut source = Self::open_for(source, flags.numbering.unwrap_or_default(), layout)?;
        let Self::Lesson(lesson) = &mut source else { return Ok(source) };
        language::follow_lesson(lesson);
        if flags.numbering.is_some_and(|numbering| numbering != lesson.numbering) {
            let first = lesson.numbering.first();
            let cause = format!("--numbering disagrees with the lesson, whose cells are counted from {first}");
            return Err(Failure::Message(cause));
        }
        if layout.on(lesson.puzzle.shape) != Ok(lesson.puzzle.shape) {
            let cause =
                "--boxes or --diagonals disagrees with the lesson, whose own `boxes:` and `diagonals:` give its houses";
            return Err(Failure::Message(cause.to_owned()));
        }
        Ok(source)
    }

    /// Bare puzzles get this numbering and layout. A lesson has its own.
    pub(super) fn open_for(source: &OsStr, numbering: Numbering, layout: Layout) -> Result<Self, Failure> {
        let path = Path::new(source);
        let source = &*source.to_string_lossy();
        let reading = Reading::puzzle(numbering, layout);
        let source = if source == "-" {
            Self::read(Box::new(files::stdin()), Path::new(Origin::STDIN), reading)?
        } else if path.exists() && !path.is_dir() {
            Self::read(Box::new(files::open(path)?), path, reading)?
        } else if let Some(built_in) = course::named(source) {
            Self::Lesson(Box::new(built_in.lesson()?))
        } else if is_path(source) || path.is_dir() {
            let meant = words::near(source, course::COURSE.iter().map(|lesson| lesson.name));
            let advice = meant
                .map_or("; `pencilmark lessons` lists those".to_owned(), |name| format!("; did you mean `{name}`?"));
            return Err(match files::open(path) {
                Err(failure) if source.contains(['.', '/', MAIN_SEPARATOR]) || path.is_dir() => failure,
                _ => Failure::Message(format!("{source}: no such file or built-in lesson{advice}")),
            });
        } else {
            Self::puzzles(Cursor::new(source.to_owned()), "the puzzle".to_owned(), reading)
        };
        Ok(source)
    }

    fn read(mut reader: Box<dyn Read>, path: &Path, reading: Reading) -> Result<Self, Failure> {
        let (mut bytes, name) = (Vec::with_capacity(256), path.display().to_string());
        files::read_more(&mut reader, SNIFF, &mut bytes, path)?;
        if is_lesson_name(path)
            || bytes.contains(&b':') && read::decode(&bytes).is_ok_and(|text| parse::is_lesson(&text))
        {
            return Ok(Self::Lesson(Box::new(read_lesson(&mut Cursor::new(bytes).chain(reader), path)?)));
        }
        Ok(Self::puzzles(Cursor::new(bytes).chain(reader), name, reading))
    }

    fn puzzles(reader: impl Read + 'static, name: String, reading: Reading) -> Self {
        // Boxes that were named are meant, and a player's grid is no puzzle. One warning does for a whole file.
        let mut may_advise = reading.layout.size().is_none() && !reading.allow_clash;
        let puzzles = Puzzles::new(reader, reading).map(move |puzzle| {
            let puzzle = puzzle.map_err(|error| Failure::in_puzzle(&name, &words::advised(error, BOXES_FLAG)))?;
            if may_advise && let Some(advice) = words::try_tall_boxes(&puzzle, BOXES_FLAG) {
                failure::tell(&format!("warning: {advice}"));
                may_advise = false;
            }
            Ok(puzzle)
        });
        Self::Puzzles(Box::new(puzzles))
    }

    /// A lesson's puzzles are its first and those that it loads.
    pub(super) fn into_puzzles(self) -> Stream<Puzzle> {
        match self {
            Self::Puzzles(puzzles) => puzzles,
            Self::Lesson(lesson) => Box::new(lesson.puzzles().cloned().map(Ok).collect::<Vec<_>>().into_iter()),
        }
    }

    /// The lesson, or one for each puzzle. `usual` are a bare puzzle's steps unless `--do` gives others.
    pub(super) fn into_lessons(self, flags: &Flags, usual: Vec<Command>) -> Stream<Lesson> {
        let (added, numbering, view) = (flags.steps.clone(), flags.numbering.unwrap_or_default(), flags.view);
        let usual: Vec<Step> = usual.into_iter().filter(|_| added.is_empty()).map(Step::from).collect();
        let bare = move |puzzle| Lesson { numbering, steps: usual.clone(), ..Lesson::on(puzzle) };
        let lessons: Stream<Lesson> = match self {
            Self::Lesson(lesson) => Box::new([Ok(*lesson)].into_iter()),
            Self::Puzzles(puzzles) => Box::new(puzzles.map(move |puzzle| puzzle.map(&bare))),
        };
        Box::new(lessons.map(move |lesson| {
            let mut lesson = lesson?;
            lesson.view = view.unwrap_or(lesson.view);
            for text in &added {
                let step =
                    parse::step(&Script::new("--do", text), lesson.last_names(), &SOURCES.beside(Path::new("")))?;
                lesson.steps.push(step);
            }
            Ok(lesson)
        }))
    }

    /// Refuses several puzzles, for the jobs that work on a single lesson.
    pub(super) fn into_lesson(self, flags: &Flags, usual: Vec<Command>) -> Result<Lesson, Failure> {
        only(self.into_lessons(flags, usual), "the source")
    }
}

fn only<T>(mut items: impl Iterator<Item = Result<T, Failure>>, name: &str) -> Result<T, Failure> {
    match (items.next().transpose()?, items.next().transpose()?) {
        (Some(one), None) => Ok(one),
        _ => Err(Failure::Message(format!("{name} holds several puzzles, but just one is wanted here"))),
    }
}

pub(super) fn read_lesson(reader: &mut dyn Read, path: &Path) -> Result<Lesson, Failure> {
    let (lesson, warnings) = SOURCES.read_lesson(reader, path)?;
    warnings.iter().for_each(failure::warn);
    Ok(lesson)
}

fn one_grid(reader: impl Read + 'static, name: &str, reading: Reading) -> Result<Puzzle, Failure> {
    only(Source::puzzles(reader, name.to_owned(), reading).into_puzzles(), name)
}

/// A GRID of the lesson's last puzzle: a file, `-`, or typed in place. Its digits may clash.
pub(super) fn grid(source: &OsStr, lesson: &Lesson) -> Result<Puzzle, Failure> {
    let reading = Reading::players_grid(lesson.numbering);
    let argument = source.to_string_lossy();
    let (name, grid) = match Origin::of(source) {
        Origin::Stdin => (&*argument, one_grid(files::stdin(), Origin::STDIN, reading)?),
        Origin::File(path) => (&*argument, one_grid(files::open(&path)?, &argument, reading)?),
        Origin::Typed(text) => {
            (Origin::TYPED, read::one(&text, reading).map_err(|error| Failure::in_puzzle(Origin::TYPED, &error))?)
        }
    };
    if !grid.cages.is_empty() && grid.cages != lesson.last_puzzle().cages {
        return Err(Failure::Message(format!("{name}: this grid has cages that are not the puzzle's")));
    }
    grid.of_shape(lesson.last_names().shape).map_err(|cause| Failure::Message(format!("{name}: {cause}")))
}
