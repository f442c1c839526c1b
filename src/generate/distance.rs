//! How far a proposal is from meeting its order, measured in slices of bounded work.

use std::ops::RangeInclusive;

use super::proposal::{Proposal, Proposer};
use crate::backtrack::{Goal, StepSource, Strategy, search_sudoku};

/// The most work that a search does in one slice.
const MAX_SLICE_WORK: u64 = 200_000;

/// Compares by `clues_and_grade` first. Zero in both means that the order is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// Two for each clue too many or too few, and one for the wrong difficulty.
    pub clues_and_grade: u64,
    /// A weighted sum of [`log_gap`] over the strategies. It is measured only once
    /// `clues_and_grade` is zero.
    pub undos: u64,
}

impl Distance {
    pub const ZERO: Self = Self { clues_and_grade: 0, undos: 0 };
    pub const MAX: Self = Self { clues_and_grade: u64::MAX, undos: u64::MAX };
}

/// Measures one proposal's distance. It stops early if the proposal proves worse than `to_beat`.
#[derive(Clone)]
pub struct Evaluation {
    pub proposal: Proposal,
    to_beat: Distance,
    so_far: Distance,
    /// How many of the order's strategies are left to count. The naive search is longest, so it is
    /// last.
    left: usize,
    search: Option<Box<dyn StepSource>>,
}

impl Evaluation {
    pub fn new(proposal: Proposal, to_beat: Distance, proposer: &mut Proposer) -> Self {
        let clues = proposal.puzzle.clues() as u64;
        let clues_and_grade = 2 * clues.abs_diff(nearest(clues, &proposer.order.clues));
        let wanted =
            proposer.order.difficulty.filter(|_| clues_and_grade <= to_beat.clues_and_grade);
        let misgraded = wanted.is_some_and(|wanted| proposer.difficulty(&proposal) != wanted);
        let so_far = Distance { clues_and_grade: clues_and_grade + u64::from(misgraded), undos: 0 };
        Self { proposal, to_beat, so_far, left: proposer.strategies.len(), search: None }
    }

    /// Does the next slice of work, and gives the distance once that is known.
    pub fn advance(&mut self, proposer: &mut Proposer) -> Option<Distance> {
        if self.left == 0 || self.so_far.clues_and_grade > 0 || self.so_far > self.to_beat {
            return Some(self.so_far);
        }
        let strategy = proposer.strategies[self.left - 1];
        let range = proposer.order.undos_of(strategy);
        if range != (0..=u64::MAX) {
            self.so_far.undos += self.count(strategy, &range, &mut proposer.work)?;
        }
        self.search = None;
        self.left -= 1;
        None
    }

    /// Searches on, and gives the gap to `range` once more steps could not matter.
    fn count(
        &mut self,
        strategy: Strategy,
        range: &RangeInclusive<u64>,
        work: &mut u64,
    ) -> Option<u64> {
        let search = self
            .search
            .get_or_insert_with(|| search_sudoku(&self.proposal.puzzle, strategy, Goal::First));
        let before = search.steps();
        search.advance((128 + before / 4).min(MAX_SLICE_WORK / strategy.step_cost()));
        *work += (search.steps() - before) * strategy.step_cost();

        // Counting far past the range would cost much and tell little.
        let enough = range.end().saturating_mul(8).saturating_add(10_000);
        let undos = search.counts().undos.min(enough);
        // Meeting the other ranges first saves counting many long naive searches.
        let weight = if strategy.is_naive() { 1 } else { 4 };
        let gap = weight * log_gap(undos, range);
        // An unfinished search has only a lower bound, which proves nothing but an open range.
        let settled = if undos > *range.end() {
            undos == enough
                || Distance { clues_and_grade: 0, undos: self.so_far.undos + gap } > self.to_beat
        } else {
            gap == 0 && *range.end() == u64::MAX
        };
        (settled || search.outcome().is_some()).then_some(gap)
    }
}

fn nearest(value: u64, range: &RangeInclusive<u64>) -> u64 {
    value.max(*range.start()).min(*range.end())
}

/// Zero within `range`. Outside it, a measure of the ratio to its nearer end, because a change to
/// a puzzle tends to multiply its undos rather than add to them.
fn log_gap(undos: u64, range: &RangeInclusive<u64>) -> u64 {
    log2(undos).abs_diff(log2(nearest(undos, range)))
}

/// A fixed-point logarithm, straight between powers of two. It tells apart all counts that the work
/// limit allows, and has no floating point to differ between platforms.
fn log2(count: u64) -> u64 {
    const FRACTION_BITS: u32 = 31;
    // The offset keeps the first few undos from outweighing everything else.
    let value = count + 8;
    (u64::from(value.ilog2()) << FRACTION_BITS) + (value << FRACTION_BITS >> value.ilog2())
}

const _: () = assert!(super::work::LIMIT < 1 << 31);
