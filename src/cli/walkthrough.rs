//! `walkthrough`: a document to print or share.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use super::class::PuzzleEach;
use super::common::{DetailFlags, SOURCE};
use super::documents::{self, DocumentFlags};
use super::failure::{self, Exit, Outcome};
use super::files;
use super::source::{Flags, Source};
use crate::disk::Delivery;
use crate::disk::documents::{FAILED_EXPECTATION, check_lab_name};
use crate::document::assembly::AnswerPlacement;
use crate::document::booklet::MOST_A_PAGE;
use crate::explain::{Arrangement, Manner, Scope};
use crate::lesson::commands::Explain;
use crate::session::lab;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = SOURCE)]
    source: OsString,
    /// The document; its ending picks pdf, html, md, txt or ipynb
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Hold the answers back for the last pages; of bare puzzles, make a booklet
    #[arg(long)]
    worksheet: bool,
    /// Make a booklet with so many puzzles on a page [default: by their size, 6 at most]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_A_PAGE as u64))]
    per_page: Option<usize>,
    /// Make a Jupyter notebook in which each step is a cell of Python that runs
    #[arg(long, conflicts_with_all = ["worksheet", "key", "per_page", "puzzles", "beats", "notation", "commands"])]
    live: bool,
    /// Make a PDF of 16:9 slides, with one beat on each
    #[arg(long, conflicts_with_all = ["worksheet", "key", "per_page", "live", "paper"])]
    slides: bool,
    #[command(flatten)]
    each: PuzzleEach,
    #[command(flatten)]
    document: DocumentFlags,
    #[command(flatten)]
    detail: DetailFlags,
    /// Show each step's command in its heading
    #[arg(long)]
    commands: bool,
    #[command(flatten)]
    flags: Flags,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    if arguments.live {
        return write_lab(arguments);
    }
    let mut documents = arguments.document.documents(&arguments.output)?;
    documents.per_page = arguments.per_page;
    if arguments.slides {
        documents.make_slides()?;
    }
    let is_worksheet = arguments.worksheet || arguments.document.key.is_some() || arguments.per_page.is_some();
    let usual = if is_worksheet { Vec::new() } else { vec![Explain::default().into()] };
    let lessons = arguments.each.lessons(&arguments.source, &arguments.flags, usual)?;
    let mut manner = Manner { has_commands: arguments.commands, ..arguments.detail.manner(Scope::Full) };
    if arguments.slides {
        manner.arrangement = Arrangement::Beats;
    }
    let answers = if is_worksheet { AnswerPlacement::OnLastPages } else { AnswerPlacement::InPlace };
    documents::write(documents, lessons, answers, manner)
}

fn write_lab(Arguments { source, output, document, flags, .. }: &Arguments) -> Outcome {
    check_lab_name(output)?;
    let lesson = Source::open(source, flags)?.into_lesson(flags, vec![Explain::default().into()])?;
    let (notebook, expectations_held) = lab::of(&lesson, document.title.as_deref())?;
    let mut delivery = Delivery::new(&files::SOURCES);
    delivery.add(output, notebook.as_bytes())?;
    files::deliver(delivery)?;
    if !expectations_held {
        failure::tell(&format!("warning: {FAILED_EXPECTATION}"));
    }
    Ok(Exit::unless_found(expectations_held))
}
