//! Rows that wait until it is clear where their grid starts and ends.

use super::row::{Row, Spacing, VACANT, is_numbering};
use super::{ReadError, grid};
use crate::board::Board;

/// Enough rows to see past the end of any board, even one written a cell to a line.
const LOOKAHEAD: usize = 96;

#[derive(Debug, Default)]
pub(super) struct Stack {
    rows: Vec<Row>,
    /// A gap has come since the last row.
    after_gap: bool,
    /// The rows have been tried since the last one came, so another empty line changes nothing.
    is_tried: bool,
    /// The first line of the grid that the first row follows with no gap.
    adjoins: Option<u64>,
}

impl Stack {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn push(&mut self, mut row: Row, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        row.after_gap = std::mem::take(&mut self.after_gap);
        self.is_tried = false;
        let is_overlong = row.cell_count() > 81;
        self.rows.push(row);
        if is_overlong {
            return self.close(boards);
        }
        let is_plain = |row: &Row| row.cell_count() == 9 && row.void_mark().is_none();
        let is_clear = self.rows.len() == 11 && self.rows.iter().all(is_plain);
        // Eleven whole rows show whether the first is a header, which is all that is left to see.
        if is_clear || self.rows.len() >= LOOKAHEAD {
            self.take_first(boards)?;
        }
        Ok(())
    }

    /// Notes a rule, which a grid may have within it.
    pub(super) fn rule(&mut self) {
        self.after_gap = true;
    }

    /// Notes an empty line, which ends a grid that is complete and may stand within one that isn't.
    pub(super) fn empty_line(&mut self, boards: &mut Vec<Board>) {
        self.after_gap = true;
        if std::mem::replace(&mut self.is_tried, true) {
            return;
        }
        let may_be_complete = |rows: &[Row]| {
            rows.len() >= 9 || rows.iter().map(|row| row.places.len()).sum::<usize>() >= 81
        };
        while may_be_complete(&self.rows) && self.take_first(boards).is_ok() {}
        if self.adjoins.is_some() && self.rows.iter().all(|row| row.void_mark().is_some()) {
            self.rows.clear();
            self.adjoins = None;
        }
    }

    /// Drops a number that stands alone above a title or a puzzle.
    pub(super) fn drop_number(&mut self, boards: &mut Vec<Board>) {
        if self.rows.last().is_some_and(Row::is_number) {
            while self.rows.len() > 1 && self.take_first(boards).is_ok() {}
            if self.rows.len() == 1 {
                self.rows.clear();
            }
        }
    }

    /// Makes boards of all the rows, as no more can belong with them.
    pub(super) fn close(&mut self, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        while !self.rows.is_empty() {
            self.take_first(boards)?;
        }
        self.adjoins = None;
        Ok(())
    }

    fn take_first(&mut self, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        let rows = self.without_rules();
        let Some(&last) = rows.last() else {
            // Nine rows of nothing are an empty board, unless they are a margin or white space.
            let is_drawn = |row: &Row| row.spacing != Spacing::Characters || row.cell_count() == 9;
            if self.rows.len() == 9 && self.adjoins.is_none() && self.rows.iter().all(is_drawn) {
                boards.push(Board::EMPTY);
            }
            let kept = if self.rows.len() >= LOOKAHEAD { 9 } else { 0 };
            self.rows.drain(..self.rows.len() - kept);
            return Ok(());
        };
        let (board, end) = self.first_board(&rows)?;
        let first_line = rows[0].line;
        let last = rows.get(end - 1).copied().unwrap_or(last);
        let used = self.rows.iter().take_while(|&row| !std::ptr::eq(row, last)).count() + 1;
        self.rows.drain(..used);
        self.adjoins = self.rows.first().filter(|row| !row.after_gap).map(|_| first_line);
        boards.push(board);
        Ok(())
    }

