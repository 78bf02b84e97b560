//! What the page keeps in the browser's storage. It is a person's work, so version 1 is read for ever.
//!
//! A field that the first pages lacked has a default, and those pages pass over it. A game with a move that they
//! lack is unreadable to them, and they leave such a save as it is.

mod record;
mod shelf;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(super) use self::record::{Suggestion, Tally};
pub(super) use self::shelf::{Shelf, Work};
use super::address::{Address, LessonSource, PositionId, Unreadable};
use super::spelling::{self, GameRecord};
use crate::logic::Technique;
use crate::session::{Game, Move};

const VERSION: u64 = 1;

/// A browser gives a page about 5 MB. A log longer than this is kept only while the page is open, to leave room for work.
const LONGEST_SAVED_LOG: usize = 500_000;

/// All of one person's work and settings.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Saved {
    version: u64,
    /// With `None`, the theme follows the system.
    pub(super) is_dark: Option<bool>,
    pub(super) is_beat_by_beat: bool,
    /// The slide that was last seen of each built-in lesson, counted from 0.
    pub(super) reached: BTreeMap<String, usize>,
    pub(super) finished: BTreeSet<String>,
    pub(super) last_lesson: Option<String>,
    pub(super) games: Shelf<SavedGame, GameSummary>,
    pub(super) drafts: Shelf<String>,
    /// The progress in each drill, by the spelling of its techniques.
    pub(super) drills: BTreeMap<String, DrillProgress>,
    /// The positions of each drill that have been scored, and so never count again.
    #[serde(default)]
    pub(super) scored: BTreeMap<String, BTreeSet<PositionId>>,
    /// How each technique has gone in the mixed drills, by its name.
    #[serde(default)]
    pub(super) mixed: BTreeMap<String, Tally>,
    /// The games that are played inside lessons, by the spelling of their puzzles.
    #[serde(default)]
    pub(super) exercises: BTreeMap<String, SavedGame>,
    #[serde(default)]
    pub(super) class_sets: Shelf<ClassSet>,
    #[serde(default, skip_serializing_if = "ProgramLog::is_too_long")]
    pub(super) program_log: ProgramLog,
    /// Whether the person has dismissed the notice about earlier slots, which cannot be read.
    pub(super) is_warned: bool,
}

/// A game in the spelling of links.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct SavedGame {
    puzzle: String,
    #[serde(rename = "strokes")]
    moves: String,
    undone: String,
}

/// What the list of games says of one. To work it out would mean playing each game through again.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(super) struct GameSummary {
    pub(super) level: Option<String>,
    pub(super) progress: Option<GameProgress>,
    /// If its puzzle is being copied to correct the givens of another game, this is that game's number.
    pub(super) corrects: Option<u32>,
    /// The player looked at a hint after each of these numbers of steps. No move shows that.
    #[serde(default)]
    pub(super) hints_seen: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(super) enum GameProgress {
    Copying,
    NotBegun,
    /// So many cells are open.
    Open(usize),
    /// Every cell is filled, but a rule is broken.
    Wrong,
    Solved,
}

/// A sheet for each pupil. It has all that is printed, so that the key still fits the sheets in a later release.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct ClassSet {
    pub(super) title: String,
    /// This is the YAML of the questions, unless the sheets have just a puzzle.
    pub(super) lesson: Option<String>,
    /// These are in the spelling of links.
    pub(super) puzzles: Vec<String>,
    pub(super) pupils: Vec<String>,
}

/// The last log that was checked, and its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(super) struct ProgramLog {
    /// This is in the spelling of links.
    pub(super) puzzle: String,
    pub(super) text: String,
    pub(super) counts_from_zero: bool,
}

/// Where a drill was left, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct DrillProgress {
    #[serde(rename = "setting")]
    pub(super) position_id: PositionId,
    /// The level of the last hint on that position.
    #[serde(rename = "hinted")]
    pub(super) hint_level: usize,
    /// Whether that position has been scored.
    pub(super) is_done: bool,
    pub(super) played: u32,
    pub(super) found: u32,
    pub(super) helped: u32,
    pub(super) wrong_claims: u32,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            version: VERSION,
            is_dark: None,
            is_beat_by_beat: false,
            reached: BTreeMap::new(),
            finished: BTreeSet::new(),
            last_lesson: None,
            games: Shelf::default(),
            drafts: Shelf::default(),
            drills: BTreeMap::new(),
            scored: BTreeMap::new(),
            mixed: BTreeMap::new(),
            exercises: BTreeMap::new(),
            class_sets: Shelf::default(),
            program_log: ProgramLog::default(),
            is_warned: false,
        }
    }
}

impl Saved {
    /// Returns the address at which a built-in lesson was last seen.
    pub(super) fn where_left(&self, lesson: &str) -> Address {
        Address::lesson(LessonSource::BuiltIn(lesson.to_owned()), self.reached.get(lesson).copied().unwrap_or(0))
    }

