//! How far a draft is from meeting its order, measured in pieces of bounded work.

use std::ops::RangeInclusive;

use super::draft::{Draft, Drafter};
use crate::backtrack::{Search, Source, Strategy};

/// The most work that a search does in one piece.
const LONGEST_PIECE: u64 = 200_000;

/// Compares by form first. Zero in both means that the order is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// Two for each clue too many or too few, and one for the wrong difficulty.
    pub form: u64,
    /// A weighted sum of [`log_gap`] over the strategies. It is measured only once the form is right.
    pub undos: u64,
}

impl Distance {
    pub const ZERO: Self = Self { form: 0, undos: 0 };
    pub const MAX: Self = Self { form: u64::MAX, undos: u64::MAX };
}

/// The measuring of one draft. It stops early if the draft proves worse than `rival`.
#[derive(Clone)]
pub struct Trial {
    pub draft: Draft,
    rival: Distance,
    so_far: Distance,
    /// How many of the order's strategies are left to count. The naive search is longest, so it is last.
    left: usize,
    search: Option<Search>,
}

impl Trial {
    pub fn new(draft: Draft, rival: Distance, drafter: &mut Drafter) -> Self {
        let clues = draft.puzzle.clues() as u64;
        let form = 2 * clues.abs_diff(nearest(clues, &drafter.order.clues));
        let wanted = drafter.order.difficulty.filter(|_| form <= rival.form);
        let misgraded = wanted.is_some_and(|wanted| drafter.difficulty(&draft) != wanted);
        let so_far = Distance { form: form + u64::from(misgraded), undos: 0 };
        Self { draft, rival, so_far, left: drafter.strategies.len(), search: None }
    }

    /// Does the next piece of work, and gives the distance once that is known.
    pub fn advance(&mut self, drafter: &mut Drafter) -> Option<Distance> {
        if self.left == 0 || self.so_far.form > 0 || self.so_far > self.rival {
            return Some(self.so_far);
        }
        let strategy = drafter.strategies[self.left - 1];
        let range = drafter.order.undos_of(strategy);
        if range != (0..=u64::MAX) {
            self.so_far.undos += self.count(strategy, &range, &mut drafter.work)?;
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
        let search = self.search.get_or_insert_with(|| Search::new(&self.draft.puzzle, strategy));
        let before = search.steps();
        search.advance((128 + before / 4).min(LONGEST_PIECE / strategy.step_cost()));
        *work += (search.steps() - before) * strategy.step_cost();

        // Counting far past the range would cost much and tell little.
        let enough = range.end().saturating_mul(8).saturating_add(10_000);
        let undos = search.counts().undos.min(enough);
        // Settling the others first saves counting many long naive searches.
        let weight = if strategy.is_naive() { 1 } else { 4 };
        let gap = weight * log_gap(undos, range);
        // An unfinished search has only a lower bound, which proves nothing but an open range.
        let settled = if undos > *range.end() {
            undos == enough || Distance { form: 0, undos: self.so_far.undos + gap } > self.rival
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
