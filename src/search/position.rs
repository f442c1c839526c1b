//! What a strategy sees of the board: the empty cells and the digits that each unit holds.

use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Unit};

/// Each cell's three units, as positions in the table of used digits.
static UNITS_OF: [[u8; 3]; 81] = {
    let mut table = [[0; 3]; 81];
    let mut index = 0;
    while let Some(cell) = Cell::new(index) {
        let [row, column, block] = cell.units();
        table[index] = [row.position() as u8, column.position() as u8, block.position() as u8];
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    used: [DigitSet; 27],
    pub empty: CellSet,
}

impl Position {
    /// The position of a board, and whether its givens are free of clashes.
    pub fn new(board: &Board) -> (Self, bool) {
        let mut position = Self { used: [DigitSet::EMPTY; 27], empty: CellSet::ALL };
        let mut valid = true;
        for (cell, digit) in board.filled() {
            valid &= position.candidates(cell).contains(digit);
            position.place(cell, digit);
        }
        (position, valid)
    }

    #[inline]
    pub fn used(&self, unit: Unit) -> DigitSet {
        self.used[unit.position()]
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = UNITS_OF[cell.index()].map(|unit| self.used[usize::from(unit)]);
        !(row | column | block)
    }

    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.empty.remove(cell);
        for unit in UNITS_OF[cell.index()] {
            self.used[usize::from(unit)].insert(digit);
        }
    }

    #[inline]
    pub fn undo(&mut self, cell: Cell, digit: Digit) {
        self.empty.insert(cell);
        for unit in UNITS_OF[cell.index()] {
            self.used[usize::from(unit)].remove(digit);
        }
    }
}
