//! A dictionary from cells to their digits or marks, in any order. Its keys are like `A1`, `r1c1`, `(0, 0)` or `80`.

use super::tree::Node;
use crate::grid::Numbering;
use crate::read::addresses::{self, RowAndColumn};
use crate::read::fragments::FEWEST_CELLS;
use crate::read::splits::CellText;
use crate::read::types::GridResult;

/// Returns the last item that belongs to the dictionary, and its grid.
pub(super) fn read<'a>(node: &'a Node<'a>, numbering: Numbering) -> Option<(&'a Node<'a>, GridResult)> {
    let items = node.items.as_deref().filter(|items| items.len() >= FEWEST_CELLS)?;
    let named = |item: &Node<'_>| Some((place(item.key.as_ref()?)?, item.cell()?));
    let entries: Vec<_> = items.iter().filter_map(named).collect();
    let (last, entries) = if entries.len() >= FEWEST_CELLS {
        // A dictionary that lacks its closing brace has taken in what follows it.
        (items.iter().rfind(|item| named(item).is_some())?, entries)
    } else {
        (items.last()?, [numbered, with_bare_pairs, paired].iter().find_map(|read| read(items))?)
    };
    Some((last, addresses::grid(entries, node.span.line, numbering)?))
}

fn number(node: &Node<'_>) -> Option<usize> {
    node.cell().filter(|_| node.items.is_none())?.text.parse().ok()
}

/// `{0: [5], 1: [3], ...}`
fn numbered(items: &[Node<'_>]) -> Option<Vec<(RowAndColumn, CellText)>> {
    let numbers: Vec<usize> = items.iter().map(|item| number(item.key.as_ref()?)).collect::<Option<_>>()?;
    addresses::of_numbers(&numbers)?
        .into_iter()
        .zip(items)
        .map(|(address, item)| Some((address, item.cell()?)))
        .collect()
}

/// `{0,0=[5], 0,1=[3], ...}`, as Java prints keys that are strings. Each row's number is then an item by itself.
fn with_bare_pairs(items: &[Node<'_>]) -> Option<Vec<(RowAndColumn, CellText)>> {
    let entry = |pair: &[Node<'_>]| match pair {
        [row @ Node { key: None, .. }, item] => Some(((number(row)?, number(item.key.as_ref()?)?), item.cell()?)),
        _ => None,
    };
    items.chunks(2).map(entry).collect()
}

/// `[((0, 0), [5]), ((0, 1), [3]), ...]`
fn paired(items: &[Node<'_>]) -> Option<Vec<(RowAndColumn, CellText)>> {
    let entry = |item: &Node<'_>| match item.items.as_deref()? {
        [key, value] => Some((place(key)?, value.cell()?)),
        _ => None,
    };
    items.iter().map(entry).collect()
}

fn place(key: &Node<'_>) -> Option<RowAndColumn> {
    addresses::of_name(&key.cell().unwrap_or_else(|| CellText::new(key.span)).text)
}
