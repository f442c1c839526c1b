//! A quicker way to advance the search of a Sudoku. It changes no step and no count, and the
//! `plain-search` feature builds the crate without it.
//!
//! `textbook` makes the choices of the strategies that have parts, on domains that are kept in
//! vectors from one choice to the next. `sprint` makes thousands of steps at a time for the two
//! strategies with the longest runs. `tests/rust/backtrack/fast.rs` holds both to the plain search.

// The embed is built for size, which unrolls no loop and inlines little. So the hot paths here and in
// `Sudoku` spell out loops of three and say `#[inline(always)]`. `npm run bench -- embed` shows the effect.

mod bands;
mod domains;
mod forward_check;
mod inference;
mod sprint;
mod textbook;

use super::choose::note_lookups;
use super::engine::{Engine, chooser, make_steps};
use super::pick::Pick;
use super::{Depths, Placement, Search, Strategy, Sudoku, presets};
use crate::board::Board;
use domains::DomainStack;

/// Solutions come in clusters, and each one ends a sprint. So many single steps follow one.
const STEPS_AFTER_A_SOLUTION: u64 = 10 * sprint::MIN_STEPS;

#[derive(Clone)]
pub(super) struct Fast {
    givens: Board,
    domains: DomainStack,
}

impl Fast {
    pub fn new(givens: &Board) -> Self {
        Self { givens: *givens, domains: DomainStack::default() }
    }
}

impl Engine<Sudoku> for Fast {
    #[inline(always)]
    fn choose(
        &mut self,
        sudoku: &Sudoku,
        strategy: Strategy,
        path: &[Placement],
        lookups: &mut u64,
    ) -> Pick {
        if let Some(pick) = presets::choose(sudoku, strategy, path, lookups) {
            return pick;
        }
        let domains = self.domains.after(&self.givens, path, strategy.inference());
        let pick = textbook::pick(strategy, sudoku, domains);
        note_lookups(sudoku, strategy, pick.cell, lookups);
        pick
    }

    fn advance(&mut self, search: &mut Search<Sudoku>, steps: u64) -> Depths {
        let goal = search.counts.steps().saturating_add(steps);
        let left = |search: &Search<Sudoku>| goal - search.counts.steps();
        let mut depths = Depths::at(search.path.len());
        while sprint::supports(search.strategy)
            && search.outcome().is_none()
            && left(search) > sprint::MIN_STEPS
        {
            let solutions = search.counts.solutions;
            depths = depths.and(make_steps(self, search, 1));
            if search.undone.is_none() && search.counts.solutions == solutions {
                depths = depths.and(sprint::run(search, left(search)));
                self.domains.forget();
                search.look_ahead(chooser(self));
            }
            if search.counts.solutions > solutions {
                depths =
                    depths.and(make_steps(self, search, left(search).min(STEPS_AFTER_A_SOLUTION)));
            }
        }
        depths.and(make_steps(self, search, left(search)))
    }

    fn step_cost(strategy: Strategy) -> u64 {
        // The generator's costs are those of single steps.
        if strategy.is_naive() { 3 } else { strategy.step_cost() }
    }
}
