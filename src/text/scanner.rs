//! Decides which format each line belongs to.

use super::block::{Block, Context};
use super::cell::{is_error_value, is_letter};
use super::chars::{CELLS, SEPARATORS, SPACES, Substring, after, chars};
use super::error::ReadError;
use super::fold::{binary_fault, fold};
use super::format::Format;
use super::formats::html::{Html, Piece};
use super::formats::list::List;
use super::formats::literal::Literals;
use super::formats::{line, sheet};
use super::found::{Found, Reading};
use super::lines::{IS_FOR_FILES, Line, Sink};
use super::plain;
use super::title::{is_title, lists_digits};
use crate::board::Board;

type Done = Result<(), ReadError>;

#[derive(Default)]
pub struct Scanner {
    pub found: Found,
    block: Block,
    literals: Literals,
    html: Html,
    list: List,
    has_text: bool,
    /// The last line opened a `/*` comment, or went on with one.
    is_in_comment: bool,
}

impl Sink for Scanner {
    fn line(&mut self, number: u64, bytes: &[u8]) -> Done {
        binary_fault(bytes).map_or(Ok(()), Err)?;
        let line = Line { number, text: fold(bytes) };
        self.has_text |= !SPACES.all(&line.text);
        if self.is_comment(SPACES.trim(&line.text)) {
            return self.block.push(Line::new(number, ""), &mut self.found);
        }
        match self.html.read(&line) {
            Some(pieces) => pieces.into_iter().try_for_each(|it| self.read_markup(number, it))?,
            None => self.read_text(line, false)?,
        }
        if self.literals.is_open() { Ok(()) } else { self.found.end_record(false) }
    }

    fn fast_path(&mut self, number: u64, text: &[u8]) -> Result<(usize, u64), ReadError> {
        let is_idle = self.block.lines.is_empty() && self.literals.is_idle() && self.html.is_idle();
        let first = (IS_FOR_FILES && is_idle && !self.is_in_comment)
            .then(|| plain::board_at(text))
            .flatten();
        let Some((board, mut bytes, height)) = first else { return Ok((0, 0)) };
        let reading = |board: Board, line: u64| match height {
            1 => Reading::new(board, Format::Line, line, line),
            _ => Reading::new(board, Format::Rows, line, line + 8),
        };
        self.has_text = true;
        if height == 1 && board.clues() < 81 {
            self.list.note_puzzle("")?;
        }
        self.found.add(reading(board.into(), number));
        self.found.end_record(false)?;
        let before = self.found.boards.len();
        while let Some((board, length, _)) =
            plain::board_at(&text[bytes..]).filter(|next| next.2 == height)
        {
            self.found.boards.push(board.into());
            bytes += length;
        }
        let more = (self.found.boards.len() - before) as u64;
        self.found.count += more;
        self.found.latest =
            self.found.boards.last().map(|&last| reading(last, number + more * height));
        Ok((bytes, (1 + more) * height))
    }
}

impl Scanner {
    pub fn finish(&mut self) -> Done {
        self.block.end(&mut self.found)?;
        self.literals.finish(&mut self.found)?;
        self.found.finish(if self.has_text { ReadError::NoPuzzle } else { ReadError::Empty })
    }

    fn is_comment(&mut self, text: &str) -> bool {
        let goes_on = self.is_in_comment && text.starts_with('*');
        self.is_in_comment = (goes_on || text.starts_with("/*")) && !text.has("*/");
        match text.as_bytes() {
            // The first starts an array in Lisp.
            [b'#', b'2', b'A', b'(', ..] | [b'%', b',' | b';' | b'\t', ..] => false,
            [b'#', ..] => !is_error_value(text) && (text.contains(' ') || !text.has("puzzle=")),
            [b'/', b'/', ..] => true,
            // A run in another comment counts, as one among code does.
            [b'%', ..] => line::read(text, 0).fault.is_none() && text.len() < 81,
            _ => (goes_on || self.is_in_comment) && text.len() < 81,
        }
    }

    fn read_markup(&mut self, number: u64, piece: Piece) -> Done {
        match piece {
            Piece::Row(row) => self.read_line(row, Some(Format::Html), false),
            Piece::Text(text, is_named) => self.read_text(Line { number, text }, is_named),
            Piece::Attributes(text) if CELLS.count(&text) < 16 => {
                self.literals.read(&Line { number, text }, &mut self.found).map(drop)
            }
            Piece::Attributes(text) => self.read_literal(&Line { number, text }),
            Piece::TableEdge => self.block.end(&mut self.found),
        }
    }

