//! The small words of a lesson: names, cells, houses and digits, in any case and spacing.

use super::technique_names::all_names;
use crate::engine::count;
use crate::grid::{Candidate, Cell, Digit, Digits, House, Kind, Names, Puzzle, Rectangle};
use crate::language::{complain, complaint};
use crate::lesson::request::{Claim, Question};
use crate::logic::{LADDER, Technique};
use crate::read::ReadError;

/// `Simple Colouring` as `simple-coloring`.
pub(crate) fn plain(text: &str) -> String {
    let words: Vec<&str> = text.split([' ', '_', '-', '\u{a0}']).filter(|word| !word.is_empty()).collect();
    words.join("-").to_lowercase().replace("colour", "color")
}

/// The user's text, cut to a length that suits a message.
pub(crate) fn quoted(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    format!("`{short}{}`", if short.len() < text.len() { "..." } else { "" })
}

/// The known name that is a slip of the finger away.
pub(crate) fn near<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let text = plain(&text.chars().take(40).collect::<String>());
    let distances = known.into_iter().map(|name| (strsim::damerau_levenshtein(&text, name), name));
    let close = distances
        .filter(|(distance, name)| *distance <= name.len().div_ceil(4) || text.len() > 2 && name.starts_with(&text));
    close.min_by_key(|(distance, _)| *distance).map(|(_, name)| name)
}

pub(crate) fn unknown<'a>(what: &str, text: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match near(text, known.iter().copied()) {
        Some(meant) => complain!("unknown {what} {text}; did you mean `{meant}`?", what, meant, text = quoted(text)),
        None => complain!(
            "unknown {what} {text}; expected one of {known}",
            what,
            text = quoted(text),
            known = known.join(", ")
        ),
    }
}

/// A technique by its own name, or by one that other sites and courses use.
pub(crate) fn technique(text: &str) -> Result<Technique, String> {
    let squeezed = |name: &str| plain(name).replace(['-', '/', '(', ')'], "").trim_end_matches('s').to_owned();
    let wanted = squeezed(text);
    let is_meant = |known: &Technique| all_names(*known).any(|name| squeezed(name) == wanted);
    if let Some(found) = LADDER.iter().copied().find(is_meant) {
        return Ok(found);
    }
    // Wings are told apart by a letter or two, so one that is nearly ours is another technique, and no slip of the finger.
    let is_other_wing = wanted.ends_with("wing") && wanted.len() <= "uvwxyzwing".len();
    let advice = match near(text, LADDER.iter().flat_map(|&known| all_names(known))) {
        _ if wanted == "lockedcandidate" => complain!("it has two forms here, `pointing` and `claiming`"),
        Some(meant) if !is_other_wing => complain!("did you mean `{meant}`?", meant),
        _ => complain!("`pencilmark techniques` lists them"),
    };
    Err(complain!("unknown technique {text}; {advice}", advice, text = quoted(text)))
}

/// Reads techniques that are set apart by commas, and returns each once, the easiest first.
pub(crate) fn techniques(text: &str) -> Result<Vec<Technique>, String> {
    let named = text.trim_end_matches([',', ' ']).split(',').map(|name| technique(name.trim()));
    Ok(named.collect::<Result<std::collections::BTreeSet<_>, _>>()?.into_iter().collect())
}

fn compact(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_whitespace()).collect::<String>().to_lowercase()
}

fn outside(text: &str, names: Names) -> String {
    let (first, size) = (names.numbering.first(), names.shape.size);
    complain!(
        "{text} is outside the grid: rows, columns and boxes run from {first} to {last}",
        first,
        text = quoted(text.trim()),
        last = first + size - 1
    )
}

pub(crate) fn cell(text: &str, names: Names) -> Result<Cell, String> {
    let numbers = |name: &str| {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        Some((row.parse().ok()?, column.parse().ok()?))
    };
    let (row, column) = numbers(&compact(text)).ok_or_else(|| {
        complain!("{text} is not a cell; write its row and column, as in r1c3", text = quoted(text.trim()))
    })?;
    let houses = names.numbered(Kind::Row, row).zip(names.numbered(Kind::Column, column));
    houses.map(|(row, column)| names.shape.cell(row.index(), column.index())).ok_or_else(|| outside(text, names))
}

