//! Decides what each line is, and gathers the boards.

use super::line::{Line, fold};
use super::literal::{Literal, Piece};
use super::row::Row;
use super::stack::Stack;
use super::symbols::{find, is_cell, is_wordless};
use super::{ReadError, runs, title};
use crate::board::Board;

/// This many lines that all look like faulty rows are a grid, and not the titles of one.
const MOST_DOUBTFUL_TITLES: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Scanner {
    folded: Vec<u8>,
    literal: Literal,
    found: Found,
    has_text: bool,
}

/// The boards so far, and the lines that may yet become one.
#[derive(Debug, Default)]
struct Found {
    boards: Vec<Board>,
    /// The last of the boards that have been taken.
    taken: Option<Board>,
    stack: Stack,
    /// Since the last board: the first title that may be a faulty row, and how many there were.
    doubt: Option<(ReadError, usize)>,
    /// The text has had a `solution` key, so a grid that completes the board before it is that.
    has_solutions: bool,
}

impl Scanner {
    pub(super) fn is_between_puzzles(&self) -> bool {
        self.found.stack.is_empty() && self.found.doubt.is_none() && !self.literal.is_open()
    }

    /// Adds a board that was read by the short cut.
    #[inline]
    pub(super) fn add(&mut self, board: Board) {
        self.found.boards.push(board);
    }

    pub(super) fn take(&mut self) -> Vec<Board> {
        self.found.taken = self.found.latest();
        let capacity = self.found.boards.len();
        std::mem::replace(&mut self.found.boards, Vec::with_capacity(capacity + capacity / 8))
    }

    pub(super) fn scan(&mut self, number: u64, raw: &[u8]) -> Result<(), ReadError> {
        let line = fold(number, raw, &mut self.folded)?;
        self.has_text |= !line.text.trim_ascii().is_empty();
        if title::is_comment(line.text) {
            return Ok(());
        }
        let found = &mut self.found;
        let before = found.boards.len();
        let outcome = match Row::plain(line).filter(|_| !self.literal.is_open()) {
            Some(row) => found.stack.push(row, &mut found.boards),
            None => found.any_line(line, &mut self.literal),
        };
        if found.boards.len() > before {
            found.doubt.take_if(|(error, _)| error.line() < Some(number));
            self.literal.end_board(line);
            found.drop_solutions(before);
        }
        outcome.map_err(|error| found.blame(error))
    }

    pub(super) fn finish(mut self) -> Result<Vec<Board>, ReadError> {
        let found = &mut self.found;
        let before = found.boards.len();
        let end = Line { number: 0, text: &[], foreign: None };
        let outcome = self.literal.interrupt().map_or(Ok(()), |piece| found.piece(end, piece));
        outcome
            .and_then(|()| found.stack.close(&mut found.boards))
            .map_err(|error| found.blame(error))?;
        found.drop_solutions(before);
        match found.latest() {
            Some(_) => Ok(self.found.boards),
            None if self.has_text => Err(ReadError::NoPuzzle),
            None => Err(ReadError::Empty),
        }
    }
}

impl Found {
    fn latest(&self) -> Option<Board> {
        self.boards.last().copied().or(self.taken)
    }

    /// Drops the solutions among the boards from index `start` on.
    fn drop_solutions(&mut self, start: usize) {
        if !self.has_solutions {
            return;
        }
        for board in self.boards.split_off(start) {
            let puzzle = self.latest().filter(|puzzle| puzzle.clues() < 81);
            if !puzzle.is_some_and(|puzzle| runs::completes(&board, &puzzle)) {
                self.boards.push(board);
            }
        }
    }

    fn any_line(&mut self, line: Line, literal: &mut Literal) -> Result<(), ReadError> {
        self.has_solutions = self.has_solutions || find(line.text, b"\"solution\"").is_some();
        literal.measure(line)?;
        if let Some(boards) = runs::puzzles(line, self.latest()).transpose() {
            literal.interrupt().map_or(Ok(()), |piece| self.piece(line, piece))?;
            return self.whole(boards);
        }
        let line = line.with(title::without_comment(line.text));
        let is_in_literal = literal.read(line, &mut |piece| self.piece(line, piece))?;
        if is_in_literal { Ok(()) } else { self.line(line) }
    }

