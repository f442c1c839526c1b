//! Which columns of a table may hold the cells.

use std::ops::Range;

use super::cell::{counts, is_stray, ordinal, tally, value};
use super::chars::SEPARATORS;
use super::row::Row;

/// How many columns a grid, or a whole puzzle in one row, takes up.
const WIDTHS: [usize; 6] = [4, 6, 9, 16, 36, 81];

pub fn is_empty(column: &[&str]) -> bool {
    column.iter().all(|cell| cell.is_empty())
}

/// The columns of a table, without its empty rows.
pub struct Columns<'a> {
    pub all: Vec<Vec<&'a str>>,
    /// From the first that isn't empty to the last.
    pub used: Range<usize>,
    /// The first of those counts as row labels do.
    pub may_have_index: bool,
}

impl<'a> Columns<'a> {
    pub fn of(rows: &[Row<'a>]) -> Option<Self> {
        let rows: Vec<_> = rows.iter().filter(|row| !row.is_empty()).collect();
        let top = rows.first()?;
        let column = |at| rows.iter().filter_map(|row| row.cells.get(at).copied()).collect();
        let all: Vec<Vec<_>> = (0..top.cells.len()).map(column).collect();
        let is_used = |column: &Vec<&str>| !is_empty(column);
        let used = all.iter().position(is_used)?..all.iter().rposition(is_used)? + 1;
        let first = &all[used.start];
        let is_apart = !top.is_packed || SEPARATORS.split(&top.line.text).contains(&first[0]);
        Some(Self { may_have_index: is_apart && counts(first), all, used })
    }

    /// Each range of columns that may hold the cells, and whether row labels are to its left.
    pub fn choices(&self, header: Option<Range<usize>>) -> Vec<(Range<usize>, bool)> {
        let Range { start, end } = self.used;
        let (count, first) = (self.all.len(), &self.all[start]);
        // Row labels may stand on both sides.
        let is_repeated = matches!(self.used.len(), 6 | 8 | 11) && self.all[end - 1] == *first;
        let labelled = start + 1..end - usize::from(is_repeated);
        if let Some(header) = header {
            let has_index = start < header.start;
            let fits = match has_index {
                // Beside a puzzle to a row, the header names what the other columns are.
                _ if header.len() > 9 => true,
                true => {
                    self.may_have_index && start + 1 == header.start && labelled.end <= header.end
                }
                false => end <= header.end,
            };
            let fits = fits && header.end <= count && WIDTHS.contains(&header.len());
            return fits.then_some((header, has_index)).into_iter().collect();
        }
        let mut choices = Vec::new();
        if self.may_have_index && first.len() > 2 {
            let room = labelled.start..if is_repeated { labelled.end } else { count };
            let lefts = self
                .ranges(labelled, room)
                .into_iter()
                .filter(|columns| columns.start == start + 1);
            choices.extend(lefts.map(|columns| (columns, true)));
        }
        // Labels that leave no margin are labels.
        if choices.first().is_some_and(|(columns, _)| start == 0 && columns.end == count) {
            return choices;
        }
        choices.extend(
            self.ranges(self.used.clone(), 0..count).into_iter().map(|columns| (columns, false)),
        );
        choices
    }

    /// Each range within `room` that covers the `content`, at the least width that holds it or at all of `room`.
    fn ranges(&self, mut content: Range<usize>, mut room: Range<usize>) -> Vec<Range<usize>> {
        // A whole puzzle in a row may have a name or a rating beside it.
        let is_text = |at: usize| 2 * tally(&self.all[at], is_stray) > self.all[at].len();
        while content.len() > 16 && !WIDTHS.contains(&room.len()) {
            if is_text(content.start) {
                content.start += 1;
                room.start = content.start;
            } else if is_text(content.end - 1) {
                content.end -= 1;
                room.end = content.end;
            } else {
                break;
            }
        }
        let cells = self.all[content.clone()].iter().flatten();
        let highest = usize::from(cells.filter_map(|cell| value(cell)).max().unwrap_or(0));
        let least = content.len().max(highest);
        let smallest = WIDTHS.into_iter().find(|&width| width >= least).unwrap_or(0);
        // Cells that span a grid's width are that grid, however wide the room.
        let is_tight =
            smallest == content.len() && (smallest > 9 || 2 * self.all[0].len() >= smallest);
        let is_rival = !is_tight && room.len() != smallest && WIDTHS.contains(&room.len());
        let lefts = content.end.saturating_sub(smallest).max(room.start)..=content.start;
        let ranges = lefts.map(|left| left..left + smallest).filter(|it| it.end <= room.end);
        ranges.chain(is_rival.then(|| room.clone())).collect()
    }

    /// Whether the first column counts up and starts again, but not at regular places.
    pub fn has_broken_index(&self) -> bool {
        let labels: Vec<_> = self.all[self.used.start].iter().map(|label| ordinal(label)).collect();
        let follows =
            |pair: &[Option<usize>]| pair[1] == labels[0] || pair[1] == pair[0].map(|it| it + 1);
        !self.may_have_index
            && labels.len() > 8
            && matches!(labels[..2], [Some(0), Some(1)] | [Some(1), Some(2)])
            && labels.windows(2).all(follows)
    }
}
