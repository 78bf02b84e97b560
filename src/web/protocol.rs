//! What passes between the page's script and its engine. Both are shipped in one file, so this has no version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::language::LanguageWish;

/// What a person has done.
#[derive(Deserialize)]
pub(super) struct Request {
    pub(super) action: Action,
    /// What the form or the field that sent it holds, by name.
    #[serde(default)]
    pub(super) fields: BTreeMap<String, String>,
    /// The engine has no other source of chance.
    #[serde(default)]
    pub(super) seed: u32,
    /// What storage holds, slot by slot, if that is not what this engine last saw or wrote.
    pub(super) saves: Option<Vec<String>>,
    /// Whether this engine's last save was not written, because another tab had saved while it was at work.
    #[serde(default)]
    pub(super) is_overtaken: bool,
    /// This is the date, as the browser writes one.
    #[serde(default)]
    pub(super) today: String,
    #[serde(default)]
    pub(super) language: LanguageWish,
    /// When the browser comes back to a place in its history, this is what the tab had in hand there.
    pub(super) revisited: Option<InHand>,
}

/// The numbers of the game and the draft that one tab last had open. Each entry of its history keeps them.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct InHand {
    pub(super) game: Option<u32>,
    pub(super) draft: Option<u32>,
}

/// What the page's file was made to open on.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "kebab-case")]
pub(super) enum StartPage {
    #[default]
    Course,
    BuiltIn(String),
    Lesson(String),
    /// This puzzle is to be played. It is written as a lesson without steps, which gives its houses too.
    Puzzle(String),
}

/// What a digit does to the cell that is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum Tool {
    /// It writes the digit, or claims it.
    Write,
    /// It makes or removes the digit's mark, or claims that the mark goes.
    Strike,
    Why,
}

/// A control carries its action in its HTML, and the script sends that back as it is.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) enum Action {
    /// This is the first request to an engine. After slow work `was_stopped`, it is not begun again unasked.
    Open {
        address: String,
        start_page: StartPage,
        was_stopped: bool,
    },
    /// Follows a link.
    Go(String),
    /// Does the slow part of showing the screen.
    Work,
    /// Takes up what another tab has saved.
    CatchUp,
    Dismiss,
    /// Dismisses for good the notice that earlier work cannot be read.
    DismissWarning,
    /// Downloads the unreadable work in this slot.
    DownloadSave(usize),
    DownloadWork,
    /// Adds the work in the field `file` to what is saved.
    ReadWork,
    /// These three act on the piece with this number, on the shelf that the screen lists.
    Resume(u32),
    Remove(u32),
    PutBack(u32),
    DeleteRemoved,
    /// Switches away from the theme in the field `theme`.
    SwitchTheme,
    CopyLink,
    Print(PrintKind),
    /// Downloads the diagram that is showing.
    SavePicture,

    /// Picks the cell with this index. The fields `across` and `down` may tell where in it.
    Pick(usize),
    Use(Tool),
    Digit(usize, Tool),
    /// Closes an answer, or else lets go of the cell.
    Close,
    Beat(usize),
    /// These two go through the beats of an answer.
    NextAsideBeat,
    PreviousAsideBeat,

    Next,
    Back,
    Skip,
    Slide(usize),
    /// Goes to the slide in the field `slide`.
    Slider,
    SwitchBeats,
    /// Makes a draft of the lesson or game in hand.
    Draft,

    Generate,
    /// Starts a game on the puzzle in the field `puzzle` or `file`.
    ReadPuzzle,
    EmptyGrid(usize),
    /// Leaves the picked cell of a copy empty, and goes on to the next.
    LeaveEmpty,
    /// Switches a copy between its digits and its cages.
    SwitchCopying,
    /// Types a digit of a cage's sum.
    SumDigit(u8),
    AddCage,
    /// Starts a game on the digits and cages that are copied.
    FinishCopy,
    Restart,
    CorrectGivens,
    Erase,
    Undo,
    Redo,
    PencilIn,
    /// These two make the move that waits to hear what is to become of the player's own marks.
    KeepMarks,
    ReplaceMarks,
    Hint,
    TakeHint,
    Judge,
    /// Gives the reason for the last verdict.
    Prove,
    ExplainRest,

    GiveUp,
    ResetScore,
    /// Changes the drill to the size in the field `size`.
    Resize,

    /// Replaces the draft with the field `text`.
    Edit,
    Run,
    NewDraft,
    /// Starts a draft from the field `file`, which is in Base64. For a web page, the field `start_page` has what it opens on.
    ReadLesson,
    Download,
    DownloadPage,
    AsLearner,

    MakeClassSet,
    PrintSheets,
    PrintKey,
    /// Replays the log in the field `log` or `file`.
    CheckProgram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum PrintKind {
    Walkthrough,
    Worksheet,
}

/// What the script is to do about a request.
#[derive(Default, Serialize)]
pub(super) struct Reply {
    /// The whole screen, unless it stays as it is.
    pub(super) screen: Option<String>,
    pub(super) title: String,
    /// With `None`, a link that could not be opened stays in the address bar.
    pub(super) address: Option<String>,
    /// Whether the browser's Back should return to the address before it.
    pub(super) is_new_place: bool,
    pub(super) in_hand: InHand,
    /// The tag of the language that the screen is in.
    pub(super) language: &'static str,
    pub(super) theme: Option<&'static str>,
    pub(super) save: Option<SlotWrite>,
    /// Slow work that the script asks for next, and drops if the person moves on.
    pub(super) then: Option<Action>,
    pub(super) effect: Option<BrowserEffect>,
}

/// The new text for one slot of storage.
#[derive(Serialize)]
pub(super) struct SlotWrite {
    pub(super) slot: usize,
    pub(super) text: String,
}

/// Something that only a browser can do.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum BrowserEffect {
    Download {
        name: String,
        text: String,
    },
    /// Downloads a copy of the page that opens on this lesson.
    DownloadPage {
        name: String,
        text: String,
    },
    /// Prints this document in HTML.
    Print {
        text: String,
    },
    /// Copies a link to this address.
    Copy {
        text: String,
    },
}
