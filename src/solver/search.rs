//! A depth-first search over one board's candidates.

use fearless_simd::{Level, Simd, dispatch};

use super::candidates::{Candidates, Narrowed};
use super::{guess, lookahead};
use crate::board::{Board9, Cell, Digit, DigitSet};

/// How many quick guesses come before lookahead. The hardest known puzzles need under half as many.
pub const QUICK_GUESSES: u64 = 2000;

/// Few boards have more guesses open at once.
const USUAL_DEPTH: usize = 16;

/// A board's solutions, always in the same order.
pub struct Solutions {
    level: Level,
    /// The other side of each open guess, and then the branch to explore next.
    branches: Vec<Candidates>,
    pub guesses: u64,
}

impl Solutions {
    #[inline]
    pub fn new(level: Level, board: &Board9) -> Self {
        let mut branches = Vec::with_capacity(USUAL_DEPTH);
        branches.push(Candidates::new(board));
        Self { level, branches, guesses: 0 }
    }

    /// Leaves out the solutions that have `digit` in `cell`.
    #[inline]
    pub fn without(mut self, cell: Cell, digit: Digit) -> Self {
        if let Some(candidates) = self.branches.last_mut() {
            candidates.remove(cell, DigitSet::only(digit));
        }
        self
    }

    #[inline(always)]
    fn next_solution<S: Simd>(&mut self, simd: S) -> Option<Board9> {
        loop {
            let candidates = self.branches.last_mut()?;
            match candidates.narrow(simd) {
                Narrowed::Solved => {
                    let solution = candidates.to_board();
                    self.branches.pop();
                    return Some(solution);
                }
                Narrowed::DeadEnd => _ = self.branches.pop(),
                Narrowed::NeedsGuess => {
                    self.guesses += 1;
                    let guess = if self.guesses <= QUICK_GUESSES {
                        guess::guess(simd, candidates)
                    } else {
                        lookahead::guess(self.level, candidates)
                    };
                    let guess = guess.expect("a board that needs a guess has an open cell");
                    let guessed = candidates.split(simd, guess);
                    self.branches.push(guessed);
                }
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Board9;

    fn next(&mut self) -> Option<Board9> {
        self.branches.last()?;
        dispatch!(self.level, simd => self.next_solution(simd))
    }
}
