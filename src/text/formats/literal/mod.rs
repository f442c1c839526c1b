//! JSON, printed arrays and source code, on one line or many. A board is a list in brackets, braces
//! or parentheses that holds all its cells, or holds its rows, each a list or a string. Rows may
//! also follow one another in statements. A string may hold a puzzle, a grid or an array.

mod frame;
mod keys;
mod tokens;

use super::{line, sheet};
use crate::text::cell::{exponent, is_letter, is_stray};
use crate::text::chars::{CELLS, Substring, chars, start};
use crate::text::error::ReadError;
use crate::text::format::Format;
use crate::text::found::{Found, Reading};
use crate::text::lines::Line;
use crate::text::title::is_title;
use frame::{Cells, Frame};
use keys::{Keys, Path};
use tokens::{Token, Tokens};

/// Brackets beyond this depth close the innermost, so that memory stays flat.
const DEEPEST: usize = 64;

type Done = Result<(), ReadError>;

#[derive(Default)]
pub struct Literals {
    /// The text itself, and a frame for each bracket that is open.
    outermost: Frame,
    open: Vec<Frame>,
    keys: Keys,
    /// The text has assigned to a variable, so it is a program and not data.
    pub is_code: bool,
    line: u64,
    /// The current line has given a cell, a row or a board.
    has_cells: bool,
}

impl Literals {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn is_idle(&self) -> bool {
        !self.is_open() && self.outermost.rows.lines.is_empty()
    }

    /// Whether a list is open, so that the next line goes on with it.
    pub fn is_in_list(&self) -> bool {
        self.open.last().is_some_and(|frame| frame.is_list())
    }

    /// Notes that a string of several lines has started or ended.
    pub fn leave_list(&mut self) {
        self.top().has_code = true;
    }

