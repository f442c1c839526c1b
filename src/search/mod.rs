//! The teaching search: one depth-first search, five ways to choose a cell, and every step counted.
//!
//! Nothing is recorded. A [`Search`] is a small machine whose state is its path, so it can be
//! copied, and any step of a long run is a short replay from a copy that one quick survey kept.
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

mod errand;
mod machine;
mod moment;
mod picture;
mod position;
mod profile;
mod run;
mod sprint;
mod strategy;
mod survey;
mod tally;
mod trace;

use survey::Survey;

pub use errand::{Errand, Fate, Finding, Query};
pub use machine::{Placement, Search, Step, StepKind};
pub use moment::{DeadEnd, Grounds, LastStep, Moment};
pub use picture::{Bar, Picture};
pub use profile::Depths;
pub use run::{Progress, Run};
pub use strategy::{Strategy, UnknownStrategy};
pub use tally::{Counts, Outcome, Tally, compare, count};
pub use trace::{Snapshot, Trace};

/// The step limit of a run unless another is given.
pub const DEFAULT_MAX_STEPS: u64 = 200_000_000;

/// The highest step limit that a front end accepts. Every count then fits a JavaScript number.
pub const STEP_LIMIT_CEILING: u64 = 1_000_000_000_000;
