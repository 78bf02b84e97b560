//! What the terminal can do, and the colours that roles get there.

use anstyle::{Ansi256Color, AnsiColor};
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::document::plain_text::is_plain_ascii;

/// Longer lines of prose are hard to read, however wide the window.
const PROSE_WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) width: usize,
    pub(crate) is_ascii: bool,
    pub(crate) has_colour: bool,
}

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
    First,
    Second,
    Inverse,
}

impl Ink {
    /// A dark shade, by its number among the 256 colours.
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
    /// For pipes, files and transcripts.
    pub(crate) const PLAIN: Self = Self { width: 80, is_ascii: false, has_colour: false };

    pub(crate) fn sign(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.is_ascii { ascii } else { unicode }
    }

    pub(crate) fn paint(self, ink: Ink, text: &str) -> String {
        self.paint_on(ink, None, text)
    }

    /// On a pale background, by its number among the 256 colours.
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

    /// Breaks at spaces only, so that `x-wing` and `r1c3<>4` stay whole.
    pub(crate) fn wrap(self, text: &str, first: &str, rest: &str) -> Vec<String> {
        let options = Options::new(self.prose_width().max(width(first).max(width(rest)) + 10))
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .initial_indent(first)
            .subsequent_indent(rest);
        textwrap::wrap(text, options).into_iter().map(String::from).collect()
    }
}

/// The columns that a line takes, less its colour codes.
pub(crate) fn width(line: &str) -> usize {
    if is_plain_ascii(line) { line.len() } else { textwrap::core::display_width(line) }
}

/// The `count` columns of a line from `skip` on, with all its colour codes.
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
