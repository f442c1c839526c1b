//! Puzzles and complete grids.
