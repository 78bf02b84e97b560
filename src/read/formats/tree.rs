//! The brackets of source code and JSON as a tree, for `lists` and `dictionary`. Any closer ends the innermost list.

use crate::language::complain;
use crate::read::classify::{self, BEYOND_A_ROW};
use crate::read::line::{Line, Span};
use crate::read::splits::{Brackets, CellText};
use crate::read::types::ReadError;

const DEEPEST: usize = 64;

/// The largest grid has far fewer marks and commas. No line is looked at beyond the one that reaches this count.
const MOST_TOKENS: usize = 400_000;

pub(super) struct Node<'a> {
    /// Its opening bracket, or the whole of a number, name or string.
    pub(super) span: Span<'a>,
    /// What stood before its `:` or `=`.
    pub(super) key: Option<Box<Self>>,
    /// `None` unless it is a list.
    pub(super) items: Option<Vec<Self>>,
    /// The index of its last line, and the byte after it there.
    pub(super) end: (usize, usize),
}

/// The first line as a list of what starts on it. A list that is never closed ends with the lines.
pub(super) fn parse(lines: &[Line]) -> Result<Node<'_>, ReadError> {
    let first = lines[0].span();
    let mut builder = Builder { open: Vec::new(), key: None };
    builder.start_list(first.part(&first.text[..0]), (0, 0));
    let mut count = 0;
    'lines: for (at, line) in lines.iter().enumerate() {
        let line = line.span();
        let mut rest = line.text;
        while !rest.is_empty() {
            let token;
            (token, rest) = rest.split_at(token_length(rest));
            let end = (at, line.offset(rest));
            let is_name =
                token.starts_with(char::is_alphabetic) && (token == "new" || rest.starts_with(['(', '[', '{']));
            match token {
                "[" | "{" | "(" if builder.open.len() <= DEEPEST => builder.start_list(line.part(token), end),
                "[" | "{" | "(" if at > 0 => break 'lines,
                "[" | "{" | "(" => {
                    return Err(ReadError::new(
                        line.line,
                        complain!("brackets are nested more than {most} deep", most = DEEPEST),
                    ));
                }
                "]" | "}" | ")" => builder.end_list(Some(end)),
                ":" | "=" => builder.make_key(),
                " " | "\t" | "," | ";" | "|" | "+" | "\"" | "'" => {}
                // The names in `set()`, `vec![5]` and `new int[] {5}` are no items of the list.
                _ if is_name => rest = without_size(rest.trim_start_matches("[]")),
                _ if builder.is_tag(token, rest) => {}
                _ => builder.add_value(line.part(token), end),
            }
            count += 1;
            if at > 0 && builder.is_closed() {
                break 'lines;
            }
        }
        if builder.is_closed() || count > MOST_TOKENS {
            break;
        }
    }
    while !builder.is_closed() {
        builder.end_list(None);
    }
    Ok(builder.open.remove(0))
}

/// JavaScript prints a set's size before it: `Set(2) { 1, 4 }`.
fn without_size(text: &str) -> &str {
    let after = text.strip_prefix('(').map(|inside| inside.trim_start_matches(|sign: char| sign.is_ascii_digit()));
    after.and_then(|after| after.strip_prefix(") ")).filter(|after| after.starts_with('{')).unwrap_or(text)
}

fn is_break(sign: char) -> bool {
    " \t,;|:='\"()[]{}".contains(sign)
}

fn token_length(text: &str) -> usize {
    // In Scheme a quote before a list has no partner.
    let is_quoted_list = || {
        text[1..].starts_with(['(', '#'])
            && !text[1..]
                .split('\'')
                .next()
                .is_some_and(|inside| inside.ends_with(')') && inside.len() + 1 < text.len())
    };
    match text.chars().next() {
        Some('\'') if is_quoted_list() => 1,
        Some(quote @ ('"' | '\'')) => text[1..].find(quote).map_or(1, |inside| inside + 2),
        _ => text.find(is_break).unwrap_or(text.len()).max(1),
    }
}

