//! The sprint, for `naive` and `first-fc`, which make the longest runs. It makes the same
//! placements in the same order as the plain search, and leaves the search in the same state.
//!
//! A plain search spends most of its time on two branches that can't be predicted: is there a
//! candidate, and is there another? Both go away because these strategies always fill the same cell
//! at the same level. Each level keeps the digits still free in its row, column and box *after* its
//! placement, and reads those of the nearest level before it in each unit. So an undo has nothing
//! to restore, and a dead end is a conditional move to the latest open guess.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::forward_check::ForwardCheck;
use crate::backtrack::{
    CellRule, Counts, Depths, DigitOrder, Inference, Placement, Problem, Search, Strategy, Sudoku,
    ValueSet,
};
use crate::board::Cell;

/// Setting up costs about as much as this many steps of the search.
pub const MIN_STEPS: u64 = 200;

/// Any `u8` is a valid index, so the loop needs no bounds checks.
type ByLevel<T> = [T; 256];

/// Where the digits that the givens leave free are kept, after the levels.
const GIVENS: usize = 128;

/// The digits free in a row, a column and a box, as three fields of nine bits.
type Free = u32;

const FIELD_BITS: usize = 9;
const FIELD: Free = (1 << FIELD_BITS) - 1;
const EACH_FIELD: Free = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);

/// All that is needed to fill a level, so that backtracking to it takes a single load.
#[derive(Clone, Copy, Default)]
#[repr(align(16))] // A shift finds an entry, where 12 bytes would take a multiplication.
struct OpenLevel {
    free_before: Free,
    digits: u32,
    /// The depth once it is filled.
    depth: u8,
}

struct Sprint {
    /// For the row, column and box of each level: the entry of `free` that it reads.
    reads_from: [ByLevel<u8>; 3],
    /// By depth: what is free after the placement that reached it.
    free: ByLevel<Free>,
    /// Open guesses from entry 1 on.
    guesses: ByLevel<OpenLevel>,
    /// By depth: which placement of this call last reached it, from 1, or 0 if none did.
    filled_by: ByLevel<u32>,
}

pub(super) fn supports(strategy: Strategy) -> bool {
    let parts = (strategy.cell_rule(), strategy.digit_order(), strategy.inference());
    matches!(parts, (CellRule::First, DigitOrder::Ascending, Inference::None | Inference::Fc))
}

/// Makes at most `steps` steps, from just after one placement to just after another. It leaves
/// the choice that follows the last one to be made.
#[inline(never)]
pub(super) fn run(search: &mut Search<Sudoku>, steps: u64) -> Depths {
    // The choice that has been made already is made, and counted, again.
    search.counts = search.counts();
    let cells = search.path().iter().map(|placement| placement.cell);
    let cells: Vec<Cell> = cells.chain(search.problem.empty().iter()).collect();
    let mut start = search.problem;
    for placement in search.path() {
        start.undo(placement.cell, placement.digit);
    }
    let (mut sprint, open) = Sprint::new(&start, search.path(), &cells);
    // Each placement may be undone, and so may all that stand now. The cap keeps calls short, so
    // that a WebAssembly engine gets to swap in its optimized code.
    let max_placements = ((steps - search.path.len() as u64) / 2).min(1 << 18) as u32;
    let (from, full) = (search.path.len() as u8, cells.len() as u8);
    let (placed, depth) = if search.strategy.is_naive() {
        let (placed, depth) =
            sprint.search_loop(from, full, open, max_placements, false, |_, _| false);
        search.counts.lookups += u64::from(placed);
        (placed, depth)
    } else {
        let mut check = ForwardCheck::new(&start, &cells);
        // A choice costs a lookup for each empty cell, and the last one is yet to be made.
        let mut lookups = u64::from(full - from);
        let (placed, depth) = dispatch!(Level::baseline(), simd => {
            let mut at_dead_end = false;
            for (level, placement) in search.path().iter().enumerate() {
                at_dead_end = check.empties_a_domain(simd, level, 1 << placement.digit.index());
            }
            sprint.search_loop(from, full, open, max_placements, at_dead_end, |depth, digit_bit| {
                lookups += u64::from(full - depth);
                check.empties_a_domain(simd, usize::from(depth) - 1, digit_bit)
            })
        });
        search.counts.lookups += lookups - u64::from(full - depth);
        (placed, depth)
    };
    let depths = sprint.depths_from(search.path.len());
    sprint.write_back(search, &cells[..depth.into()], depths.least.into(), placed);
    depths
}

