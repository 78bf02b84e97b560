//! Writes lessons as documents, for `walkthrough`, `practise` and `race`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::{self, Exit, Failure, Outcome};
use super::source::Stream;
use super::{files, output};
use crate::disk::Delivery;
use crate::disk::documents::{format, print_with_key};
use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::explain::Manner;
use crate::lesson::Lesson;
use crate::render::options::Paper;
use crate::render::print::FileFormat;

// The flags of every job that makes a document.
#[derive(clap::Args)]
pub(super) struct DocumentFlags {
    /// Make a worksheet, and put its answers in this file
    #[arg(long, value_name = "FILE", requires = "output")]
    pub(super) key: Option<PathBuf>,
    /// The document's title [default: the lesson's]
    #[arg(long, value_name = "TEXT", requires = "output")]
    pub(super) title: Option<String>,
    #[command(flatten)]
    sheets: Sheets,
}

#[derive(clap::Args)]
pub(super) struct Sheets {
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = PossibleValuesParser::new(["a4", "letter"]).map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter }))]
    pub(super) paper: Paper,
}

/// The files to make, whose names have been checked.
pub(super) struct Documents<'a> {
    targets: Vec<(&'a Path, FileFormat)>,
    paper: Paper,
    title: Option<&'a str>,
    /// A booklet has so many puzzles on a page.
    pub(super) per_page: Option<usize>,
}

impl DocumentFlags {
    /// Refuses a bad name before any work is done.
    pub(super) fn documents<'a>(&'a self, output: &'a Path) -> Result<Documents<'a>, Failure> {
        let paths = [Some(output), self.key.as_deref()].into_iter().flatten();
        let targets = paths.map(|path| Ok((path, format(path)?))).collect::<Result<Vec<_>, Failure>>()?;
        targets.iter().try_for_each(|(path, _)| files::resolve(path).map(drop))?;
        Ok(Documents { targets, paper: self.sheets.paper, title: self.title.as_deref(), per_page: None })
    }
}

impl Documents<'_> {
    pub(super) fn make_slides(&mut self) -> Result<(), Failure> {
        let (path, format) = &mut self.targets[0];
        if *format != FileFormat::Pdf {
            return Err(Failure::Message(format!("{}: slides need a name that ends in .pdf", path.display())));
        }
        *format = FileFormat::Slides;
        Ok(())
    }
}

/// Writes the lessons with their answers where asked, or apart if a key was named.
pub(super) fn write(
    documents: Documents<'_>,
    lessons: Stream<Lesson>,
    answers: AnswerPlacement,
    manner: Manner,
) -> Outcome {
    let Documents { targets, paper, title, per_page } = documents;
    let answers = if targets.len() > 1 { AnswerPlacement::Apart } else { answers };
    let (progress, mut exit, mut count) = (output::progress("{spinner} {msg} {human_pos} in {elapsed}"), Exit::Done, 0);
    progress.set_message("puzzle");
    progress.enable_steady_tick(Duration::from_millis(200));
    // A bad puzzle is reported, and the others are still printed, under the numbers that they have in their file.
    let good = lessons.zip(1..).filter_map(|(lesson, number)| {
        Some((number, lesson.map_err(|bad| exit = progress.suspend(|| bad.report())).ok()?))
    });
    let counted = good.inspect(|_| {
        count += 1;
        progress.inc(1);
    });
    let is_stepped = matches!(targets[0].1, FileFormat::Html | FileFormat::Slides);
    let settings = DocumentSettings { title, per_page, pupils: &[], answers, manner, is_stepped };
    let documents = DocumentWithKey::of(counted, settings)?;
    if count == 0 {
        return Ok(Exit::BadInput);
    }
    progress.set_message("page");
    progress.set_position(0);
    let mut delivery = Delivery::new(&files::SOURCES);
    let expectations_held = documents.expectations_held;
    let warnings = print_with_key(documents, &targets, paper, &|| progress.inc(1), &mut delivery)?;
    files::deliver(delivery)?;
    progress.finish_and_clear();
    warnings.iter().for_each(|warning| failure::tell(&format!("warning: {warning}")));
    Ok(exit.max(Exit::unless_found(expectations_held)))
}
