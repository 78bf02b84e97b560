//! The jobs.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Parser, Subcommand};

use super::{
    check, compare, diagram, explain, generate, hint, listing, notebook, play, practise, race, rate, replay, review,
    run, solve, step, walkthrough,
};
use crate::language::Language;

/// A Sudoku teaching notebook: no candidate disappears unless the reader is shown why.
#[derive(Parser)]
#[command(name = "pencilmark", version, max_term_width = 100)]
#[command(after_help = "Examples:\n  pencilmark lessons\n  pencilmark run rules")]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) job: Job,
    /// The language of all that a learner reads [default: the lesson's, or en]
    #[arg(long, global = true, value_name = "TAG", value_parser = LanguageParser, display_order = 100)]
    pub(super) lang: Option<Language>,
}

// Only the job that is asked for has its flags built, which a single hint would otherwise wait for. A doc
// comment on a struct of flags would then replace the job's own description, so those have plain comments.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Job {
    /// Print every step of a lesson, or solve a puzzle easiest step first
    #[command(
        after_help = "Examples:\n  pencilmark run rounds\n  pencilmark run puzzle.txt --do round --do 'why: r1c3'"
    )]
    Run(run::Arguments),
    /// Check the expectations and transcripts of lessons
    #[command(after_help = "Example:\n  pencilmark check week3.yaml lessons/")]
    Check(check::Arguments),
    /// Go through a lesson one frame at a time
    #[command(after_help = "Example:\n  pencilmark step rounds")]
    Step(step::Arguments),
    /// Type commands at a prompt, and save them as a lesson
    #[command(after_help = "Example:\n  pencilmark play puzzle.txt")]
    Play(play::Arguments),
    /// Give the next hint for a puzzle, or for your own grid of it
    #[command(after_help = "Example:\n  pencilmark hint puzzle.txt mine.txt --level 1")]
    Hint(hint::Arguments),
    /// Solve a puzzle in as little reasoning as can be found, or settle one claim
    #[command(
        after_help = "Examples:\n  pencilmark explain puzzle.txt\n  pencilmark explain puzzle.txt mine.txt --next\n  pencilmark explain puzzle.txt mine.txt --claim 'r1c3<>5'"
    )]
    Explain(explain::Arguments),
    /// Look back over a game: what each digit needed, and what to practise
    #[command(after_help = "Example:\n  pencilmark review game.yaml")]
    Review(review::Arguments),
    /// Drill one technique, or a mix of them, in position after position
    #[command(visible_alias = "practice")]
    #[command(
        after_help = "Examples:\n  pencilmark practise x-wing\n  pencilmark practise pointing,naked-pair,x-wing\n  pencilmark practise naked-pair --count 12 -o drill.pdf"
    )]
    Practise(practise::Arguments),
    /// Mark students' grids against the end of a lesson, and name their slips
    #[command(
        after_help = "Examples:\n  pencilmark compare puzzle.txt --do round --do round handed-in/\n  pencilmark compare week3.yaml --puzzles class.txt handed-in/ -o marks.csv"
    )]
    Compare(compare::Arguments),
    /// Find where a student's own solver first went wrong, from what it printed
    #[command(
        after_help = "Examples:\n  pencilmark replay puzzle.txt log.txt\n  python3 solver.py | pencilmark replay puzzle.txt -"
    )]
    Replay(replay::Arguments),
    /// Make a document to print or share
    #[command(after_help = "Examples:\n  pencilmark walkthrough rounds -o rounds.pdf\n  \
                            pencilmark walkthrough worksheet --worksheet -o sheet.pdf --key key.pdf")]
    Walkthrough(walkthrough::Arguments),
    /// Draw the last frame of a lesson as one cropped picture
    #[command(
        after_help = "Examples:\n  pencilmark diagram puzzle.txt --do mark --do 'hint: x-wing' -o x-wing.svg\n  \
                            pencilmark diagram figure.yaml --plain -o figure.pdf"
    )]
    Diagram(diagram::Arguments),
    /// Make one web page on which to learn, play, practise and write, with nothing installed
    #[command(
        after_help = "Examples:\n  pencilmark notebook -o sudoku.html\n  pencilmark notebook week3.yaml -o week3.html"
    )]
    Notebook(notebook::Arguments),
    /// Print each puzzle's solution, or none, multiple or unknown
    #[command(after_help = "Example:\n  pencilmark solve bank.sdm")]
    Solve(solve::Arguments),
    /// Rate each puzzle by the hardest step that it needs
    #[command(after_help = "Example:\n  pencilmark rate bank.sdm --format json")]
    Rate(rate::Arguments),
    /// Compare the work of backtracking, forward checking, MRV and others on each puzzle
    #[command(after_help = "Examples:\n  pencilmark race bank.sdm -o race.pdf\n  \
                            pencilmark race bank.sdm --search '{pick: first}' --search '{pick: degree, digits: lcv}' --format csv")]
    Race(race::Arguments),
    /// Make new puzzles with one solution
    #[command(
        after_help = "Example:\n  pencilmark generate --technique swordfish --count 20 --seed 7\n  pencilmark generate --size 6 --givens 20 --using naked-single"
    )]
    Generate(generate::Arguments),
    /// List the built-in lessons, by track
    #[command(after_help = "Example:\n  pencilmark lessons")]
    Lessons(listing::Arguments),
    /// List the techniques, easiest first, and how to look for each
    #[command(after_help = "Example:\n  pencilmark techniques --format json")]
    Techniques(listing::Arguments),
    /// Write a starter lesson
    #[command(after_help = "Example:\n  pencilmark new week3.yaml")]
    New {
        /// Where to write it; an existing file is never replaced
        file: PathBuf,
    },
    /// Print the lesson format's JSON Schema
    #[command(after_help = "Example:\n  pencilmark schema > lesson.schema.json")]
    Schema,
    /// Print the licences of pencilmark, and of the crates and fonts in it
    #[command(visible_alias = "licenses", after_help = "Example:\n  pencilmark licences > NOTICES.txt")]
    Licences,
    /// Print shell completions
    #[command(after_help = "Example:\n  source <(pencilmark completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// Reads a language as lessons do, and offers the tags to the help and to a shell's completions.
#[derive(Clone)]
struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = Language;

    fn parse_ref(&self, job: &clap::Command, flag: Option<&clap::Arg>, tag: &OsStr) -> Result<Language, clap::Error> {
        Language::read.parse_ref(job, flag, tag)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::all().map(|language| PossibleValue::new(language.tag()))))
    }
}

/// A puzzle with `-` for its open cells may start like a flag. A space before it tells clap that it is none.
pub(super) fn shielded(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| text.starts_with('-') && text.len() >= 16 && !text.contains(char::is_lowercase);
    argument.to_str().filter(is_puzzle).map(|puzzle| format!(" {puzzle}").into()).unwrap_or(argument)
}
