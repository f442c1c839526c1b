//! The five ways to choose the next cell. A strategy only chooses; the machine does the rest.

use std::str::FromStr;

use serde::Serialize;

use super::position::Position;
use crate::board::{Cell, CellSet, Digit, DigitSet, Unit};

/// A rule for choosing the next cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// The first empty cell.
    #[default]
    Naive,
    /// As `Naive`, after checking that the latest placement left its peers a candidate each.
    Forward,
    /// The cell with the fewest candidates.
    Optimized,
    /// `Optimized` as a well-known book's code has it: its scan never counts the digit 9.
    Book,
    /// As `Optimized`, but before a guess it looks for a digit with one place left in a unit.
    Singles,
}

/// A name that is no strategy's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename = "unknownStrategy")]
#[error("\"{name}\" is not a strategy: use naive, forward, optimized, book or singles")]
pub struct UnknownStrategy {
    /// The name that was given.
    pub name: String,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 5] =
        [Self::Naive, Self::Forward, Self::Optimized, Self::Book, Self::Singles];

    /// Its name in the API, the element and the console.
    pub const fn name(self) -> &'static str {
        ["naive", "forward", "optimized", "book", "singles"][self as usize]
    }

    /// Chooses on a board that isn't full. `latest` is the cell of the latest placement.
    #[inline]
    pub(super) fn choose(
        self,
        position: &Position,
        latest: Option<Cell>,
        lookups: &mut impl Lookups,
    ) -> Choice {
        match self {
            Self::Naive => naive(position, lookups),
            Self::Forward => forward(position, latest, lookups),
            Self::Optimized => optimized(position, lookups),
            Self::Book => book(position, lookups),
            Self::Singles => singles(position, lookups),
        }
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|strategy| strategy.name() == name);
        known.ok_or_else(|| UnknownStrategy { name: name.into() })
    }
}

/// A cell and the digits to try in it. With no digit it is a dead end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub cell: Cell,
    pub options: DigitSet,
    /// Set if the choice rests on a digit's places in a unit, not on the cell's candidates.
    pub by_places: Option<(Unit, Digit)>,
}

impl Choice {
    fn of(cell: Cell, options: DigitSet) -> Self {
        Self { cell, options, by_places: None }
    }
}

/// Hears of each lookup, to count it or to show it.
pub(super) trait Lookups {
    fn candidates_of(&mut self, cell: Cell);
    fn places_in(&mut self, unit: Unit);
}

impl Lookups for u64 {
    #[inline]
    fn candidates_of(&mut self, _: Cell) {
        *self += 1;
    }

    #[inline]
    fn places_in(&mut self, _: Unit) {
        *self += 1;
    }
}

#[inline]
fn look_up(position: &Position, cell: Cell, lookups: &mut impl Lookups) -> Choice {
    lookups.candidates_of(cell);
    Choice::of(cell, position.candidates(cell))
}

fn naive(position: &Position, lookups: &mut impl Lookups) -> Choice {
    look_up(position, position.empty.first().unwrap_or_default(), lookups)
}

fn forward(position: &Position, latest: Option<Cell>, lookups: &mut impl Lookups) -> Choice {
    let affected = position.empty & latest.map_or(CellSet::ALL, Cell::peers);
    let stuck = affected
        .iter()
        .map(|cell| look_up(position, cell, lookups))
        .find(|choice| choice.options.is_empty());
    stuck.unwrap_or_else(|| naive(position, lookups))
}

fn optimized(position: &Position, lookups: &mut impl Lookups) -> Choice {
    fewest(position, DigitSet::ALL, 1, lookups)
}

fn book(position: &Position, lookups: &mut impl Lookups) -> Choice {
    const ONE_TO_EIGHT: DigitSet = DigitSet::from_bits(0xff);
    fewest(position, ONE_TO_EIGHT, 0, lookups)
}

/// Scans for the fewest candidates among `counted`, stopping at a cell with at most `few_enough`.
#[inline]
fn fewest(
    position: &Position,
    counted: DigitSet,
    few_enough: usize,
    lookups: &mut impl Lookups,
) -> Choice {
    let mut best = (usize::MAX, Choice::of(Cell::default(), DigitSet::EMPTY));
    for cell in position.empty.iter() {
        let choice = look_up(position, cell, lookups);
        let count = (choice.options & counted).len();
        if count <= few_enough {
            return choice;
        }
        if count < best.0 {
            best = (count, choice);
        }
    }
    best.1
}

fn singles(position: &Position, lookups: &mut impl Lookups) -> Choice {
    let by_candidates = optimized(position, lookups);
    if by_candidates.options.len() <= 1 {
        return by_candidates;
    }
    for unit in Unit::all() {
        let open = position.empty & unit.cell_set();
        let (mut somewhere, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for candidates in open.iter().map(|cell| position.candidates(cell)) {
            twice = twice | (somewhere & candidates);
            somewhere = somewhere | candidates;
        }
        for digit in (!position.used(unit)).iter() {
            lookups.places_in(unit);
            if !twice.contains(digit) {
                let place = open.iter().find(|&cell| position.candidates(cell).contains(digit));
                return Choice {
                    cell: place.unwrap_or(by_candidates.cell),
                    options: somewhere & DigitSet::only(digit),
                    by_places: Some((unit, digit)),
                };
            }
        }
    }
    by_candidates
}
