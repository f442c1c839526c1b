//! `validate`.

use wasm_bindgen::prelude::*;

use super::board::read_board;
use super::to_js;

/// The conflicts of `board`.
#[wasm_bindgen]
pub fn validate(board: &str) -> Result<JsValue, JsValue> {
    to_js(&crate::validate::validate(&read_board(board)?))
}
