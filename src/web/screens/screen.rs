//! What every screen is.

use maud::Markup;

use super::context::RequestContext;
use crate::language::Language;
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::Saved;

pub(in crate::web) trait Screen {
    /// Returns the address that opens this screen again as it stands.
    fn address(&self) -> Address;

    /// Takes an action. One that is meant for another screen is passed over.
    fn act(&mut self, _action: &Action, _context: &mut RequestContext<'_>) {}

    /// Takes up any change that another tab has made to the work on this screen. It must save nothing, or two tabs
    /// would answer each other for ever.
    fn catch_up(&mut self, _context: &mut RequestContext<'_>) {}

    /// Returns the language of the lesson that it shows, if that lesson names one.
    fn language(&self) -> Option<Language> {
        None
    }

    fn draw(&self, saved: &Saved, start_page: &StartPage) -> ScreenHtml;
}

pub(in crate::web) struct ScreenHtml {
    pub(in crate::web) title: String,
    /// The screen's own entries in the page's menu.
    pub(in crate::web) menu: Markup,
    /// A `main` element. The script takes a new `id` for a new screen.
    pub(in crate::web) body: Markup,
}
