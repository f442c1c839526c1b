//! Views of an explained step.

use serde::Serialize;

use super::{Grounds, Outcome, Placement, Search, StepKind};
use crate::backtrack;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Unit};
use crate::released::nine;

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

impl Moment {
    /// Explains where `search` stands in a run that is limited to `max_steps`.
    pub fn of(search: &Search, max_steps: u64) -> Self {
        Self::view(backtrack::Moment::of(&search.general, max_steps))
    }

    pub(super) fn view(moment: backtrack::Moment) -> Self {
        Self {
            step: moment.step,
            board: nine(moment.board),
            placements: moment.placements,
            undos: moment.undos,
            lookups: moment.lookups,
            outcome: moment.outcome,
            path: moment.path.into_iter().map(Placement::of).collect(),
            last: moment.last.map(|last| LastStep {
                kind: last.kind,
                placement: Placement::of(last.placement),
                units: last.units,
                only_place_in: last.only_place_in,
                grounds: last.grounds,
                cost: last.cost,
            }),
            dead_end: moment.dead_end.map(|dead_end| DeadEnd {
                cell: dead_end.cell,
                homeless: dead_end.no_place.map(|no_place| (no_place.digit, no_place.unit)),
                grounds: dead_end.grounds,
            }),
            scanned: moment.scanned,
            candidates: moment.candidates,
            used: moment.used,
        }
    }
}
