//! Where grids lie in a table that may have row labels and empty margins.

use std::ops::Range;

use super::cell::{is_mark, ordinal, tally, value};
use super::columns::{Columns, is_empty};
use super::row::Row;
use super::title::is_rule;

/// One way in which grids cover every cell of a table.
#[derive(Clone)]
pub struct Place {
    pub columns: Range<usize>,
    /// The first row of each grid.
    pub tops: Vec<usize>,
    /// The column to their left has row labels.
    pub has_index: bool,
}

impl Place {
    pub fn size(&self) -> usize {
        (self.columns.len() * self.height()).isqrt()
    }

    pub fn height(&self) -> usize {
        if self.columns.len() > 9 { 1 } else { self.columns.len() }
    }
}

/// A table whose rows have one length, and what stands around it.
pub struct Sheet<'a> {
    pub rows: &'a [Row<'a>],
    /// The columns that a header names.
    pub header: Option<Range<usize>>,
    /// A spreadsheet may have written it, with the empty rows and columns around its grids.
    pub may_have_margins: bool,
    pub is_titled: bool,
}

impl Sheet<'_> {
    /// Every place that fits. One that has a rival outside the table is given twice.
    pub fn places(&self) -> Vec<Place> {
        let is_used: Vec<bool> = self.rows.iter().map(|row| !row.is_empty()).collect();
        let Some(table) = Columns::of(self.rows) else { return Vec::new() };
        let mut places = Vec::new();
        for (columns, has_index) in table.choices(self.header.clone()) {
            let inside = &table.all[columns.clone()];
            let mut outside = table.all[..columns.start].iter().chain(&table.all[columns.end..]);
            let (size, is_square) = (columns.len(), columns.len() <= 9);
            // Where blanks have a mark, whatever is empty is a margin. Elsewhere only a sheet has one.
            let is_marked = inside.iter().any(|column| tally(column, is_mark) > 0);
            let may_be_wider =
                self.header.is_some() || is_square && (self.may_have_margins || has_index);
            if match is_marked {
                true => inside.iter().any(|column| is_empty(column)),
                false => !may_be_wider && outside.any(|column| is_empty(column)),
            } {
                continue;
            }
            let mut ways = vec![(0..is_used.len()).filter(|&at| is_used[at]).collect()];
            if is_square {
                ways = tops(&is_used, size, !is_marked && !has_index);
                ways.retain(|tops| {
                    let is_exact = tops[0] + tops.len() * size == is_used.len();
                    (is_exact || is_marked || self.may_have_margins)
                        && (self.header.is_none() || tops[0] == 0)
                });
            }
            for tops in ways {
                let place = Place { columns: columns.clone(), tops, has_index };
                let has_rival = is_square
                    && (self.may_be_cut(&place, &table) || self.may_be_shifted(&place, &table));
                places.extend(has_rival.then(|| place.clone()));
                places.push(place);
            }
        }
        places
    }

    /// A spreadsheet leaves out an empty last row or column. So beside a margin, a grid with an empty
    /// first one may also lie one further on.
    fn may_be_cut(&self, Place { columns, tops, has_index }: &Place, table: &Columns) -> bool {
        let last = tops[tops.len() - 1];
        let has_margin =
            self.may_have_margins && self.is_titled || tops[0] > 0 || columns.start > 0;
        let may_lie_lower = self.rows[last].is_empty() && last + columns.len() == self.rows.len();
        let may_lie_right = is_empty(&table.all[columns.start]) && columns.end == table.all.len();
        self.header.is_none() && !has_index && has_margin && (may_lie_lower || may_lie_right)
    }

    /// A row or column that was doubled may have pushed another out of the grid, and labels that
    /// skip one may pass for cells.
    fn may_be_shifted(&self, place: &Place, table: &Columns) -> bool {
        let size = place.size();
        let has_spare_row =
            self.header.is_some() || self.rows.len() > size && self.rows.iter().any(Row::is_empty);
        let grid = |top: usize| self.rows[top..top + size].iter().map(|row| &row.cells);
        // Where grids touch, an empty row may be a gap beside a grid that is a row short.
        let may_be_gap = |&top: &usize| self.rows[top - 1].is_empty() || self.rows[top].is_empty();
        let do_touch = place.tops.get(1) == Some(&(place.tops[0] + size));
        do_touch && (place.tops[1..].iter().any(may_be_gap) || self.may_have_titles(size))
            || has_spare_row && place.tops.iter().any(|&top| repeats(grid(top)))
            || table.all.len() > size && repeats(table.all.iter())
            || self.may_have_margins && !place.has_index && table.has_broken_index()
    }

    /// Rules, numbers or headers that are written like rows may part the grids, and add up to one more.
    fn may_have_titles(&self, size: usize) -> bool {
        let may_be_title = |(index, row): (usize, &Row)| {
            let is_number = ordinal(row.cells[0]) == Some(index + 1) && is_empty(&row.cells[1..]);
            is_number || is_rule(&row.line.text) || row.labels().is_some()
        };
        let firsts: &[usize] = match self.rows.len() % (size + 1) {
            0 => &[0, size],
            1 => &[0],
            over if over == size => &[size],
            _ => &[],
        };
        let titles = |first| self.rows.iter().skip(first).step_by(size + 1).enumerate();
        firsts.iter().any(|&first| titles(first).all(may_be_title))
    }
}

/// Whether a row or column that has a given is the same as the next.
fn repeats<'a>(lines: impl Iterator<Item = &'a Vec<&'a str>> + Clone) -> bool {
    let has_given = |line: &[&str]| tally(line, |cell| value(cell) > Some(0)) > 0;
    lines.clone().zip(lines.skip(1)).any(|(line, next)| line == next && has_given(line))
}

/// Each way for the fewest grids of `size` rows to cover the used rows, as their first rows. Grids
/// that `may_have_empty_rows` must be evenly spaced.
fn tops(is_used: &[bool], size: usize, may_have_empty_rows: bool) -> Vec<Vec<usize>> {
    let used: Vec<_> = (0..is_used.len()).filter(|&at| is_used[at]).collect();
    let (first, end) = (used[0], used[used.len() - 1] + 1);
    let is_solid = |grid: &[usize]| grid.len() == size && grid[size - 1] == grid[0] + size - 1;
    let mut ways: Vec<Vec<_>> = Vec::new();
    if used.chunks(size).all(is_solid) {
        ways.push(used.iter().copied().step_by(size).collect());
    }
    for top in (first.saturating_sub(size - 1)..=first).filter(|_| may_have_empty_rows) {
        for period in size..size + 4 {
            let covers = is_used[top..end].chunks(period).all(|rows| {
                let (grid, gap) = rows.split_at(size.min(rows.len()));
                grid.contains(&true) && !gap.contains(&true)
            });
            let tops: Vec<_> = (top..end).step_by(period).collect();
            if covers && tops[tops.len() - 1] + size <= is_used.len() && !ways.contains(&tops) {
                ways.push(tops);
            }
        }
    }
    // More grids are as likely if they fill the table exactly.
    let fewest = ways.iter().map(Vec::len).min().unwrap_or(0);
    ways.retain(|tops| tops.len() == fewest || tops.len() * size == is_used.len());
    ways
}
