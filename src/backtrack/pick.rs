//! The result of a choice, and the notes that are taken while it is made.

use super::{CellReason, Removal, Value, ValueList};
use crate::board::{Cell, CellSet, Unit};

/// A cell and the values to try in it. With no value it is a dead end, perhaps at no one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pick {
    pub cell: Option<Cell>,
    pub options: ValueList,
}

impl Pick {
    #[inline(always)]
    pub fn of(cell: Cell, options: impl Into<ValueList>) -> Self {
        Self { cell: Some(cell), options: options.into() }
    }

    #[inline(always)]
    pub fn empty_domain(cell: Cell, notes: &mut (impl Notes + ?Sized)) -> Self {
        notes.because(&|| CellReason::EmptyDomain);
        Self { cell: Some(cell), ..Self::default() }
    }

    #[inline(always)]
    pub fn no_place(digit: Value, unit: Unit, notes: &mut (impl Notes + ?Sized)) -> Self {
        notes.because(&|| CellReason::NoPlace { digit, unit });
        Self::default()
    }
}

/// Is told what a choice looks up, removes and decides. A search only counts the lookups, in a
/// `u64`, so reasons cost nothing until a step is explained.
pub(super) trait Notes {
    fn looked_at(&mut self, cell: Cell);
    fn looked_at_each(&mut self, cells: CellSet);
    /// The places of this many values, each in one unit.
    fn looked_for_places(&mut self, count: usize);
    #[inline(always)]
    fn removed(&mut self, _: Removal) {}
    #[inline(always)]
    fn because(&mut self, _: &dyn Fn() -> CellReason) {}
}

impl Notes for u64 {
    #[inline]
    fn looked_at(&mut self, _: Cell) {
        *self += 1;
    }

    #[inline]
    fn looked_at_each(&mut self, cells: CellSet) {
        *self += cells.len() as u64;
    }

    #[inline]
    fn looked_for_places(&mut self, count: usize) {
        *self += count as u64;
    }
}
