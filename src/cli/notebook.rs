//! `notebook`: one web page that holds the engine and the course.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::failure::{self, Exit, Failure, Outcome};
use super::files;
use super::language;
use super::source::{Flags, Source};
use crate::disk::Delivery;
use crate::disk::documents::FAILED_EXPECTATION;
use crate::document::plain_text::harmless;
use crate::explain::words::shell as words;
use crate::language::{Language, Message, packed_catalogues};
use crate::lesson::{self, Ignore, Lesson, MAX_BYTES, course, write};
use crate::render::html::{DARK_STYLE, WORDS_STYLE};
use crate::render::json;

/// `.ci/build-engine` makes this file.
const ENGINE: &[u8] = include_bytes!("../web/engine/engine.wasm.gz");
const WORKER: &str = concat!(include_str!("../web/engine/bindings.js"), include_str!("../web/page/worker.js"));
/// `.ci/build-licences.mjs` makes this file.
const LICENCES: &str = include_str!("licences/page.txt");

const SCRIPT: &str = concat!(
    include_str!("../web/page/notices.js"),
    include_str!("../web/page/language.js"),
    include_str!("../web/page/storage.js"),
    include_str!("../web/page/editor.js"),
    include_str!("../web/page/draw.js"),
    include_str!("../web/page/effects.js"),
    include_str!("../web/page/requests.js"),
    include_str!("../web/page/input.js"),
    include_str!("../web/page/keys.js"),
);
const STYLE: &str = concat!(
    include_str!("../web/page/page.css"),
    include_str!("../web/page/desk.css"),
    include_str!("../web/page/editor.css"),
);

/// The browser itself then holds the page to asking nothing of any network.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; \
                      worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The lesson or puzzle that the page opens on, as for `run` [default: the list of lessons]
    source: Option<OsString>,
    /// The page; its name ends in .html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    flags: Flags,
}

/// What a page opens on, in the terms of `web::protocol::StartPage`.
struct StartPage {
    kind: &'static str,
    text: String,
    /// Without one, the page starts in the browser's language.
    language: Option<Language>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let output = &arguments.output;
    if !output.extension().is_some_and(|ending| ["html", "htm"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
    {
        return Err(files::refusal(output, "the name must end in .html"));
    }
    let (opening, held) = match &arguments.source {
        Some(source) => opening(source, &arguments.flags)?,
        None if arguments.flags == Flags::default() => {
            (StartPage { kind: "course", text: String::new(), language: language::named(None) }, true)
        }
        None => {
            return Err(Failure::Message(
                "--do, --numbering, --view, --boxes and --diagonals need a lesson or puzzle to apply to".to_owned(),
            ));
        }
    };
    let mut delivery = Delivery::new(&files::SOURCES);
    delivery.add(output, page(&opening).into_string().as_bytes())?;
    files::deliver(delivery)?;
    failure::tell(&harmless(&format!("Wrote {}. Open it in a browser.", output.display())));
    if !held {
        failure::tell(&format!("warning: {FAILED_EXPECTATION}"));
    }
    Ok(Exit::unless_found(held))
}

/// Returns what the page opens on, and whether its expectations hold. The lesson is run here, so that its author sees a
/// mistake before a class does.
fn opening(source: &OsStr, flags: &Flags) -> Result<(StartPage, bool), Failure> {
    let opened = Source::open(source, flags)?;
    let source = source.to_string_lossy();
    let is_bare_puzzle = matches!(opened, Source::Puzzles(_)) && *flags == Flags::only(&flags.houses);
    let lesson = opened.into_lesson(flags, vec![lesson::commands::Explain::default().into()])?;
    let language = language::named(Some(&lesson));
    if is_bare_puzzle {
        return Ok((
            StartPage { kind: "puzzle", text: write::lesson(&Lesson { steps: Vec::new(), ..lesson }), language },
            true,
        ));
    }
    let held = lesson::run(&lesson, &mut Ignore)?;
    // Written afresh, it holds the puzzles of any files that it names.
    let text = write::lesson(&lesson);
    if text.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(Failure::Message(format!(
            "{source}: with its puzzles written in, the lesson has over {limit} MiB"
        )));
    }
    let is_unchanged = |built_in: &&course::BuiltIn| built_in.lesson().is_ok_and(|own| write::lesson(&own) == text);
    Ok(match course::named(&source).filter(is_unchanged) {
        Some(built_in) => (StartPage { kind: "built-in", text: built_in.name.to_owned(), language }, held),
        None => (StartPage { kind: "lesson", text, language }, held),
    })
}

fn page(opening: &StartPage) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(Language::current().tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="pencilmark";
                meta #opening name="pencilmark-opening" data-kind=(opening.kind) content=(opening.text)
                    data-page-language=[opening.language.map(Language::tag)];
                title { (words::NAME) }
                link rel="icon" href="data:,";
                style {
                    (PreEscaped(WORDS_STYLE))
                    (PreEscaped(STYLE))
                    "@media screen and (prefers-color-scheme: dark) { :root:not([data-theme]) {\n" (PreEscaped(DARK_STYLE)) "} }\n"
                    "@media screen { :root[data-theme=dark] {\n" (PreEscaped(DARK_STYLE)) "} }"
                }
            }
            body {
                div #app { main.sheet { p { (shell_text(words::STARTING)) } noscript { (words::NO_SCRIPT) } } }
                (notices())
                (licences())
                script #engine type="application/octet-stream" { (STANDARD.encode(ENGINE)) }
                script #catalogues type="application/octet-stream" { (packed_catalogues()) }
                script #shell-words type="application/json" { (PreEscaped(shell_words())) }
                script #worker type="text/plain" { (PreEscaped(WORKER)) }
                script { "'use strict';\n" (PreEscaped(SCRIPT)) }
            }
        }
        "\n"
    }
}

