//! Finds the table in a CSV file: its delimiter, its header and its columns.

use std::fmt::Display;

use omg_model::Resource;

use crate::error::Quoted;
use crate::{Fault, words};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The most rows below the header, not counting empty rows.
const MAX_ROWS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Card,
    Copies,
    Suns,
    Cost,
    Vp,
    Needs(Resource),
    Any,
    Gives,
}

impl Column {
    pub(super) const ALL: [Self; 12] = [
        Self::Card,
        Self::Copies,
        Self::Suns,
        Self::Cost,
        Self::Vp,
        Self::Needs(Resource::Wood),
        Self::Needs(Resource::Stone),
        Self::Needs(Resource::Clay),
        Self::Needs(Resource::Grain),
        Self::Needs(Resource::Wool),
        Self::Any,
        Self::Gives,
    ];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Card => "card",
            Self::Copies => "copies",
            Self::Suns => "suns",
            Self::Cost => "cost",
            Self::Vp => "vp",
            Self::Needs(resource) => resource.name(),
            Self::Any => "any",
            Self::Gives => "gives",
        }
    }

    fn headed(heading: &str) -> Option<Self> {
        let heading = words::letters(heading);
        Self::ALL.into_iter().find(|column| column.name() == heading)
    }
}

/// A row of the file, numbered as a spreadsheet would show it.
struct Record {
    number: usize,
    cells: csv::StringRecord,
}

pub(super) struct Spreadsheet {
    header: Record,
    /// The columns that the header names, each with its index in the row.
    columns: Vec<(usize, Column)>,
    body: Vec<Record>,
    delimiter: char,
}

/// A row below the header.
pub(super) struct Row<'a> {
    spreadsheet: &'a Spreadsheet,
    record: &'a Record,
}

impl Spreadsheet {
    /// Finds the table in `text`. The header is the first row that names the most columns, with any
    /// of the delimiters.
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        let mut best = None;
        let mut most = 1;
        for delimiter in DELIMITERS {
            for (index, record) in records(text, delimiter).enumerate() {
                let named = record.cells.iter().filter_map(Column::headed).count();
                if named.min(Column::ALL.len()) > most {
                    best = Some((delimiter, index));
                    most = named;
                }
            }
            if most >= Column::ALL.len() {
                break;
            }
        }
        let found = best.and_then(|(delimiter, index)| {
            let mut records = records(text, delimiter).skip(index);
            let header = records.next()?;
            let body = records.filter(|record| !record.cells.as_slice().trim().is_empty());
            Some((delimiter.into(), header, body.take(MAX_ROWS + 1).collect()))
        });
        let Some((delimiter, header, body)) = found else {
            let names = Column::ALL.map(Column::name).join(",");
            return Err(Fault::at("row 1", format!("no row is a header such as {names}")));
        };
        let headings = header.cells.iter().enumerate();
        let columns = headings.filter_map(|(at, cell)| Some((at, Column::headed(cell)?))).collect();
        let spreadsheet = Self { header, columns, body, delimiter };
        if let Some(row) = spreadsheet.rows().nth(MAX_ROWS) {
            return Err(row.fault(Column::Card, format!("the limit is {MAX_ROWS} rows")));
        }
        Column::ALL.into_iter().try_for_each(|column| spreadsheet.check_heading(column))?;
        spreadsheet.rows().try_for_each(|row| row.check_shape())?;
        Ok(spreadsheet)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.body.iter().map(|record| Row { spreadsheet: self, record })
    }

    /// An error that concerns a whole column.
    pub(super) fn fault(&self, column: Column, cause: impl Display) -> Fault {
        let first = self.header.number;
        let last = self.body.last().unwrap_or(&self.header).number;
        Fault::at(format!("rows {first} to {last}, column {}", column.name()), cause)
    }

    fn check_heading(&self, column: Column) -> Result<(), Fault> {
        let cause = match self.columns.iter().filter(|&&(_, found)| found == column).count() {
            1 => return Ok(()),
            0 => {
                let extras = self.header.cells.iter().filter(|cell| Column::headed(cell).is_none());
                match words::nearest(column.name(), extras) {
                    Some(near) => format!("the header lacks it; is {} meant?", Quoted(near)),
                    None => "the header lacks it".into(),
                }
            }
            _ => "the header has it more than once".into(),
        };
        Err(Row { spreadsheet: self, record: &self.header }.fault(column, cause))
    }
}

impl Row<'_> {
    /// The text of a cell, without surrounding spaces or the quotes with which a spreadsheet marks
    /// a cell as text. A lone dash counts as an empty cell.
    pub(super) fn cell(&self, column: Column) -> &str {
        let place = self.spreadsheet.columns.iter().find(|&&(_, found)| found == column);
        let cell = place.and_then(|&(at, _)| self.record.cells.get(at)).unwrap_or_default().trim();
        let cell = cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(['"', '\'']).trim();
        if matches!(cell, "-" | "–" | "—") { "" } else { cell }
    }

    pub(super) fn is_comment(&self) -> bool {
        // Not every "#" starts a comment: "#1" numbers a row, and "#N/A" or "#REF!" is a failed
        // formula.
        let is_value = |text: &str| {
            text.parse::<u32>().is_ok()
                || text == "N/A"
                || text.ends_with(['!', '?']) && !text.contains(' ')
        };
        let text = self.record.cells.get(0).and_then(|first| first.trim().strip_prefix('#'));
        text.is_some_and(|text| !is_value(text))
    }

    pub(super) fn fault(&self, column: Column, cause: impl Display) -> Fault {
        Fault::at(format!("row {}, column {}", self.record.number, column.name()), cause)
    }

    /// Refuses an unclosed quote or a cell beyond the last column. Either mistake would otherwise
    /// silently swallow rows or shift cells.
    fn check_shape(&self) -> Result<(), Fault> {
        let is_row =
            |line: &str| line.matches(self.spreadsheet.delimiter).count() >= Column::ALL.len() - 1;
        for (index, cell) in self.record.cells.iter().enumerate() {
            let cause = if cell.lines().skip(1).any(is_row) {
                "a quotation mark opens here and takes in the rows below; close it".into()
            } else if index >= self.spreadsheet.header.cells.len()
                && !cell.trim().is_empty()
                && !self.is_comment()
            {
                format!("{} stands beyond the header's last column", Quoted(cell))
            } else {
                continue;
            };
            return Err(match self.spreadsheet.columns.iter().find(|&&(at, _)| at == index) {
                Some(&(_, column)) => self.fault(column, cause),
                _ => Fault::at(format!("row {}, column {}", self.record.number, index + 1), cause),
            });
        }
        Ok(())
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut buffer = csv::StringRecord::new();
    let mut number = 0;
    std::iter::from_fn(move || {
        // Reading cannot fail, because the text is in memory and rows may have any length.
        reader.read_record(&mut buffer).ok().filter(|&is_read| is_read)?;
        // The reader skips empty lines, but a spreadsheet counts them in its row numbers.
        let start = buffer.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        // Copy just the cells. A clone of the buffer, which the reader's own iterators make, would
        // be as large as the widest row so far.
        Some(Record { number, cells: buffer.iter().collect() })
    })
}
