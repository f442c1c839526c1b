//! A run as the player and `trace` drive it. Steps cross as `f64`, which holds every count exactly.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::search::start;
use super::{Js, to_js, typed};
use crate::backtrack::{Judgement, Moment, Move, Value};
use crate::board::Cell;
use crate::replay::{self, Progress, Query, Snapshot, Timeline};

/// See [`replay::Run`].
#[wasm_bindgen]
pub struct Run(replay::Run);

/// See [`replay::PendingQuery`].
#[wasm_bindgen]
pub struct PendingQuery(replay::PendingQuery);

impl From<replay::Run> for Run {
    fn from(run: replay::Run) -> Self {
        Self(run)
    }
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &str,
        strategy: &str,
        max_steps: f64,
        all: Option<bool>,
    ) -> Result<Run, JsValue> {
        Ok(Self(replay::Run::new(start(puzzle, strategy, all)?, max_steps as u64)))
    }

    pub fn count(&mut self) -> bool {
        self.0.count()
    }

    #[wasm_bindgen(js_name = raiseLimit)]
    pub fn raise_limit(&mut self, max_steps: f64) {
        self.0.raise_limit(max_steps as u64);
    }

    pub fn progress(&self) -> Result<Js<Progress>, JsValue> {
        typed(&self.0.progress())
    }

    pub fn seek(&mut self, step: f64) -> bool {
        self.0.seek(step as u64)
    }

    pub fn snapshot(&self) -> Result<Js<Snapshot>, JsValue> {
        typed(&self.0.snapshot())
    }

    pub fn moment(&self) -> Result<Js<Moment>, JsValue> {
        typed(&Moment::of(self.0.shown(), self.0.max_steps()))
    }

    #[wasm_bindgen(js_name = refineTimeline)]
    pub fn refine_timeline(&mut self, from: f64, to: f64) -> bool {
        self.0.refine_timeline(from as u64, to as u64)
    }

    pub fn timeline(&self, from: f64, to: f64) -> Result<Js<Timeline>, JsValue> {
        typed(&self.0.timeline(from as u64, to as u64))
    }

    #[wasm_bindgen(js_name = deadEndAfter)]
    pub fn dead_end_after(&self, step: f64) -> PendingQuery {
        PendingQuery(self.0.ask(Query::DeadEndAfter(step as u64)))
    }

    #[wasm_bindgen(js_name = deadEndBefore)]
    pub fn dead_end_before(&self, step: f64) -> PendingQuery {
        PendingQuery(self.0.ask(Query::DeadEndBefore(step as u64)))
    }

    pub fn solution(&self, number: f64) -> PendingQuery {
        PendingQuery(self.0.ask(Query::Solution(number as u64)))
    }

    #[wasm_bindgen(js_name = solutionAfter)]
    pub fn solution_after(&self, step: f64) -> PendingQuery {
        PendingQuery(self.0.ask(Query::SolutionAfter(step as u64)))
    }

    #[wasm_bindgen(js_name = solutionBefore)]
    pub fn solution_before(&self, step: f64) -> PendingQuery {
        PendingQuery(self.0.ask(Query::SolutionBefore(step as u64)))
    }

    #[wasm_bindgen(js_name = placementAt)]
    pub fn placement_at(&self, step: f64, level: usize) -> PendingQuery {
        PendingQuery(self.0.ask(Query::Placement { step: step as u64, level }))
    }

    #[wasm_bindgen(js_name = costliestGuess)]
    pub fn costliest_guess(&self) -> PendingQuery {
        PendingQuery(self.0.ask(Query::CostliestGuess))
    }

    /// The finding, `null` if there is none, or `undefined` while there is more to do.
    #[wasm_bindgen(unchecked_return_type = "Finding | null | undefined")]
    pub fn work(&mut self, query: &mut PendingQuery) -> Result<JsValue, JsValue> {
        ready_or_undefined(self.0.work(&mut query.0))
    }

    /// The tree at the current step, or `undefined` while there is more to do.
    #[wasm_bindgen(unchecked_return_type = "Tree | undefined")]
    pub fn tree(&mut self, whole_up_to: f64) -> Result<JsValue, JsValue> {
        ready_or_undefined(self.0.tree(whole_up_to as u64))
    }

    /// Judges a placement as the next step or, without a digit, only the choice of its cell.
    #[wasm_bindgen(js_name = judgePlacement)]
    pub fn judge_placement(
        &self,
        cell: usize,
        digit: Option<u8>,
    ) -> Result<Js<Judgement>, JsValue> {
        let cell = Cell::new(cell).ok_or_else(|| JsError::new("cell must be from 0 to 80"))?;
        let proposed = match digit.map(Value::new) {
            None => Move::Choose(cell),
            Some(Some(digit)) => Move::Place(cell, digit),
            Some(None) => return Err(JsError::new("digit must be from 1 to 20").into()),
        };
        self.judge(proposed)
    }

    /// Judges an undo as the next step.
    #[wasm_bindgen(js_name = judgeUndo)]
    pub fn judge_undo(&self) -> Result<Js<Judgement>, JsValue> {
        self.judge(Move::Undo)
    }

    fn judge(&self, proposed: Move) -> Result<Js<Judgement>, JsValue> {
        typed(&Judgement::of(self.0.shown(), self.0.max_steps(), proposed))
    }
}

fn ready_or_undefined(work: Poll<impl serde::Serialize>) -> Result<JsValue, JsValue> {
    match work {
        Poll::Ready(result) => to_js(&result),
        Poll::Pending => Ok(JsValue::UNDEFINED),
    }
}
