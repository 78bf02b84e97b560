//! What the prompt of `play` says for itself.

use super::phrases::semicolons;
use crate::explain::block::Block;
use crate::explain::prose::message;
use crate::explain::table::Table;
use crate::language::Message;
use crate::lesson::commands::COMMANDS;

/// The prompt takes these besides the lesson commands. Each has its argument and its purpose.
pub(crate) const OWN_COMMANDS: [(&str, Message, Message); 9] = [
    ("s", Message("ROW COLUMN DIGIT"), Message("set, then propagate")),
    ("b", Message(""), Message("take that back")),
    ("h", Message(""), Message("a hint; again for its next level")),
    ("r1c3=4", Message("or r1c3<>2"), Message("have that claim judged")),
    ("redo", Message(""), Message("make again what was taken back")),
    ("say", Message("TEXT"), Message("add prose to the lesson")),
    ("save", Message("FILE"), Message("write the game as a lesson; save! replaces a file")),
    ("help", Message(""), Message("this list")),
    ("q", Message(""), Message("quit")),
];

pub(crate) const KEYS: Message = Message(
    "Type s ROW COLUMN DIGIT to move, b to go back, h for a hint, help, or q.\n\
                               A claim such as r1c3=4 or r1c3<>2 is judged.",
);
pub(crate) const NOTHING_TO_UNDO: Message = Message("There is nothing to take back.");
pub(crate) const NOTHING_TO_REDO: Message = Message("There is nothing to make again.");
pub(crate) const LEAVE_UNSAVED: Message = Message("Your moves are not saved. Leave anyway? [y/N] ");
/// An answer that starts with this letter means yes. The questions that end in [y/N] name it.
pub(crate) const YES: Message = Message("y");
pub(crate) const END_OF_THE_LESSON: Message = Message("The grid at the end of the lesson.");
pub(crate) const EARLIER_CHANGES_STAY: Message = Message(
    "Digits that were written before stay, and marks that were removed stay \
                                               removed. To replace an earlier grid, undo it first.",
);
pub(crate) const SAVE_NEEDS_A_FILE: Message = Message("save needs a file's name, as in `save game.yaml`");
pub(crate) const S_NEEDS_THREE: Message = Message("s takes a row, a column and a digit, as in `s 1 3 4`");

pub(crate) fn error(cause: &str) -> String {
    message!("error: {cause}", cause)
}

pub(crate) fn no_such_command(meant: Option<&str>) -> String {
    match meant {
        Some(name) => message!("there is no such command; did you mean `{name}`?", name),
        None => message!("there is no such command; `help` lists the commands"),
    }
}

pub(crate) fn taken_back(labels: &[String]) -> String {
    message!("Takes back: {moves}.", moves = semicolons(labels))
}

pub(crate) fn made_again(label: &str) -> String {
    message!("Makes again: {label}.", label)
}

pub(crate) fn replace(file: &str) -> String {
    message!("Replace {file}? [y/N] ", file)
}

pub(crate) fn saved(file: &str) -> String {
    message!("Saved {file}.", file)
}

pub(crate) fn help() -> Vec<Block> {
    let of_lessons = COMMANDS.iter().map(|command| (command.name, Message(command.argument), command.purpose));
    let row = |(name, argument, purpose): (&str, Message, Message)| vec![format!("{name} {argument}"), purpose.into()];
    let rows = OWN_COMMANDS.into_iter().chain(of_lessons).map(row).collect();
    let text = message!("Stuck? h nudges you, and hint scan-columns looks along each group of columns.");
    [Block::Text(text)].into_iter().chain(Table::block(Message("Type | to"), rows, None)).collect()
}
