//! Results as text.

use std::io::{self, Write};

use serde::Serialize;
use undoku::text::Layout;

use crate::failure::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Line,
    Rows,
    Csv,
    Json,
}

/// One result. Its fields are the columns of CSV and the keys of JSON.
pub trait Record: Serialize {
    /// Appends the result as people read it. `first` says that it starts the output.
    fn write_plain(&self, layout: Layout, first: bool, text: &mut Vec<u8>) -> io::Result<()>;
}

impl Format {
    /// `records` as one part of the output. `first` says that they start it.
    pub fn render<R: Record>(
        self,
        records: impl Iterator<Item = R>,
        first: bool,
    ) -> Result<Vec<u8>, Failure> {
        const BYTES_OF_ROWS: usize = 163;
        let mut text = Vec::with_capacity(records.size_hint().0 * BYTES_OF_ROWS);
        self.write(records, first, &mut text).map_err(Failure::Format)?;
        Ok(text)
    }

    /// What follows the last part.
    pub fn ending(self, is_empty: bool) -> &'static [u8] {
        match self {
            Self::Json if is_empty => b"[]\n",
            Self::Json => b"\n]\n",
            _ => b"",
        }
    }

    fn write<R: Record>(
        self,
        mut records: impl Iterator<Item = R>,
        mut first: bool,
        text: &mut Vec<u8>,
    ) -> io::Result<()> {
        if self == Self::Csv {
            let mut table = csv::WriterBuilder::new().has_headers(first).from_writer(text);
            records.try_for_each(|record| table.serialize(record))?;
            return table.flush();
        }
        for record in records {
            match self {
                Self::Json => {
                    text.write_all(if first { b"[\n" } else { b",\n" })?;
                    serde_json::to_writer(&mut *text, &record)?;
                }
                Self::Rows => record.write_plain(Layout::Rows, first, text)?,
                _ => record.write_plain(Layout::Line, first, text)?,
            }
            first = false;
        }
        Ok(())
    }
}

/// Students name the files, and a spreadsheet would run a name that starts like a formula.
pub fn escape_formula(text: &str) -> String {
    let is_formula = text != "-" && text.starts_with(['=', '+', '-', '@', '\t', '\r']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
