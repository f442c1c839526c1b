//! Forward checking for the sprint. The cell of each level is fixed, so the domains can lie in
//! the order of the levels, eight to a vector, and a placement masks all later ones at once.

use fearless_simd::{prelude::*, u16x8};

use crate::backtrack::{Problem, Sudoku};
use crate::board::Cell;

/// Sixteen bits for each level, rounded up to whole vectors.
type ByLaterLevel = [[u16; 8]; 11];

pub(super) struct ForwardCheck {
    /// By level: all ones for the later levels whose cells are peers of its cell.
    peers: Box<[ByLaterLevel]>,
    /// By depth: each level's domain. Those that are filled, or past the last, are never empty.
    domains: Box<[ByLaterLevel]>,
    /// How many vectors the levels take.
    vectors: usize,
}

impl ForwardCheck {
    /// `cells` has the cell of each level, and `start` is the problem before any is filled.
    pub fn new(start: &Sudoku, cells: &[Cell]) -> Self {
        let mut peers = vec![[[0; 8]; 11]; cells.len()];
        let mut domains = vec![[[u16::MAX; 8]; 11]; cells.len() + 1];
        let (mut level_of, mut later) = ([0; 81], start.empty());
        for (level, &cell) in cells.iter().enumerate() {
            level_of[cell.index()] = level;
            domains[0].as_flattened_mut()[level] = start.candidates(cell).bits() as u16;
        }
        for (peers, &cell) in peers.iter_mut().zip(cells) {
            later.remove(cell);
            for peer in (start.peers(cell) & later).iter() {
                peers.as_flattened_mut()[level_of[peer.index()]] = u16::MAX;
            }
        }
        Self { peers: peers.into(), domains: domains.into(), vectors: cells.len().div_ceil(8) }
    }

    /// Fills `level` with the digit of this bit, and returns whether that empties a domain.
    #[inline(always)]
    pub fn empties_a_domain<S: Simd>(&mut self, simd: S, level: usize, digit_bit: u32) -> bool {
        let [before, after] = &mut self.domains[level..level + 2] else { return false };
        let peers = &self.peers[level];
        let (digit, mut least) = (u16x8::splat(simd, digit_bit as u16), u16x8::splat(simd, 1));
        for index in 0..self.vectors.min(after.len()) {
            let struck = u16x8::simd_from(simd, peers[index]) & digit;
            let left = u16x8::simd_from(simd, before[index]) & !struck;
            least = least.min(left);
            after[index] = *left;
        }
        least.simd_eq(0).any_true()
    }
}
