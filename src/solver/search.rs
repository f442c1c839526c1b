//! A depth-first search over one board's candidates.

use fearless_simd::{Level, Simd, dispatch};

use super::candidates::{Candidates, Progress};
use super::guess::{self, Careful};
use crate::board::{Board, Cell, Digit, DigitSet};

/// How many quick guesses come before the careful ones. The hardest puzzles seldom need as many.
const PATIENCE: u64 = 1000;

/// A board's solutions, always in the same order.
pub struct Search {
    level: Level,
    /// The next branch to explore. It is apart from the rest so that easy boards allocate nothing.
    branch: Option<Candidates>,
    /// The other side of each open guess.
    untried: Vec<Candidates>,
    careful: Option<Box<Careful>>,
    pub guesses: u64,
}

impl Search {
    #[inline]
    pub fn new(level: Level, board: &Board) -> Self {
        let branch = Some(Candidates::new(board));
        Self { level, branch, untried: Vec::new(), careful: None, guesses: 0 }
    }

    /// Leaves out the solutions that have `digit` in `cell`.
    #[inline]
    pub fn without(mut self, cell: Cell, digit: Digit) -> Self {
        if let Some(candidates) = &mut self.branch {
            candidates.remove(cell, DigitSet::only(digit));
        }
        self
    }

    #[inline(always)]
    fn next_solution<S: Simd>(&mut self, simd: S) -> Option<Board> {
        loop {
            let candidates = self.branch.as_mut()?;
            match candidates.narrow(simd) {
                Progress::Solved => {
                    let solution = candidates.to_board();
                    self.branch = self.untried.pop();
                    return Some(solution);
                }
                Progress::DeadEnd => {
                    if let Some(careful) = &mut self.careful {
                        careful.blame_latest();
                    }
                    self.branch = self.untried.pop();
                }
                Progress::NeedsGuess => {
                    self.guesses += 1;
                    let guess = if self.guesses <= PATIENCE {
                        guess::quick(simd, candidates)
                    } else {
                        self.careful
                            .get_or_insert_with(|| Box::new(Careful::new()))
                            .guess(candidates)
                    };
                    let (cell, digit) = guess.expect("a board that needs a guess has an open cell");
                    self.untried.push(candidates.split(cell, digit));
                }
            }
        }
    }
}

impl Iterator for Search {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.branch.as_ref()?;
        dispatch!(self.level, simd => self.next_solution(simd))
    }
}
