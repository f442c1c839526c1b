//! Puzzles and complete grids.

mod minimal;

pub use minimal::{Symmetry, SymmetryError, minimal};
