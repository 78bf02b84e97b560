//! What a screen may ask of the page around it, while it takes an action.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::document::content::Document;
use crate::explain::words::{page as words, page_errors};
use crate::grid::Puzzle;
use crate::language::Message;
use crate::lesson::Lesson;
use crate::read;
use crate::render::html;
use crate::render::options::Paper;
use crate::web::address::Address;
use crate::web::language::LanguageWish;
use crate::web::protocol::{Action, BrowserEffect, InHand, PrintKind, StartPage};
use crate::web::saved::{GameSummary, Saved, SavedGame};
use crate::web::spelling::GameRecord;

/// A message to the person, which lasts until they do something.
pub(in crate::web) struct Notice {
    pub(in crate::web) text: String,
    /// The label and the action of a button that stands beside the text.
    pub(in crate::web) remedy: Option<(Message, Action)>,
}

impl Notice {
    pub(in crate::web) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedy: None }
    }
}

/// What a request comes with, besides its action.
pub(in crate::web) struct RequestDetails<'a> {
    pub(in crate::web) fields: &'a BTreeMap<String, String>,
    pub(in crate::web) seed: u32,
    pub(in crate::web) today: &'a str,
    pub(in crate::web) language: &'a LanguageWish,
    /// Whether the browser has come back to a place in its history.
    pub(in crate::web) is_revisit: bool,
    pub(in crate::web) progress: &'a dyn Fn(&str),
}

/// One request, and what comes of it besides a change of the screen's own state.
pub(in crate::web) struct RequestContext<'a> {
    pub(in crate::web) saved: &'a mut Saved,
    pub(super) in_hand: &'a mut InHand,
    pub(in crate::web) start_page: &'a StartPage,
    pub(in crate::web) request: RequestDetails<'a>,
    pub(in crate::web) notice: Option<Notice>,
    pub(in crate::web) next_address: Option<Address>,
    pub(in crate::web) then: Option<Action>,
    pub(in crate::web) effect: Option<BrowserEffect>,
}

impl<'a> RequestContext<'a> {
    pub(in crate::web) fn new(
        saved: &'a mut Saved,
        in_hand: &'a mut InHand,
        start_page: &'a StartPage,
        request: RequestDetails<'a>,
        notice: Option<Notice>,
    ) -> Self {
        Self { saved, in_hand, start_page, request, notice, next_address: None, then: None, effect: None }
    }

    /// Tells whether the game that this tab last had is on this puzzle.
    pub(in crate::web) fn has_in_hand(&self, puzzle: &Puzzle) -> bool {
        let game = self.in_hand.game.and_then(|number| self.saved.games.get(number)?.read());
        game.is_some_and(|(record, _)| record.puzzle == *puzzle)
    }

    /// Returns a field of the request, which is empty if there is none of that name.
    pub(in crate::web) fn field(&self, name: &str) -> &'a str {
        self.request.fields.get(name).map_or("", String::as_str)
    }

    /// Returns the bytes of the file that the person chose, if they chose one.
    pub(in crate::web) fn file(&self) -> Option<Vec<u8>> {
        STANDARD.decode(self.request.fields.get("file")?).ok()
    }

    /// Returns the text of the file that the person chose or, if they chose none, of a field.
    pub(super) fn file_or_field(&self, name: &str) -> Result<String, String> {
        let text = self.file().map_or_else(|| Ok(self.field(name).to_owned()), |bytes| read::decode(&bytes));
        text.map_err(|error| page_errors::unreadable(&error))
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
            (self.request.progress)(&words::attempts(count));
        }
    }

    pub(super) fn copy_link(&mut self, address: &Address) {
        self.effect = Some(BrowserEffect::Copy { text: address.link() });
    }

    /// Goes to a new draft with this text, beside the earlier ones.
    pub(super) fn start_draft(&mut self, text: String) {
        let known = self.saved.drafts.kept().count();
        let number = self.saved.drafts.add(text, self.request.today);
        if known > 0 && self.saved.drafts.kept().count() > known {
            self.tell(words::EARLIER_DRAFT_KEPT);
        }
        self.go(Address::Write(Some(number)));
    }

    /// Goes to a new game, beside the earlier ones, and returns its summary to be filled in.
    pub(super) fn start_game(&mut self, record: &GameRecord) -> &mut GameSummary {
        let number = self.saved.games.add(SavedGame::new(record, &[]), self.request.today);
        self.in_hand.game = Some(number);
        self.go(Address::Play(None));
        &mut self.saved.games.label_mut(number).summary
    }

    pub(super) fn print_document(&mut self, document: &Document) {
        self.effect =
            Some(BrowserEffect::Print { text: html::document(document, html::Setting::File(Paper::default())) });
    }

    pub(super) fn print(&mut self, lesson: &Lesson, kind: PrintKind) {
        let answers =
            if kind == PrintKind::Worksheet { AnswerPlacement::OnLastPages } else { AnswerPlacement::InPlace };
        let settings = DocumentSettings { answers, ..DocumentSettings::default() };
        match lesson.in_its_language(|| DocumentWithKey::of_one(lesson, settings)) {
            Ok(documents) => {
                lesson.in_its_language(|| self.print_document(&documents.document));
                self.notice = documents.warnings.first().map(|warning| Notice::new(page_errors::sentence(warning)));
            }
            Err(error) => self.tell(page_errors::sentence(&error.to_string())),
        }
    }
}
