//! The depth-first search, as a machine that can stop after any step.

use serde::Serialize;

use super::position::Position;
use super::strategy::{Choice, Lookups};
use super::{Counts, Depths, Outcome, Strategy, Tally, sprint};
use crate::board::{Board, Cell, Digit, DigitSet};

/// A placement or an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// A digit goes on the board.
    Place,
    /// The latest digit comes off again.
    Undo,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// What happened.
    #[serde(rename = "type")]
    pub kind: StepKind,
    /// Where.
    pub cell: Cell,
    /// To which digit.
    pub digit: Digit,
}

/// A digit that the search has placed: one level of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    /// The cell that was chosen.
    pub cell: Cell,
    /// The digit that is being tried.
    pub digit: Digit,
    /// Every digit that the search tries in this cell, in ascending order.
    pub options: DigitSet,
    /// The step that placed it, from 1.
    pub step: u64,
}

impl Placement {
    /// The options that come after this one. While there are any, it is an open guess.
    #[inline]
    pub fn untried(&self) -> DigitSet {
        self.options & DigitSet::from_bits(u16::MAX << self.digit.get())
    }

    /// Its own undo and those of everything placed under it. Half the steps between are undos.
    pub(super) fn cost_if_undone_at(&self, step: u64) -> u64 {
        (step - self.step).div_ceil(2)
    }
}

/// A search in progress. Iterating it makes and yields its steps.
///
/// ```
/// use undoku::{Board, search::{Outcome, Search, StepKind, Strategy}};
///
/// let mut search = Search::new(&Board::EMPTY, Strategy::Naive);
/// assert_eq!(search.next().unwrap().kind, StepKind::Place);
/// search.advance(1000);
/// assert_eq!(search.outcome(), Some(Outcome::Solved));
/// assert_eq!(search.counts().undos, 310);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) givens: Board,
    pub(super) strategy: Strategy,
    pub(super) position: Position,
    /// The path is the first `depth` levels. After an undo, the next holds what was undone.
    pub(super) levels: [Placement; 81],
    pub(super) depth: usize,
    pub(super) just_undid: bool,
    pub(super) counts: Counts,
    pub(super) outcome: Option<Outcome>,
}

impl Search {
    /// The search of `board` before its first step.
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        const UNUSED: Placement = Placement {
            cell: Cell::at(0, 0),
            digit: Digit::new(1).unwrap(),
            options: DigitSet::EMPTY,
            step: 0,
        };
        let (position, valid) = Position::new(board);
        let mut search = Self {
            givens: *board,
            strategy,
            position,
            levels: [UNUSED; 81],
            depth: 0,
            just_undid: false,
            counts: Counts::default(),
            outcome: None,
        };
        let mut lookups = 0;
        if !valid {
            search.outcome = Some(Outcome::Conflict);
        } else if position.empty.is_empty() {
            search.outcome = Some(Outcome::Solved);
        } else if search.choose(&mut lookups).options.is_empty() {
            // No step follows this choice, so its lookups are counted here.
            search.counts.lookups = lookups;
            search.outcome = Some(Outcome::Unsolvable);
        }
        search
    }

    /// Makes `steps` more steps, or fewer if it ends, and tells how deep it went on the way.
    pub fn advance(&mut self, steps: u64) -> Depths {
        let goal = self.steps().saturating_add(steps);
        let mut depths = Depths::at(self.depth);
        while self.steps() < goal && self.next().is_some() {
            depths = depths.and(Depths::at(self.depth));
            if sprint::is_worthwhile(self, goal - self.steps()) {
                depths = depths.and(sprint::run(self, goal - self.steps()));
            }
        }
        depths
    }

    /// The steps made so far.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.counts.placements + self.counts.undos
    }

    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// How it ended, or `None` if it needs another step.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The result of a run that ends here: [`Outcome::Stopped`] if it needs another step.
    pub fn tally(&self) -> Tally {
        let Counts { placements, undos, lookups } = self.counts;
        let outcome = self.outcome.unwrap_or(Outcome::Stopped);
        Tally { strategy: self.strategy, outcome, placements, undos, lookups }
    }

    /// The placements that stand, oldest first.
    pub fn path(&self) -> &[Placement] {
        &self.levels[..self.depth]
    }

    /// The givens with the placements that stand.
    pub fn board(&self) -> Board {
        let mut board = self.givens;
        for placement in self.path() {
            board.set(placement.cell, Some(placement.digit));
        }
        board
    }

    /// Whether the next choice has nothing to try.
    pub fn is_at_dead_end(&self) -> bool {
        let chooses = matches!(self.outcome, None | Some(Outcome::Unsolvable)) && !self.just_undid;
        chooses && self.choose(&mut 0).options.is_empty()
    }

    /// The choice that follows the latest placement.
    #[inline]
    pub(super) fn choose(&self, lookups: &mut impl Lookups) -> Choice {
        let latest = self.path().last().map(|placement| placement.cell);
        self.strategy.choose(&self.position, latest, lookups)
    }

    #[inline]
    fn place(&mut self, cell: Cell, digit: Digit, options: DigitSet) -> Step {
        self.counts.placements += 1;
        self.levels[self.depth] = Placement { cell, digit, options, step: self.steps() };
        self.depth += 1;
        self.just_undid = false;
        self.position.place(cell, digit);
        if self.position.empty.is_empty() {
            self.outcome = Some(Outcome::Solved);
        }
        Step { kind: StepKind::Place, cell, digit }
    }

    #[inline]
    fn undo(&mut self) -> Step {
        self.counts.undos += 1;
        self.depth -= 1;
        self.just_undid = true;
        let undone = self.levels[self.depth];
        self.position.undo(undone.cell, undone.digit);
        if self.depth == 0 && undone.untried().is_empty() {
            self.outcome = Some(Outcome::Unsolvable);
        }
        Step { kind: StepKind::Undo, cell: undone.cell, digit: undone.digit }
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.outcome.is_some() {
            return None;
        }
        let (cell, options, untried) = if self.just_undid {
            let undone = self.levels[self.depth];
            (undone.cell, undone.options, undone.untried())
        } else {
            let mut lookups = 0;
            let Choice { cell, options, .. } = self.choose(&mut lookups);
            self.counts.lookups += lookups;
            (cell, options, options)
        };
        Some(match untried.first() {
            Some(digit) => self.place(cell, digit, options),
            None => self.undo(),
        })
    }
}
