//! The depth-first search. As a recursive function it would be:
//!
//! ```text
//! solve():
//!     if no cell is empty: return true      (to find all solutions: count one, and return false)
//!     cell, options = choose()
//!     for value in options:
//!         place(cell, value)
//!         if solve(): return true
//!         undo(cell, value)
//!     return false
//! ```
//!
//! Here the call stack is a list, `path`, so that the search can stop after any step and be copied.

use super::choose::choose;
use super::pick::Pick;
use super::presets::naive;
use super::{
    Counts, Goal, Outcome, Placement, Problem, Step, StepKind, Strategy, Value, ValueList,
};
use crate::board::Cell;

/// A search in progress. Iterating it makes and yields its steps.
///
/// ```
/// use undoku::backtrack::{Goal, Queens, Search};
///
/// let mut search = Search::new(Queens::new(8).unwrap(), "first".parse()?, Goal::All);
/// search.by_ref().for_each(drop);
/// assert_eq!((search.counts().solutions, search.counts().placements), (92, 2056));
/// # Ok::<(), undoku::backtrack::UnknownStrategy>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<P> {
    pub(super) problem: P,
    pub(super) strategy: Strategy,
    pub(super) goal: Goal,
    /// The placements that stand, oldest first.
    pub(super) path: Vec<Placement>,
    /// The cell that is being filled, and the values to try in it.
    cell: Cell,
    options: ValueList,
    /// The one to try next. With none, the search has to turn back.
    pub(super) next: Option<Value>,
    /// What the latest step took back, if it was an undo.
    pub(super) undone: Option<Placement>,
    pub(super) counts: Counts,
    /// The latest choice's part of `counts.lookups`.
    latest_lookups: u64,
}

/// Makes the choice that follows a path, and adds up its lookups.
pub(super) trait Chooser<P>: FnOnce(&P, Strategy, &[Placement], &mut u64) -> Pick {}

impl<P, F: FnOnce(&P, Strategy, &[Placement], &mut u64) -> Pick> Chooser<P> for F {}

/// The plain [`Chooser`]. `naive` makes the longest runs, so it skips the calls through `dyn`.
#[inline(always)]
pub(super) fn plain(
    problem: &impl Problem,
    strategy: Strategy,
    path: &[Placement],
    lookups: &mut u64,
) -> Pick {
    if strategy.is_naive() {
        naive(problem, lookups)
    } else {
        choose(problem, strategy, path, lookups)
    }
}

impl<P: Problem> Search<P> {
    /// The search of `problem` before its first step.
    pub fn new(problem: P, strategy: Strategy, goal: Goal) -> Self {
        Self::start(problem, strategy, goal, plain)
    }

    pub(super) fn start(
        problem: P,
        strategy: Strategy,
        goal: Goal,
        choose: impl Chooser<P>,
    ) -> Self {
        let (path, cell, options, next, undone, counts, latest_lookups) = Default::default();
        let mut search = Self {
            problem,
            strategy,
            goal,
            path,
            cell,
            options,
            next,
            undone,
            counts,
            latest_lookups,
        };
        if !search.problem.has_conflict() {
            search.look_ahead(choose);
        }
        if search.next.is_none() {
            // No step will follow this choice, so its lookups count at once.
            search.latest_lookups = 0;
        }
        search
    }

    /// The step that comes next, unless the search has ended.
    #[inline(always)]
    pub(super) fn upcoming(&self) -> Option<Step> {
        if let Some(digit) = self.next {
            return Some(Step { kind: StepKind::Place, cell: self.cell, digit });
        }
        if self.counts.solutions > 0 && self.goal == Goal::First {
            return None;
        }
        let &Placement { cell, digit, .. } = self.path.last()?;
        Some(Step { kind: StepKind::Undo, cell, digit })
    }

    /// Makes that step.
    #[inline(always)]
    pub(super) fn step(&mut self, choose: impl Chooser<P>) -> Option<Step> {
        let step @ Step { kind, cell, digit } = self.upcoming()?;
        if kind == StepKind::Place {
            self.problem.place(cell, digit);
            self.counts.placements += 1;
            self.path.push(Placement::new(cell, digit, self.options, self.counts));
            self.undone = None;
            self.look_ahead(choose);
        } else {
            let options = self.path.last()?.options;
            self.undone = self.path.pop();
            self.problem.undo(cell, digit);
            self.counts.undos += 1;
            (self.cell, self.options, self.next) = (cell, options, options.after(digit));
        }
        Some(step)
    }

    /// Counts a solution, or chooses what to place next.
    #[inline(always)]
    pub(super) fn look_ahead(&mut self, choose: impl Chooser<P>) {
        let mut lookups = 0;
        if self.problem.empty().is_empty() {
            self.counts.solutions += 1;
            self.next = None;
        } else {
            let Pick { cell, options } =
                choose(&self.problem, self.strategy, &self.path, &mut lookups);
            (self.cell, self.options, self.next) =
                (cell.unwrap_or_default(), options, options.first());
        }
        self.counts.lookups += lookups;
        self.latest_lookups = lookups;
    }

    /// How it ended, or `None` if it has another step.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.upcoming().is_some() {
            None
        } else if self.counts.solutions > 0 {
            Some(Outcome::Solved)
        } else if self.problem.has_conflict() {
            Some(Outcome::Conflict)
        } else {
            Some(Outcome::Unsolvable)
        }
    }

    /// The placements that stand, oldest first.
    pub fn path(&self) -> &[Placement] {
        &self.path
    }

    /// The work done so far. A choice's lookups count only once a step has followed it.
    pub fn counts(&self) -> Counts {
        let early = if self.undone.is_none() { self.latest_lookups } else { 0 };
        Counts { lookups: self.counts.lookups - early, ..self.counts }
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step(plain)
    }
}
