//! The inferences on whole sets, in whatever order is quickest.
//!
//! The domains that they end with, and whether they meet a dead end, don't depend on the order.
//! Which domain empties first does, so `infer.rs` goes one removal at a time.

// The two largest functions are inlined everywhere but in the embed, where the copies cost 1 KB.

use fearless_simd::{prelude::*, u32x4};

use super::bands::{Bands, Occurrences, is_empty};
use super::domains::Domains;
use crate::backtrack::Inference;
use crate::board::DigitSet;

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
    /// A digit whose places are as they were `before` is not checked again.
    #[cfg_attr(any(feature = "site", not(target_arch = "wasm32")), inline(always))]
    pub fn infer<S: Simd>(
        &mut self,
        simd: S,
        inference: Inference,
        settled: u32x4<S>,
        before: &[Bands; 9],
    ) {
        self.is_dead_end = !match inference {
            Inference::None => {
                self.count_values(simd);
                true
            }
            Inference::Fc => self.count_values(simd),
            Inference::Mac => self.make_arc_consistent(simd, settled),
            Inference::Norvig => self.place_all_singles(simd, settled, before),
        };
    }

    /// Brings `none` and `one` up to date. Like the functions below, it returns false at a dead end.
    #[inline(always)]
    fn count_values<S: Simd>(&mut self, simd: S) -> bool {
        let mut values = Occurrences::of(self.places[0].load(simd));
        for places in &self.places[1..] {
            values = values.plus(Occurrences::of(places.load(simd)));
        }
        let none = self.slot_map.all.load(simd) & !values.some;
        (self.none, self.one) = (Bands::of(none), Bands::of(values.some & !values.several));
        is_empty(none)
    }

    #[cfg_attr(any(feature = "site", not(target_arch = "wasm32")), inline(always))]
    fn make_arc_consistent<S: Simd>(&mut self, simd: S, mut settled: u32x4<S>) -> bool {
        while self.count_values(simd) {
            let forced = self.one.load(simd) & !settled;
            if is_empty(forced) {
                return true;
            }
            settled |= forced;
            // The four bits of each cell's digit, which are quicker to read than nine sets.
            let [_, b, c, d, e, f, g, h, i] = &self.places;
            let (d, f, g, h) = (d.load(simd), f.load(simd), g.load(simd), h.load(simd));
            let index_bits = [
                Bands::of(b.load(simd) | d | f | h),
                Bands::of(c.load(simd) | d | g | h),
                Bands::of(e.load(simd) | f | g | h),
                *i,
            ];
            for slot in Bands::of(forced).slots() {
                let [ones, twos, fours, eights] = &index_bits;
                let index = ones.bit(slot) | twos.bit(slot) << 1 | fours.bit(slot) << 2;
                let places = &mut self.places[(index + 8 * eights.bit(slot)) as usize];
                *places = Bands::of(places.load(simd) & !Bands::peers(slot).load(simd));
            }
        }
        false
    }

    #[inline(always)]
    fn place_all_singles<S: Simd>(
        &mut self,
        simd: S,
        mut settled: u32x4<S>,
        before: &[Bands; 9],
    ) -> bool {
        let (all, nothing) = (self.slot_map.all.load(simd), u32x4::splat(simd, 0));
        let mut checked = *before;
        while self.make_arc_consistent(simd, settled) {
            settled = self.one.load(simd);
            let mut changed = 0;
            for (index, (places, checked)) in self.places.iter().zip(&mut checked).enumerate() {
                changed |= u16::from(!is_empty(places.load(simd) ^ checked.load(simd))) << index;
                *checked = *places;
            }
            // The cells that are an only place, and for which digits.
            let (mut taken, mut only_places) = (Occurrences::of(nothing), [Bands::default(); 9]);
            let mut has_place = all;
            for digit in DigitSet::from_bits(changed).iter() {
                let places = self.places[digit.index()].load(simd);
                let [rows, columns, boxes] = Occurrences::by_unit(places);
                has_place &= rows.some & columns.some & boxes.some;
                let alone = places & !(rows.several & columns.several & boxes.several | settled);
                taken = taken.plus(Occurrences::of(alone));
                only_places[digit.index()] = Bands::of(alone);
            }
            if !is_empty(all & !has_place | taken.several) {
                return false;
            }
            if is_empty(taken.some) {
                return true;
            }
            for (places, only_place) in self.places.iter_mut().zip(&only_places) {
                *places = Bands::of(places.load(simd) & !taken.some | only_place.load(simd));
            }
        }
        false
    }
}
