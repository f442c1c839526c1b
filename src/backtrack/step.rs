//! Steps, the placements that they make, and what is counted of them.

use serde::Serialize;

use super::{Value, ValueList};
use crate::board::{Cell, Digit};

/// How many solutions a search looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// It ends at the first.
    #[default]
    First,
    /// It counts each, and goes on as from a dead end.
    All,
}

/// A placement or an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// A digit goes on the board.
    Place,
    /// The latest digit comes off again.
    Undo,
}

/// One step of a search. Those of a Sudoku solver's log are of a [`Digit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_params = "V = Value"))]
pub struct Step<V = Value> {
    /// What happened.
    #[serde(rename = "type")]
    pub kind: StepKind,
    /// Where.
    pub cell: Cell,
    /// To which digit, or a queen's column.
    pub digit: V,
}

impl From<Step<Digit>> for Step {
    fn from(Step { kind, cell, digit }: Step<Digit>) -> Self {
        Self { kind, cell, digit: digit.into() }
    }
}

/// A digit that the search has placed: one level of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Placement {
    /// The cell that was chosen.
    pub cell: Cell,
    /// The digit that is being tried.
    pub digit: Value,
    /// Every digit that the search tries in this cell, in the order that it tries them.
    pub options: ValueList,
    /// The step that placed it, from 1.
    pub step: u64,
    /// The solutions that had been found before that step.
    #[serde(skip)]
    pub solutions_before: u64,
}

impl Placement {
    /// The placement of `digit` by the step that brings the work to `counts`.
    #[inline(always)]
    pub fn new(cell: Cell, digit: Value, options: ValueList, counts: Counts) -> Self {
        Self { cell, digit, options, step: counts.steps(), solutions_before: counts.solutions }
    }

    /// The digit to try if this one fails. While there is one, this placement is an open guess.
    #[inline]
    pub fn next_option(&self) -> Option<Value> {
        self.options.after(self.digit)
    }

    /// If it comes off as the work reaches `counts`: the undos that it cost, its own included, and
    /// the solutions that it led to. Half the steps between are undos.
    pub(crate) fn result_at(&self, counts: Counts) -> (u64, u64) {
        ((counts.steps() - self.step).div_ceil(2), counts.solutions - self.solutions_before)
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It found a solution.
    Solved,
    /// It tried everything, and found none.
    Unsolvable,
    /// The givens clash, so it made no step.
    Conflict,
    /// It reached its step limit and needed another step.
    Stopped,
}

impl Outcome {
    /// Its name in the API, the element and the console.
    pub const fn name(self) -> &'static str {
        ["solved", "unsolvable", "conflict", "stopped"][self as usize]
    }
}

/// The work that a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Digits placed.
    pub placements: u64,
    /// Digits taken off again.
    pub undos: u64,
    /// Times that one cell's candidates, or one digit's places in a unit, were worked out.
    pub lookups: u64,
    /// Solutions found.
    pub solutions: u64,
}

impl Counts {
    /// Placements and undos together.
    #[inline]
    pub const fn steps(self) -> u64 {
        self.placements + self.undos
    }
}

/// The result of a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    /// How it ended.
    pub outcome: Outcome,
    /// Digits placed.
    pub placements: u64,
    /// Digits taken off again.
    pub undos: u64,
    /// Times that one cell's candidates, or one digit's places in a unit, were worked out.
    pub lookups: u64,
    /// Solutions found, if the goal is to find all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
}

/// The least and greatest number of standing placements over some steps, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths {
    /// This many placements stood throughout.
    pub least: u8,
    /// No more than this many ever stood.
    pub greatest: u8,
}

impl Depths {
    #[inline]
    pub(crate) fn at(depth: usize) -> Self {
        Self { least: depth as u8, greatest: depth as u8 }
    }

    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), greatest: self.greatest.max(other.greatest) }
    }
}
