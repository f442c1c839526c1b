//! The search behind `trace` and `compare`. Step counts cross as `f64`, which holds them exactly.

use wasm_bindgen::prelude::*;

use super::board::read_puzzle;
use super::error::queens_error;
use super::{Js, parse_name, to_js, typed};
use crate::backtrack::{self, Goal, StepKind, StepSource, Strategy, Tally};

/// The goal that the option `all` stands for.
pub fn goal(all: Option<bool>) -> Goal {
    if all == Some(true) { Goal::All } else { Goal::First }
}

/// The search with these arguments before its first step, or the error to throw.
pub fn start(
    puzzle: &str,
    strategy: &str,
    all: Option<bool>,
) -> Result<Box<dyn StepSource>, JsValue> {
    backtrack::search(&read_puzzle(puzzle)?, parse_name(strategy)?, goal(all)).map_err(queens_error)
}

/// Every strategy with its parts: the presets, then the combinations.
#[wasm_bindgen(unchecked_return_type = "StrategyInfo[]")]
pub fn strategies() -> Result<JsValue, JsValue> {
    to_js(&Strategy::all().map(Strategy::info).collect::<Vec<_>>())
}

/// The step limit unless another is given.
#[wasm_bindgen(js_name = defaultMaxSteps)]
pub fn default_max_steps() -> f64 {
    backtrack::DEFAULT_MAX_STEPS as f64
}

/// The highest step limit.
#[wasm_bindgen(js_name = stepLimitCeiling)]
pub fn step_limit_ceiling() -> f64 {
    backtrack::STEP_LIMIT_CEILING as f64
}

/// A search that goes forward only.
#[wasm_bindgen]
pub struct Stepper(Box<dyn StepSource>);

#[wasm_bindgen]
impl Stepper {
    /// The search before its first step.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, strategy: &str, all: Option<bool>) -> Result<Stepper, JsValue> {
        Ok(Self(start(puzzle, strategy, all)?))
    }

    /// Makes up to `steps` steps, and tells whether it needs more.
    pub fn advance(&mut self, steps: f64) -> bool {
        self.0.advance(steps as u64);
        self.0.outcome().is_none()
    }

    /// Makes up to `steps` steps, and gives three bytes for each: 1 if an undo, cell and digit.
    pub fn take(&mut self, steps: usize) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(steps * 3);
        for step in self.0.by_ref().take(steps) {
            let is_undo = step.kind == StepKind::Undo;
            bytes.extend([is_undo.into(), step.cell.index() as u8, step.digit.get()]);
        }
        bytes
    }

    /// The result of a run that ends here.
    pub fn tally(&self) -> Result<Js<Tally>, JsValue> {
        typed(&self.0.tally())
    }
}
