//! A strategy's choice: infer, select a variable, and order its values.

use std::cmp::Reverse;

use super::infer::Domains;
use super::pick::{Notes, Pick};
use super::{
    CellReason, CellRule, DigitOrder, Inference, Placement, Problem, Strategy, TiedCell, ValueList,
    presets,
};
use crate::board::{Cell, CellSet};

/// The choice that follows `path`, on a problem that has an empty cell.
pub(super) fn choose(
    problem: &dyn Problem,
    strategy: Strategy,
    path: &[Placement],
    notes: &mut dyn Notes,
) -> Pick {
    if let Some(pick) = presets::choose(problem, strategy, path, notes) {
        return pick;
    }
    let mut domains = Domains::of(problem);
    let pick = match domains.infer(strategy.inference(), notes) {
        Err(dead_end) => dead_end,
        Ok(()) => {
            let cell = select_cell(&domains, strategy.cell_rule(), notes);
            Pick::of(cell, order_values(&domains, cell, strategy.digit_order()))
        }
    };
    note_lookups(problem, strategy, pick.cell, notes);
    pick
}

/// The variable ordering. Ties go to the first cell.
fn select_cell(domains: &Domains, rule: CellRule, notes: &mut dyn Notes) -> Cell {
    let empty = domains.problem.empty();
    if rule == CellRule::First {
        notes.because(&|| CellReason::First);
        return empty.first().unwrap_or_default();
    }
    // Minimum remaining values.
    let size = |cell| domains.get(cell).len();
    let count = empty.iter().map(size).min().unwrap_or_default();
    let tied: CellSet = empty.iter().filter(|&cell| size(cell) == count).collect();
    if rule == CellRule::Mrv || tied.len() == 1 {
        notes.because(&|| CellReason::Fewest { count, tied });
        return tied.first().unwrap_or_default();
    }
    let degree = |cell| domains.empty_peers(cell).len();
    let with_degree = |cell| TiedCell { cell, degree: degree(cell) };
    notes.because(&|| CellReason::Degree { count, tied: tied.iter().map(with_degree).collect() });
    tied.iter().min_by_key(|&cell| Reverse(degree(cell))).unwrap_or_default()
}

/// The value ordering. Ties ascend.
fn order_values(domains: &Domains, cell: Cell, order: DigitOrder) -> ValueList {
    match order {
        DigitOrder::Ascending => domains.get(cell).into(),
        DigitOrder::Lcv => ValueList::sorted_by_key(domains.get(cell), |value| {
            domains.empty_peers(cell).iter().map(|peer| domains.loss(cell, value, peer).len()).sum()
        }),
    }
}

/// Each domain, and each value's places in a unit, that a choice rests on counts once. The count is
/// then the same in whatever order an inference works, and however it saves work.
#[inline(always)]
pub(super) fn note_lookups(
    problem: &(impl Problem + ?Sized),
    strategy: Strategy,
    chosen: Option<Cell>,
    notes: &mut (impl Notes + ?Sized),
) {
    let empty = problem.empty();
    match (strategy.cell_rule(), strategy.inference(), chosen) {
        (CellRule::First, Inference::None, Some(cell)) => {
            notes.looked_at(cell);
            notes.looked_at_each(empty & problem.peers(cell));
        }
        (_, Inference::None | Inference::Fc | Inference::Mac, _) => notes.looked_at_each(empty),
        (_, Inference::Norvig, _) => {
            notes.looked_at_each(empty);
            // A unit lacks a value for each of its empty cells, and a cell is in three units.
            notes.looked_for_places(3 * empty.len());
        }
    }
}
