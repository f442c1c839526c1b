//! Starts the search of a puzzle.

use super::engine::{Plain, source};
use super::{Goal, Puzzle, QueensError, StepSource, Strategy, Sudoku, Tally};
use crate::board::Board;

/// The search of either kind of puzzle, before its first step.
///
/// ```
/// use undoku::backtrack::{Goal, Puzzle, Queens, search};
///
/// let mut search = search(&Puzzle::Queens(Queens::new(4).unwrap()), "mrv".parse()?, Goal::First)?;
/// search.advance(1000);
/// assert_eq!(search.board().to_string(), "queens:2,4,1,3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search(
    puzzle: &Puzzle,
    strategy: Strategy,
    goal: Goal,
) -> Result<Box<dyn StepSource>, QueensError> {
    match puzzle {
        Puzzle::Sudoku(board) => Ok(search_sudoku(board, strategy, goal)),
        Puzzle::Queens(_) if strategy.is_sudoku_only() => {
            Err(QueensError::QueensStrategy { strategy })
        }
        Puzzle::Queens(queens) => Ok(source(*puzzle, *queens, Plain, (strategy, goal))),
    }
}

/// [`search()`] for a Sudoku, which every strategy takes.
pub fn search_sudoku(board: &Board, strategy: Strategy, goal: Goal) -> Box<dyn StepSource> {
    let engine = cfg_select! {
        feature = "plain-search" => Plain,
        _ => super::fast::Fast::new(board),
    };
    source(Puzzle::Sudoku(*board), Sudoku::new(board), engine, (strategy, goal))
}

/// Runs one strategy on a Sudoku to its first solution, or for `max_steps` steps.
pub fn count(board: &Board, strategy: Strategy, max_steps: u64) -> Tally {
    let mut search = search_sudoku(board, strategy, Goal::First);
    search.advance(max_steps);
    search.tally()
}
