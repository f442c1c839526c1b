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
    /// The cell and the value to place next, and that cell's options. With none, it has to turn back.
    pub(super) next: Option<(Cell, Value, ValueList)>,
    /// What the latest step took back, if it was an undo.
    pub(super) undone: Option<Placement>,
    pub(super) counts: Counts,
    /// The lookups of the latest choice, which are counted with the step that follows it.
    lookups_owed: u64,
}

/// Makes the choice that follows a path, and adds up its lookups.
pub(super) trait Chooser<P>: FnOnce(&P, Strategy, &[Placement], &mut u64) -> Pick {}

impl<P, F: FnOnce(&P, Strategy, &[Placement], &mut u64) -> Pick> Chooser<P> for F {}

impl<P: Problem> Search<P> {
    /// The search of `problem` before its first step.
    pub fn new(problem: P, strategy: Strategy, goal: Goal) -> Self {
        Self::start(problem, strategy, goal, choose)
    }

    pub(super) fn start(
        problem: P,
        strategy: Strategy,
        goal: Goal,
        choose: impl Chooser<P>,
    ) -> Self {
        let (path, next, undone, counts, lookups_owed) = Default::default();
        let mut search = Self { problem, strategy, goal, path, next, undone, counts, lookups_owed };
        if !search.problem.has_conflict() {
            search.look_ahead(choose);
        }
        if search.next.is_none() {
            // No step follows this choice.
            search.counts.lookups = std::mem::take(&mut search.lookups_owed);
        }
        search
    }

    /// Makes one step, unless the search has ended.
    #[inline(always)]
    pub(super) fn step(&mut self, choose: impl Chooser<P>) -> Option<Step> {
        self.counts.lookups += std::mem::take(&mut self.lookups_owed);
        if let Some((cell, digit, options)) = self.next {
            self.problem.place(cell, digit);
            self.counts.placements += 1;
            self.path.push(Placement::new(cell, digit, options, self.counts));
            self.undone = None;
            self.look_ahead(choose);
            Some(Step { kind: StepKind::Place, cell, digit })
        } else if self.has_met_its_goal() {
            None
        } else {
            let latest @ Placement { cell, digit, options, .. } = self.path.pop()?;
            self.problem.undo(cell, digit);
            self.counts.undos += 1;
            self.undone = Some(latest);
            self.next = options.after(digit).map(|digit| (cell, digit, options));
            Some(Step { kind: StepKind::Undo, cell, digit })
        }
    }

    /// Counts a solution, or chooses what to place next.
    #[inline(always)]
    pub(super) fn look_ahead(&mut self, choose: impl Chooser<P>) {
        self.lookups_owed = 0;
        if self.problem.empty().is_empty() {
            self.counts.solutions += 1;
            self.next = None;
        } else {
            let Pick { cell, options } =
                choose(&self.problem, self.strategy, &self.path, &mut self.lookups_owed);
            self.next = cell.zip(options.first()).map(|(cell, digit)| (cell, digit, options));
        }
    }

    #[inline(always)]
    fn has_met_its_goal(&self) -> bool {
        self.counts.solutions > 0 && self.goal == Goal::First
    }

    /// How it ended, or `None` if it has another step.
    pub fn outcome(&self) -> Option<Outcome> {
        let has_tried_everything = self.path.is_empty() && self.next.is_none();
        if !has_tried_everything && !self.has_met_its_goal() {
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

    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step(choose)
    }
}
