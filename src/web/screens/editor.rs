//! The screen on which a lesson is written, beside its result.

use maud::{Markup, html};

use super::context::RequestContext;
use super::controls::{button, file_picker, fold, prose, quoting};
use super::lesson_text::{read_lesson, title};
use super::screen::{Screen, ScreenHtml};
use super::shelf_list::{Row, ShelfList};
use super::viewer::{LessonViewer, Onward};
use crate::document::stepping::Spot;
use crate::explain::words::{page as words, page_errors};
use crate::explain::{Block, Table};
use crate::language::translated;
use crate::lesson::commands::COMMANDS;
use crate::lesson::{self, Lesson, LessonError, Step, course};
use crate::session::{Cursor, SlideLayout};
use crate::web::address::{Address, LessonSource};
use crate::web::protocol::{Action, BrowserEffect, PrintKind, StartPage};
use crate::web::saved::Saved;

pub(super) struct EditorScreen {
    /// The draft's number on the shelf.
    number: u32,
    text: String,
    /// The last text that ran, and what came of it.
    result: Option<(Lesson, LessonViewer)>,
    /// This is `None` until this very text has been run. Then it holds the warnings, or the mistake.
    check: Option<Result<Vec<LessonError>, LessonError>>,
    /// A warning about a wrong digit in the result, which is no mistake if the lesson is about mistakes.
    doubt: Option<String>,
    list: ShelfList,
}

/// Returns the starter lesson without its comment, which is about the command line.
fn starter() -> String {
    course::starter().lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}

/// Returns the number of the first step in which two lessons differ, counted from 1.
fn first_change(old: &Lesson, new: &Lesson) -> Option<usize> {
    fn content(step: &Step) -> impl PartialEq {
        (&step.command, &step.say, &step.ask, &step.answer, step.frames)
    }
    let is_changed = |at: &usize| old.steps.get(*at).map(content) != new.steps.get(*at).map(content);
    (0..old.steps.len().max(new.steps.len())).find(is_changed).map(|at| at + 1)
}

impl EditorScreen {
    /// Opens the draft with this number or, if this browser has no such draft, the last one.
    pub(super) fn open(number: Option<u32>, context: &mut RequestContext<'_>) -> Self {
        let drafts = &mut context.saved.drafts;
        let nearest = drafts.nearest(number.or(context.in_hand.draft)).map(|(number, text)| (number, text.clone()));
        let (number, text) = nearest.unwrap_or_else(|| (drafts.add(starter(), context.request.today), starter()));
        context.in_hand.draft = Some(number);
        context.then = Some(Action::Run);
        Self { number, text, result: None, check: None, doubt: None, list: ShelfList::of(drafts) }
    }

    /// Takes a new text, which is run once its author pauses.
    fn set_text(&mut self, number: u32, text: String, context: &mut RequestContext<'_>) {
        (self.number, self.text, self.check) = (number, text, None);
        context.in_hand.draft = Some(number);
        context.then = Some(Action::Run);
    }

    fn edit(&mut self, context: &mut RequestContext<'_>) {
        let text = context.field("text").to_owned();
        let number = context.saved.drafts.update(self.number, &self.text, text.clone(), context.request.today);
        if number != self.number {
            context.tell(words::DRAFT_FORKED);
        }
        self.set_text(number, text, context);
    }

    /// Runs the text, and returns its warnings. The result follows the author to the step that they changed.
    fn run(&mut self, saved: &Saved) -> Result<Vec<LessonError>, LessonError> {
        let (lesson, warnings) = read_lesson(&self.text)?;
        let cursor = lesson.in_its_language(|| Cursor::new(&lesson, SlideLayout::Page))?;
        let slide = match &self.result {
            Some((old, viewer)) if old.puzzle == lesson.puzzle => match first_change(old, &lesson) {
                Some(step) => cursor.first_slide_of(step),
                None => viewer.cursor.spot().slide,
            },
            _ => 0,
        };
        self.doubt = cursor.wrong_digit().map(|(names, written)| words::wrong_by_hand(names, written));
        let viewer = lesson.in_its_language(|| LessonViewer::new(cursor, Spot::whole(slide), saved));
        self.result = Some((lesson, viewer));
        Ok(warnings)
    }

