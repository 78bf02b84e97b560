//! Makes one document of some lessons or puzzles, and a second if the key is to stand apart.

use std::borrow::Borrow;

use super::booklet::Booklet;
use super::content::{Document, Section};
use super::plain_text::one_line;
use super::recording::{ReadingMode, Recording};
use super::size_limit::SizeLimit;
use super::{walkthrough, worksheet};
use crate::engine::count;
use crate::explain::words::sheets;
use crate::explain::{Arrangement, Manner};
use crate::language::complaint;
use crate::lesson::class::{numbered_if_several, sets_out_to_solve};
use crate::lesson::{Lesson, LessonError};

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AnswerPlacement {
    #[default]
    InPlace,
    OnLastPages,
    Apart,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DocumentSettings<'a> {
    /// A title that replaces the lesson's own.
    pub(crate) title: Option<&'a str>,
    /// How many puzzles a page of a booklet has.
    pub(crate) per_page: Option<usize>,
    /// Whose each sheet is, in order. The key names them too.
    pub(crate) pupils: &'a [String],
    pub(crate) answers: AnswerPlacement,
    pub(crate) manner: Manner,
    /// Whether the result is stepped through, as HTML and slides are.
    pub(crate) is_stepped: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DocumentError {
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error(
        "{}",
        complaint(
            "the document would run to many hundreds of pages; print it in parts, or show less with `frames: brief` or a \
         lower `trace`"
        )
    )]
    TooLong,
    #[error("--per-page is for a booklet of bare puzzles, but this has steps")]
    NoBooklet,
}

/// A document, its key if that stands apart, and what came to light while its lessons ran.
pub(crate) struct DocumentWithKey {
    pub(crate) document: Document,
    pub(crate) key: Option<Document>,
    pub(crate) warnings: Vec<String>,
    pub(crate) expectations_held: bool,
}

impl DocumentWithKey {
    pub(crate) fn of_one(lesson: &Lesson, settings: DocumentSettings<'_>) -> Result<Self, DocumentError> {
        Self::of([(1, lesson)], settings)
    }

    /// Runs the lessons, each of which comes with its number. A lesson without steps is a bare puzzle, and a worksheet
    /// of bare puzzles is a booklet.
    pub(crate) fn of<L: Borrow<Lesson>>(
        lessons: impl IntoIterator<Item = (usize, L)>,
        settings: DocumentSettings<'_>,
    ) -> Result<Self, DocumentError> {
        let mut lessons = lessons.into_iter().peekable();
        let first = lessons.peek().map(|(_, lesson)| lesson.borrow());
        let is_worksheet = settings.answers != AnswerPlacement::InPlace;
        let is_booklet = is_worksheet && first.is_none_or(|lesson| lesson.steps.is_empty());
        if settings.per_page.is_some() && !is_booklet {
            return Err(DocumentError::NoBooklet);
        }
        let usual_title = match (is_worksheet, is_booklet) {
            (false, _) => sheets::WALKTHROUGH,
            (true, false) => sheets::WORKSHEET,
            (true, true) => sheets::BOOKLET,
        };
        let given = settings.title.or(first.and_then(|lesson| lesson.title.as_deref()));
        let title = one_line(given.filter(|title| !title.trim().is_empty()).unwrap_or(usual_title.text()));
        let (key_title, key_heading) = if is_booklet {
            (sheets::solutions_apart(&title), sheets::SOLUTIONS)
        } else {
            (sheets::answers_apart(&title), sheets::ANSWERS)
        };
        let mut key = Document::titled(key_title);
        let mut documents =
            Self { document: Document::titled(title), key: None, warnings: Vec::new(), expectations_held: true };
        documents.document.pupils = settings.pupils.iter().map(|name| one_line(name)).collect();
        if is_booklet {
            documents.add_booklet(lessons, settings, &mut key)?;
        } else {
            documents.add_lessons(lessons, settings, &mut key)?;
        }
        if settings.answers == AnswerPlacement::Apart {
            documents.key = Some(key);
        } else {
            documents.document.append_key(key, key_heading.text());
        }
        Ok(documents)
    }

    fn add_booklet<L: Borrow<Lesson>>(
        &mut self,
        lessons: impl Iterator<Item = (usize, L)>,
        settings: DocumentSettings<'_>,
        key: &mut Document,
    ) -> Result<(), DocumentError> {
        let mut booklet = Booklet::default();
        let mut size_limit = SizeLimit::default();
        for (number, lesson) in lessons {
            self.warnings.extend(booklet.add(number, self.document.pupil(number), lesson.borrow(), &mut size_limit));
            if size_limit.is_spent() {
                return Err(DocumentError::TooLong);
            }
        }
        [self.document.sections, key.sections] = booklet.finish(&self.document.title, settings.per_page);
        Ok(())
    }

    fn add_lessons<L: Borrow<Lesson>>(
        &mut self,
        lessons: impl Iterator<Item = (usize, L)>,
        DocumentSettings { answers, mut manner, is_stepped, .. }: DocumentSettings<'_>,
        key: &mut Document,
    ) -> Result<(), DocumentError> {
        if manner.arrangement == Arrangement::WordsFirst {
            manner.arrangement = Arrangement::Figures;
        }
        let is_worksheet = answers != AnswerPlacement::InPlace;
        let mode = if is_stepped && !is_worksheet { ReadingMode::Stepped } else { ReadingMode::AtOnce };
        let mut size_limit = SizeLimit::default();
        for (number, lesson) in numbered_if_several(lessons) {
            let recording = Recording::of(lesson.borrow(), manner, mode, &mut size_limit)?;
            self.expectations_held &= recording.expectations_held;
            if is_worksheet {
                self.warnings.extend(unfit_sheet(lesson.borrow(), number));
                worksheet::add(&mut self.document, key, recording, number);
            } else {
                if let Some(number) = number {
                    self.document.sections.push(Section::Chapter(sheets::puzzle(number)));
                }
                walkthrough::add(&mut self.document, recording, 0);
            }
            if size_limit.is_spent() {
                return Err(DocumentError::TooLong);
            }
        }
        if is_worksheet && !self.document.sections.iter().any(Section::has_room) {
            self.warnings.push(sheets::nothing_held_back());
        }
        Ok(())
    }
}

/// Returns a warning if the sheet's puzzle is not fit to hand out. A lone sheet that does not ask for a solution gets
/// none, as it may well be about an empty grid or a broken one.
fn unfit_sheet(lesson: &Lesson, number: Option<usize>) -> Option<String> {
    if number.is_none() && !sets_out_to_solve(lesson) {
        return None;
    }
    sheets::flaw(&count::solutions(lesson.last_puzzle())).map(|flaw| sheets::unfit(number, flaw))
}
