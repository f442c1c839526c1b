//! The cell rules of the five presets. Each goes over empty cells in reading order, works out
//! their candidates one at a time, and may stop early.

use super::Placement;
use super::pick::{Lookups, Pick};
use super::position::Position;
use crate::board::{Cell, DigitSet, Unit};

#[inline]
fn look_up(position: &Position, cell: Cell, lookups: &mut impl Lookups) -> DigitSet {
    lookups.candidates_of(cell);
    position.candidates(cell)
}

#[inline]
pub fn naive(position: &Position, lookups: &mut impl Lookups) -> Pick {
    let cell = position.empty.first().unwrap_or_default();
    Pick::of(cell, look_up(position, cell, lookups))
}

#[inline]
pub fn forward(
    position: &Position,
    latest: Option<&Placement>,
    lookups: &mut impl Lookups,
) -> Pick {
    let affected = latest.map_or(position.empty, |latest| position.empty_peers(latest.cell));
    match affected.iter().find(|&cell| look_up(position, cell, lookups).is_empty()) {
        Some(stuck) => Pick::of(stuck, DigitSet::EMPTY),
        None => naive(position, lookups),
    }
}

#[inline]
pub fn optimized(position: &Position, lookups: &mut impl Lookups) -> Pick {
    fewest(position, DigitSet::ALL, 1, lookups)
}

#[inline]
pub fn book(position: &Position, lookups: &mut impl Lookups) -> Pick {
    let all_but_the_highest = DigitSet::from_bits(position.shape.digits().bits() >> 1);
    fewest(position, all_but_the_highest, 0, lookups)
}

/// Scans for the fewest candidates among `counted`, stopping at a cell with at most `few_enough`.
#[inline]
fn fewest(
    position: &Position,
    counted: DigitSet,
    few_enough: usize,
    lookups: &mut impl Lookups,
) -> Pick {
    let (mut least, mut best) = (usize::MAX, Cell::default());
    for cell in position.empty.iter() {
        let candidates = look_up(position, cell, lookups);
        let count = (candidates & counted).len();
        if count <= few_enough {
            return Pick::of(cell, candidates);
        }
        if count < least {
            (least, best) = (count, cell);
        }
    }
    Pick::of(best, position.candidates(best))
}

pub fn singles(position: &Position, lookups: &mut impl Lookups) -> Pick {
    let by_candidates = optimized(position, lookups);
    if by_candidates.options.len() <= 1 {
        return by_candidates;
    }
    for unit in Unit::all() {
        let open = position.empty_in(unit);
        let (mut somewhere, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for candidates in open.iter().map(|cell| position.candidates(cell)) {
            twice = twice | (somewhere & candidates);
            somewhere = somewhere | candidates;
        }
        for digit in position.missing(unit).iter() {
            lookups.places(1);
            if !twice.contains(digit) {
                let place = open.iter().find(|&cell| position.candidates(cell).contains(digit));
                return Pick {
                    cell: place.unwrap_or(by_candidates.cell),
                    options: (somewhere & DigitSet::only(digit)).into(),
                    by_places: Some((unit, digit)),
                };
            }
        }
    }
    by_candidates
}
