//! The fast solver: verdicts and solutions, with no trace.
//!
//! Solvers lose most of their time to branches that the processor cannot predict. This one applies
//! each rule to everything at once, with no branch and no table, and fills its vectors in two ways.
//!
//! **One board.** A 128-bit vector holds a set of digits for each of the nine boxes (`boxes`). Nine
//! such vectors, one for each spot in a box, are all of a board's candidates (`candidates`). The
//! cells of a box then lie in the same bits of different vectors, and the box next door is one
//! rotation away, so about 300 operations apply naked singles, hidden singles and locked candidates
//! to the whole board. When that changes nothing more, the `search` tries a `guess` both ways.
//! The rare board that stalls it gets its later guesses from `lookahead`.
//!
//! **Many boards.** Easy puzzles need only naked singles. A `batch` gives each board one bit of
//! every vector (`transpose`), and places the singles of 128 to 512 boards together. Those that it
//! cannot finish go to the search.
//!
//! **Small boards.** A 4×4 or 6×6 goes to the plain solver in `small`.
//!
//! The batch answers only for boards with one solution, and the search takes the same path at every
//! vector width. So an answer depends on nothing but its board.

// The vector instructions that `dispatch!` picks at run time reach only code that is inlined into
// it. Hence `#[inline(always)]` throughout, and plain loops where an iterator's closure might do.

mod answer;
mod batch;
mod boxes;
mod candidates;
mod guess;
mod lookahead;
mod search;
mod small;
#[cfg(test)]
mod tests;
mod transpose;

use fearless_simd::{Level, dispatch};

pub use answer::{Answer, Verdict};

use crate::board::{Board, Board9, Cell, Digit};
use crate::validate::validate;
use search::Solutions;

/// Solves `board`, and looks for a second solution.
///
/// ```
/// use undoku::board::{Board, Shape};
/// use undoku::solver::{Verdict, solve};
///
/// let classic = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let answer = solve(&Board::from_line(classic).unwrap());
/// assert_eq!(answer.verdict(), Verdict::Unique);
/// assert!(answer.solution().unwrap().to_string().starts_with("534678912"));
/// assert_eq!(solve(&Board::empty(Shape::Nine)).verdict(), Verdict::Multiple);
/// ```
pub fn solve(board: &Board) -> Answer {
    solve_at(Level::new(), board)
}

/// What [`solve`] says of each board. From a hundred easy puzzles up, it is several times faster.
///
/// ```
/// use undoku::board::{Board, Shape};
/// use undoku::solver::{solve, solve_many};
///
/// assert_eq!(solve_many(&[Board::empty(Shape::Nine); 2]), [solve(&Board::empty(Shape::Nine)); 2]);
/// ```
pub fn solve_many(boards: &[Board]) -> Vec<Answer> {
    solve_many_at(Level::new(), boards)
}

/// [`solve_many`] without the list: `take` is called with each answer in turn, which saves copying
/// it.
///
/// ```
/// use undoku::board::{Board, Shape};
/// use undoku::solver::solve_each;
///
/// let mut solvable = 0;
/// solve_each(&[Board::empty(Shape::Nine); 2], |answer| solvable += usize::from(answer.solution().is_some()));
/// assert_eq!(solvable, 2);
/// ```
pub fn solve_each(boards: &[Board], mut take: impl FnMut(&Answer)) {
    solve_each_at(Level::new(), boards, &mut take);
}

/// Whether `board` has a solution in which `cell` does not hold `digit`.
pub(crate) fn is_solvable_without(board: &Board9, cell: Cell, digit: Digit) -> bool {
    Solutions::new(Level::new(), board).without(cell, digit).next().is_some()
}

fn solve_at(level: Level, board: &Board) -> Answer {
    let Some(nine) = board.as_nine() else { return small::solve(board) };
    let mut solutions = Solutions::new(level, nine);
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Answer::Multiple(first.into(), second.into()),
        (Some(only), None) => Answer::Unique(only.into()),
        (None, _) if validate(board).valid => Answer::Unsolvable,
        (None, _) => Answer::Conflict,
    }
}

fn solve_many_at(level: Level, boards: &[Board]) -> Vec<Answer> {
    let mut answers = Vec::with_capacity(boards.len());
    solve_each_at(level, boards, &mut |answer| answers.push(*answer));
    answers
}

fn solve_each_at(level: Level, boards: &[Board], take: &mut dyn FnMut(&Answer)) {
    dispatch!(level, simd => batch::solve_all(simd, boards, &|board| solve_at(level, board), take));
}
