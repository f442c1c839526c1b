//! Disguises that nudge a search's count, and keep the pattern of the clues symmetric.

use super::Symmetry;
use crate::board::{Board, DigitSet, Disguise};
use crate::random::Random;

const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const UNDISGUISED: Disguise =
    Disguise { digits: IN_ORDER, rows: IN_ORDER, columns: IN_ORDER, transposed: false };

pub fn swap_digits(random: &mut Random) -> Disguise {
    let mut disguise = UNDISGUISED;
    let [one, other, ..] = random.permutation::<9>();
    disguise.digits.swap(one.into(), other.into());
    disguise
}

/// Relabels so that the first blanks take 1, 2, 3… or 9, 8, 7…. A search in reading order tries
/// digits upwards, so these are near its best luck and its worst.
pub fn sort_digits(random: &mut Random, puzzle: &Board, solution: &Board) -> Disguise {
    let mut disguise = UNDISGUISED;
    let ascending = random.below(2) == 0;
    let mut labelled = DigitSet::EMPTY;
    let answers = puzzle.blanks().iter().filter_map(|cell| solution.get(cell));
    for digit in answers.chain(DigitSet::ALL.iter()) {
        if !labelled.contains(digit) {
            let rank = labelled.len() as u8;
            disguise.digits[digit.index()] = if ascending { rank } else { 8 - rank };
            labelled.insert(digit);
        }
    }
    disguise
}

/// Swaps two rows or two columns of a band, or two whole bands.
pub fn swap_lines(random: &mut Random, symmetry: Symmetry) -> Disguise {
    let mut disguise = UNDISGUISED;
    let (lines, mirrored) = match random.below(2) {
        0 => (&mut disguise.rows, symmetry == Symmetry::Rotate),
        _ => (&mut disguise.columns, symmetry != Symmetry::None),
    };
    let [one, other, _] = random.permutation::<3>().map(usize::from);
    // Where lines mirror each other, so must the swaps, and the middle line stays put.
    match (random.below(4), mirrored) {
        (3, false) => (0..3).for_each(|line| lines.swap(one * 3 + line, other * 3 + line)),
        (band, false) => lines.swap(band * 3 + one, band * 3 + other),
        (3, true) => (0..3).for_each(|line| lines.swap(line, 8 - line)),
        (1, true) => lines.swap(3, 5),
        (_, true) => {
            lines.swap(one, other);
            lines.swap(8 - one, 8 - other);
        }
    }
    disguise
}
