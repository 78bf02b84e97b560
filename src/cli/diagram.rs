//! `diagram`: one picture, for a post, a paper or a slide of one's own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use super::common::SOURCE;
use super::failure::{self, Exit, Failure, Outcome};
use super::files;
use super::output::{self, Look, Out};
use super::source::{Flags, Source};
use crate::disk::Delivery;
use crate::disk::documents::{FAILED_EXPECTATION, print};
use crate::document::figure::LastFigure;
use crate::document::plain_text::one_line;
use crate::explain::words::sheets;
use crate::lesson::Show;
use crate::render::options::Paper;
use crate::render::print::FileFormat;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    /// The picture; its ending picks svg or pdf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Leave out the letters of the beats, and do not print the words that they refer to
    #[arg(long)]
    plain: bool,
    /// Your own words, to stand under the picture
    #[arg(long, value_name = "TEXT", value_parser = Show::caption)]
    caption: Option<String>,
    /// Of an argument that takes several grids, draw only this one [default: all, side by side]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    part: Option<usize>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    look: Look,
}

pub(super) fn run(arguments: &Arguments, out: &mut Out) -> Outcome {
    let Arguments { source, output, plain, caption, part, flags, look } = arguments;
    let format = format(output)?;
    files::resolve(output)?;
    let lesson = Source::open(source, flags)?.into_lesson(flags, Vec::new())?;
    let mut figure = LastFigure::of(&lesson)?;
    if let Some(part) = *part {
        let count = figure.diagrams.len();
        if part > count {
            return Err(Failure::Message(format!("--part {part}: the last part of this picture is {count}")));
        }
        figure.diagrams = vec![figure.diagrams.swap_remove(part - 1)];
    }
    if *plain {
        figure.diagrams.iter_mut().for_each(|diagram| diagram.signs.drop_letters());
    }
    if let Some(first) = figure.diagrams.first_mut().filter(|_| caption.is_some()) {
        first.caption.clone_from(caption);
    }
    let document = figure.document(one_line(lesson.title.as_deref().unwrap_or(sheets::FIGURE.text())));
    let mut delivery = Delivery::new(&files::SOURCES);
    let mut warnings = print(&document, (output, format), Paper::default(), &|| {}, &mut delivery)?;
    files::deliver(delivery)?;
    if figure.diagrams.iter().any(|diagram| diagram.has_letters()) {
        output::blocks(&figure.words, look.style(), out)?;
    }
    warnings.extend((!figure.expectations_held).then(|| FAILED_EXPECTATION.to_owned()));
    warnings.iter().for_each(|warning| failure::tell(&format!("warning: {warning}")));
    Ok(Exit::unless_found(figure.expectations_held))
}

fn format(path: &Path) -> Result<FileFormat, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(FileFormat::SvgFigure),
        Some("pdf") => Ok(FileFormat::PdfFigure),
        _ => Err(Failure::Message(format!("{}: the name of a picture must end in .svg or .pdf", path.display()))),
    }
}
