//! Lines that may be rows, held until it is clear where they end, and then tried as each format.

use super::cell::{is_stray, tally, tally_unlike, value};
use super::chars::{SPACES, chars};
use super::error::{Fault, ReadError};
use super::format::Format;
use super::formats::{fixed_width, loose, pencil_marks, rows, sheet};
use super::found::{Found, Reading};
use super::leftovers::Leftovers;
use super::lines::Line;
use super::row::Row;
use super::table::Table;
use super::title::{is_numbers, is_rule};

/// A longer block is read in parts, so that memory stays flat. Grids of any size divide this.
const LONGEST: usize = 360;
/// More lines than a grid has with its rules, header and margins.
const TALLEST_GRID: usize = 24;
/// A block is tried at each of its first empty lines, of which a grid may have nine.
const MOST_TRIES: usize = 12;

/// Cuts lines into rows, or declines.
type Cut = for<'a> fn(&'a [Line]) -> Option<(Format, Vec<Row<'a>>)>;

/// The formats that have a line for each row. The first that applies is the nearest.
const FORMATS: [Cut; 4] = [sheet::cut, pencil_marks::cut, fixed_width::cut, rows::cut];

/// Where rows stand. Outside plain text they need not have been meant as a board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Context {
    #[default]
    Text,
    /// They are all that a list holds.
    List,
    Code,
}

#[derive(Default)]
pub struct Block {
    pub lines: Vec<Line>,
    /// The format that the rows were taken out of, unless they are lines of the text.
    pub origin: Option<Format>,
    pub context: Context,
    tries: usize,
    leftovers: Leftovers,
}

impl Block {
    /// Adds a line, and reads the block if that completes it.
    pub fn push(&mut self, line: Line, found: &mut Found) -> Result<(), ReadError> {
        let is_gap = |line: &Line| chars(" ").all(&line.text);
        let ends_rows = is_gap(&line) && self.lines.last().is_some_and(|last| !is_gap(last));
        // Spaces alone may be a row, where a space is a blank.
        if ends_rows && self.tries < MOST_TRIES {
            self.tries += 1;
            self.take(self.lines.len(), false, found)?;
        }
        if !self.lines.is_empty() || line.text.len() > 3 || !is_gap(&line) {
            self.lines.push(line);
        }
        if self.lines.len() < LONGEST {
            return Ok(());
        }
        // Trying every end is slow, so it is only done for a block that starts with a grid.
        let has_grid = |end| self.read(end, found).is_ok_and(|readings| !readings.is_empty());
        let tries = if (1..=TALLEST_GRID).chain([81]).any(has_grid) { TALLEST_GRID } else { 0 };
        for end in (LONGEST - tries..=LONGEST).rev() {
            if self.take(end, true, found)? {
                return Ok(());
            }
        }
        self.end(found)
    }

    /// Takes the lines before `end` if they are boards, of which the last ends there if it must.
    fn take(&mut self, end: usize, is_flush: bool, found: &mut Found) -> Result<bool, ReadError> {
        let readings = self.read(end, found).unwrap_or_default();
        let ends_there = |last: &Reading| last.last_line == self.lines[end - 1].number;
        let is_whole = readings.last().is_some_and(|last| !is_flush || ends_there(last));
        if is_whole {
            self.accept(end, &readings, found)?;
        }
        Ok(is_whole)
    }

    /// Reads the lines that are held, since no more belong to them.
    pub fn end(&mut self, found: &mut Found) -> Result<(), ReadError> {
        let end = self.lines.len();
        let read = if end == 0 { Ok(Vec::new()) } else { self.read(end, found) };
        match &read {
            Err(fault) if self.context != Context::Text => self.suspect(fault.clone(), found),
            Err(fault) if !self.is_titles() => return Err(fault.error.clone()),
            _ => {}
        }
        self.accept(end, &read.unwrap_or_default(), found)?;
        self.leftovers.numbers.clear();
        Ok(())
    }

    /// The boards in the lines before `end`: those that every format which matches agrees on.
    fn read(&self, end: usize, found: &Found) -> Result<Vec<Reading>, Fault> {
        let lines = &self.lines[..end];
        let mut reads = FORMATS.iter().filter_map(|cut| cut(lines)).map(|(format, rows)| {
            Table { format: self.origin.unwrap_or(format), known_size: found.size() }.read(&rows)
        });
        let nearest = reads.next().unwrap_or(Ok(Vec::new()));
        let others: Vec<_> = reads.flatten().collect();
        let mut matches = nearest.iter().chain(&others).filter(|readings| !readings.is_empty());
        let Some(first) = matches.next() else { return loose::read(lines).map_or(nearest, Ok) };
        let boards = |readings: &[Reading]| readings.iter().map(|it| it.board).collect::<Vec<_>>();
        if matches.any(|other| boards(other) != boards(first)) {
            return Err(Fault {
                error: ReadError::Ambiguous { line: first[0].first_line },
                size: 9,
            });
        }
        Ok(first.clone())
    }

    /// Whether the lines are rules and a line or two of short numbers.
    fn is_titles(&self) -> bool {
        let texts = self.lines.iter().map(|line| &line.text[..]);
        let mut texts = texts.filter(|text| !is_rule(text) && !SPACES.all(text));
        texts.clone().count() <= 2 && texts.all(is_numbers)
    }

    /// Notes the fault of rows in code, if they come near enough to a board to be a faulty one.
    fn suspect(&self, fault: Fault, found: &mut Found) {
        let cells: Vec<_> = self.lines.iter().flat_map(|line| rows::cells(&line.text)).collect();
        let (count, size) = (cells.len(), fault.size);
        let is_near = match self.lines.iter().filter(|line| !line.text.is_empty()).count() {
            1 => count.abs_diff(size * size) <= size + 2 * (size / 9),
            rows => {
                let least =
                    if self.context == Context::List { 2 * size } else { size * size / 2 + 1 };
                (least..=rows * (size + 1)).contains(&count)
            }
        };
        let is_cells = tally(&cells, |cell| value(cell) > Some(0)) > 1
            && tally_unlike(&cells, is_stray) <= 2 + count / 8;
        match fault.error {
            // Code may have a square table of its own, and data may not.
            ReadError::GridSize { size: 8.., .. } => {
                let is_data = self.origin == Some(Format::Array) && self.lines.len() > 1;
                found.suspect(Fault { size: if is_data { size } else { 0 }, ..fault });
            }
            _ if is_near && is_cells => found.suspect(fault),
            _ => {}
        }
    }

    /// Takes the lines before `end` out of the block, with the boards that they hold.
    fn accept(
        &mut self,
        end: usize,
        readings: &[Reading],
        found: &mut Found,
    ) -> Result<(), ReadError> {
        let (mut readings, mut last_line) = (readings.iter().peekable(), 0);
        let is_alone = readings.peek().is_none();
        self.tries = 0;
        for line in self.lines.drain(..end) {
            while let Some(&reading) = readings.next_if(|next| next.first_line <= line.number) {
                found.add(Reading { format: self.origin.unwrap_or(reading.format), ..reading });
                found.note_wrap(&reading, &line);
                last_line = reading.last_line;
            }
            if line.number <= last_line {
                self.leftovers.note_row(&line.text);
            } else if self.context == Context::Text {
                self.leftovers.note_text(line, readings.peek().is_some(), is_alone, found)?;
            } else {
                Leftovers::note_code(&line, found);
            }
        }
        Ok(())
    }
}