/// A cell as in a claim, where it may also be `A2`: row A, column 2.
fn claimed_cell(text: &str, names: Names) -> Result<Cell, String> {
    let name = compact(text);
    let Some((letter, column)) = lettered(&name) else { return cell(text, names) };
    // Some leave out I, which looks like 1. On a larger grid J is the tenth row.
    let letter = if letter == b'j' && names.shape.size == 9 { b'i' } else { letter };
    let row = usize::from(letter - b'a');
    match names.numbered(Kind::Column, column).filter(|_| row < names.shape.size) {
        Some(column) => Ok(names.shape.cell(row, column.index())),
        None => {
            let last = char::from(b'A' + names.shape.size as u8 - 1);
            Err(complain!("{cause}, or the rows from A to {last}", last, cause = outside(text, names)))
        }
    }
}

/// The letter and the number of a name such as `a2`.
fn lettered(name: &str) -> Option<(u8, usize)> {
    let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some((letter, name[1..].parse().ok()?))
}

/// A cell that stands alone, as `r1c2` or `A2`. Here `c2` or `b7` is more likely meant as a house, and is refused.
pub(crate) fn lone_cell(text: &str, names: Names) -> Result<Cell, String> {
    let is_house = text.trim().starts_with(|letter| Kind::ALL.iter().any(|kind| kind.letter() == letter));
    if is_house { cell(text, names) } else { claimed_cell(text, names) }
}

pub(crate) fn no_diagonals() -> String {
    complain!("this puzzle has no diagonals; `diagonals: true` adds them")
}

/// Advice for a puzzle that fails on the usual boxes. `how` is the key or flag that sets boxes, up to its value.
pub(crate) fn try_tall_boxes(puzzle: &Puzzle, how: &str) -> Option<String> {
    let tall = count::only_on_tall_boxes(puzzle)?;
    let Rectangle { height, width } = tall;
    Some(complain!(
        "the puzzle fails on the usual boxes, but has one solution on boxes of {height} rows by {width} columns; if those \
         are meant, add `{how}{tall}`",
        height,
        width,
        how,
        tall
    ))
}

/// The error, with that advice if it is of givens that clash.
pub(crate) fn advised(error: ReadError, how: &str) -> ReadError {
    match error.clashing.as_deref().and_then(|puzzle| try_tall_boxes(puzzle, how)) {
        Some(advice) => ReadError { cause: format!("{}; {advice}", error.cause), ..error },
        None => error,
    }
}

pub(crate) fn house(text: &str, names: Names) -> Result<House, String> {
    let name = compact(text).replace('-', "");
    let numbered = |kind: Kind| {
        let number = name.strip_prefix(kind.name()).or_else(|| name.strip_prefix(kind.letter()))?;
        let first = names.numbering.first();
        let missing = || match kind {
            Kind::Diagonal if !names.shape.has_diagonals() => no_diagonals(),
            Kind::Diagonal => complain!(
                "{text} is no diagonal: they are d{first} and d{last}",
                first,
                text = quoted(text.trim()),
                last = first + 1
            ),
            _ => outside(text, names),
        };
        Some(names.numbered(kind, number.parse().ok()?).ok_or_else(missing))
    };
    let unread = || Err(complain!("{text} is not a house; write r3, c2 or b7", text = quoted(text)));
    Kind::ALL.into_iter().find_map(numbered).unwrap_or_else(unread)
}

/// One digit, as its symbol or its number.
pub(crate) fn digit(text: &str, names: Names) -> Result<Digit, String> {
    let name = compact(text);
    let digit = name.parse().map_or_else(|_| name.parse().ok().and_then(Digit::from_symbol), Digit::new);
    digit.filter(|&digit| names.shape.digits().has(digit)).ok_or_else(|| {
        complain!(
            "{text} is not a digit here; they run from 1 to {rule}",
            text = quoted(text.trim()),
            rule = Digit::at(names.shape.size - 1)
        )
    })
}

