//! What the terminal's stepper says for itself: its keys, its notices and its status line.

use crate::explain::prose::message;
use crate::language::Message;

/// The keys of the full-screen stepper, in Markdown.
pub(crate) const HELP: Message = Message(
    "\
    - `n`, space, Enter, right: next. `b`, left: back.\n\
    - `g`, Home: first. `G`, End: last. `s`, Tab: skip a step, case or call.\n\
    - `i`: into this frame, beat by beat, and out. `a`: on by a beat.\n\
    - `h`: a hint; again for its next level.\n\
    - `c`: pick a cell with the arrows, and see its history.\n\
    - `1` to `9`, or `d` to cycle: only that digit. `0`: all.\n\
    - Up, down, PgUp, PgDn: scroll the text. `H` `J` `K` `L`: a large grid.\n\
    - Esc: leave a hint, a cell or this help. `q`: quit.",
);

/// The keys of the stepper that reads a line at a time.
pub(crate) const LINE_KEYS: Message = Message(
    "Enter or n: next, b: back, g: first, G: last, s: skip, i: into a frame and out, \
                                    a: on by a beat, h: hint, a cell or a digit: look at it, q: quit",
);

// These tell why a key did nothing.
pub(crate) const AT_THE_START: Message = Message("This is the start.");
pub(crate) const AT_THE_END: Message = Message("This is the end.");
pub(crate) const NO_FRAME: Message = Message("There is no frame here or next.");
pub(crate) const NO_MORE: Message = Message("There is no more that way.");
pub(crate) const UNKNOWN_KEY: Message = Message("That key does nothing; ? lists the keys.");

// The status line lists the keys that matter at the moment. The most needed come first, as a short line drops the last.
pub(crate) const SLIDE_KEYS: &[Message] =
    &[Message("n next"), Message("b back"), Message("i inside"), Message("h hint"), Message("c cell")];
pub(crate) const BEAT_KEYS: &[Message] = &[Message("n next"), Message("b back"), Message("i out"), Message("s skip")];
pub(crate) const CELL_KEYS: &[Message] = &[Message("arrows pick a cell"), Message("Esc back")];
pub(crate) const HINT_KEYS: &[Message] = &[Message("h more of the hint"), Message("Esc back")];
pub(crate) const CLOSING_KEYS: &[Message] = &[Message("Esc back")];
pub(crate) const CONSTANT_KEYS: &[Message] = &[Message("? help"), Message("q quit")];
pub(crate) const MOVE_THE_GRID: Message = Message("HJKL move the grid");
/// This stands for an arrow where only ASCII can be shown.
pub(crate) const DOWN: Message = Message("down:");

pub(crate) fn more_lines(arrow: &str, count: usize) -> String {
    message!("{arrow} {count} more", arrow, count)
}

pub(crate) fn window_too_small(columns: usize, rows: usize) -> String {
    message!("The window is too small: it takes {columns}x{rows}. q quits.", columns, rows)
}

/// Says how far the reader has got. `beat` is the beat in hand and the number of beats, and all numbers count from 1.
pub(crate) fn progress(slide: usize, slides: usize, step: Option<usize>, beat: Option<(usize, usize)>) -> String {
    match (step, beat) {
        (None, None) => format!("{slide}/{slides}"),
        (Some(step), None) => message!("{slide:label}/{slides:label}, step {step:label}", slide, slides, step),
        (None, Some((beat, beats))) => {
            message!("{slide:label}/{slides:label}, beat {beat}/{beats}", slide, slides, beat, beats)
        }
        (Some(step), Some((beat, beats))) => message!(
            "{slide:label}/{slides:label}, step {step:label}, beat {beat}/{beats}",
            slide,
            slides,
            step,
            beat,
            beats
        ),
    }
}
