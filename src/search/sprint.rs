//! A faster gear for `naive`, which makes the longest runs. It visits the same placements in the
//! same order as the machine, and hands it back in the state that it would have reached alone.
//!
//! A plain search spends most of its time on two branches that can't be predicted: is there a
//! candidate, and is there another? Both go away because `naive` always fills the same cell at the
//! same level. Each level keeps the digits still free in its row, column and box *after* its
//! placement, and reads those of the nearest level before it in each unit. So an undo has nothing
//! to restore, and a dead end is a conditional move to the latest open guess.

use std::hint::select_unpredictable;

use super::{Depths, Outcome, Placement, Search, Strategy};
use crate::board::{Cell, DigitSet, Unit};

/// Setting up costs about as much as this many steps of the machine.
const SHORTEST: u64 = 200;

/// Any `u8` is a valid index, which spares the loop its bounds checks.
type ByLevel<T> = [T; 256];

/// Where the digits that the givens leave free are kept, after the levels.
const GIVENS: usize = 128;

struct Sprint {
    /// For the row, column and box of each level: the entry of `free` that it reads.
    source: [ByLevel<u8>; 3],
    free: [ByLevel<u16>; 3],
    /// Open guesses from entry 1 on, each as its untried digits above its level.
    guesses: ByLevel<u32>,
    /// Which placement of this sprint last filled each level, from 0.
    filled_by: ByLevel<u32>,
}

pub(super) fn is_worthwhile(search: &Search, steps: u64) -> bool {
    search.strategy == Strategy::Naive
        && steps >= SHORTEST
        && !search.just_undid
        && search.outcome.is_none()
}

/// Makes at most `steps` steps, from just after one placement to just after another.
#[inline(never)]
pub(super) fn run(search: &mut Search, steps: u64) -> Depths {
    let cells = search.path().iter().map(|placement| placement.cell);
    let cells: Vec<Cell> = cells.chain(search.position.empty.iter()).collect();
    let (mut sprint, open) = Sprint::new(search, &cells);
    // Each placement may be undone, and so may all that stand now. The cap keeps calls short, so
    // that a WebAssembly engine gets to swap in its optimized code.
    let allowed = ((steps - search.depth as u64) / 2).min(1 << 18) as u32;
    let (made, depth, depths) = sprint.race(search.depth as u8, cells.len() as u8, open, allowed);
    sprint.hand_back(search, &cells[..depth.into()], depths.least.into(), made);
    depths
}

impl Sprint {
    /// The tables for where `search` stands, and how many of its guesses are open.
    fn new(search: &Search, cells: &[Cell]) -> (Self, u8) {
        let mut sprint = Self {
            source: [[0; 256]; 3],
            free: [[0; 256]; 3],
            guesses: [0; 256],
            filled_by: [0; 256],
        };
        let mut start = search.position;
        for placement in search.path() {
            start.undo(placement.cell, placement.digit);
        }
        let mut latest = [0; 27];
        for unit in Unit::all() {
            latest[unit.position()] = (GIVENS + unit.index()) as u8;
            sprint.free[unit.kind() as usize][GIVENS + unit.index()] = (!start.used(unit)).bits();
        }
        for (level, cell) in (0..).zip(cells) {
            for (kind, unit) in cell.units().into_iter().enumerate() {
                sprint.source[kind][usize::from(level)] = latest[unit.position()];
                latest[unit.position()] = level;
            }
        }
        let mut open = 0;
        for (level, placement) in (0..).zip(search.path()) {
            sprint.fill(level, DigitSet::only(placement.digit).bits());
            open = sprint.push_guess(open, level, placement.untried().bits().into());
        }
        (sprint, open)
    }

    /// Returns the placements made, the depth reached and the depths on the way.
    fn race(&mut self, mut depth: u8, full: u8, mut open: u8, allowed: u32) -> (u32, u8, Depths) {
        let mut depths = Depths::at(depth.into());
        let mut made = 0;
        while made < allowed && depth < full {
            let [row, column, block] = self.free_before(depth);
            let candidates = u32::from(row & column & block);
            let guess = self.guesses[usize::from(open)];
            let dead_end = candidates == 0;
            let to_try = select_unpredictable(dead_end, guess >> 8, candidates);
            if to_try == 0 {
                break; // No guess is open: the machine makes the last undos.
            }
            let level = select_unpredictable(dead_end, guess as u8, depth);
            let untried = to_try & (to_try - 1);
            self.fill(level, (to_try ^ untried) as u16);
            self.filled_by[usize::from(level)] = made;
            open = self.push_guess(open.wrapping_sub(dead_end.into()), level, untried);
            depth = level.wrapping_add(1);
            depths = depths.and(Depths { least: level, greatest: depth });
            made += 1;
        }
        (made, depth, depths)
    }

    #[inline]
    fn free_before(&self, level: u8) -> [u16; 3] {
        [0, 1, 2].map(|kind| self.free[kind][usize::from(self.source[kind][usize::from(level)])])
    }

    #[inline]
    fn fill(&mut self, level: u8, digit_bit: u16) {
        for (kind, free) in self.free_before(level).into_iter().enumerate() {
            self.free[kind][usize::from(level)] = free ^ digit_bit;
        }
    }

    /// Always writes, but counts the guess as open only if it has untried digits.
    #[inline]
    fn push_guess(&mut self, open: u8, level: u8, untried: u32) -> u8 {
        self.guesses[usize::from(open.wrapping_add(1))] = untried << 8 | u32::from(level);
        open.wrapping_add((untried != 0).into())
    }

    /// Brings `search` to where the sprint stands. Its first `unchanged` levels are as they were.
    fn hand_back(&self, search: &mut Search, path: &[Cell], unchanged: usize, made: u32) {
        for placement in &search.levels[unchanged..search.depth] {
            search.position.undo(placement.cell, placement.digit);
        }
        for (level, &cell) in path.iter().enumerate().skip(unchanged) {
            let taken = self.free_before(level as u8)[0] ^ self.free[0][level];
            let digit = DigitSet::from_bits(taken).first().expect("a filled level took a digit");
            let placements = search.counts.placements + u64::from(self.filled_by[level]) + 1;
            let undos = placements - (level as u64 + 1);
            let options = search.position.candidates(cell);
            search.levels[level] = Placement { cell, digit, options, step: placements + undos };
            search.position.place(cell, digit);
        }
        search.depth = path.len();
        search.counts.placements += u64::from(made);
        search.counts.lookups += u64::from(made);
        search.counts.undos = search.counts.placements - path.len() as u64;
        if search.position.empty.is_empty() {
            search.outcome = Some(Outcome::Solved);
        }
    }
}
