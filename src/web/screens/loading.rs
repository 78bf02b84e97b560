//! What stands in for a screen whose slow work is still to be done.

use maud::html;

use super::controls::button;
use super::screen::{Screen, ScreenHtml};
use crate::explain::words::{page as words, shell};
use crate::web::address::Address;
use crate::web::protocol::{Action, StartPage};
use crate::web::saved::Saved;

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
            title: if self.was_stopped { words::STOPPED_TITLE } else { shell::WORKING }.into(),
            menu: html! {},
            body,
        }
    }
}
