//! What a text looks like: cells, a frame, a date, words.

use crate::grid::Shape;

/// The signs that stand for an open cell.
pub(super) const BLANKS: &str = ".0_*xX-?";

/// No row has so many cells, not even a faulty one with a label.
pub(super) const BEYOND_A_ROW: usize = 30;

pub(super) fn is_separator(sign: char) -> bool {
    matches!(sign, ' ' | '\t' | ',' | ';' | '|' | ':' | '/' | '&' | '\\')
}

/// Whether it counts as a cell where each cell is one character.
pub(super) fn is_symbol(sign: char) -> bool {
    !is_separator(sign) && !matches!(sign, '\'' | '"' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '!' | '+')
}

pub(super) fn symbol_count(text: &str) -> usize {
    text.matches(is_symbol).count()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit() && sign != '0')
}

/// Whether it has a digit that a grid of this size lacks.
pub(super) fn exceeds(text: &str, size: usize) -> bool {
    text.chars().filter_map(|sign| sign.to_digit(10)).any(|digit| digit as usize > size)
}

/// Whether it is as open as a puzzle is, rather than a solution or a number, of which a tenth is zeros.
pub(super) fn is_open(text: &str) -> bool {
    text.matches(|sign| BLANKS.contains(sign)).count() * 4 >= symbol_count(text)
}

/// What programs and spreadsheets print for no value.
pub(super) fn is_blank_word(word: &str) -> bool {
    ["none", "null", "nil", "nan", "na", "set"].iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Whether it is a line of a frame that could not be a row of open cells.
pub(super) fn is_rule(text: &str) -> bool {
    let is_drawn = text.contains(['+', '=', '~']) || (text.contains("--") && text.contains(['.', '*', ':', '\'']));
    is_drawn && !text.contains(char::is_alphanumeric)
}

/// Whether it is a rule or a line of dashes. It is asked only where dashes are not the open cells.
pub(super) fn is_rule_or_dashes(text: &str) -> bool {
    is_rule(text) || (text.contains("--") && !text.contains(char::is_alphanumeric))
}

/// Whether it assigns a list to a name, or only opens or closes lists, as `],` does. A row of open cells has more signs.
pub(super) fn is_code(text: &str) -> bool {
    let is_assignment = text.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with(['[', '{', '(']));
    is_assignment || (text.contains(['[', ']', '{', '}']) && symbol_count(text) == 0 && text.trim().len() <= 6)
}

/// Whether it is a row of a spreadsheet with a digit in it, and with words or an error in one field at most.
pub(super) fn is_table_row(text: &str) -> bool {
    let fields = || text.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
    let is_digit = |field: &str| field.len() == 1 && has_digit(field);
    // A sentence has fewer commas than the row of a 6x6.
    fields().count() > 5 && fields().any(is_digit) && fields().filter(|field| field.len() > 1).count() <= 1
}

/// Whether it is made of cells, allowing for a slip or two, rather than of words.
pub(super) fn is_cells(text: &str) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() && !"xXoO".contains(sign);
    let is_players_digit = |word: &str| matches!(word.as_bytes(), [b'u', b'1'..=b'9']);
    let words = text.split(|sign: char| !sign.is_alphanumeric());
    let mut words = words.filter(|word| !is_blank_word(word) && !is_players_digit(word));
    let letters: Vec<char> = words.clone().flat_map(str::chars).filter(|&sign| is_letter(sign)).collect();
    let blanks = text.matches(['.', '_', '*', '-', '?']).count();
    let cells = words.clone().flat_map(str::chars).count() + blanks;
    let breaks = text.matches([',', ';', '\t', '|', '&']).count();

    // A label or a slip is a letter here and there. Three together spell something.
    let is_spelled =
        words.clone().flat_map(|word| word.split(|sign| !is_letter(sign))).any(|run| run.chars().count() > 2);
    if !is_spelled && letters.len() * 4 <= cells.max(breaks + 1) {
        return true;
    }
    // A title may keep to the early alphabet, as `page 12 of 100` does, but it has a word that stands alone.
    if text.split(' ').any(|word| {
        word.len() > 1
            && word.len() < 11
            && word.bytes().all(|byte| byte.is_ascii_lowercase())
            && !word.as_bytes().is_sorted()
    }) && blanks < 2
    {
        return false;
    }
    // Otherwise the letters must be the digits of a 12x12 or larger, which only at 25x25 go past P.
    /// A row of a 12x12, or the breaks in one, allowing for a lost cell.
    const WIDE_ROW: usize = 11;
    /// A whole 25x25, allowing for a lost row.
    const LARGEST_GRID: usize = Shape::LARGEST * (Shape::LARGEST - 1);
    /// No word is so long, and a whole 12x12 is longer.
    const LONG_RUN: usize = 128;
    let row = Shape::LARGEST;
    let is_largest =
        cells == row || cells >= LARGEST_GRID || breaks + 1 >= row || text.split_whitespace().count() >= row;
    let last = if is_largest { 'Y' } else { 'P' };
    let outside = |first: char, last: char| letters.iter().filter(|&letter| !(first..=last).contains(letter)).count();
    let slips = outside('A', last).min(outside('a', last.to_ascii_lowercase()));
    let is_wide = cells >= WIDE_ROW || breaks >= WIDE_ROW;
    let is_drawn =
        blanks + text.matches('0').count() >= 2 || breaks >= 4 || cells > LONG_RUN || words.all(|word| word.len() <= 1);
    (slips == 0 && (is_wide || is_drawn)) || (slips == 1 && is_wide && is_drawn)
}

