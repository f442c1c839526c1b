//! If `size` cells of a unit have only `size` candidates between them, its other cells have none
//! of those.

use super::pigeonhole::ruled_out;
use crate::board::{DigitSet, Unit};
use crate::grade::PencilMarks;

pub fn apply(marks: &mut PencilMarks, size: u32) -> Option<u32> {
    Unit::all().find_map(|unit| {
        let candidates = unit.cells().map(|cell| marks.candidates(cell).bits());
        for (offset, digit) in ruled_out(candidates, size)? {
            marks.strike_from(unit.cell(offset), DigitSet::from_bits(1 << digit));
        }
        Some(0)
    })
}
