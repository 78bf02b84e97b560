//! Numbered pieces of work: games, drafts or class sets.
//!
//! A number is a lasting identity. It is never given to another piece, so a list in an older tab cannot act on the wrong
//! one. A piece that is removed is only labelled so, until the person deletes it for good.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Something that is kept on a shelf.
pub(in crate::web) trait Work: PartialEq {
    /// Tells whether it holds all the work of another, which could then be dropped.
    fn includes(&self, other: &Self) -> bool {
        self == other
    }
}

/// Each piece has a label, with a summary of the type `S`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(in crate::web) struct Shelf<T, S: Default = ()> {
    items: BTreeMap<u32, T>,
    /// The number of the one that was last worked on.
    last: u32,
    #[serde(default)]
    labels: BTreeMap<u32, Label<S>>,
    /// No piece that was deleted had a higher number than this.
    #[serde(default)]
    highest_deleted: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(in crate::web) struct Label<S> {
    /// This is the day of the last change, as the browser writes a date.
    pub(in crate::web) date: String,
    pub(in crate::web) is_removed: bool,
    pub(in crate::web) summary: S,
}

impl<T, S: Default> Default for Shelf<T, S> {
    fn default() -> Self {
        Self { items: BTreeMap::new(), last: 0, labels: BTreeMap::new(), highest_deleted: 0 }
    }
}

impl<T: Work, S: Clone + Default> Shelf<T, S> {
    /// Returns every piece, removed or not, with the newest first.
    pub(in crate::web) fn all(&self) -> impl Iterator<Item = (u32, &T)> {
        self.items.iter().rev().map(|(&number, item)| (number, item))
    }

    /// Returns the pieces that are not removed, with the newest first.
    pub(in crate::web) fn kept(&self) -> impl Iterator<Item = (u32, &T)> {
        self.all().filter(|&(number, _)| !self.is_removed(number))
    }

    /// Returns a piece, unless it is removed.
    pub(in crate::web) fn get(&self, number: u32) -> Option<&T> {
        self.items.get(&number).filter(|_| !self.is_removed(number))
    }

    /// Returns the wanted piece or, failing that, the one that was last worked on, or else the newest.
    pub(in crate::web) fn nearest(&self, wanted: Option<u32>) -> Option<(u32, &T)> {
        let numbered = |number: u32| Some((number, self.get(number)?));
        wanted.and_then(numbered).or_else(|| numbered(self.last)).or_else(|| self.kept().next())
    }

    /// Finds what has become of a piece since a tab last saw it. Only two tabs that save at once can change its number.
    pub(in crate::web) fn follow(&self, number: u32, was: &T) -> Option<(u32, &T)> {
        let now = self.items.get(&number)?;
        let renumbered = || self.all().find(|&(other, item)| other > number && item == was);
        Some(if now == was { (number, now) } else { renumbered().unwrap_or((number, now)) })
    }

    pub(in crate::web) fn label(&self, number: u32) -> Label<S> {
        self.labels.get(&number).cloned().unwrap_or_default()
    }

    pub(in crate::web) fn label_mut(&mut self, number: u32) -> &mut Label<S> {
        self.labels.entry(number).or_default()
    }

    pub(in crate::web) fn is_removed(&self, number: u32) -> bool {
        self.labels.get(&number).is_some_and(|label| label.is_removed)
    }

    /// Adds a piece unless there is an equal one, and returns its number.
    pub(in crate::web) fn add(&mut self, item: T, today: &str) -> u32 {
        let equal = self.kept().find(|(_, known)| **known == item).map(|(number, _)| number);
        self.put(equal.unwrap_or_else(|| self.unused_number()), item, today)
    }

    /// Replaces what `was` under this number, and returns the new piece's number. If another tab has changed the piece
    /// since, both are kept.
    pub(in crate::web) fn update(&mut self, number: u32, was: &T, now: T, today: &str) -> u32 {
        if self.items.get(&number) == Some(was) { self.put(number, now, today) } else { self.add(now, today) }
    }

    pub(in crate::web) fn delete(&mut self, number: u32) {
        if self.items.remove(&number).is_some() {
            self.labels.remove(&number);
            self.highest_deleted = self.highest_deleted.max(number);
        }
    }

    /// Adds the pieces of another shelf. Where two differ under one number, both are kept unless one includes the other.
    pub(super) fn absorb(&mut self, mut other: Self) {
        for (number, theirs) in other.items {
            let own = self.items.get(&number);
            if own.is_some_and(|own| own.includes(&theirs)) || self.items.values().any(|own| *own == theirs) {
                continue;
            }
            let keeps_number = own.map_or(number > self.highest_deleted, |own| theirs.includes(own));
            let place = if keeps_number { number } else { self.unused_number() };
            self.items.insert(place, theirs);
            self.labels.insert(place, other.labels.remove(&number).unwrap_or_default());
        }
    }

    fn put(&mut self, number: u32, item: T, today: &str) -> u32 {
        self.items.insert(number, item);
        let label = self.label_mut(number);
        (label.date, label.is_removed) = (today.to_owned(), false);
        self.last = number;
        number
    }

    fn unused_number(&self) -> u32 {
        let highest = self.items.keys().copied().fold(self.highest_deleted, u32::max);
        // A save that was edited by hand may have used the highest number.
        highest.checked_add(1).or_else(|| (1..).find(|number| !self.items.contains_key(number))).unwrap_or_default()
    }
}
