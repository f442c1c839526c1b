//! What is kept of a log's boards as they stream past.

use super::matcher::StrategyMatcher;
use super::missed::Deepest;
use super::signs::Signs;
use super::steps::Step;
use super::steps::{AgedBoard, are_related, extends};
use super::untried::Untried;
use crate::backtrack::{Goal, StepKind};
use crate::board::{Board, Cell, DigitSet};
use crate::solver::{Verdict, solve};

#[derive(Debug)]
pub(super) struct History {
    /// The first board, which is the puzzle unless the log has lost its beginning.
    pub first: Board,
    /// How many solutions the first board has.
    pub verdict: Verdict,
    pub latest: AgedBoard,
    /// The steps that led to the latest board.
    pub steps: Vec<Step>,
    pub boards: u64,
    /// The index of the first board that was equal to the latest.
    pub reached_at: u64,
    pub placements: u64,
    pub undos: u64,
    pub placed: DigitSet,
    pub solutions: u64,
    pub has_clash: bool,
    /// Whether boards are known to be missing between two others.
    pub has_gap: bool,
    /// Whether the text starts inside a board.
    pub is_start_cut: bool,
    /// Whether a board was ignored because it belongs to another puzzle.
    pub has_unrelated: bool,
    pub matcher: StrategyMatcher,
    pub signs: Signs,
    /// Absent if the first board has no solution.
    pub deepest: Option<Deepest>,
    /// Absent once the solver is seen to be more than a plain depth-first search.
    pub untried: Option<Untried>,
}

impl History {
    pub fn new(first: Board, goal: Goal) -> Self {
        let answer = solve(&first);
        Self {
            first,
            verdict: answer.verdict(),
            latest: AgedBoard::new(&first),
            steps: Vec::new(),
            boards: 0,
            reached_at: 0,
            placements: 0,
            undos: 0,
            placed: DigitSet::EMPTY,
            solutions: 0,
            has_clash: false,
            has_gap: false,
            is_start_cut: false,
            has_unrelated: false,
            matcher: StrategyMatcher::new(&first, goal),
            signs: Signs::default(),
            deepest: answer.solution().map(|&it| Deepest::new(first, it, answer.verdict())),
            untried: Some(Untried::default()),
        }
    }

    /// Takes the next board. `not_a_digit` is a cell that is blank in it, and held something else.
    pub fn push(&mut self, board: &Board, not_a_digit: Option<Cell>, follows_gap: bool) {
        let index = self.boards;
        self.boards += 1;
        self.latest.steps_to(board, &mut self.steps);
        let is_related = |other| are_related(board, other);
        if self.steps.len() > 2 && !is_related(&self.latest.board) && !is_related(&self.first) {
            self.has_unrelated = true;
            return self.steps.clear();
        }
        self.is_start_cut |= follows_gap && index == 0;
        if follows_gap && index > 0 {
            (self.has_gap, self.untried) = (true, None);
            self.latest.forget_order(index);
            self.deepest.iter_mut().for_each(Deepest::note_gap);
        }
        self.signs.check_not_a_digit(not_a_digit, &self.steps, board, index);
        if !self.steps.is_empty() {
            self.make_steps(board, index);
        }
        self.has_clash |= self.latest.has_clash();
        let is_solution =
            self.latest.is_full() && !self.latest.has_clash() && extends(board, &self.first);
        self.solutions += u64::from(is_solution && self.reached_at == index);
    }

    fn make_steps(&mut self, board: &Board, index: u64) {
        if let (Some(deepest), None) = (&mut self.deepest, self.signs.changed_given) {
            deepest.follow(&self.latest.board, board);
        }
        self.signs.check_clash(&self.latest, self.steps[0].kind, self.reached_at);
        self.signs.check_steps(&mut self.latest, &self.steps, board, index);
        for &step in &self.steps {
            self.untried.take_if(|untried| !untried.follow(&self.latest.board, step));
            self.latest.apply(step, index);
            self.matcher.follow(step.into());
            if step.kind == StepKind::Place {
                self.placements += 1;
                self.placed.insert(step.digit);
            } else {
                self.undos += 1;
            }
        }
        self.reached_at = index;
        if let (Some(deepest), None) = (&mut self.deepest, self.signs.changed_given) {
            deepest.consider(board, self.latest.filled.len(), index);
        }
        // A solver that skips a digit only sometimes is looking ahead. Where there is a solution,
        // only a digit that is never placed is of interest, so most logs stop paying for this early.
        let has_placed_all = self.deepest.is_some() && self.placed == board.shape().digits();
        self.untried.take_if(|untried| {
            self.signs.fills_several
                || has_placed_all
                || !(untried.skipped & self.placed).is_empty()
        });
    }
}
