//! A set of cells in one 128-bit vector, laid out so that a shift or a shuffle moves whole units.
//!
//! ```text
//!            bit 0 1 2   3 4 5   6 7 8   9 …      18 …    26
//! lane 0       r1c1 c2 c3 | c4 c5 c6 | c7 c8 c9 | r2 … | r3 … |     the top band of three boxes
//! lane 1       r4 …                                                 the middle band
//! lane 2       r7 …                                                 the bottom band; lane 3 is idle
//! ```
//!
//! A cell's *slot* is 32 × its lane + its bit. A small board takes the top-left cells of the
//! top-left boxes, which keeps its units and its reading order, so one layout serves every shape.

use fearless_simd::{prelude::*, u32x4};

use crate::board::{Cell, Shape};

/// The first bit of each row, of each box and of each column in a lane.
const ROWS: u32 = 0o001_001_001;
const BOXES: u32 = 0o111;
const COLUMNS: u32 = 0o777;
/// The bits of the first box. Those of the first row are `COLUMNS`, and of the first column `ROWS`.
const FIRST_BOX: u32 = 0o007_007_007;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Bands([u32; 4]);

impl Bands {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u32x4<S> {
        u32x4::simd_from(simd, self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: u32x4<S>) -> Self {
        Self(*vector)
    }

    /// 1 if it has this slot, else 0.
    #[inline(always)]
    pub fn bit(&self, slot: usize) -> u32 {
        self.0[slot / 32 % 4] >> (slot % 32) & 1
    }

    /// How many slots both sets have.
    #[inline(always)]
    pub fn shared_with(&self, other: &Self) -> u32 {
        (0..3).map(|lane| (self.0[lane] & other.0[lane]).count_ones()).sum()
    }

    /// Its slots, in reading order.
    #[inline(always)]
    pub fn slots(&self) -> impl Iterator<Item = usize> + use<> {
        let [top, middle, bottom, _] = self.0;
        let mut bits = u128::from(top) | u128::from(middle) << 32 | u128::from(bottom) << 64;
        std::iter::from_fn(move || {
            let slot = (bits != 0).then(|| bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            slot
        })
    }

    #[inline(always)]
    pub fn only(slot: usize) -> &'static Self {
        static ONLY: [Bands; 128] = {
            let (mut only, mut slot) = ([Bands([0; 4]); 128], 0);
            while slot < 96 {
                only[slot].0[slot / 32] = 1 << (slot % 32);
                slot += 1;
            }
            only
        };
        &ONLY[slot % 128]
    }

    /// The other slots that share a unit with this one.
    #[inline(always)]
    pub fn peers(slot: usize) -> &'static Self {
        static PEERS: [Bands; 128] = {
            let (mut peers, mut cell) = ([Bands([0; 4]); 128], 0);
            while cell < 81 {
                let (lane, bit, column) = (cell / 27, cell % 27, cell % 9);
                let mut lanes = [ROWS << column, ROWS << column, ROWS << column, 0];
                lanes[lane] |= COLUMNS << (bit - column) | FIRST_BOX << (column / 3 * 3);
                lanes[lane] ^= 1 << bit;
                peers[32 * lane + bit] = Bands(lanes);
                cell += 1;
            }
            peers
        };
        &PEERS[slot % 128]
    }
}

/// The slot of each cell of one shape, and the cell of each slot.
#[derive(Debug)]
pub(super) struct SlotMap {
    pub all: Bands,
    slots: [u8; 81],
    cells: [Cell; 128],
}

impl SlotMap {
    pub fn of(shape: Shape) -> &'static Self {
        static MAPS: [SlotMap; 3] =
            [SlotMap::new(Shape::Four), SlotMap::new(Shape::Six), SlotMap::new(Shape::Nine)];
        &MAPS[shape as usize]
    }

    const fn new(shape: Shape) -> Self {
        let mut map = Self { all: Bands([0; 4]), slots: [0; 81], cells: [Cell::at(0, 0); 128] };
        let (mut cells, height, width) = (shape.cells(), shape.box_rows(), shape.box_columns());
        while let Some(cell) = cells.pop_first() {
            let (row, column) = (shape.row_of(cell), shape.column_of(cell));
            let (lane, bit) =
                (row / height, row % height * 9 + column / width * 3 + column % width);
            map.all.0[lane] |= 1 << bit;
            map.slots[cell.index()] = (32 * lane + bit) as u8;
            map.cells[32 * lane + bit] = cell;
        }
        map
    }

    #[inline(always)]
    pub fn slot(&self, cell: Cell) -> usize {
        self.slots[cell.index()].into()
    }

    #[inline(always)]
    pub fn cell(&self, slot: usize) -> Cell {
        self.cells[slot % 128]
    }
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(cells: u32x4<S>) -> bool {
    cells.simd_eq(0).all_true()
}

/// For each bit: whether at least one of the sets added so far has it, and whether two have.
#[derive(Clone, Copy)]
pub(super) struct Occurrences<S: Simd> {
    pub some: u32x4<S>,
    pub several: u32x4<S>,
}

impl<S: Simd> Occurrences<S> {
    #[inline(always)]
    pub fn of(some: u32x4<S>) -> Self {
        Self { some, several: u32x4::splat(some.simd, 0) }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let several = self.several | other.several | self.some & other.some;
        Self { some: self.some | other.some, several }
    }

    /// Adds to each bit the next two that are `stride` apart.
    #[inline(always)]
    fn gather(self, stride: u32) -> Self {
        let next = Self { some: self.some >> stride, several: self.several >> stride };
        self.plus(next).plus(Self { some: next.some >> stride, several: next.several >> stride })
    }

    /// Adds to each band the other two.
    #[inline(always)]
    fn gather_bands(self) -> Self {
        let next = Self { some: rotate(self.some), several: rotate(self.several) };
        self.plus(next).plus(Self { some: rotate(next.some), several: rotate(next.several) })
    }

    /// The cells of the units that have at least one of `cells`, and of those that have several,
    /// for rows, columns and boxes.
    #[inline(always)]
    pub fn by_unit(cells: u32x4<S>) -> [Self; 3] {
        let threes = Self::of(cells).gather(1);
        [
            threes.gather(3).spread(ROWS, COLUMNS),
            Self::of(cells).gather(9).gather_bands().spread(COLUMNS, ROWS),
            threes.gather(9).spread(BOXES, FIRST_BOX),
        ]
    }

    /// Copies the count at each unit's first bit to all its cells.
    #[inline(always)]
    fn spread(self, firsts: u32, first_unit: u32) -> Self {
        Self {
            some: (self.some & firsts) * first_unit,
            several: (self.several & firsts) * first_unit,
        }
    }
}

#[inline(always)]
fn rotate<S: Simd>(bands: u32x4<S>) -> u32x4<S> {
    let [top, middle, bottom, idle] = *bands;
    u32x4::simd_from(bands.simd, [middle, bottom, top, idle])
}
