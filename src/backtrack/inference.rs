//! The inferences, as the search runs them: on whole sets, in whatever order is quickest.
//!
//! The domains that they end with, and whether they meet a dead end, don't depend on the order.
//! Which domain empties first does, so `explain::propagation` goes one removal at a time.

use super::Inference;
use super::domains::Domains;
use crate::board::{CellSet, Digit, Shape};

impl Inference {
    /// Whether a cell's only value is taken from its peers' domains.
    #[inline]
    pub(super) fn propagates(self) -> bool {
        match self {
            Self::None | Self::Fc => false,
            Self::Mac | Self::Norvig => true,
        }
    }
}

impl Domains {
    /// Runs `inference`. The cells in `settled` have one value, which their peers no longer have.
    /// `before` is the last state that it ran to, or the default.
    #[inline]
    pub fn infer(&mut self, inference: Inference, shape: Shape, settled: CellSet, before: &Self) {
        self.count_values(shape);
        self.is_dead_end = match inference {
            Inference::None => false,
            Inference::Fc => !self.none.is_empty(),
            Inference::Mac => !self.make_arc_consistent(shape, settled),
            Inference::Norvig => !self.place_all_singles(shape, settled, before.places),
        };
    }

    /// Returns whether every cell still has a value.
    fn make_arc_consistent(&mut self, shape: Shape, mut settled: CellSet) -> bool {
        while self.none.is_empty() {
            let forced = self.one - settled;
            if forced.is_empty() {
                return true;
            }
            settled = self.one;
            for cell in forced.iter() {
                let Some(digit) = self.of_cell(cell).first() else { return false };
                self.remove_from_peers(shape, cell, digit);
            }
            self.count_values(shape);
        }
        false
    }

    /// Returns whether every cell still has a value, and every digit a place in every unit.
    /// A digit whose places are as in `checked` has nothing new to give.
    fn place_all_singles(
        &mut self,
        shape: Shape,
        mut settled: CellSet,
        mut checked: [CellSet; 9],
    ) -> bool {
        'propagate: while self.make_arc_consistent(shape, settled) {
            settled = self.one;
            for digit in shape.digits().iter() {
                let places = self.places_of(digit);
                if places == checked[digit.index()] {
                    continue;
                }
                checked[digit.index()] = places;
                let Some(units) = units_with_one_place(shape, places) else { return false };
                // A settled cell is the only place in its three units. Any more is news.
                if units > 3 * (places & settled).len() {
                    self.assign_only_places(shape, digit, places - settled);
                    self.count_values(shape);
                    continue 'propagate;
                }
            }
            return true;
        }
        false
    }

    fn assign_only_places(&mut self, shape: Shape, digit: Digit, open: CellSet) {
        let tables = shape.tables();
        for cell in open.iter() {
            let others = open - CellSet::only(cell);
            let is_alone_in = |unit: u8| (others & tables.unit_cells[usize::from(unit)]).is_empty();
            if tables.unit_positions[cell.index()].into_iter().any(is_alone_in) {
                self.assign(cell, digit);
            }
        }
    }
}

/// How many units hold exactly one of `places`, unless some unit holds none.
#[inline]
fn units_with_one_place(shape: Shape, places: CellSet) -> Option<usize> {
    // With the shape known at compile time, every shift and mask is a constant.
    match shape {
        Shape::Four => count_units::<2, 2>(places.bits()),
        Shape::Six => count_units::<2, 3>(places.bits()),
        Shape::Nine => count_units::<3, 3>(places.bits()),
    }
}

/// Adds up all units of a kind at once, by shifting each unit's cells onto its first cell.
#[inline]
fn count_units<const HEIGHT: usize, const WIDTH: usize>(places: u128) -> Option<usize> {
    let size = HEIGHT * WIDTH;
    let cells = Counted { some: places, several: 0 };
    let box_rows = cells.gather(WIDTH, 1);
    let rows = box_rows.gather(HEIGHT, WIDTH);
    let boxes = box_rows.gather(HEIGHT, size);
    let columns = cells.gather(HEIGHT, size).gather(WIDTH, HEIGHT * size);
    let kinds = [
        (rows, const { every(HEIGHT * WIDTH, HEIGHT * WIDTH) }),
        (columns, const { every(HEIGHT * WIDTH, 1) }),
        (boxes, const { every(HEIGHT, WIDTH) * every(WIDTH, HEIGHT * HEIGHT * WIDTH) }),
    ];
    let (mut with_none, mut with_one) = (0, 0);
    for (units, first_cells) in kinds {
        with_none |= first_cells & !units.some;
        with_one += (first_cells & !units.several).count_ones() as usize;
    }
    (with_none == 0).then_some(with_one)
}

/// `count` bits, `stride` apart.
const fn every(count: usize, stride: usize) -> u128 {
    ((1 << (count * stride)) - 1) / ((1 << stride) - 1)
}

/// For each bit: whether at least one place has been added to it, and whether at least two have.
#[derive(Clone, Copy)]
struct Counted {
    some: u128,
    several: u128,
}

impl Counted {
    /// Each bit becomes the sum of `count` bits from it on, `stride` apart.
    #[inline(always)]
    fn gather(self, count: usize, stride: usize) -> Self {
        let mut sum = self;
        for index in 1..count {
            let (some, several) = (self.some >> (index * stride), self.several >> (index * stride));
            sum.several |= several | (sum.some & some);
            sum.some |= some;
        }
        sum
    }
}
