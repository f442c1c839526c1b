//! A [`Search`] as a [`StepSource`], and the one place where a quicker way to advance it can go.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::explain::dead_end_cell;
use super::pick::Pick;
use super::search::{Chooser, plain};
use super::{
    Counts, Depths, Goal, Outcome, Placement, Problem, Puzzle, Search, Step, StepKind, StepSource,
    Strategy,
};
use crate::board::Cell;

/// What a part of a [`StepSource`] has to be.
pub(super) trait Portable:
    Clone + Send + Sync + UnwindSafe + RefUnwindSafe + 'static
{
}

impl<T: Clone + Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Portable for T {}

/// Advances a search. The defaults are the plain search, and whatever replaces one of them must
/// leave the search just as it would.
pub(super) trait Engine<P: Problem + Portable>: Portable {
    /// See [`Chooser`].
    #[inline(always)]
    fn choose(
        &mut self,
        problem: &P,
        strategy: Strategy,
        path: &[Placement],
        lookups: &mut u64,
    ) -> Pick {
        plain(problem, strategy, path, lookups)
    }

    /// See [`StepSource::advance`].
    fn advance(&mut self, search: &mut Search<P>, steps: u64) -> Depths {
        make_steps(self, search, steps)
    }

    /// See [`StepSource::step_cost`].
    fn step_cost(strategy: Strategy) -> u64 {
        if strategy.is_naive() { strategy.step_cost() } else { 8 * strategy.step_cost() }
    }
}

#[derive(Clone)]
pub(super) struct Plain;

impl<P: Problem + Portable> Engine<P> for Plain {}

#[inline(always)]
pub(super) fn chooser<P: Problem + Portable>(engine: &mut impl Engine<P>) -> impl Chooser<P> {
    #[inline(always)]
    |problem: &P, strategy, path: &[Placement], lookups: &mut u64| {
        engine.choose(problem, strategy, path, lookups)
    }
}

/// Makes `steps` steps one by one, or fewer if the search ends. Counting spends its time here.
#[inline(never)]
pub(super) fn make_steps<P: Problem + Portable>(
    engine: &mut impl Engine<P>,
    search: &mut Search<P>,
    steps: u64,
) -> Depths {
    let (mut depths, mut left) = (Depths::at(search.path.len()), steps);
    while left > 0
        && let Some(step) = search.step(chooser(engine))
    {
        left -= 1;
        match step.kind {
            StepKind::Place => depths.greatest = depths.greatest.max(search.path.len() as u8),
            StepKind::Undo => depths.least = depths.least.min(search.path.len() as u8),
        }
    }
    depths
}

#[derive(Clone)]
struct Searching<P, E> {
    givens: Puzzle,
    search: Search<P>,
    engine: E,
}

/// The search of `givens`, which are `problem`, before its first step.
pub(super) fn source<P: Problem + Portable>(
    givens: Puzzle,
    problem: P,
    mut engine: impl Engine<P>,
    (strategy, goal): (Strategy, Goal),
) -> Box<dyn StepSource> {
    let search = Search::start(problem, strategy, goal, chooser(&mut engine));
    Box::new(Searching { givens, search, engine })
}

impl<P: Problem + Portable, E: Engine<P>> Iterator for Searching<P, E> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.search.upcoming()?;
        make_steps(&mut self.engine, &mut self.search, 1);
        Some(step)
    }
}

impl<P: Problem + Portable, E: Engine<P>> StepSource for Searching<P, E> {
    fn board(&self) -> Puzzle {
        let mut board = self.givens;
        self.path().iter().for_each(|placed| board.set(placed.cell, Some(placed.digit)));
        board
    }

    fn path(&self) -> &[Placement] {
        self.search.path()
    }

    fn undone(&self) -> Option<Placement> {
        self.search.undone
    }

    fn counts(&self) -> Counts {
        self.search.counts()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.search.outcome()
    }

    fn is_at_dead_end(&self) -> bool {
        let Search { problem, next, undone, .. } = &self.search;
        next.is_none() && undone.is_none() && !problem.empty().is_empty() && !problem.has_conflict()
    }

    fn is_at_solution(&self) -> bool {
        self.search.problem.empty().is_empty() && !self.search.problem.has_conflict()
    }

    fn dead_end_cell(&self) -> Option<Cell> {
        dead_end_cell(self)
    }

    fn strategy(&self) -> Option<Strategy> {
        Some(self.search.strategy)
    }

    fn goal(&self) -> Goal {
        self.search.goal
    }

    fn step_cost(&self) -> u64 {
        E::step_cost(self.search.strategy)
    }

    fn advance(&mut self, steps: u64) -> Depths {
        self.engine.advance(&mut self.search, steps)
    }
}
