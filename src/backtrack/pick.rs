//! How a strategy picks the next cell and orders its digits. The search does the rest.

use std::cmp::Reverse;

use super::domains::Domains;
use super::position::Position;
use super::{CellRule, DigitOrder, Inference, Placement, Strategy, scans};
use crate::board::{AnyBoard, Cell, CellSet, Digit, DigitList, DigitSet, Unit};

/// A cell and the digits to try in it. With no digit it is a dead end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub cell: Cell,
    pub options: DigitList,
    /// Set if the pick rests on a digit's places in a unit, not on the cell's candidates.
    pub by_places: Option<(Unit, Digit)>,
}

impl Pick {
    #[inline]
    pub fn of(cell: Cell, options: DigitSet) -> Self {
        Self { cell, options: options.into(), by_places: None }
    }

    /// [`pick`] from nothing but a board, which is neither full nor in conflict.
    pub fn on(
        board: &AnyBoard,
        strategy: Strategy,
        latest: Option<&Placement>,
        lookups: &mut impl Lookups,
    ) -> Self {
        let mut kept = None;
        let (position, _) = Position::new(board);
        pick(
            strategy,
            &position,
            latest,
            || kept.insert(Domains::of(board, strategy.inference())),
            lookups,
        )
    }
}

/// Hears of each lookup, to count it or to show it.
pub(super) trait Lookups {
    fn candidates_of(&mut self, cell: Cell);
    fn candidates_of_each(&mut self, cells: CellSet);
    /// The places of this many digits, each in one unit.
    fn places(&mut self, count: usize);
}

impl Lookups for u64 {
    #[inline]
    fn candidates_of(&mut self, _: Cell) {
        *self += 1;
    }

    #[inline]
    fn candidates_of_each(&mut self, cells: CellSet) {
        *self += cells.len() as u64;
    }

    #[inline]
    fn places(&mut self, count: usize) {
        *self += count as u64;
    }
}

/// Picks on a board that isn't full. `domains` is called only if the strategy needs them.
#[inline]
pub(super) fn pick<'a>(
    strategy: Strategy,
    position: &Position,
    latest: Option<&Placement>,
    domains: impl FnOnce() -> &'a Domains,
    lookups: &mut impl Lookups,
) -> Pick {
    let rule: fn(&Position, &Domains) -> Cell = match strategy.cell_rule() {
        CellRule::First if strategy.is_naive() => return scans::naive(position, lookups),
        CellRule::First => first,
        CellRule::Mrv => minimum_remaining_values,
        CellRule::MrvDegree => highest_degree,
        CellRule::Forward => return scans::forward(position, latest, lookups),
        CellRule::Optimized => return scans::optimized(position, lookups),
        CellRule::Book => return scans::book(position, lookups),
        CellRule::Singles => return scans::singles(position, lookups),
    };
    let domains = domains();
    let pick = if domains.is_dead_end {
        Pick::of(Cell::default(), DigitSet::EMPTY)
    } else {
        let cell = rule(position, domains);
        let options = match strategy.digit_order() {
            DigitOrder::Ascending => domains.of_cell(cell).into(),
            DigitOrder::Lcv => least_constraining_first(cell, position, domains),
        };
        Pick { cell, options, by_places: None }
    };
    report_lookups(strategy, position, pick.cell, lookups);
    pick
}

fn first(position: &Position, _: &Domains) -> Cell {
    position.empty.first().unwrap_or_default()
}

fn minimum_remaining_values(position: &Position, domains: &Domains) -> Cell {
    domains.smallest_among(position.empty).first().unwrap_or_default()
}

fn highest_degree(position: &Position, domains: &Domains) -> Cell {
    let tied = domains.smallest_among(position.empty).iter();
    tied.min_by_key(|&cell| Reverse(position.empty_peers(cell).len())).unwrap_or_default()
}

fn least_constraining_first(cell: Cell, position: &Position, domains: &Domains) -> DigitList {
    let mut left = domains.of_cell(cell);
    if left.len() <= 1 {
        return left.into();
    }
    let peers = position.empty_peers(cell);
    let mut rules_out = [0; 9];
    for digit in left.iter() {
        rules_out[digit.index()] = (domains.places_of(digit) & peers).len();
    }
    let take_least = || {
        let least = left.iter().min_by_key(|digit| rules_out[digit.index()])?;
        left.remove(least);
        Some(least)
    };
    std::iter::from_fn(take_least).collect()
}

/// Each domain, and each digit's places in a unit, that a choice rests on counts once. The count is
/// then the same in whatever order the inference works, and however it saves work.
#[inline]
fn report_lookups(strategy: Strategy, position: &Position, cell: Cell, lookups: &mut impl Lookups) {
    match (strategy.cell_rule(), strategy.inference()) {
        (CellRule::First, Inference::None) => {
            lookups.candidates_of(cell);
            lookups.candidates_of_each(position.empty_peers(cell));
        }
        (_, Inference::None | Inference::Fc | Inference::Mac) => {
            lookups.candidates_of_each(position.empty);
        }
        (_, Inference::Norvig) => {
            lookups.candidates_of_each(position.empty);
            // A unit misses a digit for each of its empty cells, and a cell is in three units.
            lookups.places(3 * position.empty.len());
        }
    }
}
