//! The changes that leave a puzzle the same puzzle.

use super::Board;
use crate::random::Random;

/// A relabelling of the digits and a reordering of the lines that keeps every unit a unit.
///
/// A disguised board has as many solutions as the original and needs the same techniques, but a
/// backtracking search meets its cells and digits in another order.
///
/// ```
/// use undoku::{Board, board::Disguise, random::Random};
///
/// let board = Board::from_line(format!("123{}", ".".repeat(78)).as_bytes()).unwrap();
/// let disguised = Disguise::random(&mut Random::new(1)).apply(&board);
/// assert_eq!(disguised.clues(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disguise {
    /// The new index of each digit's index.
    pub(crate) digits: [u8; 9],
    /// The old row that each new row is taken from.
    pub(crate) rows: [u8; 9],
    /// The old column that each new column is taken from.
    pub(crate) columns: [u8; 9],
    /// Whether rows and columns then change places.
    pub(crate) transposed: bool,
}

impl Disguise {
    /// Any disguise, each as likely as the others.
    pub fn random(random: &mut Random) -> Self {
        Self {
            digits: random.permutation(),
            rows: line_order(random),
            columns: line_order(random),
            transposed: random.below(2) == 1,
        }
    }

    /// `board` in this disguise.
    pub fn apply(&self, board: &Board) -> Board {
        Board(std::array::from_fn(|index| {
            let (down, across) = (index / 9, index % 9);
            let (row, column) = if self.transposed { (across, down) } else { (down, across) };
            match board.0[usize::from(self.rows[row] * 9 + self.columns[column])] {
                0 => 0,
                value => self.digits[usize::from(value - 1)] + 1,
            }
        }))
    }
}

/// An order of nine lines in which each three stay together.
fn line_order(random: &mut Random) -> [u8; 9] {
    let bands: [u8; 3] = random.permutation();
    let within: [[u8; 3]; 3] = std::array::from_fn(|_| random.permutation());
    std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}
