//! Lists of phrases, and ways to group what they list.

use crate::explain::prose::{Phrase, Prose, fill, phrase};
use crate::grid::{Candidate, Cell, Digits};
use crate::language::template::Inflection;

/// What leads from one item of a list to the next.
#[derive(Clone, Copy)]
enum Joint {
    /// These signs are the same in every language, as in a sum.
    Signs(&'static str),
    Comma,
    /// Some languages cannot end a list without an "and", even in a label.
    LastComma,
    And,
    Or,
    CommaOfClauses,
    CommaAnd,
    CommaOr,
    CommaThen,
    Semicolon,
    SemicolonAnd,
    AndWithin,
}

impl Joint {
    /// Writes the joint with the item that follows it, as some languages choose the joint by that item.
    fn write(self, prose: &mut Prose, next: &dyn Phrase, inflection: Inflection) {
        let next = Inflected(next, inflection);
        match self {
            Self::Signs(signs) => {
                prose.push(signs);
                next.write(prose);
            }
            Self::Comma => fill!(prose, ", {item}", item = next),
            Self::LastComma => fill!(prose, ", {last}", last = next),
            Self::And => fill!(prose, " and {last}", last = next),
            Self::Or => fill!(prose, " or {last}", last = next),
            Self::CommaOfClauses => fill!(prose, ", {clause}", clause = next),
            Self::CommaAnd => fill!(prose, ", and {clause}", clause = next),
            Self::CommaOr => fill!(prose, ", or {clause}", clause = next),
            Self::CommaThen => fill!(prose, ", then {clause}", clause = next),
            Self::Semicolon => fill!(prose, "; {clause}", clause = next),
            Self::SemicolonAnd => fill!(prose, "; and {clause}", clause = next),
            Self::AndWithin => fill!(prose, " and, within that, {clause}", clause = next),
        }
    }
}

/// An item in the form in which its list was asked for.
struct Inflected<'a>(&'a dyn Phrase, Inflection);

impl Phrase for Inflected<'_> {
    fn write(&self, prose: &mut Prose) {
        prose.write_as(self.0, self.1);
    }
}

/// Phrases with words between them.
#[derive(Clone, Copy)]
pub(crate) struct List<I> {
    items: I,
    between: Joint,
    before_last: Joint,
}

impl<I: Iterator<Item: Phrase> + Clone> Phrase for List<I> {
    fn write(&self, prose: &mut Prose) {
        self.write_inflected(prose, Inflection::PLAIN);
    }

    fn write_inflected(&self, prose: &mut Prose, inflection: Inflection) {
        let mut items = self.items.clone().peekable();
        if let Some(first) = items.next() {
            first.write_inflected(prose, inflection);
        }
        while let Some(item) = items.next() {
            let joint = if items.peek().is_some() { self.between } else { self.before_last };
            joint.write(prose, &item, inflection);
        }
    }

    fn number(&self) -> usize {
        self.items.clone().count()
    }
}

fn list<I: IntoIterator>(items: I, between: Joint, before_last: Joint) -> List<I::IntoIter> {
    List { items: items.into_iter(), between, before_last }
}

/// Returns `a, b and c`.
pub(crate) fn and<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::Comma, Joint::And)
}

/// Returns `a, b or c`.
pub(crate) fn or<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::Comma, Joint::Or)
}

/// Returns `a, b, c`.
pub(crate) fn commas<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::Comma, Joint::LastComma)
}

/// Returns `a; b; c`, for items that are statements or lists.
pub(crate) fn semicolons<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::Semicolon, Joint::Semicolon)
}

/// Returns `a; b; and c`, for items that are lists themselves.
pub(crate) fn semicolon_and<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::Semicolon, Joint::SemicolonAnd)
}

/// Returns `a, and b`, for items of several words.
pub(crate) fn comma_and<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::CommaOfClauses, Joint::CommaAnd)
}

/// Returns `a, or b`, for items of several words.
pub(crate) fn comma_or<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::CommaOfClauses, Joint::CommaOr)
}

/// Returns `a, b, then c`.
pub(crate) fn in_turn<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::CommaOfClauses, Joint::CommaThen)
}

/// Returns `a and, within that, b`.
pub(crate) fn nested<I: IntoIterator>(items: I) -> List<I::IntoIter> {
    list(items, Joint::AndWithin, Joint::AndWithin)
}

/// Returns the items with signs between them that no language changes, as in `1+5+9`.
pub(crate) fn joined<I: IntoIterator>(items: I, signs: &'static str) -> List<I::IntoIter> {
    list(items, Joint::Signs(signs), Joint::Signs(signs))
}

/// Returns `5 at r1c1`.
pub(crate) fn at(Candidate { cell, digit }: Candidate) -> impl Phrase + Clone {
    phrase!("{digit} at {cell}", digit, cell)
}

pub(crate) fn cells_of(candidates: &[Candidate]) -> impl Iterator<Item = Cell> + Clone {
    candidates.iter().map(|candidate| candidate.cell)
}

/// Gathers values under their keys, both in the order of first appearance.
pub(crate) fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().rev().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// Groups candidates by cell, and puts the cells that have the same digits together.
pub(crate) fn by_digits(candidates: &[Candidate]) -> Vec<(Digits, Vec<Cell>)> {
    let cells = grouped(candidates.iter().map(|candidate| (candidate.cell, candidate.digit)));
    grouped(cells.into_iter().map(|(cell, digits)| (digits.into_iter().collect(), cell)))
}

#[cfg(test)]
#[path = "../../../tests/unit/explain/words/phrases.rs"]
mod tests;
