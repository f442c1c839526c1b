//! `grade`.

use wasm_bindgen::prelude::*;

use super::board::read_board;
use super::error::{Code, js_error};
use super::to_js;

/// The grade of `board`.
#[wasm_bindgen]
pub fn grade(board: &str) -> Result<JsValue, JsValue> {
    let grade = crate::grade::grade(&read_board(board)?);
    to_js(&grade.map_err(|error| js_error(Code::BadPuzzle, &error))?)
}
