//! The jobs that take no puzzle: `lessons`, `techniques`, `new`, `schema`, `licences` and `completions`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::common::Format;
use super::failure::{self, Exit, Outcome};
use super::files::{self, Existing};
use super::output::{self, Look, Out};
use crate::document::plain_text::harmless;
use crate::explain::words::recipes::recipe;
use crate::explain::words::{drill, techniques, tracks};
use crate::explain::{Block, Table};
use crate::lesson::{self, course};
use crate::logic::LADDER;
use crate::render::text::Ink;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Text to read, or a line of JSON for each
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(super) fn lessons(arguments: &Arguments, out: &mut Out) -> Outcome {
    if arguments.format == Format::Json {
        for built_in in course::COURSE {
            let tracks: Vec<&str> = built_in.tracks().collect();
            let title = built_in.title();
            writeln!(
                out,
                "{}",
                json!({"name": built_in.name, "title": title, "track": tracks.first(), "tracks": tracks})
            )?;
        }
        return Ok(Exit::Done);
    }
    let mut blocks = Vec::new();
    for track in &course::TRACKS {
        let mut rows = Vec::new();
        for (at, built_in) in track.lessons.iter().filter_map(|name| course::named(name)).enumerate() {
            rows.push(vec![(at + 1).to_string(), built_in.name.to_owned(), built_in.title().to_owned()]);
        }
        let header = [vec![String::new()], Table::header(tracks::NAME_AND_TITLE)].concat();
        blocks.push(Block::Milestone(tracks::heading_with_audience(track)));
        blocks.push(Block::Table(Table { header, rows, footnote: None }));
    }
    blocks.push(Block::Text(tracks::HOW_TO_TAKE_ONE.into()));
    output::blocks(&blocks, Look::USUAL.style(), out)?;
    Ok(Exit::Done)
}

pub(super) fn techniques(arguments: &Arguments, out: &mut Out) -> Outcome {
    let style = Look::USUAL.style();
    for &technique in LADDER {
        let (name, rating) = (technique.name(), f64::from(technique.rating()) / 10.0);
        let (summary, recipe, lesson) =
            (techniques::summary(technique), recipe(technique).text(), course::teaching(technique));
        if arguments.format == Format::Json {
            let record =
                json!({"name": name, "rating": rating, "summary": summary, "recipe": recipe, "lesson": lesson});
            writeln!(out, "{record}")?;
            continue;
        }
        let name = style.paint(Ink::Strong, &format!("{name:17}"));
        writeln!(out, " {name}  {rating:.1}  {}", tracks::taught_in(technique, lesson))?;
        let paragraphs = [summary.to_owned(), drill::how_to_look(technique)];
        let lines = paragraphs.iter().flat_map(|text| style.wrap(text, "    ", "    "));
        lines.chain([String::new()]).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(Exit::Done)
}

pub(super) fn starter(file: &Path) -> Outcome {
    files::write(file, course::starter().as_bytes(), Existing::Keep)?;
    failure::tell(&harmless(&format!("Wrote {0}. Try: pencilmark run {0}", file.display())));
    Ok(Exit::Done)
}

pub(super) fn schema(out: &mut Out) -> Outcome {
    writeln!(out, "{:#}", lesson::schema::schema())?;
    Ok(Exit::Done)
}

pub(super) fn licences(out: &mut Out) -> Outcome {
    // `.ci/build-licences.mjs` makes this file.
    out.write_all(include_bytes!("licences/program.txt"))?;
    Ok(Exit::Done)
}

pub(super) fn completions(shell: clap_complete::Shell, mut program: clap::Command, out: &mut Out) -> Outcome {
    // It goes into memory first, as the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "pencilmark", &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}
