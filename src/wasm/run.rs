//! A run as the player drives it. Steps cross as `f64`, which holds every count exactly.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::board::read_board;
use super::{named, to_js};
use crate::search::{self, Query};

/// See [`search::Run`].
#[wasm_bindgen]
pub struct Run(search::Run);

/// See [`search::Errand`].
#[wasm_bindgen]
pub struct Errand(search::Errand);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, strategy: &str, max_steps: f64) -> Result<Run, JsValue> {
        Ok(Self(search::Run::new(&read_board(board)?, named(strategy)?, max_steps as u64)))
    }

    pub fn count(&mut self) -> bool {
        self.0.count()
    }

    #[wasm_bindgen(js_name = raiseLimit)]
    pub fn raise_limit(&mut self, max_steps: f64) {
        self.0.raise_limit(max_steps as u64);
    }

    pub fn progress(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.progress())
    }

    pub fn seek(&mut self, step: f64) -> bool {
        self.0.seek(step as u64)
    }

    pub fn moment(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.moment())
    }

    pub fn sharpen(&mut self, from: f64, to: f64) -> bool {
        self.0.sharpen(from as u64, to as u64)
    }

    pub fn picture(&self, from: f64, to: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.picture(from as u64, to as u64))
    }

    #[wasm_bindgen(js_name = deadEndAfter)]
    pub fn dead_end_after(&self, step: f64) -> Errand {
        Errand(self.0.errand(Query::DeadEndAfter(step as u64)))
    }

    #[wasm_bindgen(js_name = deadEndBefore)]
    pub fn dead_end_before(&self, step: f64) -> Errand {
        Errand(self.0.errand(Query::DeadEndBefore(step as u64)))
    }

    #[wasm_bindgen(js_name = placementAt)]
    pub fn placement_at(&self, step: f64, level: usize) -> Errand {
        Errand(self.0.errand(Query::Placement { step: step as u64, level }))
    }

    #[wasm_bindgen(js_name = costliestGuess)]
    pub fn costliest_guess(&self) -> Errand {
        Errand(self.0.errand(Query::CostliestGuess))
    }

    pub fn question(&self, from: f64, about_guess: bool) -> Errand {
        Errand(self.0.errand(Query::Question { from: from as u64, about_guess }))
    }

    /// The finding, `null` if there is none, or `undefined` while there is more to do.
    pub fn work(&mut self, errand: &mut Errand) -> Result<JsValue, JsValue> {
        match self.0.work(&mut errand.0) {
            Poll::Ready(finding) => to_js(&finding),
            Poll::Pending => Ok(JsValue::UNDEFINED),
        }
    }
}
