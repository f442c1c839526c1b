//! Each right habit and each mistake, on many puzzles.

use proptest::prelude::*;
use undoku::backtrack::{Goal, Strategy, search_sudoku};
use undoku::board::{Board, Digit, Shape, UnitKind};
use undoku::review::{Fault, FaultKind, ReviewOutcome};
use undoku::solver::{Verdict, solve};

use super::solvers::{Cells, MAX_BOARDS, Solver};
use super::{board_of, reviewed};
use crate::support::{board_of_any_shape, random_board_of, seeded};

fn right_solvers() -> [Solver; 10] {
    let plain = Solver::default();
    [
        plain,
        Solver { erases_only_at_the_end: true, ..plain },
        Solver { copies_the_board: true, ..plain },
        Solver { calls_for_every_cell: true, ..plain },
        Solver { keeps_its_own_stack: true, ..plain },
        Solver { finds_all_solutions: true, ..plain },
        Solver { checks_afterwards: true, ..plain },
        Solver { keeps_tables: true, ..plain },
        Solver { tries_highest_first: true, ..plain },
        Solver { fills_forced_cells: true, ..plain },
    ]
}

/// So many of those make the steps of `naive`.
const LIKE_NAIVE: usize = 6;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_right_solver_is_never_accused(puzzle in board_of_any_shape()) {
        let expected = match solve(&puzzle).verdict() {
            Verdict::Unsolvable => ReviewOutcome::Unsolvable,
            Verdict::Conflict => ReviewOutcome::Conflict,
            _ => ReviewOutcome::Solved,
        };
        for (number, solver) in right_solvers().into_iter().enumerate() {
            let log = solver.log(&puzzle);
            let review = reviewed(&log);
            prop_assert_eq!(review.fault, None, "{:?}", solver);
            if log.len() >= MAX_BOARDS {
                continue;
            }
            prop_assert_eq!(review.outcome, expected, "{:?}", solver);
            if number < LIKE_NAIVE && expected != ReviewOutcome::Conflict {
                prop_assert_eq!(review.same_as[0].to_string(), "naive", "{:?}", solver);
                prop_assert!(!review.approximate && review.first_difference.is_none());
            }
        }
    }

    #[test]
    fn every_strategy_is_recognised_with_its_counts(puzzle in board_of_any_shape(), which in 0..29usize) {
        let strategy = Strategy::all().nth(which).unwrap();
        let mut search = search_sudoku(&puzzle, strategy, Goal::First);
        let mut log = vec![puzzle.values().to_vec()];
        while log.len() < MAX_BOARDS && search.next().is_some() {
            log.extend(search.undone().is_none().then(|| search.board().sudoku().unwrap().values().to_vec()));
        }
        prop_assume!(log.len() < MAX_BOARDS);
        let review = reviewed(&log);
        prop_assert!(review.same_as.contains(&strategy));
        prop_assert_eq!(review.placements, search.counts().placements);
        if review.outcome == ReviewOutcome::Solved {
            prop_assert_eq!(review.undos, search.counts().undos);
            for other in Strategy::all() {
                let is_same = search_sudoku(&puzzle, other, Goal::First).eq(search_sudoku(&puzzle, strategy, Goal::First));
                prop_assert_eq!(review.same_as.contains(&other), is_same);
            }
        }
    }
}

/// The fault and the log of each failed run of `solver` on 80 solvable puzzles.
fn failures(solver: Solver) -> Vec<(Fault, Vec<Cells>)> {
    let puzzles =
        (0..80).map(|seed| random_board_of(Shape::Nine, seed, 30 + seed as usize % 16, 0));
    let logs = puzzles.map(|puzzle| solver.log(&puzzle));
    let failures: Vec<_> = logs.filter_map(|log| Some((reviewed(&log).fault?, log))).collect();
    assert!(failures.len() >= 10, "{solver:?} failed only {} times", failures.len());
    for (fault, log) in &failures {
        assert_eq!(fault.board, board_of(&log[fault.index as usize]));
    }
    failures
}

fn with(mut board: Board, fault: &Fault) -> Board {
    board.set(fault.cell.unwrap(), fault.digit);
    board
}

#[test]
fn a_skipped_digit_is_the_one_missed_whatever_the_habit() {
    // A solver that keeps tables leaves digits behind, which a log can't tell from a mistake.
    for habit in right_solvers().into_iter().filter(|solver| !solver.keeps_tables) {
        for (fault, log) in failures(Solver { skips_digit: Some(9), ..habit }) {
            if habit.checks_afterwards && fault.board.is_full() {
                continue;
            }
            assert_eq!(fault.kind, FaultKind::MissedDigit, "{habit:?} {fault:?}");
            let mut solvable =
                log.iter().map(board_of).filter(|board| solve(board).solution().is_some());
            assert!(solvable.all(|board| board.clues() <= fault.board.clues()));
            if fault.cell.is_some() {
                assert_eq!(fault.digit, Digit::new(9), "{habit:?}");
                assert!(solve(&with(fault.board, &fault)).solution().is_some());
            }
        }
    }
}

#[test]
fn an_unchecked_unit_is_the_one_that_clashes() {
    for unit in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
        for (fault, log) in failures(Solver { ignores: Some(unit), ..Solver::default() }) {
            assert_eq!((fault.kind, fault.unit), (FaultKind::Clash, Some(unit)));
            assert_eq!(fault.board.get(fault.other.unwrap()), fault.digit);
            assert_ne!(
                board_of(&log[fault.index as usize - 1]).get(fault.cell.unwrap()),
                fault.digit
            );
        }
    }
}

#[test]
fn a_solver_that_never_erases_leaves_a_digit_behind() {
    let failures = failures(Solver { never_erases: true, ..Solver::default() });
    let (left, others): (Vec<_>, Vec<_>) =
        failures.iter().partition(|(fault, _)| fault.kind == FaultKind::LeftBehind);
    assert!(left.len() > others.len());
    for (fault, log) in left {
        let (cell, changed) = (fault.cell.unwrap(), fault.other.unwrap());
        let before = board_of(&log[fault.index as usize - 1]);
        assert!(changed < cell && before.get(changed) != fault.board.get(changed));
        assert_eq!(before.get(cell), fault.digit);
    }
    // The leftovers kept these from placing anything more, so their logs show no sign.
    assert!(others.iter().all(|(fault, _)| fault.kind == FaultKind::MissedDigit));
}

#[test]
fn a_ten_is_not_a_digit() {
    for (fault, log) in failures(Solver { tries_ten: true, ..Solver::default() }) {
        assert_eq!((fault.kind, fault.digit), (FaultKind::NotADigit, None));
        let first = log.iter().position(|cells| cells.contains(&10)).unwrap();
        assert_eq!((fault.index, log[first][fault.cell.unwrap().index()]), (first as u64, 10));
    }
}

#[test]
fn a_solver_that_overwrites_givens_is_told_which() {
    for (fault, log) in failures(Solver { overwrites_givens: true, ..Solver::default() }) {
        assert_eq!(fault.kind, FaultKind::ChangedGiven);
        assert_eq!(board_of(&log[0]).get(fault.cell.unwrap()), fault.digit);
        assert_ne!(fault.board.get(fault.cell.unwrap()), fault.digit);
    }
}
