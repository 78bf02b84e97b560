//! YAML as a tree of text. `serde_yaml` is no longer maintained, so only this module names it.
//!
//! Left to itself it reads 81 digits as a float and `1E2` as 100, and it keeps no positions. So a
//! first pass learns each node's shape, a second asks for each scalar as a string, and a position
//! is had by running the second pass again and failing at the wanted node.

use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};

pub(super) use super::yaml_advice::LineAndColumn;
use super::yaml_advice::{MAX_DEPTH, MAX_NODES, MAX_TEXT, advise, earlier_slip, too_deep, too_large};
use crate::language::complain;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    /// Its number in the order of reading.
    pub(super) id: usize,
    pub(super) value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

pub(super) fn read(text: &str) -> Result<Node, (LineAndColumn, String)> {
    refuse_excess(text)?;
    let refusal = |error: serde_yaml::Error| {
        let message = error.to_string();
        let place = line_and_column(&error);
        earlier_slip(text, &message, place.0).unwrap_or_else(|| (place, advise(text, &message, place.0)))
    };
    let mut tree = first_pass(text).map_err(refusal)?;
    second_pass(text, &mut tree, None).map_err(refusal)?;
    merge(&mut tree)
        .map_err(|id| (locate(text, id), complain!("`<<` takes a map or a list of maps, as in `<<: *name`")))?;
    Ok(tree)
}

/// Puts in place of each `<<` the entries of the maps that it names. A map's own keys win, and then the earlier maps'.
/// The error is the node that is no map.
fn merge(node: &mut Node) -> Result<(), usize> {
    let entries = match &mut node.value {
        Value::List(items) => return items.iter_mut().try_for_each(merge),
        Value::Map(entries) => entries,
        Value::Null | Value::Text(_) => return Ok(()),
    };
    entries.iter_mut().try_for_each(|(_, value)| merge(value))?;
    let name = |key: &Node| if let Value::Text(text) = &key.value { text.to_lowercase() } else { String::new() };
    let merged: Vec<(Node, Node)> = entries.extract_if(.., |(key, _)| name(key) == "<<").collect();
    let mut known: HashSet<String> = entries.iter().map(|(key, _)| name(key)).collect();
    for (_, named) in merged {
        let maps = if let Value::List(maps) = named.value { maps } else { vec![named] };
        for map in maps {
            let Value::Map(more) = map.value else { return Err(map.id) };
            entries.extend(more.into_iter().filter(|(key, _)| known.insert(name(key))));
        }
    }
    Ok(())
}

/// Where a node of `read(text)` starts.
pub(super) fn locate(text: &str, id: usize) -> LineAndColumn {
    first_pass(text)
        .and_then(|mut tree| second_pass(text, &mut tree, Some(id)))
        .err()
        .map_or((1, 1), |error| line_and_column(&error))
}

/// The text as a scalar that reads back as itself, also inside brackets.
pub(crate) fn scalar(text: &str) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || " .'-!?()=<>".contains(symbol);
    let is_plain = text.starts_with(char::is_alphabetic) && !text.ends_with(' ') && text.chars().all(is_safe);
    if is_plain && !text.eq_ignore_ascii_case("null") {
        return text.to_owned();
    }
    let escaped = text.chars().map(|symbol| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        '\n' => "\\n".to_owned(),
        '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => format!("\\u{:04x}", u32::from(symbol)),
        _ if symbol.is_control() => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// The parser holds every node before we see one, and takes quadratic time on deep brackets.
fn refuse_excess(text: &str) -> Result<(), (LineAndColumn, String)> {
    let (mut depth, mut items) = (0_usize, 0);
    for (line, content) in text.lines().enumerate() {
        for (column, symbol) in content.chars().enumerate() {
            depth = if "[{".contains(symbol) { depth + 1 } else { depth.saturating_sub("]}".contains(symbol).into()) };
            items += usize::from(column == 0 || ",:[{".contains(symbol));
            // Prose has brackets and commas too, hence the allowance.
            if depth > 8 * MAX_DEPTH || items > 2 * MAX_NODES {
                return Err(((line + 1, column + 1), if items > 2 * MAX_NODES { too_large() } else { too_deep() }));
            }
        }
    }
    Ok(())
}

fn line_and_column(error: &serde_yaml::Error) -> LineAndColumn {
    error.location().map_or((1, 1), |location| (location.line(), location.column()))
}

fn first_pass(text: &str) -> Result<Node, serde_yaml::Error> {
    FirstPass { count: &mut 0, depth: 0 }.deserialize(serde_yaml::Deserializer::from_str(text))
}

fn second_pass(text: &str, node: &mut Node, fail_at: Option<usize>) -> Result<(), serde_yaml::Error> {
    SecondPass { node, fail_at, bytes: &mut 0 }.deserialize(serde_yaml::Deserializer::from_str(text))
}

/// The first pass, which leaves every text empty.
struct FirstPass<'a> {
    count: &'a mut usize,
    depth: usize,
}

