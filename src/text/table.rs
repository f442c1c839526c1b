//! Which boards a table of cells is. The rule is the same for every format and size: between
//! titles, and without a header, labels and margins, the rows must divide exactly into square
//! grids, or each be a whole puzzle.

use super::cell::{board, is_written, tally, values};
use super::chars::{CELLS, Substring, chars};
use super::error::{Fault, ReadError};
use super::format::Format;
use super::found::Reading;
use super::labels::{Header, may_have_labels};
use super::margins::{Place, Sheet};
use super::misfit::explain;
use super::row::{Row, allowed_breaks, breaks, usual_form};
use super::title::is_numbers;

type Read = Result<Vec<Reading>, Fault>;

/// Reads the rows of one format.
#[derive(Clone, Copy)]
pub struct Table {
    pub format: Format,
    /// The size of the text's other boards, for the wording of a fault.
    pub known_size: Option<usize>,
}

impl Table {
    /// The boards in `rows`. There are none if the rows are all headings.
    pub fn read(self, rows: &[Row]) -> Read {
        // If that fails, a title that is nearly a row was a faulty row, and is the better cause.
        let explain = |fault| self.between_titles(rows, true).err().unwrap_or(fault);
        self.between_titles(rows, false).map_err(explain)
    }

    /// The boards between titles. If it `is_strict`, a title must be unlike the rows.
    fn between_titles(self, rows: &[Row], is_strict: bool) -> Read {
        let form = usual_form(&rows.iter().filter(|row| !row.is_heading()).collect::<Vec<_>>());
        let is_title = |row: &Row| match row.labels() {
            Some(labels) if labels.len() <= form.0 && row.cells.len() + 2 >= form.0 => false,
            _ if row.is_heading() => {
                let has_cells = row.cells[0].is_empty() && tally(&row.cells, is_written) > 0;
                !(is_strict && row.form() == form && has_cells)
            }
            _ => {
                row.form() != form
                    && !(is_strict && row.cells.len().abs_diff(form.0) < 2)
                    && (row.cells.len() < 3 || self.format != Format::Csv)
                    && is_numbers(&row.line.text)
            }
        };
        let mut readings = Vec::new();
        for (index, part) in rows.split(is_title).enumerate() {
            readings.append(&mut self.under_header(part, index > 0)?);
        }
        Ok(readings)
    }

    /// The boards in `rows`, of which the first that has cells may be a header.
    fn under_header(self, rows: &[Row], is_titled: bool) -> Read {
        let Some(first) = rows.iter().position(|row| !row.is_empty()) else {
            return Ok(Vec::new());
        };
        let (top, below) = (&rows[first], &rows[first + 1..]);
        let Some(header) = Header::of(top, below.first(), self.format) else {
            return self.exactly(rows, None, is_titled);
        };
        // It may stand again above each grid.
        let is_repeat = |row: &Row| {
            below.len() >= 2 * header.columns.len()
                && row.cells == top.cells
                && row.form() == top.form()
        };
        let parts = below.split(is_repeat).map(|rows| self.exactly(rows, Some(&header), false));
        let (line, size) = (top.line.number, header.columns.len());
        // As cells, it would be the first row of a grid with an empty row below it.
        let has_rival = !top.cells.contains(&"0")
            && self.format == Format::Csv
            && below.get(size - 1).is_some_and(Row::is_empty);
        match parts.collect::<Result<Vec<_>, _>>() {
            Ok(_) if header.may_be_cells && has_rival => {
                Err(Fault { error: ReadError::HeaderOrCells { line }, size })
            }
            Ok(parts) => Ok(parts.concat()),
            Err(fault) if header.may_be_cells => {
                let readings = self.exactly(rows, None, is_titled)?;
                if readings[0].first_line == line { Ok(readings) } else { Err(fault) }
            }
            Err(_) if below.is_empty() => Ok(Vec::new()),
            Err(fault) => Err(fault),
        }
    }

    fn exactly(self, rows: &[Row], header: Option<&Header>, is_titled: bool) -> Read {
        let length = header.and_then(|it| it.length).or(rows.first().map(|row| row.cells.len()));
        let is_even = rows.iter().all(|row| Some(row.cells.len()) == length);
        let header = header.map(|header| header.columns.clone());
        let may_have_margins = self.format == Format::Csv;
        let sheet = Sheet { rows, header: header.clone(), may_have_margins, is_titled };
        let places = if is_even { sheet.places() } else { Vec::new() };
        let [place] = &places[..] else {
            return Err(match places.first() {
                None => explain(rows, header, self.known_size),
                Some(place) => Fault {
                    error: ReadError::Ambiguous { line: rows[0].line.number },
                    size: place.size(),
                },
            });
        };
        let fault = |error| match error {
            // Such rows are a 16×16, or a 9×9 that was cut.
            ReadError::DigitTooHigh { .. } | ReadError::NotACell { .. }
                if matches!(place.columns.len(), 16 | 36) && self.known_size.is_none() =>
            {
                explain(rows, None, None)
            }
            _ => Fault { error, size: place.size() },
        };
        let mut readings = Vec::new();
        for &top in &place.tops {
            let grid = &rows[top..top + place.height()];
            let is_whole =
                allowed_breaks(place.size()).contains(&breaks(grid, |row| row.after_gap));
            // Empty lines at odd places may part two grids that are cut.
            if !is_whole && (place.tops.len() > 1 || place.size() < 9 && self.known_size.is_some())
            {
                return Err(explain(rows, header, self.known_size));
            }
            readings.push(self.grid(grid, place).map_err(fault)?);
        }
        if !self.format.is_literal() && may_have_labels(rows, place, header.is_some(), self.format)
        {
            return Err(fault(ReadError::HeaderOrCells { line: readings[0].first_line }));
        }
        Ok(readings)
    }

    fn grid(self, grid: &[Row], place: &Place) -> Result<Reading, ReadError> {
        let (line, size) = (grid[0].line.number, place.size());
        let mut cells = Vec::new();
        for row in grid {
            values(&row.cells[place.columns.clone()], size, row.line.number)?;
            cells.extend_from_slice(&row.cells[place.columns.clone()]);
        }
        if grid.len() == 6 && has_tall_boxes(grid) {
            return Err(ReadError::TallBoxes { line });
        }
        let is_line = grid.len() == 1 && self.format == Format::Rows;
        let format = if is_line { Format::Line } else { self.format };
        Ok(Reading::new(board(&cells, size, line)?, format, line, grid[grid.len() - 1].line.number))
    }
}

/// Whether a 6×6 is drawn in two bands of three rows, or with three boxes across.
fn has_tall_boxes(grid: &[Row]) -> bool {
    let has_three_boxes = |row: &Row| {
        let text = &row.line.text;
        let boxes = |text: &str, bars| tally(&chars(bars).split(text), |it| CELLS.count(it) == 2);
        tally(&row.cells, |cell| cell.len() == 1) >= 6
            && [boxes(text, "|!"), boxes(text, "|! "), boxes(&text.replaced("  ", "|"), "|!")]
                .contains(&3)
    };
    breaks(grid, |row| row.after_gap || row.after_rule) == 1 << 3
        || grid.iter().all(has_three_boxes)
}
