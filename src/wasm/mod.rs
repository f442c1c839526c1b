//! The only module that knows JavaScript. It converts and holds no logic.
//!
//! `www/api` checks types and ranges before it calls in. Every export that can fail returns a
//! `Result`, because a panic would poison the instance.

mod batch;
mod board;
mod check;
mod error;
mod generate;
mod grade;
mod grids;
mod lab;
mod parse;
mod run;
mod search;
mod solve;
mod validate;

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Plain objects, `null` for `None`, and counts as plain numbers, which are exact up to 2⁵³.
const PLAIN: Serializer = Serializer::json_compatible();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// `value` as plain JavaScript data.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&PLAIN)?)
}

/// The strategy, symmetry or difficulty with this name, or the error to throw.
fn named<T: FromStr<Err: Display + Serialize>>(name: &str) -> Result<T, JsValue> {
    name.parse().map_err(|cause| error::js_error(error::Code::BadOption, &cause))
}
