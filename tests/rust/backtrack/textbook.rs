//! The strategies made of parts, against expected counts, published figures and the solver.

use proptest::prelude::*;
use undoku::backtrack::{DEFAULT_MAX_STEPS, Outcome, StepKind, StepSource, Strategy, count};
use undoku::solver::{Verdict, solve};

use super::{HARD, start};
use crate::support::{CLASSIC, board, board_of_any_shape, rows, seeded};

fn search(line: &str, name: &str) -> Box<dyn StepSource> {
    start(&board(line), name.parse().unwrap())
}

#[test]
fn every_combination_matches_the_expected_counts() {
    let expected: Vec<_> = rows(include_str!("../../fixtures/textbook.tsv")).skip(1).collect();
    assert_eq!(expected.len(), 240);
    for row in expected {
        let tally = count(&board(row[0]), row[1].parse().unwrap(), DEFAULT_MAX_STEPS);
        let found = format!("{} {} {}", tally.outcome.name(), tally.placements, tally.undos);
        assert_eq!(found, row[2..].join(" "), "{} by {}", row[0], row[1]);
    }
}

#[test]
fn mrv_makes_the_calls_that_skiena_counts() {
    for (line, calls) in [
        (".7..2....42.5.1..35.93.74..76......4..86.93..9......12..47.21.66..8.3.79....9..4.", 48),
        ("8..75...3.3..48.2.1.......634..7...879.48..312.8....745..814..7.8.327.4.4..569..2", 65),
        (
            ".......12....35......6...7.7.....3.....4..8..1...........12.....8.....4..5....6..",
            10_374,
        ),
    ] {
        let placements = search(line, "mrv").filter(|step| step.kind == StepKind::Place).count();
        assert_eq!(placements + 1, calls);
    }
}

#[test]
fn mrv_norvig_makes_the_25_guesses_that_norvig_counts() {
    let (mut search, mut guesses) = (search(HARD, "mrv-norvig"), 0);
    while let Some(step) = search.next() {
        let is_guess = || search.path().last().unwrap().options.len() > 1;
        guesses += usize::from(step.kind == StepKind::Place && is_guess());
    }
    assert_eq!(guesses, 25);
}

#[test]
fn a_choice_costs_a_lookup_for_each_domain_and_each_digits_places() {
    // The classic has 51 blanks, and 14 of them are peers of the first.
    let empty_peers = 14;
    for (name, lookups) in [
        ("first", 1),
        ("first-lcv", 1 + empty_peers),
        ("first-fc", 51),
        ("mrv", 51),
        ("mrv-degree-lcv-mac", 51),
        ("first-norvig", 51 + 3 * 51),
    ] {
        assert_eq!(count(&board(CLASSIC), name.parse().unwrap(), 1).lookups, lookups, "{name}");
    }
}

#[test]
fn a_name_is_its_parts_in_order() {
    for strategy in Strategy::all() {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
    for name in ["", "lcv", "mrv-fc-lcv", "naive-fc", "book-lcv", "mrv-none", "MRV", "mrv-"] {
        let message = name.parse::<Strategy>().unwrap_err().to_string();
        assert!(message.contains("singles") && message.contains("norvig"), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_strategy_agrees_with_the_verdict(board in board_of_any_shape()) {
        let answer = solve(&board);
        let outcome = match answer.verdict() {
            Verdict::Unique | Verdict::Multiple => Outcome::Solved,
            Verdict::Unsolvable => Outcome::Unsolvable,
            Verdict::Conflict => Outcome::Conflict,
        };
        for strategy in Strategy::all() {
            let mut search = start(&board, strategy);
            search.advance(DEFAULT_MAX_STEPS);
            prop_assert_eq!(search.outcome(), Some(outcome), "{}", strategy);
let found = *search.board().sudoku().unwrap();
            if outcome == Outcome::Solved {
                prop_assert_eq!(solve(&found).solution().copied(), Some(found));
            }
            if answer.verdict() == Verdict::Unique {
                prop_assert_eq!(Some(found), answer.solution().copied());
            }
        }
    }

    #[test]
    fn some_names_make_the_same_steps(board in board_of_any_shape()) {
        for (one, other) in [("first", "naive"), ("first-fc", "forward"), ("mrv-fc", "mrv")] {
            let steps = |name| search(&board.to_string(), name).take(5000);
            prop_assert!(steps(one).eq(steps(other)), "{} and {}", one, other);
        }
    }
}
