//! A sheet with a puzzle in one field of each row. A row that has its neighbours' form and no
//! puzzle is a faulty puzzle, since skipping it would put every later answer beside the wrong row.

use super::sheet::{delimiter, fields};
use crate::text::cell::{board, counts, exponent, is_error_value, is_letter, value};
use crate::text::chars::{BLANKS, CELLS, DIGITS, characters, chars, start};
use crate::text::error::ReadError;
use crate::text::lines::Line;
use crate::text::title::is_rule;

/// How many lines above the first puzzle are checked against it.
const MOST_ABOVE: usize = 200;

#[derive(Default)]
pub struct List {
    /// The latest line that had a puzzle.
    neighbour: Option<String>,
    /// The lines above the first such line.
    above: Vec<Line>,
}

impl List {
    /// Takes a line that has a puzzle.
    pub fn note_puzzle(&mut self, text: &str) -> Result<(), ReadError> {
        if let Some(neighbour) = &mut self.neighbour {
            text.clone_into(neighbour);
            return Ok(());
        }
        self.neighbour = Some(text.into());
        // Down to the header, which has no digit, a row that starts with a word is a title.
        let mut has_header = false;
        for line in &self.above {
            let is_word = starts_with_word(chars("\"").trim(&line.text)) == Some(true);
            let names = chars(",;\t|\"").split(&line.text);
            let is_title = is_word || names.first() == Some(&"0") && counts(&names);
            if has_header || !is_title {
                check(line, text)?;
            }
            has_header |= !DIGITS.any(&line.text) && names.len() > 1;
        }
        Ok(())
    }

    /// Takes a line that has no puzzle, though perhaps a solution.
    pub fn note_other(&mut self, line: &Line) -> Result<(), ReadError> {
        let is_kept = line.text.len() < 2000 && chars(",;\t|").any(&line.text);
        match &self.neighbour {
            // A header may stand again.
            Some(_) if self.above.iter().any(|above| above.text == line.text) => {}
            Some(neighbour) => check(line, neighbour)?,
            None if is_kept && self.above.len() < MOST_ABOVE => self.above.push(line.clone()),
            None => {}
        }
        remains(line).map_or(Ok(()), Err)
    }
}

/// Refuses a `line` that has the form of `neighbour` and no puzzle. It has that form if it has as
/// many fields, and the two agree on which of those before the puzzle are names, numbers or empty.
fn check(line: &Line, neighbour: &str) -> Result<(), ReadError> {
    let Some(mark) = delimiter(neighbour, 1).filter(|_| !is_rule(&line.text)) else {
        return Ok(());
    };
    let (ours, theirs) = (fields(&line.text, mark), fields(neighbour, mark));
    let likeness = |&at: &usize| (CELLS.count(theirs[at]), BLANKS.any(theirs[at]));
    let column = (0..theirs.len()).rev().max_by_key(likeness).unwrap_or(0);
    let is_first = theirs[..column].iter().all(|key| key.is_empty());
    let mut keys = if is_first { column + 1..theirs.len().min(column + 2) } else { 0..column };
    let cells = CELLS.count(theirs[column]);
    let is_lost = ours.len() == theirs.len()
        && keys.clone().all(|at| starts_with_word(ours[at]) == starts_with_word(theirs[at]))
        && keys.any(|at| !ours[at].is_empty())
        && CELLS.count(ours[column]) != cells;
    if is_lost { Err(cause(ours[column], line.number, cells.isqrt())) } else { Ok(()) }
}

/// Whether `field` starts with a letter, unless it is empty.
fn starts_with_word(field: &str) -> Option<bool> {
    field.chars().next().map(|first| is_letter(first) || first.is_ascii_alphabetic())
}

/// Why `field` is not the puzzle of `size` rows that it should be.
pub fn cause(field: &str, line: u64, size: usize) -> ReadError {
    let text = start(field, 24);
    if field.len() != 1 && value(field) == Some(0) {
        ReadError::MissingPuzzle { line }
    } else if exponent(field).is_some() {
        ReadError::Rounded { line, text }
    } else if CELLS.all(field) {
        board(&characters(field), size, line).err().unwrap_or(ReadError::MissingPuzzle { line })
    } else {
        ReadError::NotACell { line, text }
    }
}

/// The fault of a line that has what a spreadsheet makes of a puzzle: an error value, or a number
/// that is alone or too large to be anything else.
fn remains(line: &Line) -> Option<ReadError> {
    chars("+#E").any(&line.text).then_some(())?;
    let mark = delimiter(&line.text, 1).filter(|_| exponent(&line.text).is_none());
    let fields = fields(&line.text, mark.unwrap_or(b'\t'));
    let is_remains = |field: &&&str| match exponent(field) {
        Some(power) => (10..=80).contains(&power) || fields.len() == 1 && field.contains('E'),
        None => fields.len() == 1 && is_error_value(field),
    };
    Some(cause(fields.iter().find(is_remains)?, line.number, 9))
}
