//! What one pair of brackets holds.

use super::keys::Path;
use crate::board::Board;
use crate::text::block::{Block, Context};
use crate::text::cell::{board, counts, is_stray, ordinal, tally, tally_unlike, value};
use crate::text::chars::{DIGITS, chars, start};
use crate::text::error::ReadError;
use crate::text::format::Format;
use crate::text::found::Found;
use crate::text::lines::Line;

/// Stands for an empty item. In a list that is a blank, and never a margin.
const EMPTY: &str = "?";
/// More than the cells of a 25×25. A longer list is cut here, as it is no board anyway.
const MOST_CELLS: usize = 626;

#[derive(Default)]
pub struct Frame {
    /// The opening bracket, or 0 for the text itself.
    pub bracket: u8,
    is_index: bool,
    pub path: Path,
    /// The key or name before the next value, and whether it is an object's key.
    pub key: String,
    pub is_keyed: bool,
    /// The number of commas so far, and whether there has been a value since the last.
    pub commas: u32,
    pub has_value: bool,
    /// It has more than values, so a line with no bracket or quote does not go on with it.
    pub has_code: bool,
    /// Its cells so far, each with its line, and their keys in an object that is a row.
    cells: Vec<Line>,
    labels: Vec<String>,
    pub rows: Block,
    /// Some row has a key that doesn't say that it is a row. pandas writes columns so.
    pub has_keyed_rows: bool,
}

/// What a frame's cells are. A row has tabs between them.
pub enum Cells {
    Board(Board, u64),
    FaultyBoard(Line),
    Row(Line),
    Other,
}

impl Frame {
    pub fn new(bracket: u8, is_index: bool, path: Path) -> Self {
        Self { bracket, is_index, path, ..Self::default() }
    }

    pub fn is_list(&self) -> bool {
        self.bracket != 0 && !self.has_code
    }

    pub fn set_key(&mut self, key: &str, is_keyed: bool) {
        self.key = start(key, 40);
        self.is_keyed = is_keyed && self.bracket != b'(' && self.bracket != 0;
        self.has_code |= is_keyed && !self.is_keyed;
        self.has_value = true;
    }

    /// Whether the next value has a key, and one that doesn't say that it is a row.
    pub fn has_other_key(&self) -> bool {
        self.is_keyed && !chars("rR").starts(&self.key)
    }

    pub fn comma(&mut self, line: u64) {
        if !self.has_value && self.rows.lines.is_empty() && self.bracket == b'[' && !self.is_index {
            self.add_cell(EMPTY, line);
        }
        self.set_key("", false);
        (self.commas, self.has_value) = (self.commas + 1, false);
    }

    /// Braces or parentheses that start with a name hold code.
    pub fn note_word(&mut self, word: &str) {
        let is_first = self.cells.is_empty() && self.rows.lines.is_empty() && !self.is_keyed;
        self.has_code |= is_first && self.bracket != b'[' && is_name(word);
    }

    pub fn add_cell(&mut self, cell: &str, line: u64) {
        self.has_value = true;
        // In an object, the cells are the values whose keys count.
        if self.is_keyed && ordinal(&self.key).is_none() || self.cells.len() == MOST_CELLS {
            return;
        }
        self.labels.extend(self.is_keyed.then(|| self.key.clone()));
        let is_mark = value(cell) == Some(0) && cell != EMPTY && !cell.starts_with('0');
        self.cells.push(Line::new(line, if is_mark { "." } else { cell }));
    }

    pub fn close_with(&mut self, bracket: u8) {
        // In ASCII a closing bracket is one or two past its own opening one.
        if bracket.wrapping_sub(self.bracket) > 2 {
            self.cells.clear();
        }
        // The comma of `[5, 3, , ,]` ends a blank, and that of `[5, 3, 0, 0,]` does not.
        if !self.has_value
            && matches!(self.cells.len(), 3 | 5 | 8)
            && let Some(empty) = self.cells.iter().find(|cell| cell.text == EMPTY)
        {
            self.cells.push(empty.clone());
        }
    }

    /// The cell that these brackets only wrap, as in `Some(5)`.
    pub fn only_cell(&self) -> Option<String> {
        let is_wrapper = self.bracket == b'(' || self.bracket == b'[' && !self.is_index;
        match &self.cells[..] {
            [cell] if is_wrapper && !is_stray(&cell.text) => Some(cell.text.clone()),
            _ => None,
        }
    }

    pub fn take_cells(&mut self) -> Cells {
        let (owned, labels) = (std::mem::take(&mut self.cells), std::mem::take(&mut self.labels));
        let cells: Vec<&str> = owned.iter().map(|cell| &cell.text[..]).collect();
        let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
        // A list may have a spoiled cell or a few, and code is told by having names.
        let most_names = if self.is_list() { (cells.len() + 4) / 8 } else { cells.len() / 12 };
        if cells.len() < 3
            || tally_unlike(&cells, is_name) > most_names
            || !labels.is_empty() && !counts(&labels)
        {
            return Cells::Other;
        }
        let line = owned.iter().find(|cell| is_stray(&cell.text)).unwrap_or(&owned[0]).number;
        if let Ok(board) = board(&cells, cells.len().isqrt(), line) {
            return Cells::Board(board, line);
        }
        // A list that is about as long as a whole board is one, and no row.
        let high = tally(&cells, |cell| value(cell).is_none_or(|digit| digit > 4));
        let row = Line { number: line, text: cells.join("\t") };
        if cells.len() > 25 || cells.len() > 11 && high < 2 {
            Cells::FaultyBoard(row)
        } else {
            Cells::Row(row)
        }
    }

    pub fn add_row(
        &mut self,
        row: Line,
        format: Format,
        found: &mut Found,
    ) -> Result<(), ReadError> {
        self.cells.clear();
        self.has_value = true;
        self.has_keyed_rows |= self.has_other_key();
        self.rows.origin = Some(format);
        self.rows.context =
            if self.is_list() && !self.is_keyed { Context::List } else { Context::Code };
        self.rows.push(row, found)
    }

    pub fn end_rows(&mut self, found: &mut Found) -> Result<(), ReadError> {
        let before = found.record.len();
        let are_keyed = std::mem::take(&mut self.has_keyed_rows) && self.rows.lines.len() > 3;
        self.rows.end(found)?;
        match found.record.get(before) {
            Some(reading) if are_keyed => {
                Err(ReadError::RowsOrColumns { line: reading.first_line })
            }
            _ => Ok(()),
        }
    }
}

fn is_name(word: &str) -> bool {
    is_stray(word) && !DIGITS.all(word)
}
