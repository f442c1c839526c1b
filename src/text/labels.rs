//! Headers and row labels, which count up, as a grid's own first row or column may.

use std::ops::Range;

use super::cell::{counts, is_mark, tally};
use super::chars::DIGITS;
use super::format::Format;
use super::margins::Place;
use super::row::Row;

pub struct Header {
    /// The columns that it names.
    pub columns: Range<usize>,
    /// How many fields the rows below it must have, in a table that has a field for each column.
    pub length: Option<usize>,
    /// It is written just as a row of cells would be.
    pub may_be_cells: bool,
}

impl Header {
    /// The header that `top` may be, above the `next` row.
    pub fn of(top: &Row, next: Option<&Row>, format: Format) -> Option<Self> {
        let labels = top.labels()?;
        let is_label = |at: usize| next.is_none_or(|row| row.cells.get(at) != Some(&""));
        let (has_index, next) = ((0..labels.start).any(is_label), next.unwrap_or(top));
        let are_digits = top.cells[labels.clone()].iter().all(|it| it.len() == 1 && DIGITS.all(it));
        let is_like_row = are_digits && top.form() == next.form();
        // Between bars a header has a rule under it, and packed digits or a list's are just cells.
        let is_set_off = !top.line.text.contains('|') || next.after_rule;
        if is_like_row && (top.is_packed || format.is_literal() || !is_set_off) {
            return None;
        }
        // Printed text has no field above the row labels, and nor has a table that R wrote.
        let has_fields = matches!(format, Format::Csv | Format::Markdown | Format::Html);
        let may_lack_corner = !has_fields || labels.start == 0 && top.line.text.contains('"');
        let shift = usize::from(may_lack_corner && next.cells.len() > top.cells.len());
        Some(Self {
            columns: labels.start + shift..labels.end + shift,
            length: has_fields.then_some(top.cells.len() + shift),
            may_be_cells: is_like_row && !(has_index && labels.end == top.cells.len()),
        })
    }
}

/// Whether the first row or column counts up, and so may be the labels of a grid that lost one. They
/// are cells if they clash with none, and the grid is full or is written as Undoku writes it.
pub fn may_have_labels(rows: &[Row], place: &Place, has_header: bool, format: Format) -> bool {
    let (size, left, first) = (place.size(), place.columns.start, &rows[place.tops[0]]);
    if place.height() == 1 {
        let column: Vec<_> = place.tops.iter().map(|&top| rows[top].cells[0]).collect();
        return left == 0 && !first.is_packed && column.len() > 2 && counts(&column);
    }
    let grid = &rows[place.tops[0]..][..size];
    let row = |at: usize| grid[at].cells[place.columns.clone()].to_vec();
    let column = |at: usize| grid.iter().map(|row| row.cells[left + at]).collect::<Vec<_>>();
    let is_plain =
        |row: &Row| row.line.text.len() == 2 * size - 1 && DIGITS.count(&row.line.text) == size;
    let is_trusted = format == Format::Rows && !has_header && grid.iter().all(is_plain)
        || (0..size).all(|at| tally(&row(at), |cell| cell.is_empty() || is_mark(cell)) == 0);
    let are_labels = |lines: Vec<Vec<&str>>| {
        let labels = &lines[0];
        let clashes = |line: &Vec<&str>| {
            line.iter().zip(labels).any(|(one, other)| one == other && *one != "0")
        };
        matches!(labels[0], "0" | "1")
            && counts(labels)
            && lines.iter().any(|line| line != labels)
            && (!is_trusted || lines[1..].iter().any(clashes))
    };
    !first.is_packed
        && (!has_header && are_labels((0..size).map(row).collect())
            || !place.has_index && are_labels((0..size).map(column).collect()))
}
