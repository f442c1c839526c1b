//! Naked and hidden singles for many boards at once, one board in each bit of a vector.

use fearless_simd::prelude::*;

use super::boxes::Seen;
use super::transpose::{self, BLOCK, Planes};
use crate::board::Board;

/// A pass costs about as much as this many boards would in the search, whatever the vector width.
const WORTH_A_PASS: usize = 24;

/// Calls `finish` with each board in turn, with some of its singles placed, and whether that solved it.
#[inline(always)]
pub fn place_singles<S: Simd>(simd: S, boards: &[Board], finish: &mut dyn FnMut(&Board, bool)) {
    for boards in boards.chunks(S::u8s::LEN * 8) {
        if boards.len() < WORTH_A_PASS {
            boards.iter().for_each(|board| finish(board, false));
            continue;
        }
        let mut batch = Batch::new(simd);
        for (block, boards) in boards.chunks(BLOCK).enumerate() {
            transpose::write(simd, boards, block, &mut batch.values);
        }
        let clashes = batch.note_clues();
        // Hidden singles cost twice as much to find, so they wait until the naked ones run short.
        while count::<S>(batch.naked_singles()) >= WORTH_A_PASS
            || count::<S>(batch.unfinished()) >= WORTH_A_PASS
                && count::<S>(batch.hidden_singles()) >= WORTH_A_PASS
        {}
        let solved = !(batch.unfinished() | clashes);
        for (block, boards) in boards.chunks(BLOCK).enumerate() {
            let filled = transpose::read(simd, &batch.values, block);
            for (index, values) in filled[..boards.len()].iter().enumerate() {
                let board = Board::from_values(*values).expect("only digits are placed");
                finish(&board, solved[block * BLOCK / 8 + index / 8] >> (index % 8) & 1 == 1);
            }
        }
    }
}

/// How many boards are marked.
#[inline(always)]
fn count<S: Simd>(boards: S::u8s) -> usize {
    boards.as_slice().iter().map(|byte| byte.count_ones() as usize).sum()
}

/// Each vector says of which boards something is true.
struct Batch<S: Simd> {
    simd: S,
    values: Planes<S>,
    /// The cell is blank.
    blank: [S::u8s; 81],
    /// The unit does not hold the digit yet.
    lacks: [[S::u8s; 9]; 27],
}

/// The positions of a cell's row, column and box among the 27 units.
#[inline(always)]
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let none = S::u8s::splat(simd, 0);
        Self { simd, values: [[none; 4]; 81], blank: [!none; 81], lacks: [[!none; 9]; 27] }
    }

    #[inline(always)]
    fn none(&self) -> S::u8s {
        S::u8s::splat(self.simd, 0)
    }

    /// Whether none of the units of `cell` holds `digit`.
    #[inline(always)]
    fn fits(&self, cell: usize, digit: usize) -> S::u8s {
        let [row, column, block] = units(cell);
        self.lacks[row][digit] & self.lacks[column][digit] & self.lacks[block][digit]
    }

    /// Puts each digit into `cell` on the boards given for it.
    #[inline(always)]
    fn place(&mut self, cell: usize, boards_by_digit: [S::u8s; 9]) {
        for unit in units(cell) {
            for (lacks, boards) in self.lacks[unit].iter_mut().zip(&boards_by_digit) {
                *lacks &= !*boards;
            }
        }
        let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = boards_by_digit;
        let [ones, twos, fours, eights] = &mut self.values[cell];
        *ones |= d1 | d3 | d5 | d7 | d9;
        *twos |= d2 | d3 | d6 | d7;
        *fours |= d4 | d5 | d6 | d7;
        *eights |= d8 | d9;
        self.blank[cell] = !(*ones | *twos | *fours | *eights);
    }

    /// Tells the units what the values hold. Returns the boards on which a unit repeats a digit.
    #[inline(always)]
    fn note_clues(&mut self) -> S::u8s {
        let mut clashes = self.none();
        for cell in 0..81 {
            let mut holds = [!self.none(); 9];
            for (digit, holds) in holds.iter_mut().enumerate() {
                for (bit, &plane) in self.values[cell].iter().enumerate() {
                    *holds &= if (digit + 1) >> bit & 1 == 1 { plane } else { !plane };
                }
                clashes |= *holds & !self.fits(cell, digit);
            }
            self.place(cell, holds);
        }
        clashes
    }

    /// Fills the cells with one candidate. Returns the unfinished boards that had one.
    #[inline(always)]
    fn naked_singles(&mut self) -> S::u8s {
        let mut advanced = self.none();
        for cell in 0..81 {
            let mut fits = [self.none(); 9];
            let mut seen = Seen::new(self.none());
            for (digit, fits) in fits.iter_mut().enumerate() {
                *fits = self.fits(cell, digit);
                seen.add(*fits);
            }
            let single = self.blank[cell] & seen.once & !seen.twice;
            for fits in &mut fits {
                *fits &= single;
            }
            self.place(cell, fits);
            advanced |= single;
        }
        advanced & self.unfinished()
    }

    /// Places the digits with one place in a unit. Returns the boards that had one.
    #[inline(always)]
    fn hidden_singles(&mut self) -> S::u8s {
        let mut places = [[Seen::new(self.none()); 9]; 27];
        for cell in 0..81 {
            for digit in 0..9 {
                let fits = self.blank[cell] & self.fits(cell, digit);
                for unit in units(cell) {
                    places[unit][digit].add(fits);
                }
            }
        }
        // The counts go stale as digits are placed, but only by being too high.
        let mut advanced = self.none();
        for cell in 0..81 {
            let [row, column, block] = units(cell);
            let mut blank = self.blank[cell];
            let mut pinned = [self.none(); 9];
            for (digit, pinned) in pinned.iter_mut().enumerate() {
                let has_others = places[row][digit].twice
                    & places[column][digit].twice
                    & places[block][digit].twice;
                *pinned = blank & self.fits(cell, digit) & !has_others;
                blank &= !*pinned;
            }
            advanced |= blank ^ self.blank[cell];
            self.place(cell, pinned);
        }
        advanced
    }

    /// The boards that still have a blank.
    #[inline(always)]
    fn unfinished(&self) -> S::u8s {
        let mut unfinished = self.none();
        for &blank in &self.blank {
            unfinished |= blank;
        }
        unfinished
    }
}
