//! A log's steps, kept so that a player can go through them as it does through a search.

use std::sync::Arc;

use super::report::{Review, ReviewOutcome};
use super::steps::{Step, extends};
use crate::backtrack::{self, Counts, Goal, Placement, Puzzle, StepKind, StepSource, ValueSet};
use crate::board::{Board, Cell};

/// The most boards that a [`Recording`] takes.
pub const MAX_RECORDED_BOARDS: usize = 1_000_000;

/// A search makes two steps for a board. Unrelated boards can take 162, and would exhaust memory.
const MAX_RECORDED_STEPS: usize = 10 * MAX_RECORDED_BOARDS;

/// The steps of a log, and which board each leads to.
///
/// Erasing a given is no step here, since no placement is taken back.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    steps: Vec<Step>,
    /// By board: the steps made when it is reached.
    board_ends: Vec<u32>,
    /// Each given that was erased or written over, and the step that shows it gone.
    lost_givens: Vec<(Cell, usize)>,
    is_cut: bool,
}

impl Recording {
    /// Whether the log was too long to record whole.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Its steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps made when the board with this index is reached, or in all if there is none.
    pub fn step_at(&self, board: usize) -> usize {
        self.board_ends.get(board).map_or(self.steps.len(), |&end| end as usize)
    }

    /// The first board that is reached at or after this step, or else the number of boards.
    pub fn board_at(&self, step: usize) -> usize {
        self.board_ends.partition_point(|&end| (end as usize) < step)
    }

    /// Whether another board fits. If not, the recording counts as cut.
    pub(super) fn has_room(&mut self) -> bool {
        self.is_cut =
            self.board_ends.len() == MAX_RECORDED_BOARDS || self.steps.len() >= MAX_RECORDED_STEPS;
        !self.is_cut
    }

    pub(super) fn add_board(&mut self, puzzle: &Board, steps: &[Step]) {
        let (start, known) = (self.steps.len(), self.lost_givens.len());
        for &step in steps {
            let is_given = puzzle.get(step.cell).is_some()
                && self.lost_givens.iter().all(|&(lost, _)| lost != step.cell);
            if is_given {
                self.lost_givens.push((step.cell, start + 1));
            } else {
                self.steps.push(step);
            }
        }
        for (_, step) in &mut self.lost_givens[known..] {
            *step = self.steps.len().min(*step);
        }
        self.board_ends.push(self.steps.len() as u32);
    }
}

/// A log as a source of steps.
///
/// A solver that leaves digits behind undoes placements that are not its latest. The board and the
/// step are still the log's, but the path loses its last level, since a tree needs that.
#[derive(Clone, Debug)]
pub struct Replay {
    recording: Arc<Recording>,
    puzzle: Board,
    board: Board,
    goal: Goal,
    ending: backtrack::Outcome,
    path: Vec<Placement>,
    undone: Option<Placement>,
    counts: Counts,
}

impl Replay {
    /// The recording of `review`, before its first step.
    pub fn new(review: &Review, recording: Arc<Recording>) -> Self {
        let ending = match review.outcome {
            ReviewOutcome::Solved => backtrack::Outcome::Solved,
            ReviewOutcome::Unsolvable => backtrack::Outcome::Unsolvable,
            ReviewOutcome::Conflict => backtrack::Outcome::Conflict,
            ReviewOutcome::Incomplete | ReviewOutcome::Failed => backtrack::Outcome::Stopped,
        };
        let (puzzle, counts) = (review.puzzle, Counts::default());
        let mut replay = Self {
            recording,
            puzzle,
            board: puzzle,
            goal: if review.solutions.is_some() { Goal::All } else { Goal::First },
            ending,
            path: Vec::new(),
            undone: None,
            counts,
        };
        replay.lose_givens(0);
        replay.counts.solutions = replay.is_at_solution().into();
        replay
    }

    fn lose_givens(&mut self, step: usize) {
        for &(cell, _) in self.recording.lost_givens.iter().filter(|&&(_, at)| at == step) {
            self.board.set(cell, None);
        }
    }
}

impl Iterator for Replay {
    type Item = backtrack::Step;

    fn next(&mut self) -> Option<Self::Item> {
        let step = *self.recording.steps.get(self.steps() as usize)?;
        let Step { kind, cell, digit } = step;
        self.lose_givens(self.steps() as usize + 1);
        self.board.set(cell, (kind == StepKind::Place).then_some(digit));
        let (digit, options) = (digit.into(), ValueSet::only(digit.into()).into());
        if kind == StepKind::Place {
            self.counts.placements += 1;
            self.path.push(Placement::new(cell, digit, options, self.counts));
            self.counts.solutions += u64::from(self.is_at_solution());
            self.undone = None;
        } else {
            self.counts.undos += 1;
            self.undone = self.path.pop().map(|last| Placement { cell, digit, options, ..last });
        }
        Some(step.into())
    }
}

impl StepSource for Replay {
    fn board(&self) -> Puzzle {
        Puzzle::Sudoku(self.board)
    }

    fn path(&self) -> &[Placement] {
        &self.path
    }

    fn undone(&self) -> Option<Placement> {
        self.undone
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn outcome(&self) -> Option<backtrack::Outcome> {
        (self.steps() as usize == self.recording.steps.len()).then_some(self.ending)
    }

    fn goal(&self) -> Goal {
        self.goal
    }

    fn is_at_dead_end(&self) -> bool {
        let next = self.recording.steps.get(self.steps() as usize);
        let turns_back = next.is_some_and(|step| step.kind == StepKind::Undo);
        turns_back && self.undone.is_none() && !self.is_at_solution()
    }

    fn is_at_solution(&self) -> bool {
        self.board.is_full()
            && extends(&self.board, &self.puzzle)
            && !self.board().problem().has_conflict()
    }
}