    fn top(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.outermost)
    }

    fn format(&self) -> Format {
        if self.is_code { Format::Source } else { Format::Array }
    }

    /// Reads a line, and says whether it had any part of a board.
    pub fn read(&mut self, line: &Line, found: &mut Found) -> Result<bool, ReadError> {
        (self.line, self.has_cells) = (line.number, false);
        self.scan(&line.text, 0, found)?;
        if !self.is_in_list() {
            self.end_cells(found)?;
            self.top().key.clear();
            self.top().is_keyed = false;
            if !self.has_cells && line.text.contains(is_letter) {
                self.end_rows(found)?;
            }
        }
        Ok(self.has_cells)
    }

    /// Takes an empty line.
    pub fn gap(&mut self, number: u64, found: &mut Found) -> Done {
        if self.is_open() { Ok(()) } else { self.outermost.rows.push(Line::new(number, ""), found) }
    }

    /// Closes the brackets that are still open.
    pub fn finish(&mut self, found: &mut Found) -> Done {
        self.close_to(0, found)?;
        self.end_rows(found)
    }

    /// Reads `text`, whose brackets can't close the first `floor` frames.
    fn scan(&mut self, text: &str, floor: usize, found: &mut Found) -> Done {
        for token in Tokens::new(text) {
            match token {
                Token::Open(bracket, is_index) => {
                    self.close_to(floor.max(DEEPEST), found)?;
                    self.open.push(Frame::new(bracket, is_index, self.path()));
                }
                Token::Close(bracket) => {
                    self.top().close_with(bracket);
                    self.close_to(floor.max(self.open.len().saturating_sub(1)), found)?;
                }
                Token::Comma => {
                    let line = self.line;
                    self.top().comma(line);
                }
                Token::EndOfRow => self.end_cells(found)?,
                Token::Key(key) => self.top().set_key(key, true),
                Token::Variable(name) => {
                    (self.is_code, self.top().has_code) = (true, true);
                    self.top().set_key(name, false);
                }
                Token::Function(name) if !self.top().is_keyed => self.top().set_key(name, false),
                Token::Function(_) => {}
                Token::OpenString => self.leave_list(),
                Token::String(text) => self.take_string(text, found)?,
                Token::Word(word) if self.take_puzzles(word, found)? => {}
                Token::Word(word) => {
                    if exponent(word) > Some(9)
                        || word == "null"
                        || self.top().is_keyed && CELLS.all(word)
                    {
                        self.note_other(word)?;
                    }
                    self.top().note_word(word);
                    self.add_cell(word.strip_suffix("u8").unwrap_or(word));
                }
            }
        }
        Ok(())
    }

    fn take_string(&mut self, text: &str, found: &mut Found) -> Done {
        if text.len() >= 16 && chars("[{").any(text) && self.open.len() < DEEPEST {
            self.open.push(Frame::new(b'"', false, self.path()));
            let depth = self.open.len();
            let unescaped = text.replaced("\\\"", "\"").replaced("\"\"", "\"").replaced("\\n", " ");
            self.scan(&unescaped, depth, found)?;
            return self.close_to(depth - 1, found);
        }
        if CELLS.all(text) && !matches!(text.len(), 1 | 16 | 36 | 81) || exponent(text).is_some() {
            self.note_other(text)?;
        }
        if text.len() < 3 + usize::from(!CELLS.all(text)) || !is_stray(text) {
            self.add_cell(if chars(" ").all(text) { "." } else { text });
            return Ok(());
        }
        // A short value under a key is an id or a date, unless the key says that it is a row.
        let is_value = text.len() < 16 && self.top().has_other_key();
        let text = text.replaced("\\r", "").replaced("\\t", "\t").replaced("\\n", "\n");
        let rows = chars("\n").split(&text);
        for row in &rows {
            // Three strings of 27 cells are a puzzle together.
            if row.len() != 27 && self.take_puzzles(row, found)? {
                continue;
            } else if !is_value && (!is_title(row) || sheet::delimiter(row, 3).is_some()) {
                self.add_row(Line::new(self.line, row), found)?;
            } else {
                self.add_cell(&start(row, 20).replace('\t', " "));
            }
        }
        self.top().has_keyed_rows &= rows.len() == 1;
        if self.top().is_keyed && rows.len() > 1 { self.end_rows(found) } else { Ok(()) }
    }

    /// Takes the puzzles in a word or a string, and says whether it had any, or a faulty one.
    fn take_puzzles(&mut self, text: &str, found: &mut Found) -> Result<bool, ReadError> {
        let line::Puzzles { boards, fault } = line::read(text, self.line);
        let has_any = !boards.is_empty() || fault.is_some();
        fault.into_iter().for_each(|fault| found.suspect(fault));
        for board in boards {
            let format = if self.is_open() || self.is_code { self.format() } else { Format::Line };
            self.add_board(Reading::new(board, format, self.line, self.line), false, found)?;
        }
        Ok(has_any)
    }

    fn add_cell(&mut self, cell: &str) {
        let line = self.line;
        self.top().add_cell(cell, line);
        self.has_cells |= !is_stray(cell) && self.is_in_list();
    }

    /// Ends the innermost frame's cells, which are a board, a row or neither.
    fn end_cells(&mut self, found: &mut Found) -> Done {
        match self.top().take_cells() {
            Cells::Other => Ok(()),
            Cells::Row(row) => self.add_row(row, found),
            Cells::FaultyBoard(row) => self.add_row(row, found).and_then(|()| self.end_rows(found)),
            Cells::Board(board, line) => {
                self.add_board(Reading::new(board, self.format(), line, self.line), true, found)
            }
        }
    }

    fn add_row(&mut self, row: Line, found: &mut Found) -> Done {
        let format = self.format();
        self.has_cells = true;
        self.top().add_row(row, format, found)
    }

    /// Reads the innermost frame's rows.
    pub fn end_rows(&mut self, found: &mut Found) -> Done {
        let before = found.record.len();
        self.top().end_rows(found)?;
        self.describe(before, true, found)
    }

    fn add_board(&mut self, reading: Reading, is_list: bool, found: &mut Found) -> Done {
        self.end_rows(found)?;
        (self.has_cells, self.top().has_value) = (true, true);
        found.add(reading);
        self.describe(found.record.len() - 1, is_list, found)
    }

    /// Says where the boards stand that have joined the record since it had `before`. `is_list` says
    /// that the innermost brackets are their own.
    fn describe(&mut self, before: usize, is_list: bool, found: &mut Found) -> Done {
        let path = if is_list { self.top().path } else { self.path() };
        let around = &self.open[..self.open.len().saturating_sub(usize::from(is_list))];
        for reading in &mut found.record[before..] {
            let is_variable = self.is_code && around.iter().all(|frame| frame.bracket != b'[');
            // A program's variables are a record, and a plain list of boards is none.
            reading.is_in_record = is_variable
                || around.len() > 1
                || around.iter().any(|frame| frame.is_keyed || frame.bracket == b'(');
            reading.may_be_other = is_variable || reading.board.is_full() && !is_list;
            if !reading.board.is_full() {
                self.keys.note(path, Some(reading.board.shape().size()), None)?;
            }
        }
        Ok(())
    }

    /// Notes a value that may be what is left of a puzzle, if it is under a key or in a list.
    fn note_other(&mut self, text: &str) -> Done {
        let frame = self.top();
        if !frame.is_keyed && (!frame.is_list() || frame.bracket == b'(') {
            return Ok(());
        }
        self.keys.note(self.path(), None, Some(Line::new(self.line, text)))
    }

    /// The path to the next value. In a list's tuple, its position stands for a key.
    fn path(&self) -> Path {
        let frame = self.open.last().unwrap_or(&self.outermost);
        let is_in_list = matches!(&self.open[..], [.., parent, _] if parent.bracket == b'[');
        let is_tuple = is_in_list && !frame.key.contains(is_letter);
        frame.path.then(&frame.key, if is_tuple { frame.commas } else { 0 })
    }

    /// Closes frames until `depth` are left. One that holds a single cell or row passes it on.
    fn close_to(&mut self, depth: usize, found: &mut Found) -> Done {
        while self.open.len() > depth {
            let cell = self.top().only_cell();
            self.end_cells(found)?;
            let rows = &mut self.top().rows.lines;
            let row = if rows.len() == 1 { rows.pop() } else { None };
            self.end_rows(found)?;
            self.open.pop();
            self.top().has_value = true;
            if let Some(cell) = cell {
                self.add_cell(&cell);
            } else if let Some(row) = row {
                self.add_row(row, found)?;
            }
        }
        Ok(())
    }
}
