//! The teaching search for a 9×9 [`Board`] and the five presets. [`crate::backtrack`] is the same
//! search for every strategy and size.
//!
//! ```
//! use undoku::{Board, search::{self, Strategy}};
//!
//! let classic = Board::from_line(
//!     b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
//! ).unwrap();
//! let strategies = [Strategy::Naive, Strategy::Optimized];
//! let tallies = search::compare(&classic, &strategies, search::DEFAULT_MAX_STEPS);
//! assert_eq!((tallies[0].undos, tallies[1].undos), (4157, 0));
//! ```

mod moment;
mod run;
mod steps;

use std::str::FromStr;

use serde::Serialize;

pub use crate::backtrack::{
    Bar, Counts, DEFAULT_MAX_STEPS, Depths, Fate, Grounds, Outcome, PendingQuery as Errand,
    Picture, Preset as Strategy, Query, STEP_LIMIT_CEILING, Step, StepKind,
};
pub use moment::{DeadEnd, LastStep, Moment};
pub use run::{Finding, Progress, Run};
pub use steps::{Placement, Search, Snapshot, Trace};

use crate::backtrack;
use crate::board::Board;

/// A name that is no preset's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename = "unknownStrategy")]
#[error("\"{name}\" is not a strategy: use naive, forward, optimized, book or singles")]
pub struct UnknownStrategy {
    /// The name that was given.
    pub name: String,
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|strategy| strategy.name() == name);
        known.ok_or_else(|| UnknownStrategy { name: name.into() })
    }
}

/// A [`backtrack::Tally`] with its strategy.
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

impl Tally {
    fn of(strategy: Strategy, tally: backtrack::Tally) -> Self {
        let backtrack::Tally { outcome, placements, undos, lookups } = tally;
        Self { strategy, outcome, placements, undos, lookups }
    }
}

/// Runs one strategy to its end, or for `max_steps` steps.
pub fn count(board: &Board, strategy: Strategy, max_steps: u64) -> Tally {
    Tally::of(strategy, backtrack::count(&(*board).into(), strategy.into(), max_steps))
}

/// Runs each strategy on the same board.
pub fn compare(board: &Board, strategies: &[Strategy], max_steps: u64) -> Vec<Tally> {
    strategies.iter().map(|&strategy| count(board, strategy, max_steps)).collect()
}
