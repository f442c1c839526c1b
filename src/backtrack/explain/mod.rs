//! One step explained: the board, what just happened, and why.
//!
//! The search keeps none of this. It is worked out on request, by making the choice again.

mod choice;
mod dead_end;
mod judge;

use serde::Serialize;

pub use choice::{Choice, RuledOut};
pub(super) use dead_end::dead_end_cell;
pub use dead_end::{Blockers, DeadEnd, Forced, NoPlace};
pub use judge::{Judgement, Move};

use super::{
    Counts, Outcome, Placement, Puzzle, Removal, StepKind, StepSource, Strategy, StrategyInfo,
    Tally, ValueSet,
};
use crate::board::{Board, Cell, CellSet, Dimensions, Unit};
use choice::Analysis;

/// The state of a run at one step, with its reasons. A log has no strategy, and so no reasons.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// The steps made.
    pub step: u64,
    /// The board's shape.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Shape"))]
    pub shape: Dimensions,
    /// The strategy that makes the choices.
    pub strategy: Option<StrategyInfo>,
    /// The givens with the placements that stand.
    pub board: Puzzle,
    /// Placements so far.
    pub placements: u64,
    /// Undos so far.
    pub undos: u64,
    /// Lookups so far.
    pub lookups: u64,
    /// Solutions so far, if the goal is to find all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    /// Whether the board is a solution.
    pub is_solution: bool,
    /// How the run ended, if it ended here.
    pub outcome: Option<Outcome>,
    /// The placements that stand, oldest first.
    pub path: Vec<Placement>,
    /// The step that led here.
    pub last: Option<LastStep>,
    /// The choice on the board as it stands, which after an undo is the undone cell's again.
    pub next: Option<Choice>,
    /// Set if the choice after the latest placement has nothing to try.
    pub dead_end: Option<DeadEnd>,
    /// The cells looked at to find the dead end or, without one, to choose the last step's cell.
    pub scanned: CellSet,
    /// Each empty cell's candidates.
    pub candidates: Vec<ValueSet>,
    /// Each empty cell's domain: its candidates, less what the strategy's inference has removed.
    pub domains: Vec<ValueSet>,
    /// What the newest standing placement took from the domains before it, in order. With no
    /// placement, what the inference took from the candidates.
    pub removals: Vec<Removal>,
    /// The digits that each unit holds: the rows, then the columns, then the boxes.
    pub used: Vec<ValueSet>,
}

/// The latest step, and the reasons for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LastStep {
    /// A placement or an undo.
    #[serde(rename = "type")]
    pub kind: StepKind,
    /// What was placed or undone.
    pub placement: Placement,
    /// The choice of its cell.
    pub choice: Option<Choice>,
    /// The row, column and box of its cell. A chessboard has no units.
    pub units: Vec<Unit>,
    /// Set if the cell was chosen as this digit's only place in a unit.
    pub only_place_in: Option<Unit>,
    /// What ruled out its other digits.
    pub blockers: Blockers,
    /// For an undo: the undos that the placement cost, its own included.
    pub cost: u64,
    /// For an undo: the solutions that the placement led to.
    pub solutions: u64,
}

impl Moment {
    /// Explains where `source` stands in a run that is limited to `max_steps`.
    pub fn of(source: &dyn StepSource, max_steps: u64) -> Self {
        let (board, path, strategy) = (source.board(), source.path(), source.strategy());
        let (step, Tally { placements, undos, lookups, solutions, .. }) =
            (source.steps(), source.tally());
        let now = Analysis::new(board, strategy, path);
        let before = path.split_last().map(|(newest, older)| {
            let mut board = board;
            board.set(newest.cell, None);
            (newest, Analysis::new(board, strategy, older))
        });
        let (domains, removals) = match &before {
            Some((newest, before)) => changes(before, newest, &now),
            None => (now.domains, now.notes.removals.clone()),
        };
        let last = match (source.undone(), &before) {
            (Some(undone), _) => Some((StepKind::Undo, undone, &now)),
            (None, Some((newest, before))) => Some((StepKind::Place, **newest, before)),
            (None, None) => None,
        };
        let dead_end = (source.is_at_dead_end())
            .then(|| DeadEnd::new(&now, before.as_ref().map(|(_, before)| before)));
        let scanned_on = if dead_end.is_some() { Some(&now) } else { last.map(|(.., on)| on) };
        let candidates_of = |cell| match board.get(cell) {
            Some(_) => ValueSet::EMPTY,
            None => now.problem.candidates(cell),
        };
        let used =
            |board: &Board| board.shape().units().map(|it| board.digits_in(it).into()).collect();
        let shape = board.dimensions();
        let cells = board.sudoku().map_or(shape.size, |board| board.shape().cell_count());
        Self {
            step,
            shape,
            strategy: strategy.map(Strategy::info),
            board,
            placements,
            undos,
            lookups,
            solutions,
            is_solution: source.is_at_solution(),
            outcome: source.outcome().or((step >= max_steps).then_some(Outcome::Stopped)),
            path: path.to_vec(),
            last: last
                .map(|(kind, placement, on)| LastStep::new(kind, placement, on, source.counts())),
            dead_end,
            scanned: scanned_on.map_or(CellSet::EMPTY, |on| on.notes.scanned),
            candidates: Cell::all().take(cells).map(candidates_of).collect(),
            domains: domains[..cells].to_vec(),
            removals,
            used: board.sudoku().map_or(Vec::new(), used),
            next: now.choice,
        }
    }
}

/// The domains `after` a placement, and how they differ from those `before` it.
fn changes(
    before: &Analysis,
    placed: &Placement,
    after: &Analysis,
) -> ([ValueSet; 81], Vec<Removal>) {
    let mut removals = before.taken_by(placed.cell, placed.digit);
    let is_new = |gone: &&Removal| before.domains[gone.cell.index()].contains(gone.digit);
    after.notes.removals.iter().filter(is_new).for_each(|&gone| removals.push(gone));
    // An inference that stopped at a dead end may not have repeated every earlier removal.
    (std::array::from_fn(|cell| after.domains[cell] & before.domains[cell]), removals)
}

impl LastStep {
    /// `on` is the board without `placement`.
    fn new(kind: StepKind, placement: Placement, on: &Analysis, counts: Counts) -> Self {
        let (cost, solutions) = placement.result_at(counts);
        Self {
            kind,
            placement,
            choice: on.choice.clone(),
            units: on.units_of(placement.cell),
            only_place_in: on.choice.as_ref().and_then(Choice::by_places).map(|(_, unit)| unit),
            blockers: Blockers::new(on, Some(placement.cell)),
            cost,
            solutions,
        }
    }
}
