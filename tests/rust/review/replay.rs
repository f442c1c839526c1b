//! A log as a source of steps.

use std::sync::Arc;

use proptest::prelude::*;
use undoku::backtrack::{Goal, Moment, Puzzle, StepSource, search_sudoku};
use undoku::board::Shape;
use undoku::replay::Run;
use undoku::review::{Ending, MAX_RECORDED_BOARDS, Replay, ReviewOutcome, Reviewer};

use super::solvers::Cells;
use super::{board_of, recorded};
use crate::support::{board, random_board_of, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    /// The boards share little but half of the first, so every rule of a search is broken somewhere.
    #[test]
    fn a_run_of_any_log_passes_through_its_boards(
        shape in prop::sample::select(&Shape::ALL[..]),
        boards in prop::collection::vec((0..4u32, 0..15usize, 0..4usize), 1..12),
    ) {
        let cells = |&(seed, clues, wrong)| random_board_of(shape, seed, clues, wrong).values().to_vec();
        let mut log: Vec<Cells> = boards.iter().map(cells).collect();
        let givens: Vec<_> = board_of(&log[0]).filled().step_by(2).collect();
        for cells in &mut log {
            givens.iter().for_each(|(cell, digit)| cells[cell.index()] = digit.get());
        }
        let (review, recording) = recorded(&log);
        let recording = Arc::new(recording);
        let mut run = Run::new(Box::new(Replay::new(&review, recording.clone())), u64::MAX);
        for step in 0..=recording.steps().len() {
            while !run.seek(step as u64) {}
            let moment = Moment::of(run.shown(), u64::MAX);
            while run.tree(step as u64 % 2 * 1000).is_pending() {}
            // Of boards with no step between them, the last is the one on show.
            let index = recording.board_at(step + 1).saturating_sub(1);
            if recording.step_at(index) == step {
                prop_assert_eq!(moment.board, Puzzle::Sudoku(board_of(&log[index])));
            }
        }
    }
}

#[test]
fn a_log_of_all_solutions_is_reviewed_and_replayed_to_its_end() {
    let puzzle = board("1...........2...");
    let start = || search_sudoku(&puzzle, "first".parse().unwrap(), Goal::All);
    let review = |goal, ending| {
        let (mut search, mut reviewer) = (start(), Reviewer::recording(None).with_goal(goal));
        reviewer.push(&puzzle, None).unwrap();
        while search.next().is_some() {
            // A board that is printed twice is one solution.
            (0..2).for_each(|_| reviewer.push(search.board().sudoku().unwrap(), None).unwrap());
        }
        reviewer.finish_recording(ending).unwrap()
    };
    assert_eq!(review(Goal::First, Ending::Whole).0.solutions, None);
    assert_eq!(review(Goal::All, Ending::Stopped).0.outcome, ReviewOutcome::Incomplete);
    let (review, recording) = review(Goal::All, Ending::Whole);
    assert_eq!(
        (review.outcome, review.placements, review.solutions),
        (ReviewOutcome::Solved, 239, Some(24))
    );
    assert_eq!(review.same_as[0].to_string(), "naive");
    let (mut log, mut search) = (Replay::new(&review, Arc::new(recording)), start());
    while let Some(step) = search.next() {
        assert_eq!((log.next(), log.counts().solutions), (Some(step), search.counts().solutions));
        assert_eq!(log.is_at_solution(), search.is_at_solution());
        assert_eq!(log.is_at_dead_end(), search.is_at_dead_end());
    }
}

#[test]
fn a_recording_takes_a_million_boards_and_then_counts_as_cut_off() {
    let board = board("3......31.3..314");
    for (extra, outcome) in [(0, ReviewOutcome::Failed), (1, ReviewOutcome::Incomplete)] {
        let mut reviewer = Reviewer::recording(None);
        (0..MAX_RECORDED_BOARDS + extra).for_each(|_| reviewer.push(&board, None).unwrap());
        let (review, recording) = reviewer.finish_recording(Ending::Whole).unwrap();
        assert_eq!((review.outcome, recording.is_cut()), (outcome, extra == 1));
    }
}
