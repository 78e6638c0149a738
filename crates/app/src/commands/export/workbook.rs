//! Writes the export as an Excel workbook, which, unlike CSV, opens the same way in every locale.

use std::fs::File;

use omg_simulation::export::{self, ExportRow};
use rust_xlsxwriter::{Workbook, Worksheet};

/// Excel keeps only this many digits of a number, so a longer number is written as text.
const MOST_DIGITS: usize = 15;

pub(super) struct Rows {
    workbook: Workbook,
    columns: csv::StringRecord,
    next: u32,
}

impl Rows {
    pub(super) fn new() -> anyhow::Result<Self> {
        let columns = csv::Reader::from_reader(&export::header()?[..]).headers()?.clone();
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet_with_constant_memory()?;
        sheet.write_row(0, 0, &columns)?.set_freeze_panes(1, 0)?;
        Ok(Self { workbook, columns, next: 1 })
    }

    /// Adds the `lines` as rows. The cells are read back from CSV, so that the two formats cannot
    /// differ.
    pub(super) fn add(&mut self, lines: &[ExportRow]) -> anyhow::Result<()> {
        let csv = super::csv_of(lines, Vec::new())?;
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&csv[..]);
        let sheet = self.workbook.worksheet_from_index(0)?;
        for (ExportRow(_, study, ..), cells) in lines.iter().zip(reader.records()) {
            for (place, (column, cell)) in (0..).zip(self.columns.iter().zip(&cells?)) {
                match column {
                    "name" => _ = sheet.write_string(self.next, place, &study.name)?,
                    _ => write_cell(sheet, self.next, place, cell)?,
                }
            }
            self.next += 1;
        }
        Ok(())
    }

    pub(super) fn save(mut self, file: File) -> anyhow::Result<()> {
        Ok(self.workbook.save_to_writer(file)?)
    }
}

fn write_cell(sheet: &mut Worksheet, row: u32, column: u16, cell: &str) -> anyhow::Result<()> {
    match (cell.parse::<f64>(), cell.parse::<bool>()) {
        (Ok(number), _) if cell.len() <= MOST_DIGITS => sheet.write_number(row, column, number),
        (_, Ok(truth)) => sheet.write_boolean(row, column, truth),
        _ => sheet.write_string(row, column, cell),
    }?;
    Ok(())
}
