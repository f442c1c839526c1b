//! Sudoku as a [`Problem`]: peers must differ.

use super::{Problem, Value, ValueSet};
use crate::board::{Board, Cell, CellSet, Shape, Tables, Unit};

/// A Sudoku as the search sees it: the empty cells, and the digits that each unit lacks.
#[derive(Clone, Copy, Debug)]
pub struct Sudoku {
    pub(super) shape: Shape,
    tables: &'static Tables,
    /// By unit. A unit that the shape doesn't have lacks nothing.
    /// There are 32, so that a mask replaces the bounds check.
    lacking: [ValueSet; 32],
    empty: CellSet,
    has_conflict: bool,
}

impl Sudoku {
    /// The problem of filling `board`.
    pub fn new(board: &Board) -> Self {
        let shape = board.shape();
        let mut lacking = [ValueSet::EMPTY; 32];
        let digits = shape.digits().into();
        lacking.chunks_exact_mut(9).for_each(|kind| kind[..shape.size()].fill(digits));
        let (tables, empty) = (shape.tables(), shape.cells());
        let mut sudoku = Self { shape, tables, lacking, empty, has_conflict: false };
        for (cell, digit) in board.filled() {
            sudoku.has_conflict |= !sudoku.candidates(cell).contains(digit.into());
            sudoku.place(cell, digit.into());
        }
        sudoku
    }

    #[inline(always)]
    fn units_of(&self, cell: Cell) -> [usize; 3] {
        let [row, column, block] = self.tables.unit_positions[cell.index()];
        [usize::from(row % 32), usize::from(column % 32), usize::from(block % 32)]
    }
}

impl Problem for Sudoku {
    #[inline]
    fn values(&self) -> ValueSet {
        self.shape.digits().into()
    }

    #[inline]
    fn empty(&self) -> CellSet {
        self.empty
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        self.tables.peers[cell.index()]
    }

    fn rules_out(&self, _: Cell, value: Value, _: Cell) -> ValueSet {
        ValueSet::only(value)
    }

    fn most_ruled_out(&self) -> usize {
        1
    }

    #[inline(always)]
    fn candidates(&self, cell: Cell) -> ValueSet {
        let [row, column, block] = self.units_of(cell);
        self.lacking[row] & self.lacking[column] & self.lacking[block]
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, value: Value) {
        self.empty.remove(cell);
        let [row, column, block] = self.units_of(cell);
        self.lacking[row].remove(value);
        self.lacking[column].remove(value);
        self.lacking[block].remove(value);
    }

    #[inline(always)]
    fn undo(&mut self, cell: Cell, value: Value) {
        self.empty.insert(cell);
        let [row, column, block] = self.units_of(cell);
        self.lacking[row].insert(value);
        self.lacking[column].insert(value);
        self.lacking[block].insert(value);
    }

    fn has_conflict(&self) -> bool {
        self.has_conflict
    }

    #[inline]
    fn open_in(&self, unit: Unit) -> (CellSet, ValueSet) {
        (self.empty & self.tables.unit_cells[unit.position()], self.lacking[unit.position()])
    }
}
