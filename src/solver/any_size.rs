//! Verdicts for boards of any shape. A 9×9 goes to the vector solver, and a small board to a plain
//! recursive search, which is quick enough for 36 cells.

use serde::Serialize;

use super::{Answer, Verdict, solve};
use crate::board::{AnyBoard, Cell, CellSet, Digit, Shape};
use crate::validate::validate_any;

/// An [`Answer`] for a board of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AnyAnswer {
    /// How many solutions the board has.
    pub verdict: Verdict,
    /// The only solution, or the first of two.
    pub solution: Option<AnyBoard>,
    /// A second solution, if the verdict is [`Verdict::Multiple`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<AnyBoard>,
}

impl From<&Answer> for AnyAnswer {
    #[inline]
    fn from(answer: &Answer) -> Self {
        let other =
            if let Answer::Multiple(_, other) = *answer { Some(other.into()) } else { None };
        Self { verdict: answer.verdict(), solution: answer.solution().map(|&it| it.into()), other }
    }
}

/// Solves a board of any shape, and looks for a second solution.
///
/// ```
/// use undoku::board::AnyBoard;
/// use undoku::solver::{Verdict, solve_any};
///
/// let answer = solve_any(&AnyBoard::from_line(b"3......31.3..314").unwrap());
/// assert_eq!(answer.verdict, Verdict::Unique);
/// assert_eq!(answer.solution.unwrap().to_string(), "3241412314322314");
/// ```
pub fn solve_any(board: &AnyBoard) -> AnyAnswer {
    if let Some(nine) = board.as_nine() {
        return (&solve(nine)).into();
    }
    if !validate_any(board).valid {
        return AnyAnswer { verdict: Verdict::Conflict, solution: None, other: None };
    }
    let mut found = Vec::new();
    Partial::of(board).find_two_solutions(&mut found);
    let verdict = [Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple][found.len()];
    AnyAnswer { verdict, solution: found.first().copied(), other: found.get(1).copied() }
}

/// A board on its way to a solution.
#[derive(Clone, Copy)]
struct Partial {
    board: AnyBoard,
    empty: CellSet,
    /// By digit: the cells that hold it or still could.
    places: [CellSet; 9],
}

impl Partial {
    fn of(givens: &AnyBoard) -> Self {
        let all = givens.shape().cells();
        let start = Self { board: *givens, empty: all, places: [all; 9] };
        givens.filled().fold(start, |partial, (cell, digit)| partial.with(cell, digit))
    }

    fn with(mut self, cell: Cell, digit: Digit) -> Self {
        self.board.set(cell, Some(digit));
        self.empty.remove(cell);
        self.places.iter_mut().for_each(|places| places.remove(cell));
        let places = &mut self.places[digit.index()];
        *places = (*places - self.board.shape().peers(cell)) | CellSet::only(cell);
        self
    }

    fn find_two_solutions(self, found: &mut Vec<AnyBoard>) {
        let shape = self.board.shape();
        let candidates = |cell| {
            shape.digits().iter().filter(move |digit| self.places[digit.index()].contains(cell))
        };
        let Some(cell) = self.empty.iter().min_by_key(|&cell| candidates(cell).count()) else {
            return found.push(self.board);
        };
        // Without this, a sparse board with no solution would be filled in millions of ways first.
        if candidates(cell).count() > 1 && self.has_digit_with_no_place(shape) {
            return;
        }
        for digit in candidates(cell) {
            if found.len() < 2 {
                self.with(cell, digit).find_two_solutions(found);
            }
        }
    }

    fn has_digit_with_no_place(&self, shape: Shape) -> bool {
        self.places[..shape.size()]
            .iter()
            .any(|&places| shape.units().any(|unit| (places & shape.cells_of(unit)).is_empty()))
    }
}
