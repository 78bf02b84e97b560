//! Whatever the bytes, the reader ends, gives at least one answer, and has no message that is unfit to print.
//!
//! The reader is not public, so this is built from its source and that of the two layers below it.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the rest of the crate, which uses these items, is left out")]

#[path = "../../src/grid/mod.rs"]
mod grid;
#[path = "../../src/language/mod.rs"]
mod language;
#[path = "../../src/read/mod.rs"]
mod read;

use grid::{Layout, Names, Numbering, Puzzle, Shape};
use read::{Log, Puzzles, ReadError, Reading};

fn check(bytes: &[u8], found: impl Iterator<Item = Result<Puzzle, ReadError>>) {
    let mut count = 0;
    for answer in found {
        count += 1;
        assert!(count <= bytes.len() + 1, "there are more answers than bytes");
        if let Err(error) = answer {
            assert!(error.cause.len() < 400 && !error.cause.contains(char::is_control), "{error:?}");
        }
    }
    assert!(count > 0, "there is neither a puzzle nor an error");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes, Puzzles::new(bytes, Reading::puzzle(Numbering::One, Layout::USUAL)));
    check(bytes, read::printed_grids(bytes, Numbering::Zero));
    let names = Names::new(Shape::of(4).unwrap(), Numbering::One);
    if let Ok(log) = Log::read(bytes, names) {
        let again = Log::read(log.text().as_bytes(), names).expect("a log reads back");
        assert_eq!(again.entries().count(), log.entries().count());
    }
    assert!(read::lists(&String::from_utf8_lossy(bytes), 3).len() <= bytes.len());
});
