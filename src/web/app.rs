//! The open page: its screen, its saved work, and the reply to each request.

use maud::{Markup, html};

use super::address::{Address, LessonSource, Unreadable};
use super::protocol::{Action, BrowserEffect, InHand, Reply, Request, SlotWrite, StartPage};
use super::saved::{Saved, Slots};
use super::screens::controls::{button, file_picker, languages, link};
use super::screens::{self, LoadingScreen, Notice, RequestContext, RequestDetails, Screen, ScreenHtml};
use super::spelling::GameRecord;
use crate::explain::words::{page as words, shell};
use crate::language::Language;
use crate::lesson::{Script, no_files, parse};
use crate::read;

pub(super) struct App {
    start_page: StartPage,
    slots: Slots,
    saved: Saved,
    in_hand: InHand,
    screen: Box<dyn Screen>,
    notice: Option<Notice>,
}

impl Default for App {
    fn default() -> Self {
        let screen = Box::new(LoadingScreen { address: Address::Course, was_stopped: false });
        let (start_page, slots, saved, in_hand) = Default::default();
        Self { start_page, slots, saved, in_hand, screen, notice: None }
    }
}

impl App {
    /// Takes a request and gives the reply, both as JSON. `progress` hears how far slow work has got.
    pub(super) fn answer(&mut self, request: &str, progress: &dyn Fn(&str)) -> serde_json::Result<String> {
        let Request { action, fields, seed, saves, is_overtaken, today, language, revisited } =
            serde_json::from_str(request)?;
        language.or_that_of(self.screen.language()).make_current();
        let has_news = saves.is_some();
        if let Some(texts) = saves {
            self.take_up(Slots::read(texts), is_overtaken);
        }
        if let Action::Open { start_page, .. } = &action {
            self.start_page = start_page.clone();
        }
        self.in_hand = revisited.unwrap_or(self.in_hand);
        // A notice lasts until the person does something, which work that follows by itself is not.
        let notice = self.notice.take().filter(|_| matches!(action, Action::Work | Action::Run | Action::CatchUp));
        let details = RequestDetails {
            fields: &fields,
            seed,
            today: &today,
            language: &language,
            is_revisit: revisited.is_some(),
            progress,
        };
        let mut context = RequestContext::new(&mut self.saved, &mut self.in_hand, &self.start_page, details, notice);
        // An edit was typed over the text as it stood, so it must not be taken for an edit of the other tab's.
        if has_news && !matches!(action, Action::Edit) {
            self.screen.catch_up(&mut context);
        }
        let is_link_readable = act(&action, &mut self.screen, &self.slots, &mut context);
        let is_new_place = follow(&action, &mut self.screen, &mut context);
        let RequestContext { notice, effect, then, .. } = context;
        self.notice = notice;
        language.or_that_of(self.screen.language()).make_current();

        // A key press in the editor changes nothing but the text, which the page has already.
        let html = (!matches!(action, Action::Edit)).then(|| self.screen.draw(&self.saved, &self.start_page));
        let reply = Reply {
            title: html.as_ref().map(|html| words::window_title(&html.title)).unwrap_or_default(),
            screen: html.map(|html| self.draw(html).into_string()),
            address: is_link_readable.then(|| self.screen.address().link()),
            is_new_place,
            in_hand: self.in_hand,
            language: Language::current().tag(),
            theme: self.saved.is_dark.map(|is_dark| if is_dark { "dark" } else { "light" }),
            save: self.save()?,
            then,
            effect,
        };
        serde_json::to_string(&reply)
    }

    /// Goes on from what storage holds. If this tab has work that never got there, that is added.
    fn take_up(&mut self, slots: Slots, has_unwritten_work: bool) {
        let own = std::mem::replace(&mut self.saved, slots.stored.clone());
        self.slots = slots;
        if has_unwritten_work {
            self.saved.absorb(own);
        }
    }

    /// Returns what has to be written to storage, if anything has changed.
    fn save(&mut self) -> serde_json::Result<Option<SlotWrite>> {
        if self.saved == self.slots.stored {
            return Ok(None);
        }
        self.slots.stored = self.saved.clone();
        Ok(Some(SlotWrite { slot: self.slots.unreadable.len(), text: serde_json::to_string(&self.saved)? }))
    }

    fn storage_notice(&self) -> Option<Notice> {
        let (_, fault) = self.slots.unreadable.last().filter(|_| !self.saved.is_warned)?;
        let text = if *fault == Unreadable::Newer { words::NEWER_SAVE } else { words::DAMAGED_SAVE };
        let download = Action::DownloadSave(self.slots.unreadable.len() - 1);
        Some(Notice { remedy: Some((words::DOWNLOAD_SAVE, download)), ..Notice::new(text) })
    }

