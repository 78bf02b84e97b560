//! The lessons that are built into the program.

use super::script::{LessonError, Script};
use super::step::{Lesson, Step};
use super::syntax::no_files;
use super::{parse, write};
use crate::language::{Language, Message, translated};
use crate::logic::Technique;

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! course {
    ($($name:literal),+ $(,)?) => {
        [$(BuiltIn { name: $name, text: include_str!(concat!("../../lessons/", $name, ".yaml")) }),+]
    };
}

/// Every lesson, whatever its track.
pub(crate) static COURSE: &[BuiltIn] = &course![
    "rules",
    "children",
    "peers",
    "pencil-marks",
    "singles",
    "rounds",
    "cascade",
    "mistakes",
    "scanning",
    "search",
    "arcs",
    "heuristics",
    "debug-boxes",
    "debug-undo",
    "debug-copies",
    "sixteen",
    "locked",
    "subsets",
    "fish",
    "one-digit",
    "wings",
    "uniqueness",
    "chains",
    "almost-locked",
    "forcing",
    "whole-solution",
    "nested-nets",
    "jigsaw",
    "diagonals",
    "cages",
    "rule-of-45",
    "cage-neighbours",
    "propagating-sums",
    "worksheet",
    "answer-key"
];

/// Some lessons in the order to take them. None uses a word that those before it have not explained.
pub(crate) struct Track {
    pub(crate) name: &'static str,
    pub(crate) title: Message,
    /// Who it is for.
    pub(crate) audience: Message,
    pub(crate) lessons: &'static [&'static str],
}

pub(crate) static TRACKS: [Track; 4] = [
    Track {
        name: "beginner",
        title: Message("beginner's track"),
        audience: Message("for children, and anyone who has never played"),
        lessons: &["children", "rules", "worksheet", "pencil-marks", "singles"],
    },
    Track {
        name: "player",
        title: Message("player's track"),
        audience: Message("for solving any puzzle with a pencil"),
        lessons: &[
            "rules",
            "pencil-marks",
            "singles",
            "locked",
            "subsets",
            "fish",
            "one-digit",
            "wings",
            "uniqueness",
            "chains",
            "almost-locked",
            "forcing",
            "whole-solution",
            "nested-nets",
            "jigsaw",
            "diagonals",
        ],
    },
    Track {
        name: "killer",
        title: Message("Killer Sudoku track"),
        audience: Message("for puzzles that have cages with sums"),
        lessons: &["rules", "pencil-marks", "singles", "cages", "rule-of-45", "cage-neighbours"],
    },
    Track {
        name: "programmer",
        title: Message("programmer's track"),
        audience: Message("for writing a solver: propagation and search"),
        lessons: &[
            "rules",
            "peers",
            "pencil-marks",
            "singles",
            "rounds",
            "cascade",
            "mistakes",
            "debug-boxes",
            "search",
            "debug-undo",
            "debug-copies",
            "arcs",
            "heuristics",
            "diagonals",
            "cages",
            "propagating-sums",
            "scanning",
            "sixteen",
            "answer-key",
        ],
    },
];

/// The name of the lesson that teaches a technique.
pub(crate) fn teaching(technique: Technique) -> &'static str {
    use Technique::*;
    match technique {
        NakedSingle => "pencil-marks",
        FullHouse | HiddenSingle => "singles",
        CageSum | RequiredDigit => "cages",
        RuleOf45 | HiddenCage | InnieOutie => "rule-of-45",
        CageClaiming | CageConflict => "cage-neighbours",
        Pointing | Claiming => "locked",
        NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => "subsets",
        XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish => "fish",
        Skyscraper | TwoStringKite | EmptyRectangle | SimpleColoring => "one-digit",
        XyWing | XyzWing | WWing => "wings",
        UniqueRectangle | HiddenRectangle | BugPlusOne => "uniqueness",
        RemotePair | XChain | XyChain | Aic => "chains",
        AlsXz | AlsXyWing | SueDeCoq => "almost-locked",
        ForcingChain | ForcingNet => "forcing",
        NestedNet => "nested-nets",
    }
}

/// The tracks whose lessons have their prose in the catalogues.
const TRANSLATED_TRACKS: [&str; 1] = ["beginner"];

pub(crate) const STARTER: &str = include_str!("starter.yaml");

/// Returns the YAML that a new lesson starts as, in the current language.
pub(crate) fn starter() -> String {
    if Language::is_english_current() {
        return STARTER.to_owned();
    }
    let (mut lesson, _) = parse::lesson(&Script::new("starter", STARTER), &no_files).expect("a test runs the starter");
    translate_title(&mut lesson);
    translate_steps(&mut lesson);
    write::lesson(&lesson)
}

pub(crate) fn named(name: &str) -> Option<&'static BuiltIn> {
    COURSE.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
}

impl BuiltIn {
    /// The names of the tracks that take it.
    pub(crate) fn tracks(&self) -> impl Iterator<Item = &'static str> {
        TRACKS.iter().filter(|track| track.lessons.contains(&self.name)).map(|track| track.name)
    }

    /// Returns its title in the current language. It reads just that line, as the page starts by listing every lesson.
    pub(crate) fn title(&self) -> &'static str {
        let title = self.text.lines().find_map(|line| line.strip_prefix("title: "));
        translated(title.unwrap_or_default().trim_matches('"'))
    }

    /// Returns the lesson in the current language. Its steps are the same in all, and the catalogue has its prose.
    pub(crate) fn lesson(&self) -> Result<Lesson, LessonError> {
        let (mut lesson, _) = parse::lesson(&Script::new(self.name, self.text), &no_files)?;
        if Language::is_english_current() {
            return Ok(lesson);
        }
        translate_title(&mut lesson);
        if self.is_for_translation() {
            translate_steps(&mut lesson);
        } else {
            say_that_it_is_english(&mut lesson);
        }
        Ok(lesson)
    }

    /// Returns its YAML in the current language.
    #[cfg(feature = "web")]
    pub(crate) fn yaml(&self) -> String {
        if Language::is_english_current() {
            return self.text.to_owned();
        }
        write::lesson(&self.lesson().expect("a test runs every built-in lesson"))
    }

    /// Tells whether the catalogues have its prose. They have the title of every lesson.
    pub(crate) fn is_for_translation(&self) -> bool {
        self.tracks().any(|track| TRANSLATED_TRACKS.contains(&track))
    }
}

/// Makes the current language the lesson's own, and puts its title into that.
fn translate_title(lesson: &mut Lesson) {
    lesson.language = Some(Language::current());
    lesson.title = lesson.title.as_deref().map(|title| translated(title).to_owned());
}

fn translate_steps(lesson: &mut Lesson) {
    for prose in lesson.steps.iter_mut().flat_map(Step::prose_mut) {
        *prose = translated(prose.trim()).to_owned();
    }
}

/// The note joins the first step, as a step of its own would shift the places that links and saves name.
fn say_that_it_is_english(lesson: &mut Lesson) {
    let note = translated(
        "This lesson's own text has not been translated, so it is in English. The explanations of its steps are translated.",
    );
    if let Some(first) = lesson.steps.first_mut() {
        first.say = Some(first.say.as_ref().map_or(note.to_owned(), |prose| format!("{note}\n\n{prose}")));
    }
}
