//! Spells a line in plain ASCII signs, and tells grid from prose.

/// The signs that stand for an open cell.
pub(super) const BLANKS: &str = ".0_*xX-?";

/// What forums, Markdown, LaTeX and string literals put around rows.
const MARKUP: [&str; 12] =
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<br>", "`", "\\\\", "\\hline", "\\n", "\\r"];

/// A line without its comment, with one spelling for each sign.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    /// Whether each character still stands in the column where it was typed.
    pub(super) aligned: bool,
}

impl Line {
    pub(super) fn new(number: usize, typed: &str) -> Self {
        let (mut text, mut aligned) = (String::with_capacity(typed.len()), true);
        let mut signs = typed.chars();
        while let Some(sign) = signs.next() {
            match sign {
                '\x1b' => _ = signs.find(char::is_ascii_alphabetic),
                '…' => text.push_str("..."),
                '‥' => text.push_str(".."),
                '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{ad}' | '\x1a' => {}
                _ => {
                    text.push(plain(sign));
                    continue;
                }
            }
            aligned = false;
        }
        let mut text = without_block_comments(text);
        text.truncate(comment_start(&text));
        for tag in MARKUP {
            if text.contains(tag) {
                text = text.replace(tag, &" ".repeat(tag.len()));
            }
        }
        let quoted = text.len() - text.trim_start_matches(['>', ' ']).len();
        Self { number, text, aligned }.without_start(quoted)
    }

    /// The line with spaces for its first `length` bytes.
    pub(super) fn without_start(mut self, length: usize) -> Self {
        let spaces = " ".repeat(self.text[..length].chars().count());
        self.text.replace_range(..length, &spaces);
        self
    }

    /// The line with spaces for all that comes before `part`, a slice of its text, and nothing after.
    pub(super) fn only(&self, part: &str) -> Self {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text: self.text[..start + part.len()].to_owned(), ..*self }.without_start(start)
    }
}

fn plain(sign: char) -> char {
    match sign {
        '\t' | ' '..='~' => sign,
        '\u{ff01}'..='\u{ff5e}' => char::from((sign as u32 - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' | '☐' | '◦' | '○' | '〇' | '×' => '.',
        '‐'..='―' | '−' | 'ー' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '│' | '┃' | '║' | '¦' | '‖' => '|',
        '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => ':',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        _ if sign.is_whitespace() || sign.is_control() => ' ',
        _ => sign,
    }
}

fn without_block_comments(text: String) -> String {
    if !text.contains("/* ") {
        return text;
    }
    let blanked = |piece: &str| match piece.find("/* ").filter(|_| piece.ends_with(" */")) {
        Some(start) => piece[..start].to_owned() + &" ".repeat(piece[start..].chars().count()),
        None => piece.to_owned(),
    };
    text.split_inclusive(" */").map(blanked).collect()
}

/// A `#` or `//` after a space starts a comment, unless it is quoted or is part of a cell, as in `#12`.
fn comment_start(text: &str) -> usize {
    let start = text.trim_start();
    if start.starts_with(['#', '%']) || start.starts_with("//") {
        return 0;
    }
    let mut quoted = false;
    for (at, sign) in text.char_indices() {
        quoted ^= sign == '"';
        if !quoted && (sign == '#' || text[at..].starts_with("//")) && text[..at].ends_with([' ', '\t', ',']) {
            let marks_cell = sign == '#' && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
            let is_error =
                ["#DIV/", "#N/A", "#NAME", "#NUM", "#REF", "#VALUE"].iter().any(|name| text[at..].starts_with(name));
            if !(is_error || (marks_cell && start.starts_with('|'))) {
                return at;
            }
        }
    }
    text.len()
}

/// Whether it is a line of a frame that could not be a row of open cells.
pub(super) fn is_rule(text: &str) -> bool {
    let framed = text.contains(['+', '=', '~']) || (text.contains("--") && text.contains(['.', '*', ':', '\'']));
    framed && !text.contains(char::is_alphanumeric)
}

/// Whether it is made of cells, allowing for a slip or two, rather than of words.
pub(super) fn is_gridlike(text: &str) -> bool {
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !is_blank_word(word));
    let (mut letters, mut spelled, mut digits) = (String::new(), false, 0);
    for word in words {
        let mut run = 0;
        for sign in word.chars() {
            let is_letter = sign.is_alphabetic() && !"xXoO".contains(sign);
            run = if is_letter { run + 1 } else { 0 };
            spelled |= run > 2;
            if is_letter { letters.push(sign) } else { digits += 1 }
        }
    }
    let blanks = text.matches(['.', '_', '*', '-', '?']).count();
    let holes = text.matches([',', ';', '\t', '|']).count();
    let count = letters.chars().count();
    let cells = count + digits + blanks;
    let last =
        if cells == 25 || cells >= 600 || holes >= 24 || text.split_whitespace().count() >= 25 { 24 } else { 15 };
    let one_case = [b'a', b'A'].iter().any(|&first| letters.bytes().all(|letter| letter.wrapping_sub(first) <= last));
    let few_letters = !spelled && count * 4 <= cells.max(holes);
    few_letters || (one_case && (cells >= 11 || holes >= 11 || blanks >= 2 || text.matches('|').count() >= 4))
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit() && sign != '0')
}

/// What programs and spreadsheets print for no value.
pub(super) fn is_blank_word(word: &str) -> bool {
    ["none", "null", "nil", "nan", "na", "set"].iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Whether it starts with a date such as `2024-05-12`, which has only digits and blanks too.
pub(super) fn is_date(text: &str) -> bool {
    let first = text.trim_start().split([' ', ',', ';', '\t']).next().unwrap_or_default();
    let parts: Vec<&str> = first.splitn(4, ['-', '.', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && part.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    let is_day = |part: &str| part.len() == 2 && part.parse().is_ok_and(|day: u32| (1..=31).contains(&day));
    let [first, middle, last] = parts[..] else { return false };
    is_day(middle) && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last)))
}

/// A user's text, short and harmless enough for a message.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 24;
    let text = text.trim();
    let harmless = |sign: char| if sign.escape_debug().len() > 2 || sign.is_control() { ' ' } else { sign };
    let start: String = text.chars().take(LONGEST).map(harmless).collect();
    format!("`{start}{}`", if text.chars().nth(LONGEST).is_some() { "..." } else { "" })
}