impl Sprint {
    /// The tables for `path`, which leads from `start`, and how many of its guesses are open.
    fn new(start: &Sudoku, path: &[Placement], cells: &[Cell]) -> (Self, u8) {
        let mut sprint = Self {
            reads_from: [[0; 256]; 3],
            free: [0; 256],
            guesses: [OpenLevel::default(); 256],
            filled_by: [0; 256],
        };
        let mut latest = [0; 27];
        for unit in start.shape.units() {
            latest[unit.position()] = (GIVENS + unit.position()) as u8;
            sprint.free[GIVENS + unit.position()] = start.open_in(unit).1.bits() * EACH_FIELD;
        }
        for (level, &cell) in (0..).zip(cells) {
            for (kind, unit) in start.shape.units_of(cell).into_iter().enumerate() {
                sprint.reads_from[kind][usize::from(level)] = latest[unit.position()];
                latest[unit.position()] = level + 1;
            }
        }
        let mut open = 0;
        for (level, placement) in (0..).zip(path) {
            let (free_before, _) = sprint.free_at(level);
            let from_this_one = ValueSet::from_bits(u32::MAX << placement.digit.index());
            let digits = placement.options.set() & from_this_one;
            open = sprint
                .fill(open, OpenLevel { free_before, digits: digits.bits(), depth: level + 1 });
        }
        (sprint, open)
    }

    /// Returns the placements made and the depth reached. `is_dead_end` is told each new depth and
    /// its digit's bit, and says whether that is a dead end whatever the next cell's candidates.
    #[inline(never)]
    fn search_loop(
        &mut self,
        mut depth: u8,
        full: u8,
        mut open: u8,
        max_placements: u32,
        mut at_dead_end: bool,
        mut is_dead_end: impl FnMut(u8, u32) -> bool,
    ) -> (u32, u8) {
        let mut placed = 0;
        while placed < max_placements && depth < full {
            let (free, candidates) = self.free_at(depth);
            let dead_end = (candidates == 0) | at_dead_end;
            let latest = self.guesses[usize::from(open)];
            let guess = OpenLevel {
                free_before: select_unpredictable(dead_end, latest.free_before, free),
                digits: select_unpredictable(dead_end, latest.digits, candidates),
                depth: select_unpredictable(dead_end, latest.depth, depth.wrapping_add(1)),
            };
            if guess.digits == 0 {
                break; // No guess is open: the search makes the last undos.
            }
            open = self.fill(open.wrapping_sub(dead_end.into()), guess);
            placed += 1;
            depth = guess.depth;
            self.filled_by[usize::from(depth)] = placed;
            at_dead_end = is_dead_end(depth, guess.digits & guess.digits.wrapping_neg());
        }
        (placed, depth)
    }

    /// The depths that the loop reached. They are worked out afterwards, as it has no register to
    /// spare.
    fn depths_from(&self, start: usize) -> Depths {
        let filled = (0..81).filter(|&level| self.filled_by[level + 1] > 0);
        filled.fold(Depths::at(start), |depths, level| {
            depths.and(Depths::at(level)).and(Depths::at(level + 1))
        })
    }

    /// What is free before `level` is filled, and its candidates.
    #[inline(always)]
    fn free_at(&self, level: u8) -> (Free, u32) {
        let ([rows, columns, boxes], level) = (&self.reads_from, usize::from(level));
        let row = self.free[usize::from(rows[level])] & FIELD;
        let column = self.free[usize::from(columns[level])] & FIELD << FIELD_BITS;
        let block = self.free[usize::from(boxes[level])] & FIELD << (2 * FIELD_BITS);
        (row | column | block, row & column >> FIELD_BITS & block >> (2 * FIELD_BITS))
    }

    /// Places the guess's lowest digit, and returns how many guesses are then open. What is left of
    /// this one is always written, but counts only if it has a digit.
    #[inline(always)]
    fn fill(&mut self, open: u8, guess: OpenLevel) -> u8 {
        let digits = guess.digits;
        let rest = digits & (digits - 1);
        self.free[usize::from(guess.depth)] = guess.free_before ^ ((digits ^ rest) * EACH_FIELD);
        self.guesses[usize::from(open.wrapping_add(1))] = OpenLevel { digits: rest, ..guess };
        open.wrapping_add((rest != 0).into())
    }

    /// Copies the result into `search`, whose first `unchanged` levels stay as they are.
    fn write_back(
        &self,
        search: &mut Search<Sudoku>,
        path: &[Cell],
        unchanged: usize,
        placed: u32,
    ) {
        for placement in &search.path[unchanged..] {
            search.problem.undo(placement.cell, placement.digit);
        }
        search.path.truncate(unchanged);
        for (level, &cell) in path.iter().enumerate().skip(unchanged) {
            let taken = (self.free_at(level as u8).0 ^ self.free[level + 1]) & FIELD;
            let digit = ValueSet::from_bits(taken).first().expect("a filled level took a digit");
            let placements = search.counts.placements + u64::from(self.filled_by[level + 1]);
            let counts =
                Counts { placements, undos: placements - (level as u64 + 1), ..search.counts };
            let options = search.problem.candidates(cell).into();
            search.path.push(Placement::new(cell, digit, options, counts));
            search.problem.place(cell, digit);
        }
        search.counts.placements += u64::from(placed);
        search.counts.undos = search.counts.placements - path.len() as u64;
    }
}