/// Symbols run together, as pencil marks are. `-` is none.
pub(crate) fn digits(text: &str, names: Names) -> Result<Digits, String> {
    let symbols = text.matches(|symbol: char| !symbol.is_whitespace() && symbol != ',');
    symbols.filter(|_| text.trim() != "-").map(|symbol| digit(symbol, names)).collect()
}

/// `r1c3=4`.
pub(crate) fn placement(text: &str, names: Names) -> Result<Candidate, String> {
    let parts = text.split_once('=').filter(|_| denial(text).is_none());
    let (name, value) = parts
        .ok_or_else(|| complain!("expected a cell and its digit, as in r1c3=4, not {text}", text = quoted(text)))?;
    Ok(claimed_cell(name, names)?.with(digit(value, names)?))
}

fn denial(text: &str) -> Option<(&str, &str)> {
    ["<>", "!=", "\u{2260}"].into_iter().find_map(|sign| text.split_once(sign))
}

/// `r1c3<>24`, or `r1c3,r2c2<>2`.
pub(crate) fn removals(text: &str, names: Names) -> Result<Vec<Candidate>, String> {
    let expected = || complain!("expected a cell and what it loses, as in r1c3<>24, not {text}", text = quoted(text));
    let (cells, lost) = denial(text).ok_or_else(expected)?;
    let cells: Vec<Cell> = cells.split(',').map(|name| claimed_cell(name, names)).collect::<Result<_, _>>()?;
    let lost = Some(digits(lost, names)?).filter(|lost| !lost.is_empty()).ok_or_else(expected)?;
    Ok(cells.iter().flat_map(|cell| lost.iter().map(|digit| cell.with(digit))).collect())
}

pub(crate) fn question(text: &str, names: Names) -> Result<Question, String> {
    match denial(text) {
        Some((cells, _)) if cells.contains(',') && removals(text, names).is_ok() => {
            Err(complain!("ask about one cell at a time, not {text}", text = quoted(cells.trim())))
        }
        Some((_, lost)) if lost.trim().len() > 1 => {
            let tip = if names.shape.size > 9 { complaint("; ten is A") } else { "" };
            Err(complain!("ask about one symbol at a time, not {text}{tip}", tip, text = quoted(lost.trim())))
        }
        Some((name, lost)) => Ok(Question::IsNot(claimed_cell(name, names)?.with(digit(lost, names)?))),
        None if text.contains('=') => placement(text, names).map(Question::Is),
        None => lone_cell(text, names).map(Question::Cell),
    }
}

/// A claim, or a cell alone. Whatever is wrong with it, the message shows a good one.
pub(crate) fn claim_or_cell(text: &str, names: Names) -> Result<Question, String> {
    let has_sign = denial(text).is_some() || text.contains('=');
    match question(text, names) {
        Err(cause) if has_sign => Err(with_a_good_claim(&cause)),
        Err(_) => Err(no_claim(text)),
        question => question,
    }
}

pub(crate) fn claim(text: &str, names: Names) -> Result<Claim, String> {
    claim_or_cell(text, names)?.claim().ok_or_else(|| no_claim(text))
}

/// The example's cell and digits are within the smallest grid, under either numbering.
fn with_a_good_claim(cause: &str) -> String {
    complain!("{cause}. A claim is written r1c3=4 (it is 4) or r1c3<>2 (it is not 2)", cause)
}

fn no_claim(text: &str) -> String {
    with_a_good_claim(&complain!("{text} is not a claim", text = quoted(text.trim())))
}

/// A claim, or several that deny digits, as in `r1c3<>24` or `r1c3,r2c2<>2`.
pub(crate) fn claims(text: &str, names: Names) -> Result<Vec<Claim>, String> {
    let text = text.trim();
    let sides = text.split(['=', '>', '\u{2260}']).filter(|side| !side.is_empty());
    if sides.count() > 2 {
        return Err(with_a_good_claim(complaint("make one claim at a time")));
    }
    if denial(text).is_none() {
        return claim(text, names).map(|claim| vec![claim]);
    }
    let removed = removals(text, names).map_err(|cause| with_a_good_claim(&cause))?;
    Ok(removed.into_iter().map(|candidate| Claim { candidate, is_denial: true }).collect())
}