/// Whether it starts with a date such as `2024-05-12`, which has only digits and blanks too.
pub(super) fn is_date(text: &str) -> bool {
    let first = text.trim_start().split([' ', ',', ';', '\t', 'T']).next().unwrap_or_default();
    let parts: Vec<&str> = match first.len() == 8 && first.bytes().all(|byte| byte.is_ascii_digit()) {
        true => vec![&first[..4], &first[4..6], &first[6..]],
        false => first.splitn(4, ['-', '.', '/']).collect(),
    };
    let is_year = |part: &str| part.len() == 4 && part.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    let is_day = |part: &str| part.len() == 2 && part.parse().is_ok_and(|day: u32| (1..=31).contains(&day));
    let [first, middle, last] = parts[..] else { return false };
    is_day(middle) && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last)))
}

/// Whether it is ratings, times or dates: it has a date, or is all numbers of which some have decimals.
pub(super) fn is_figures(text: &str) -> bool {
    let mut words = text.split(|sign| !is_symbol(sign)).filter(|word| !word.is_empty());
    let has_decimals = |word: &str| word.trim_matches('.').trim_end_matches(".0").contains('.');
    words.clone().any(is_date) || (words.clone().all(|word| word.parse::<f64>().is_ok()) && words.any(has_decimals))
}

/// The words that name what comes after them, such as the key in `{"id": 7, "solution": `.
pub(super) fn label(before: &str) -> &str {
    // No label is longer, and a line may have thousands of grids.
    let start = before.ceil_char_boundary(before.len().saturating_sub(40));
    before[start..].rsplit([',', ';', '{']).next().unwrap_or_default()
}

/// Whether a label's last word says that a number follows, and no grid.
pub(super) fn names_a_number(label: &str) -> bool {
    let last = label.rsplit(|sign: char| !sign.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
    let names = ["id", "uid", "uuid", "ref", "key", "hash", "seed", "number", "serial", "time", "timestamp"];
    last.ends_with("Id") || names.contains(&last.to_lowercase().as_str())
}

/// The number in a leading `r3`, and the rest of the line.
pub(super) fn row_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start().strip_prefix('r')?;
    let (number, rest) = text.split_at(text.find([' ', '|', ':'])?);
    Some((number.parse::<u8>().ok()?.into(), rest))
}

/// The line without what may stand around a row: `Row 3:`, `r3`, a bullet, a variable, a list's brackets, a note.
pub(super) fn row_part(text: &str) -> &str {
    let is_row_name = |name: &str| name.trim().len() <= "row 25".len() && name.trim().to_lowercase().starts_with("row");
    let is_unbroken_row = |cells: &&str| !cells.trim().contains([' ', '|']) && Shape::of(cells.trim().len()).is_some();
    let named = text.split_once(':').filter(|(name, _)| is_row_name(name)).map(|(_, cells)| cells);
    let assigned =
        text.split_once('=').map(|(_, cells)| cells).filter(|cells| cells.trim_start().starts_with(['"', '\'']));
    let bulleted =
        ["- ", "* "].iter().find_map(|bullet| text.trim_start().strip_prefix(bullet)).filter(is_unbroken_row);
    let text = named.or(assigned).or(bulleted).or(row_label(text).map(|(_, cells)| cells)).unwrap_or(text);
    list_items(text).unwrap_or_else(|| without_note(text))
}

/// What stands between the brackets of a line that is one list.
fn list_items(text: &str) -> Option<&str> {
    let (before, items) = text.split_once(['[', '{', '('])?;
    let items = items.trim_end_matches([' ', ',', ';']).strip_suffix([']', '}', ')'])?;
    let mut depths = items.chars().scan(0, |depth, sign| {
        *depth += i32::from("[{(".contains(sign)) - i32::from("]})".contains(sign));
        Some(*depth)
    });
    // A shorter list is one cell's marks, or a remark. A row's name, if it has one, is short and has its number.
    let is_row_name = symbol_count(before) <= "row_25=".len()
        && !items.starts_with('[')
        && before.contains(|sign: char| sign.is_ascii_digit());
    let is_row = items.split([',', ' ']).count() > 3
        && !before.contains('|')
        && (is_row_name || symbol_count(&before.replace("- ", "")) == 0);
    (is_row && depths.all(|depth| depth >= 0)).then_some(items)
}

/// Cuts off the note that may follow a row's frame. Its words may be in a script that has no small letters.
fn without_note(text: &str) -> &str {
    let is_of_a_word = |sign: char| sign.is_alphabetic() && !sign.is_uppercase();
    let is_note = |after: &str| after.matches(is_of_a_word).count() > 1 && !is_cells(after);
    match text.rsplit_once('|') {
        Some((cells, after)) if cells.contains('|') && is_note(after) => &text[..=cells.len()],
        _ => text,
    }
}
