//! The notebook page's engine, which builds for `wasm32-unknown-unknown`.
//!
//! The engine keeps all the page's state and draws every screen as HTML. The scripts in `page/` only carry messages.
//! They send a `Request` for each thing that a person does, and put the `Reply` on the screen, in the address bar and
//! in storage. Both messages are defined in `protocol`.
//!
//! The [`App`] answers each request. It holds the `Screen` that is open, of which `screens/` has a file for each, and
//! the person's `Saved` work. Every screen has an `Address`, from which it can be opened again. So the address and the
//! saved work are all the state that matters, and the scripts can stop slow work by starting a new engine.

mod address;
mod app;
mod language;
mod protocol;
mod saved;
mod screens;
mod spelling;
#[cfg(test)]
#[path = "../../tests/unit/web/mod.rs"]
mod tests;

use wasm_bindgen::prelude::wasm_bindgen;

use self::app::App;
use crate::api::Lesson;
use crate::language::{Audience, use_packed_catalogues};

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines this.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(text: &str);
}

/// The state of one open page.
#[wasm_bindgen]
#[derive(Default)]
#[allow(unreachable_pub, reason = "`wasm_bindgen` exports only what is `pub`")]
pub struct Engine(App);

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "`wasm_bindgen` exports only what is `pub`")]
impl Engine {
    /// Makes an engine, which shows nothing until it is asked to open. The page has the catalogues for it, packed.
    #[wasm_bindgen(constructor)]
    pub fn new(catalogues: Option<String>) -> Self {
        use_packed_catalogues(catalogues.unwrap_or_default());
        Self::default()
    }

    /// Takes a request and gives the reply, both as JSON.
    pub fn answer(&mut self, request: &str) -> Result<String, String> {
        let reply = Audience::LearnerOnThePage.during(|| self.0.answer(request, &report_progress));
        reply.map_err(|error| error.to_string())
    }
}

/// Runs a lesson, given as YAML or by a built-in one's name, and gives it in a format that [`Lesson::render`] takes.
///
/// The page does not call it. Through it, a test checks that the committed engine says what the program says.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "`wasm_bindgen` exports only what is `pub`")]
pub fn render(lesson: &str, format: &str) -> Result<Vec<u8>, String> {
    let lesson = Lesson::built_in(lesson).map_or_else(|| lesson.parse(), Ok);
    lesson.and_then(|lesson| lesson.render(format)).map_err(|error| error.to_string())
}
