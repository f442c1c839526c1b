//! The board that some rows start with, or the reason that they make none.

use std::ops::Range;

use super::found::{Found, Mode, Reading};
use super::row::{Row, Spacing, VACANT, is_numbering};
use super::runs::NEARLY_WHOLE;
use super::stack::Previous;
use super::symbols::{STRAY, value};
use super::{ReadError, Stray, TextError, log};
use crate::board::{AnyBoard, Shape};
use crate::validate::validate_any;

/// A board, and which of the rows it is made of.
type Read = (Reading, Range<usize>);

/// One row or more, and what came before them.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub list: &'a [&'a Row],
    pub found: &'a Found,
    /// The board that they follow with no gap.
    pub above: Option<Previous>,
    /// Their cells may be broken anywhere, and they may have a header. In a log, only if the board
    /// before was so.
    pub may_be_loose: bool,
    pub may_have_header: bool,
}

impl Rows<'_> {
    pub(super) fn first_board(self) -> Option<Read> {
        let known = self.found.shape;
        let others = Shape::ALL.into_iter().rev().filter(|&shape| Some(shape) != known);
        let shapes = known.into_iter().chain(others);
        let grid = (0..=self.titles())
            .find_map(|start| shapes.clone().find_map(|shape| self.grid_at(start, shape)?.ok()));
        match grid {
            Some(grid)
                if grid.0.board.as_nine().is_some()
                    || self.found.size() < 9
                    || self.found.mode == Mode::Log =>
            {
                Some(grid)
            }
            // Lines of 4, 6, 16 or 36 cells may also be a 9×9 that is wrapped.
            Some(small) => self.loose_cells(Shape::Nine, true).or(Some(small)),
            None => {
                // Only its gaps tell the size of a small board that has a cell to a line.
                let paragraph = self.list.chunk_by(|_, next| !next.after_gap).next()?;
                let cells = paragraph.iter().map(|row| row.cell_count).sum();
                let shape = Shape::with_size(cells).or(Shape::with_cell_count(cells));
                (shape.and_then(|shape| self.loose_cells(shape, true)))
                    .or_else(|| self.loose_cells(known.unwrap_or_default(), false))
                    .or_else(|| self.with_tens())
            }
        }
    }

    /// Whether the first row is one too many for the board above, and so no title.
    fn is_surplus(self) -> bool {
        let first = self.list[0];
        let is_like = |above: Previous| {
            above.width == first.width()
                || above.places == first.places.len() && above.width < above.size
        };
        self.above.is_some_and(is_like) && first.strays.is_empty()
    }

    /// How many rows at the start may be titles above a grid. Three wide ones are a faulty grid.
    fn titles(self) -> usize {
        let mut wide = 0;
        let is_title = |row: &&&Row| {
            wide += usize::from(row.width() >= 4);
            (row.may_be_title() || self.found.mode == Mode::Log) && row.width() != 9 && wide < 3
        };
        let most = if self.is_surplus() { 0 } else { 4.min(self.list.len() - 1) };
        self.list[..most].iter().take_while(is_title).count()
    }

    fn skip(self, count: usize) -> Self {
        Self { list: &self.list[count..], ..self }
    }

    /// Whether a grid of `size` rows could end just above row `at`.
    fn is_end(self, at: usize, size: usize) -> bool {
        let is_title = |row: &Row| {
            (row.is_number || row.may_be_title() && row.places.len() < size)
                && row.width() != size
                && row.places.len() != size
        };
        self.list.get(at).map_or(at == self.list.len(), |row| row.after_gap || is_title(row))
    }

    /// The board of `shape` at row `start`, as one row or as a grid. `None` if it is far from either.
    fn grid_at(self, start: usize, shape: Shape) -> Option<Result<Read, TextError>> {
        let (rows, size) = (self.skip(start), shape.size());
        let first = rows.list[0];
        if self.list[..start].iter().any(|title| title.width() == size) {
            return None;
        }
        if first.width() == size * size && (size == 9 || self.found.mode != Mode::NineOnly) {
            let cells: Vec<u8> = if first.spacing == Spacing::Fields {
                first.places.clone()
            } else {
                first.cells().collect()
            };
            return Some(self.read(start..start + 1, &cells, shape));
        }
        (first.places.len() >= size).then(|| {
            let top = rows.top(size)?;
            let grid = rows.list.get(top..top + size).ok_or_else(|| rows.skip(top).fault(size))?;
            let cells = cells_of(grid).ok_or_else(|| rows.skip(top).fault(size))??;
            rows.skip(top).check_gaps(shape)?;
            self.read(start + top..start + top + size, &cells, shape)
        })
    }

    /// Where a grid starts, past a header or the empty rows of a margin.
    fn top(self, size: usize) -> Result<usize, ReadError> {
        let is_end = |at| self.is_end(at, size);
        if let [first, second, ..] = self.list
            && self.may_have_header
            && self.list.get(size).is_some_and(|last| last.places.len() >= size)
            && is_end(size + 1)
        {
            let is_set_off = first.spacing == Spacing::Fields || first.is_in_source;
            let is_ruled_off = is_set_off && is_end(1) && !is_end(2) && !self.is_surplus();
            let is_worded = first.is_in_source || !first.strays.is_empty() && !first.is_pencilled;
            if is_ruled_off || is_worded && !second.is_in_source || is_numbering(first.cells()) {
                return Ok(1);
            }
        }
        let is_void = |row: &&Row| row.void_mark().is_some();
        let margin = self.list.iter().copied().take_while(is_void).count();
        let ends_well = |&top: &usize| {
            let is_alike = |last: &&Row| last.places.len() == self.list[top].places.len();
            self.list.get(top + size - 1).is_some_and(is_alike)
                && (is_end(top + size) || self.list.get(top + size).is_some_and(is_void))
        };
        let tops: Vec<usize> =
            (margin.saturating_sub(size - 1)..=margin).filter(ends_well).collect();
        match tops[..] {
            [] => Ok(0),
            [top] => Ok(top),
            // The empty row after a grid is the gap before the next.
            [0, top] if self.above.is_some() => Ok(top),
            _ => Err(ReadError::Ambiguous { line: self.list[0].line }),
        }
    }

    /// Refuses rows that are the end of one faulty grid and the start of another.
    fn check_gaps(self, shape: Shape) -> Result<(), TextError> {
        let (rows, size, band) = (self.list, shape.size(), shape.box_rows());
        let gaps: Vec<usize> = (1..size).filter(|&at| rows[at].after_gap).collect();
        let stands_alone = self.above.is_none()
            && rows.get(size).is_none_or(|next| next.after_gap || next.void_mark().is_some());
        let is_regular = |step| gaps.iter().copied().eq((step..size).step_by(step));
        if stands_alone && gaps != [size - 1] || [1, band, size].into_iter().any(is_regular) {
            return Ok(());
        }
        let odd_gap = gaps.iter().find(|&at| at % band != 0).or(gaps.last());
        Err(row_count(rows[0].line, *odd_gap.unwrap_or(&size), size))
    }

    /// The board of the cells that the rows start with, broken anywhere, or only evenly.
    fn loose_cells(self, shape: Shape, only_evenly: bool) -> Option<Read> {
        let first = self.list[0];
        let mut cells = Vec::with_capacity(81);
        let used = 1 + self.list.iter().position(|row| {
            cells.extend(row.cells());
            cells.len() >= shape.cell_count()
        })?;
        let (rows, size) = (&self.list[..used], shape.size());
        let widths: Vec<usize> = rows.iter().map(|row| row.cell_count).collect();
        let is_even = widths[..used - 1].iter().all(|&width| width == widths[0]);
        let whole_rows = rows.iter().filter(|row| row.width() == size).count();
        // A long row that makes up for a short one is two slips, and not white space.
        let is_faulty_grid = whole_rows == used
            || !is_even
                && (used == size || 2 * whole_rows > used)
                && widths.iter().any(|width| width % size != 0);
        let has_vacant_blanks = !is_even
            && !rows.iter().any(|row| row.marks_blanks())
            && rows.iter().any(|row| row.places.len() == 9 && row.cell_count < 9);
        let is_numbered_line = first.is_number && widths.get(1) >= Some(&NEARLY_WHOLE);
        // The inner lists of a literal are its rows.
        let has_odd_lists = first.is_in_source
            && is_even
            && (1..used).any(|at| rows[at].after_gap && at * widths[0] % size != 0);
        let is_sound = self.may_be_loose
            && cells.len() == shape.cell_count()
            && !(is_faulty_grid || has_vacant_blanks || is_numbered_line || has_odd_lists)
            && (is_even || size == 9 && !only_evenly || first.is_in_source)
            && (size == 9 || used > 1 && first.cell_count != 9);
        let read = is_sound.then(|| self.read(0..used, &cells, shape).ok())??;
        (!self.is_clue_list() || validate_any(&read.0.board).valid).then_some(read)
    }

    /// Whether the rows may each be a row, a column and a digit, perhaps below a size and a count.
    fn is_clue_list(self) -> bool {
        let is_clue =
            |row: &&Row| row.cell_count == 3 && row.cells().all(|cell| cell.is_ascii_digit());
        self.list.len() > 9 && self.list.iter().skip(2).take(15).all(is_clue)
    }

    /// A log's board that has too many cells because some are `10`.
    fn with_tens(self) -> Option<Read> {
        let own = 0..if self.list[0].cell_count > 81 { 1 } else { 9 };
        let rows = self.list.get(own.clone()).filter(|_| self.found.mode == Mode::Log)?;
        let fits = |row: &&Row| {
            let tens = row.places.windows(2).filter(|pair| pair == b"10").count();
            (row.spacing, row.is_in_source) == (Spacing::Characters, rows[0].is_in_source)
                && row.cell_count <= 81 / rows.len() + tens
        };
        rows.iter().all(fits).then_some(())?;
        let cells: Vec<u8> = rows.iter().flat_map(|row| row.cells()).collect();
        let mut previous = self.found.latest?.as_nine()?.values().map(|value| b'0' + value);
        self.found.latest_strays.iter().for_each(|stray| previous[stray.cell] = STRAY);
        let cells = log::with_tens(&cells, &previous)?;
        self.read(own, &cells, Shape::Nine).ok()
    }

    /// The board of `cells`, which are those of the rows in `own`.
    fn read(self, own: Range<usize>, cells: &[u8], shape: Shape) -> Result<Read, TextError> {
        let (rows, size) = (&self.list[own.clone()], shape.size());
        let mut texts = rows.iter().flat_map(|row| row.strays.iter().map(|text| (row.line, text)));
        let is_pencilled = rows.iter().all(|row| {
            row.is_pencilled || row.cell_count == 9 && row.strays.is_empty() && !row.marks_blanks()
        });
        let keeps_strays = self.found.mode == Mode::Log && size == self.found.size();
        let mut values: Vec<u8> = cells.iter().map(|&cell| value(cell)).collect();
        let mut strays = Vec::new();
        for (cell, digit) in values.iter_mut().enumerate() {
            let line = rows[cell * rows.len() / cells.len()].line;
            let text = if usize::from(*digit) > size {
                keeps_strays.then_some(()).ok_or(TextError::DigitTooHigh {
                    line,
                    digit: *digit,
                    size,
                })?;
                std::mem::take(digit).to_string()
            } else if cells[cell] == STRAY
                && !(is_pencilled && rows.iter().any(|row| row.is_pencilled))
            {
                let (line, text) =
                    texts.next().map_or((line, "10".into()), |(line, text)| (line, text.clone()));
                if !keeps_strays || 2 * strays.len() > cells.len() {
                    return Err(ReadError::NotACell { line, text }.into());
                }
                text
            } else {
                continue;
            };
            strays.push(Stray { cell, text });
        }
        let lines = (rows[0].line, rows[rows.len() - 1].line);
        let board = AnyBoard::from_values(&values).ok_or(TextError::cell_count(
            lines.0,
            cells.len(),
            size,
        ))?;
        Ok((Reading { board, strays, lines, is_in_source: rows[0].is_in_source }, own))
    }

    /// The rows at the start that could be passed over. In a log, any can.
    fn passable(&self) -> &[&Row] {
        let is_passable = |row: &&&Row| self.found.mode == Mode::Log || row.may_be_title();
        &self.list[..self.list.iter().take_while(is_passable).count()]
    }

    /// Whether rows that make no board were meant as one of `size` rows. Cells alone on their line
    /// were, unless they are a number or two. Cells among words or code were if they come near.
    pub(super) fn is_meant_as(self, size: usize) -> bool {
        let (passable, is_log) = (self.passable(), self.found.mode == Mode::Log);
        let numbers = |row: &Row| row.strays.iter().filter(|text| text.chars().count() > 1).count();
        let is_near = |row: &&&Row| row.width().abs_diff(size) <= 1 && numbers(row) <= 2;
        let cells: usize = passable.iter().map(|row| row.cell_count - numbers(row)).sum();
        let alone = passable.iter().filter(|row| !row.is_in_source).map(|row| row.width().min(4));
        let next = self.list.get(passable.len());
        2 * self.list.iter().take(size).filter(is_near).count() > size
            || cells.abs_diff(size * size) <= size * size / 7
                && (!is_log || self.list[0].width() > 9)
            || !is_log
                && (passable.is_empty()
                    || alone.sum::<usize>() >= 12
                    || next.is_some_and(|row| row.width() >= NEARLY_WHOLE)
                    || self.is_surplus() && self.above.is_some_and(|above| above.size == size))
    }

    /// How many rows go together in making no board.
    pub(super) fn other_text(self) -> usize {
        let is_like = |row: &&&Row| {
            row.width() == self.list[0].width() || self.found.mode != Mode::Log && row.is_in_source
        };
        self.passable().iter().take_while(is_like).count().max(1)
    }

    /// Why no board starts at the first row, or below its titles.
    pub(super) fn first_fault(self) -> TextError {
        if self.is_clue_list() {
            return TextError::ClueList { line: self.list[0].line };
        }
        let size_at = |start: usize| {
            [4, 6, 12, 16, 25].into_iter().find(|&size| {
                let rows = self.list[start..].iter().take(size.min(9));
                rows.filter(|row| row.width() == size && row.places.len() != 9).count() + 1
                    >= size.min(9)
            })
        };
        let numbers = self.list[..self.titles()].iter().take_while(|row| row.width() < 9).count();
        let is_first_row =
            self.is_end(9, 0) || self.list[numbers].width() < 4 || matches!(size_at(0), Some(..9));
        let start = if is_first_row { 0 } else { numbers };
        let latest = self.found.latest.map_or(9, |board| board.shape().size());
        let size =
            size_at(start).filter(|&size| size != latest * latest).unwrap_or(self.found.size());
        let Some(shape) = Shape::with_size(size) else {
            return TextError::GridSize { line: self.list[start].line, size };
        };
        let fault = self.grid_at(start, shape).and_then(Result::err);
        match (fault.unwrap_or_else(|| self.skip(start).fault(size)), self.above) {
            (TextError::Read(ReadError::RowCount { rows: surplus @ ..=3, .. }), Some(above)) => {
                row_count(above.line, 9 + surplus, 9)
            }
            (fault, _) => fault,
        }
    }

    /// Why the rows don't start with a grid of `size` rows.
    fn fault(self, size: usize) -> TextError {
        let (first, line) = (self.list[0], self.list[0].line);
        let is_other = |row: &Row| row.after_gap && row.may_be_title() && row.width() != size;
        let rows = &self.list
            [..1 + self.list[1..].iter().take(size - 1).take_while(|row| !is_other(row)).count()];
        if let Some(row) = rows.iter().find(|row| !row.strays.is_empty() && !row.is_pencilled) {
            return ReadError::NotACell { line: row.line, text: row.strays[0].clone() }.into();
        }
        let marks_blanks = rows.iter().any(|row| row.marks_blanks());
        let is_fixed_width = |row: &&&Row| row.places.contains(&VACANT) && row.places.len() == size;
        let spaces_are_blanks = !marks_blanks && rows.iter().filter(is_fixed_width).count() > 1;
        let width = |row: &Row| match row.spacing {
            Spacing::Characters if spaces_are_blanks => row.places.len(),
            Spacing::Frame if marks_blanks => row.cell_count,
            _ => row.width(),
        };
        let is_loose = rows.iter().all(|row| row.width() == 1)
            || first.is_in_source && width(first) > size + 2;
        match rows.iter().find(|row| width(row) != size) {
            Some(_) if is_loose => {
                TextError::cell_count(line, self.list.iter().map(|row| row.cell_count).sum(), size)
            }
            Some(row) if size < 9 || row.line == line && (rows.len() == 1 || width(row) > 18) => {
                TextError::cell_count(row.line, width(row), size)
            }
            Some(row) => ReadError::RowLength { line: row.line, cells: width(row) }.into(),
            // Each row has enough cells by its own spacing, but they do not line up.
            None if rows.len() == size => ReadError::Ambiguous { line }.into(),
            None => row_count(line, rows.len(), size),
        }
    }
}