/// Shows one of the texts that stand outside the engine, so that the script can put it into another language.
fn shell_text(message: Message) -> Markup {
    html! { span data-words=(message.0) { (message) } }
}

/// Returns each language's version of those texts, as JSON that cannot end its element.
fn shell_words() -> String {
    let in_language = |language: Language| {
        (language.tag(), language.during(|| BTreeMap::from(words::ALL.map(|message| (message.0, message.text())))))
    };
    json::line(&BTreeMap::from_iter(Language::all().map(in_language))).replace('<', "\\u003c")
}

/// A button in the engine's menu opens it. Being outside the engine, it can be read in the page's source too.
fn licences() -> Markup {
    html! {
        div #licences popover role="dialog" aria-labelledby="licences-heading" {
            div.row {
                h2 #licences-heading { (shell_text(words::LICENCES)) }
                button type="button" popovertarget="licences" popovertargetaction="hide" { (shell_text(words::CLOSE)) }
            }
            pre lang="en" tabindex="0" autofocus { (LICENCES) }
        }
    }
}

/// Each is hidden until the script needs it.
fn notices() -> Markup {
    let plain = [
        ("cannot-start", words::CANNOT_START),
        ("crashed", words::CRASHED),
        ("not-saved", words::NOT_SAVED),
        ("not-read", words::NOT_READ),
        ("copied", words::COPIED),
    ];
    let dismiss = html! { button.dismiss type="button" { (shell_text(words::DISMISS)) } };
    html! {
        div.notices role="alert" {
            @for (id, text) in plain { div.notice id=(id) hidden { p { (shell_text(text)) } (dismiss) } }
            div #copy-by-hand .notice hidden { label { (shell_text(words::COPY_BY_HAND)) " " input readonly; } (dismiss) }
        }
        div #busy hidden {
            b #working role="status" { (shell_text(words::WORKING)) }
            progress aria-labelledby="working" {}
            output aria-live="off" {}
            button type="button" aria-keyshortcuts="Escape" { (shell_text(words::CANCEL)) }
        }
    }
}
