//! A cell with one candidate left takes it.

use crate::grade::PencilMarks;

pub fn apply(marks: &mut PencilMarks) -> Option<u32> {
    let cell = marks.cells_with(1).first()?;
    marks.place(cell, marks.candidates(cell).first()?);
    Some(0)
}
