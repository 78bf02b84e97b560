//! The lists of cells, or of other tuples of numbers, that a program printed among its chatter.

use super::moves::row_and_column;

/// The numbers of one item, as they were printed. A cell such as `r1c3` is its row and its column.
pub(crate) type Tuple = Vec<isize>;

/// Returns each list in brackets that has tuples of this length, or else one list of all that stand outside brackets.
/// An empty pair of brackets counts only if there is nothing else.
pub(crate) fn lists(text: &str, length: usize) -> Vec<Vec<Tuple>> {
    let mut reader =
        ListReader { length, open: Vec::new(), lists: Vec::new(), loose: Vec::new(), has_empty_list: false };
    text.lines().for_each(|line| reader.read_line(&anstream::adapter::strip_str(line).to_string()));
    // A list may have been cut off.
    while !reader.open.is_empty() {
        reader.close();
    }
    if reader.lists.is_empty() && (reader.has_empty_list || !reader.loose.is_empty()) {
        reader.lists.push(reader.loose);
    }
    reader.lists
}

/// What has been read between a pair of brackets, or on a line outside any.
#[derive(Default)]
struct Group {
    numbers: Vec<isize>,
    tuples: Vec<Tuple>,
}

struct ListReader {
    length: usize,
    open: Vec<Group>,
    lists: Vec<Vec<Tuple>>,
    loose: Vec<Tuple>,
    has_empty_list: bool,
}

impl ListReader {
    fn read_line(&mut self, line: &str) {
        let is_in_a_word = |sign: char| sign.is_alphanumeric() || sign == '_';
        let mut outside = Group::default();
        let (mut has_words, mut is_label) = (false, false);
        let mut rest = line;
        while let Some(sign) = rest.chars().next() {
            let end = rest.find(|sign| !is_in_a_word(sign)).unwrap_or(rest.len()).max(sign.len_utf8());
            let before = &line[..line.len() - rest.len()];
            // The dash of `1-3` parts two numbers, and any other that touches a number is its sign.
            let is_negative = before.strip_suffix('-').is_some_and(|before| !before.ends_with(is_in_a_word));
            let word;
            (word, rest) = rest.split_at(end);
            let known = outside.tuples.len();
            match sign {
                '(' | '[' | '{' => self.open.push(Group::default()),
                ')' | ']' | '}' => outside.tuples.extend(self.close()),
                // What comes before a colon says what the list is of, as in `Peers of (4, 4):`.
                ':' if self.open.is_empty() && (has_words || rest.trim().is_empty()) => {
                    (outside, has_words) = (Group::default(), false);
                }
                _ if is_in_a_word(sign) => {
                    let is_a_number = sign.is_ascii_digit();
                    let word = if is_negative && is_a_number { &line[before.len() - 1..][..=end] } else { word };
                    let is_data = self.open.last_mut().unwrap_or(&mut outside).add(word, self.length);
                    if self.open.is_empty() && !is_data {
                        (has_words, is_label) = (true, ["of", "for"].contains(&word) || (is_label && word == "cell"));
                    }
                }
                _ => {}
            }
            if outside.tuples.len() > known && std::mem::take(&mut is_label) {
                outside.tuples.pop();
            }
        }
        if !has_words && outside.numbers.len() == self.length {
            outside.tuples.push(outside.numbers);
        }
        self.loose.extend(outside.tuples);
    }

    /// Ends the innermost group. Returns it if it is a tuple that stands outside any list.
    fn close(&mut self) -> Option<Tuple> {
        let Group { numbers, tuples } = self.open.pop()?;
        let is_tuple = tuples.is_empty() && numbers.len() == self.length;
        match self.open.last_mut() {
            Some(outer) if is_tuple => outer.tuples.push(numbers),
            Some(outer) if !tuples.is_empty() => outer.tuples.extend(tuples),
            // A number may be wrapped, as in `np.int64(3)`.
            Some(outer) if numbers.len() == 1 => outer.numbers.extend(numbers),
            Some(_) => {}
            None if is_tuple => return Some(numbers),
            None if tuples.is_empty() => self.has_empty_list |= numbers.is_empty(),
            None => self.lists.push(tuples),
        }
        None
    }
}

impl Group {
    /// Adds a number or a cell, and tells whether the word was one.
    fn add(&mut self, word: &str, length: usize) -> bool {
        let is_after_a_cell = self.tuples.last().is_some_and(|last| last.len() < length);
        match (word.parse(), row_and_column(word)) {
            // The digit of `r1c3=4` completes its cell.
            (Ok(digit), _) if is_after_a_cell => self.tuples.iter_mut().rev().take(1).for_each(|cell| cell.push(digit)),
            (Ok(number), _) => self.numbers.push(number),
            (_, Some((row, column))) => self.tuples.push(vec![row.cast_signed(), column.cast_signed()]),
            (Err(_), None) => return false,
        }
        true
    }
}

#[cfg(test)]
#[path = "../../tests/unit/read/tuples.rs"]
mod tests;
