//! If a digit's places in `size` lines all lie in `size` crossing lines, it goes nowhere else in
//! those: an X-wing for two, a swordfish for three and a jellyfish for four.

use super::pigeonhole::{ruled_out, transposed};
use crate::board::{Digit, DigitSet, Unit, UnitKind};
use crate::grade::PencilMarks;

pub fn apply(marks: &mut PencilMarks, size: u32) -> Option<u32> {
    Digit::all().find_map(|digit| {
        let places = marks.places(digit).bits();
        let by_row = std::array::from_fn(|row| (places >> (row * 9)) as u16 & 0o777);
        let views = [(UnitKind::Row, by_row), (UnitKind::Column, transposed(by_row))];
        views.into_iter().find_map(|(kind, lines)| {
            for (line, offset) in ruled_out(lines, size)? {
                marks.strike_from(Unit::new(kind, line).cell(offset), DigitSet::only(digit));
            }
            Some(0)
        })
    })
}
