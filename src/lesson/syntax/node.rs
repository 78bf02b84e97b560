//! Taking a node as text, a number, a choice or a map of options.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::words::{self, plain, quoted, unknown};
use crate::language::{complain, complaint};
use crate::lesson::script::{LessonError, Location, Script};
use crate::lesson::yaml::{Node, Value};
use crate::logic::Technique;

/// What is wrong with a node.
pub(crate) struct NodeError {
    node: usize,
    cause: String,
}

impl NodeError {
    pub(crate) fn within(self, script: &Arc<Script>) -> LessonError {
        Location { script: Arc::clone(script), node: self.node }.error(self.cause)
    }
}

pub(crate) type Parsed<T> = Result<T, NodeError>;

pub(crate) struct MapEntry<'a> {
    /// The key in its plain spelling.
    pub(crate) name: String,
    pub(crate) key: &'a Node,
    pub(crate) value: &'a Node,
}

impl Node {
    pub(crate) fn fault(&self, cause: impl Into<String>) -> NodeError {
        NodeError { node: self.id, cause: cause.into() }
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub(crate) fn text(&self, wanted: &str) -> Parsed<&str> {
        let found = match &self.value {
            Value::Text(text) => return Ok(text),
            Value::Null => "nothing",
            Value::List(_) => complaint("a list"),
            Value::Map(_) => complaint("a map"),
        };
        Err(self.fault(complain!("expected {wanted}, but found {found}", wanted, found)))
    }

    /// The text as `read` makes it out.
    pub(crate) fn read<T>(&self, wanted: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Parsed<T> {
        read(self.text(wanted)?).map_err(|cause| self.fault(cause))
    }

    pub(crate) fn prose(&self) -> Parsed<String> {
        self.text(complaint("text")).map(str::to_owned).map_err(|mut fault| {
            fault.cause.push_str(complaint("; put text in quotes if it starts with `#`, `[` or `{`, or has a colon"));
            fault
        })
    }

    pub(crate) fn number(&self, wanted: &str, range: RangeInclusive<usize>) -> Parsed<usize> {
        self.read(wanted, |text| {
            let bounds = match *range.end() {
                usize::MAX => complain!("from {least}", least = range.start()),
                end => complain!("from {least} to {end}", end, least = range.start()),
            };
            let number = text.trim().replace('_', "").parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                complain!("{wanted} is a whole number {bounds}, not {text}", wanted, bounds, text = quoted(text))
            })
        })
    }

    pub(crate) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Parsed<T> {
        let names = || choices.iter().map(|(name, _)| *name);
        self.read(&complain!("one of {known}", known = names().collect::<Vec<_>>().join(", ")), |text| {
            let found = choices.iter().find(|(name, _)| *name == plain(text));
            found.map(|(_, choice)| *choice).ok_or_else(|| unknown(complaint("choice"), text, names()))
        })
    }

    pub(crate) fn flag(&self) -> Parsed<bool> {
        self.choice(&[("true", true), ("false", false), ("yes", true), ("no", false), ("on", true), ("off", false)])
    }

    /// A list's items, or the node as the only one.
    pub(crate) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// Options whose first may stand alone: `hint: x-wing` for `hint: {technique: x-wing}`.
    pub(crate) fn short_options<const N: usize>(&self, keys: [&str; N]) -> Parsed<[Option<&Self>; N]> {
        match self.value {
            Value::Text(_) | Value::List(_) => Ok(std::array::from_fn(|at| (at == 0).then_some(self))),
            Value::Null | Value::Map(_) => self.options(keys),
        }
    }

    /// What was read from it, unless that is nothing.
    pub(crate) fn at_least_one<T>(&self, items: Vec<T>) -> Parsed<Vec<T>> {
        if items.is_empty() { Err(self.fault(complaint("this needs at least one entry"))) } else { Ok(items) }
    }

    pub(crate) fn technique(&self) -> Parsed<Technique> {
        self.read(complaint("a technique"), words::technique)
    }

    pub(crate) fn entries(&self) -> Parsed<Vec<MapEntry<'_>>> {
        let Value::Map(pairs) = &self.value else {
            return Err(self.fault(complaint("expected a map, written `{key: value}`")));
        };
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        for (key, value) in pairs {
            let name = plain(key.text(complaint("a key"))?);
            if !seen.insert(name.clone()) {
                return Err(
                    key.fault(complain!("the key {text} stands here twice; keep one of them", text = quoted(&name)))
                );
            }
            entries.push(MapEntry { name, key, value });
        }
        Ok(entries)
    }

    /// The values of these keys, which are all that the map may have. Nothing counts as an empty map.
    pub(crate) fn options<const N: usize>(&self, keys: [&str; N]) -> Parsed<[Option<&Self>; N]> {
        let mut values = [None; N];
        for entry in if self.is_null() { Vec::new() } else { self.entries()? } {
            let at = keys.iter().position(|key| *key == entry.name);
            values[at.ok_or_else(|| entry.key.fault(unknown(complaint("key"), &entry.name, keys)))?] =
                Some(entry.value);
        }
        Ok(values)
    }
}