fn row_count(line: u64, rows: usize, size: usize) -> TextError {
    match size {
        9 => ReadError::RowCount { line, rows }.into(),
        _ => TextError::cell_count(line, rows * size, size),
    }
}

/// The cells of a grid with as many columns as `rows`, without labels and margins.
fn cells_of(rows: &[&Row]) -> Option<Result<Vec<u8>, ReadError>> {
    let (size, width, spacing) = (rows.len(), rows[0].places.len(), rows[0].spacing);
    // A wide row with few digits is a 9×9's.
    if size < 9 && rows.iter().any(|row| row.width() > size + 2) {
        return None;
    }
    let is_labelled = is_numbering(rows.iter().filter_map(|row| row.cells().next()));
    for label in 0..=usize::from(is_labelled) {
        if rows.iter().all(|row| row.cell_count == label + size) {
            return Some(Ok(rows.iter().flat_map(|row| row.cells().skip(label)).collect()));
        }
    }
    // The grid has vacant places, so only their columns tell where its cells are.
    let is_regular = rows.iter().all(|row| row.places.len() == width && row.spacing == spacing);
    let has_two_blanks = spacing != Spacing::Fields && rows.iter().any(|row| row.marks_blanks());
    if !is_regular || has_two_blanks || size < 9 && spacing == Spacing::Characters {
        return None;
    }
    let is_used = |&column: &usize| rows.iter().any(|row| row.places[column] != VACANT);
    let has_labels = spacing == Spacing::Fields
        && width > size
        && is_numbering(rows.iter().map(|row| row.places[0]));
    let label = usize::from(has_labels);
    let fits = |&(first, step): &(usize, usize)| {
        let last = first + (size - 1) * step;
        let covers = |column| (first..=last).contains(&column) && (column - first) % step == 0;
        last < width && (label..width).filter(is_used).all(covers)
    };
    let steps = if spacing == Spacing::Characters { 1..=2 } else { 1..=1 };
    let mut choices =
        steps.flat_map(|step| (label..width).map(move |first| (first, step))).filter(fits);
    let (first, step) = choices.next()?;
    if choices.next().is_some() {
        let is_even = rows.iter().all(|row| row.cell_count == rows[0].cell_count);
        return (!is_even).then_some(Err(ReadError::Ambiguous { line: rows[0].line }));
    }
    Some(Ok(rows
        .iter()
        .flat_map(|row| row.places[first..].iter().step_by(step).take(size))
        .copied()
        .collect()))
}
