//! The `pencilmark` program: its arguments, files, terminal and exit status.
//!
//! A *job* is a subcommand, such as `run` or `compare`. `args` lists the jobs, and most have a file of their name, with
//! their `Arguments` and a `run` function. Those that only print a list are together in `listing`. Flags that
//! several jobs take are in `common`.
//!
//! Most jobs go the same way. `source` turns the SOURCE argument into a stream of lessons or puzzles. `batch` works on
//! those with all cores, and prints in order to `output`. A job that makes files hands them to `disk`, which replaces
//! all of them or none. A job ends with an exit status or a [`Failure`], which `failure` words for standard error.
//!
//! `step`, `play` and `practise` are interactive. They only read keys and draw, and leave the rest to `session`.

mod args;
mod batch;
mod check;
mod class;
mod common;
mod compare;
mod diagram;
mod documents;
mod explain;
mod failure;
mod files;
mod generate;
mod handed_in;
mod hint;
mod interrupts;
mod language;
mod listing;
mod notebook;
mod origin;
mod output;
mod play;
mod player;
mod practise;
mod prompt;
mod race;
mod rate;
mod replay;
mod review;
mod run;
mod screen;
mod solve;
mod source;
mod step;
mod stepper;
mod transcript;
mod walkthrough;

use std::ffi::OsString;
use std::io::Write;

use clap::{CommandFactory, Parser};

use self::args::{Arguments, Job};
use self::failure::Failure;

/// Runs the program on its arguments, of which the first is its name, and returns its exit status.
pub(crate) fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let Arguments { job, lang } = Arguments::parse_from(arguments.into_iter().map(args::shielded));
    language::follow_flag(lang);
    let mut out = output::stdout();
    let done = match job {
        Job::Run(arguments) => run::run(&arguments, &mut out),
        Job::Check(arguments) => check::run(&arguments, &mut out),
        Job::Step(arguments) => step::run(&arguments, &mut out),
        Job::Play(arguments) => play::run(&arguments, &mut out),
        Job::Hint(arguments) => hint::run(&arguments, &mut out),
        Job::Explain(arguments) => explain::run(&arguments, &mut out),
        Job::Review(arguments) => review::run(&arguments, &mut out),
        Job::Practise(arguments) => output::while_read(&mut out, |out| practise::run(&arguments, out)),
        Job::Compare(arguments) => compare::run(&arguments, &mut out),
        Job::Diagram(arguments) => diagram::run(&arguments, &mut out),
        Job::Replay(arguments) => replay::run(&arguments, &mut out),
        Job::Walkthrough(arguments) => walkthrough::run(&arguments),
        Job::Notebook(arguments) => notebook::run(&arguments),
        Job::Solve(arguments) => solve::run(&arguments, &mut out),
        Job::Rate(arguments) => rate::run(&arguments, &mut out),
        Job::Race(arguments) => race::run(&arguments, &mut out),
        Job::Generate(arguments) => output::while_read(&mut out, |out| generate::run(&arguments, out)),
        Job::Lessons(arguments) => listing::lessons(&arguments, &mut out),
        Job::Techniques(arguments) => listing::techniques(&arguments, &mut out),
        Job::New { file } => listing::starter(&file),
        Job::Schema => listing::schema(&mut out),
        Job::Licences => listing::licences(&mut out),
        Job::Completions { shell } => listing::completions(shell, Arguments::command(), &mut out),
    };
    let flushed = out.flush().map_err(Failure::from);
    let exit = done.and_then(|exit| flushed.map(|()| exit)).unwrap_or_else(|failure| failure.report());
    exit as u8
}