impl FirstPass<'_> {
    fn child<E: de::Error>(&mut self) -> Result<FirstPass<'_>, E> {
        match self.depth + 1 {
            depth if depth > MAX_DEPTH => Err(E::custom(too_deep())),
            _ if *self.count > MAX_NODES => Err(E::custom(too_large())),
            depth => Ok(FirstPass { count: self.count, depth }),
        }
    }
}

impl<'de> DeserializeSeed<'de> for FirstPass<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        *self.count += 1;
        Ok(Node { id: *self.count, value: yaml.deserialize_any(self)? })
    }
}

macro_rules! scalars {
    ($($method:ident $kind:ty),+) => {
        $(fn $method<E: de::Error>(self, _: $kind) -> Result<Value, E> {
            Ok(Value::Text(String::new()))
        })+
    };
}

impl<'de> Visitor<'de> for FirstPass<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("text, a list or a map")
    }

    scalars!(visit_bool bool, visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128, visit_f64 f64, visit_str &str);

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Err(de::Error::custom("lessons have no `!` tags"))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child()?)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key_seed(self.child()?)? {
            entries.push((key, map.next_value_seed(self.child()?)?));
        }
        Ok(Value::Map(entries))
    }
}

/// The second pass.
struct SecondPass<'a> {
    node: &'a mut Node,
    fail_at: Option<usize>,
    bytes: &'a mut usize,
}

/// A visitor that takes nothing, so that the parser says where it stands.
struct Refusing;

impl Visitor<'_> for Refusing {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("nothing")
    }
}

impl<'de> DeserializeSeed<'de> for SecondPass<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<(), D::Error> {
        match self.node.value {
            _ if self.fail_at == Some(self.node.id) => yaml.deserialize_any(Refusing),
            Value::Null => yaml.deserialize_ignored_any(de::IgnoredAny).map(drop),
            Value::Text(_) => yaml.deserialize_str(self),
            Value::List(_) => yaml.deserialize_seq(self),
            Value::Map(_) => yaml.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for SecondPass<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("what the first pass saw")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        *self.bytes += text.len();
        self.node.value = Value::Text(text.to_owned());
        if *self.bytes > MAX_TEXT { Err(E::custom(too_large())) } else { Ok(()) }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Value::List(items) = &mut self.node.value else { return Ok(()) };
        let fail_at = self.fail_at;
        items
            .iter_mut()
            .try_for_each(|node| list.next_element_seed(SecondPass { node, fail_at, bytes: self.bytes }).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Value::Map(entries) = &mut self.node.value else { return Ok(()) };
        for (key, value) in entries {
            map.next_key_seed(SecondPass { node: key, fail_at: self.fail_at, bytes: self.bytes })?;
            map.next_value_seed(SecondPass { node: value, fail_at: self.fail_at, bytes: self.bytes })?;
        }
        Ok(())
    }
}