    /// Adds the puzzles of one line, after any rows above it.
    fn whole(&mut self, boards: Result<Vec<Board>, ReadError>) -> Result<(), ReadError> {
        self.end_grid()?;
        self.boards.extend(boards?);
        self.doubt = None;
        Ok(())
    }

    fn end_grid(&mut self) -> Result<(), ReadError> {
        self.stack.drop_number(&mut self.boards);
        self.stack.close(&mut self.boards)
    }

    fn piece(&mut self, line: Line, piece: Piece) -> Result<(), ReadError> {
        match piece {
            Piece::List(number, list) => {
                let line = Line { number, ..line.with(&list) };
                if let Some(error) = title::first_stray(line) {
                    return Err(error);
                }
                self.stack.push(Row::new(line), &mut self.boards)
            }
            Piece::End => {
                self.stack.empty_line(&mut self.boards);
                Ok(())
            }
        }
    }

    /// Takes a line that has no run of 81 cells and is not part of a literal.
    fn line(&mut self, line: Line) -> Result<(), ReadError> {
        if title::is_rule(line.text) {
            self.stack.rule();
        } else if !is_wordless(line.text) {
            return self.words(line);
        } else if title::is_date(line.text) || title::is_banner(line.text) {
            return self.end_grid();
        } else if is_gap(line.text) {
            self.stack.empty_line(&mut self.boards);
        } else {
            let row = Row::new(line);
            if row.cell_count() == 0 && row.places.len() < 9 {
                self.stack.rule();
            } else {
                self.stack.push(row, &mut self.boards)?;
            }
        }
        Ok(())
    }

    /// Takes a line with words in it: a decorated row or puzzle, or else a title.
    fn words(&mut self, line: Line) -> Result<(), ReadError> {
        let bare = title::undecorated(line.text);
        let row = is_wordless(&bare).then(|| Row::new(line.with(&bare)));
        let is_drawing =
            row.as_ref().is_some_and(|row| row.cell_count() == 0 || title::is_rule(&bare));
        match row.filter(|row| matches!(row.width(), 9 | 27 | 81) && !title::is_rule(&bare)) {
            Some(row) => self.stack.push(row, &mut self.boards),
            None => match runs::spaced_puzzle(line).transpose() {
                Some(board) => self.whole(board.map(|board| vec![board])),
                None if is_drawing => {
                    self.stack.rule();
                    Ok(())
                }
                None => self.title(line),
            },
        }
    }

    /// Ends the grid above a title, unless the title is a faulty row of it.
    fn title(&mut self, line: Line) -> Result<(), ReadError> {
        let fault = title::fault_as_row(line);
        let before = self.boards.len();
        self.end_grid().map_err(|error| match (&error, &fault) {
            (ReadError::RowCount { .. }, Some(fault)) if self.doubt.is_none() => fault.clone(),
            (_, Some(fault @ ReadError::GridSize { .. })) => fault.clone(),
            _ => error,
        })?;
        if self.boards.len() > before {
            self.doubt = None;
        }
        if let Some(fault) = fault {
            let (first, count) = self.doubt.get_or_insert((fault, 0));
            *count += 1;
            if *count > MOST_DOUBTFUL_TITLES {
                return Err(first.clone());
            }
        }
        Ok(())
    }

    /// A grid that is short of rows just below a doubtful title has that title as its faulty row.
    fn blame(&self, error: ReadError) -> ReadError {
        match (&error, &self.doubt) {
            (&ReadError::RowCount { line, rows: ..9 }, Some((fault, count)))
                if fault.line().is_some_and(|first| line <= first + *count as u64) =>
            {
                fault.clone()
            }
            (_, Some((fault @ ReadError::GridSize { .. }, 2..))) => fault.clone(),
            _ => error,
        }
    }
}

/// Whether `text` is an empty line, and not a row of nine blanks written as spaces or empty fields.
fn is_gap(text: &[u8]) -> bool {
    let is_spaces = text.iter().all(|&byte| byte == b' ' || byte == b'"');
    let has_tabs_only = text.trim_ascii().is_empty() && text.contains(&b'\t');
    !text.iter().any(|&byte| is_cell(byte))
        && (is_spaces && !matches!(text.len(), 9 | 17) || has_tabs_only && text.len() < 8)
}
