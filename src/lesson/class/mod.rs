//! One lesson for a whole class: a puzzle for each student, and the marking of what they hand in.
//!
//! A [`Task`] is the lesson on one puzzle, and knows which grids are right. An [`Assignment`] is all the tasks, with the
//! teacher's rules for marking. It finds the answers among the grids that a student's program printed (`answers`), and
//! gives the file a [`Grade`].
//!
//! Each answer becomes a [`Comparison`], which has the score. Its [`Diagnosis`] names the slip that gives exactly that
//! grid, and its [`Fault`]s are the cells that go wrong, each with a reason that the student can check.
//!
//! A lesson that ends on `peers` or a scan has a [`RightList`] instead, and each answer is a [`ListComparison`]. An
//! [`Exposer`] picks test puzzles on which the common slips show.

mod answers;
mod assignment;
mod comparison;
mod diagnosis;
mod exposing;
mod faults;
mod faulty;
#[cfg(feature = "web")]
mod fitness;
mod lists;
mod setting;
mod task;

pub(crate) use assignment::{Assignment, Grade, MOST_ANSWER_BYTES, MarkingRules, PassedOver, TaskGrade, Unmarkable};
pub(crate) use comparison::Comparison;
pub(crate) use diagnosis::Diagnosis;
pub(crate) use exposing::Exposer;
pub(crate) use faults::{Fault, faults};
#[cfg(feature = "web")]
pub(crate) use fitness::{has_every_answer, is_about_its_puzzle};
pub(crate) use lists::{Item, ListComparison, ListOf, RightList};
pub(crate) use setting::{numbered_if_several, on_puzzle};
pub(crate) use task::{Task, sets_out_to_solve};
