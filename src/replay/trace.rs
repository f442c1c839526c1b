//! A run that can be read at any step.

use serde::Serialize;

use super::survey::Survey;
use crate::backtrack::{Puzzle, Step, StepSource, Tally};

/// The board and the counts after some steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Snapshot {
    /// The steps made.
    pub step: u64,
    /// The givens with the placements that stand.
    pub board: Puzzle,
    /// Placements so far.
    pub placements: u64,
    /// Undos so far.
    pub undos: u64,
    /// Lookups so far.
    pub lookups: u64,
    /// Solutions so far, if the goal is to find all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
}

/// A run, searched only as far as it is read.
///
/// ```
/// use undoku::backtrack::{Goal, Preset, search_sudoku};
/// use undoku::{board::{Board, Shape}, replay::Trace};
///
/// let search = search_sudoku(&Board::empty(Shape::Nine), Preset::Naive.into(), Goal::First);
/// let mut trace = Trace::new(search, 1000);
/// assert_eq!(trace.at(u64::MAX).step, 701);
/// assert!(trace.at(3).board.to_string().starts_with("123."));
/// assert_eq!(trace.steps().count(), 701);
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    survey: Survey,
    cursor: Box<dyn StepSource>,
}

impl Trace {
    /// The run of a source that has made no step yet, cut off after `max_steps` steps.
    pub fn new(source: Box<dyn StepSource>, max_steps: u64) -> Self {
        let survey = Survey::new(source, max_steps);
        Self { cursor: survey.start(), survey }
    }

    /// The state after `step` steps, or at the end if that is sooner.
    pub fn at(&mut self, step: u64) -> Snapshot {
        self.survey.seek(&mut self.cursor, step, u64::MAX);
        let Tally { placements, undos, lookups, solutions, .. } = self.cursor.tally();
        let (step, board) = (self.cursor.steps(), self.cursor.board());
        Snapshot { step, board, placements, undos, lookups, solutions }
    }

    /// Its steps, from the first.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        (0..self.survey.max_steps()).zip(self.survey.start()).map(|(_, step)| step)
    }
}
