//! The short cut for a log, whose boards are all printed the same way. The text of a board that was
//! read the long way becomes a template, and later text that differs only in its cells needs no scanning.

use super::symbols::value;
use crate::board::AnyBoard;

/// More than any board takes up, with its frame and labels.
const LONGEST: usize = 8 << 10;

#[derive(Debug, Default)]
pub(super) struct Template {
    /// The lines since the reader was last between puzzles, and the boards that they gave.
    recent: Vec<u8>,
    recent_boards: Vec<AnyBoard>,
    /// The text before the first cell and after the last. Its numbers may change, as a counter does.
    prefix: Vec<u8>,
    suffix: Vec<u8>,
    /// The text from the first cell to the last, with 0 for each cell.
    body: Vec<u8>,
    /// Where the cells are in `body`.
    cells: Vec<usize>,
    lines: u64,
}

impl Template {
    pub(super) fn note_line(&mut self, line: &[u8], ending: u8, boards: &[AnyBoard]) {
        if self.recent.len() <= LONGEST {
            self.recent.extend_from_slice(line);
            self.recent.push(ending);
            self.recent_boards.extend(boards);
        }
    }

    /// Notes the second half of a CRLF.
    pub(super) fn note_line_feed(&mut self) {
        if (1..=LONGEST).contains(&self.recent.len()) {
            self.recent.push(b'\n');
        }
    }

    /// Makes the recent lines the template, if they are one board whose cells can be told in them.
    pub(super) fn learn(&mut self) {
        let text = &self.recent;
        let cells = match self.recent_boards[..] {
            // In `5.` or `-1`, only the digit is a cell.
            [board] if text.len() <= LONGEST => (find_cells(text, &board, |c| c.is_ascii_digit()))
                .or_else(|| find_cells(text, &board, is_usual_cell)),
            _ => None,
        };
        if let Some(cells) = cells {
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            (self.prefix, self.suffix) = (text[..first].into(), text[last + 1..].into());
            self.body = text[first..=last].into();
            self.cells = cells.iter().map(|at| at - first).collect();
            self.cells.iter().for_each(|&at| self.body[at] = 0);
            let endings = text.iter().filter(|byte| b"\r\n".contains(byte)).count();
            self.lines = (endings - text.windows(2).filter(|pair| pair == b"\r\n").count()) as u64;
        }
        self.recent.clear();
        self.recent_boards.clear();
    }

    /// The board that `text` starts with, and how many bytes and lines it takes up.
    pub(super) fn board_at(&self, text: &[u8]) -> Option<(AnyBoard, usize, u64)> {
        self.cells.first()?;
        let (body, rest) = strip_like(text, &self.prefix)?.split_at_checked(self.body.len())?;
        // No early exit, so that this compiles to vector code.
        let fits = body.iter().zip(&self.body).fold(true, |all, (&byte, &wanted)| {
            all & ((wanted == 0) & is_usual_cell(byte) | (wanted != 0) & (byte == wanted))
        });
        let rest = strip_like(rest, &self.suffix).filter(|_| fits)?;
        let mut values = [0; 81];
        values.iter_mut().zip(&self.cells).for_each(|(cell, &at)| *cell = value(body[at]));
        let board = AnyBoard::from_values(&values[..self.cells.len()])?;
        Some((board, text.len() - rest.len(), self.lines))
    }
}

fn is_usual_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.') | (byte == b'_')
}

/// Where the cells of `board` are in `text`, if just one stretch of what `is_cell` spells it.
fn find_cells(text: &[u8], board: &AnyBoard, is_cell: fn(u8) -> bool) -> Option<Vec<usize>> {
    let marks: Vec<usize> = (0..text.len()).filter(|&at| is_cell(text[at])).collect();
    let mut spellings = marks.windows(board.values().len()).filter(|cells| {
        cells.iter().zip(board.values()).all(|(&at, &digit)| value(text[at]) == digit)
    });
    spellings.next().filter(|_| spellings.next().is_none()).map(Vec::from)
}

/// `text` after its start, if that is `pattern` with any numbers in place of the pattern's own.
fn strip_like<'a>(mut text: &'a [u8], pattern: &[u8]) -> Option<&'a [u8]> {
    for piece in pattern.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        text = match text.iter().take_while(|byte| byte.is_ascii_digit()).count() {
            digits @ 1.. if piece[0].is_ascii_digit() => &text[digits..],
            _ => text.strip_prefix(piece)?,
        };
    }
    Some(text)
}
