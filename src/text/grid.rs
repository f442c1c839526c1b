//! A board from rows that belong together, or the reason that they make none.

use super::ReadError;
use super::row::{Row, Spacing, VACANT, is_numbering};
use super::runs::NEARLY_WHOLE;
use super::symbols::board_of;
use crate::board::Board;

/// The board of nine rows of nine cells.
pub(super) fn from_nine_rows(rows: &[&Row]) -> Result<Board, ReadError> {
    check_crowding(rows).map_err(|_| fault(rows))?;
    let is_labelled = is_numbering(rows.iter().filter_map(|row| row.cells().next()));
    let mut cells = Vec::with_capacity(81);
    if rows.iter().all(|row| row.cell_count() == 9) {
        cells.extend(rows.iter().flat_map(|row| row.cells()));
    } else if is_labelled && rows.iter().all(|row| row.cell_count() == 10) {
        cells.extend(rows.iter().flat_map(|row| row.cells().skip(1)));
    } else {
        let (first, step) = columns(rows, is_labelled)?;
        cells.extend(rows.iter().flat_map(|row| row.places[first..].iter().step_by(step).take(9)));
    }
    board_of(&cells).ok_or_else(|| fault(rows))
}

/// The board of the 81 cells that `rows` start with, broken anywhere, and how many rows they fill.
pub(super) fn from_loose_cells(rows: &[&Row]) -> Option<(Board, usize)> {
    if let Some(board) = board_of(&rows[0].places).filter(|_| rows[0].spacing == Spacing::Fields) {
        return Some((board, 1));
    }
    let mut cells = Vec::with_capacity(81);
    let used = 1 + rows.iter().position(|row| {
        cells.extend(row.cells());
        cells.len() >= 81
    })?;
    let rows = &rows[..used];
    let widths: Vec<usize> = rows.iter().map(|row| row.cell_count()).collect();
    let is_wrapped = widths[..used - 1].iter().all(|&width| width == widths[0]);
    // A long row that makes up for a short one is two slips, and not white space.
    let is_faulty_grid = (used == 9
        || 2 * widths.iter().filter(|&&width| width == 9).count() > used)
        && !is_wrapped
        && widths.iter().any(|width| width % 9 != 0);
    let has_vacant_blanks = !rows.iter().any(|row| row.marks_blanks())
        && rows.iter().any(|row| row.places.len() == 9 && row.cell_count() < 9)
        && !is_wrapped;
    let is_sound = !is_numbered_line(rows)
        && !is_faulty_grid
        && !has_vacant_blanks
        && rows.iter().all(|row| row.crowded.is_none());
    Some((board_of(&cells).filter(|_| is_sound)?, used))
}

/// Whether `rows` start with a number, and a line that is nearly a puzzle without it.
pub(super) fn is_numbered_line(rows: &[&Row]) -> bool {
    matches!(rows, [number, line, ..] if line.cell_count() >= NEARLY_WHOLE && number.is_number())
}

/// Why the grid that `rows` start with can't be read.
pub(super) fn fault(rows: &[&Row]) -> ReadError {
    let line = rows[0].line;
    let rows = &rows[..rows.len().min(9)];
    let all_have =
        |size| rows.iter().take(size).all(|row| row.groups == size || row.width() == size);
    let mut sizes = [4, 6, 12, 16, 25].into_iter();
    if let Some(size) = sizes.find(|&size| rows.len() >= size.min(9) && all_have(size)) {
        return ReadError::GridSize { line, size };
    }
    if let Err(error) = check_crowding(rows) {
        return error;
    }
    let spaces_are_blanks = !rows.iter().any(|row| row.marks_blanks())
        && rows.iter().filter(|row| row.places.contains(&VACANT) && row.places.len() == 9).count()
            > 1;
    let width = |row: &Row| match row.spacing {
        Spacing::Characters if spaces_are_blanks => row.places.len(),
        Spacing::Frame if rows.iter().any(|row| row.marks_blanks()) => row.cell_count(),
        _ => row.width(),
    };
    match rows.iter().find(|row| width(row) != 9) {
        // Each row has nine cells by its own spacing, but they do not line up.
        None if rows.len() == 9 => ReadError::Ambiguous { line },
        None => ReadError::RowCount { line, rows: rows.len() },
        Some(row) if row.line == line && (rows.len() == 1 || width(row) > 18) => {
            ReadError::cell_count(line, width(row))
        }
        Some(row) => ReadError::RowLength { line: row.line, cells: width(row) },
    }
}

/// Several digits in one place are candidates only in a grid that has no blanks besides.
fn check_crowding(rows: &[&Row]) -> Result<(), ReadError> {
    let is_sound = |row: &Row| {
        row.spacing == Spacing::PencilMarks
            && rows.iter().all(|row| !row.marks_blanks() && row.cell_count() == 9)
    };
    rows.iter().find_map(|row| row.crowded.clone().filter(|_| !is_sound(row))).map_or(Ok(()), Err)
}

/// The first of the nine columns of a grid with vacant places, and the step from one to the next.
fn columns(rows: &[&Row], is_labelled: bool) -> Result<(usize, usize), ReadError> {
    let width = rows[0].places.len();
    let spacing = rows[0].spacing;
    let is_regular = rows.iter().all(|row| row.places.len() == width && row.spacing == spacing);
    let has_two_blanks = spacing != Spacing::Fields && rows.iter().any(|row| row.marks_blanks());
    if !is_regular || has_two_blanks {
        return Err(fault(rows));
    }
    let label = usize::from(is_labelled && width == 10 && spacing == Spacing::Fields);
    let is_used = |&column: &usize| rows.iter().any(|row| row.places[column] != VACANT);
    let fits = |&(first, step): &(usize, usize)| {
        let last = first + 8 * step;
        let covers = |column| (first..=last).contains(&column) && (column - first) % step == 0;
        last < width && (label..width).filter(is_used).all(covers)
    };
    let steps = if spacing == Spacing::Characters { 1..=2 } else { 1..=1 };
    let mut choices =
        steps.flat_map(|step| (label..width).map(move |first| (first, step))).filter(fits);
    match (choices.next(), choices.next()) {
        (Some(choice), None) => Ok(choice),
        (None, _) => Err(fault(rows)),
        _ if rows.iter().all(|row| row.cell_count() == rows[0].cell_count()) => Err(fault(rows)),
        _ => Err(ReadError::Ambiguous { line: rows[0].line }),
    }
}
