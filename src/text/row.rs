//! A line cut into cells, and what tells a row from a rule, a title or a header.

use std::ops::Range;

use super::cell::{is_mark, is_stray, is_word, is_written, ordinal, tally};
use super::chars::{DIGITS, SPACES, Substring, chars};
use super::lines::Line;
use super::title::{is_date, is_rule};
use crate::board::Shape;

/// How many cells a row has, and whether they are packed. The rows of a grid agree on both.
pub type Form = (usize, bool);

pub struct Row<'a> {
    pub line: &'a Line,
    pub cells: Vec<&'a str>,
    /// Its cells are written with nothing between them.
    pub is_packed: bool,
    /// An empty line stands above it.
    pub after_gap: bool,
    pub after_rule: bool,
}

/// The rows that `cut` makes of `lines`. Empty lines and rules are no rows.
pub fn rows<'a>(lines: &'a [Line], cut: &dyn Fn(&'a str) -> Vec<&'a str>) -> Vec<Row<'a>> {
    let all: Vec<_> = lines.iter().map(|line| Row::new(line, cut(&line.text))).collect();
    let sure: Vec<_> = all.iter().filter(|row| !is_rule(&row.line.text)).collect();
    let form = usual_form(&sure);
    let sure: Vec<_> = sure.into_iter().filter(|row| row.form() == form).collect();
    // A line of `-`, `_` or `*` that is written like the rows is one, if they have that mark for a
    // blank, or have no blank and make no grid without it.
    // A row's first 0 may be its label.
    let cells = sure.iter().filter(|row| row.labels().is_none());
    let cells = cells.flat_map(|row| row.cells.strip_prefix(&["0"]).unwrap_or(&row.cells));
    let marks: Vec<&str> = cells.copied().filter(|cell| is_mark(cell)).collect();
    let is_grid = Shape::with_size(form.0).is_some() && sure.len().is_multiple_of(form.0);
    let (mut rows, mut after_gap, mut after_rule) = (Vec::<Row>::new(), false, false);
    for row in all {
        let text = &row.line.text;
        let is_blank = |cell: &&str| {
            let is_needed = marks.is_empty() && !is_grid && !text.has("|-");
            cell.is_empty() || marks.contains(cell) || is_mark(cell) && is_needed
        };
        // Markdown's rule may have one dash for each column.
        let is_header = |above: &Row| {
            tally(&above.cells, is_written) == 0 || marks.is_empty() && above.labels().is_some()
        };
        let is_under_header =
            || text.has("|") && !after_rule && !after_gap && rows.last().is_some_and(is_header);
        let is_empty_row = || {
            row.form() == form
                && !chars("+=:").any(text)
                && row.cells.iter().all(is_blank)
                && !is_under_header()
        };
        if row.cells.is_empty() && SPACES.all(text) {
            after_gap = true;
        } else if row.cells.is_empty() || is_rule(text) && !is_empty_row() {
            after_rule = true;
        } else {
            rows.push(Row { after_gap, after_rule, ..row });
            (after_gap, after_rule) = (false, false);
        }
    }
    rows
}

/// The form in which the first rows have the most cells.
pub fn usual_form(rows: &[&Row]) -> Form {
    let sample = &rows[..rows.len().min(24)];
    let cells = |form: &Form| sample.iter().filter(|row| row.form() == *form).count() * form.0;
    sample.iter().map(|row| row.form()).max_by_key(cells).unwrap_or_default()
}

/// A bit for each row but the first that `is_break`.
pub fn breaks(grid: &[Row], is_break: fn(&Row) -> bool) -> u32 {
    (1..grid.len()).filter(|&at| is_break(&grid[at])).map(|at| 1 << at).sum()
}

/// The [`breaks`] that a grid of `size` rows may have: none, between bands, or between all rows.
pub fn allowed_breaks(size: usize) -> [u32; 3] {
    let band = if size == 9 { 3 } else { 2 };
    [0, (band..size).step_by(band).map(|at| 1 << at).sum(), (1 << size) - 2]
}

impl<'a> Row<'a> {
    pub fn new(line: &'a Line, cells: Vec<&'a str>) -> Self {
        let touch = |pair: &[&str]| pair[0].as_bytes().as_ptr_range().end == pair[1].as_ptr();
        let is_packed = cells.windows(2).take(3).any(|pair| !pair[0].is_empty() && touch(pair));
        Self { line, cells, is_packed, after_gap: false, after_rule: false }
    }

    pub fn form(&self) -> Form {
        (self.cells.len(), self.is_packed)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Whether it has a word or a date, and no more cells than other fields.
    pub fn is_heading(&self) -> bool {
        tally(&self.cells, |cell| cell.len() > 1 && (is_word(cell) || is_date(cell))) > 0
            && tally(&self.cells, is_stray) >= tally(&self.cells, is_written)
    }

    /// The columns that it names if it is a header: four or more labels that count from 0, 1 or A,
    /// with no other cell beside them.
    pub fn labels(&self) -> Option<Range<usize>> {
        let start = self.cells.iter().position(|cell| matches!(ordinal(cell), Some(0 | 1)))?;
        let first = ordinal(self.cells[start])?;
        let labels = self.cells[start..].iter().zip(first..);
        let is_alike = |cell| DIGITS.starts(cell) == DIGITS.starts(self.cells[start]);
        let end = start
            + labels
                .take_while(|(cell, next)| ordinal(cell) == Some(*next) && is_alike(cell))
                .count();
        let others =
            tally(&self.cells[..start], is_written) + tally(&self.cells[end..], is_written);
        // In a header that counts from 0, the 0 may stand over the row labels.
        let corner = usize::from(first == 0 && matches!(end - start, 5 | 7 | 10 | 17 | 37 | 82));
        (end - start >= 4 && others == 0).then_some(start + corner..end)
    }
}
