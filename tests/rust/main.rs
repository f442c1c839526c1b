//! Every Rust integration test, in one binary so that the crate is linked once.

mod backtrack;
#[cfg(feature = "cli")]
mod console;
mod generate;
mod grade;
mod grids;
mod release;
mod review;
mod search;
mod small_boards;
mod solver;
mod support;
mod text;
mod validate;
