//! A list of saved games, drafts or class sets, in which each can be removed and put back.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::controls::{button, fold};
use crate::explain::words::page as words;
use crate::web::protocol::Action;
use crate::web::saved::{Shelf, Work};

/// A row stays where it is while the list is on the screen, so that no other button comes under the pointer.
pub(super) struct ShelfList {
    /// These were removed before the list was shown, and so are folded away under it.
    folded: BTreeSet<u32>,
}

/// What a row says of its piece.
pub(super) struct Row {
    pub(super) name: String,
    pub(super) details: Vec<String>,
    pub(super) is_current: bool,
}

impl ShelfList {
    pub(super) fn of<T: Work, S: Clone + Default>(shelf: &Shelf<T, S>) -> Self {
        Self { folded: shelf.all().map(|(number, _)| number).filter(|&number| shelf.is_removed(number)).collect() }
    }

    pub(super) fn act<T: Work, S: Clone + Default>(&self, action: &Action, shelf: &mut Shelf<T, S>) {
        match *action {
            Action::Remove(number) => shelf.label_mut(number).is_removed = true,
            Action::PutBack(number) => shelf.label_mut(number).is_removed = false,
            Action::DeleteRemoved => {
                let doomed: Vec<u32> = self.folded.iter().copied().filter(|&number| shelf.is_removed(number)).collect();
                doomed.into_iter().for_each(|number| shelf.delete(number));
            }
            _ => {}
        }
    }

    pub(super) fn draw<T: Work, S: Clone + Default>(
        &self,
        shelf: &Shelf<T, S>,
        row: impl Fn(u32, &T) -> Row,
    ) -> Markup {
        let (folded, listed): (Vec<_>, Vec<_>) = shelf.all().partition(|(number, _)| self.folded.contains(number));
        let list = |pieces: &[(u32, &T)]| {
            html! {
                ul.shelf {
                    @for &(number, piece) in pieces {
                        @let Row { name, mut details, is_current } = row(number, piece);
                        @let label = shelf.label(number);
                        @let () = details.extend((!label.date.is_empty()).then_some(label.date));
                        li.removed[label.is_removed] {
                            button type="button" data-action=(Action::Resume(number)) aria-current=[is_current.then_some("true")]
                                aria-disabled=[label.is_removed.then_some(true)] {
                                span dir="auto" { (name) } " " small { (details.join(" · ")) }
                            }
                            @if label.is_removed {
                                (button(words::PUT_BACK, Action::PutBack(number)).named(words::put_back(&name)))
                            } @else {
                                (button(words::REMOVE, Action::Remove(number)).named(words::remove(&name)).enabled(!is_current))
                            }
                        }
                    }
                }
            }
        };
        html! {
            (list(&listed))
            @if !folded.is_empty() {
                (fold(words::REMOVED, html! { (list(&folded)) (button(words::DELETE_REMOVED, Action::DeleteRemoved)) }))
            }
        }
    }
}
