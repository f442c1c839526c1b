//! The interface between a run and whatever makes its steps.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};

use dyn_clone::DynClone;

use super::{Counts, Depths, Goal, Outcome, Placement, Puzzle, Step, Strategy, Tally};
use crate::board::Cell;

/// Anything that can be copied, make its next step and show its path: a [search](super::search()),
/// or the log of someone's solver. Iterating it makes and yields its steps.
///
/// A run keeps up to 2,048 copies, so a copy must be cheap. An undo always takes off the last
/// placement of the path, and a path holds at most 81.
pub trait StepSource:
    Iterator<Item = Step> + DynClone + Send + Sync + UnwindSafe + RefUnwindSafe
{
    /// The givens with the placements that stand.
    fn board(&self) -> Puzzle;

    /// The placements that stand, oldest first.
    fn path(&self) -> &[Placement];

    /// What the latest step took off, if it was an undo.
    fn undone(&self) -> Option<Placement>;

    /// The work done so far.
    fn counts(&self) -> Counts;

    /// How it ended, or `None` if it has another step.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether it stops at the first solution.
    fn goal(&self) -> Goal;

    /// Whether the choice after the latest placement has nothing to try.
    fn is_at_dead_end(&self) -> bool;

    /// Whether the board is a solution.
    fn is_at_solution(&self) -> bool;

    /// At a dead end: the cell with an empty domain, if it knows of one.
    fn dead_end_cell(&self) -> Option<Cell> {
        None
    }

    /// The strategy that makes its choices. Without one, no reasons can be given for them.
    fn strategy(&self) -> Option<Strategy> {
        None
    }

    /// What a step costs, in rough nanoseconds of WebAssembly. It sizes the slices of long work.
    fn step_cost(&self) -> u64 {
        100
    }

    /// Makes `steps` more steps, or fewer if it ends, and tells how deep it went on the way.
    fn advance(&mut self, steps: u64) -> Depths {
        let (mut depths, mut left) = (Depths::at(self.path().len()), steps);
        while left > 0 && self.next().is_some() {
            left -= 1;
            depths = depths.and(Depths::at(self.path().len()));
        }
        depths
    }

    /// The steps made so far.
    #[inline]
    fn steps(&self) -> u64 {
        self.counts().steps()
    }
}

impl dyn StepSource + '_ {
    /// The result of a run that ends here: [`Outcome::Stopped`] if it has another step.
    pub fn tally(&self) -> Tally {
        let Counts { placements, undos, lookups, solutions } = self.counts();
        let outcome = self.outcome().unwrap_or(Outcome::Stopped);
        let solutions = (self.goal() == Goal::All).then_some(solutions);
        Tally { outcome, placements, undos, lookups, solutions }
    }
}

dyn_clone::clone_trait_object!(StepSource);

// As a supertrait, `Debug` would keep every source's formatting code in the WebAssembly.
impl fmt::Debug for dyn StepSource {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} at step {}", self.board(), self.steps())
    }
}