struct Builder<'a> {
    /// The line itself, and then the lists that are open in it.
    open: Vec<Node<'a>>,
    /// The key of the next item.
    key: Option<Box<Node<'a>>>,
}

impl<'a> Builder<'a> {
    fn is_closed(&self) -> bool {
        self.open.len() == 1
    }

    fn start_list(&mut self, span: Span<'a>, end: (usize, usize)) {
        self.open.push(Node { span, key: self.key.take(), items: Some(Vec::new()), end });
    }

    /// Whether a word only says what kind of list this is, as in `(cell 1 2)`, `#(5 3)` and `fromList [1, 2]`.
    fn is_tag(&self, token: &str, rest: &str) -> bool {
        let is_word = token.len() > 2
            && token.starts_with(char::is_lowercase)
            && token.chars().all(|sign| sign.is_alphabetic() || sign == '-');
        let opens_list = self
            .open
            .last()
            .is_some_and(|list| list.span.text == "(" && list.items.as_ref().is_some_and(Vec::is_empty));
        let is_value = classify::is_blank_word(token) && token != "set";
        (token == "#" && rest.starts_with('('))
            || token == "fromList"
            || (is_word && opens_list && !is_value && rest.starts_with([' ', ')']))
    }

    /// Without a bracket, it ends with its last item.
    fn end_list(&mut self, bracket: Option<(usize, usize)>) {
        let is_closed = self.is_closed();
        if let Some(list) = self.open.pop_if(|_| !is_closed) {
            self.add(Node { end: bracket.unwrap_or(list.end), ..list });
        }
    }

    fn add_value(&mut self, span: Span<'a>, end: (usize, usize)) {
        let key = self.key.take();
        self.add(Node { span, key, items: None, end });
    }

    fn add(&mut self, node: Node<'a>) {
        if let Some(Node { items: Some(items), end, .. }) = self.open.last_mut() {
            *end = node.end;
            items.push(node);
        }
    }

    /// Takes back the last item, if it is short enough to name the next: a word, or a pair such as `(0, 0)`.
    fn make_key(&mut self) {
        let is_name =
            |last: &mut Node<'_>| last.span.text.len() < BEYOND_A_ROW && last.items.iter().flatten().count() <= 2;
        let name = self.open.last_mut().and_then(|list| list.items.as_mut()?.pop_if(is_name));
        // Keys of keys could chain without limit.
        self.key = name.map(|name| Box::new(Node { key: None, ..name }));
    }
}

impl Node<'_> {
    /// Reads the node as one cell: a value, or a list of marks.
    pub(super) fn cell(&self) -> Option<CellText> {
        if self.items.is_none() {
            let word = CellText::new(self.span);
            let is_symbols = !word.text.contains(char::is_lowercase) || word.text.len() == 1;
            return (word.text.len() < BEYOND_A_ROW && (is_symbols || classify::is_cells(&word.text))).then_some(word);
        }
        // A call adds brackets of its own, as in `frozenset({1, 2})`.
        if let Some([inner @ Node { items: Some(_), key: None, .. }]) = self.items.as_deref() {
            return inner.cell();
        }
        let marks = self
            .cells()
            .filter(|marks| marks.len() < BEYOND_A_ROW && marks.iter().all(|mark| !mark.text.contains(' ')))?;
        let texts: Vec<&str> = marks.iter().map(|mark| if mark.text.is_empty() { "." } else { &mark.text }).collect();
        let text = if marks.is_empty() { "-".to_owned() } else { texts.join(" ") };
        Some(CellText { text, brackets: Brackets::Other, line: self.span.line, column: self.span.column })
    }

    /// Its items, if it is a list of nothing but cells.
    pub(super) fn cells(&self) -> Option<Vec<CellText>> {
        self.items.as_ref()?.iter().map(|item| item.cell().filter(|_| item.key.is_none())).collect()
    }
}