    /// Returns the lesson as it is written now, unless it has a mistake.
    fn sound_lesson(&mut self, saved: &Saved) -> Option<&Lesson> {
        if self.check.is_none() {
            self.check = Some(self.run(saved));
        }
        match (&self.check, &self.result) {
            (Some(Ok(_)), Some((lesson, viewer))) if viewer.cursor.failed_expectations().is_empty() => Some(lesson),
            _ => None,
        }
    }

    /// Makes a name from the title, in letters that any system takes.
    fn file_name(&self, ending: &str) -> String {
        /// This is well within every file system's limit, even in letters of four bytes.
        const LONGEST: usize = 50;
        let title = read_lesson(&self.text).ok().and_then(|(lesson, _)| lesson.title).unwrap_or_default();
        let letters = title.chars().take(LONGEST).map(|letter| if letter.is_alphanumeric() { letter } else { ' ' });
        let stem = letters.collect::<String>().split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
        format!("{}.{ending}", if stem.is_empty() { "lesson" } else { &stem })
    }

    /// Takes an action that hands the lesson out, and so needs it to be without mistakes.
    fn hand_out(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        let text = self.text.clone();
        let Some(lesson) = self.sound_lesson(context.saved) else { return context.tell(words::MEND_FIRST) };
        match action {
            Action::Print(kind) => context.print(lesson, *kind),
            Action::CopyLink => context.copy_link(&Address::lesson(LessonSource::Text(text), 0)),
            Action::AsLearner => context.go(Address::lesson(LessonSource::Text(text), 0)),
            _ => context.effect = Some(BrowserEffect::DownloadPage { name: self.file_name("html"), text }),
        }
    }

    fn verdict(&self) -> Markup {
        let failed = self.result.iter().flat_map(|(_, viewer)| viewer.cursor.failed_expectations());
        let faults: Vec<&LessonError> = match &self.check {
            Some(Ok(warnings)) => warnings.iter().chain(failed).collect(),
            Some(Err(mistake)) => vec![mistake],
            None => return html! { (button(words::RUN, Action::Run)) },
        };
        html! {
            @for fault in &faults {
                p.fault data-line=(fault.line) data-column=(fault.column) {
                    span { (quoting(&page_errors::mistake(fault))) }
                    @if fault.line > 0 { " " button.to-line type="button" { (words::GO_TO_LINE) } }
                }
            }
            @if let Some(doubt) = self.doubt.as_ref().filter(|_| faults.is_empty()) { p.warning { (doubt) } }
            @else if faults.is_empty() { p.done { (words::NO_MISTAKES) } }
        }
    }

    fn drafts(&self, saved: &Saved) -> Markup {
        self.list.draw(&saved.drafts, |number, text| Row {
            name: words::draft(number, read_lesson(text).ok().map(|(lesson, _)| title(&lesson)).as_deref()),
            details: Vec::new(),
            is_current: number == self.number,
        })
    }
}

/// Returns the lesson in the file that the person chose, which may be a page that was downloaded from here.
fn opened_lesson(context: &RequestContext<'_>) -> Result<String, String> {
    match context.field("start_page") {
        "" => context.file_or_field("text"),
        start_page => match serde_json::from_str(start_page).unwrap_or_default() {
            StartPage::Lesson(text) | StartPage::Puzzle(text) => Some(text),
            StartPage::BuiltIn(name) => course::named(&name).map(course::BuiltIn::yaml),
            StartPage::Course => None,
        }
        .ok_or(words::PAGE_HAS_NO_LESSON.into()),
    }
}

