//! Boards on their way in from JavaScript.

use wasm_bindgen::prelude::*;

use super::error::{Code, js_error};
use crate::Board;

#[derive(Debug, serde::Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum LineError {
    #[error("a board is 81 cells of 1–9, with . or 0 for a blank")]
    NotALine,
}

/// Reads the one puzzle in `text`, or gives the error to throw.
pub fn read_board(text: &str) -> Result<Board, JsValue> {
    let line: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    Board::from_line(&line).ok_or_else(|| js_error(Code::BadPuzzle, &LineError::NotALine))
}
