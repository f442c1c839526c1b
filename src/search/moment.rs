//! Everything that can be said about one step: what stands, what just happened, and why.
//!
//! The machine keeps none of this. It is worked out on request, by making the choice again.

use serde::Serialize;

use super::position::Position;
use super::strategy::{Choice, Lookups};
use super::{Outcome, Placement, Search, StepKind};
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Unit};

/// A search at one step, explained.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// The steps made.
    pub step: u64,
    /// The givens with the placements that stand.
    pub board: Board,
    /// Placements so far.
    pub placements: u64,
    /// Undos so far.
    pub undos: u64,
    /// Lookups so far.
    pub lookups: u64,
    /// How the run ended, if it ended here.
    pub outcome: Option<Outcome>,
    /// The placements that stand, oldest first.
    pub path: Vec<Placement>,
    /// The step that led here.
    pub last: Option<LastStep>,
    /// Set if the next choice has nothing to try.
    pub dead_end: Option<DeadEnd>,
    /// The cells looked at to find the dead end or, without one, to choose the last step's cell.
    pub scanned: CellSet,
    /// Each empty cell's candidates.
    pub candidates: Vec<DigitSet>,
    /// The digits that each of the 27 units holds.
    pub used: Vec<DigitSet>,
}

/// The latest step and its grounds.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LastStep {
    /// A placement or an undo.
    #[serde(rename = "type")]
    pub kind: StepKind,
    /// What was placed or undone.
    pub placement: Placement,
    /// The row, column and box of its cell.
    pub units: [Unit; 3],
    /// Set if the cell was chosen as this digit's only place in a unit.
    pub only_place_in: Option<Unit>,
    /// Why there were no more options.
    pub grounds: Grounds,
    /// For an undo: the undos that the placement cost, its own included.
    pub cost: u64,
}

/// A choice with nothing to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DeadEnd {
    /// The cell with no candidate, unless the dead end is a digit with no place.
    pub cell: Option<Cell>,
    /// The digit with no place, and its unit.
    pub homeless: Option<(Digit, Unit)>,
    /// What rules everything out.
    pub grounds: Grounds,
}

/// The part of the board that narrows a choice down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Grounds {
    /// The cell's three units, or the unit in which a digit needs a place.
    pub area: CellSet,
    /// One filled cell for each digit, or each place, that is ruled out.
    pub blockers: CellSet,
}

impl Lookups for CellSet {
    fn candidates_of(&mut self, cell: Cell) {
        self.insert(cell);
    }

    // Units are only searched after a scan of every empty cell, so they add none.
    fn places_in(&mut self, _: Unit) {}
}

impl Moment {
    /// Explains where `search` stands in a run that is limited to `max_steps`.
    pub fn of(search: &Search, max_steps: u64) -> Self {
        let board = search.board();
        let (last, chosen_after) = last_step(search).unzip();
        let (dead_end, found_after) = dead_end(search).unzip();
        let stopped = (search.steps() >= max_steps).then_some(Outcome::Stopped);
        let candidates_of = |cell| match board.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => search.position.candidates(cell),
        };
        Self {
            step: search.steps(),
            board,
            placements: search.counts.placements,
            undos: search.counts.undos,
            lookups: search.counts.lookups,
            outcome: search.outcome.or(stopped),
            path: search.path().to_vec(),
            last,
            dead_end,
            scanned: found_after.or(chosen_after).unwrap_or_default(),
            candidates: Cell::all().map(candidates_of).collect(),
            used: Unit::all().map(|unit| search.position.used(unit)).collect(),
        }
    }
}

/// The latest step, and the cells that were scanned to choose its cell.
fn last_step(search: &Search) -> Option<(LastStep, CellSet)> {
    let level = if search.just_undid { search.depth } else { search.depth.checked_sub(1)? };
    let placement = search.levels[level];
    let mut before = search.board();
    before.set(placement.cell, None);
    let latest = search.levels[..level].last().map(|placement| placement.cell);
    let mut scanned = CellSet::EMPTY;
    let choice = search.strategy.choose(&Position::new(&before).0, latest, &mut scanned);
    let last = LastStep {
        kind: if search.just_undid { StepKind::Undo } else { StepKind::Place },
        placement,
        units: placement.cell.units(),
        only_place_in: choice.by_places.map(|(unit, _)| unit),
        grounds: grounds(&before, &choice),
        cost: placement.cost_if_undone_at(search.steps()),
    };
    Some((last, scanned))
}

/// The dead end that `search` stands at, and the cells that were scanned to find it.
fn dead_end(search: &Search) -> Option<(DeadEnd, CellSet)> {
    if !search.is_at_dead_end() {
        return None;
    }
    let mut scanned = CellSet::EMPTY;
    let choice = search.choose(&mut scanned);
    let dead_end = DeadEnd {
        cell: choice.by_places.is_none().then_some(choice.cell),
        homeless: choice.by_places.map(|(unit, digit)| (digit, unit)),
        grounds: grounds(&search.board(), &choice),
    };
    Some((dead_end, scanned))
}

fn grounds(board: &Board, choice: &Choice) -> Grounds {
    let blocker = |cell: Cell, digit| {
        cell.units().into_iter().flat_map(Unit::cells).find(|&peer| board.get(peer) == Some(digit))
    };
    match choice.by_places {
        None => Grounds {
            area: choice.cell.peers(),
            blockers: Digit::all().filter_map(|digit| blocker(choice.cell, digit)).collect(),
        },
        Some((unit, digit)) => {
            let open = unit.cell_set() & board.blanks();
            let blockers = open.iter().filter_map(|cell| blocker(cell, digit)).collect();
            Grounds { area: unit.cell_set(), blockers }
        }
    }
}
