//! The boards so far. They have one size, and a solution beside its puzzle is not one of them.

use super::chars::CELLS;
use super::error::{Fault, ReadError};
use super::format::Format;
use super::lines::Line;
use super::skipped::SkippedLines;
use crate::board::{Board, Shape};

/// Source code with more small boards than this is a collection of them, whatever follows.
const MOST_SET_ASIDE: usize = 1024;

/// A board as it was read.
#[derive(Clone, Copy)]
pub struct Reading {
    pub board: Board,
    pub format: Format,
    pub first_line: u64,
    pub last_line: u64,
    /// It stands under a key, or in a tuple, so it may be the solution of a puzzle on another line.
    pub is_in_record: bool,
    /// It may be a program's table or an id, so it is no board if it is small and the text has a 9×9.
    pub may_be_other: bool,
}

impl Reading {
    pub fn new(board: Board, format: Format, first_line: u64, last_line: u64) -> Self {
        Self { board, format, first_line, last_line, is_in_record: false, may_be_other: false }
    }

    fn is_solution_of(&self, puzzle: &Self) -> bool {
        let mut pairs = puzzle.board.values().iter().zip(self.board.values());
        (self.is_in_record
            || self.first_line == puzzle.last_line
            || self.last_line == puzzle.first_line)
            && self.board.shape() == puzzle.board.shape()
            && self.board.is_full()
            && !puzzle.board.is_full()
            && pairs.all(|(given, digit)| *given == 0 || given == digit)
    }
}

#[derive(Default)]
pub struct Found {
    /// The boards not yet taken.
    pub boards: Vec<Board>,
    pub shape: Option<Shape>,
    pub formats: Vec<Format>,
    pub first_line: u64,
    pub latest: Option<Reading>,
    pub count: u64,
    pub skipped: SkippedLines,
    /// The boards of the current line or literal, some of which may be solutions.
    pub record: Vec<Reading>,
    /// Small boards that count unless a 9×9 follows.
    set_aside: Vec<Reading>,
    /// The first fault of each size, among text that need not have been meant as a board.
    suspects: Vec<Fault>,
    /// The fault of a puzzle that was wrapped near its end, which in a list is one cut short.
    unless_alone: Option<ReadError>,
}

impl Found {
    pub fn size(&self) -> Option<usize> {
        self.shape.map(Shape::size)
    }

    pub fn add(&mut self, reading: Reading) {
        self.skipped.note_board();
        self.record.push(reading);
    }

    /// Notes a fault that refuses the text if its boards have that size, or if it has none.
    pub fn suspect(&mut self, fault: Fault) {
        if self.suspects.iter().all(|other| other.size != fault.size) {
            self.suspects.push(fault);
        }
    }

    /// Notes the first `line` of a reading. A puzzle may be wrapped near its end only if it is alone.
    pub fn note_wrap(&mut self, reading: &Reading, line: &Line) {
        if reading.format == Format::Loose && CELLS.count(&line.text) >= 70 {
            let error = ReadError::cell_count(line.number, CELLS.count(&line.text), 9);
            self.unless_alone = Some(error);
        }
    }

    /// Accepts the record's boards. Unless the text has ended, a last one that is full and has a key
    /// waits, since its puzzle may be on the next line.
    pub fn end_record(&mut self, is_last: bool) -> Result<(), ReadError> {
        let (record, previous) = (std::mem::take(&mut self.record), self.latest);
        let mut latest_puzzle = usize::MAX;
        for (at, reading) in record.iter().enumerate() {
            latest_puzzle = if reading.board.is_full() { latest_puzzle } else { at };
            // Half a record away is where a list of solutions has it, after a list of puzzles.
            let near =
                [at.wrapping_sub(2), latest_puzzle, at + 1, (at + record.len() / 2) % record.len()];
            let mut puzzles = near
                .iter()
                .filter_map(|&other| record.get(other))
                .chain(previous.iter().filter(|_| at == 0));
            if puzzles.any(|puzzle| reading.is_solution_of(puzzle)) {
                continue;
            }
            if !is_last && at + 1 == record.len() && reading.is_in_record && reading.board.is_full()
            {
                self.record.push(*reading);
            } else if !reading.may_be_other || reading.board.shape() == Shape::Nine {
                self.accept_after_set_aside(Some(reading))?;
            } else {
                self.set_aside.push(*reading);
                self.latest = self.latest.filter(|_| self.shape.is_some()).or(Some(*reading));
                if self.shape.is_some() || self.set_aside.len() == MOST_SET_ASIDE {
                    self.accept_after_set_aside(None)?;
                }
            }
        }
        let size = self.size();
        let fault = self.suspects.iter().find(|fault| Some(fault.size) == size);
        fault.map_or(Ok(()), |fault| Err(fault.error.clone()))
    }

    fn accept_after_set_aside(&mut self, next: Option<&Reading>) -> Result<(), ReadError> {
        let has_nine = self.shape.or(next.map(|next| next.board.shape())) == Some(Shape::Nine);
        for reading in &std::mem::take(&mut self.set_aside) {
            if !has_nine {
                self.accept(reading)?;
            } else if !reading.board.is_full() {
                self.skipped.note(reading.first_line, &reading.board.to_string(), true);
            }
        }
        next.map_or(Ok(()), |next| self.accept(next))
    }

    fn accept(&mut self, reading: &Reading) -> Result<(), ReadError> {
        let (line, size) = (reading.first_line, reading.board.shape().size());
        let first = self.shape.get_or_insert(reading.board.shape()).size();
        if size != first {
            return Err(ReadError::MixedSizes { line, size, first });
        }
        if !self.formats.contains(&reading.format) {
            self.formats.push(reading.format);
        }
        self.first_line = if self.count == 0 { line } else { self.first_line };
        self.count += 1;
        self.latest = Some(*reading);
        self.boards.push(reading.board);
        Ok(())
    }

    /// Ends the text. `otherwise` is the error if it has no board and nothing like one.
    pub fn finish(&mut self, otherwise: ReadError) -> Result<(), ReadError> {
        self.end_record(true)?;
        self.accept_after_set_aside(None)?;
        self.end_record(true)?;
        self.unless_alone.take().filter(|_| self.count > 1).map_or(Ok(()), Err)?;
        let largest = self.suspects.iter().max_by_key(|fault| fault.size);
        self.shape.map(drop).ok_or(largest.map_or(otherwise, |fault| fault.error.clone()))
    }
}
