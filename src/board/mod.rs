//! The types that every other module uses: cells, units, digits and the board.

mod bit_set;
mod board9;
mod cell;
mod digit;
mod disguise;
mod shape;
mod unit;

use std::fmt;

pub(crate) use bit_set::bit_set;
pub(crate) use board9::Board9;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub(crate) use disguise::Disguise;
pub(crate) use shape::Tables;
pub use shape::{Dimensions, Shape};
pub use unit::{Unit, UnitKind};

/// A 4×4, 6×6 or 9×9 board: cells in reading order, each blank or holding a digit no higher than
/// the board's size. The digits may clash.
///
/// ```
/// use undoku::board::{Board, Shape};
///
/// let board = Board::from_line(b"3......31.3..314").unwrap();
/// assert_eq!((board.shape(), board.clues()), (Shape::Four, 7));
/// assert_eq!(board.candidates(Shape::Four.cell_at(0, 1)).len(), 3);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    shape: Shape,
    /// A small board takes the first cells, and the rest stay blank.
    cells: Board9,
}

impl Board {
    /// The board of this shape with no digit on it.
    pub const fn empty(shape: Shape) -> Self {
        Self { shape, cells: Board9::EMPTY }
    }

    /// The board with these 16, 36 or 81 values, 0 for a blank, unless one is above its size.
    #[inline]
    pub fn from_values(values: &[u8]) -> Option<Self> {
        let mut board = Self::empty(Shape::with_cell_count(values.len())?);
        board.cells.0[..values.len()].copy_from_slice(values);
        board.has_only_its_digits().then_some(board)
    }

    /// Reads exactly 16, 36 or 81 bytes of digits and `.`. [`crate::text`] reads every other layout.
    #[inline]
    pub fn from_line(line: &[u8]) -> Option<Self> {
        let shape = Shape::with_cell_count(line.len())?;
        if shape == Shape::Nine {
            return Board9::from_line(line).map(Self::from);
        }
        let mut padded = [b'.'; 81];
        padded[..line.len()].copy_from_slice(line);
        Some(Self { shape, cells: Board9::from_line(&padded)? }).filter(Self::has_only_its_digits)
    }

    fn has_only_its_digits(&self) -> bool {
        usize::from(self.cells.0.iter().fold(0, |highest, &value| value.max(highest)))
            <= self.shape.size()
    }

    /// Its shape.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The board as the fast solver and the grader take it, if it is 9×9.
    #[inline]
    pub(crate) const fn as_nine(&self) -> Option<&Board9> {
        if matches!(self.shape, Shape::Nine) { Some(&self.cells) } else { None }
    }

    /// The cells as 81 bytes. A small board takes the first ones, and the rest are blank.
    #[inline]
    pub(crate) const fn padded(&self) -> &Board9 {
        &self.cells
    }

    /// Each cell's digit, 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.cells.0[..self.shape.cell_count()]
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        self.cells.get(cell)
    }

    /// Fills or clears `cell`.
    ///
    /// # Panics
    /// If the board's shape has no such cell or digit.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(cell.index() < self.shape.cell_count());
        assert!(digit.is_none_or(|digit| digit.index() < self.shape.size()));
        self.cells.set(cell, digit);
    }

    /// The filled cells and their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.cells.filled()
    }

    /// The blank cells.
    pub fn blanks(&self) -> CellSet {
        self.cells.blanks() & self.shape.cells()
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.cells.clues()
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        self.clues() == self.shape.cell_count()
    }

    /// The digits that `unit` holds.
    pub fn digits_in(&self, unit: Unit) -> DigitSet {
        self.shape.cells_of(unit).iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The digits that the three units of `cell` don't hold yet.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = self.shape.units_of(cell).map(|unit| self.digits_in(unit));
        self.shape.digits() - (row | column | block)
    }

    /// The first other cell that holds `digit` in the row, column or box of `cell`, with that unit.
    pub fn blocker(&self, cell: Cell, digit: Digit) -> Option<(Cell, Unit)> {
        self.shape.units_of(cell).into_iter().find_map(|unit| {
            let others = self.shape.cells_of(unit) - CellSet::only(cell);
            Some((others.iter().find(|&other| self.get(other) == Some(digit))?, unit))
        })
    }
}

impl From<Board9> for Board {
    #[inline]
    fn from(cells: Board9) -> Self {
        Self { shape: Shape::Nine, cells }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = &self.cells.to_line()[..self.shape.cell_count()];
        formatter.write_str(str::from_utf8(line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
