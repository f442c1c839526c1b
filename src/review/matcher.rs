//! Which strategies make the same steps as a log. Each runs beside it until their steps differ.

use serde::Serialize;

use crate::backtrack::{Goal, Step, StepKind, StepSource, Strategy, search_sudoku};
use crate::board::Board;

/// The first step at which a log and a strategy differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FirstDifference {
    /// The strategy that the log follows longest. Ties go to the first.
    pub strategy: Strategy,
    /// The step, from 1.
    pub step: u64,
    /// The log's step, unless it has ended.
    pub logged: Option<Step>,
    /// The strategy's step, unless it has ended.
    pub expected: Option<Step>,
}

#[derive(Clone, Debug)]
pub(super) struct StrategyMatcher {
    matching: Vec<(Strategy, Box<dyn StepSource>)>,
    steps: u64,
    first_difference: Option<FirstDifference>,
}

impl StrategyMatcher {
    pub fn new(puzzle: &Board, goal: Goal) -> Self {
        let matching =
            Strategy::all().map(|strategy| (strategy, search_sudoku(puzzle, strategy, goal)));
        Self { matching: matching.collect(), steps: 0, first_difference: None }
    }

    pub fn follow(&mut self, logged: Step) {
        self.keep(Some(logged), |expected, _| expected == Some(logged));
    }

    /// The strategies that end where the log does, or else the first difference from the nearest.
    ///
    /// No board is printed after the undos that end a search without a solution, so a strategy
    /// that has only those left counts as the same.
    pub fn finish(&mut self) -> (Vec<Strategy>, Option<FirstDifference>) {
        self.keep(None, |expected, search| {
            expected.into_iter().chain(search).all(|step| step.kind == StepKind::Undo)
        });
        let first_difference = self.first_difference.filter(|_| self.matching.is_empty());
        (self.matching.iter().map(|(strategy, _)| *strategy).collect(), first_difference)
    }

    fn keep(
        &mut self,
        logged: Option<Step>,
        agrees: impl Fn(Option<Step>, &mut dyn StepSource) -> bool,
    ) {
        self.steps += 1;
        let (step, mut first) = (self.steps, None);
        self.matching.retain_mut(|(strategy, search)| {
            let expected = search.next();
            let stays = agrees(expected, &mut **search);
            if !stays {
                first.get_or_insert(FirstDifference {
                    strategy: *strategy,
                    step,
                    logged,
                    expected,
                });
            }
            stays
        });
        self.first_difference = first.or(self.first_difference);
    }
}
