//! How the core's values cross to JavaScript, with the TypeScript types that `Tsify` derives.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Plain objects, `null` for `None`, and counts as plain numbers, which are exact up to 2⁵³.
const PLAIN: Serializer = Serializer::json_compatible();

/// A `T` in JavaScript. An export that returns one is declared with `T`'s TypeScript type.
pub type Js<T> = <T as Tsify>::JsType;

/// `value` as plain JavaScript data.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&PLAIN)?)
}

/// [`to_js`] for a value whose type has a name in TypeScript.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Result<Js<T>, JsValue> {
    Ok(to_js(value)?.unchecked_into())
}

// The types whose `Serialize` is written by hand.
#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"
/** An index in reading order, from 0. */
export type Cell = number;
export type Digit = number;
/** In reading order. */
export type CellSet = Cell[];
/** In ascending order. */
export type DigitSet = Digit[];
/** A digit, or the column of a queen from 1. */
export type Value = number;
/** In ascending order. */
export type ValueSet = Value[];
export type ValueList = Value[];
/** 16, 36 or 81 characters, with `.` for a blank. */
export type Board = string;
/** A `Board`, or the columns of queens by row, as in `queens:2,4,.,.`. */
export type Puzzle = string;
export type Technique = string;
type Suffix<Part extends string, Unnamed extends Part> = "" | `-${Exclude<Part, Unnamed>}`;
export type Strategy =
  | Preset
  | `${Exclude<CellRule, Preset>}${Suffix<DigitOrder, "ascending">}${Suffix<Inference, "none">}`;
"#;
