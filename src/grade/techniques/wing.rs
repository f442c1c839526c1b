//! A pivot with candidates XY or XYZ sees one cell with XZ and one with YZ. Whichever digit the
//! pivot takes, one of the three is Z, so a cell that sees all their Zs is not.

use crate::board::{Cell, CellSet};
use crate::grade::PencilMarks;

/// An XY-wing if the pivot has two candidates, and an XYZ-wing if it has three.
pub fn apply(marks: &mut PencilMarks, pivot_candidates: usize) -> Option<u32> {
    let pairs = marks.cells_with(2);
    for pivot in marks.cells_with(pivot_candidates).iter() {
        let mut pincers = pairs & pivot.peers();
        while let Some(first) = pincers.pop_first() {
            if pincers.iter().any(|second| strike(marks, [pivot, first, second])) {
                return Some(0);
            }
        }
    }
    None
}

fn strike(marks: &mut PencilMarks, wing: [Cell; 3]) -> bool {
    let [pivot, xz, yz] = wing.map(|cell| marks.candidates(cell));
    let shared = xz & yz;
    let Some(z) = shared.first() else { return false };
    if xz == yz || pivot - shared != xz ^ yz {
        return false;
    }
    let holders = wing.into_iter().filter(|&cell| marks.places(z).contains(cell));
    marks.strike(z, holders.fold(CellSet::ALL, |seen, cell| seen & cell.peers()))
}
