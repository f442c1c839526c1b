//! A board with a strategy's choice on it: the choice is made again, and this time with notes.

use serde::Serialize;

use crate::backtrack::choose::choose;
use crate::backtrack::infer::Domains;
use crate::backtrack::pick::{Notes, Pick};
use crate::backtrack::{
    Cause, CellReason, DigitOrder, Placement, Problem, Puzzle, Removal, Strategy, Value, ValueList,
    ValueSet,
};
use crate::board::{Cell, CellSet, Unit};

/// The cell that a strategy chooses, the digits that it tries there, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// The cell, unless the choice is a dead end at a digit with no place.
    pub cell: Option<Cell>,
    /// The digits to try, in order. With none it is a dead end.
    pub options: ValueList,
    /// Why this cell.
    pub reason: CellReason,
    /// Each digit that is not an option, in ascending order.
    pub excluded: Vec<Removal>,
    /// Why this order, if it is the least constraining value's: an entry for each option.
    pub rules_out: Vec<RuledOut>,
}

impl Choice {
    /// The digit and the unit that it is based on, if it isn't based on a cell's domain.
    pub(super) fn by_places(&self) -> Option<(Value, Unit)> {
        match self.reason {
            CellReason::OnlyPlace { digit, unit } | CellReason::NoPlace { digit, unit } => {
                Some((digit, unit))
            }
            _ => None,
        }
    }
}

/// What placing a digit would take from other domains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RuledOut {
    /// The digit.
    pub digit: Value,
    /// The empty peers that would lose a value.
    pub peers: CellSet,
    /// How many values they would lose. A queen can take three from one row.
    pub count: usize,
}

#[derive(Default)]
pub(super) struct Notebook {
    pub scanned: CellSet,
    pub removals: Vec<Removal>,
    reason: Option<CellReason>,
}

impl Notes for Notebook {
    fn looked_at(&mut self, cell: Cell) {
        self.scanned.insert(cell);
    }

    fn looked_at_each(&mut self, cells: CellSet) {
        self.scanned = self.scanned | cells;
    }

    // Units are only searched after a look at every empty cell, so they add none.
    fn looked_for_places(&mut self, _: usize) {}

    fn removed(&mut self, removal: Removal) {
        self.removals.push(removal);
    }

    fn because(&mut self, reason: &dyn Fn() -> CellReason) {
        self.reason = Some(reason());
    }
}

/// A board, with what a strategy infers and chooses on it.
pub(super) struct Analysis {
    pub board: Puzzle,
    pub problem: Box<dyn Problem>,
    /// By cell, after the inference. A filled cell has none.
    pub domains: [ValueSet; 81],
    pub notes: Notebook,
    pub choice: Option<Choice>,
}

impl Analysis {
    /// `path` leads to `board`. There is no choice without a strategy, or on a board that ends a run.
    pub fn new(board: Puzzle, strategy: Option<Strategy>, path: &[Placement]) -> Self {
        let (problem, mut notes) = (board.problem(), Notebook::default());
        let strategy = strategy.filter(|_| !problem.empty().is_empty() && !problem.has_conflict());
        let picked = strategy.map(|it| (choose(&*problem, it, path, &mut notes), it.digit_order()));
        let mut domains = Domains::of(&*problem).by_cell;
        notes.removals.iter().for_each(|gone| domains[gone.cell.index()].remove(gone.digit));
        let mut analysis = Self { board, problem, domains, notes, choice: None };
        analysis.choice = picked.and_then(|(pick, order)| analysis.explain(pick, order));
        analysis
    }

    fn explain(&mut self, Pick { cell, options }: Pick, order: DigitOrder) -> Option<Choice> {
        let (reason, excluded, rules_out) = (self.notes.reason.take()?, Vec::new(), Vec::new());
        let mut choice = Choice { cell, options, reason, excluded, rules_out };
        let Some(cell) = cell else { return Some(choice) };
        let by_places = choice.by_places().map(|(digit, unit)| Cause::OnlyPlace { digit, unit });
        for digit in (self.problem.values() - options.set()).iter() {
            if let Some(cause) = self.cause_of_absence(cell, digit).or(by_places) {
                choice.excluded.push(Removal { cell, digit, cause });
            }
        }
        for digit in options.iter().filter(|_| order == DigitOrder::Lcv) {
            let taken = self.taken_by(cell, digit);
            let peers = taken.iter().map(|removal| removal.cell).collect();
            choice.rules_out.push(RuledOut { digit, peers, count: taken.len() });
        }
        Some(choice)
    }

    /// What placing `value` in `cell` would take from the domains of its peers.
    pub fn taken_by(&self, cell: Cell, value: Value) -> Vec<Removal> {
        let mut taken = Vec::new();
        for peer in self.problem.peers(cell).iter() {
            let lost = self.domains[peer.index()] & self.problem.rules_out(cell, value, peer);
            for digit in lost.iter() {
                let cause = Cause::Clash { cell, unit: self.shared_unit(cell, peer) };
                taken.push(Removal { cell: peer, digit, cause });
            }
        }
        taken
    }

    /// Why the domain of an empty cell lacks `digit`, if it does.
    pub fn cause_of_absence(&self, cell: Cell, digit: Value) -> Option<Cause> {
        let clash = self.blocker(cell, digit).map(|(unit, cell)| Cause::Clash { cell, unit });
        let struck =
            self.notes.removals.iter().find(|gone| (gone.cell, gone.digit) == (cell, digit));
        clash.or(struck.map(|removal| removal.cause))
    }

    /// The first filled peer that rules `digit` out of `cell`, by unit and then in reading order.
    pub fn blocker(&self, cell: Cell, digit: Value) -> Option<(Option<Unit>, Cell)> {
        let blocks = |&peer: &Cell| {
            let value = self.board.get(peer);
            value.is_some_and(|value| self.problem.rules_out(peer, value, cell).contains(digit))
        };
        let blockers = self.problem.peers(cell).iter().filter(blocks);
        blockers.map(|peer| (self.shared_unit(cell, peer), peer)).min()
    }

    fn shared_unit(&self, cell: Cell, peer: Cell) -> Option<Unit> {
        self.units_of(cell).into_iter().find(|&unit| self.cells_of(unit).contains(peer))
    }

    /// The row, column and box of `cell`. A chessboard has no units.
    pub fn units_of(&self, cell: Cell) -> Vec<Unit> {
        self.board.sudoku().map_or(Vec::new(), |board| board.shape().units_of(cell).into())
    }

    pub fn cells_of(&self, unit: Unit) -> CellSet {
        self.board.sudoku().map_or(CellSet::EMPTY, |board| board.shape().cells_of(unit))
    }
}
