//! Cells and sets of cells.

use std::fmt;

use super::bit_set::bit_set;
use super::{Unit, UnitKind};

/// A position on the board: an index 0–80 in reading order, which people read as r1c1–r9c9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell in this row and column, both from 0.
    ///
    /// # Panics
    /// If either is over 8.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9);
        Self((row * 9 + column) as u8)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// Its index, 0–80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, 0–8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, 0–8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its row, column and box.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        [
            Unit::new(UnitKind::Row, self.row()),
            Unit::new(UnitKind::Column, self.column()),
            Unit::new(UnitKind::Box, self.row() / 3 * 3 + self.column() / 3),
        ]
    }

    /// The 20 other cells that share a unit with it.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    /// In WebAssembly, shifting all 128 bits by a variable would be a function call.
    #[inline]
    const fn bit(index: usize) -> u128 {
        let bit = (1u64 << (index % 64)) as u128;
        if index < 64 { bit } else { bit << 64 }
    }
}

bit_set!(CellSet(u128) of 81 Cell);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell(index as u8);
        let [row, column, block] = cell.units();
        peers[index] = CellSet(row.cell_set().0 | column.cell_set().0 | block.cell_set().0);
        peers[index].remove(cell);
        index += 1;
    }
    peers
};
