//! The words that every other module uses: cells, units, digits and the board.

mod any_board;
mod bit_set;
mod cell;
mod digit;
mod digit_list;
mod disguise;
mod shape;
mod unit;

use std::fmt;

pub use any_board::AnyBoard;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use digit_list::DigitList;
pub use disguise::Disguise;
#[cfg(target_arch = "wasm32")]
pub(crate) use shape::Dimensions;
pub use shape::Shape;
pub(crate) use shape::Tables;
pub use unit::{Unit, UnitKind};

/// 81 cells in reading order, each blank or holding a digit. The digits may clash.
///
/// ```
/// use undoku::board::{Board, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// board.set(Cell::at(0, 2), Digit::new(4));
/// assert_eq!(board.clues(), 1);
/// assert!(board.to_string().starts_with("..4."));
/// assert_eq!(board.candidates(Cell::at(0, 0)).len(), 8);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board([u8; 81]);

impl Board {
    /// The board with no digit on it.
    pub const EMPTY: Self = Self([0; 81]);

    /// The board with these values, 0 for a blank, unless one is over 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        // No early exit, so that this compiles to vector code.
        let highest = values.iter().fold(0, |highest, &value| value.max(highest));
        (highest <= 9).then_some(Self(values))
    }

    /// Reads exactly 81 bytes of `1`–`9`, `.` or `0`. [`crate::text`] reads every other layout.
    #[inline]
    pub fn from_line(line: &[u8]) -> Option<Self> {
        let mut values: [u8; 81] = line.try_into().ok()?;
        for value in &mut values {
            *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
        }
        Self::from_values(values)
    }

    /// Each cell's digit, 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The board as ASCII, with `.` for a blank.
    #[inline]
    pub fn to_line(&self) -> [u8; 81] {
        let mut line = self.0;
        for value in &mut line {
            *value = if *value == 0 { b'.' } else { *value + b'0' };
        }
        line
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or clears `cell`.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The filled cells and their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The blank cells.
    pub fn blanks(&self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell).is_none()).collect()
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// The digits that `unit` holds.
    pub fn digits_in(&self, unit: Unit) -> DigitSet {
        unit.cells().into_iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The digits that the three units of `cell` don't hold yet.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.units().map(|unit| self.digits_in(unit));
        !(row | column | block)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(str::from_utf8(&self.to_line()).map_err(|_| fmt::Error)?)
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
