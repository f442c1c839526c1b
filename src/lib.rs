//! Sudoku backtracking that you can watch, with a fast solver, a generator and a grader beside it.

pub mod backtrack;
pub mod board;
pub mod generate;
pub mod grade;
pub mod grids;
pub mod random;
pub mod replay;
pub mod review;
pub mod solver;
pub mod text;
pub mod validate;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::Board;
