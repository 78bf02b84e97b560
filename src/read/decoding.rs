//! Bytes to text, and whether they are text at all.

use std::io::{self, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::types::ReadError;
use crate::language::{Message, complain, complaint};

/// How the files start that people take for text.
const OTHER_FILES: [(&[u8], Message); 7] = [
    (b"\x89PNG", Message("a picture")),
    (b"\xff\xd8\xff", Message("a picture")),
    (b"GIF8", Message("a picture")),
    (b"%PDF-", Message("a PDF document")),
    (b"{\\rtf", Message("an RTF document")),
    (b"PK\x03\x04", Message("a workbook, document or archive")),
    (b"\xd0\xcf\x11\xe0", Message("a workbook or document")),
];

/// The detector is slow, and needs no more than this after the ASCII with which a text starts.
const SAMPLE_BYTES: usize = 4 << 10;

/// How much of a stream is read before its encoding is named.
pub(super) const START_BYTES: usize = 64 << 10;

pub(super) type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

/// The input in UTF-8. Its encoding is told from `start`, which has been read from it.
pub(super) fn decoded<R: Read>(start: Vec<u8>, rest: R) -> Result<Decoded<R>, ReadError> {
    if let Some((_, kind)) = OTHER_FILES.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(ReadError::new(
            0,
            complain!("this is {kind}, not plain text; type or save it as text or CSV", kind = complaint(kind.0)),
        ));
    }
    let sample = &start[..start.len().min(Encoding::ascii_valid_up_to(&start) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == start.len() && start.len() != START_BYTES);
    let encoding = detector.guess(None, Utf8Detection::Allow);
    let mut builder = DecodeReaderBytesBuilder::new();
    Ok(builder.encoding(Some(encoding)).bom_override(true).strip_bom(true).build(Cursor::new(start).chain(rest)))
}

pub(super) fn unreadable(error: &io::Error) -> ReadError {
    ReadError::new(0, complain!("it cannot be read: {error}", error))
}

/// Refuses control characters, but for white space, what a program prints to a terminal, and DOS's end-of-file mark.
pub(super) fn check_text(bytes: &[u8], line: usize) -> Result<(), ReadError> {
    match bytes.iter().find(|byte| matches!(byte, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f)) {
        Some(0) => Err(ReadError::new(
            line,
            complaint("this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8"),
        )),
        Some(byte) => Err(ReadError::new(
            line,
            complain!("this is not text: it holds the control byte {byte}", byte = format!("{byte:#04x}")),
        )),
        None => Ok(()),
    }
}

/// The text of a file, with every line end as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = io::read_to_string(decoded(bytes.to_vec(), io::empty())?).map_err(|error| unreadable(&error))?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.split('\n').zip(1..).try_for_each(|(line, number)| check_text(line.as_bytes(), number))?;
    Ok(text)
}
