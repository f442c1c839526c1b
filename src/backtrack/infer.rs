//! Inference: what can be ruled out before a choice, without a guess.
//!
//! It goes one removal at a time, in the order that a person would follow. `docs/strategies.md`
//! states the order, because it decides which domain empties first.

use std::collections::VecDeque;

use super::pick::{Notes, Pick};
use super::{Cause, Inference, Problem, Removal, Value, ValueSet};
use crate::board::{Cell, CellSet, Unit};

/// An inference ends early if it shows that there is no solution, and the choice is that dead end.
type Inferred<T = ()> = Result<T, Pick>;

/// The values that each empty cell may still take.
pub(super) struct Domains<'a> {
    pub problem: &'a dyn Problem,
    pub by_cell: [ValueSet; 81],
}

impl<'a> Domains<'a> {
    /// Each domain starts as the cell's candidates.
    pub fn of(problem: &'a dyn Problem) -> Self {
        let mut by_cell = [ValueSet::EMPTY; 81];
        problem.empty().iter().for_each(|cell| by_cell[cell.index()] = problem.candidates(cell));
        Self { problem, by_cell }
    }

    pub fn get(&self, cell: Cell) -> ValueSet {
        self.by_cell[cell.index()]
    }

    pub fn empty_peers(&self, cell: Cell) -> CellSet {
        self.problem.empty() & self.problem.peers(cell)
    }

    /// What the domain of `peer` would lose if `cell` took `value`.
    pub fn loss(&self, cell: Cell, value: Value, peer: Cell) -> ValueSet {
        self.get(peer) & self.problem.rules_out(cell, value, peer)
    }

    /// Each inference does all that the one before it does, and then more.
    pub fn infer(&mut self, inference: Inference, notes: &mut dyn Notes) -> Inferred {
        let empty = self.problem.empty();
        if inference >= Inference::Fc {
            forward_check(empty, |cell, _| self.get(cell), notes)?;
        }
        if inference >= Inference::Mac {
            self.make_arc_consistent(empty, notes)?;
        }
        if inference >= Inference::Norvig {
            while let Some(cell) = self.assign_an_only_place(notes)? {
                self.make_arc_consistent(CellSet::only(cell), notes)?;
            }
        }
        Ok(())
    }

    /// AC-3, from the cells whose domains have `changed`: a cell takes from its peers each value
    /// that all of its own values rule out. A peer that loses one may then do the same.
    fn make_arc_consistent(&mut self, changed: CellSet, notes: &mut dyn Notes) -> Inferred {
        // A larger domain has a value to suit any value of a peer.
        let few = self.problem.most_ruled_out();
        let mut queue = VecDeque::new();
        let mut waiting: CellSet =
            changed.iter().filter(|&cell| self.get(cell).len() <= few).collect();
        waiting.iter().for_each(|cell| queue.push_back(cell));
        while let Some(cell) = queue.pop_front() {
            waiting.remove(cell);
            let digits = self.get(cell);
            for peer in self.empty_peers(cell).iter() {
                let lost = (digits.iter())
                    .fold(self.get(peer), |lost, value| lost & self.loss(cell, value, peer));
                if lost.is_empty() {
                    continue;
                }
                self.remove(peer, lost, Cause::Forced { cell, digits }, notes);
                if self.get(peer).is_empty() {
                    return Err(Pick::empty_domain(peer, notes));
                }
                if self.get(peer).len() <= few && !waiting.contains(peer) {
                    waiting.insert(peer);
                    queue.push_back(peer);
                }
            }
        }
        Ok(())
    }

    /// Makes a value with one place left in a unit that cell's only value, and gives the cell.
    fn assign_an_only_place(&mut self, notes: &mut dyn Notes) -> Inferred<Option<Cell>> {
        let found = find_only_place(self.problem, |cell| self.get(cell), || {});
        let Some((digit, unit, place)) = found else { return Ok(None) };
        let cell = place.ok_or_else(|| Pick::no_place(digit, unit, notes))?;
        let others = self.get(cell) - ValueSet::only(digit);
        self.remove(cell, others, Cause::OnlyPlace { digit, unit }, notes);
        Ok(Some(cell))
    }

    fn remove(&mut self, cell: Cell, values: ValueSet, cause: Cause, notes: &mut dyn Notes) {
        self.by_cell[cell.index()] = self.get(cell) - values;
        values.iter().for_each(|digit| notes.removed(Removal { cell, digit, cause }));
    }
}

/// Forward checking: the first of `cells` with no value left is a dead end.
#[inline(always)]
pub(super) fn forward_check<N: Notes + ?Sized>(
    cells: CellSet,
    domain: impl Fn(Cell, &mut N) -> ValueSet,
    notes: &mut N,
) -> Inferred {
    match cells.iter().find(|&cell| domain(cell, notes).is_empty()) {
        Some(cell) => Err(Pick::empty_domain(cell, notes)),
        None => Ok(()),
    }
}

/// The first value that a unit lacks and has no place for, or has one place for among that cell's
/// other values. `on_lookup` is called for each value that is looked for.
#[inline]
pub(super) fn find_only_place(
    problem: &(impl Problem + ?Sized),
    domain: impl Fn(Cell) -> ValueSet,
    mut on_lookup: impl FnMut(),
) -> Option<(Value, Unit, Option<Cell>)> {
    for unit in Unit::all() {
        let (open, lacking) = problem.open_in(unit);
        let (mut somewhere, mut twice) = (ValueSet::EMPTY, ValueSet::EMPTY);
        for values in open.iter().map(&domain) {
            twice = twice | (somewhere & values);
            somewhere = somewhere | values;
        }
        for value in lacking.iter() {
            on_lookup();
            if !twice.contains(value) {
                let place = open.iter().find(|&cell| domain(cell).contains(value));
                if place.is_none_or(|cell| domain(cell) != ValueSet::only(value)) {
                    return Some((value, unit, place));
                }
            }
        }
    }
    None
}
