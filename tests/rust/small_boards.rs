//! The geometry of the three shapes, and verdicts on the small ones.

use proptest::prelude::*;
use undoku::board::{AnyBoard, Cell, Shape, Unit, UnitKind};
use undoku::solver::{Verdict, solve_any};
use undoku::validate::{pairwise_any, single_pass_any, validate_any};

use crate::support::{any_size, board_of_any_shape, seeded};

/// Counts solutions up to `most` by trying every digit in the first blank.
fn solutions(board: &AnyBoard, most: usize) -> usize {
    let Some(cell) = board.blanks().first() else { return 1 };
    board.candidates(cell).iter().fold(0, |found, digit| {
        let mut next = *board;
        next.set(cell, Some(digit));
        if found < most { found + solutions(&next, most - found) } else { found }
    })
}

#[test]
fn the_nine_shape_agrees_with_cells_and_units() {
    for cell in Cell::all() {
        assert_eq!(Shape::Nine.units_of(cell), cell.units());
        assert_eq!(Shape::Nine.peers(cell), cell.peers());
        assert_eq!(Shape::Nine.name_of(cell), cell.to_string());
    }
    assert!(Shape::Nine.units().eq(Unit::all()));
}

#[test]
fn a_box_of_the_six_shape_is_two_rows_by_three_columns() {
    let fourth = Shape::Six.cells_of(Unit::new(UnitKind::Box, 3));
    assert!(fourth.iter().map(Cell::index).eq([15, 16, 17, 21, 22, 23]));
}

#[test]
fn there_are_288_complete_grids_of_four() {
    assert_eq!(solutions(&AnyBoard::empty(Shape::Four), usize::MAX), 288);
}

#[test]
fn a_small_board_holds_no_digit_above_its_size() {
    assert_eq!(AnyBoard::from_line(b"5..............."), None);
    assert_eq!(AnyBoard::from_values(&[7; 36]), None);
    assert_eq!(AnyBoard::from_values(&[0; 25]), None);
    assert_eq!(any_size("3000000310300314").to_string(), "3......31.3..314");
}

#[test]
fn the_walks_read_every_unit_of_a_small_board() {
    let solved = any_size("3241412314322314");
    assert_eq!(single_pass_any(&solved).last().unwrap().reads, 3 * 16);
    assert_eq!(pairwise_any(&solved).last().unwrap().reads, 12 * 6 * 2);
    assert!(validate_any(&solved).complete);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn verdicts_agree_with_brute_force(board in board_of_any_shape()) {
        let valid = board.filled().all(|(cell, digit)| board.blocker(cell, digit).is_none());
        prop_assert_eq!(validate_any(&board).valid, valid);
        prop_assert_eq!(pairwise_any(&board).pop().unwrap().repeat, !valid);
        let by_count = [Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple];
        let answer = solve_any(&board);
        let expected = if valid { by_count[solutions(&board, 2)] } else { Verdict::Conflict };
        prop_assert_eq!(answer.verdict, expected);
        prop_assert!(answer.other.is_none() || answer.other != answer.solution);
        for solution in answer.solution.iter().chain(&answer.other) {
            prop_assert!(solution.is_full() && validate_any(solution).valid);
            prop_assert!(board.filled().all(|(cell, digit)| solution.get(cell) == Some(digit)));
        }
    }
}
