//! A sequence of cells in a log, and how it was written.

/// Stands for a cell that holds something other than a digit or a blank.
pub const STRAY: u8 = 10;

/// A sequence of cells: a row, a board, or some other list.
#[derive(Default)]
pub struct Piece {
    pub cells: Vec<u8>,
    /// The text of each [`STRAY`].
    pub strays: Vec<String>,
    pub line: u64,
    pub last_line: u64,
    /// How many lines have some of it.
    pub lines: u64,
    /// A hash of how it is written, which tells a list of other numbers from the boards.
    pub style: u8,
    pub follows_words: bool,
    pub follows_break: bool,
    pub has_bars: bool,
    pub has_label: bool,
    /// It lacks an opening or a closing bracket.
    pub is_unbalanced: bool,
}

impl Piece {
    /// Whether it counts up from 0 or 1, as column numbers do.
    pub fn counts_up(&self) -> bool {
        self.cells[0] <= 1 && self.cells.windows(2).all(|pair| pair[1] == pair[0] + 1)
    }

    pub fn join(mut self, mut next: Self) -> Self {
        self.cells.append(&mut next.cells);
        self.strays.append(&mut next.strays);
        self.lines += u64::from(next.line > self.last_line);
        Self { last_line: next.last_line, style: u8::MAX, ..self }
    }
}
