//! The only module that knows JavaScript. It converts and holds no logic.
//!
//! `www/api` checks types and ranges before it calls in. Every export that can fail returns a
//! `Result`, because a panic would poison the instance.

// Without `site`, some of the shared helpers have no caller.
#![cfg_attr(not(feature = "site"), allow(dead_code))]

#[cfg(feature = "site")]
mod batch;
mod board;
#[cfg(feature = "site")]
mod check;
mod error;
#[cfg(feature = "site")]
mod generate;
#[cfg(feature = "site")]
mod grade;
#[cfg(feature = "site")]
mod grids;
mod lab;
#[cfg(feature = "site")]
mod parse;
#[cfg(feature = "site")]
mod review;
mod run;
mod search;
#[cfg(feature = "site")]
mod solve;
mod types;
mod validate;

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use types::{Js, to_js, typed};

#[cfg(feature = "site")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The strategy, symmetry or difficulty with this name, or the error to throw.
fn named<T: FromStr<Err: Display + Serialize>>(name: &str) -> Result<T, JsValue> {
    name.parse().map_err(|cause| error::js_error(error::Code::BadOption, &cause))
}
