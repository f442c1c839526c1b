//! Puzzles with exactly one solution, made to order.

mod disguises;
mod distance;
mod draft;
mod error;
mod generator;
mod minimal;
mod order;
mod work;

pub use crate::released::generate::{
    GenerateError, Generated, Generator, Order, generate, minimal,
};
pub use error::AnyGenerateError;
pub use generator::{AnyGenerated, AnyGenerator};
pub use minimal::{Symmetry, SymmetryError, minimal_any};
pub use order::AnyOrder;

/// The puzzle that `seed` gives for `order`, which is the same on every platform.
///
/// ```
/// use undoku::backtrack::{DEFAULT_MAX_STEPS, count};
/// use undoku::board::Shape;
/// use undoku::generate::{AnyOrder, generate_any};
///
/// let strategy = "first-fc".parse().unwrap();
/// let order = AnyOrder { shape: Shape::Six, undos: vec![(strategy, 5..=8)], ..AnyOrder::default() };
/// let puzzle = generate_any(&order, 7)?.puzzle;
/// assert!((5..=8).contains(&count(&puzzle, strategy, DEFAULT_MAX_STEPS).undos));
/// # Ok::<(), undoku::generate::AnyGenerateError>(())
/// ```
///
/// # Errors
/// If no puzzle can meet the order, or none did within a few seconds' work.
pub fn generate_any(order: &AnyOrder, seed: u32) -> Result<AnyGenerated, AnyGenerateError> {
    let mut generator = AnyGenerator::new(order, seed)?;
    loop {
        if let Some(generated) = generator.advance(u64::MAX)? {
            return Ok(generated);
        }
    }
}
