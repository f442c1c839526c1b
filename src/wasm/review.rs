//! `review`, and a reviewed log as a lane of the player.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::board::read_board;
use super::error::{Code, js_error, read_error};
use super::run::Run;
use super::search::goal;
use super::{Js, to_js, typed};
use crate::board::{Board, Cell, Shape};
use crate::replay;
use crate::review::{self, Ending, Recording, Replay, Review, ReviewError};
use crate::text::LogReader;

/// See [`review::Reviewer`].
#[wasm_bindgen]
pub struct Reviewer(review::Reviewer);

/// A review, and the log's steps if they were recorded. See [`Recording`].
#[wasm_bindgen]
pub struct ReviewedLog {
    review: Review,
    recording: Arc<Recording>,
}

#[wasm_bindgen]
impl Reviewer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: Option<String>,
        records: bool,
        all: Option<bool>,
    ) -> Result<Reviewer, JsValue> {
        let puzzle = puzzle.as_deref().map(read_board).transpose()?;
        let new = if records { review::Reviewer::recording } else { review::Reviewer::new };
        Ok(Self(new(puzzle).with_goal(goal(all))))
    }

    #[wasm_bindgen(js_name = hasEnough)]
    pub fn has_enough(&self) -> bool {
        self.0.has_enough()
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), JsValue> {
        self.0.feed(chunk).map_err(review_error)
    }

    /// Takes a text that is one board.
    #[wasm_bindgen(js_name = pushText)]
    pub fn push_text(&mut self, text: &str) -> Result<(), JsValue> {
        if let Some(board) = Board::from_line(text.as_bytes()) {
            return self.0.push(&board, None).map_err(review_error);
        }
        let mut reader = LogReader::new();
        reader.feed(text.as_bytes()).map_err(read_error)?;
        self.0.push_all(reader.finish().map_err(read_error)?).map_err(review_error)
    }

    /// Takes boards end to end, with 0 for a blank. A value above their size is not a digit.
    #[wasm_bindgen(js_name = pushBoards)]
    pub fn push_boards(&mut self, mut values: Vec<u8>, cells: usize) -> Result<(), JsValue> {
        let shape = Shape::with_cell_count(cells).ok_or("a board has 16, 36 or 81 cells")?;
        let is_stray = |value: &u8| usize::from(*value) > shape.size();
        for values in values.chunks_exact_mut(cells) {
            let stray = values.iter().position(is_stray).and_then(Cell::new);
            if stray.is_some() {
                values.iter_mut().filter(|value| is_stray(value)).for_each(|value| *value = 0);
            }
            let board = Board::from_values(values).unwrap_or(Board::empty(shape));
            self.0.push(&board, stray).map_err(review_error)?;
        }
        Ok(())
    }

    pub fn finish(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'printed' | 'stopped' | 'whole'")] ending: &str,
    ) -> Result<ReviewedLog, JsValue> {
        let ending = match ending {
            "stopped" => Ending::Stopped,
            "whole" => Ending::Whole,
            _ => Ending::Printed,
        };
        let finished = std::mem::take(&mut self.0).finish_recording(ending);
        let (review, recording) = finished.map_err(review_error)?;
        Ok(ReviewedLog { review, recording: Arc::new(recording) })
    }
}

#[wasm_bindgen]
impl ReviewedLog {
    pub fn review(&self) -> Result<Js<Review>, JsValue> {
        typed(&self.review)
    }

    /// A run of its steps, which outlives it.
    pub fn run(&self, max_steps: f64) -> Run {
        let steps = Replay::new(&self.review, self.recording.clone());
        replay::Run::new(Box::new(steps), max_steps as u64).into()
    }

    #[wasm_bindgen(js_name = isCut)]
    pub fn is_cut(&self) -> bool {
        self.recording.is_cut()
    }

    pub fn steps(&self) -> usize {
        self.recording.steps().len()
    }

    /// The step with this number, from 1.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn step(&self, number: usize) -> Result<JsValue, JsValue> {
        to_js(&number.checked_sub(1).and_then(|index| self.recording.steps().get(index)))
    }

    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, board: usize) -> usize {
        self.recording.step_at(board)
    }

    #[wasm_bindgen(js_name = boardAt)]
    pub fn board_at(&self, step: usize) -> usize {
        self.recording.board_at(step)
    }
}

fn review_error(error: ReviewError) -> JsValue {
    match error {
        ReviewError::Text(cause) => read_error(cause),
        error => js_error(Code::BadPuzzle, &error),
    }
}
