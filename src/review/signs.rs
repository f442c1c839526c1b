//! The first sign of each mistake in a log, and the habits that make a sign innocent.

use super::fault::{Fault, FaultKind};
use super::steps::AgedBoard;
use super::steps::Step;
use crate::backtrack::StepKind;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Debug, Default)]
pub(super) struct Signs {
    pub not_a_digit: Option<Fault>,
    pub changed_given: Option<Fault>,
    /// The first clash that the solver went deeper from.
    pub clash: Option<Fault>,
    pub left_behind: Option<Fault>,

    /// It has gone deeper from a board with something that is not a digit.
    pub keeps_non_digits: bool,
    /// It has taken back something that is not a digit, as a loop that counts past 9 does.
    pub drops_non_digits: bool,
    /// It has taken back a clash, as a solver that places first and checks afterwards does.
    pub rejects_clashes: bool,
    /// It has gone on from a full board with a clash, as a solver that checks only full boards does.
    pub rejects_full_boards: bool,
    /// It has written over or against a digit left behind, as a solver that keeps tables does.
    pub ignores_leftovers: bool,
    /// One board has brought several placements, as from a solver that fills in forced cells.
    pub fills_several: bool,
    /// It has made just one placement on a board with a forced cell, so it prints each of them.
    pub prints_forced_cells: bool,

    has_non_digit: bool,
    leftovers: CellSet,
}

impl Signs {
    /// Looks at `board`, which `steps` lead to, and in which `cell` held something that is not a
    /// digit.
    pub fn check_not_a_digit(
        &mut self,
        cell: Option<Cell>,
        steps: &[Step],
        board: &Board,
        index: u64,
    ) {
        if std::mem::replace(&mut self.has_non_digit, cell.is_some()) {
            let goes_deeper = steps.first().is_some_and(|step| step.kind == StepKind::Place);
            self.keeps_non_digits |= cell.is_some() && goes_deeper;
            self.drops_non_digits |= cell.is_none();
        }
        if cell.is_some() && self.not_a_digit.is_none() {
            self.not_a_digit = Some(Fault::new(FaultKind::NotADigit, index, *board, cell));
        }
    }

    /// Looks at the kind of step that leaves `from`, which the board with this index first showed.
    pub fn check_clash(&mut self, from: &AgedBoard, next: StepKind, index: u64) {
        if !from.has_clash() {
            return;
        }
        if next == StepKind::Undo {
            self.rejects_clashes = true;
            self.rejects_full_boards |= from.is_full();
        } else if self.clash.is_none() {
            self.clash = placed_clash(from, index);
        }
    }

    /// Looks at the `steps` between `from` and `next`, before they are made.
    pub fn check_steps(&mut self, from: &mut AgedBoard, steps: &[Step], next: &Board, index: u64) {
        let (undos, placements) =
            steps.split_at(steps.partition_point(|step| step.kind == StepKind::Undo));
        self.fills_several |= placements.len() > 1;
        if !self.prints_forced_cells && undos.is_empty() && placements.len() == 1 {
            let board = &from.board;
            self.prints_forced_cells =
                board.blanks().iter().any(|cell| board.candidates(cell).len() == 1);
        }
        // The givens are the oldest digits, so their undos come last.
        let (placed, givens) =
            undos.split_at(undos.partition_point(|step| from.age(step.cell) > 0));
        if let (Some(given), None) = (givens.last(), self.changed_given) {
            let fault = Fault::new(FaultKind::ChangedGiven, index, *next, Some(given.cell));
            self.changed_given = Some(Fault { digit: Some(given.digit), ..fault });
        }
        if self.ignores_leftovers {
            return;
        }
        let undone: CellSet = undos.iter().map(|step| step.cell).collect();
        if let Some(oldest) = placed.last() {
            let (standing, age) = (from.filled - undone - self.leftovers, from.age(oldest.cell));
            let mut later: CellSet = standing.iter().filter(|&cell| from.age(cell) > age).collect();
            if self.fills_several && !later.is_empty() {
                let forced = forced_again(next, later);
                from.renew(forced, index);
                later = later - forced;
            }
            self.leftovers = self.leftovers | later;
            self.left_behind = self.left_behind.or(from.newest(later).map(|cell| Fault {
                other: Some(oldest.cell),
                ..Fault::new(FaultKind::LeftBehind, index, *next, Some(cell))
            }));
        }
        let clashes_with_leftover =
            |step: &Step| !(from.peers_holding(step.cell, step.digit) & self.leftovers).is_empty();
        self.ignores_leftovers =
            !(undone & self.leftovers).is_empty() || placements.iter().any(clashes_with_leftover);
    }
}

/// The clash of the newest digit on `board` that has one.
pub(super) fn newest_clash(board: &AgedBoard, index: u64) -> Option<Fault> {
    let cell = board.newest(board.clashing())?;
    let fault = Fault::new(FaultKind::Clash, index, board.board, Some(cell));
    let (other, unit) = board.board.blocker(cell, fault.digit?)?;
    Some(Fault { unit: Some(unit.kind()), other: Some(other), ..fault })
}

/// As [`newest_clash`], unless only the first board's digits clash.
pub(super) fn placed_clash(board: &AgedBoard, index: u64) -> Option<Fault> {
    newest_clash(board, index).filter(|fault| fault.cell.is_some_and(|cell| board.age(cell) > 0))
}

/// Those of `cells` whose digits the rest of `board` forces. A solver that fills in forced digits
/// may have erased these and filled them again between two boards.
fn forced_again(board: &Board, cells: CellSet) -> CellSet {
    let mut rest = *board;
    cells.iter().for_each(|cell| rest.set(cell, None));
    let mut forced = CellSet::EMPTY;
    let is_next =
        |rest: &Board, cell| board.get(cell).is_some_and(|digit| is_forced(rest, cell, digit));
    while let Some(cell) = (cells - forced).iter().find(|&cell| is_next(&rest, cell)) {
        rest.set(cell, board.get(cell));
        forced.insert(cell);
    }
    forced
}

/// Whether `digit` is the only candidate of the blank `cell`, or has no other place in a unit.
fn is_forced(board: &Board, cell: Cell, digit: Digit) -> bool {
    let (shape, blanks) = (board.shape(), board.blanks());
    let is_only_place = |unit| {
        let places = (shape.cells_of(unit) & blanks).iter();
        places.filter(|&place| board.candidates(place).contains(digit)).eq([cell])
    };
    board.candidates(cell) == DigitSet::only(digit)
        || shape.units_of(cell).into_iter().any(is_only_place)
}
