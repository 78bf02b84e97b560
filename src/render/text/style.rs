//! What the terminal can do, and the colours that roles get there.

use anstyle::{Ansi256Color, AnsiColor};
use textwrap::{Options, WordSplitter};

use crate::render::line_breaks;

/// Longer lines of prose are hard to read, however wide the window.
const PROSE_WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) width: usize,
    pub(crate) is_ascii: bool,
    pub(crate) has_colour: bool,
}

/// The part that a piece of text plays, which decides its colour and weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Strong,
    Emphasis,
    Code,
    Faint,
    Heading,
    Question,
    Good,
    Bad,
    Struck,
    Cause,
    /// The first and the second case of an argument.
    First,
    Second,
    Inverse,
}

impl Ink {
    /// Returns a dark shade that can be read on a pale background, by its number among the 256 colours.
    fn on_pale(self) -> u8 {
        match self {
            Self::Good => 22,
            Self::Bad | Self::Struck => 124,
            Self::Cause => 19,
            Self::First => 24,
            Self::Second | Self::Question => 90,
            _ => 16,
        }
    }

    fn style(self) -> anstyle::Style {
        let plain = anstyle::Style::new();
        let colour = |colour: AnsiColor| plain.fg_color(Some(colour.into()));
        match self {
            Self::Plain => plain,
            Self::Strong => plain.bold(),
            Self::Emphasis => plain.italic(),
            Self::Code => colour(AnsiColor::Cyan),
            Self::Faint => plain.dimmed(),
            Self::Heading | Self::First => colour(AnsiColor::Cyan).bold(),
            Self::Question | Self::Second => colour(AnsiColor::Magenta).bold(),
            Self::Good => colour(AnsiColor::Green).bold(),
            Self::Bad => colour(AnsiColor::Red).bold(),
            Self::Struck => colour(AnsiColor::Red).strikethrough(),
            Self::Cause => colour(AnsiColor::Blue).bold(),
            Self::Inverse => plain.invert(),
        }
    }
}

impl Style {
    /// The style of pipes, files and transcripts.
    pub(crate) const PLAIN: Self = Self { width: 80, is_ascii: false, has_colour: false };

    pub(crate) fn sign(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.is_ascii { ascii } else { unicode }
    }

    pub(crate) fn paint(self, ink: Ink, text: &str) -> String {
        self.paint_on(ink, None, text)
    }

    pub(super) fn paint_lines(self, ink: Ink, lines: &[String]) -> Vec<String> {
        lines.iter().map(|line| self.paint(ink, line)).collect()
    }

    /// Paints text on a pale background, which is given by its number among the 256 colours.
    pub(super) fn paint_on(self, ink: Ink, background: Option<u8>, text: &str) -> String {
        let mut style = ink.style();
        if let Some(background) = background {
            // The terminal's own colours may be pale too.
            let dark = Ansi256Color(ink.on_pale());
            style = style.fg_color(Some(dark.into())).bg_color(Some(Ansi256Color(background).into()));
        }
        if self.has_colour && !text.is_empty() { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub(super) fn prose_width(self) -> usize {
        self.width.min(PROSE_WIDTH)
    }

    /// Wraps text, with `first` before its first line and `rest` before the others.
    pub(crate) fn wrap(self, text: &str, first: &str, rest: &str) -> Vec<String> {
        let options = Options::new(self.prose_width().max(width(first).max(width(rest)) + 10))
            .word_separator(line_breaks::separator_for(text))
            .word_splitter(WordSplitter::NoHyphenation)
            .initial_indent(first)
            .subsequent_indent(rest);
        textwrap::wrap(text, options).into_iter().map(String::from).collect()
    }
}

/// Counts the columns that a line takes. Its colour codes take none.
pub(crate) fn width(line: &str) -> usize {
    textwrap::core::display_width(line)
}

/// Returns `count` columns of a line from `skip` on, with all the line's colour codes.
pub(crate) fn clip(line: &str, skip: usize, count: usize) -> String {
    let (mut column, mut in_code) = (0, false);
    let is_kept = |&symbol: &char| {
        if in_code || symbol == '\x1b' {
            in_code = symbol != 'm';
            return true;
        }
        let start = column;
        column += width(symbol.encode_utf8(&mut [0; 4]));
        start >= skip && column <= skip + count
    };
    line.chars().filter(is_kept).collect()
}
