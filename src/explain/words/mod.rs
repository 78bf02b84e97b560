//! Everything that a learner reads. Nothing here draws, or decides the order of beats.
//!
//! A sentence is a [template](crate::language::template): it is written whole, with named gaps for cells, digits, numbers and
//! lists, and it makes its own choice between singular and plural. So it can be translated without a look at the code.
//! A list can have any length, so it has a template of its own for its items. Only there does a statement fill a gap.
//!
//! The sentences of beats are constants, which the file of the same name in `arguments/` or `events/` fills in. Other
//! text comes from functions that pick the sentences for the facts in hand, and set them in a paragraph, a table or a
//! tree. `names`, `techniques` and `layout` say what the things in the gaps are called, and `phrases` lists them.

pub(super) mod almost_locked;
pub(super) mod arcs;
pub(super) mod bug_plus_one;
pub(super) mod bugs;
pub(crate) mod captions;
pub(super) mod cascade;
pub(super) mod chains;
pub(super) mod choices;
pub(crate) mod class;
#[cfg(feature = "web")]
pub(crate) mod class_sets;
pub(super) mod colouring;
pub(crate) mod comparison;
mod contradictions;
#[cfg(feature = "web")]
pub(crate) mod copying;
pub(crate) mod cues;
pub(crate) mod documents;
pub(crate) mod drill;
pub(super) mod evidence;
pub(crate) mod expectations;
pub(super) mod fish;
pub(crate) mod frames;
pub(crate) mod game;
pub(super) mod hints;
pub(crate) mod html_labels;
pub(crate) mod impasse;
pub(super) mod judgement;
pub(super) mod layout;
pub(crate) mod levels;
pub(crate) mod lists;
pub(super) mod locked;
pub(super) mod logs;
pub(crate) mod names;
pub(super) mod nested;
pub(crate) mod notation;
pub(crate) mod orders;
#[cfg(feature = "cli")]
pub(crate) mod outputs;
pub(crate) mod overview;
#[cfg(feature = "web")]
pub(crate) mod page;
#[cfg(feature = "web")]
pub(crate) mod page_errors;
pub(crate) mod phrases;
pub(super) mod point;
#[cfg(feature = "web")]
pub(crate) mod practice;
pub(super) mod premises;
pub(crate) mod prompt;
pub(super) mod propagation;
pub(crate) mod race;
pub(crate) mod recipes;
pub(super) mod remarks;
pub(super) mod remote_pair;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod runs;
pub(super) mod scan;
#[cfg(feature = "web")]
pub(crate) mod screen_reader;
pub(crate) mod search;
pub(crate) mod sheets;
pub(crate) mod shell;
pub(crate) mod signs;
pub(super) mod singles;
mod slips;
#[cfg(feature = "cli")]
pub(crate) mod stepper;
pub(crate) mod steps;
pub(super) mod stretch;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
mod sum_cues;
pub(super) mod sums;
pub(super) mod supposition;
pub(crate) mod techniques;
pub(crate) mod text_legend;
pub(crate) mod tracks;
pub(super) mod two_links;
pub(super) mod uniqueness;
#[cfg(feature = "python")]
pub(crate) mod watch;
pub(super) mod why;
pub(super) mod wings;
