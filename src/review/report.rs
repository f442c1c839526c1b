//! What a review says.

use serde::Serialize;

use super::fault::Fault;
use super::matcher::FirstDifference;
use crate::backtrack::Strategy;
use crate::board::{Board, DigitSet};
use crate::text::ReadError;

/// Why a log ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// Not known. The log is as someone printed and copied it, and may have lost either end.
    #[default]
    Printed,
    /// The run was cut off.
    Stopped,
    /// The solver ended, and the log is known to have its every board.
    Whole,
}

/// How a solver did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ReviewOutcome {
    /// A board solves the puzzle. A log can't show whether it was then returned.
    Solved,
    /// The puzzle has no solution, and the solver didn't claim one.
    Unsolvable,
    /// The puzzle's givens clash, and the solver didn't claim a solution.
    Conflict,
    /// The log shows neither a solution nor a mistake. [`Review::missing`] says what it lacks.
    Incomplete,
    /// The log shows a mistake, and no solution.
    Failed,
}

impl ReviewOutcome {
    /// Its name, as it is serialized.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
            Self::Incomplete => "incomplete",
            Self::Failed => "failed",
        }
    }
}

/// What an incomplete log lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Missing {
    /// Its first board may not be the puzzle.
    Start,
    /// It stops before the search is seen to end.
    End,
    /// It stops one digit short of a solution, as when the solver prints after its base case.
    LastBoard,
}

/// How much of a log was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    /// The whole boards.
    pub boards: u64,
    /// The line on which the first of them starts, from 1, if the log was text.
    pub first_line: Option<u64>,
    /// The line on which the last of them ends.
    pub last_line: Option<u64>,
    /// The lines that are neither empty nor part of a board.
    pub skipped: u64,
}

/// The findings on one log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// How the solver did.
    pub outcome: ReviewOutcome,
    /// The placements from board to board, up to the first solution.
    pub placements: u64,
    /// The undos from board to board, up to the first solution.
    pub undos: u64,
    /// The boards that are solutions, if the goal is to find all. The counts then go to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    /// The strategies that make exactly those steps.
    pub same_as: Vec<Strategy>,
    /// What explains the failure, if the outcome is [`ReviewOutcome::Failed`].
    pub fault: Option<Fault>,
    /// What the log lacks, if the outcome is [`ReviewOutcome::Incomplete`].
    pub missing: Option<Missing>,
    /// For an incomplete log: the mistake that it shows if the solver really ended there.
    pub possible_fault: Option<Fault>,
    /// How much was read.
    pub read: Extent,
    /// The first board.
    pub puzzle: Board,
    /// Where the steps leave the strategy that they follow longest, if none is the same.
    pub first_difference: Option<FirstDifference>,
    /// Whether the counts may be low, because boards are missing or because digits were left
    /// behind, which hides their being placed again.
    pub approximate: bool,
    /// Whether any board repeats a digit, which is no fault in itself.
    pub has_clash: bool,
    /// The digits that it never placed.
    pub never_placed: DigitSet,
}

/// Why a log can't be reviewed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ReviewError {
    /// No line of the text is a board.
    #[error("the log holds no board: print the board at the top of the recursive function")]
    NoBoardInLog,
    /// The boards have too little in common to be steps of one search.
    #[error("this is a list of different puzzles, not a solver's log")]
    NotALog,
    /// No board is the puzzle that was asked for, or that puzzle with digits added.
    #[error("the log starts with another puzzle: {found}")]
    OtherPuzzle {
        /// The first board.
        found: Board,
    },
    /// A board differs in size from the first.
    #[error("board {} of the log differs in size from the first", index + 1)]
    OtherSizeInLog {
        /// Which, from 0.
        index: u64,
    },
    /// The text can't be read.
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] ReadError),
}
