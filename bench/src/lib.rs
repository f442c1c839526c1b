//! The `sudoku` crate's side of the work, the same natively and as WebAssembly.

#[cfg(target_arch = "wasm32")]
mod exports;

use sudoku::{Sudoku, Symmetry};

/// How many solutions each line has, counting no further than two.
pub fn count_solutions<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<u8> {
    let count = |line| Sudoku::from_str_line(line).expect("81 cells").solutions_count_up_to(2);
    lines.map(|line| count(line) as u8).collect()
}

/// Minimal puzzles, as 81 values each.
pub fn generate(count: usize) -> Vec<[u8; 81]> {
    (0..count).map(|_| Sudoku::generate_with_symmetry(Symmetry::None).to_bytes()).collect()
}
