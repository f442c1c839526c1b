//! Where a board starts among a log's rows, when the log may be cut or have other output in it.

use super::piece::Piece;
use crate::board::Board;
use crate::text::row::allowed_breaks;
use crate::validate::validate;

/// What some rows start with.
pub enum Start {
    Board,
    /// A row that is part of no whole board.
    LoneRow,
    /// More rows are needed to tell.
    Unknown,
}

/// What `rows` start with. `givens` are the digits that every board so far has had, if there has
/// been one. `has_title` says that the log has not lost its start.
pub fn start(rows: &[Piece], givens: Option<&[u8]>, has_title: bool, is_end: bool) -> Start {
    let size = rows.first().map_or(usize::MAX, |row| row.cells.len());
    if rows.len() < size {
        return Start::Unknown;
    }
    let may_go_on = rows.len() == size && !is_end;
    let ends_apart = rows.get(size).map_or(is_end, |next| next.follows_break);
    let stands_alone = ends_apart && rows[0].follows_break;
    // The last two rows of a 4×4 and the first two of the next look like two bands.
    let may_span =
        size == 4 && !rows[1].follows_break && rows[2].follows_break && !rows[2].has_bars;
    let is_whole = match givens {
        Some(givens) => {
            is_unbroken(&rows[..size]) && (is_in_place(&rows[..size], givens) || stands_alone)
                || rows
                    .iter()
                    .zip(givens.chunks(size))
                    .all(|(row, own)| keeps(row, own) == Some(true))
        }
        None if !is_unbroken(&rows[..size]) || may_span && !ends_apart => false,
        // With no board to go by, a log that lost its start shows it by a clash.
        None if stands_alone || rows.len() == size && is_end || !clashes(&rows[..size]) => true,
        None if rows.len() < 2 * size - 1 && !is_end => return Start::Unknown,
        None if has_title && !is_end && rows[1..].iter().all(|row| !row.follows_break) => true,
        None => rows[1..].windows(size).all(|other| !is_unbroken(other) || clashes(other)),
    };
    match is_whole {
        true => Start::Board,
        false if may_go_on => Start::Unknown,
        false => Start::LoneRow,
    }
}

/// Whether `above` is column numbers, or the end of a title such as `Step 1...`, and lacks the label
/// or the bars that the `row` below it has.
pub fn is_heading_of(above: &Piece, row: &Piece) -> bool {
    (above.counts_up() || above.follows_words)
        && (row.has_label && !above.has_label || row.has_bars && !above.has_bars)
}

/// Whether `rows` start with such a heading that is written as they are, unless more rows are needed
/// to tell. A heading has just one board below it.
pub fn has_heading(rows: &[Piece], is_end: bool) -> Option<bool> {
    let Some(top) = rows.first().filter(|top| top.counts_up() || top.follows_words) else {
        return Some(false);
    };
    // Column numbers come again above the next board, and so does a first row that counts up.
    let starts_anew = |row: &Piece| row.follows_break || top.counts_up() && row.cells == top.cells;
    match rows.get(top.cells.len()..).unwrap_or_default() {
        // Above a gap, it may be the last row of a board that was cut.
        _ if !top.follows_words && rows.get(1).is_some_and(|row| row.follows_break) => Some(false),
        [] => is_end.then_some(false),
        [last, ..] if starts_anew(last) => Some(false),
        [_] => is_end.then_some(true),
        [_, next, ..] => Some(starts_anew(next)),
    }
}

/// Whether other lines part the rows of `grid` nowhere, between bands, or everywhere.
fn is_unbroken(grid: &[Piece]) -> bool {
    let breaks = (1..grid.len()).filter(|&at| grid[at].follows_break).map(|at| 1 << at).sum();
    allowed_breaks(grid.len()).contains(&breaks)
}

fn clashes(grid: &[Piece]) -> bool {
    let cells = grid.iter().flat_map(|row| &row.cells);
    let values: Vec<u8> =
        cells.map(|&it| if usize::from(it) > grid.len() { 0 } else { it }).collect();
    Board::from_values(&values).is_none_or(|board| validate(&board).conflicts.len() > 1)
}

/// Whether no row lacks the givens of its own place while it has those of another.
fn is_in_place(grid: &[Piece], givens: &[u8]) -> bool {
    grid.iter().zip(givens.chunks(grid.len())).all(|(row, own)| {
        let own = keeps(row, own);
        // One digit may be chance, in a row that has no given of its own.
        let is_telling =
            |other: &[u8]| own.is_some() || other.iter().filter(|&&it| it > 0).count() > 1;
        let mut places = givens.chunks(grid.len());
        own == Some(true)
            || !places.any(|other| is_telling(other) && keeps(row, other) == Some(true))
    })
}

/// Whether `row` has the `givens` of a row, unless there are none.
fn keeps(row: &Piece, givens: &[u8]) -> Option<bool> {
    givens.iter().any(|&given| given > 0).then(|| has_givens(&row.cells, givens))
}

pub fn has_givens(cells: &[u8], givens: &[u8]) -> bool {
    // No early exit, so that this compiles to vector code.
    cells.iter().zip(givens).fold(true, |all, (&cell, &given)| all & (given == 0 || given == cell))
}
