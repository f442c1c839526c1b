//! One board's candidates, and the rules that narrow them.

use fearless_simd::{prelude::*, u32x4};

use super::boxes::{Boxes, DIGITS, FIELD_BITS, SPARE, Seen};
use crate::board::{Board9, Cell, Digit, DigitSet};

/// Every cell's candidates. Entry `spot` has the lanes of a [`Boxes`], for the cell that is number
/// `spot` in each box. A cell with one candidate is as good as filled.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Candidates([[u32; 4]; 9]);

/// [`Candidates`], loaded into vectors.
pub type Spots<S> = [Boxes<S>; 9];

/// A digit to try in a cell.
pub type Guess = (Cell, Digit);

/// Where the rules leave a board.
pub enum Narrowed {
    Solved,
    DeadEnd,
    NeedsGuess,
}

impl Candidates {
    /// Each clue alone in its cell, and every digit in every blank.
    pub fn new(board: &Board9) -> Self {
        // Sixteen entries, so that masking the value replaces a bounds check.
        const OF_VALUE: [u32; 16] = [DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut lanes = [[0; 4]; 9];
        for (spot, lanes) in lanes.iter_mut().enumerate() {
            for (band, lane) in lanes[..3].iter_mut().enumerate() {
                for stack in 0..3 {
                    let value = board.values()[cell_at(spot, band, stack).index()];
                    *lane |= OF_VALUE[usize::from(value & 15)] << (stack as u32 * FIELD_BITS);
                }
            }
        }
        Self(lanes)
    }

    /// The board with each cell's lowest candidate, which it must have.
    #[inline(always)]
    pub fn to_board(self) -> Board9 {
        let mut values = [0; 81];
        for (spot, lanes) in self.0.iter().enumerate() {
            for (band, lane) in lanes[..3].iter().enumerate() {
                for stack in 0..3 {
                    let digits = lane >> (stack as u32 * FIELD_BITS);
                    values[cell_at(spot, band, stack).index()] = digits.trailing_zeros() as u8 + 1;
                }
            }
        }
        Board9::from_values(values).expect("every cell has a candidate")
    }

    /// The candidates of `cell`.
    #[inline]
    pub fn of(&self, cell: Cell) -> DigitSet {
        let (spot, band, shift) = locate(cell);
        DigitSet::from_bits((self.0[spot][band] >> shift) as u16)
    }

    /// How many candidates all cells have together.
    pub fn count(&self) -> u32 {
        self.0.as_flattened().iter().map(|lane| lane.count_ones()).sum()
    }

    /// Takes `digits` from the candidates of `cell`.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) {
        let (spot, band, shift) = locate(cell);
        self.0[spot][band] &= !(u32::from(digits.bits()) << shift);
    }

    /// Rules out the guess here, and returns the candidates with the guess made.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S, (cell, digit): Guess) -> Self {
        // In whole vectors: WebAssembly makes a plain copy with a slow call, and a vector that is
        // loaded just after one of its lanes was stored has to wait.
        let (spot, band, shift) = locate(cell);
        let in_band: u32x4<S> =
            u32x4::simd_from(simd, [0, 1, 2, 3]).simd_eq(band as u32).to_vector().bitcast();
        let chosen = in_band & (1 << digit.index() << shift);
        let others = in_band & (DIGITS << shift) ^ chosen;
        let mut guessed = Self([[0; 4]; 9]);
        for (index, (lanes, digits)) in guessed.0.iter_mut().zip(self.spots(simd)).enumerate() {
            *lanes = *(digits.0 & !(others & if index == spot { !0 } else { 0 }));
        }
        self.0[spot] = *(u32x4::simd_from(simd, self.0[spot]) & !chosen);
        guessed
    }

    #[inline(always)]
    pub fn spots<S: Simd>(&self, simd: S) -> Spots<S> {
        let mut spots = [Boxes::each(simd, 0); 9];
        for (boxes, lanes) in spots.iter_mut().zip(&self.0) {
            *boxes = Boxes(u32x4::simd_from(simd, *lanes));
        }
        spots
    }

    /// Applies the rules until they change nothing.
    #[inline(always)]
    pub fn narrow<S: Simd>(&mut self, simd: S) -> Narrowed {
        let all = Boxes::each(simd, DIGITS);
        let mut spots = self.spots(simd);
        let mut before = total(&spots);
        let (placed, unsettled) = loop {
            let placed = naked_singles(simd, &mut spots);
            locked_candidates(&mut spots);
            let in_box = hidden_singles(simd, &mut spots);
            // Most contradictions soon leave a box without some digit. The rest can wait.
            if !(in_box.once ^ all).is_empty() {
                return Narrowed::DeadEnd;
            }
            let after = total(&spots);
            if (after ^ before).is_empty() {
                break (placed, in_box.twice);
            }
            before = after;
        };
        let mut none_empty = Boxes::each(simd, SPARE);
        for (lanes, digits) in self.0.iter_mut().zip(&spots) {
            *lanes = *digits.0;
            none_empty = none_empty & digits.spare_if_any();
        }
        // Each digit of a box should now be either alone in a cell or open to several.
        if !(placed ^ unsettled ^ all | none_empty ^ Boxes::each(simd, SPARE)).is_empty() {
            return Narrowed::DeadEnd;
        }
        if unsettled.is_empty() { Narrowed::Solved } else { Narrowed::NeedsGuess }
    }
}

