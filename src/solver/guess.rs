//! Which digit to guess when propagation makes no more progress.

use fearless_simd::{prelude::*, u32x4};

use super::boxes::{Boxes, DIGITS, FIELD_BITS, Seen};
use super::candidates::{Candidates, Guess, Spots, cell_at};
use crate::board::Cell;

/// The lowest candidate of the best cell with two, or else of the first cell with the fewest.
#[inline(always)]
pub fn guess<S: Simd>(simd: S, candidates: &Candidates) -> Option<Guess> {
    let cell = best_pair(simd, &candidates.spots(simd)).or_else(|| fewest(candidates))?;
    Some((cell, candidates.of(cell).first()?))
}

fn fewest(candidates: &Candidates) -> Option<Cell> {
    // Wrapping puts the filled cells last.
    Cell::all().min_by_key(|&cell| candidates.of(cell).len().wrapping_sub(2))
}

/// Of the cells with two candidates, the one likely to propagate furthest. It scores a point
/// for each open peer, and two for each of its digits that would settle another such pair.
#[inline(always)]
fn best_pair<S: Simd>(simd: S, spots: &Spots<S>) -> Option<Cell> {
    let none = Boxes::each(simd, 0);
    let mut pairs = [[none; 3]; 3];
    let mut in_box = Seen::new(none);
    let (mut open_in_row, mut open_in_column) = ([none; 3], [none; 3]);
    let (mut paired_in_row, mut paired_in_column) = ([none; 3], [none; 3]);
    // These loops go by row and column because one over all nine spots is too long to be unrolled.
    for row in 0..3 {
        for column in 0..3 {
            let digits = spots[row * 3 + column];
            let rest = digits.without_lowest();
            let pair = (digits & rest.all_if_any()).unless(rest.without_lowest());
            pairs[row][column] = pair;
            in_box.add(pair);
            open_in_row[row] = open_in_row[row] + rest.one_if_any();
            open_in_column[column] = open_in_column[column] + rest.one_if_any();
            paired_in_row[row] = paired_in_row[row] | pair;
            paired_in_column[column] = paired_in_column[column] | pair;
        }
    }
    let open_in_box = open_in_row[0] + open_in_row[1] + open_in_row[2];

    // From here on, a row or column stands for its cells in the other boxes, and a row for its box too.
    for line in 0..3 {
        let ([a, b], [c, d]) = (open_in_row[line].across(), open_in_column[line].down());
        (open_in_row[line], open_in_column[line]) = (open_in_box + a + b, c + d);
        let ([a, b], [c, d]) = (paired_in_row[line].across(), paired_in_column[line].down());
        (paired_in_row[line], paired_in_column[line]) = (in_box.twice | a | b, c | d);
    }

    // A score is at most 25, so that a field has room for its spot in four bits below it.
    let mut best_in_stack = [none.0; 3];
    for row in 0..3 {
        for column in 0..3 {
            let pair = pairs[row][column];
            let linked = pair & (paired_in_row[row] | paired_in_column[column]);
            let links = linked.one_if_any() + linked.without_lowest().one_if_any();
            let score = open_in_row[row] + open_in_column[column] + links + links;
            let spot = Boxes::each(simd, (row * 3 + column) as u32);
            let ranks = (score.0 << 4 | spot.0) & pair.all_if_any().0;
            for (stack, best) in best_in_stack.iter_mut().enumerate() {
                *best = best.max(ranks & (DIGITS << (stack as u32 * FIELD_BITS)));
            }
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
