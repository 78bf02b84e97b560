//! What every screen is, and what it may ask of the page around it.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, html};

use super::controls::button;
use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::explain::words::{page as words, shell};
use crate::lesson::Lesson;
use crate::render::html;
use crate::render::options::Paper;
use crate::web::address::Address;
use crate::web::protocol::{Action, BrowserEffect, PrintKind, StartPage};
use crate::web::saved::{Saved, SavedGame};

pub(in crate::web) trait Screen {
    /// Returns the address that opens this screen again as it stands.
    fn address(&self) -> Address;

    /// Takes an action. One that is meant for another screen is passed over.
    fn act(&mut self, _action: &Action, _context: &mut RequestContext<'_>) {}

    fn draw(&self, saved: &Saved, start_page: &StartPage) -> ScreenHtml;
}

pub(in crate::web) struct ScreenHtml {
    pub(in crate::web) title: String,
    /// The screen's own entries in the page's menu.
    pub(in crate::web) menu: Markup,
    /// A `main` element. The script takes a new `id` for a new screen.
    pub(in crate::web) body: Markup,
}

/// A message across the top of the page.
pub(in crate::web) struct Notice {
    pub(in crate::web) text: String,
    /// The label and the action of a button that stands beside the text.
    pub(in crate::web) remedy: Option<(&'static str, Action)>,
    /// What the notice says is removed, so that it can be put back.
    pub(in crate::web) removed: Option<Removed>,
}

pub(in crate::web) enum Removed {
    Game(SavedGame),
    Draft(String),
}

impl Notice {
    pub(in crate::web) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedy: None, removed: None }
    }
}

/// One request, and what comes of it besides a change of the screen's own state.
pub(in crate::web) struct RequestContext<'a> {
    pub(in crate::web) saved: &'a mut Saved,
    pub(in crate::web) start_page: &'a StartPage,
    fields: &'a BTreeMap<String, String>,
    pub(super) seed: u32,
    progress: &'a dyn Fn(&str),
    pub(in crate::web) notice: Option<Notice>,
    pub(in crate::web) next_address: Option<Address>,
    pub(in crate::web) then: Option<Action>,
    pub(in crate::web) effect: Option<BrowserEffect>,
}

impl<'a> RequestContext<'a> {
    pub(in crate::web) fn new(
        saved: &'a mut Saved,
        start_page: &'a StartPage,
        fields: &'a BTreeMap<String, String>,
        seed: u32,
        progress: &'a dyn Fn(&str),
        notice: Option<Notice>,
    ) -> Self {
        Self { saved, start_page, fields, seed, progress, notice, next_address: None, then: None, effect: None }
    }

    /// Returns a field of the request, which is empty if there is none of that name.
    pub(in crate::web) fn field(&self, name: &str) -> &'a str {
        self.fields.get(name).map_or("", String::as_str)
    }

    /// Returns the bytes of the file that the person chose, if they chose one.
    pub(super) fn file(&self) -> Option<Vec<u8>> {
        STANDARD.decode(self.fields.get("file")?).ok()
    }

    pub(in crate::web) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(text));
    }

    pub(in crate::web) fn go(&mut self, address: Address) {
        self.next_address = Some(address);
    }

    pub(super) fn report_attempt(&self, count: u64) {
        // An attempt at a 9x9 takes a fifth of a millisecond, and one at a 25x25 a good part of a second.
        if count < 100 || count.is_multiple_of(100) {
            (self.progress)(&words::attempts(count));
        }
    }

    pub(super) fn copy_link(&mut self, address: &Address) {
        self.effect = Some(BrowserEffect::Copy { text: address.link() });
    }

    pub(super) fn note_removed(&mut self, removed: Option<Removed>) {
        self.notice =
            Some(Notice { remedy: Some((words::PUT_BACK, Action::PutBack)), removed, ..Notice::new(words::REMOVED) });
    }

    pub(in crate::web) fn put_back(&mut self) {
        match self.notice.take().and_then(|notice| notice.removed) {
            Some(Removed::Game(game)) => _ = self.saved.games.add(game),
            Some(Removed::Draft(text)) => _ = self.saved.drafts.add(text),
            None => {}
        }
    }

    /// Goes to a new draft with this text, beside the earlier ones.
    pub(super) fn start_draft(&mut self, text: String) {
        let known = self.saved.drafts.items.len();
        let number = self.saved.drafts.add(text);
        if known > 0 && self.saved.drafts.items.len() > known {
            self.tell(words::EARLIER_DRAFT_KEPT);
        }
        self.go(Address::Write(Some(number)));
    }

    pub(super) fn print(&mut self, lesson: &Lesson, kind: PrintKind) {
        let answers =
            if kind == PrintKind::Worksheet { AnswerPlacement::OnLastPages } else { AnswerPlacement::InPlace };
        let settings = DocumentSettings { answers, ..DocumentSettings::default() };
        match DocumentWithKey::of_one(lesson, settings) {
            Ok(documents) => {
                self.effect = Some(BrowserEffect::Print {
                    text: html::document(&documents.document, html::Setting::File(Paper::default())),
                });
                self.notice = documents.warnings.first().map(|warning| Notice::new(words::sentence(warning)));
            }
            Err(error) => self.tell(words::sentence(&error.to_string())),
        }
    }
}

/// What stands in for a screen whose slow work is still to be done.
pub(in crate::web) struct LoadingScreen {
    pub(in crate::web) address: Address,
    pub(in crate::web) was_stopped: bool,
}

impl Screen for LoadingScreen {
    fn address(&self) -> Address {
        self.address.clone()
    }

    fn draw(&self, _: &Saved, _: &StartPage) -> ScreenHtml {
        let body = html! {
            main #waiting .sheet {
                @if self.was_stopped { p { (words::STOPPED) } (button(words::TRY_AGAIN, Action::Work).primary()) }
            }
        };
        ScreenHtml {
            title: if self.was_stopped { words::STOPPED_TITLE } else { shell::WORKING }.to_owned(),
            menu: html! {},
            body,
        }
    }
}
