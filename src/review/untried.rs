//! The candidates that a solver has left untried, which tell a finished search from a cut one.

use super::steps::Step;
use crate::backtrack::StepKind;
use crate::board::{Board, Cell, DigitSet};

/// Follows a solver that places one digit at a time and undoes its latest placement first.
#[derive(Clone, Debug, Default)]
pub(super) struct Untried {
    /// By level of the path: the cell, and its candidates that are still untried. After an undo,
    /// the level that was undone is kept, since its cell may get another digit.
    levels: Vec<(Cell, DigitSet)>,
    depth: usize,
    /// The candidates that were never tried in a cell that the solver gave up on.
    pub skipped: DigitSet,
}

impl Untried {
    /// Takes a step that is about to be made on `board`. Returns whether it fits a depth-first
    /// search.
    pub fn follow(&mut self, board: &Board, Step { kind, cell, digit }: Step) -> bool {
        if kind == StepKind::Undo {
            self.give_up_from(self.depth);
            self.depth = self.depth.saturating_sub(1);
            return self.levels.last().is_some_and(|&(latest, _)| latest == cell);
        }
        if self.levels.get(self.depth).is_none_or(|&(undone, _)| undone != cell) {
            self.give_up_from(self.depth);
            self.levels.push((cell, board.candidates(cell)));
        }
        self.levels[self.depth].1.remove(digit);
        self.depth += 1;
        true
    }

    fn give_up_from(&mut self, level: usize) {
        self.skipped = self.levels.drain(level..).fold(self.skipped, |all, (_, left)| all | left);
    }

    /// Whether a solver that never tries the skipped digits has nothing left to try after `last`.
    pub fn is_exhausted(&self, last: &Board, has_clash: bool) -> bool {
        let is_used_up = |digits: DigitSet| (digits - self.skipped).is_empty();
        let is_dead_end = self.levels.len() > self.depth
            || has_clash
            || last.blanks().iter().any(|cell| is_used_up(last.candidates(cell)));
        is_dead_end && self.levels.iter().all(|&(_, left)| is_used_up(left))
    }
}
