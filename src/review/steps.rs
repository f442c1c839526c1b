//! The steps from one board of a log to the next.

use std::cmp::Reverse;

use crate::backtrack::{self, StepKind};
use crate::board::{Board, Cell, CellSet, Digit};

/// A step of a log, which is always of a Sudoku.
pub type Step = backtrack::Step<Digit>;

/// The board as the log has it now, and how old each digit is.
#[derive(Clone, Debug)]
pub(super) struct AgedBoard {
    pub board: Board,
    /// By cell: the index of the board that filled it. The givens have 0.
    ages: [u64; 81],
    /// By digit: the cells that hold it.
    holders: [CellSet; 9],
    /// The pairs of peers that hold the same digit.
    clashes: usize,
    pub filled: CellSet,
}

impl AgedBoard {
    pub fn new(puzzle: &Board) -> Self {
        let mut aged = Self {
            board: Board::empty(puzzle.shape()),
            ages: [0; 81],
            holders: [CellSet::EMPTY; 9],
            clashes: 0,
            filled: CellSet::EMPTY,
        };
        for (cell, digit) in puzzle.filled() {
            aged.apply(Step { kind: StepKind::Place, cell, digit }, 0);
        }
        aged
    }

    /// Replaces `steps` with those that lead to `next`: undos newest first, then placements.
    pub fn steps_to(&self, next: &Board, steps: &mut Vec<Step>) {
        let changed = differences(&self.board, next);
        let steps_of = |kind, board: Board| {
            changed
                .iter()
                .filter_map(move |cell| Some(Step { kind, cell, digit: board.get(cell)? }))
        };
        steps.clear();
        steps.extend(steps_of(StepKind::Undo, self.board));
        steps.sort_unstable_by_key(|step| Reverse((self.age(step.cell), step.cell)));
        steps.extend(steps_of(StepKind::Place, *next));
    }

    /// Makes a step that leads to the board with this index.
    pub fn apply(&mut self, Step { kind, cell, digit }: Step, index: u64) {
        let clashes = self.peers_holding(cell, digit).len();
        if kind == StepKind::Place {
            self.board.set(cell, Some(digit));
            self.ages[cell.index()] = index;
            self.holders[digit.index()].insert(cell);
            self.filled.insert(cell);
            self.clashes += clashes;
        } else {
            self.board.set(cell, None);
            self.holders[digit.index()].remove(cell);
            self.filled.remove(cell);
            self.clashes -= clashes;
        }
    }

    pub fn age(&self, cell: Cell) -> u64 {
        self.ages[cell.index()]
    }

    /// Counts these digits as placed by the board with this index.
    pub fn renew(&mut self, cells: CellSet, index: u64) {
        cells.iter().for_each(|cell| self.ages[cell.index()] = index);
    }

    /// Makes all placed digits equally old, because missing boards hide the order that they came in.
    pub fn forget_order(&mut self, index: u64) {
        self.renew(self.filled.iter().filter(|&cell| self.age(cell) > 0).collect(), index);
    }

    /// Whether `board` has all the digits that have stood since the first board.
    pub fn keeps_givens(&self, board: &Board) -> bool {
        let changed = differences(&self.board, board) & self.filled;
        board.shape() == self.board.shape() && changed.iter().all(|cell| self.age(cell) > 0)
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.board.shape().cells()
    }

    pub fn newest(&self, cells: CellSet) -> Option<Cell> {
        cells.iter().max_by_key(|&cell| self.age(cell))
    }

    pub fn has_clash(&self) -> bool {
        self.clashes > 0
    }

    /// The cells whose digit a peer holds too.
    pub fn clashing(&self) -> CellSet {
        let repeats = |&(cell, digit): &(Cell, Digit)| !self.peers_holding(cell, digit).is_empty();
        self.board.filled().filter(repeats).map(|(cell, _)| cell).collect()
    }

    pub fn peers_holding(&self, cell: Cell, digit: Digit) -> CellSet {
        self.holders[digit.index()] & self.board.shape().peers(cell)
    }
}

/// The cells in which two boards of one shape differ.
pub(super) fn differences(one: &Board, other: &Board) -> CellSet {
    let mut bits = 0;
    // Neighbours in a log differ in a few cells, so most chunks are passed over whole.
    for (chunk, (left, right)) in one.values().chunks(16).zip(other.values().chunks(16)).enumerate()
    {
        if left != right {
            let differ =
                left.iter().zip(right).rev().fold(0, |bits, (a, b)| bits << 1 | u32::from(a != b));
            bits |= u128::from(differ) << (16 * chunk);
        }
    }
    CellSet::from_bits(bits)
}

/// Whether `board` has every digit of `base`.
pub(super) fn extends(board: &Board, base: &Board) -> bool {
    // Without an early exit, this compiles to a few vector instructions.
    let pairs = board.values().iter().zip(base.values());
    pairs.fold(true, |all, (&value, &given)| all & (given == 0 || given == value))
}

/// Whether two boards can come from one puzzle: they share enough digits to be its givens, or half
/// of those that the emptier one has.
pub(super) fn are_related(one: &Board, other: &Board) -> bool {
    let shared = one.filled().filter(|&(cell, digit)| other.get(cell) == Some(digit)).count();
    shared >= one.shape().fewest_clues() || 2 * shared >= one.clues().min(other.clues())
}
