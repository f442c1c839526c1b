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

// Vector instructions reach only code that is inlined into `dispatch!`, hence `#[inline(always)]`.

use fearless_simd::{Level, dispatch, prelude::*, u32x4};

use super::bands::{Bands, SlotMap, is_empty};
use crate::backtrack::{Inference, Placement, Value, ValueSet};
use crate::board::{Board, Cell};

#[derive(Clone, Copy, Debug)]
pub(super) struct Domains {
    pub places: [Bands; 9],
    /// The cells with no digit on the board.
    pub empty: Bands,
    /// The cells with no value, and those with exactly one.
    pub none: Bands,
    pub one: Bands,
    /// Whether the inference has shown that there is no solution. It stops there, half done.
    pub is_dead_end: bool,
    pub slot_map: &'static SlotMap,
}

impl Domains {
    /// The domains that `inference` leaves on `givens` after `path`. No digits clash.
    #[cold]
    pub fn of(givens: &Board, path: &[Placement], inference: Inference) -> Self {
        let (slot_map, size) = (SlotMap::of(givens.shape()), givens.shape().size());
        let (all, no_cells) = (slot_map.all, Bands::default());
        let places = std::array::from_fn(|index| if index < size { all } else { no_cells });
        let mut domains = Self {
            places,
            empty: all,
            none: no_cells,
            one: no_cells,
            is_dead_end: false,
            slot_map,
        };
        let given = givens.filled().map(|(cell, digit)| (cell, digit.into()));
        for (cell, digit) in given.chain(path.iter().map(|placed| (placed.cell, placed.digit))) {
            let before = domains;
            dispatch!(Level::baseline(), simd => domains.place(simd, &before, cell, digit));
        }
        dispatch!(Level::baseline(), simd => {
            let filled = all.load(simd) & !domains.empty.load(simd);
            domains.infer(simd, inference, filled, &[no_cells; 9]);
        });
        domains
    }

    #[inline(always)]
    pub fn of_slot(&self, slot: usize) -> ValueSet {
        let mut bits = 0;
        for (index, places) in self.places.iter().enumerate() {
            bits |= places.bit(slot) << index;
        }
        ValueSet::from_bits(bits)
    }

    /// The empty cells that have the fewest values.
    #[inline(always)]
    pub fn smallest<S: Simd>(&self, simd: S) -> u32x4<S> {
        let (mut cells, none) = (self.empty.load(simd), self.none.load(simd));
        if !is_empty(none) {
            return none;
        }
        if !is_empty(cells & self.one.load(simd)) {
            return cells & self.one.load(simd);
        }
        // A binary counter for every cell at once: `sizes[i]` holds bit `i` of each domain's size.
        let mut sizes = [none; 4];
        for places in &self.places {
            let mut carry = places.load(simd);
            for bit in &mut sizes {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        for bit in sizes.into_iter().rev() {
            if !is_empty(cells & !bit) {
                cells &= !bit;
            }
        }
        cells
    }

    /// Becomes `before` with `digit` in `cell`, and out of its peers' domains.
    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, before: &Self, cell: Cell, digit: Value) {
        let slot = self.slot_map.slot(cell);
        let others = !Bands::only(slot).load(simd);
        for (places, earlier) in self.places.iter_mut().zip(&before.places) {
            *places = Bands::of(earlier.load(simd) & others);
        }
        let apart = !Bands::peers(slot).load(simd);
        self.places[digit.index()] = Bands::of(before.places[digit.index()].load(simd) & apart);
        self.empty = Bands::of(before.empty.load(simd) & others);
    }

    /// Becomes what `inference` leaves once `placed` is made on `before`. Removals only ever lead to
    /// more removals, so going on from `before` ends where starting from the candidates would.
    #[inline(always)]
    fn follow<S: Simd>(
        &mut self,
        simd: S,
        before: &Self,
        placed: &Placement,
        inference: Inference,
    ) {
        self.place(simd, before, placed.cell, placed.digit);
        if inference.propagates() && placed.options.set() == ValueSet::only(placed.digit) {
            // Every conclusion from a forced value has been drawn already.
            (self.none, self.one, self.is_dead_end) = (before.none, before.one, false);
        } else {
            let filled = before.empty.load(simd) & !self.empty.load(simd);
            self.infer(simd, inference, before.one.load(simd) | filled, &before.places);
        }
    }
}

/// The domains at each depth of a search's path, so that a placement starts from those before it.
///
/// It only saves work: a copy starts empty, which keeps checkpoints small, and fills again.
#[derive(Debug, Default)]
pub(super) struct DomainStack {
    by_depth: Vec<Domains>,
    /// The entries for lesser depths have not been worked out.
    known_from: usize,
}

impl DomainStack {
    /// The domains after `path`, whose last placement is new.
    #[inline(always)]
    pub fn after(&mut self, givens: &Board, path: &[Placement], inference: Inference) -> &Domains {
        let depth = path.len();
        if depth <= self.known_from || depth >= self.by_depth.len() {
            return self.recompute(givens, path, inference);
        }
        let (earlier, later) = self.by_depth.split_at_mut(depth);
        let (before, placed, domains) = (&earlier[depth - 1], &path[depth - 1], &mut later[0]);
        dispatch!(Level::baseline(), simd => domains.follow(simd, before, placed, inference));
        domains
    }

    /// To be called when the path has changed without [`DomainStack::after`].
    pub fn forget(&mut self) {
        self.known_from = usize::MAX;
    }

    #[cold]
    fn recompute(&mut self, givens: &Board, path: &[Placement], inference: Inference) -> &Domains {
        let domains = Domains::of(givens, path, inference);
        self.by_depth.resize(givens.blanks().len(), domains);
        self.by_depth[path.len()] = domains;
        self.known_from = path.len();
        &self.by_depth[path.len()]
    }
}

impl Clone for DomainStack {
    fn clone(&self) -> Self {
        Self::default()
    }
}
