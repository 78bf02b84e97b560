//! Taking a node as text, a number, a choice or a map of options.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::words::{plain, quoted, unknown};
use crate::lesson::script::{LessonError, Place, Script};
use crate::lesson::yaml::{Node, Value};

/// What is wrong with a node.
pub(super) struct Fault {
    node: usize,
    cause: String,
}

impl Fault {
    pub(super) fn within(self, script: &Arc<Script>) -> LessonError {
        Place { script: Arc::clone(script), node: self.node }.error(self.cause)
    }
}

pub(super) type Parsed<T> = Result<T, Fault>;

pub(super) struct Entry<'a> {
    /// The key in its plain spelling.
    pub(super) name: String,
    pub(super) key: &'a Node,
    pub(super) value: &'a Node,
}

impl Node {
    pub(super) fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { node: self.id, cause: cause.into() }
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub(super) fn text(&self, wanted: &str) -> Parsed<&str> {
        let found = match &self.value {
            Value::Text(text) => return Ok(text),
            Value::Null => "nothing",
            Value::List(_) => "a list",
            Value::Map(_) => "a map",
        };
        Err(self.fault(format!("expected {wanted}, but found {found}")))
    }

    /// The text as `read` makes it out.
    pub(super) fn read<T>(&self, wanted: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Parsed<T> {
        read(self.text(wanted)?).map_err(|cause| self.fault(cause))
    }

    pub(super) fn prose(&self) -> Parsed<String> {
        self.text("text").map(str::to_owned).map_err(|mut fault| {
            fault.cause.push_str("; put text in quotes if it starts with `#`, `[` or `{`, or has a colon");
            fault
        })
    }

    pub(super) fn number(&self, wanted: &str, range: RangeInclusive<usize>) -> Parsed<usize> {
        self.read(wanted, |text| {
            let bounds = match *range.end() {
                usize::MAX => format!("from {}", range.start()),
                end => format!("from {} to {end}", range.start()),
            };
            let number = text.trim().replace('_', "").parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| format!("{wanted} is a whole number {bounds}, not {}", quoted(text)))
        })
    }

    pub(super) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Parsed<T> {
        let names = || choices.iter().map(|(name, _)| *name);
        self.read(&format!("one of {}", names().collect::<Vec<_>>().join(", ")), |text| {
            let found = choices.iter().find(|(name, _)| *name == plain(text));
            found.map(|(_, choice)| *choice).ok_or_else(|| unknown("choice", text, names()))
        })
    }

    pub(super) fn flag(&self) -> Parsed<bool> {
        self.choice(&[("true", true), ("false", false), ("yes", true), ("no", false)])
    }

    /// A list's items, or the node as the only one.
    pub(super) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    pub(super) fn entries(&self) -> Parsed<Vec<Entry<'_>>> {
        let Value::Map(pairs) = &self.value else { return Err(self.fault("expected a map, written `{key: value}`")) };
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        for (key, value) in pairs {
            let name = plain(key.text("a key")?);
            if !seen.insert(name.clone()) {
                return Err(key.fault(format!("the key {} stands here twice; keep one of them", quoted(&name))));
            }
            entries.push(Entry { name, key, value });
        }
        Ok(entries)
    }

    /// The values of these keys, which are all that the map may have. Nothing counts as an empty map.
    pub(super) fn options<const N: usize>(&self, keys: [&str; N]) -> Parsed<[Option<&Self>; N]> {
        let mut values = [None; N];
        for entry in if self.is_null() { Vec::new() } else { self.entries()? } {
            let at = keys.iter().position(|key| *key == entry.name);
            values[at.ok_or_else(|| entry.key.fault(unknown("key", &entry.name, keys)))?] = Some(entry.value);
        }
        Ok(values)
    }
}
