//! If the corners of a rectangle in two boxes held only two digits, those could change places and
//! the puzzle would have two solutions. So when two neighbouring corners, the floor, have just that
//! pair, one of the other two, the roof, holds something else.

use crate::board::{Cell, CellSet, DigitSet};
use crate::grade::PencilMarks;

pub fn apply(marks: &mut PencilMarks) -> Option<u32> {
    let mut pairs = marks.cells_with(2);
    while let Some(first) = pairs.pop_first() {
        let pair = marks.candidates(first);
        for second in (pairs & first.peers()).iter() {
            if marks.candidates(second) == pair
                && roofs([first, second]).any(|roof| strike(marks, pair, roof))
            {
                return Some(0);
            }
        }
    }
    None
}

/// Each two cells that make a rectangle in two boxes with `floor`.
fn roofs(floor: [Cell; 2]) -> impl Iterator<Item = [Cell; 2]> {
    let box_of = |cell: Cell| cell.units()[2];
    let across = floor[0].row() == floor[1].row();
    let in_line = across || floor[0].column() == floor[1].column();
    let moved =
        move |line| {
            floor.map(|cell| {
                if across { Cell::at(line, cell.column()) } else { Cell::at(cell.row(), line) }
            })
        };
    (0..9).map(moved).filter(move |&roof| {
        let two_boxes =
            (box_of(floor[0]) == box_of(floor[1])) != (box_of(floor[0]) == box_of(roof[0]));
        in_line && roof != floor && two_boxes
    })
}

fn strike(marks: &mut PencilMarks, pair: DigitSet, roof: [Cell; 2]) -> bool {
    let [left, right] = roof.map(|cell| marks.candidates(cell));
    if left & right & pair != pair {
        return false;
    }
    // Only one corner can hold something else, so it does.
    if left == pair || right == pair {
        return marks.strike_from(roof[usize::from(left == pair)], pair);
    }
    // Only one other digit is on offer, so one of the two corners has it.
    let mut others = (left | right) - pair;
    if let Some(other) = others.pop_first()
        && others.is_empty()
        && marks.strike(other, roof[0].peers() & roof[1].peers())
    {
        return true;
    }
    // One of the pair has nowhere to go but the roof, which leaves no room for the other.
    let cells: CellSet = roof.into_iter().collect();
    pair.iter().zip(pair.iter().skip(1).chain(pair.first())).any(|(kept, struck)| {
        roof[0].units().iter().any(|unit| marks.places(kept) & unit.cell_set() == cells)
            && marks.strike(struck, cells)
    })
}
