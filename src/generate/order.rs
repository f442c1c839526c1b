//! What a puzzle is asked to be.

use std::ops::RangeInclusive;

use super::{GenerateError, Symmetry, work};
use crate::grade::Difficulty;
use crate::search::Strategy;

/// No puzzle with fewer has just one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLUES: u64 = 17;
/// With more, the first blank is alone in its row or its column, and so is each after it.
const MOST_CLUES_WITH_A_CHOICE: u64 = 78;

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

impl Order {
    /// The undos allowed to `strategy` by all the ranges that name it.
    pub(super) fn undos_of(&self, strategy: Strategy) -> RangeInclusive<u64> {
        let ranges = self.undos.iter().filter(|(named, _)| *named == strategy);
        ranges.fold(0..=u64::MAX, |all, (_, range)| overlap(&all, range))
    }

    /// Refuses what can be seen to be out of reach without trying.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        if overlap(&self.clues, &(FEWEST_CLUES..=81)).is_empty() {
            return Err(GenerateError::ImpossibleClues);
        }
        let needs_a_choice = self.difficulty > Some(Difficulty::Easy)
            || self.undos.iter().any(|(_, range)| *range.start() > 0);
        if needs_a_choice && *self.clues.start() > MOST_CLUES_WITH_A_CHOICE {
            return Err(GenerateError::TooFewBlanks);
        }
        for strategy in Strategy::ALL {
            let range = self.undos_of(strategy);
            if range.is_empty() || *range.start() > self.most_undos(strategy) {
                return Err(GenerateError::ImpossibleUndos { strategy });
            }
            // An undo and its placement are two steps.
            if *range.start() > work::LIMIT / work::step(strategy) / 2 {
                return Err(GenerateError::WorkLimit);
            }
        }
        Ok(())
    }

    /// The most undos that the rest of the order leaves possible for `strategy`.
    fn most_undos(&self, strategy: Strategy) -> u64 {
        match strategy {
            // It searches the naive tree, with some branches cut short.
            Strategy::Forward => *self.undos_of(Strategy::Naive).end(),
            Strategy::Singles if self.difficulty == Some(Difficulty::Easy) => 0,
            _ => u64::MAX,
        }
    }
}

fn overlap(one: &RangeInclusive<u64>, other: &RangeInclusive<u64>) -> RangeInclusive<u64> {
    *one.start().max(other.start())..=*one.end().min(other.end())
}
