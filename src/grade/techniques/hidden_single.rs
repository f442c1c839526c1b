//! A digit with one place left in a unit goes there.

use crate::board::{Digit, Unit, UnitKind};
use crate::grade::PencilMarks;

/// People scan boxes first: a single in a line takes more effort to see.
pub fn apply(marks: &mut PencilMarks) -> Option<u32> {
    if place_all(marks, UnitKind::Box) {
        Some(0)
    } else {
        (place_all(marks, UnitKind::Row) || place_all(marks, UnitKind::Column)).then_some(2)
    }
}

fn place_all(marks: &mut PencilMarks, kind: UnitKind) -> bool {
    let before = marks.blanks();
    for index in 0..9 {
        let unit = Unit::new(kind, index).cell_set();
        for digit in Digit::all() {
            let mut places = marks.places(digit) & unit;
            if let Some(cell) = places.pop_first()
                && places.is_empty()
            {
                marks.place(cell, digit);
            }
        }
    }
    marks.blanks() != before
}
