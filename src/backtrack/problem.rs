//! All that the search knows about a problem.

use super::{Value, ValueSet};
use crate::board::{Cell, CellSet, Unit};

/// A constraint satisfaction problem, with the values that have been placed so far.
///
/// A variable is called a cell, after Sudoku's. On a chessboard it is a row.
pub trait Problem {
    /// The values that a cell can have.
    fn values(&self) -> ValueSet;

    /// The cells that have no value yet.
    fn empty(&self) -> CellSet;

    /// The other cells that share a constraint with `cell`.
    fn peers(&self, cell: Cell) -> CellSet;

    /// The constraint: the values that `peer` can't have while `cell` has `value`.
    fn rules_out(&self, cell: Cell, value: Value, peer: Cell) -> ValueSet;

    /// The most values that [`Problem::rules_out`] ever gives.
    fn most_ruled_out(&self) -> usize;

    /// The values of an empty cell that no placed value rules out.
    fn candidates(&self, cell: Cell) -> ValueSet;

    /// Gives an empty cell one of its candidates.
    fn place(&mut self, cell: Cell, value: Value);

    /// Takes a placement back.
    fn undo(&mut self, cell: Cell, value: Value);

    /// Whether the values that it was given at the start clash.
    fn has_conflict(&self) -> bool {
        false
    }

    /// For a problem with units, which must hold every value once: the unit's empty cells, and the
    /// values that it still lacks. Only `singles` and `norvig` ask.
    fn open_in(&self, _: Unit) -> (CellSet, ValueSet) {
        (CellSet::EMPTY, ValueSet::EMPTY)
    }
}
