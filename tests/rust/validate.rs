//! `validate` against a check that shares no code with it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use undoku::Board;
use undoku::board::UnitKind;
use undoku::validate::{pairwise, single_pass, validate};

use crate::support::{CLASSIC, CLASSIC_SOLUTION, board, random_board, seeded};

/// Every (kind, unit index, digit, cell) that takes part in a clash.
fn clashes_by_brute_force(board: &Board) -> BTreeSet<(UnitKind, usize, u8, usize)> {
    let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let values = board.values();
    let mut clashes = BTreeSet::new();
    for a in 0..81 {
        for b in (0..81).filter(|&b| b != a && values[a] != 0 && values[a] == values[b]) {
            for kind in (0..3).filter(|&kind| units(a)[kind] == units(b)[kind]) {
                clashes.insert((UnitKind::ALL[kind], units(a)[kind], values[a], a));
            }
        }
    }
    clashes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_brute_force(seed: u32, clues in 0..=81usize, wrong in 0..5usize) {
        let board = random_board(seed, clues, wrong);
        let found = validate(&board);
        let reported: BTreeSet<_> = found.conflicts.iter().flat_map(|conflict| {
            conflict.cells.iter().map(|cell| {
                (conflict.unit, conflict.index.into(), conflict.digit.get(), cell.index())
            })
        }).collect();
        prop_assert_eq!(found.valid, reported.is_empty());
        prop_assert_eq!(found.complete, clues == 81);
        prop_assert_eq!(reported, clashes_by_brute_force(&board));

        let last_read = single_pass(&board).pop().unwrap();
        prop_assert_eq!(last_read.cursors.iter().all(|cursor| cursor.repeats.is_none()), found.valid);
        prop_assert_eq!(pairwise(&board).pop().unwrap().repeat, !found.valid);
    }
}

#[test]
fn a_valid_board_costs_243_reads_in_one_pass_and_1944_pairwise() {
    let solved = board(CLASSIC_SOLUTION);
    assert_eq!(single_pass(&solved).last().unwrap().reads, 243);
    assert_eq!(pairwise(&solved).last().unwrap().reads, 1944);
}

#[test]
fn the_pass_stops_on_the_first_repeat_and_names_both_cells() {
    let steps = single_pass(&board(&CLASSIC.replacen('.', "5", 1)));
    let last = steps.last().unwrap();
    assert_eq!((last.round, last.offset), (0, 2));
    assert_eq!(last.cursors.map(|cursor| cursor.cell.index()), [2, 18, 2]);
    assert_eq!(last.cursors.map(|c| c.repeats.map(|cell| cell.index())), [Some(0), None, Some(0)]);
}