fn hand_out_menu() -> Markup {
    html! {
        (button(words::AS_LEARNER, Action::AsLearner))
        (button(words::DOWNLOAD_PAGE, Action::DownloadPage))
        (button(words::COPY_LESSON_LINK, Action::CopyLink))
        (button(words::PRINT_WORKSHEET, Action::Print(PrintKind::Worksheet)))
        (button(words::PRINT_WALKTHROUGH, Action::Print(PrintKind::Walkthrough)))
    }
}

fn manual() -> Markup {
    let row = |usage: &lesson::commands::Usage| {
        vec![format!("{}: {}", usage.name, translated(usage.argument)), usage.purpose.into()]
    };
    let header = vec![words::COMMAND.into(), words::PURPOSE.into()];
    let table = Table { header, rows: COMMANDS.iter().map(row).collect(), footnote: None };
    prose(&[Block::Prose(words::LESSON_FORM.into()), Block::Table(table)])
}

impl Screen for EditorScreen {
    fn address(&self) -> Address {
        Address::Write(Some(self.number))
    }

    fn act(&mut self, action: &Action, context: &mut RequestContext<'_>) {
        match action {
            Action::Edit => self.edit(context),
            Action::Run => self.check = Some(self.run(context.saved)),
            Action::NewDraft => context.start_draft(starter()),
            Action::ReadLesson => match opened_lesson(context) {
                Ok(text) => context.start_draft(text),
                Err(reason) => context.tell(reason),
            },
            Action::Resume(number) => context.go(Address::Write(Some(*number))),
            Action::Remove(_) | Action::PutBack(_) | Action::DeleteRemoved => {
                self.list.act(action, &mut context.saved.drafts)
            }
            Action::Download => {
                context.effect = Some(BrowserEffect::Download { name: self.file_name("yaml"), text: self.text.clone() })
            }
            Action::Print(_) | Action::CopyLink | Action::AsLearner | Action::DownloadPage => {
                self.hand_out(action, context)
            }
            _ => {
                if let Some((lesson, viewer)) = &mut self.result {
                    lesson.in_its_language(|| viewer.act(action, context));
                }
            }
        }
    }

    fn catch_up(&mut self, context: &mut RequestContext<'_>) {
        let now = context.saved.drafts.follow(self.number, &self.text).map(|(number, text)| (number, text.clone()));
        if let Some((number, text)) = now.filter(|(number, text)| (*number, text) != (self.number, &self.text)) {
            self.set_text(number, text, context);
        }
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let is_stale = matches!(self.check, Some(Err(_)));
        let body = html! {
            main #editor {
                section.source {
                    div.row {
                        (button(words::NEW_LESSON, Action::NewDraft))
                        (file_picker(words::OPEN_FILE, Action::ReadLesson))
                        (button(words::DOWNLOAD, Action::Download))
                        details.menu { summary.button { (words::HAND_OUT) } div { (hand_out_menu()) } }
                    }
                    div.code { div {
                        div.lines aria-hidden="true" data-kept {}
                        // As content, its text would lose a first line break.
                        textarea name="text" data-action=(Action::Edit) data-text=(self.text)
                            aria-label=(words::EDITOR) aria-describedby="verdict" spellcheck="false" autocapitalize="off" autocorrect="off" {}
                    } }
                    div #verdict aria-live="polite" { (self.verdict()) }
                    div.help {
                        (fold(words::HOW_TO_WRITE, manual()))
                        (fold(words::YOUR_DRAFTS, self.drafts(saved)))
                    }
                }
                section.result.stale[is_stale] aria-label=(words::RESULT) {
                    p.tip { @if is_stale && self.result.is_some() { (words::STALE_RESULT) } }
                    @if let Some((lesson, viewer)) = &self.result { (lesson.in_its_language(|| viewer.draw(saved, Onward::default()))) }
                }
            }
        };
        ScreenHtml { title: words::WRITE_HEADING.into(), menu: html! {}, body }
    }
}
