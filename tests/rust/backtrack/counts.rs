//! Whole runs against the expected counts.

use undoku::backtrack::{DEFAULT_MAX_STEPS, Goal, Outcome, Preset, Strategy, count};

use super::Task;
use crate::support::{CLASSIC, CLASSIC_SOLUTION, board, rows};

#[test]
fn every_strategy_matches_the_expected_counts() {
    let expected: Vec<_> = rows(include_str!("../../fixtures/counts.tsv")).skip(1).collect();
    assert_eq!(expected.len(), 40);
    for row in expected {
        let tally = count(&board(row[1]), row[2].parse().unwrap(), DEFAULT_MAX_STEPS);
        let figures = [tally.placements, tally.undos, tally.lookups].map(|n| n.to_string());
        assert_eq!(tally.outcome.name(), row[3], "{} by {}", row[0], row[2]);
        assert_eq!(figures, row[4..], "{} by {}", row[0], row[2]);
    }
}

#[test]
fn a_run_is_stopped_only_if_it_needs_another_step() {
    let outcome = |line: &str, limit| count(&board(line), Preset::Naive.into(), limit).outcome;
    let unsolvable = CLASSIC.replacen('.', "1", 1);
    assert_eq!(outcome(CLASSIC, 8365), Outcome::Solved);
    assert_eq!(outcome(CLASSIC, 8364), Outcome::Stopped);
    assert_eq!(outcome(&unsolvable, 664), Outcome::Unsolvable);
    assert_eq!(outcome(&unsolvable, 663), Outcome::Stopped);
    assert_eq!(outcome(CLASSIC_SOLUTION, 0), Outcome::Solved);
}

#[test]
fn a_dead_end_before_the_first_step_still_costs_its_lookups() {
    let stuck = board(&format!("12345678.........9{}", ".".repeat(63)));
    for tally in Preset::ALL.map(|preset| count(&stuck, preset.into(), 0)) {
        assert_eq!((tally.outcome, tally.placements, tally.lookups), (Outcome::Unsolvable, 0, 1));
    }
}

#[test]
fn an_unknown_strategy_is_named_with_the_known_ones() {
    let message = "fast".parse::<Strategy>().unwrap_err().to_string();
    assert!(message.contains("\"fast\""));
    assert!(Preset::ALL.iter().all(|strategy| message.contains(strategy.name())));
}

#[test]
fn all_solutions_and_queens_match_the_expected_counts() {
    let expected: Vec<_> = rows(include_str!("../../fixtures/solutions.tsv")).skip(1).collect();
    assert_eq!(expected.len(), 96);
    for row in expected {
        let goal = if row[2] == "true" { Goal::All } else { Goal::First };
        let mut search = Task::new(row[0], row[1], goal).start();
        search.advance(DEFAULT_MAX_STEPS);
        let (tally, solutions) = (search.tally(), search.counts().solutions);
        assert_eq!(
            [tally.placements, tally.undos, solutions].map(|n| n.to_string()),
            row[3..],
            "{row:?}"
        );
        assert_eq!(tally.outcome, Outcome::Solved);
        assert_eq!(tally.solutions, (goal == Goal::All).then_some(solutions));
    }
}

#[test]
fn a_search_for_all_solutions_has_every_outcome() {
    let (unsolvable, clashing) = (CLASSIC.replacen('.', "1", 1), CLASSIC.replacen('.', "5", 1));
    for (puzzle, limit, outcome, solutions) in [
        (CLASSIC_SOLUTION, 0, Outcome::Solved, 1),
        (CLASSIC, 2 * 4631, Outcome::Solved, 1),
        (CLASSIC, 2 * 4631 - 1, Outcome::Stopped, 1),
        (&unsolvable, 664, Outcome::Unsolvable, 0),
        (&clashing, 1, Outcome::Conflict, 0),
    ] {
        let mut search = Task::new(puzzle, "naive", Goal::All).start();
        search.advance(limit);
        assert_eq!((search.tally().outcome, search.tally().solutions), (outcome, Some(solutions)));
    }
}
