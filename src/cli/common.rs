//! The arguments that several jobs share.

use std::hash::{BuildHasher, RandomState};

use clap::ValueEnum;

use super::failure::Failure;
use crate::explain::{Arrangement, Manner, Scope};
use crate::grid::{Boxes, Diagonals, Layout, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
}

pub(super) const SOURCE: &str =
    "A lesson file, a puzzle file, a puzzle, a built-in lesson's name, or - for standard input";

// How much of the reasoning is spelled out.
#[derive(Clone, Copy, clap::Args)]
pub(super) struct DetailFlags {
    /// Give each beat, or single thought, a grid of its own; in JSON, list each frame's beats
    #[arg(long)]
    beats: bool,
    /// Follow each deduction with the experts' Eureka notation
    #[arg(long)]
    notation: bool,
}

impl DetailFlags {
    pub(super) fn manner(self, scope: Scope) -> Manner {
        let arrangement = if self.beats { Arrangement::Beats } else { Arrangement::WordsFirst };
        Manner { scope, arrangement, has_notation: self.notation, has_commands: false }
    }
}

/// How the command line sets the boxes, for advice.
pub(super) const BOXES_FLAG: &str = "--boxes ";

// The houses of the puzzles that are read or made.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub(super) struct Houses {
    /// Boxes of so many rows by columns, as in 3x2; or a jigsaw, with a symbol a cell: 'AAAB ACBB CCCB DDDD'
    #[arg(long, value_parser = Boxes::read)]
    boxes: Option<Boxes>,
    /// Each of the two diagonals holds every digit once too
    #[arg(long)]
    diagonals: bool,
}

impl Houses {
    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.boxes.as_ref(), Diagonals::present_if(self.diagonals))
    }
}

// The flags of the jobs that make puzzles.
#[derive(clap::Args)]
pub(super) struct Making {
    /// 4, 6, 8, 9, 12, 16 or 25 [default: that of --boxes, or 9]
    #[arg(long)]
    size: Option<usize>,
    #[command(flatten)]
    houses: Houses,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
}

impl Making {
    pub(super) fn shape(&self) -> Result<&'static Shape, Failure> {
        self.houses.layout().of_size(self.size).map_err(Failure::Message)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }
}
