//! The output for each item of a stream, made on all cores and printed in order.

use std::cell::LazyCell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::failure::{Exit, Failure, Outcome};
use super::output::{self, Out};
use super::source::Stream;
use crate::language::Language;

/// Batches grow until one takes about this long. Only the pace of the output depends on it.
const PACE: Duration = Duration::from_millis(100);
/// So many of the largest puzzles take 10 MB.
const LARGEST_BATCH: usize = 2_048;
/// A batch is cut into so many shares, so that a core with a slow puzzle holds up little.
const SHARES: usize = 32;
/// Batches stop growing once a share prints this much, so that all of them stay in the cache.
const USUAL_BYTES: usize = 64 << 10;
/// What one share may print into memory. The rest of it is then printed directly.
const MOST_BYTES: usize = 1 << 20;

/// `write` is told each item's place among the good ones. A bad item is reported, and the others are still written.
///
/// It stops once the reader has left, with the status of the items that it has got to.
pub(super) fn write_each<T: Sync>(
    items: Stream<T>,
    out: &mut Out,
    write: impl Fn(usize, &T, &mut dyn Write) -> Outcome + Sync,
) -> Outcome {
    let mut exit = Exit::Done;
    output::while_read(out, |out| write_batches(items, out, write, &mut exit).map(|()| Exit::Done))?;
    Ok(exit)
}

/// Raises `exit` as it goes, so that a closed pipe loses nothing that was found.
fn write_batches<T: Sync>(
    mut items: Stream<T>,
    out: &mut Out,
    write: impl Fn(usize, &T, &mut dyn Write) -> Outcome + Sync,
    exit: &mut Exit,
) -> Result<(), Failure> {
    let progress = LazyCell::new(|| output::progress("{spinner} {human_pos} puzzles in {elapsed}"));
    let mut batch: Vec<(usize, T)> = Vec::new();
    let mut shares: Vec<Share> = Vec::new();
    let (mut size, mut done) = (2, 0);
    loop {
        let mut bad = None;
        let good = items.by_ref().take(size).map_while(|item| item.map_err(|failure| bad = Some(failure)).ok());
        refill(&mut batch, (done..).zip(good));
        done += batch.len();
        // A lone puzzle is not worth starting threads for.
        if batch.len() <= 1 {
            write_directly(&batch, out, &write, exit)?;
        } else {
            let started = Instant::now();
            let length = batch.len().div_ceil(SHARES);
            shares.resize_with(SHARES, Share::default);
            let language = Language::current();
            shares
                .par_iter_mut()
                .zip(batch.par_chunks(length))
                .for_each(|(share, items)| language.during(|| share.fill(items, &write)));
            let bytes =
                shares.iter().take(batch.len().div_ceil(length)).map(|share| share.bytes.len()).max().unwrap_or(0);
            if bytes > 2 * USUAL_BYTES {
                size = (size / 2).max(SHARES).min(size);
            } else if bytes < USUAL_BYTES && started.elapsed() < PACE && batch.len() == size {
                size = (size * 2).min(LARGEST_BATCH);
            }
            progress.inc(batch.len() as u64);
            progress.suspend(|| {
                for (share, items) in shares.iter().zip(batch.chunks(length)) {
                    *exit = share.exit.max(*exit);
                    // A share is as large as the buffer, and would only be copied through it.
                    out.flush()?;
                    out.get_mut().write_all(&share.bytes)?;
                    write_directly(&items[share.done..], out, &write, exit)?;
                }
                Ok::<(), Failure>(out.flush()?)
            })?;
        }
        match bad {
            Some(failure) => progress.suspend(|| report(&failure, out, exit))?,
            None if batch.is_empty() => return Ok(()),
            None => {}
        }
    }
}

/// Each new item takes the place of an old one. Freed all at once, their memory would go back to the system every time.
fn refill<T>(batch: &mut Vec<T>, items: impl Iterator<Item = T>) {
    let mut count = 0;
    for item in items {
        match batch.get_mut(count) {
            Some(old) => *old = item,
            None => batch.push(item),
        }
        count += 1;
    }
    batch.truncate(count);
}

fn write_directly<T>(
    items: &[(usize, T)],
    out: &mut Out,
    write: impl Fn(usize, &T, &mut dyn Write) -> Outcome,
    exit: &mut Exit,
) -> Result<(), Failure> {
    for (place, item) in items {
        match write(*place, item, out) {
            Ok(own) => *exit = own.max(*exit),
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => report(&failure, out, exit)?,
        }
        if out.get_ref().is_closed() {
            return Err(Failure::Output(io::ErrorKind::BrokenPipe.into()));
        }
    }
    Ok(())
}

/// Reports a bad item after the output of those before it, even if that cannot be written.
fn report(failure: &Failure, out: &mut Out, exit: &mut Exit) -> io::Result<()> {
    let flushed = out.flush();
    *exit = failure.report();
    flushed
}

/// The output of the first items of a part of a batch. Its room is kept for the next batch.
#[derive(Default)]
struct Share {
    bytes: Vec<u8>,
    done: usize,
    exit: Exit,
}

impl Share {
    /// It stops before an item that fails or prints too much, which is then left to [`write_directly`].
    fn fill<T>(&mut self, items: &[(usize, T)], write: impl Fn(usize, &T, &mut dyn Write) -> Outcome) {
        self.bytes.clear();
        self.done = 0;
        for (place, item) in items {
            let length = self.bytes.len();
            let Ok(exit) = write(*place, item, self) else { return self.bytes.truncate(length) };
            self.exit = self.exit.max(exit);
            self.done += 1;
        }
    }
}

impl Write for Share {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes.len() + bytes.len() > MOST_BYTES {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