/// A sum that changes whenever a candidate goes. While each digit keeps a place in each box, a lane
/// loses less than 2³² in all, so it cannot wrap around to an earlier value.
#[inline(always)]
fn total<S: Simd>(&[a, b, c, d, e, f, g, h, i]: &Spots<S>) -> Boxes<S> {
    (a + b + c) + (d + e + f) + (g + h + i)
}

/// A cell's only candidate leaves the rest of its box. Returns those digits.
#[inline(always)]
fn naked_singles<S: Simd>(simd: S, spots: &mut Spots<S>) -> Boxes<S> {
    let mut singles = *spots;
    let mut placed = Boxes::each(simd, 0);
    for digits in &mut singles {
        *digits = digits.unless(digits.without_lowest());
        placed = placed | *digits;
    }
    for (digits, &single) in spots.iter_mut().zip(&singles) {
        *digits = *digits & !placed | single;
    }
    placed
}

/// A digit stays in a triad, the three cells that a line shares with a box, only if the band's
/// other two boxes can then have it in the other two lines. This also clears a placed digit from its
/// row and column, and pins one that has a single place in a line to that place in its box.
#[inline(always)]
fn locked_candidates<S: Simd>(spots: &mut Spots<S>) {
    let [a, b, c, d, e, f, g, h, i] = *spots;
    let rows = allowed([(a | b | c).across(), (d | e | f).across(), (g | h | i).across()]);
    for (spot, digits) in spots.iter_mut().enumerate() {
        *digits = *digits & rows[spot / 3];
    }
    // Columns that see what the rows removed save a tenth of the passes.
    let [a, b, c, d, e, f, g, h, i] = *spots;
    let columns = allowed([(a | d | g).down(), (b | e | h).down(), (c | f | i).down()]);
    for (spot, digits) in spots.iter_mut().enumerate() {
        *digits = *digits & columns[spot % 3];
    }
}

/// The digits that each of three lines may keep in a box, given its digits in the other two boxes.
#[inline(always)]
fn allowed<S: Simd>([first, second, third]: [[Boxes<S>; 2]; 3]) -> [Boxes<S>; 3] {
    [
        second[0] & third[1] | second[1] & third[0],
        first[0] & third[1] | first[1] & third[0],
        first[0] & second[1] | first[1] & second[0],
    ]
}

/// A digit with one place in a box clears that cell of the digits that have others. Returns the digits
/// that had one place or more in each box, and two or more.
#[inline(always)]
fn hidden_singles<S: Simd>(simd: S, spots: &mut Spots<S>) -> Seen<Boxes<S>> {
    let mut seen = Seen::new(Boxes::each(simd, 0));
    for digits in &*spots {
        seen.add(*digits);
    }
    for digits in spots {
        let pinned = *digits & !seen.twice;
        *digits = digits.unless(pinned) | pinned;
    }
    seen
}

/// The cell that is number `spot` in the box at `band` (down) and `stack` (across).
#[inline(always)]
pub fn cell_at(spot: usize, band: usize, stack: usize) -> Cell {
    Cell::at(band * 3 + spot / 3, stack * 3 + spot % 3)
}

/// The spot, the band and the first bit of the field of `cell`.
#[inline(always)]
fn locate(cell: Cell) -> (usize, usize, u32) {
    let (row, column) = (cell.row(), cell.column());
    (row % 3 * 3 + column % 3, row / 3, column as u32 / 3 * FIELD_BITS)
}
