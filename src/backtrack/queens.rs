//! N-Queens as a [`Problem`]: each row is a cell, and its value is the column of its queen.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Problem, Value, ValueSet};
use crate::board::{Cell, CellSet};

/// A chessboard with at most one queen in each row, none attacking another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queens {
    /// A bit for each row, which is also a bit for each column.
    all: u32,
    empty_rows: u32,
    /// A bit for each column and each diagonal that holds a queen. Row + column is the same along
    /// a rising diagonal, and column − row along a falling one.
    columns: u32,
    rising: u64,
    falling: u64,
    by_row: [Option<Value>; Value::COUNT],
}

impl Queens {
    /// The sizes that a board can have.
    pub const SIZES: RangeInclusive<usize> = 4..=Value::COUNT;

    /// The empty board with `size` rows, if that is one of [`Queens::SIZES`].
    pub fn new(size: usize) -> Option<Self> {
        let all = Self::SIZES.contains(&size).then(|| (1 << size) - 1)?;
        let by_row = [None; Value::COUNT];
        Some(Self { all, empty_rows: all, columns: 0, rising: 0, falling: 0, by_row })
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.all.count_ones() as usize
    }

    /// The column of the queen in `row`.
    pub fn get(&self, row: Cell) -> Option<Value> {
        *self.by_row.get(row.index())?
    }

    /// Marks the lines through a square as taken, or as free again.
    #[inline(always)]
    fn toggle(&mut self, row: usize, column: usize) {
        self.empty_rows ^= 1 << row;
        self.columns ^= 1 << column;
        self.rising ^= 1 << (column + row);
        self.falling ^= 1 << (column + Value::COUNT - row);
    }
}

impl Problem for Queens {
    fn values(&self) -> ValueSet {
        ValueSet::from_bits(self.all)
    }

    #[inline]
    fn empty(&self) -> CellSet {
        CellSet::from_bits(self.empty_rows.into())
    }

    #[inline]
    fn peers(&self, row: Cell) -> CellSet {
        CellSet::from_bits((self.all & !(1 << row.index())).into())
    }

    #[inline]
    fn rules_out(&self, row: Cell, column: Value, other: Cell) -> ValueSet {
        let (queen, distance) = (1 << column.index(), row.index().abs_diff(other.index()));
        ValueSet::from_bits(self.all & (queen | queen << distance | queen >> distance))
    }

    fn most_ruled_out(&self) -> usize {
        3
    }

    #[inline]
    fn candidates(&self, row: Cell) -> ValueSet {
        let diagonals = self.rising >> row.index() | self.falling >> (Value::COUNT - row.index());
        ValueSet::from_bits(self.all & !(self.columns | diagonals as u32))
    }

    #[inline]
    fn place(&mut self, row: Cell, column: Value) {
        self.by_row[row.index()] = Some(column);
        self.toggle(row.index(), column.index());
    }

    #[inline]
    fn undo(&mut self, row: Cell, column: Value) {
        self.by_row[row.index()] = None;
        self.toggle(row.index(), column.index());
    }
}

/// Each row's column, as in `queens:2,4,.,.`.
impl fmt::Display for Queens {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (row, column) in self.by_row[..self.size()].iter().enumerate() {
            formatter.write_str(if row == 0 { "queens:" } else { "," })?;
            match column {
                Some(column) => column.fmt(formatter)?,
                None => formatter.write_str(".")?,
            }
        }
        Ok(())
    }
}
