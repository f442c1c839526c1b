//! Naked singles for many boards at once, one board in each bit of a vector.

use fearless_simd::prelude::*;

use super::Answer;
use super::boxes::Seen;
use super::transpose::{self, BLOCK, Planes};
use crate::board::{Board, Board9, Shape};

/// A pass over a batch costs about as much as the search takes to finish this many easy boards.
const MIN_BOARDS_PER_PASS: usize = 8;

/// A whole batch costs about as much as 40 such searches, and does not finish every promising board.
const MIN_PROMISING_BOARDS: usize = 64;

/// Naked singles seldom finish a puzzle that has fewer clues.
const PROMISING_CLUES: usize = 28;

/// Gives `take` each board's answer: from naked singles where they finish it, else from `search`.
#[inline(always)]
pub fn solve_all<S: Simd>(
    simd: S,
    boards: &[Board],
    search: &dyn Fn(&Board) -> Answer,
    take: &mut dyn FnMut(&Answer),
) {
    for boards in boards.chunks(S::u8s::LEN * 8) {
        if !is_promising(boards) {
            boards.iter().for_each(|board| take(&search(board)));
            continue;
        }
        let mut batch = BitSlicedBoards::new(simd);
        for (block, boards) in boards.chunks(BLOCK).enumerate() {
            transpose::write(simd, boards, block, &mut batch.values);
        }
        let solved = batch.fill();
        for (block, boards) in boards.chunks(BLOCK).enumerate() {
            let mut filled = [[0; 81]; BLOCK];
            transpose::read(simd, &batch.values, block, &mut filled);
            for (index, (board, values)) in boards.iter().zip(&filled).enumerate() {
                let is_solved = solved[(block * BLOCK + index) / 8] >> (index % 8) & 1 == 1;
                match Board9::from_values(*values) {
                    Some(solution) if is_solved && board.shape() == Shape::Nine => {
                        take(&Answer::Unique(solution.into()))
                    }
                    _ => take(&search(board)),
                }
            }
        }
    }
}

#[inline(always)]
fn is_promising(boards: &[Board]) -> bool {
    let clues =
        |board: &Board| board.padded().values().iter().fold(0, |sum, &value| sum + value.min(1));
    let mut promising = boards.iter().filter(|board| usize::from(clues(board)) >= PROMISING_CLUES);
    promising.nth(MIN_PROMISING_BOARDS - 1).is_some()
}

/// In each vector here, bit `n` is a fact about board `n`.
struct BitSlicedBoards<S: Simd> {
    none: S::u8s,
    values: Planes<S>,
    /// The unit does not hold the digit yet.
    lacks: [[S::u8s; 9]; 27],
}

impl<S: Simd> BitSlicedBoards<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let none = S::u8s::splat(simd, 0);
        Self { none, values: [[none; 4]; 81], lacks: [[!none; 9]; 27] }
    }

    /// Places singles while enough boards gain by it. Returns the boards that this solved.
    ///
    /// Every digit placed was forced and clashes with none. So if the clues don't clash either, a
    /// full board is the one solution.
    #[inline(always)]
    fn fill(&mut self) -> S::u8s {
        let clashing = self.mark_clues();
        loop {
            let (advanced, unfinished) = self.place_singles();
            let still_progressing = advanced & unfinished;
            let count: u32 =
                still_progressing.as_slice().iter().map(|byte| byte.count_ones()).sum();
            if (count as usize) < MIN_BOARDS_PER_PASS {
                return !(unfinished | clashing);
            }
        }
    }

    /// Records the clues of each unit. Returns the boards on which one repeats a digit.
    #[inline(always)]
    fn mark_clues(&mut self) -> S::u8s {
        let mut clashing = self.none;
        for cell in 0..81 {
            let mut holds = [!self.none; 9];
            let fits = self.fits(cell);
            for (digit, holds) in holds.iter_mut().enumerate() {
                for (bit, &plane) in self.values[cell].iter().enumerate() {
                    *holds &= if (digit + 1) >> bit & 1 == 1 { plane } else { !plane };
                }
                clashing |= *holds & !fits[digit];
            }
            self.mark_in_units(cell, &holds);
        }
        clashing
    }

    /// One pass that fills each blank with one candidate. Returns the boards that had such a blank,
    /// and those that have a blank left.
    #[inline(always)]
    fn place_singles(&mut self) -> (S::u8s, S::u8s) {
        let (mut advanced, mut unfinished) = (self.none, self.none);
        for cell in 0..81 {
            let mut fits = self.fits(cell);
            let mut candidates = Seen::new(self.none);
            for &boards in &fits {
                candidates.add(boards);
            }
            let [ones, twos, fours, eights] = &mut self.values[cell];
            let blank = !(*ones | *twos | *fours | *eights);
            let single = blank & candidates.once & !candidates.twice;
            advanced |= single;
            unfinished |= blank ^ single;

            for boards in &mut fits {
                *boards &= single;
            }
            let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = fits;
            *ones |= d1 | d3 | d5 | d7 | d9;
            *twos |= d2 | d3 | d6 | d7;
            *fours |= d4 | d5 | d6 | d7;
            *eights |= d8 | d9;
            self.mark_in_units(cell, &fits);
        }
        (advanced, unfinished)
    }

    /// For each digit, the boards on which no unit of `cell` holds it.
    #[inline(always)]
    fn fits(&self, cell: usize) -> [S::u8s; 9] {
        let mut fits = [!self.none; 9];
        for &unit in &units(cell) {
            for (fits, &lacks) in fits.iter_mut().zip(&self.lacks[unit]) {
                *fits &= lacks;
            }
        }
        fits
    }

    /// Records that `cell` holds each digit on the boards given for it.
    #[inline(always)]
    fn mark_in_units(&mut self, cell: usize, holds: &[S::u8s; 9]) {
        for &unit in &units(cell) {
            for (lacks, &holds) in self.lacks[unit].iter_mut().zip(holds) {
                *lacks &= !holds;
            }
        }
    }
}

/// The positions of a cell's row, column and box among the 27 units.
#[inline(always)]
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}
