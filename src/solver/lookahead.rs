//! A slower way to guess, for a search that has gone on too long.
//!
//! A sparse board can hide its contradiction in where a few digits may go, as when three digits
//! have two places in a column. Guesses at cells elsewhere meet it millions of times. Trying out
//! the options of the tightest constraints, before choosing among them, finds it at once.

use fearless_simd::{Level, dispatch};

use super::candidates::{Candidates, Guess, Narrowed};
use crate::board::{Cell, DigitSet};

/// Each cell needs a digit, and each unit needs a place for each digit.
const CONSTRAINTS: usize = 81 + 27 * 9;

/// How many of them are tried out. With half as many, some contradictions stay hidden.
const MAX_CONSTRAINTS_TRIED: usize = 128;

/// The guesses that would meet one constraint.
#[derive(Clone, Copy, Default)]
struct Constraint {
    count: usize,
    guesses: [Option<Guess>; 9],
}

/// The easiest option of the constraint whose options leave the least work between them.
#[cold]
pub fn guess(level: Level, candidates: &Candidates) -> Option<Guess> {
    let constraints = constraints(candidates);
    let tightest_first =
        (2..=9).flat_map(|count| constraints.iter().filter(move |options| options.count == count));
    let mut best = (u64::MAX, None);
    for options in tightest_first.take(MAX_CONSTRAINTS_TRIED) {
        let mut total = 0;
        let mut easiest = (u64::MAX, None);
        for &guess in options.guesses.iter().flatten() {
            let work = work_after(level, *candidates, guess);
            total += work;
            easiest = easiest.min((work, Some(guess)));
        }
        best = best.min((total, easiest.1));
        if total == 0 {
            break;
        }
    }
    best.1
}

fn constraints(candidates: &Candidates) -> Vec<Constraint> {
    let mut constraints = vec![Constraint::default(); CONSTRAINTS];
    for cell in Cell::all() {
        let units = cell.units();
        for digit in candidates.of(cell).iter() {
            let [row, column, block] = units.map(|unit| 81 + unit.position() * 9 + digit.index());
            for met in [cell.index(), row, column, block] {
                let options = &mut constraints[met];
                options.guesses[options.count] = Some((cell, digit));
                options.count += 1;
            }
        }
    }
    constraints
}

/// A rough size of the search that `guess` would leave. It grows steeply with the candidates left.
fn work_after(level: Level, mut candidates: Candidates, (cell, digit): Guess) -> u64 {
    candidates.remove(cell, !DigitSet::only(digit));
    match dispatch!(level, simd => candidates.narrow(simd)) {
        Narrowed::NeedsGuess => u64::from(candidates.count()).pow(6),
        Narrowed::Solved | Narrowed::DeadEnd => 0,
    }
}
