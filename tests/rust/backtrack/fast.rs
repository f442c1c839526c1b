//! The fast loops leave a search just as the plain search would, wherever they are stopped.

use proptest::prelude::*;
use proptest::sample::select;
use undoku::backtrack::{self, Goal, Search, Sudoku, search_sudoku};
use undoku::board::{Board, Shape};

use super::{HARD, any_goal, any_sudoku_run};
use crate::support::{board, board_of_any_shape, random_board, seeded};

fn check(board: &Board, strategy: backtrack::Strategy, goal: Goal, strides: &[usize]) {
    let mut plain = Search::new(Sudoku::new(board), strategy, goal);
    let mut fast = search_sudoku(board, strategy, goal);
    for &stride in strides {
        let mut depths = vec![plain.path().len() as u8];
        while depths.len() <= stride && plain.next().is_some() {
            depths.push(plain.path().len() as u8);
        }
        let reported = fast.advance(stride as u64);
        assert_eq!(fast.path(), plain.path());
        assert_eq!((fast.counts(), fast.outcome()), (plain.counts(), plain.outcome()));
        assert_eq!(Some(&reported.least), depths.iter().min());
        assert_eq!(Some(&reported.greatest), depths.iter().max());
        assert_eq!(fast.clone().next(), plain.clone().next());
        if stride % 2 == 0 {
            // A copy has to work its domains out again.
            fast = fast.clone();
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_strategy_passes_through_the_plain_states(
        (board, strategy) in any_sudoku_run(),
        goal in any_goal(),
        strides in prop::collection::vec(prop_oneof![0..10usize, 0..400usize], 8),
    ) {
        check(&board, strategy, goal, &strides);
    }

    #[test]
    fn a_sprint_passes_through_the_plain_states(
        board in prop_oneof![
            board_of_any_shape(),
            (any::<u32>(), 0..32usize, 0..3usize).prop_map(|(seed, clues, wrong)| random_board(seed, clues, wrong)),
        ],
        name in select(&["naive", "first-fc"]),
        goal in any_goal(),
        strides in prop::collection::vec(150..3000usize, 8),
    ) {
        check(&board, name.parse().unwrap(), goal, &strides);
    }
}

#[test]
fn every_strategy_does_on_a_hard_puzzle_and_on_empty_ones() {
    for strategy in backtrack::Strategy::all() {
        for board in [board(HARD), Board::empty(Shape::Four), Board::empty(Shape::Six)] {
            check(&board, strategy, Goal::All, &[0, 1, 300, 401]);
        }
    }
}
