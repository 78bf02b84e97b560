//! The next lines of an input, of which only so many are in memory.

use std::io::{BufRead, BufReader, Read};

use super::decoding::{Decoded, START_BYTES, check_text, decoded, unreadable};
use super::line::Line;
use super::sieve::Sieve;
use super::types::{MAX_LINE_BYTES, ReadError};
use crate::language::complain;

/// The longest form is a 25x25 with every mark, printed a number a line: nearly 17,000 lines.
const LINES_AHEAD: usize = 20_000;
/// Fewer lines are held where they are long.
const BYTES_AHEAD: usize = 4 << 20;

pub(super) struct LineBuffer<R> {
    /// What ended the input, once it has ended: nothing, or an error.
    input: Result<BufReader<Decoded<R>>, Option<ReadError>>,
    /// The line that was read last, and whether it has been taken.
    typed: Vec<u8>,
    is_taken: bool,
    number: usize,
    /// Whether a `\n` that comes next is the second half of a line end.
    is_after_return: bool,
    /// Those before `start` are done with.
    lines: Vec<Line>,
    start: usize,
    bytes_held: usize,
    /// The lines of a log go through this first.
    pub(super) sieve: Option<Sieve>,
}

impl<R: Read> LineBuffer<R> {
    pub(super) fn new(mut reader: R) -> Self {
        let mut start = Vec::new();
        let read = reader.by_ref().take(START_BYTES as u64).read_to_end(&mut start);
        let input = read.map_err(|error| unreadable(&error)).and_then(|_| decoded(start, reader));
        Self {
            input: input.map(BufReader::new).map_err(Some),
            typed: Vec::new(),
            is_taken: true,
            number: 0,
            is_after_return: false,
            lines: Vec::new(),
            start: 0,
            bytes_held: 0,
            sieve: None,
        }
    }

    /// Takes the next line, with its number, if it can be read by itself. No line is then tidied or held.
    pub(super) fn take_if<T>(&mut self, read: impl Fn(&[u8]) -> Option<T>) -> Option<(usize, T)> {
        if let Some(line) = self.lines.get(self.start) {
            let taken = (line.number, read(line.text.as_bytes())?);
            self.advance(1, None);
            return Some(taken);
        }
        if self.sieve.is_some() {
            return None;
        }
        let value = read(self.peek()?)?;
        self.is_taken = true;
        Some((self.number, value))
    }

    /// There are none at the end of the input.
    pub(super) fn lines(&mut self) -> &[Line] {
        while self.lines.len() - self.start < LINES_AHEAD && self.bytes_held < BYTES_AHEAD && self.peek().is_some() {
            self.is_taken = true;
            if let Err(error) = self.hold_line() {
                self.input = Err(Some(error));
            }
        }
        &self.lines[self.start..]
    }

    /// Tidies the line that was read last, and adds it to those that wait.
    fn hold_line(&mut self) -> Result<(), ReadError> {
        check_text(&self.typed, self.number)?;
        let typed = String::from_utf8_lossy(&self.typed);
        let line = match &mut self.sieve {
            Some(sieve) => sieve.sift(&typed, self.number)?.map(|rest| Line::new(self.number, &rest)),
            None => Some(Line::new(self.number, &typed)),
        };
        self.bytes_held += line.as_ref().map_or(0, Line::bytes);
        self.lines.extend(line);
        Ok(())
    }

    /// Passes over lines, but for the last one from the byte `rest` on.
    pub(super) fn advance(&mut self, count: usize, rest: Option<usize>) {
        let passed = &mut self.lines[self.start..][..count];
        self.bytes_held -= passed.iter().map(Line::bytes).sum::<usize>();
        self.start += count;
        if let Some((last, rest)) = passed.last_mut().zip(rest) {
            *last = last.from(rest);
            self.bytes_held += last.bytes();
            self.start -= 1;
        }
        // Moving the others down is paid for by the lines that were passed.
        if self.start * 2 > self.lines.len() {
            self.lines.drain(..std::mem::take(&mut self.start));
        }
    }

    /// Why the input ended early, if it did.
    pub(super) fn failure(&mut self) -> Option<ReadError> {
        self.input.as_mut().err()?.take()
    }

    fn peek(&mut self) -> Option<&[u8]> {
        if self.is_taken {
            self.input.as_ref().ok()?;
            if let Err(end) = self.read_line() {
                self.input = Err(end);
                return None;
            }
            self.is_taken = false;
        }
        Some(&self.typed)
    }

    /// The standard library's lines neither end at a lone `\r` nor have a limit.
    fn read_line(&mut self) -> Result<(), Option<ReadError>> {
        let input = self.input.as_mut().map_err(Option::take)?;
        self.typed.clear();
        self.number += 1;
        loop {
            let bytes = input.fill_buf().map_err(|error| unreadable(&error))?;
            if bytes.is_empty() {
                return if self.typed.is_empty() { Err(None) } else { Ok(()) };
            }
            if std::mem::take(&mut self.is_after_return) && bytes[0] == b'\n' {
                input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let length = end.unwrap_or(bytes.len());
            self.typed.extend_from_slice(&bytes[..length]);
            self.is_after_return = bytes.get(length) == Some(&b'\r');
            input.consume(length + usize::from(end.is_some()));
            if self.typed.len() > MAX_LINE_BYTES {
                check_text(&self.typed, self.number)?;
                let cause = complain!(
                    "this line is longer than the limit of {mebibytes} MiB",
                    mebibytes = MAX_LINE_BYTES >> 20
                );
                return Err(Some(ReadError::new(self.number, cause)));
            }
            if end.is_some() {
                return Ok(());
            }
        }
    }
}
