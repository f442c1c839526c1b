//! The textbook's cell rules and digit orders, which read the domains that an inference has left.

use std::cmp::Reverse;

use fearless_simd::{Level, dispatch};

use super::bands::Bands;
use super::domains::Domains;
use crate::backtrack::pick::Pick;
use crate::backtrack::{CellRule, DigitOrder, Problem, Strategy, Sudoku, ValueList, ValueSet};

#[inline(always)]
pub fn pick(strategy: Strategy, sudoku: &Sudoku, domains: &Domains) -> Pick {
    if domains.is_dead_end {
        return Pick::default();
    }
    let slot = match strategy.cell_rule() {
        CellRule::First => domains.empty.slots().next(),
        CellRule::Mrv => smallest(domains).slots().next(),
        CellRule::MrvDegree => highest_degree(sudoku, domains),
        CellRule::Forward | CellRule::Optimized | CellRule::Book | CellRule::Singles => None,
    };
    let slot = slot.unwrap_or_default();
    let cell = domains.slot_map.cell(slot);
    // Unless values propagate, a domain is the cell's candidates, which are quicker to read.
    let propagates = strategy.inference().propagates();
    let domain = if propagates { domains.of_slot(slot) } else { sudoku.candidates(cell) };
    let options = match strategy.digit_order() {
        DigitOrder::Lcv if domain.len() > 1 => least_constraining_first(slot, domain, domains),
        DigitOrder::Ascending | DigitOrder::Lcv => domain.into(),
    };
    Pick::of(cell, options)
}

#[inline(always)]
fn smallest(domains: &Domains) -> Bands {
    dispatch!(Level::baseline(), simd => Bands::of(domains.smallest(simd)))
}

#[inline(never)]
fn highest_degree(sudoku: &Sudoku, domains: &Domains) -> Option<usize> {
    let degree = |slot| (sudoku.empty() & sudoku.peers(domains.slot_map.cell(slot))).len();
    smallest(domains).slots().min_by_key(|&slot| Reverse(degree(slot)))
}

#[inline(never)]
fn least_constraining_first(slot: usize, domain: ValueSet, domains: &Domains) -> ValueList {
    // No filled peer has one of these digits, so all peers can be counted.
    ValueList::sorted_by_key(domain, |digit| {
        domains.places[digit.index()].shared_with(Bands::peers(slot)) as usize
    })
}
