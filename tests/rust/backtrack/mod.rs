//! The teaching search, for every strategy, problem and goal.

mod blockers;
mod book;
mod counts;
mod explain;
mod fast;
mod find;
mod judge;
mod queens;
mod replay;
mod textbook;
mod tree;

use proptest::prelude::*;
use proptest::sample::select;
use undoku::backtrack::{self, Goal, Preset, Puzzle, Queens, StepSource};
use undoku::board::Board;

use crate::support::{board, board_of_any_shape, random_board};

/// Each preset comes up about as often as five of the others.
fn any_strategy() -> impl Strategy<Value = backtrack::Strategy> {
    let presets = select(&Preset::ALL).prop_map(backtrack::Strategy::from);
    prop_oneof![presets, select(backtrack::Strategy::all().collect::<Vec<_>>())]
}

/// Half are sparse 9×9 boards, on which even the inferences backtrack.
fn any_sudoku_run() -> impl Strategy<Value = (Board, backtrack::Strategy)> {
    let sparse = (any::<u32>(), 20..32usize, 0..2usize)
        .prop_map(|(seed, clues, wrong)| random_board(seed, clues, wrong));
    (prop_oneof![sparse, board_of_any_shape()], any_strategy())
}

/// A search to make.
#[derive(Clone, Copy, Debug)]
struct Task(Puzzle, backtrack::Strategy, Goal);

impl Task {
    fn new(puzzle: &str, strategy: &str, goal: Goal) -> Self {
        let puzzle = Puzzle::read_queens(puzzle)
            .map_or_else(|| Puzzle::Sudoku(board(puzzle)), Result::unwrap);
        Self(puzzle, strategy.parse().unwrap(), goal)
    }

    fn start(self) -> Box<dyn StepSource> {
        backtrack::search(&self.0, self.1, self.2).unwrap()
    }
}

/// The search of a Sudoku for its first solution.
fn start(board: &Board, strategy: backtrack::Strategy) -> Box<dyn StepSource> {
    backtrack::search_sudoku(board, strategy, Goal::First)
}

fn any_goal() -> impl Strategy<Value = Goal> {
    select(&[Goal::First, Goal::All])
}

fn any_queens_task() -> impl Strategy<Value = Task> {
    let strategies: Vec<_> = backtrack::Strategy::all().filter(|it| !it.is_sudoku_only()).collect();
    (prop_oneof![4..=8usize, Queens::SIZES], select(strategies), any_goal()).prop_map(
        |(size, strategy, goal)| Task(Puzzle::Queens(Queens::new(size).unwrap()), strategy, goal),
    )
}

fn any_task() -> impl Strategy<Value = Task> {
    let sudoku = (any_sudoku_run(), any_goal())
        .prop_map(|((board, strategy), goal)| Task(Puzzle::Sudoku(board), strategy, goal));
    prop_oneof![3 => sudoku, 1 => any_queens_task()]
}

/// A puzzle on which every strategy makes many wrong guesses.
const HARD: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

const AGAINST_BRUTE_FORCE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
