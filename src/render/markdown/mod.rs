//! Writes a document as Markdown: its headings, panels, legends and pictures. `prose` writes the paragraphs.

pub(super) mod prose;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use self::prose::{code, directed, escaped, fenced, title};
use super::diagrams::legend::{Legend, LegendEntry};
use super::diagrams::{self, DiagramSize};
use super::picture::Picture;
use super::svg::Svg;
use super::text::{self, Style};
use super::{chart, paragraphs};
use crate::document::content::{Document, Panel, Section};
use crate::explain::words::{captions, race, sheets, signs, steps};
use crate::explain::{Block, Diagram, Letter};
use crate::language::punctuation::sentences;

/// A file's name may keep only what never has a meaning in an address.
const ENCODED_IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Returns the text, and the name and content of each picture. Code-hosting sites show only pictures that are files.
pub(super) fn file(document: &Document, folder: Option<&str>) -> (String, Vec<(String, String)>) {
    let mut writer = MarkdownWriter { folder, pictures: Vec::new() };
    (writer.sections(document).join("\n\n") + "\n", writer.pictures)
}

/// Returns a text for each panel or heading, with its pictures embedded.
pub(super) fn sections(document: &Document) -> Vec<String> {
    MarkdownWriter { folder: None, pictures: Vec::new() }.sections(document)
}

/// Names the file of the picture with this number, counted from 1.
pub(crate) fn picture_name(number: usize) -> String {
    format!("{number:03}.svg")
}

struct MarkdownWriter<'a> {
    /// The folder for pictures. Without one, they are embedded.
    folder: Option<&'a str>,
    pictures: Vec<(String, String)>,
}

impl MarkdownWriter<'_> {
    fn sections(&mut self, document: &Document) -> Vec<String> {
        let mut texts: Vec<String> = document.heading().map(title).into_iter().collect();
        for sections in document.sections_by_reader() {
            let legend = Legend::of(sections);
            for (at, section) in sections.iter().enumerate() {
                texts.push(self.section(section));
                if let Some(legend) = legend.as_ref().filter(|legend| legend.after == at) {
                    texts.push(self.legend(legend));
                }
            }
        }
        texts
    }

    fn section(&mut self, section: &Section) -> String {
        match section {
            Section::Chapter(heading) | Section::Key(heading) => format!("## {heading}"),
            Section::Sheet(heading) => format!("{}\n\n{}", title(heading), escaped(&sheets::name_line())),
            Section::Panel(panel) => self.panel(panel),
            Section::GridPage(page) => {
                let grids =
                    page.all.iter().map(|grid| format!("**{}**\n\n{}", grid.caption, self.diagram(&grid.diagram)));
                grids.collect::<Vec<_>>().join("\n\n")
            }
            Section::Break => "---".to_owned(),
            Section::Turn => format!("*{}*\n\n---", sheets::FINISH_FIRST),
        }
    }

    fn legend(&mut self, legend: &Legend) -> String {
        /// A sample is so many pixels wide.
        const SIDE: f32 = 25.0;
        let entry = |sign: &LegendEntry| {
            let sample = sign.sample();
            format!("{} {}", self.image(&sample, SIDE / sample.size.0, signs::SAMPLE.text()), sign.meaning())
        };
        let entries: Vec<String> = legend.signs.iter().map(entry).collect();
        format!("**{}**\n\n- {}", signs::LEGEND, entries.join("\n- "))
    }

    fn panel(&mut self, panel: &Panel) -> String {
        let (before, after) = panel.around_diagram();
        let before = self.blocks(before);
        let picture = panel.diagram.iter().map(|diagram| self.diagram(diagram)).collect();
        [before, picture, self.blocks(after)].concat().join("\n\n")
    }

    fn blocks(&mut self, blocks: &[Block]) -> Vec<String> {
        let mut sections = Vec::new();
        for block in blocks {
            if let Block::Chart(own) = block {
                sections.push(self.image(&chart::picture(own), 1.0, &race::description(own)));
                sections.extend(own.backing().iter().filter_map(set));
            } else {
                sections.extend(set(block));
            }
        }
        sections
    }

    fn diagram(&mut self, diagram: &Diagram) -> String {
        let scale = DiagramSize::of(diagram).pixels(diagram);
        let image = self.image(&diagrams::picture(diagram), scale, &captions::description(diagram));
        match diagrams::caption(diagram) {
            Some(caption) => format!("{image}\n\n*{}*", escaped(&caption)),
            None => image,
        }
    }

    fn image(&mut self, picture: &Picture, scale: f32, description: &str) -> String {
        let svg = Svg { picture, scale, description }.to_string();
        let Some(folder) = self.folder else {
            // Jupyter shows no SVG attachment, and some editors no `data:` address in Markdown's own syntax.
            let address = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg));
            return maud::html! { img alt=(description) src=(address); }.into_string();
        };
        let name = picture_name(self.pictures.len() + 1);
        let image = format!("![{}]({}/{name})", escaped(description), utf8_percent_encode(folder, ENCODED_IN_A_NAME));
        self.pictures.push((name, svg));
        image
    }
}

/// Writes a block that has no picture. It returns `None` for one that is not printed.
fn set(block: &Block) -> Option<String> {
    // An em space sets a beat in without starting a list inside the list.
    let item = |letter: Option<Letter>, indent: usize, text: String| {
        let letter = letter.map(|letter| format!("**{letter}** ")).unwrap_or_default();
        format!("- {letter}{}{text}", "\u{2003}".repeat(indent))
    };
    let lines: Vec<String> = match block {
        Block::Heading { number, command } => {
            let parts: Vec<String> =
                number.map(steps::heading).into_iter().chain(command.as_deref().map(code)).collect();
            vec![format!("### {}", parts.join(": "))]
        }
        Block::Beats(beats) => beats.iter().map(|beat| item(beat.letter, beat.indent(), escaped(&beat.text))).collect(),
        Block::Singles(singles) => {
            singles.iter().map(|it| item(it.letter, 0, escaped(&sentences([&it.head, &it.rest])))).collect()
        }
        Block::Tree(branches) => vec![fenced(None, &text::tree(branches, Style::PLAIN).join("\n"))],
        Block::Room => vec![vec![r"\_".repeat(60); 3].join("\n\n")],
        _ => vec![directed(&paragraphs::of(block)?.1)],
    };
    Some(lines.join("\n"))
}
