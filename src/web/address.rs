//! The addresses of the screens, and their spelling after the `#` of a link.
//!
//! Links are kept and passed on, so version 1 is read for ever. In each, what is long comes before something that must
//! be there, so that a link which was cut short is noticed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::spelling::GameRecord;
use crate::document::stepping::Spot;
use crate::grid::Shape;
use crate::lesson::words;
use crate::logic::Technique;

const VERSION: usize = 1;

/// A drill's position is found by finding all those before it, so it goes on with another seed after so many.
pub(super) const POSITIONS_A_SEED: usize = 200;

/// A screen, and where the person is within it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Address {
    #[default]
    Course,
    Lesson(LessonSource, Spot),
    /// It leads to the place in the course that teaches the technique.
    Teaching(Technique),
    NewGame,
    YourGames,
    /// Without a game, it leads to the one that this tab last had.
    Play(Option<GameRecord>),
    Techniques,
    /// Without a position, it leads to where the drill was left.
    Drill(Vec<Technique>, Option<PositionId>),
    /// Without a number, it leads to the draft that this tab last had.
    Write(Option<u32>),
    NewClassSet,
    ClassSet(u32),
    CheckProgram,
}

/// Where a lesson comes from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum LessonSource {
    BuiltIn(String),
    /// It came with the page.
    Own,
    /// The link itself holds its YAML.
    Text(String),
    /// It explains the rest of this game.
    Game(GameRecord),
    /// It replays the log that this browser checked last.
    ProgramLog,
}

/// What it takes to find a position of a drill again. The number counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(super) struct PositionId {
    pub(super) size: usize,
    pub(super) seed: u32,
    pub(super) number: usize,
}

/// Why a link or a save cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

impl Address {
    pub(super) fn lesson(source: LessonSource, slide: usize) -> Self {
        Self::Lesson(source, Spot::whole(slide))
    }

    /// Returns the part of a link from its `#` on.
    pub(super) fn link(&self) -> String {
        let path = match self {
            Self::Course => "course".to_owned(),
            Self::Lesson(source, Spot { slide, beat }) => {
                let source = match source {
                    LessonSource::BuiltIn(name) => format!("lesson/{name}"),
                    LessonSource::Own => "own".to_owned(),
                    LessonSource::Text(text) => format!("text/{}", URL_SAFE_NO_PAD.encode(text)),
                    LessonSource::Game(record) => format!("explain/{}", record.spelling()),
                    LessonSource::ProgramLog => "check".to_owned(),
                };
                let beat = beat.map(|beat| format!("/{}", beat + 1)).unwrap_or_default();
                format!("{source}/{}{beat}", slide + 1)
            }
            Self::NewGame => "games".to_owned(),
            Self::YourGames => "saved".to_owned(),
            Self::NewClassSet => "class".to_owned(),
            Self::ClassSet(number) => format!("class/{number}"),
            Self::CheckProgram => "check".to_owned(),
            Self::Play(None) => "play".to_owned(),
            Self::Play(Some(record)) => format!("play/{}", record.spelling()),
            Self::Techniques => "practise".to_owned(),
            Self::Teaching(technique) => format!("learn/{}", technique.name()),
            Self::Drill(techniques, None) => format!("practise/{}", spell_drill(techniques)),
            Self::Drill(techniques, Some(PositionId { size, seed, number })) => {
                format!("practise/{}/{size}/{seed}/{number}", spell_drill(techniques))
            }
            Self::Write(None) => "write".to_owned(),
            Self::Write(Some(number)) => format!("write/{number}"),
        };
        format!("#v{VERSION}/{path}")
    }

    pub(super) fn read(link: &str) -> Result<Self, Unreadable> {
        let parts: Vec<&str> = link.trim_start_matches('#').trim_end_matches('/').split('/').collect();
        match parts[0].strip_prefix('v').and_then(|version| version.parse::<usize>().ok()) {
            Some(VERSION) => Self::of_path(&parts[1..]).ok_or(Unreadable::Damaged),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn of_path(path: &[&str]) -> Option<Self> {
        Some(match *path {
            ["course"] => Self::Course,
            ["lesson", name] => Self::lesson(LessonSource::BuiltIn(name.to_owned()), 0),
            ["lesson", name, ref within @ ..] => Self::within(LessonSource::BuiltIn(name.to_owned()), within)?,
            ["own", ref within @ ..] => Self::within(LessonSource::Own, within)?,
            ["text", coded, ref within @ ..] => {
                Self::within(LessonSource::Text(String::from_utf8(URL_SAFE_NO_PAD.decode(coded).ok()?).ok()?), within)?
            }
            ["explain", moves, puzzle, ref within @ ..] => {
                Self::within(LessonSource::Game(GameRecord::read(moves, puzzle)?), within)?
            }
            ["games"] => Self::NewGame,
            ["saved"] => Self::YourGames,
            ["class"] => Self::NewClassSet,
            ["class", number] => Self::ClassSet(number.parse().ok()?),
            ["check"] => Self::CheckProgram,
            ["check", ref within @ ..] => Self::within(LessonSource::ProgramLog, within)?,
            ["play"] => Self::Play(None),
            ["play", moves, puzzle] => Self::Play(Some(GameRecord::read(moves, puzzle)?)),
            ["practise"] => Self::Techniques,
            ["learn", technique] => Self::Teaching(words::technique(technique).ok()?),
            ["practise", techniques] => Self::Drill(read_drill(techniques)?, None),
            ["practise", techniques, size, seed, number] => {
                let position_id =
                    PositionId { size: size.parse().ok()?, seed: seed.parse().ok()?, number: number.parse().ok()? };
                if !position_id.is_valid() {
                    return None;
                }
                Self::Drill(read_drill(techniques)?, Some(position_id))
            }
            ["write"] => Self::Write(None),
            ["write", number] => Self::Write(Some(number.parse().ok()?)),
            _ => return None,
        })
    }

    /// Reads the numbers of a slide and perhaps a beat, which count from 1 in a link.
    fn within(source: LessonSource, numbers: &[&str]) -> Option<Self> {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        match *numbers {
            [slide] => Some(Self::lesson(source, index(slide)?)),
            [slide, beat] => Some(Self::Lesson(source, Spot::beat(index(slide)?, index(beat)?))),
            _ => None,
        }
    }
}

impl PositionId {
    pub(super) fn is_valid(&self) -> bool {
        Shape::of(self.size).is_some() && (1..=POSITIONS_A_SEED).contains(&self.number)
    }

    pub(super) fn next(self) -> Self {
        match self.number {
            POSITIONS_A_SEED => Self { seed: self.seed.wrapping_add(1), number: 1, ..self },
            number => Self { number: number + 1, ..self },
        }
    }
}

/// Spells the techniques of a drill. A plus sign between them survives a mail program, which may end a link at a comma.
pub(super) fn spell_drill(techniques: &[Technique]) -> String {
    Vec::from_iter(techniques.iter().map(|technique| technique.name())).join("+")
}

fn read_drill(spelling: &str) -> Option<Vec<Technique>> {
    words::techniques(&spelling.replace('+', ",")).ok()
}

#[cfg(test)]
#[path = "../../tests/unit/web/address.rs"]
mod tests;
