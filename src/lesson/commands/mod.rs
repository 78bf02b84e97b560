//! The commands of a lesson.
//!
//! Each command is a type in a file of its own, which implements [`LessonCommand`]: how to read its argument, write it back,
//! describe it in the schema, and run it. Its line in the list at the end makes it a variant of [`Command`], and gives it
//! a [`Usage`] in [`COMMANDS`], where the parser, the schema and the prompt look it up.
//!
//! What `hint`, `apply`, `solve` and `explain` share is in `lesson::reasoning`.

mod action;

use serde_json::Value;

use self::action::LessonCommand;
use super::syntax::{ParseContext, Parsed};
use super::workbook::StepRunner;
use super::yaml::Node;
use crate::engine::Trace;
use crate::grid::Names;
use crate::language::Message;

/// What is known of a command before any step uses it. [`LessonCommand`] explains the fields.
pub(crate) struct Usage {
    pub(crate) name: &'static str,
    pub(crate) argument: &'static str,
    pub(crate) purpose: Message,
    pub(crate) completions: fn() -> Vec<&'static str>,
    pub(super) stands_alone: bool,
    pub(super) forms: fn() -> Vec<Value>,
    pub(super) read: fn(&Node, &mut ParseContext<'_>) -> Parsed<Command>,
}

macro_rules! commands {
    ($($file:ident::$action:ident,)+) => {
        $(
            mod $file;
            pub(crate) use $file::$action;

            impl From<$action> for Command {
                fn from(action: $action) -> Self {
                    Self::$action(action)
                }
            }
        )+

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Command {
            /// Prose alone.
            Say,
            $($action($action)),+
        }

        pub(crate) const COMMANDS: &[Usage] = &[$(Usage {
            name: $action::NAME,
            argument: $action::ARGUMENT,
            purpose: $action::PURPOSE,
            completions: $action::completions,
            stands_alone: $action::STANDS_ALONE,
            forms: $action::forms,
            read: |argument, context| $action::read(argument, context).map(Command::$action),
        }),+];

        impl Command {
            pub(crate) fn name(&self) -> &'static str {
                match self {
                    Self::Say => "say",
                    $(Self::$action(_) => $action::NAME),+
                }
            }

            pub(super) fn argument(&self, names: Names) -> Option<String> {
                match self {
                    Self::Say => None,
                    $(Self::$action(action) => action.write(names)),+
                }
            }

            pub(crate) fn is_numbered(&self) -> bool {
                match self {
                    Self::Say => false,
                    $(Self::$action(_) => $action::IS_NUMBERED),+
                }
            }

            pub(super) fn can_fail(&self) -> bool {
                match self {
                    Self::Say => false,
                    $(Self::$action(_) => $action::CAN_FAIL),+
                }
            }

            pub(super) fn admit(&self, trace: &Trace, names: Names) -> Result<(), String> {
                match self {
                    Self::Say => Ok(()),
                    $(Self::$action(action) => action.admit(trace, names)),+
                }
            }

            pub(super) fn run(&self, step: &mut StepRunner<'_>) {
                match self {
                    Self::Say => {}
                    $(Self::$action(action) => action.run(step)),+
                }
            }
        }
    };
}

commands! {
    set::Set,
    eliminate::Eliminate,
    erase::Erase,
    enter::Enter,
    undo::Undo,
    load::Load,
    mark::Mark,
    round::Round,
    propagate::Propagate,
    place::Place,
    ac3::Ac3,
    show::Show,
    peers::Peers,
    why::Why,
    hint::Hint,
    expect::Expect,
    page_break::Break,
    apply::Apply,
    solve::Solve,
    explain::Explain,
    judge::Judge,
    search::Search,
    race::Race,
    replay::Replay,
}
