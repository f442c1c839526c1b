//! A board of either problem, for the code that takes both.

use std::fmt;

use serde::Serialize;

use super::{Problem, Queens, Strategy, Sudoku, Value};
use crate::board::{Board, Cell, Digit, Dimensions};

/// A Sudoku or a chessboard, with the values that are on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A Sudoku of any size.
    Sudoku(Board),
    /// N-Queens.
    Queens(Queens),
}

/// Why `queens:N` is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum QueensError {
    /// N is not a size that a board can have.
    #[error("queens:N takes a whole number N from {min} to {max}, not \"{found}\"")]
    QueensSize {
        /// The start of what was written for N.
        found: String,
        /// The least size.
        min: usize,
        /// The greatest size.
        max: usize,
    },
    /// The strategy [is for Sudoku only](Strategy::is_sudoku_only).
    #[error(
        "{strategy} has no meaning for queens: book miscounts a Sudoku's digits, and singles and \
         norvig look for a digit's place in a row, column or box; try mrv-fc"
    )]
    QueensStrategy {
        /// The strategy.
        strategy: Strategy,
    },
    /// It was given where only a Sudoku goes.
    #[error("this takes only a Sudoku: queens:N goes in compare, trace and the player")]
    SudokuOnly,
}

impl Puzzle {
    /// Reads `queens:N`, in any case. It gives `None` unless `text` is one line that starts so.
    ///
    /// ```
    /// use undoku::backtrack::Puzzle;
    ///
    /// assert_eq!(Puzzle::read_queens("queens:4").unwrap()?.to_string(), "queens:.,.,.,.");
    /// assert!(Puzzle::read_queens("queens:3").unwrap().is_err());
    /// # Ok::<(), undoku::backtrack::QueensError>(())
    /// ```
    pub fn read_queens(text: &str) -> Option<Result<Self, QueensError>> {
        let line = text.strip_prefix("\u{feff}").unwrap_or(text).trim_ascii();
        let (name, rest) = line.split_at_checked("queens".len())?;
        let rest = rest.trim_ascii();
        // A Chinese keyboard types the wide colon.
        let size = rest.strip_prefix(":").or(rest.strip_prefix("："))?.trim_ascii();
        if !name.eq_ignore_ascii_case("queens") || line.bytes().any(|byte| byte == b'\n') {
            return None;
        }
        Some(size.parse().ok().and_then(Queens::new).map(Self::Queens).ok_or_else(|| {
            let (min, max) = Queens::SIZES.into_inner();
            QueensError::QueensSize { found: size[..size.floor_char_boundary(40)].into(), min, max }
        }))
    }

    /// It as a user gives it: a Sudoku's cells, or `queens:N`.
    pub fn name(&self) -> String {
        match self {
            Self::Sudoku(board) => board.to_string(),
            Self::Queens(queens) => format!("queens:{}", queens.size()),
        }
    }

    /// Its board, if it is a Sudoku.
    pub fn sudoku(&self) -> Option<&Board> {
        if let Self::Sudoku(board) = self { Some(board) } else { None }
    }

    /// Its size, and that of its boxes. A chessboard is one box.
    pub fn dimensions(&self) -> Dimensions {
        match self {
            Self::Sudoku(board) => board.shape().into(),
            Self::Queens(queens) => {
                let size = queens.size();
                Dimensions { problem: "queens", size, box_rows: size, box_columns: size }
            }
        }
    }

    /// It as the search sees it.
    pub fn problem(&self) -> Box<dyn Problem> {
        match self {
            Self::Sudoku(board) => Box::new(Sudoku::new(board)),
            Self::Queens(queens) => Box::new(*queens),
        }
    }

    /// The value in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Value> {
        match self {
            Self::Sudoku(board) => board.get(cell).map(Value::from),
            Self::Queens(queens) => queens.get(cell),
        }
    }

    /// Fills or clears `cell`.
    pub(super) fn set(&mut self, cell: Cell, value: Option<Value>) {
        match self {
            Self::Sudoku(board) => board.set(cell, value.and_then(|it| Digit::new(it.get()))),
            Self::Queens(queens) => {
                queens.get(cell).inspect(|&column| queens.undo(cell, column));
                value.inspect(|&column| queens.place(cell, column));
            }
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sudoku(board) => board.fmt(formatter),
            Self::Queens(queens) => queens.fmt(formatter),
        }
    }
}

impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
