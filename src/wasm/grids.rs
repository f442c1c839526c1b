//! `grids`.

use wasm_bindgen::prelude::*;

use super::board::join_boards;
use super::error::{Code, js_error};
use crate::board::Digit;
use crate::grids::{FIRST_DIGIT, Grids, MAX_GRIDS};

/// The most grids that can be asked for.
#[wasm_bindgen(js_name = maxGrids)]
pub fn max_grids() -> u32 {
    MAX_GRIDS as u32
}

/// The grids from number `start` up to `end` whose top-left digit is `first`, joined.
#[wasm_bindgen]
pub fn grids(start: usize, end: u32, first: Option<u8>) -> Result<String, JsValue> {
    let first = first
        .map_or(Some(FIRST_DIGIT), Digit::new)
        .ok_or_else(|| JsError::new("first must be a digit"))?;
    let grids = Grids::new(end.into(), first).map_err(|error| js_error(Code::BadOption, &error))?;
    Ok(join_boards(grids.skip(start)))
}
