//! Names the cause when rows are no grids. Nothing here decides whether a text is read.

use std::ops::Range;

use super::cell::{is_stray, ordinal, tally, value, values};
use super::chars::CELLS;
use super::columns::Columns;
use super::error::{Fault, ReadError};
use super::row::{Row, allowed_breaks, usual_form};
use crate::board::Shape;

/// The fault of `rows`. `known` is the size of the text's other boards.
pub fn explain(rows: &[Row], header: Option<Range<usize>>, known: Option<usize>) -> Fault {
    let line = rows.first().map_or(1, |row| row.line.number);
    let all = usual_form(&rows.iter().collect::<Vec<_>>()).0;
    let total = |test| rows.iter().map(|row| tally(&row.cells, test)).sum::<usize>();
    let width = header.map_or_else(|| width(rows, all), |header| header.len().min(all));
    // Such rows are not the rows of a grid, but whole puzzles or loose cells.
    let is_whole = !(3..=11).contains(&width) || rows.len() == 1 && rows[0].is_packed && width != 9;
    let cells = if width < 3 { total(|_| true) } else { width };
    let has_high_digits =
        total(|cell| value(cell) > Some(6)) > usize::from(known < Some(9) && known.is_some());
    let size = match if is_whole { cells } else { width * width } {
        _ if is_size(width) => width,
        _ if !is_whole && is_size(rows.len()) && rows.len().abs_diff(width) < 3 => rows.len(),
        9..=21 if !has_high_digits && (known != Some(9) || is_whole) => 4,
        22..=49 if !has_high_digits && (known.is_none_or(|it| it == 6) || is_whole) => 6,
        _ => known.filter(|_| !has_high_digits).unwrap_or(9),
    };
    let stray = rows.iter().find_map(|row| {
        let label = usize::from((size + 1..=size + 2).contains(&row.cells.len()));
        let run = row.cells.iter().find(|cell| cell.len() > 11 && CELLS.all(cell));
        let run = run.map(|run| ReadError::cell_count(row.line.number, run.len(), size));
        run.or(values(&row.cells[label..], 9, row.line.number).err())
    });
    let odd = rows.iter().find(|row| row.cells.len() != all);
    let error = match (stray, odd.map(|row| (row.line.number, row.cells.len()))) {
        _ if width > 2 && !is_size(width) && width == rows.len() => {
            ReadError::GridSize { line, size: width }
        }
        _ if rows.len() == 1 && matches!(all, 144 | 256 | 625) => {
            ReadError::cell_count(line, all, size)
        }
        _ if width == 3 && rows.len() > 12 && total(|cell| ordinal(cell).is_none()) == 0 => {
            ReadError::ClueList { line }
        }
        (Some(stray), _) => stray,
        (_, Some((line, cells))) if width == size * size => {
            ReadError::cell_count(line, cells, size)
        }
        _ if is_whole => {
            ReadError::cell_count(line, cells, if cells == size * size { 9 } else { size })
        }
        (_, Some((line, cells))) if width == size => {
            ReadError::row_length(line, (cells + size).saturating_sub(all), size)
        }
        _ if width != size => ReadError::row_length(line, width, size),
        _ => row_count(rows, size),
    };
    Fault { error, size }
}

fn is_size(count: usize) -> bool {
    Shape::with_size(count).is_some()
}

/// How many of `all` columns are left without row labels and margins.
fn width(rows: &[Row], all: usize) -> usize {
    let Some(columns) = Columns::of(rows).filter(|_| !is_size(all)) else { return all };
    let has_index =
        columns.may_have_index && (rows.len() > 2 || rows.iter().any(|row| is_stray(row.cells[0])));
    let used = columns.used.len() - usize::from(has_index);
    [used, all - usize::from(has_index)].into_iter().find(|&it| is_size(it)).unwrap_or(all)
}

/// The fault of the first stretch of rows between empty lines that is no whole number of grids.
fn row_count(rows: &[Row], size: usize) -> ReadError {
    let (mut start, mut end) = (0, rows.len());
    let is_double_spaced = rows.iter().skip(1).all(|row| row.after_gap);
    for at in (1..rows.len()).filter(|&at| rows[at].after_gap && !is_double_spaced) {
        let count = at - start;
        if count % size == 0 {
            start = at;
        } else if count > size || allowed_breaks(size)[1] >> count & 1 == 0 || end - at == size {
            end = at;
            break;
        }
    }
    // Up to a third of a grid too many is a grid that is too long, and more is a grid cut short.
    let (count, over) = (end - start, (end - start) % size);
    let last = if over <= size / 3 { count.min(size + over) } else { over };
    let line = rows.get(end - last).map_or(1, |row| row.line.number);
    // With the right number of rows, the fault is an empty row or column among marked blanks.
    if last == size {
        ReadError::Ambiguous { line }
    } else {
        ReadError::row_count(line, last, size)
    }
}
