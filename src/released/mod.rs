//! The first release's names for the search and the generator, which take a 9×9 [`Board`] and one
//! of the five presets. Each is a view of the general type, and holds no logic of its own.

pub(crate) mod generate;
pub mod search;

use crate::board::{AnyBoard, Board};

/// A view starts from a 9×9 board, so every board that comes back is one.
fn nine(board: AnyBoard) -> Board {
    *board.as_nine().expect("a 9×9 board stays 9×9")
}
