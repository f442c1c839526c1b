//! The lines of a block that are in no board. They are titles, unless they may be what is left of one.

use super::cell::{counts, is_mark, tally, value};
use super::chars::{CELLS, SPACES, chars};
use super::error::{Fault, ReadError};
use super::formats::rows;
use super::found::Found;
use super::lines::Line;
use super::title::{is_numbers, is_rule};

#[derive(Default)]
pub struct Leftovers {
    /// The lines of numbers since the last board, or since the block began.
    pub numbers: Vec<Line>,
    /// The `-`, `_` or `*` that earlier grids have for a blank.
    stroke: Option<u8>,
}

impl Leftovers {
    /// Takes a line that is part of a board.
    pub fn note_row(&mut self, text: &str) {
        let mark = text.bytes().find(|byte| b"-_*".contains(byte));
        self.stroke = mark.filter(|_| !is_rule(text)).or(self.stroke);
        self.numbers.clear();
    }

    /// Takes a list in code. Most are no part of a puzzle, and aren't even counted.
    pub fn note_code(line: &Line, found: &mut Found) {
        let cells = rows::cells(&line.text);
        let givens = tally(&cells, |cell| value(cell) > Some(0));
        if cells.len() >= 9 && givens > 1 && tally(&cells, is_mark) > 1 {
            found.skipped.note(line.number, &line.text.replace('\t', " "), true);
        }
    }

    /// Takes a line of plain text. `is_above_grid` says that a board follows in its block, and
    /// `is_alone` that the block has none.
    pub fn note_text(
        &mut self,
        line: Line,
        is_above_grid: bool,
        is_alone: bool,
        found: &mut Found,
    ) -> Result<(), ReadError> {
        let (text, cells) = (&line.text, rows::cells(&line.text));
        let is_header = !is_numbers(text) || cells.len() > 3 && counts(&cells);
        if is_above_grid && is_header && chars(" ,;\t|").count(text) > 2 {
            return Ok(());
        }
        // A row that is left over shows that the grid beside it has one too many.
        let is_empty_row =
            !text.contains('+') && cells.iter().all(|cell| cell.bytes().eq(self.stroke));
        let is_row = is_empty_row || is_alone && is_numbers(text) && SPACES.any(SPACES.trim(text));
        if is_row && Some(cells.len()) == found.size() {
            return Err(ReadError::row_count(line.number, 1, cells.len()));
        }
        found.skipped.note(line.number, &text.replace('\t', " "), false);
        if !CELLS.any(text) || !is_numbers(text) {
            return Ok(());
        }
        // One or two lines of numbers are titles, but so few may be all that is left of a 4×4.
        self.numbers.push(line);
        let lines = &self.numbers;
        let cells = lines.iter().map(|line| CELLS.count(&line.text)).sum();
        let error = |size| ReadError::cell_count(lines[0].number, cells, size);
        let are_low = !lines.iter().any(|line| chars("56789").any(&line.text));
        if are_low && (lines.len() > 1 || is_alone && cells > 3) {
            found.suspect(Fault { error: error(4), size: 4 });
        }
        if lines.len() > 2 { Err(error(found.size().unwrap_or(9))) } else { Ok(()) }
    }
}
