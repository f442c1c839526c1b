//! Why a choice has nothing to try.

use serde::Serialize;

use super::choice::{Analysis, Choice};
use crate::backtrack::{Cause, StepSource, Value, ValueSet};
use crate::board::{Cell, CellSet, Unit};

/// A choice with nothing to try. Without a strategy, it has neither a cell nor a digit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DeadEnd {
    /// The cell with an empty domain, unless the dead end is a digit with no place.
    pub cell: Option<Cell>,
    /// The digit with no place.
    pub no_place: Option<NoPlace>,
    /// What rules everything out.
    pub blockers: Blockers,
    /// The values that the latest placement forced and that led here, in order.
    pub chain: Vec<Forced>,
}

/// The digits on the board that rule options out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Blockers {
    /// The cell's three units, or the unit in which a digit needs a place.
    pub area: CellSet,
    /// One filled cell for each digit, or each place, that the digits on the board rule out.
    pub cells: CellSet,
}

/// A digit that a unit lacks and has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NoPlace {
    /// The digit.
    pub digit: Value,
    /// The unit.
    pub unit: Unit,
}

/// An empty cell with so few values left that it takes some from its peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Forced {
    /// The cell.
    pub cell: Cell,
    /// The first of its values, which on a Sudoku is the only one.
    pub digit: Value,
    /// Its values.
    pub digits: ValueSet,
    /// Set if it lost its other values by being this digit's only place in a unit.
    pub only_place_in: Option<Unit>,
}

impl Blockers {
    /// What rules out the other options of the choice that is made `on` a board, in `cell`.
    pub(super) fn new(on: &Analysis, cell: Option<Cell>) -> Self {
        let blocker = |cell, digit| Some(on.blocker(cell, digit)?.1);
        match (on.choice.as_ref().and_then(Choice::by_places), cell) {
            (Some((digit, unit)), _) => {
                let (open, _) = on.problem.open_in(unit);
                let cells = open.iter().filter_map(|cell| blocker(cell, digit)).collect();
                Self { area: on.cells_of(unit), cells }
            }
            (None, Some(cell)) => Self {
                area: on.problem.peers(cell),
                cells: on.problem.values().iter().filter_map(|it| blocker(cell, it)).collect(),
            },
            (None, None) => Self::default(),
        }
    }
}

impl DeadEnd {
    /// `before` is the board without the latest placement.
    pub(super) fn new(on: &Analysis, before: Option<&Analysis>) -> Self {
        let Some(choice) = &on.choice else { return Self::default() };
        let mut chain = chain(on, choice);
        chain.retain(|it| before.is_none_or(|before| before.domains[it.cell.index()] != it.digits));
        Self {
            cell: choice.cell,
            no_place: choice.by_places().map(|(digit, unit)| NoPlace { digit, unit }),
            blockers: Blockers::new(on, choice.cell),
            chain,
        }
    }
}

/// The forced cells that a dead end depends on, in the order that they were found.
fn chain(on: &Analysis, dead_end: &Choice) -> Vec<Forced> {
    // By cell: the values whose loss has to be accounted for.
    let mut wanted = [ValueSet::EMPTY; 81];
    let want_places = |wanted: &mut [ValueSet; 81], digit, unit| {
        on.cells_of(unit).iter().for_each(|cell| wanted[cell.index()].insert(digit));
    };
    dead_end.cell.inspect(|cell| wanted[cell.index()] = ValueSet::ALL);
    dead_end.by_places().inspect(|&(digit, unit)| want_places(&mut wanted, digit, unit));
    // A cause comes before its effect, so one pass backwards finds them all.
    let mut chain: Vec<Forced> = Vec::new();
    for removal in on.notes.removals.iter().rev() {
        let (cell, digits, only_place_in) = match removal.cause {
            _ if !wanted[removal.cell.index()].contains(removal.digit) => continue,
            Cause::Clash { .. } => continue,
            Cause::Forced { cell, digits } => {
                wanted[cell.index()] = ValueSet::ALL;
                (cell, digits, None)
            }
            Cause::OnlyPlace { digit, unit } => {
                want_places(&mut wanted, digit, unit);
                (removal.cell, ValueSet::only(digit), Some(unit))
            }
        };
        // A cell's removals come together, and the earliest knows best why it was forced.
        chain.pop_if(|later| (later.cell, later.digits) == (cell, digits));
        let digit = digits.first().unwrap_or(removal.digit);
        chain.push(Forced { cell, digit, digits, only_place_in });
    }
    chain.reverse();
    chain
}

/// The cell whose empty domain is the dead end that `source` stands at, if a cell is to blame.
pub fn dead_end_cell(source: &dyn StepSource) -> Option<Cell> {
    Analysis::new(source.board(), source.strategy(), source.path()).choice?.cell
}
