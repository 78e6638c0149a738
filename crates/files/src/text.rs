//! Decodes a file's bytes to plain text, whichever program saved the file.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Fault, FileError};

/// The size limit of a file. For comparison, the printed card set takes 3 KiB.
const MAX_BYTES: usize = 1 << 20;

/// The encodings that `docs/card-sets.md` promises to read.
const ENCODINGS: [&Encoding; 4] = [UTF_8, WINDOWS_1252, UTF_16LE, UTF_16BE];

/// How zip archives (.xlsx, .ods, .numbers) and older Office documents begin.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// The ways in which a JSON file can begin, ignoring spaces. No card set or position begins so.
const JSON: [&str; 6] = ["{\"", "{}", "[{", "[\"", "[[\"", "[]"];

/// Reads and parses a file. Of an oversized file, it reads just enough to tell that it is too
/// large.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
) -> Result<T, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Fault::at("cannot read the file", error))
        .and_then(|_| parse(&bytes))
        .map_err(|fault| FileError { path: path.into(), fault })
}

/// Decodes a file to text with `\n` line endings and no invisible characters. `format` names the
/// expected format, for the error message.
pub(crate) fn decode(bytes: &[u8], format: &str) -> Result<String, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::new("the file is larger than the limit of 1 MiB"));
    }
    if WORKBOOKS.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(Fault::new("this is a workbook or an archive; save it as CSV or plain text"));
    }
    let text = characters(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = unpadded(&text);
    if text.contains('\0') {
        return Err(Fault::new("this is not a text file; save it as UTF-8 or UTF-16"));
    }
    let text: String = text.chars().filter_map(plain).collect();
    let start: String = text.chars().filter(|letter| !letter.is_whitespace()).take(3).collect();
    if JSON.iter().any(|opening| start.starts_with(opening)) {
        return Err(Fault::new(format!("this is JSON, not {format}")));
    }
    if start.is_empty() { Err(Fault::new("the file is empty")) } else { Ok(text) }
}

/// Decodes with the encoding that the byte order mark names, or else with the first encoding that
/// gives lines of text.
fn characters(bytes: &[u8]) -> Cow<'_, str> {
    let read = |encoding: &'static Encoding| {
        let (text, _, is_malformed) = encoding.decode(bytes);
        (!is_malformed && text.contains(['\n', '\r']) && !unpadded(&text).contains('\0'))
            .then_some(text)
    };
    ENCODINGS.into_iter().find_map(read).unwrap_or_else(|| UTF_8.decode(bytes).0)
}

/// Removes the padding with which some programs fill a file's last block.
fn unpadded(text: &str) -> &str {
    text.trim_end_matches(['\0', '\u{1A}'])
}

fn plain(letter: char) -> Option<char> {
    match letter {
        '\n' | '\r' => Some('\n'),
        '\t' => Some('\t'),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        // The full-width forms of ASCII, which East Asian keyboards type.
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}
