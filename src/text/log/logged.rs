//! What is read from a log.

use crate::board::Board;

/// One board of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logged {
    /// The board, with a blank for each stray.
    pub board: Board,
    /// The cells that hold something other than a digit of its size or a blank, in reading order.
    pub strays: Vec<Stray>,
    /// Its first line, from 1.
    pub line: u64,
    /// Part of a board was skipped just before it. On the first board, the log has lost its start.
    pub follows_gap: bool,
}

/// What a solver wrote in a cell in place of a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    /// The cell, from 0 in reading order.
    pub cell: usize,
    /// Such as `10`, or the `:` that follows `9`.
    pub text: String,
}

/// What was read from a log, and what was not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LogSummary {
    /// How many whole boards it has.
    pub boards: u64,
    /// The first line of the first board, from 1.
    pub first_line: u64,
    /// The last line of the last board.
    pub last_line: u64,
    /// How many lines have text and no part of a whole board. Rules don't count.
    pub skipped_lines: u64,
    /// In how many places between whole boards part of a board was skipped.
    pub broken_boards: u64,
    /// It starts inside a board.
    pub is_start_cut: bool,
    /// It ends inside a board.
    pub is_end_cut: bool,
}
