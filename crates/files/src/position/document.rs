//! Parses TOML in any letter case, and keeps each value's line and column for error messages.

use std::fmt::Display;
use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use crate::error::Quoted;
use crate::{Fault, number, words};

/// A file's text, and a copy in lower case. Byte offsets are the same in both.
pub(super) struct Document {
    text: String,
    lower: String,
}

/// One value of a document.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table whose keys are all known.
pub(super) struct Table<'a> {
    node: Node<'a>,
    entries: Vec<(&'static str, Node<'a>)>,
}

impl Document {
    pub(super) fn new(text: &str) -> Self {
        let text = straighten(text);
        Self { lower: text.to_ascii_lowercase(), text }
    }

    pub(super) fn parse(&self) -> Result<Spanned<DeValue<'_>>, Fault> {
        let root = toml::de::DeTable::parse(&self.lower).map_err(|error| {
            let cause = format!("this is not valid TOML: {}", error.message());
            self.fault(error.span().unwrap_or_default(), cause)
        })?;
        Ok(Spanned::new(0..0, DeValue::Table(root.into_inner())))
    }

    pub(super) fn node<'a>(&'a self, value: &'a Spanned<DeValue<'a>>) -> Node<'a> {
        Node { document: self, value }
    }

    fn fault(&self, span: Range<usize>, cause: impl Display) -> Fault {
        let before = &self.text[..self.text.floor_char_boundary(span.start)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        Fault::at(format!("line {line}, column {column}"), cause)
    }

    /// The text at `span` in its author's spelling, for error messages. Returns `parsed` instead if
    /// the two differ by more than letter case and quotes.
    fn spelling<'a>(&'a self, span: Range<usize>, parsed: &'a str) -> &'a str {
        let written = self.text.get(span).unwrap_or_default().trim_matches(['"', '\'']);
        if written.eq_ignore_ascii_case(parsed) { written } else { parsed }
    }
}

/// Replaces a word processor's curly quotes with straight ones. An apostrophe within a name is
/// kept.
fn straighten(text: &str) -> String {
    let following = text.chars().skip(1).chain([' ']);
    let straight = |(letter, next): (char, char)| match letter {
        '“' | '”' | '„' => '"',
        '‘' | '’' if !next.is_alphabetic() => '"',
        _ => letter,
    };
    let text: String = text.chars().zip(following).map(straight).collect();
    let preceding = [' '].into_iter().chain(text.chars());
    let opening = |(before, letter): (char, char)| match letter {
        '‘' if !before.is_alphabetic() => '"',
        _ => letter,
    };
    preceding.zip(text.chars()).map(opening).collect()
}

impl<'a> Node<'a> {
    pub(super) fn fault(self, cause: impl Display) -> Fault {
        self.document.fault(self.value.span(), cause)
    }

    /// Reads this value as a table that may have only these `keys`. `what` describes a valid key,
    /// for the error message.
    pub(super) fn table(self, what: &str, keys: &[&'static str]) -> Result<Table<'a>, Fault> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.mistyped("a table"))?;
        let choices: Vec<_> = keys.iter().map(|&key| (key, key)).collect();
        let mut entries: Vec<(&str, Node)> = Vec::new();
        for (written, value) in table {
            let fault = |cause| self.document.fault(written.span(), cause);
            let spelling = self.document.spelling(written.span(), written.get_ref());
            let key = words::choose(spelling, what, &choices).map_err(fault)?;
            if entries.iter().any(|&(seen, _)| seen == key) {
                return Err(fault(format!("{key} is given twice")));
            }
            entries.push((key, self.document.node(value)));
        }
        Ok(Table { node: self, entries })
    }

    pub(super) fn list(self) -> Result<Vec<Self>, Fault> {
        match self.value.get_ref() {
            DeValue::Array(items) => {
                Ok(items.iter().map(|item| self.document.node(item)).collect())
            }
            _ => Err(self.mistyped("a list")),
        }
    }

    /// Reads this value as a string, and converts it with `read`.
    pub(super) fn word<T>(self, read: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Fault> {
        let word =
            self.value.get_ref().as_str().ok_or_else(|| self.mistyped("a name in quotes"))?;
        read(self.document.spelling(self.value.span(), word)).map_err(|cause| self.fault(cause))
    }

    pub(super) fn number(self, max: u8) -> Result<u8, Fault> {
        let digits = match self.value.get_ref() {
            DeValue::Integer(integer) if integer.radix() == 10 => integer.as_str(),
            DeValue::Float(float) => float.as_str(),
            DeValue::String(text) => text,
            _ => return Err(self.mistyped("a decimal number")),
        };
        number::whole(digits, max).map_err(|cause| self.fault(cause))
    }

    pub(super) fn switch(self) -> Result<bool, Fault> {
        match self.value.get_ref() {
            DeValue::Boolean(on) => Ok(*on),
            DeValue::String(text) if text.trim() == "true" => Ok(true),
            DeValue::String(text) if text.trim() == "false" => Ok(false),
            _ => Err(self.mistyped("true or false")),
        }
    }

    fn mistyped(self, wanted: &str) -> Fault {
        let written = self.document.text.get(self.value.span()).unwrap_or_default();
        self.fault(format!("expected {wanted}, and found {}", Quoted(written.trim_matches('"'))))
    }
}

impl<'a> Table<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Node<'a>> {
        self.entries.iter().find(|&&(name, _)| name == key).map(|&(_, node)| node)
    }

    pub(super) fn require(&self, key: &str, hint: &str) -> Result<Node<'a>, Fault> {
        self.get(key).ok_or_else(|| self.node.fault(format!("{key} is missing; {hint}")))
    }
}