    /// The rows, less those made of a mark that the first grid doesn't write its blanks with.
    fn without_rules(&self) -> Vec<&Row> {
        let solid: Vec<_> =
            self.rows.iter().filter(|row| row.void_mark().is_none()).take(9).collect();
        let is_full = |row: &&Row| row.cell_count() == 9 && !row.marks_blanks();
        let needs_all = self.rows.len() == 9 && !solid.is_empty() && solid.iter().all(is_full);
        let is_blank = |mark| match mark {
            VACANT => solid.iter().any(|row| row.cell_count() < 9 && row.places.len() >= 9),
            _ => solid.iter().any(|row| row.places.contains(&mark)),
        };
        self.rows.iter().filter(|row| needs_all || row.void_mark().is_none_or(is_blank)).collect()
    }

    /// The first board in `rows`, and how many of them it uses up.
    fn first_board(&self, rows: &[&Row]) -> Result<(Board, usize), ReadError> {
        let grid = self.first_row(rows).and_then(|start| {
            let nine = rows.get(start..start + 9).ok_or_else(|| grid::fault(&rows[start..]))?;
            let board = grid::from_nine_rows(nine)?;
            self.check_gaps(&rows[start..])?;
            Ok((board, start + 9))
        });
        let nine_wide = rows.iter().take(9).all(|row| row.width() == 9);
        grid.or_else(|error| grid::from_loose_cells(rows).filter(|_| !nine_wide).ok_or(error))
            .map_err(|error| match (error, self.adjoins) {
                (ReadError::RowCount { rows: extra @ ..=3, .. }, Some(line)) => {
                    ReadError::RowCount { line, rows: 9 + extra }
                }
                (error, _) => error,
            })
    }

    /// Where the first grid starts, past a number, a header or the empty rows of a margin.
    fn first_row(&self, rows: &[&Row]) -> Result<usize, ReadError> {
        let is_end = |at: usize| rows.get(at).map_or(at == rows.len(), |row| row.after_gap);
        if grid::is_numbered_line(rows) {
            return Ok(1);
        }
        if rows.len() >= 10 {
            let is_number = rows[0].is_number() && rows[0].places.len() != rows[1].places.len();
            let is_ruled_off = rows[0].spacing == Spacing::Fields && is_end(1) && !is_end(2);
            let is_header = is_end(10) && (is_ruled_off || is_numbering(rows[0].cells()));
            if is_header || is_number && rows[1..10].iter().all(|row| row.width() == 9) {
                return Ok(1);
            }
        }
        let is_void = |row: &&Row| row.void_mark().is_some();
        let margin = rows.iter().copied().take_while(is_void).count();
        let ends_well =
            |&start: &usize| is_end(start + 9) || rows.get(start + 9).is_some_and(is_void);
        let starts: Vec<usize> = (margin.saturating_sub(8)..=margin).filter(ends_well).collect();
        match starts[..] {
            [] => Ok(0),
            [start] => Ok(start),
            // The empty row after a grid is the gap before the next.
            [0, start] if self.adjoins.is_some() => Ok(start),
            _ => Err(ReadError::Ambiguous { line: rows[0].line }),
        }
    }

    /// Refuses nine rows that are the end of one faulty grid and the start of another.
    fn check_gaps(&self, rows: &[&Row]) -> Result<(), ReadError> {
        let gaps: Vec<usize> = (1..9).filter(|&at| rows[at].after_gap).collect();
        let stands_alone = self.adjoins.is_none()
            && rows.get(9).is_none_or(|next| next.after_gap || next.void_mark().is_some());
        if stands_alone && gaps != [8] || matches!(gaps[..], [] | [3, 6]) || gaps.len() == 8 {
            return Ok(());
        }
        let odd_gap = gaps.iter().find(|&at| at % 3 != 0).or(gaps.last());
        Err(ReadError::RowCount { line: rows[0].line, rows: *odd_gap.unwrap_or(&9) })
    }
}
