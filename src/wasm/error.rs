//! The core's errors as JavaScript `Error`s with `code`, `reason` and perhaps `line`.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::backtrack::QueensError;
use crate::text::ReadError;

/// An error's `code`.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadPuzzle,
    BadOption,
    TooLarge,
    NotFound,
}

/// What to throw for `error`: its text is the message, and its serialized form the `reason`.
pub fn js_error(code: Code, error: &(impl Display + Serialize)) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string()).into();
    set(&thrown, "code", &to_js(&code).unwrap_or_default());
    set(&thrown, "reason", &to_js(error).unwrap_or_default());
    thrown
}

/// What to throw for text that could not be read.
pub fn read_error(error: ReadError) -> JsValue {
    let code = if error.is_too_large() { Code::TooLarge } else { Code::BadPuzzle };
    let thrown = js_error(code, &error);
    if let Some(line) = error.line() {
        set(&thrown, "line", &(line as f64).into());
    }
    thrown
}

/// What to throw when `queens:N` is refused.
pub fn queens_error(error: QueensError) -> JsValue {
    let is_option = matches!(error, QueensError::QueensStrategy { .. });
    js_error(if is_option { Code::BadOption } else { Code::BadPuzzle }, &error)
}

fn set(error: &JsValue, key: &str, value: &JsValue) {
    // Setting a property of a new `Error` cannot fail.
    let _ = js_sys::Reflect::set(error, &key.into(), value);
}

/// The strategy, symmetry or difficulty with this name, or the error to throw.
pub fn parse_name<T: FromStr<Err: Display + Serialize>>(name: &str) -> Result<T, JsValue> {
    name.parse().map_err(|cause| js_error(Code::BadOption, &cause))
}
