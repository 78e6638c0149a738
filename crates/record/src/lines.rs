//! JSON lines that each end in a checksum of all the lines so far.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;
use crate::disk::without_bom;

const CHECK_KEY: &str = r#","check":""#;
/// The length of the checksum that ends a line: the key, eight hex digits, a quote and a brace.
const SEAL_LENGTH: usize = CHECK_KEY.len() + 10;

/// A running CRC-32 over all the lines so far, so that a lost or moved line is detected as well as
/// a changed one.
#[derive(Clone, Copy, Debug, Default)]
struct Chain(u32);

impl Chain {
    /// Adds `body` to the running checksum, and returns the text that must end its line.
    fn seal(&mut self, body: &[u8]) -> String {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(body);
        self.0 = hasher.finalize();
        format!("{CHECK_KEY}{:08x}\"}}", self.0)
    }
}

/// Whole lines, to which more can be added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines {
    bytes: Vec<u8>,
    chain: Chain,
}

impl Lines {
    pub(crate) fn push(&mut self, object: &impl Serialize) {
        let json = serde_json::to_vec(object).expect("every key in a record is text");
        let body = json.strip_suffix(b"}").expect("every line of a record is an object");
        if self.bytes.last().is_some_and(|&last| last != b'\n') {
            self.bytes.push(b'\n');
        }
        self.bytes.extend(body);
        self.bytes.extend(self.chain.seal(body).bytes().chain([b'\n']));
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Reads lines back. A byte order mark, carriage returns and blank lines make no difference.
pub(crate) struct Reader<'a> {
    all: &'a [u8],
    rest: &'a [u8],
    chain: Chain,
    line: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(all: &'a [u8]) -> Self {
        Self { all, rest: without_bom(all), chain: Chain::default(), line: 0 }
    }

    /// The number of the line last read.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn next_starts_with(&self, opening: &[u8]) -> bool {
        self.rest.trim_ascii_start().starts_with(opening)
    }

    /// Reads the next line. Returns `None` at the end, or at a last line that was only partly
    /// written.
    pub(crate) fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Error> {
        while let Some(raw) = self.rest.split_inclusive(|&byte| byte == b'\n').next() {
            // After a power cut, a file can end in zeros where its newest bytes should be.
            let is_last = !raw.ends_with(b"\n");
            let zeros = raw.iter().rev().take_while(|&&byte| byte == 0).count();
            let raw = &raw[..raw.len() - zeros];
            let text = raw.trim_ascii();
            let (body, seal) = text.split_at(text.len().saturating_sub(SEAL_LENGTH));
            if is_last && !seal.starts_with(CHECK_KEY.as_bytes()) {
                break;
            }
            self.rest = &self.rest[raw.len()..];
            self.line += 1;
            if text.is_empty() {
                continue;
            }
            if self.chain.seal(body).as_bytes() != seal {
                return Err(Error::Edited { line: self.line });
            }
            return serde_json::from_slice(text).map_err(|error| Error::invalid(self.line, &error));
        }
        Ok(None)
    }

    /// Whether part of a line is left over.
    pub(crate) fn is_cut_off(&self) -> bool {
        !self.rest.trim_ascii().is_empty()
    }

    /// The whole lines that have been read, byte for byte.
    pub(crate) fn into_lines(self) -> Lines {
        Lines { bytes: self.all[..self.all.len() - self.rest.len()].to_vec(), chain: self.chain }
    }
}
