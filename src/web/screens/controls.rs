//! Buttons, links and fields. Each carries its action and its keys, so the script needs no list of them.

use maud::{Markup, Render, html};

use crate::explain::Block;
use crate::explain::words::page as words;
use crate::explain::words::recipes::recipe_alone;
use crate::language::{Language, Message};
use crate::logic::Technique;
use crate::render::html::words::blocks;
use crate::web::address::Address;
use crate::web::protocol::Action;

pub(in crate::web) struct Button<'a> {
    label: String,
    action: Action,
    class: Option<&'static str>,
    keys: Option<&'a str>,
    name: Option<String>,
    is_enabled: bool,
    is_pressed: Option<bool>,
    repeats: bool,
}

pub(in crate::web) fn button<'a>(label: impl Into<String>, action: Action) -> Button<'a> {
    Button {
        label: label.into(),
        action,
        class: None,
        keys: None,
        name: None,
        is_enabled: true,
        is_pressed: None,
        repeats: false,
    }
}

impl<'a> Button<'a> {
    pub(super) fn primary(self) -> Self {
        Self { class: Some("primary"), ..self }
    }

    /// Sets its keys, with spaces between them, as `aria-keyshortcuts` names them.
    pub(super) fn keys(self, keys: &'a str) -> Self {
        Self { keys: Some(keys), ..self }
    }

    /// Gives it a name for a screen reader, where the label says too little.
    pub(super) fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub(super) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Lets the second half of a double click, or a key that is held down, press it again while its label stays the same.
    pub(super) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }
}

impl Render for Button<'_> {
    fn render(&self) -> Markup {
        // `disabled` would throw the keyboard's focus away.
        html! {
            button type="button" class=[self.class] data-action=(self.action) aria-keyshortcuts=[self.keys]
                aria-label=[&self.name] aria-disabled=[(!self.is_enabled).then_some(true)] aria-pressed=[self.is_pressed]
                data-repeats[self.repeats] {
                (self.label)
            }
        }
    }
}

impl Render for Message {
    fn render_to(&self, buffer: &mut String) {
        self.text().render_to(buffer);
    }
}

impl Render for Action {
    fn render(&self) -> Markup {
        html! { (serde_json::to_string(self).unwrap_or_default()) }
    }
}

/// Returns a hidden control, for an action that only keys reach.
pub(super) fn key(keys: &str, action: Action) -> Markup {
    html! { button type="button" hidden data-action=(action) aria-keyshortcuts=(keys) {} }
}

/// Returns a link that looks like a button.
pub(in crate::web) fn link(label: impl Render, address: &Address) -> Markup {
    html! { a.button href=(address.link()) { (label) } }
}

/// Returns a link that looks like the main button of its screen.
pub(super) fn primary_link(label: impl Render, address: &Address) -> Markup {
    html! { a.button.primary href=(address.link()) { (label) } }
}

/// Returns a field for text that is read by a program, such as a puzzle.
pub(super) fn text_area(label: Message, name: &str, rows: usize, text: &str) -> Markup {
    html! {
        label {
            span.tip { (label) }
            // A browser drops the first line break of a text area.
            textarea name=(name) rows=(rows) spellcheck="false" autocapitalize="off" { @if !text.is_empty() { "\n" (text) } }
        }
    }
}

/// Shows why a form was refused. It stands under the form's buttons, which then never move.
pub(super) fn refusal(reason: Option<&String>) -> Markup {
    html! { p.fault.refusal role="alert" { (quoting(reason.map_or("", String::as_str))) } }
}

pub(in crate::web) fn file_picker(label: Message, action: Action) -> Markup {
    html! { label.button { (label) input.unseen type="file" data-action=(action); } }
}

/// Returns a drop-down list. Each option is its value and its label. With an action, a choice is sent at
/// once and not with its form.
pub(super) fn choice(
    label: Message,
    name: &str,
    options: impl IntoIterator<Item = (String, String)>,
    chosen: &str,
    action: Option<Action>,
) -> Markup {
    html! {
        label.choice {
            span { (label) }
            select name=(name) data-action=[action] {
                @for (value, label) in options { option value=(value) selected[value == chosen] { (label) } }
            }
        }
    }
}

/// Returns a button for each language, under its own name. The script acts on these, as it keeps the choice.
pub(in crate::web) fn languages() -> Markup {
    html! {
        div.languages role="group" aria-label=(words::LANGUAGE) {
            @for language in Language::all() {
                button type="button" lang=(language.tag()) data-language=(language.tag())
                    aria-pressed=(language == Language::current()) { (language.own_name()) }
            }
        }
    }
}

pub(super) fn fold(heading: impl Render, content: Markup) -> Markup {
    html! { details.fold { summary { (heading) } (content) } }
}

/// Shows a technique's recipe. It starts open, as it is what the person is to carry out.
pub(super) fn how_to_look(technique: Technique, after: Markup) -> Markup {
    html! { details #recipe .fold open { summary { (words::HOW_TO_LOOK) } p { (recipe_alone(technique)) } (after) } }
}

/// Shows blocks whose beats cannot be picked.
pub(super) fn prose(all: &[Block]) -> Markup {
    blocks(all, &|beat| html! { span { (beat.text) } })
}

/// Shows a message, with what it quotes between backticks set as code.
pub(super) fn quoting(message: &str) -> Markup {
    html! { @for (at, part) in message.split('`').enumerate() { @if at % 2 == 1 { code { (part) } } @else { (part) } } }
}
