//! Every cell's domain, as one set of cells for each digit:
//!
//! ```text
//!             r1c1 r1c2 r1c3 …
//! places[0]     1    0    1       the cells that can be 1
//! places[1]     0    1    1       the cells that can be 2
//!    …               └─ a column is a domain: r1c2 can only be 2
//! ```
//!
//! Taking a digit from 20 peers is then one operation, and so is each step of adding up the sizes
//! of all 81 domains. A filled cell's domain is its digit.

use super::{Inference, Placement};
use crate::board::{AnyBoard, Cell, CellSet, Digit, DigitSet, Shape};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Domains {
    pub places: [CellSet; 9],
    /// The cells with no value, as of the last [`Domains::count_values`].
    pub none: CellSet,
    /// The cells with exactly one value, likewise.
    pub one: CellSet,
    /// Whether the inference has shown that there is no solution. It stops there, half done.
    pub is_dead_end: bool,
}

impl Domains {
    /// The domains that `inference` leaves on `board`.
    pub fn of(board: &AnyBoard, inference: Inference) -> Self {
        let shape = board.shape();
        let mut domains = Self::default();
        domains.places[..shape.size()].fill(shape.cells());
        for (cell, digit) in board.filled() {
            domains.assign(cell, digit);
            domains.remove_from_peers(shape, cell, digit);
        }
        domains.infer(inference, shape, shape.cells() - board.blanks(), &Self::default());
        domains
    }

    #[inline]
    pub fn places_of(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub fn of_cell(&self, cell: Cell) -> DigitSet {
        let mut bits = 0;
        for (index, places) in self.places.iter().enumerate() {
            bits |= u16::from(places.contains(cell)) << index;
        }
        DigitSet::from_bits(bits)
    }

    /// Those of `cells` that have the fewest values.
    #[inline]
    pub fn smallest_among(&self, cells: CellSet) -> CellSet {
        if !self.none.is_empty() {
            return self.none;
        }
        if !(self.one & cells).is_empty() {
            return self.one & cells;
        }
        // A binary counter for every cell at once: `sizes[i]` holds bit `i` of each domain's size.
        let mut sizes = [CellSet::EMPTY; 4];
        for mut carry in self.places {
            for bit in &mut sizes {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        sizes
            .into_iter()
            .rev()
            .fold(cells, |cells, bit| if (cells - bit).is_empty() { cells } else { cells - bit })
    }

    /// Makes `digit` the only value of `cell`.
    #[inline]
    pub fn assign(&mut self, cell: Cell, digit: Digit) {
        for places in &mut self.places {
            places.remove(cell);
        }
        self.places[digit.index()].insert(cell);
    }

    #[inline]
    pub fn remove_from_peers(&mut self, shape: Shape, cell: Cell, digit: Digit) {
        self.places[digit.index()] = self.places_of(digit) - shape.peers(cell);
    }

    #[inline]
    pub fn count_values(&mut self, shape: Shape) {
        let (mut some, mut several) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in &self.places {
            several = several | (some & *places);
            some = some | *places;
        }
        (self.none, self.one) = (shape.cells() - some, some - several);
    }

    /// Becomes what `inference` leaves once `placed` is made on `before`. Removals only ever lead to
    /// more removals, so going on from `before` ends where starting from the candidates would.
    #[inline]
    fn follow(&mut self, before: &Self, placed: &Placement, shape: Shape, inference: Inference) {
        let only = CellSet::only(placed.cell);
        for (places, earlier) in self.places.iter_mut().zip(&before.places) {
            *places = *earlier - only;
        }
        let elsewhere = before.places_of(placed.digit) - shape.peers(placed.cell);
        self.places[placed.digit.index()] = elsewhere;
        self.infer(inference, shape, before.one | only, before);
    }
}

/// The domains at each depth of a search's path, so that a placement starts from those before it.
///
/// It only saves work: a copy starts empty, which keeps checkpoints small, and fills again.
#[derive(Debug)]
pub(super) struct DomainStack {
    entries: Vec<Domains>,
    /// By depth: the entry that holds its domains, if they have been worked out.
    entry_at: [Option<u8>; 81],
}

impl DomainStack {
    /// The domains after `path`, whose last placement is new.
    #[inline]
    pub fn after(
        &mut self,
        givens: &AnyBoard,
        path: &[Placement],
        inference: Inference,
    ) -> &Domains {
        let depth = path.len();
        if self.entries.len() <= depth {
            self.entries.resize_with(depth + 1, Domains::default);
        }
        let (earlier, rest) = self.entries.split_at_mut(depth);
        let before = path.last().and_then(|placed| Some((placed, self.entry_at[depth - 1]?)));
        let mut entry = depth as u8;
        match before {
            // The inference has already drawn every conclusion from a forced value.
            Some((placed, before)) if inference.propagates() && placed.options.len() == 1 => {
                entry = before;
            }
            Some((placed, before)) => {
                rest[0].follow(&earlier[usize::from(before)], placed, givens.shape(), inference);
            }
            None => rest[0] = from_the_start(givens, path, inference),
        }
        self.entry_at[depth] = Some(entry);
        &self.entries[usize::from(entry)]
    }
}

#[cold]
fn from_the_start(givens: &AnyBoard, path: &[Placement], inference: Inference) -> Domains {
    let mut board = *givens;
    path.iter().for_each(|placed| board.set(placed.cell, Some(placed.digit)));
    Domains::of(&board, inference)
}

impl Default for DomainStack {
    fn default() -> Self {
        Self { entries: Vec::new(), entry_at: [None; 81] }
    }
}

impl Clone for DomainStack {
    fn clone(&self) -> Self {
        Self::default()
    }
}
