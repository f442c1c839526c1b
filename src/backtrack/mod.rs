//! The teaching search: one depth-first search, for every [`Strategy`] and every [`Problem`], with
//! every step counted.
//!
//! To learn how it works, read four short files in this order:
//!
//! 1. `problem.rs`: all that the search knows about a problem. `queens.rs` is an example.
//! 2. `search.rs`: place a value, search on, and undo it if that fails.
//! 3. `choose.rs`: which variable comes next, and in what order its values are tried.
//! 4. `infer.rs`: what can be ruled out before a choice.
//!
//! They are the definition. `explain/` gives the reasons for a step by making its choice again and
//! taking notes, and `fast/` is only a quicker way to make the same steps on a Sudoku.
//!
//! ```
//! use undoku::backtrack::{DEFAULT_MAX_STEPS, count};
//! use undoku::board::Board;
//!
//! let board = Board::from_line(b"3......31.3..314").unwrap();
//! let undos = |name: &str| count(&board, name.parse().unwrap(), DEFAULT_MAX_STEPS).undos;
//! assert_eq!([undos("naive"), undos("first-fc"), undos("first-mac")], [8, 4, 0]);
//! ```

mod choose;
mod engine;
mod explain;
#[cfg(not(feature = "plain-search"))]
mod fast;
mod infer;
mod parts;
mod pick;
mod presets;
mod problem;
mod puzzle;
mod queens;
mod reason;
mod search;
mod start;
mod step;
mod step_source;
mod strategy;
mod sudoku;
mod value;

pub use explain::{
    Blockers, Choice, DeadEnd, Forced, Judgement, LastStep, Moment, Move, NoPlace, RuledOut,
};
pub use parts::{CellRule, DigitOrder, Inference, Preset};
pub use problem::Problem;
pub use puzzle::{Puzzle, QueensError};
pub use queens::Queens;
pub use reason::{Cause, CellReason, Removal, TiedCell};
pub use search::Search;
pub use start::{count, search, search_sudoku};
pub use step::{Counts, Depths, Goal, Outcome, Placement, Step, StepKind, Tally};
pub use step_source::StepSource;
pub use strategy::{Strategy, StrategyInfo, UnknownStrategy};
pub use sudoku::Sudoku;
pub use value::{Value, ValueList, ValueSet};

/// The step limit of a run unless another is given.
pub const DEFAULT_MAX_STEPS: u64 = 200_000_000;

/// The highest step limit that a front end accepts. Every count then fits a JavaScript number.
pub const STEP_LIMIT_CEILING: u64 = 1_000_000_000_000;
