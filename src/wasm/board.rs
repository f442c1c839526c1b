//! Boards on their way in from JavaScript, and out.

use wasm_bindgen::prelude::*;

use super::error::{queens_error, read_error};
use super::{Js, typed};
use crate::backtrack::{Puzzle, QueensError};
use crate::board::{Board, Dimensions, Shape};
use crate::text;

/// Reads the one puzzle in `text`, which may be `queens:N`, or gives the error to throw.
pub fn read_puzzle(text: &str) -> Result<Puzzle, JsValue> {
    match Puzzle::read_queens(text) {
        Some(queens) => queens.map_err(queens_error),
        None => text::parse_one(text.as_bytes()).map(Puzzle::Sudoku).map_err(read_error),
    }
}

/// [`read_puzzle`] where only a Sudoku goes.
pub fn read_board(text: &str) -> Result<Board, JsValue> {
    refuse_queens(text)?;
    text::parse_one(text.as_bytes()).map_err(read_error)
}

/// Gives the error to throw if `text` is `queens:N`.
#[cfg_attr(feature = "site", wasm_bindgen(js_name = refuseQueens))]
pub fn refuse_queens(text: &str) -> Result<(), JsValue> {
    Puzzle::read_queens(text).map_or(Ok(()), |_| Err(queens_error(QueensError::SudokuOnly)))
}

/// The one puzzle in `text`, as 16, 36 or 81 characters or as `queens:N`.
#[wasm_bindgen(js_name = readPuzzle)]
pub fn normalize_puzzle(text: &str) -> Result<String, JsValue> {
    Ok(read_puzzle(text)?.name())
}

/// The one Sudoku in `text`, as 16, 36 or 81 characters.
#[wasm_bindgen(js_name = readBoard)]
pub fn normalize_board(text: &str) -> Result<String, JsValue> {
    Ok(read_board(text)?.to_string())
}

/// The shape of a board with this many cells.
#[wasm_bindgen(js_name = shapeOf)]
pub fn shape_of(cell_count: usize) -> Result<Js<Dimensions>, JsValue> {
    let shape = Shape::with_cell_count(cell_count);
    typed(&Dimensions::from(shape.ok_or_else(|| JsError::new("a board has 16, 36 or 81 cells"))?))
}

/// The boards end to end, because one long string crosses much faster than many short ones.
pub fn join_boards(boards: impl IntoIterator<Item = Board>) -> String {
    let mut joined = String::new();
    for board in boards {
        let line = &board.padded().to_line()[..board.shape().cell_count()];
        joined.push_str(str::from_utf8(line).unwrap_or_default());
    }
    joined
}
