//! What the parts of generating cost, in rough nanoseconds of WebAssembly. A search step's cost is
//! its strategy's.
//!
//! These stand in for a clock, so that an order gives up at the same point on every machine.

/// After this much, an order is given up.
pub const LIMIT: u64 = 2_000_000_000;
/// Drawing a minimal puzzle.
pub const DRAW: u64 = 150_000;
/// Changing a puzzle and starting a search on it.
pub const VARY: u64 = 2_000;
/// Checking that a puzzle has one solution.
pub const SOLVE: u64 = 4_000;
/// Finding a puzzle's difficulty.
pub const GRADE: u64 = 40_000;
