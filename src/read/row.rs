//! A line that may be one row of a grid, with what each way of cutting it would give.

use super::tidy::{BLANKS, Line};
use super::word::{Cut, Word};
use crate::grid::Shape;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: Line,
    /// How strongly it is set off from the row above: 1 for each rule and 2 for each empty line.
    pub(super) gap: usize,
    widths: [usize; Cut::ALL.len()],
}

impl Row {
    pub(super) fn new(line: Line, gap: usize) -> Self {
        let cuts = Cut::ALL.map(|cut| cut.apply(&line));
        let [_, words, symbols, ..] = &cuts;
        let is_compact = Shape::of(symbols.len()).is_some() && words.iter().any(Word::is_run);
        let has_blanks = symbols.iter().any(|word| word.text == ".");
        let widths = std::array::from_fn(|at| match Cut::ALL[at] {
            Cut::Fields | Cut::Words if is_compact && cuts[at].len() < symbols.len() && symbols.len() == 16 => 0,
            // Where dots are the open cells, a space is a cell gone missing.
            Cut::Pitch(_) if has_blanks => 0,
            _ => cuts[at].len(),
        });
        Self { line, gap, widths }
    }

    pub(super) fn width(&self, cut: Cut) -> usize {
        Cut::ALL.iter().position(|&known| known == cut).map_or(0, |at| self.widths[at])
    }

    /// Whether it could be a faulty row of this size, rather than a title or a page number.
    pub(super) fn is_near(&self, cut: Cut, size: usize) -> bool {
        self.width(cut).abs_diff(size) <= size / 3
    }

    /// Whether it has nothing but separators.
    pub(super) fn is_hollow(&self) -> bool {
        self.width(Cut::Symbols) == 0
    }

    fn has_digits(&self) -> bool {
        self.line.text.contains(char::is_alphanumeric)
    }

    /// Whether it has no digit above 4.
    pub(super) fn is_low(&self) -> bool {
        !self.line.text.contains(|sign: char| sign.is_alphanumeric() && !"01234xX".contains(sign))
    }

    /// How many columns it would label, if its words count up from the start.
    pub(super) fn heading(&self) -> Option<usize> {
        let words = Cut::Words.apply(&self.line);
        let words = if words.len() < 4 { Cut::Symbols.apply(&self.line) } else { words };
        (words.len() >= 4 && count_up(words.iter().map(|word| word.text.as_str())) == words.len())
            .then_some(words.len())
    }

    /// Its first word, and where that ends.
    fn label(&self) -> (&str, usize) {
        let text = &self.line.text;
        let rest = text.trim_start_matches([' ', '\t', '|', '"', '*']);
        let length = rest.find(|sign: char| !sign.is_ascii_alphanumeric()).unwrap_or(rest.len());
        (&rest[..length], text.len() - rest.len() + length)
    }

    fn without_label(&self) -> Self {
        let (label, end) = self.label();
        let text = &self.line.text;
        let mut rest = text[end..].trim_start_matches(['"', '*']);
        rest = rest.strip_prefix([',', ';', '\t', ':', ')', '.']).unwrap_or(rest);
        // A frame may have the label on its right too, or a note.
        if let Some((cells, after)) = rest.rsplit_once('|')
            && cells.trim_start().starts_with('|')
            && after.trim() == label
        {
            rest = &rest[..=cells.len()];
        }
        Self::new(self.line.only(rest), self.gap)
    }
}

/// How many of the labels count up from the first, which is 0, 1 or A, perhaps after an `r` or `c`.
pub(super) fn count_up<'a>(labels: impl Iterator<Item = &'a str>) -> usize {
    let (mut count, mut next) = (0, None);
    for label in labels {
        let number = match label.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase())),
            _ => label.trim_start_matches(['r', 'R', 'c', 'C']).parse().ok(),
        };
        let Some(number) = number.filter(|&number| number < 100) else { break };
        let (letter_a, letter_i) = (usize::from(b'A'), usize::from(b'I'));
        let follows = match next {
            None => number <= 1 || number == letter_a,
            // Some skip I, which looks like 1, and some go on from 9 to A.
            Some(next) => number == next || [(letter_i, letter_i + 1), (10, letter_a)].contains(&(next, number)),
        };
        if !follows {
            break;
        }
        (count, next) = (count + 1, Some(number + 1));
    }
    count
}

/// The first rows without their labels, as far as those count up.
pub(super) fn unlabelled(rows: &[Row]) -> Vec<Row> {
    let count = count_up(rows.iter().take(26).map(|row| row.label().0));
    if count < 4 { Vec::new() } else { rows[..count].iter().map(Row::without_label).collect() }
}

/// Makes gaps of the lines without digits that only draw the frame, as the other rows show.
pub(super) fn drop_frames(rows: &mut Vec<Row>) {
    let filled: Vec<&Row> = rows.iter().filter(|row| row.has_digits()).take(64).collect();
    let is_blank = |word: &Word| word.text.len() == 1 && BLANKS.contains(&word.text);
    let has_blanks = |row: &&Row| {
        let is_typed = |word: &&Word| row.line.text.contains(&word.text);
        Cut::Words.apply(&row.line).iter().filter(is_typed).any(|word| is_blank(word) || word.is_run())
    };
    let has_holes = |row: &&Row| row.widths.iter().any(|&width| width > row.width(Cut::Symbols));
    let spells_blanks = || filled.iter().filter(|row| has_blanks(row)).count() * 2 > filled.len();
    let is_sheet = rows.iter().any(Row::is_hollow) && filled.iter().any(has_holes) && !spells_blanks();
    let is_row = |row: &Row| match row.line.text.chars().find(|&sign| BLANKS.contains(sign)) {
        _ if row.has_digits() => true,
        None => is_sheet || filled.is_empty(),
        Some('.') if filled.is_empty() => true,
        Some(blank) => filled.iter().any(|other| {
            let is_as_wide = |cut| row.width(cut) == other.width(cut) && row.width(cut) > 3;
            let is_faulty = blank == '.' && row.is_near(Cut::Symbols, other.width(Cut::Symbols));
            let is_used = blank == '.' || other.line.text.contains(blank);
            is_used && (is_faulty || is_as_wide(Cut::Symbols) || is_as_wide(Cut::Words))
        }),
    };
    let keep: Vec<bool> = rows.iter().map(is_row).collect();
    let (mut keep, mut gap) = (keep.into_iter(), 0);
    rows.retain_mut(|row| {
        let kept = keep.next() == Some(true);
        row.gap += std::mem::take(&mut gap);
        if !kept {
            gap = row.gap + 1;
        }
        kept
    });
}
