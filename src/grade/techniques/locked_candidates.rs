//! If a digit's places in one unit all lie in a second, it goes nowhere else in the second.

use crate::board::{Digit, Unit, UnitKind};
use crate::grade::PencilMarks;

/// A box that points along a line is easier to see than a line that claims a box.
pub fn apply(marks: &mut PencilMarks) -> Option<u32> {
    if strike(marks, true) { Some(0) } else { strike(marks, false).then_some(2) }
}

fn strike(marks: &mut PencilMarks, from_box: bool) -> bool {
    Unit::all().filter(|unit| (unit.kind() == UnitKind::Box) == from_box).any(|unit| {
        Digit::all().any(|digit| {
            let places = marks.places(digit) & unit.cell_set();
            let Some(first) = places.first() else { return false };
            let mut crossing = first.units().into_iter().map(Unit::cell_set);
            crossing.any(|other| (places - other).is_empty() && marks.strike(digit, other - places))
        })
    })
}
