//! Views of a search and a trace.

use serde::Serialize;

use super::{Counts, Depths, Outcome, Step, Strategy, Tally};
use crate::backtrack::{self, Source};
use crate::board::{Board, Cell, Digit, DigitSet};
use crate::released::nine;

/// A [`backtrack::Placement`] whose options ascend.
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
    pub(super) fn of(placement: backtrack::Placement) -> Self {
        let backtrack::Placement { cell, digit, options, step } = placement;
        Self { cell, digit, options: options.set(), step }
    }

    /// The options that come after this one. While there are any, it is an open guess.
    #[inline]
    pub fn untried(&self) -> DigitSet {
        self.options & DigitSet::from_bits(u16::MAX << self.digit.get())
    }
}

/// A [`backtrack::Search`]. Iterating it makes and yields its steps.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) general: backtrack::Search,
    strategy: Strategy,
    /// The general search's path, converted so that it can be lent.
    path: Vec<Placement>,
}

impl Search {
    /// The search of `board` before its first step.
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        let general = backtrack::Search::new(&(*board).into(), strategy.into());
        Self { general, strategy, path: Vec::new() }
    }

    /// Makes `steps` more steps, or fewer if it ends, and tells how deep it went on the way.
    pub fn advance(&mut self, steps: u64) -> Depths {
        let depths = self.general.advance(steps);
        self.copy_path_from(depths.least.into());
        depths
    }

    #[inline]
    fn copy_path_from(&mut self, level: usize) {
        self.path.truncate(level);
        self.path.extend(self.general.path()[level..].iter().copied().map(Placement::of));
    }

    /// The steps made so far.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.general.steps()
    }

    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.general.counts()
    }

    /// How it ended, or `None` if it needs another step.
    pub fn outcome(&self) -> Option<Outcome> {
        self.general.outcome()
    }

    /// The result of a run that ends here: [`Outcome::Stopped`] if it needs another step.
    pub fn tally(&self) -> Tally {
        Tally::of(self.strategy, self.general.tally())
    }

    /// The placements that stand, oldest first.
    pub fn path(&self) -> &[Placement] {
        &self.path
    }

    /// The givens with the placements that stand.
    pub fn board(&self) -> Board {
        nine(self.general.board())
    }

    /// Whether the next choice has nothing to try.
    pub fn is_at_dead_end(&self) -> bool {
        self.general.is_at_dead_end()
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let step = self.general.next();
        self.copy_path_from(self.path.len().min(self.general.path().len()));
        step
    }
}

/// The board and the counts after some steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Snapshot {
    /// The steps made.
    pub step: u64,
    /// The givens with the placements that stand.
    pub board: Board,
    /// See [`Counts::placements`].
    pub placements: u64,
    /// See [`Counts::undos`].
    pub undos: u64,
    /// See [`Counts::lookups`].
    pub lookups: u64,
}

/// A [`backtrack::Trace`]: a run, searched only as far as it is read.
#[derive(Clone, Debug)]
pub struct Trace(backtrack::Trace);

impl Trace {
    /// The run of `strategy` on `board`, cut off after `max_steps` steps.
    pub fn new(board: &Board, strategy: Strategy, max_steps: u64) -> Self {
        Self(backtrack::Trace::new(&(*board).into(), strategy.into(), max_steps))
    }

    /// The state after `step` steps, or at the end if that is sooner.
    pub fn at(&mut self, step: u64) -> Snapshot {
        let backtrack::Snapshot { step, board, placements, undos, lookups } = self.0.at(step);
        Snapshot { step, board: nine(board), placements, undos, lookups }
    }

    /// Its steps, from the first.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        self.0.steps()
    }
}
