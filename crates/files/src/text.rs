//! From a file's bytes to plain text, whichever program saved it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Fault, FileError};

/// The printed card set takes 3 KiB.
const MAX_BYTES: usize = 1 << 20;

/// How zip archives (.xlsx, .ods, .numbers) and older Office documents begin.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// Parses a file, reading no more of it than shows that it is too large.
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

/// The text, with `\n` ending its lines and without the characters that nobody can see.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::new("the file is larger than the limit of 1 MiB"));
    }
    if WORKBOOKS.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(Fault::new("this is a workbook or an archive; save it as CSV or plain text"));
    }
    let text = characters(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    if text.contains('\0') {
        return Err(Fault::new("this is not a text file; save it as UTF-8 or UTF-16"));
    }
    let text: String = text.chars().filter_map(plain).collect();
    if text.trim().is_empty() { Err(Fault::new("the file is empty")) } else { Ok(text) }
}

fn characters(bytes: &[u8]) -> Cow<'_, str> {
    // Both formats are nearly all ASCII, so UTF-16 shows as a zero in every other byte.
    let zeros_from = |first: usize| {
        bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len()
    };
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if zeros_from(1) => UTF_16LE,
        None if zeros_from(0) => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    encoding.decode_with_bom_removal(bytes).0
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