    /// Returns a technique's record, from its own drill and from the mixed ones.
    pub(super) fn record(&self, technique: Technique) -> Tally {
        let own = self.drills.get(technique.name());
        let own = own.map(|own| Tally { played: own.played, found: own.found, helped: own.helped });
        own.unwrap_or_default().plus(self.in_mixes(technique))
    }

    fn in_mixes(&self, technique: Technique) -> Tally {
        self.mixed.get(technique.name()).copied().unwrap_or_default()
    }

    pub(super) fn suggestion(&self) -> Suggestion {
        Suggestion::of(|technique| self.record(technique), |technique| self.in_mixes(technique))
    }

    /// Adds all the work of another save, and loses none of its own. Its settings stay as they are.
    pub(super) fn absorb(&mut self, other: Self) {
        self.finished.extend(other.finished);
        for (lesson, slide) in other.reached {
            self.reached.entry(lesson).or_insert(slide);
        }
        self.last_lesson = self.last_lesson.take().or(other.last_lesson);
        self.games.absorb(other.games);
        self.drafts.absorb(other.drafts);
        self.class_sets.absorb(other.class_sets);
        for (technique, theirs) in other.drills {
            // Two scores may share their first positions, so they cannot be added.
            let own = self.drills.entry(technique).or_insert(theirs);
            *own = if theirs.played > own.played { theirs } else { *own };
        }
        for (technique, theirs) in other.mixed {
            let own = self.mixed.entry(technique).or_insert(theirs);
            *own = if theirs.played > own.played { theirs } else { *own };
        }
        for (technique, positions) in other.scored {
            self.scored.entry(technique).or_default().extend(positions);
        }
        for (puzzle, theirs) in other.exercises {
            if self.exercises.get(&puzzle).is_none_or(|own| theirs.includes(own)) {
                self.exercises.insert(puzzle, theirs);
            }
        }
        if self.program_log.text.is_empty() {
            self.program_log = other.program_log;
        }
    }

    pub(super) fn read(text: &str) -> Result<Self, Unreadable> {
        let tree: serde_json::Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        if tree["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(Unreadable::Newer);
        }
        let saved = Self::deserialize(tree).map_err(|_| Unreadable::Damaged)?;
        let is_sound = saved.games.all().all(|(_, game)| game.read().is_some())
            && saved.drills.values().all(|progress| progress.position_id.is_valid());
        if is_sound { Ok(saved) } else { Err(Unreadable::Damaged) }
    }
}

/// Storage is a row of slots. One that cannot be read is never written, so work goes in the first after those.
#[derive(Default)]
pub(super) struct Slots {
    /// The text of each slot before the one in use, and what is wrong with it.
    pub(super) unreadable: Vec<(String, Unreadable)>,
    /// What the slot in use holds.
    pub(super) stored: Saved,
}

impl Slots {
    pub(super) fn read(texts: Vec<String>) -> Self {
        let mut unreadable = Vec::new();
        for text in texts {
            match Saved::read(&text) {
                Ok(stored) => return Self { unreadable, stored },
                Err(fault) => unreadable.push((text, fault)),
            }
        }
        Self { unreadable, stored: Saved::default() }
    }
}

impl ProgramLog {
    fn is_too_long(&self) -> bool {
        self.text.len() > LONGEST_SAVED_LOG
    }
}

impl Work for String {}

impl Work for ClassSet {}

impl Work for SavedGame {
    fn includes(&self, other: &Self) -> bool {
        let records = self.read().zip(other.read());
        records.is_some_and(|((own, _), (theirs, _))| own.continues(&theirs))
    }
}

impl GameProgress {
    pub(super) fn of(game: &Game, is_copy: bool) -> Self {
        match game.state().book().grid().open_count() {
            _ if is_copy => Self::Copying,
            _ if game.state().is_solved() => Self::Solved,
            _ if game.moves().is_empty() => Self::NotBegun,
            0 => Self::Wrong,
            open => Self::Open(open),
        }
    }
}

impl SavedGame {
    pub(super) fn new(record @ GameRecord { puzzle, moves, .. }: &GameRecord, undone: &[Move]) -> Self {
        Self {
            puzzle: record.puzzle_spelling(),
            moves: spelling::spell_moves(moves, puzzle),
            undone: spelling::spell_moves(undone, puzzle),
        }
    }

    pub(super) fn of(game: &Game) -> Self {
        Self::new(&GameRecord::of(game), &game.undone_moves())
    }

    /// Tells whether it holds a puzzle that is still being copied in.
    pub(super) fn is_copy(&self) -> bool {
        self.read().is_some_and(|(record, _)| record.is_copy)
    }

    /// Plays its moves again.
    pub(super) fn resume(&self) -> Option<Game> {
        self.read().map(|(record, undone)| Game::resume(record.puzzle, &record.moves, &undone))
    }

    /// Returns the game, and the moves that were undone.
    pub(super) fn read(&self) -> Option<(GameRecord, Vec<Move>)> {
        let record = GameRecord::read(&self.moves, &self.puzzle)?;
        let undone = spelling::read_moves(&self.undone, &record.puzzle)?;
        Some((record, undone))
    }
}
