//! The fast solver and the minimal puzzles built on it.

use undoku::generate::{Symmetry, minimal};
use undoku::random::Random;
use undoku::solver::{Answer, solve};

use crate::support::{board, rows};

#[test]
fn awkward_boards_get_their_verdicts() {
    for row in rows(include_str!("../fixtures/verdicts.tsv")) {
        assert_eq!(solve(&board(row[0])).verdict().name(), row[1], "{}", row[2]);
    }
}

#[test]
fn a_minimal_puzzle_has_its_solution_and_no_other() {
    for symmetry in Symmetry::ALL {
        let (puzzle, solution) = minimal(&mut Random::new(1), symmetry);
        assert_eq!(solve(&puzzle), Answer::Unique(solution));
    }
}
