//! The reasons that a choice gives: for its cell, and for each value that it removes.

use serde::Serialize;

use super::{Value, ValueSet};
use crate::board::{Cell, CellSet, Unit};

/// Why a cell is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum CellReason {
    /// It is the first empty cell.
    First,
    /// No cell has fewer values, and it is the first with so few.
    Fewest {
        /// How many values it has.
        count: usize,
        /// Every cell with that many, itself included.
        tied: CellSet,
    },
    /// Several cells have the fewest values, and it is the first of them with the most empty peers.
    Degree {
        /// How many values each has.
        count: usize,
        /// Those cells, itself included.
        tied: Vec<TiedCell>,
    },
    /// It is the first cell with at most one candidate, so the scan looked no further.
    ScanStopped {
        /// How many candidates it has.
        count: usize,
    },
    /// It seems to have the fewest candidates to a scan that overlooks one of them.
    Miscounted {
        /// The highest digit, which the scan never counts.
        ignored: Value,
        /// How many it counted.
        counted: usize,
    },
    /// It is the only place for a digit in a unit.
    OnlyPlace {
        /// The digit.
        digit: Value,
        /// The unit.
        unit: Unit,
    },
    /// Looking ahead found that it has no value left.
    EmptyDomain,
    /// No cell is chosen, because a digit has no place left in a unit.
    NoPlace {
        /// The digit.
        digit: Value,
        /// The unit.
        unit: Unit,
    },
}

/// A cell in a tie that degree breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TiedCell {
    /// The cell.
    pub cell: Cell,
    /// How many empty peers it has.
    pub degree: usize,
}

/// A digit that is out of a cell's domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Removal {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Value,
    /// Why.
    pub cause: Cause,
}

/// Why a digit is out of a cell's domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cause {
    /// A peer holds the digit, or a queen attacks the square.
    Clash {
        /// That peer.
        cell: Cell,
        /// The unit that they share. A chessboard has none.
        unit: Option<Unit>,
    },
    /// Every value that a peer has left rules it out.
    Forced {
        /// That peer.
        cell: Cell,
        /// Its values: on a Sudoku only the digit itself, and on a chessboard up to three.
        digits: ValueSet,
    },
    /// The cell is the only place for another digit.
    OnlyPlace {
        /// That other digit.
        digit: Value,
        /// The unit that has no other place for it.
        unit: Unit,
    },
}
