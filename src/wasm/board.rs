//! Boards on their way in from JavaScript, and out.

use wasm_bindgen::prelude::*;

use super::error::read_error;
use crate::{Board, text};

/// Reads the one puzzle in `text`, or gives the error to throw.
pub fn read_board(text: &str) -> Result<Board, JsValue> {
    text::parse_one(text.as_bytes()).map_err(read_error)
}

/// The one puzzle in `text`, as 81 characters.
#[wasm_bindgen(js_name = readBoard)]
pub fn normalize_board(text: &str) -> Result<String, JsValue> {
    Ok(read_board(text)?.to_string())
}

/// The boards end to end, because one long string crosses much faster than many short ones.
pub fn join_boards(boards: impl IntoIterator<Item = Board>) -> String {
    let mut joined = String::new();
    for board in boards {
        joined.push_str(str::from_utf8(&board.to_line()).unwrap_or_default());
    }
    joined
}