    /// Draws the whole page around a screen.
    fn draw(&self, ScreenHtml { title, menu, body }: ScreenHtml) -> Markup {
        let address = self.screen.address();
        let sections = [
            (words::LEARN, Address::Course),
            (words::PLAY, Address::Play(None)),
            (words::PRACTISE, Address::Techniques),
            (words::CLASS, Address::NewClassSet),
            (words::WRITE, Address::Write(None)),
        ];
        let current = match address {
            Address::NewGame | Address::YourGames | Address::Play(_) | Address::Lesson(LessonSource::Game(_), _) => {
                words::PLAY
            }
            Address::Course | Address::Teaching(_) | Address::Lesson(..) | Address::CheckProgram => words::LEARN,
            Address::NewClassSet | Address::ClassSet(_) => words::CLASS,
            Address::Techniques | Address::Drill(..) => words::PRACTISE,
            Address::Write(_) => words::WRITE,
        };
        let storage_notice = self.storage_notice();
        html! {
            header {
                nav aria-label=(words::SECTIONS) {
                    @for (label, address) in sections {
                        a href=(address.link()) aria-current=[(label == current).then_some("page")] { (label) }
                    }
                }
                h1 tabindex="-1" dir="auto" { (title) }
                details.menu {
                    summary { (words::MORE) }
                    div {
                        (languages())
                        hr;
                        (menu)
                        hr;
                        (link(words::YOUR_GAMES, &Address::YourGames))
                        (link(words::CHECK_PROGRAM, &Address::CheckProgram))
                        (button(words::DOWNLOAD_WORK, Action::DownloadWork))
                        (file_picker(words::READ_WORK, Action::ReadWork))
                        (button(words::SWITCH_THEME, Action::SwitchTheme))
                        button type="button" popovertarget="licences" { (shell::LICENCES) }
                    }
                }
            }
            div.notices role="alert" {
                @if let Some(notice) = self.notice.as_ref().or(storage_notice.as_ref()) {
                    div.notice {
                        p { (notice.text) }
                        @if let Some((label, action)) = &notice.remedy { (button(*label, action.clone())) }
                        @let dismissal = if self.notice.is_some() { Action::Dismiss } else { Action::DismissWarning };
                        (button(shell::DISMISS, dismissal))
                    }
                }
            }
            (body)
        }
    }
}

/// Carries out an action. It returns false if the action follows a link that cannot be read.
fn act(action: &Action, screen: &mut Box<dyn Screen>, slots: &Slots, context: &mut RequestContext<'_>) -> bool {
    let mut is_link_readable = true;
    match action {
        // A bare `#` names no address.
        Action::Open { address: link, .. } | Action::Go(link) if link.len() <= 1 => {
            context.go(first_address(context.start_page))
        }
        Action::Open { address: link, .. } | Action::Go(link) => match Address::read(link) {
            // The game may have had moves undone since the browser noted this place.
            Ok(Address::Play(Some(record))) if context.request.is_revisit && context.has_in_hand(&record.puzzle) => {
                context.go(Address::Play(None))
            }
            Ok(address) => context.go(address),
            Err(fault) => {
                is_link_readable = false;
                context.tell(if fault == Unreadable::Newer { words::NEWER_LINK } else { words::DAMAGED_LINK });
                context.go(Address::Course);
            }
        },
        Action::Work => *screen = screens::open(screen.address(), context),
        Action::CatchUp | Action::Dismiss => {}
        Action::DismissWarning => context.saved.is_warned = true,
        Action::DownloadSave(slot) => {
            let download =
                |text: &String| BrowserEffect::Download { name: "saved-work.json".to_owned(), text: text.clone() };
            context.effect = slots.unreadable.get(*slot).map(|(text, _)| download(text));
        }
        Action::SwitchTheme => context.saved.is_dark = Some(context.field("theme") != "dark"),
        Action::DownloadWork => {
            let text = serde_json::to_string(context.saved).expect("saved work has only text and numbers");
            context.effect = Some(BrowserEffect::Download { name: "pencilmark-work.json".to_owned(), text });
        }
        Action::ReadWork => read_work(context),
        _ => screen.act(action, context),
    }
    is_link_readable
}

fn read_work(context: &mut RequestContext<'_>) {
    let text = read::decode(&context.file().unwrap_or_default()).unwrap_or_default();
    match Saved::read(&text) {
        Ok(work) => {
            context.saved.absorb(work);
            context.tell(words::WORK_IS_READ);
            context.go(Address::YourGames);
        }
        Err(Unreadable::Newer) => context.tell(words::NEWER_WORK),
        Err(Unreadable::Damaged) => context.tell(words::NOT_WORK),
    }
}

/// Opens the screen that an action has asked to go to, if any. It tells whether the browser's history needs a
/// new entry.
fn follow(action: &Action, screen: &mut Box<dyn Screen>, context: &mut RequestContext<'_>) -> bool {
    let Some(address) = context.next_address.take() else { return false };
    let was_stopped = matches!(action, Action::Open { was_stopped: true, .. });
    *screen = if screens::may_be_slow(&address) {
        context.then = Some(Action::Work);
        Box::new(LoadingScreen { address, was_stopped })
    } else {
        screens::open(address, context)
    };
    if was_stopped {
        context.then = None;
    }
    // The browser has made its own entry for a link that it followed, and a game takes the place of its copy.
    !matches!(action, Action::Open { .. } | Action::Go(_) | Action::Work | Action::FinishCopy | Action::CatchUp)
}

fn first_address(start_page: &StartPage) -> Address {
    match start_page {
        StartPage::Course => Address::Course,
        StartPage::BuiltIn(name) => Address::lesson(LessonSource::BuiltIn(name.clone()), 0),
        StartPage::Lesson(_) => Address::lesson(LessonSource::Own, 0),
        StartPage::Puzzle(text) => {
            let lesson = parse::lesson(&Script::new("puzzle", text), &no_files);
            Address::Play(lesson.ok().map(|(lesson, _)| GameRecord::fresh(lesson.puzzle)))
        }
    }
}
