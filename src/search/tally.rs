//! What is counted in a run, and whole runs made for their counts alone.

use serde::Serialize;

use super::{Search, Strategy};
use crate::board::Board;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It filled the board.
    Solved,
    /// It tried everything.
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
}

/// The result of a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// The strategy that ran.
    pub strategy: Strategy,
    /// How it ended.
    pub outcome: Outcome,
    /// See [`Counts::placements`].
    pub placements: u64,
    /// See [`Counts::undos`].
    pub undos: u64,
    /// See [`Counts::lookups`].
    pub lookups: u64,
}

/// Runs one strategy to its end, or for `max_steps` steps.
pub fn count(board: &Board, strategy: Strategy, max_steps: u64) -> Tally {
    let mut search = Search::new(board, strategy);
    search.advance(max_steps);
    search.tally()
}

/// Runs each strategy on the same board.
pub fn compare(board: &Board, strategies: &[Strategy], max_steps: u64) -> Vec<Tally> {
    strategies.iter().map(|&strategy| count(board, strategy, max_steps)).collect()
}
