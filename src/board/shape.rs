//! The three sizes of board, and which cells share a unit on each.

use std::fmt;

use serde::Serialize;

use super::{Cell, CellSet, DigitSet, Unit, UnitKind};

/// The size of a board and of its boxes.
///
/// Cells count from 0 in reading order on every shape, so cell 5 is r2c2 on a 4×4 and r1c6 on a
/// 9×9. The methods of [`Cell`] and [`Unit`] that speak of rows and columns mean the 9×9; code for
/// any size asks the shape, and gives it only cells and units that it has.
///
/// ```
/// use undoku::board::Shape;
///
/// let cell = Shape::Four.cell_at(1, 2);
/// assert_eq!((cell.index(), Shape::Four.name_of(cell).as_str()), (6, "r2c3"));
/// assert_eq!(Shape::Four.peers(cell).len(), 7);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "Dimensions")]
pub enum Shape {
    /// 4×4, with boxes of 2×2.
    Four,
    /// 6×6, with boxes of two rows and three columns.
    Six,
    /// 9×9, with boxes of 3×3.
    #[default]
    Nine,
}

/// The size of a board, and the height and width of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Shape"))]
#[serde(rename_all = "camelCase")]
pub struct Dimensions {
    /// `sudoku` or `queens`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""sudoku" | "queens""#))]
    pub problem: &'static str,
    /// The number of rows.
    pub size: usize,
    /// The height of a box.
    pub box_rows: usize,
    /// The width of a box.
    pub box_columns: usize,
}

impl From<Shape> for Dimensions {
    fn from(shape: Shape) -> Self {
        let (box_rows, box_columns) = (shape.box_rows(), shape.box_columns());
        Self { problem: "sudoku", size: shape.size(), box_rows, box_columns }
    }
}

impl Shape {
    /// Every shape, smallest first.
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    /// The shape with this many rows: 4, 6 or 9.
    pub fn with_size(size: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.size() == size)
    }

    /// The shape with this many cells: 16, 36 or 81.
    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.cell_count() == count)
    }

    /// The number of rows, of columns, of boxes and of digits.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        [2, 2, 3][self as usize]
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        [2, 3, 3][self as usize]
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// No puzzle with fewer has just one solution. The 17 is McGuire, Tugemann and Civario's, of 2012.
    pub(crate) const fn fewest_clues(self) -> usize {
        [4, 8, 17][self as usize]
    }

    /// Every cell.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits((1 << self.cell_count()) - 1)
    }

    /// The digits from 1 to its size.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The cell in this row and column, both from 0.
    #[inline]
    pub const fn cell_at(self, row: usize, column: usize) -> Cell {
        assert!(row < self.size() && column < self.size());
        Cell::new(row * self.size() + column).unwrap()
    }

    /// The row of `cell`, from 0.
    #[inline]
    pub const fn row_of(self, cell: Cell) -> usize {
        cell.index() / self.size()
    }

    /// The column of `cell`, from 0.
    #[inline]
    pub const fn column_of(self, cell: Cell) -> usize {
        cell.index() % self.size()
    }

    /// `cell` as people read it, such as r2c3.
    pub fn name_of(self, cell: Cell) -> String {
        format!("r{}c{}", self.row_of(cell) + 1, self.column_of(cell) + 1)
    }

    /// The rows, then the columns, then the boxes in reading order.
    #[inline]
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        Unit::all().filter(move |unit| unit.index() < self.size())
    }

    /// The row, column and box of `cell`.
    #[inline]
    pub const fn units_of(self, cell: Cell) -> [Unit; 3] {
        let (row, column) = (self.row_of(cell), self.column_of(cell));
        let boxes_across = self.size() / self.box_columns();
        let block = row / self.box_rows() * boxes_across + column / self.box_columns();
        [
            Unit::new(UnitKind::Row, row),
            Unit::new(UnitKind::Column, column),
            Unit::new(UnitKind::Box, block),
        ]
    }

    /// The cells of `unit`.
    #[inline]
    pub fn cells_of(self, unit: Unit) -> CellSet {
        self.tables().unit_cells[unit.position()]
    }

    /// The other cells that share a unit with `cell`.
    #[inline]
    pub fn peers(self, cell: Cell) -> CellSet {
        self.tables().peers[cell.index()]
    }

    #[inline]
    pub(crate) fn tables(self) -> &'static Tables {
        static TABLES: [Tables; 3] =
            [Tables::of(Shape::Four), Tables::of(Shape::Six), Tables::of(Shape::Nine)];
        &TABLES[self as usize]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{0}×{0}", self.size())
    }
}

/// A shape's geometry, worked out at compile time for the search's inner loops.
#[derive(Debug)]
pub(crate) struct Tables {
    /// By cell: the [`Unit::position`] of its row, column and box.
    pub unit_positions: [[u8; 3]; 81],
    /// By [`Unit::position`].
    pub unit_cells: [CellSet; 27],
    /// By cell.
    pub peers: [CellSet; 81],
}

impl Tables {
    const fn of(shape: Shape) -> Self {
        let mut tables = Self {
            unit_positions: [[0; 3]; 81],
            unit_cells: [CellSet::EMPTY; 27],
            peers: [CellSet::EMPTY; 81],
        };
        let mut cells = shape.cells();
        while let Some(cell) = cells.pop_first() {
            let mut kind = 0;
            while kind < 3 {
                let position = shape.units_of(cell)[kind].position();
                tables.unit_positions[cell.index()][kind] = position as u8;
                tables.unit_cells[position].insert(cell);
                kind += 1;
            }
        }
        let mut cells = shape.cells();
        while let Some(cell) = cells.pop_first() {
            let [row, column, block] = tables.unit_positions[cell.index()];
            let shared = tables.unit_cells[row as usize].bits()
                | tables.unit_cells[column as usize].bits()
                | tables.unit_cells[block as usize].bits();
            tables.peers[cell.index()] = CellSet::from_bits(shared & !CellSet::only(cell).bits());
        }
        tables
    }
}
