//! A line with one spelling for each sign, and without its comment or markup.

use std::cell::OnceCell;

use unicode_normalization::UnicodeNormalization;

use super::classify;

/// What forums, Markdown, LaTeX and string literals put around rows.
const MARKUP: [&str; 12] =
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<br>", "`", "\\\\", "\\hline", "\\n", "\\r"];

/// What a spreadsheet shows in a cell, which starts like a comment.
const SHEET_ERRORS: [&str; 6] = ["#DIV/", "#N/A", "#NAME", "#NUM", "#REF", "#VALUE"];

/// No row is so long, not even one of 25 cells with every mark.
pub(super) const LONGEST_ROW: usize = 4 << 10;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    /// Its comment if it has nothing else, as a Markdown heading looks just like one.
    pub(super) comment: String,
    /// The column in which its text is seen, if each byte of that stands for one character there.
    column: Option<usize>,
    kind: OnceCell<LineKind>,
}

/// What a line is to a grid that has a line for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Empty,
    /// A line of a frame, or a comment.
    Rule,
    Prose,
    /// It may be a row, whose cells lie between these bytes.
    Cells(usize, usize),
}

/// A stretch of a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
    pub(super) column: Option<usize>,
}

impl<'a> Span<'a> {
    /// Where a slice of its text starts in it.
    pub(super) fn offset(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The span of a slice of its text.
    pub(super) fn part(self, part: &'a str) -> Self {
        Self { text: part, line: self.line, column: self.column.map(|column| column + self.offset(part)) }
    }
}

impl Line {
    pub(super) fn new(number: usize, typed: &str) -> Self {
        let uncoloured = anstream::adapter::strip_str(typed).to_string();
        let mut text: String = match uncoloured.is_ascii() {
            true => uncoloured.chars().filter_map(plain).collect(),
            false => uncoloured.nfkc().filter_map(plain).collect(),
        };
        // Words beside a frame may be in any script, and move none of its cells.
        let is_frame_in_place = || {
            let bars = uncoloured.chars().enumerate().filter(|&(_, sign)| plain(sign) == Some('|'));
            bars.last().is_some_and(|(last, _)| text.rfind('|') == Some(last))
        };
        let column = (text.len() == uncoloured.chars().count() || is_frame_in_place()).then_some(1);
        let mut from = 0;
        while let Some(start) = text[from..].find("/* ").map(|start| from + start)
            && let Some(length) = text[start..].find(" */").map(|end| end + " */".len())
        {
            from = start + length;
            text.replace_range(start..from, &" ".repeat(length));
        }
        let comment = text.split_off(comment_start(&text));
        for tag in MARKUP {
            if text.contains(tag) {
                text = text.replace(tag, &" ".repeat(tag.len()));
            }
        }
        let quotation_marks = text.len() - text.trim_start_matches(['>', ' ']).len();
        text.replace_range(..quotation_marks, &" ".repeat(quotation_marks));
        let comment = match text.trim() {
            "" if comment.is_empty() => uncoloured.trim().to_owned(),
            "" => comment,
            _ => String::new(),
        };
        Self { number, text, comment, column, kind: OnceCell::new() }
    }

    /// What is left of it from a byte on.
    pub(super) fn from(&self, start: usize) -> Self {
        let (text, column) = (self.text[start..].to_owned(), self.column.map(|column| column + start));
        Self { number: self.number, text, comment: String::new(), column, kind: OnceCell::new() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len() + self.comment.len()
    }

    pub(super) fn span(&self) -> Span<'_> {
        Span { text: &self.text, line: self.number, column: self.column }
    }

    /// Whether it is empty or a rule.
    pub(super) fn is_gap(&self) -> bool {
        matches!(self.kind(), LineKind::Empty | LineKind::Rule)
    }

    /// Its cells, if it may be a row.
    pub(super) fn row(&self) -> Option<Span<'_>> {
        let LineKind::Cells(start, end) = self.kind() else { return None };
        Some(self.span().part(&self.text[start..end]))
    }

    pub(super) fn kind(&self) -> LineKind {
        *self.kind.get_or_init(|| {
            let text = self.text.as_str();
            // Three tabs are an open row of the smallest table.
            if text.trim().is_empty() && text.matches('\t').count() < 3 {
                return if self.comment.is_empty() { LineKind::Empty } else { LineKind::Rule };
            }
            if classify::is_rule(text) && !text.contains("....") {
                return LineKind::Rule;
            }
            let cells = classify::row_part(text);
            // Eight digits that make a date may as well be a row.
            let is_date = classify::is_date(cells) && cells.trim().len() > 8;
            let is_cells = (classify::is_cells(cells) || classify::is_table_row(cells)) && !classify::is_code(cells);
            if text.len() > LONGEST_ROW || !is_cells || is_date {
                return LineKind::Prose;
            }
            let start = self.span().offset(cells);
            LineKind::Cells(start, start + cells.len())
        })
    }
}

/// The ASCII sign that this one is used as, or none if it is invisible.
fn plain(sign: char) -> Option<char> {
    Some(match sign {
        '\t' | ' '..='~' => sign,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{ad}' => return None,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '◦' | '○' | '〇' | '×' => '.',
        '‐'..='―' | '−' | 'ー' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '│' | '┃' | '║' | '¦' | '‖' => '|',
        '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => ':',
        '─' | '━' | '═' | '┄' | '┅' | '┉' | '╌' | '╍' => '=',
        // A faint rule between the rows of one box.
        '┈' => '~',
        '╲' | '╳' => '\\',
        '╱' => '/',
        '\u{2500}'..='\u{257f}' => '+',
        _ if sign.is_whitespace() || sign.is_control() => ' ',
        _ => sign,
    })
}

/// A `#` or `//` after a space starts a comment, unless it is quoted, is part of a cell as in `| #12`, opens one of
/// Scheme's vectors, or is part of a puzzle's name.
fn comment_start(text: &str) -> usize {
    let start = text.trim_start();
    if start.starts_with('%') {
        return 0;
    }
    let mut is_quoted = false;
    let found = text.char_indices().find(|&(at, sign)| {
        is_quoted ^= sign == '"';
        let (before, rest) = text.split_at(at);
        let is_set_off = || before.is_empty() || before.ends_with([' ', '\t', ',']);
        if is_quoted || !(sign == '#' || rest.starts_with("//")) || !is_set_off() {
            return false;
        }
        let marks_a_cell =
            start.starts_with('|') && rest[1..].starts_with(|next: char| next.is_ascii_digit() || next == '-');
        let is_value = rest.starts_with("#(") || SHEET_ERRORS.iter().any(|name| rest.starts_with(name));
        !marks_a_cell && !is_value && !is_in_a_name(before, rest)
    });
    found.map_or(text.len(), |(at, _)| at)
}

/// Whether the sign that starts `rest` is one as in `Puzzle #1`, or in a name before a puzzle, as in `#7,53..7....`.
/// A puzzle that follows the sign directly, or follows code, has been commented out.
fn is_in_a_name(before: &str, rest: &str) -> bool {
    /// No name has so many digits and dots, and the smallest grid does. Only so much of a line is looked at.
    const GRID: usize = 16;
    let has_grid =
        |text: &str| text.bytes().take(200).filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count() >= GRID;
    let number = rest[1..].split([' ', '\t', ',', ';', ':', ')', '\'']).next().unwrap_or_default();
    let is_field = (1..GRID).contains(&number.len()) && rest[1 + number.len()..].starts_with([',', ';', '\t']);
    let is_numbered = number.len() < 8 && number.trim_end_matches('.').parse::<u32>().is_ok();
    let follows_a_word = before.trim_end_matches([' ', '.']).ends_with(|sign: char| sign.is_lowercase() && sign != 'x');
    let follows_a_name = !before.trim().is_empty() && !before.contains(['=', '(', '[', '{']);
    !has_grid(before)
        && ((is_numbered && follows_a_word) || (has_grid(rest) && (is_numbered || is_field || follows_a_name)))
}
