//! If `size` digits have only `size` places in a unit between them, no other digit goes there.

use super::pigeonhole::{ruled_out, transposed};
use crate::board::{DigitSet, Unit};
use crate::grade::PencilMarks;

pub fn apply(marks: &mut PencilMarks, size: u32) -> Option<u32> {
    Unit::all().find_map(|unit| {
        let places = transposed(unit.cells().map(|cell| marks.candidates(cell).bits()));
        for (digit, offset) in ruled_out(places, size)? {
            marks.strike_from(unit.cell(offset), DigitSet::from_bits(1 << digit));
        }
        Some(0)
    })
}
