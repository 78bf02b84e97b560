//! `check`: runs lessons against their expectations and transcripts.

use std::cmp::Ordering;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::{Exit, Failure, Outcome};
use super::files::{self, Existing};
use super::output::{Look, Out};
use super::{language, source, transcript};
use crate::disk::is_lesson_name;
use crate::document::plain_text::harmless;
use crate::explain::{self, Block, Blocks, EDITION, Manner, Narrator};
use crate::render::text::{self, Style, Text};
use crate::{lesson, read};

/// The lines of a transcript that are shown around each difference.
const DIFF_CONTEXT: usize = 3;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Lesson files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write each lesson's transcript, NAME.out, instead of comparing with it
    #[arg(long)]
    update: bool,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    if language::named(None).is_some() {
        let cause = "check takes no --lang, as each transcript is in the language that its lesson names";
        return Err(Failure::Message(cause.to_owned()));
    }
    let (mut lessons, mut exit, mut passed, style) = (Vec::new(), Exit::Done, 0, Look::USUAL.style());
    for path in &arguments.paths {
        let known = lessons.len();
        collect(path, &mut lessons)?;
        if lessons.len() == known {
            return Err(files::refusal(path, "there is no lesson (.yaml or .yml) in this folder"));
        }
    }
    for path in &lessons {
        let checked = check(path, arguments);
        let is_ok = checked.as_ref().is_ok_and(|checked| checked.faults.is_empty());
        writeln!(out, "{} {}", if is_ok { "ok    " } else { "FAILED" }, harmless(&path.display().to_string()))?;
        let findings = checked.iter().flat_map(|checked| checked.faults.iter().chain(&checked.remark));
        text::all_lines(findings, style).iter().try_for_each(|line| writeln!(out, "{line}"))?;
        out.flush()?;
        passed += usize::from(is_ok);
        exit = exit.max(checked.map_or_else(|failure| failure.report(), |_| Exit::unless_found(is_ok)));
    }
    writeln!(out, "{passed} of {} passed", lessons.len())?;
    Ok(exit)
}

fn collect(path: &Path, lessons: &mut Vec<PathBuf>) -> Result<(), Failure> {
    if !path.is_dir() {
        lessons.push(path.to_owned());
        return Ok(());
    }
    let entries =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut entries = entries.map_err(|error| files::trouble(path, &error))?;
    entries.sort();
    // Hidden folders hold other tools' YAML, and a link to a folder may lead in a circle.
    entries.retain(|entry| !entry.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')));
    entries.retain(|entry| if entry.is_dir() { !entry.is_symlink() } else { is_lesson_name(entry) });
    // A link that is named like a lesson may lead to any file, of which an error would show a line.
    entries.retain(|entry| !entry.is_symlink() || fs::canonicalize(entry).is_ok_and(|file| is_lesson_name(&file)));
    entries.iter().try_for_each(|entry| collect(entry, lessons))
}

/// The transcript in the making, and the failed expectations in it.
struct Checker<'a> {
    transcript: Text<'a>,
    faults: Vec<Block>,
}

impl Blocks for Checker<'_> {
    fn block(&mut self, block: Block) {
        if matches!(block, Block::Diff(..)) {
            self.faults.push(block.clone());
        }
        self.transcript.block(block);
    }
}

/// What came of checking a lesson.
struct Checked {
    faults: Vec<Block>,
    /// Why its transcript was not compared.
    remark: Option<Block>,
}

fn check(path: &Path, arguments: &Arguments) -> Result<Checked, Failure> {
    let lesson = source::read_lesson(&mut files::open(path)?, path)?;
    lesson.language.unwrap_or_default().make_current();
    let mut bytes = Vec::new();
    let checker = Checker { transcript: Text::new(&mut bytes, Style::PLAIN), faults: Vec::new() };
    let mut narrator = Narrator::new(checker, Manner::default(), &lesson);
    lesson::run(&lesson, &mut narrator)?;
    let mut checked = Checked { faults: narrator.out.faults, remark: None };
    let output = String::from_utf8_lossy(&bytes);
    let kept = path.with_extension("out");
    files::refuse_link(&kept)?;
    if arguments.update && kept == path {
        return Err(files::refusal(path, "a lesson cannot be its own transcript"));
    } else if arguments.update {
        files::write(&kept, transcript::stamped(&output).as_bytes(), Existing::Replace)?;
    } else if kept.is_file() {
        compare(&kept, &output, &mut checked)?;
    }
    Ok(checked)
}

/// Holds a lesson's output against the transcript at `kept`. Only one in this edition's wording can fail.
fn compare(kept: &Path, output: &str, checked: &mut Checked) -> Result<(), Failure> {
    let name = harmless(&kept.display().to_string());
    let bytes = fs::read(kept).map_err(|error| files::trouble(kept, &error))?;
    let text = read::decode(&bytes).map_err(|error| Failure::in_puzzle(&name, &error))?;
    let (edition, expected) = transcript::read(&text);
    let advice = match edition.cmp(&EDITION) {
        _ if expected == output => return Ok(()),
        Ordering::Less => "--update rewrites it",
        Ordering::Greater => "upgrade pencilmark to compare it",
        Ordering::Equal => {
            let lines = explain::diff(expected, output, DIFF_CONTEXT);
            let what = format!("The output differs from {name}; --update rewrites it.");
            if !lines.is_empty() {
                checked.faults.push(Block::Diff(what, lines));
            }
            return Ok(());
        }
    };
    checked.remark = Some(Block::Line(format!(
        "{name} is in edition {edition} of the wording and this is edition {EDITION}, so only the lesson's expectations were checked; {advice}."
    )));
    Ok(())
}
