//! Views of the generator.

use std::ops::RangeInclusive;

use super::nine;
use crate::backtrack::Preset as Strategy;
use crate::board::{Board, Shape};
use crate::generate::{
    AnyGenerateError, AnyGenerated, AnyGenerator, AnyOrder, Symmetry, generate_any, minimal_any,
};
use crate::grade::Difficulty;
use crate::random::Random;

/// What a puzzle must be like. The default allows any. A range that ends at `u64::MAX` is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The pattern of its clues.
    pub symmetry: Symmetry,
    /// Its grade.
    pub difficulty: Option<Difficulty>,
    /// How many clues it has.
    pub clues: RangeInclusive<u64>,
    /// How many undos each of these strategies makes on it.
    pub undos: Vec<(Strategy, RangeInclusive<u64>)>,
}

impl Default for Order {
    fn default() -> Self {
        Self { symmetry: Symmetry::None, difficulty: None, clues: 0..=81, undos: Vec::new() }
    }
}

impl From<&Order> for AnyOrder {
    fn from(order: &Order) -> Self {
        let Order { symmetry, difficulty, clues, undos } = order.clone();
        let undos = undos.into_iter().map(|(preset, range)| (preset.into(), range)).collect();
        Self { shape: Shape::Nine, symmetry, difficulty, clues, undos }
    }
}

/// A puzzle that meets an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Generated {
    /// The givens.
    pub puzzle: Board,
    /// Its only solution.
    pub solution: Board,
    /// The seed that gives it again, with the same order.
    pub seed: u32,
}

impl Generated {
    fn view(AnyGenerated { puzzle, solution, seed }: AnyGenerated) -> Self {
        Self { puzzle: nine(puzzle), solution: nine(solution), seed }
    }
}

/// Why an order gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GenerateError {
    /// The range of clues misses 17–81.
    #[error("no puzzle has that many clues: one with a single solution has from 17 to 81")]
    ImpossibleClues,
    /// The clues leave too few blanks for the difficulty or the undos.
    #[error("that many clues leave too few blanks for the difficulty or the undos asked for")]
    TooFewBlanks,
    /// A strategy's range is empty, or the rest of the order rules it out.
    #[error("the undos asked of {} contradict the rest of the request", strategy.name())]
    ImpossibleUndos {
        /// The strategy whose range can't be met.
        strategy: Strategy,
    },
    /// The work limit was reached, or counting the undos asked for would alone exceed it.
    #[error("no puzzle met the request within the work limit: widen a range or try another seed")]
    WorkLimit,
}

impl GenerateError {
    fn view(error: AnyGenerateError) -> Self {
        match error {
            AnyGenerateError::ImpossibleClues { .. } => Self::ImpossibleClues,
            AnyGenerateError::TooFewBlanks => Self::TooFewBlanks,
            AnyGenerateError::ImpossibleUndos { strategy } => {
                Self::ImpossibleUndos { strategy: strategy.preset().unwrap_or_default() }
            }
            AnyGenerateError::WorkLimit => Self::WorkLimit,
            AnyGenerateError::NoDifficulty { .. } => unreachable!("a 9×9 has a difficulty"),
        }
    }
}

/// [`generate`] in slices, whose sizes make no difference to the result.
///
/// ```
/// use undoku::generate::{Generator, Order, generate};
///
/// let order = Order { clues: 22..=22, ..Order::default() };
/// let mut generator = Generator::new(&order, 7)?;
/// let generated = loop {
///     if let Some(generated) = generator.advance(Generator::MILLISECOND)? {
///         break generated;
///     }
/// };
/// assert_eq!(generated, generate(&order, 7)?);
/// # Ok::<(), undoku::generate::GenerateError>(())
/// ```
#[derive(Clone)]
pub struct Generator(AnyGenerator);

impl Generator {
    /// A budget that takes about a millisecond.
    pub const MILLISECOND: u64 = AnyGenerator::MILLISECOND;

    /// Takes an order, without working on it yet.
    ///
    /// # Errors
    /// If it is plain that the order can't be met.
    pub fn new(order: &Order, seed: u32) -> Result<Self, GenerateError> {
        AnyGenerator::new(&order.into(), seed).map(Self).map_err(GenerateError::view)
    }

    /// Does about `budget` more work, and gives the puzzle if it has been found.
    ///
    /// # Errors
    /// On reaching the work limit, which takes a few seconds.
    pub fn advance(&mut self, budget: u64) -> Result<Option<Generated>, GenerateError> {
        Ok(self.0.advance(budget).map_err(GenerateError::view)?.map(Generated::view))
    }
}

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
    generate_any(&order.into(), seed).map(Generated::view).map_err(GenerateError::view)
}

/// A puzzle and its only solution. Taking any clue away, with its partner, would allow a second.
///
/// ```
/// use undoku::generate::{Symmetry, minimal};
/// use undoku::random::Random;
/// use undoku::solver::{Answer, solve};
///
/// let (puzzle, solution) = minimal(&mut Random::new(7), Symmetry::Rotate);
/// assert_eq!(solve(&puzzle), Answer::Unique(solution));
/// ```
pub fn minimal(random: &mut Random, symmetry: Symmetry) -> (Board, Board) {
    let (puzzle, solution) = minimal_any(random, Shape::Nine, symmetry);
    (nine(puzzle), nine(solution))
}
