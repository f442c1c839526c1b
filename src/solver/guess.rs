//! What to try when the rules are stuck.

use fearless_simd::{prelude::*, u32x4};

use super::boxes::{Boxes, DIGITS, FIELD_BITS, Seen};
use super::candidates::{Candidates, Spots, cell_at};
use crate::board::{Cell, Digit, DigitSet, Unit};

/// The lowest candidate of the best cell with two, or else of the first cell with the fewest.
#[inline(always)]
pub fn quick<S: Simd>(simd: S, candidates: &Candidates) -> Option<(Cell, Digit)> {
    let cell = busiest_pair(simd, &candidates.spots(simd)).or_else(|| fewest(candidates))?;
    Some((cell, candidates.of(cell).first()?))
}

fn fewest(candidates: &Candidates) -> Option<Cell> {
    // Wrapping puts the filled cells last.
    Cell::all().min_by_key(|&cell| candidates.of(cell).len().wrapping_sub(2))
}

/// Of the cells with two candidates, the one whose choice should reach furthest. It scores a point
/// for each open peer, and two for each of its digits that would settle another such pair.
#[inline(always)]
fn busiest_pair<S: Simd>(simd: S, spots: &Spots<S>) -> Option<Cell> {
    let none = Boxes::each(simd, 0);
    let mut pairs = [none; 9];
    let mut in_box = Seen::new(none);
    let (mut open_in_row, mut open_in_column) = ([none; 3], [none; 3]);
    let (mut paired_in_row, mut paired_in_column) = ([none; 3], [none; 3]);
    for (spot, &digits) in spots.iter().enumerate() {
        let (row, column) = (spot / 3, spot % 3);
        let rest = digits.without_lowest();
        let open = rest.one_if_any();
        let third = Boxes(rest.0 & (rest.0 - open.0));
        pairs[spot] = digits & rest.all_if_any() & !third.all_if_any();
        in_box.add(pairs[spot]);
        open_in_row[row] = open_in_row[row] + open;
        open_in_column[column] = open_in_column[column] + open;
        paired_in_row[row] = paired_in_row[row] | pairs[spot];
        paired_in_column[column] = paired_in_column[column] | pairs[spot];
    }
    let open_in_box = open_in_row[0] + open_in_row[1] + open_in_row[2];

    // A score is at most 25, so that a field has room for its spot in four bits below it.
    let mut best_in_stack = [none.0; 3];
    for (spot, &pair) in pairs.iter().enumerate() {
        let (row, column) = (spot / 3, spot % 3);
        let ([a, b], [c, d]) = (open_in_row[row].across(), open_in_column[column].down());
        let peers = open_in_box + (a + b) + (c + d);
        let ([a, b], [c, d]) = (paired_in_row[row].across(), paired_in_column[column].down());
        let reached = in_box.twice | (a | b) | (c | d);
        let links = (pair & reached).one_if_any().0 + Boxes::each(simd, 1).0
            - (pair & !reached).one_if_any().0;
        let score = peers.0 + links + links;
        let ranks = (score << 4 | Boxes::each(simd, spot as u32).0) & pair.all_if_any().0;
        for (stack, best) in best_in_stack.iter_mut().enumerate() {
            *best = best.max(ranks & (DIGITS << (stack as u32 * FIELD_BITS)));
        }
    }

    let mut best = none.0;
    for (stack, ranks) in (0..).zip(best_in_stack) {
        let place = u32x4::simd_from(simd, [0, 4, 8, 0]) + stack;
        best = best.max(ranks >> (stack * FIELD_BITS) << 4 | place);
    }
    let best = best.reduce_max() as usize;
    (best >> 8 > 0).then(|| cell_at(best >> 4 & 15, best >> 2 & 3, best & 3))
}

/// A slower way to guess, for a search that has gone on too long.
///
/// A sparse board can hide its contradiction in where a few digits may go, and guesses at cells
/// elsewhere meet it again and again. So this weighs all 324 constraints (a cell needs a digit; a
/// unit needs a place for a digit), and prefers those whose guesses have led straight to dead ends.
pub struct Careful {
    dead_ends: [u32; 324],
    latest: usize,
}

impl Careful {
    pub fn new() -> Self {
        Self { dead_ends: [0; 324], latest: 0 }
    }

    /// Holds a dead end against the constraint of the latest guess.
    pub fn blame_latest(&mut self) {
        self.dead_ends[self.latest] = self.dead_ends[self.latest].saturating_add(1);
    }

    /// An option of the open constraint that has the fewest for its dead ends.
    pub fn guess(&mut self, candidates: &Candidates) -> Option<(Cell, Digit)> {
        let mut options = [(0u32, None); 324];
        for cell in Cell::all() {
            let digits: DigitSet = candidates.of(cell);
            let units = cell.units().map(Unit::position);
            for digit in digits.iter() {
                let [row, column, block] = units.map(|unit| 81 + unit * 9 + digit.index());
                for constraint in [cell.index(), row, column, block] {
                    options[constraint] = (options[constraint].0 + 1, Some((cell, digit)));
                }
            }
        }
        self.latest =
            (0..324).filter(|&constraint| options[constraint].0 > 1).min_by_key(|&constraint| {
                (options[constraint].0 << 24) / self.dead_ends[constraint].saturating_add(1)
            })?;
        options[self.latest].1
    }
}