    /// Reads a line. Where a string of several lines starts or ends, its part is a line of its own.
    fn read_text(&mut self, line: Line, is_named: bool) -> Done {
        let text = &line.text;
        let edge = match const { chars("\"'") }.any(text) {
            true if chars("\"").count(text) == 1 => "\"",
            true if text.has("\"\"\"") && !text.has("\"\"\"\"") => "\"\"\"",
            true if text.has("'''") => "'''",
            _ => return self.read_line(line, None, is_named),
        };
        for part in text.pieces(edge).into_iter().filter(|part| !chars(" \t\\,;").all(part)) {
            self.literals.leave_list();
            self.read_line(Line::new(line.number, part), None, is_named)?;
        }
        self.literals.leave_list();
        Ok(())
    }

    /// Reads a line of the text, or one from the `origin`. `is_named` says that a tag names it.
    fn read_line(&mut self, line: Line, origin: Option<Format>, is_named: bool) -> Done {
        let (text, found) = (&line.text[..], &mut self.found);
        if chars(" ").all(text) {
            self.literals.gap(line.number, found)?;
            return self.block.push(line, found);
        }
        if origin.is_none() && (self.literals.is_in_list() || is_literal(text)) {
            return self.read_literal(&line);
        }
        let line::Puzzles { boards, fault } = line::read(text, line.number);
        match boards.iter().all(Board::is_full) {
            true => self.list.note_other(&line)?,
            false => self.list.note_puzzle(text)?,
        }
        self.literals.end_rows(found)?;
        // What is nearly a puzzle may be a piece of loose cells, unless it has words or fields.
        let may_be_row = || match fault {
            None => sheet::delimiter(text, 3).is_some() && !lists_digits(text) || !is_title(text),
            Some(_) => !text.contains(is_letter) || SEPARATORS.split(text).len() > 11,
        };
        if boards.is_empty() && may_be_row() {
            if self.block.origin != origin {
                self.block.end(found)?;
            }
            self.block.origin = origin;
            self.block.context = if is_named || self.literals.is_code && origin.is_none() {
                Context::Code
            } else {
                Context::Text
            };
            return self.block.push(line, found);
        }
        self.block.end(found)?;
        fault.into_iter().for_each(|fault| found.suspect(fault));
        if boards.is_empty() {
            found.skipped.note(line.number, text, false);
        }
        let is_in_record = is_named || has_key(text);
        let has_nine = boards.iter().any(|board| board.shape().size() == 9);
        for board in boards {
            let format = origin.unwrap_or(Format::Line);
            let reading = Reading::new(board, format, line.number, line.number);
            let is_number = || text.has(&board.to_string().replace('.', "0"));
            let may_be_other = has_nine && board.shape().size() < 9 && is_number();
            found.add(Reading { is_in_record, may_be_other, ..reading });
        }
        Ok(())
    }

    fn read_literal(&mut self, line: &Line) -> Done {
        let (literals, found) = (&mut self.literals, &mut self.found);
        self.block.end(found)?;
        let starts_as_row = !literals.is_open() && !chars("[{(").starts(SPACES.trim(&line.text));
        let before = found.record.len();
        if !literals.read(line, found)? {
            found.skipped.note(line.number, &line.text, false);
        }
        let readings = &mut found.record[before..];
        if has_key(&line.text) {
            readings.iter_mut().for_each(|reading| reading.is_in_record = true);
        }
        match readings.iter().all(|reading| reading.board.is_full()) {
            _ if !starts_as_row || literals.is_open() || literals.is_code => Ok(()),
            true => self.list.note_other(line),
            false => self.list.note_puzzle(&line.text),
        }
    }
}

/// Whether `text` has a bracket or, outside a sheet, a string or an assignment.
fn is_literal(text: &str) -> bool {
    // A label such as `1)` closes nothing.
    let is_labelled = matches!(text.as_bytes(), [b'1'..=b'9' | b'A'..=b'J', b')', b' ', ..]);
    let text = after(text, 2 * usize::from(is_labelled));
    let has_string = || chars("\"").any(text) || chars("'").count(text) > 1;
    let has_assignment = || chars("=").any(text) && text.has(" =") && text.contains(is_letter);
    const { chars("[](){}") }.any(text)
        || (has_string() || has_assignment()) && sheet::delimiter(text, 2).is_none()
}

/// Whether `text` starts as `answer: …` does in YAML.
fn has_key(text: &str) -> bool {
    text.split_once(':')
        .is_some_and(|(key, rest)| key.ends_with(is_letter) && rest.starts_with(' '))
}
