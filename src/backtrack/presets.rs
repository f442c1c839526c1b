//! The choices of the five presets. Each scans the empty cells in reading order, works out their
//! candidates one at a time, and may stop early.

use super::infer::{find_only_place, forward_check};
use super::pick::{Notes, Pick};
use super::{CellReason, CellRule, Placement, Problem, Strategy, ValueSet};
use crate::board::Cell;

/// The choice that follows `path`, if `strategy` is a preset. `first` is `naive` by another name.
#[inline(always)]
pub(super) fn choose(
    problem: &(impl Problem + ?Sized),
    strategy: Strategy,
    path: &[Placement],
    notes: &mut (impl Notes + ?Sized),
) -> Option<Pick> {
    Some(match strategy.cell_rule() {
        CellRule::First if strategy.is_naive() => naive(problem, notes),
        CellRule::Forward => forward(problem, path.last(), notes),
        CellRule::Optimized => optimized(problem, notes),
        CellRule::Book => book(problem, notes),
        CellRule::Singles => singles(problem, notes),
        CellRule::First | CellRule::Mrv | CellRule::MrvDegree => return None,
    })
}

#[inline(always)]
fn look_up(
    problem: &(impl Problem + ?Sized),
    cell: Cell,
    notes: &mut (impl Notes + ?Sized),
) -> ValueSet {
    notes.looked_at(cell);
    problem.candidates(cell)
}

#[inline(always)]
pub(super) fn naive(problem: &(impl Problem + ?Sized), notes: &mut (impl Notes + ?Sized)) -> Pick {
    let cell = problem.empty().first().unwrap_or_default();
    notes.because(&|| CellReason::First);
    Pick::of(cell, look_up(problem, cell, notes))
}

#[inline(always)]
fn forward(
    problem: &(impl Problem + ?Sized),
    latest: Option<&Placement>,
    notes: &mut (impl Notes + ?Sized),
) -> Pick {
    let empty = problem.empty();
    let affected = latest.map_or(empty, |latest| empty & problem.peers(latest.cell));
    match forward_check(affected, |cell, notes| look_up(problem, cell, notes), notes) {
        Err(dead_end) => dead_end,
        Ok(()) => naive(problem, notes),
    }
}

#[inline]
fn optimized(problem: &(impl Problem + ?Sized), notes: &mut (impl Notes + ?Sized)) -> Pick {
    let (cell, candidates) = fewest(problem, ValueSet::ALL, 1, notes);
    notes.because(&|| match candidates.len() {
        count @ ..=1 => CellReason::ScanStopped { count },
        count => has_fewest(problem, count),
    });
    Pick::of(cell, candidates)
}

#[inline]
fn book(problem: &(impl Problem + ?Sized), notes: &mut (impl Notes + ?Sized)) -> Pick {
    let all_but_the_highest = ValueSet::from_bits(problem.values().bits() >> 1);
    let (cell, candidates) = fewest(problem, all_but_the_highest, 0, notes);
    notes.because(&|| match (candidates - all_but_the_highest).first() {
        Some(ignored) => CellReason::Miscounted { ignored, counted: candidates.len() - 1 },
        None => has_fewest(problem, candidates.len()),
    });
    Pick::of(cell, candidates)
}

fn singles(problem: &(impl Problem + ?Sized), notes: &mut (impl Notes + ?Sized)) -> Pick {
    let by_candidates = optimized(problem, notes);
    if by_candidates.options.len() <= 1 {
        return by_candidates;
    }
    match find_only_place(problem, |cell| problem.candidates(cell), || notes.looked_for_places(1)) {
        None => by_candidates,
        Some((digit, unit, None)) => Pick::no_place(digit, unit, notes),
        Some((digit, unit, Some(cell))) => {
            notes.because(&|| CellReason::OnlyPlace { digit, unit });
            Pick::of(cell, ValueSet::only(digit))
        }
    }
}

/// Scans for the fewest candidates among `counted`, stopping at a cell with at most `few_enough`.
#[inline]
fn fewest(
    problem: &(impl Problem + ?Sized),
    counted: ValueSet,
    few_enough: usize,
    notes: &mut (impl Notes + ?Sized),
) -> (Cell, ValueSet) {
    let (mut least, mut best, mut cells) = (usize::MAX, Cell::default(), problem.empty());
    // The embed's build would make a call for each step of an iterator.
    while let Some(cell) = cells.pop_first() {
        let candidates = look_up(problem, cell, notes);
        let count = (candidates & counted).len();
        if count <= few_enough {
            return (cell, candidates);
        }
        if count < least {
            (least, best) = (count, cell);
        }
    }
    (best, problem.candidates(best))
}

fn has_fewest(problem: &(impl Problem + ?Sized), count: usize) -> CellReason {
    let tied = problem.empty().iter().filter(|&cell| problem.candidates(cell).len() == count);
    CellReason::Fewest { count, tied: tied.collect() }
}
