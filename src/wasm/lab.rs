//! What the Lab needs beside the API: disguises, and a search that is fair to time.

use wasm_bindgen::prelude::*;

use super::board::read_board;
use super::{Js, parse_name, typed};
use crate::backtrack::{Goal, StepSource, Strategy, Tally, search_sudoku};
use crate::board::Board;
use crate::random::Random;

/// `board` in the disguise that `seed` gives.
#[wasm_bindgen]
pub fn disguise(board: &str, seed: u32) -> Result<String, JsValue> {
    Ok(read_board(board)?.disguised(&mut Random::new(seed)).to_string())
}

/// A search that makes one step at a time, so that times compare fairly. [`StepSource::advance`]
/// would give `naive` a sprint that most strategies lack.
#[wasm_bindgen]
pub struct PlainSearch {
    board: Board,
    strategy: Strategy,
    search: Box<dyn StepSource>,
}

#[wasm_bindgen]
impl PlainSearch {
    /// The search before its first step.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, strategy: &str) -> Result<PlainSearch, JsValue> {
        let (board, strategy) = (read_board(board)?, parse_name(strategy)?);
        Ok(Self { board, strategy, search: search_sudoku(&board, strategy, Goal::First) })
    }

    /// Sets the search up again from the givens.
    pub fn restart(&mut self) {
        self.search = search_sudoku(&self.board, self.strategy, Goal::First);
    }

    /// Makes up to `steps` steps, and tells whether it needs more.
    pub fn advance(&mut self, steps: usize) -> bool {
        self.search.by_ref().take(steps).for_each(drop);
        self.search.outcome().is_none()
    }

    /// The result of a run that ends here.
    pub fn tally(&self) -> Result<Js<Tally>, JsValue> {
        typed(&self.search.tally())
    }
}
