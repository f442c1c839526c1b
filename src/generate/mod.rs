//! Puzzles with exactly one solution, made to order.

mod disguises;
mod distance;
mod draft;
mod error;
mod generator;
mod minimal;
mod order;
mod work;

pub use error::GenerateError;
pub use generator::{Generated, Generator};
pub use minimal::{Symmetry, SymmetryError, minimal};
pub use order::Order;

/// The puzzle that `seed` gives for `order`, which is the same on every platform.
///
/// ```
/// use undoku::generate::{Order, generate};
/// use undoku::search::{DEFAULT_MAX_STEPS, Strategy, count};
///
/// let undos = vec![(Strategy::Naive, 10..=20)];
/// let puzzle = generate(&Order { clues: 50..=81, undos, ..Order::default() }, 7)?.puzzle;
/// assert!(puzzle.clues() >= 50);
/// assert!((10..=20).contains(&count(&puzzle, Strategy::Naive, DEFAULT_MAX_STEPS).undos));
/// # Ok::<(), undoku::generate::GenerateError>(())
/// ```
///
/// # Errors
/// If no puzzle can meet the order, or none did within a few seconds' work.
pub fn generate(order: &Order, seed: u32) -> Result<Generated, GenerateError> {
    let mut generator = Generator::new(order, seed)?;
    loop {
        if let Some(generated) = generator.advance(u64::MAX)? {
            return Ok(generated);
        }
    }
}
