//! A set of digits for each of the nine boxes, in one 128-bit vector.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

use fearless_simd::{prelude::*, u32x4};

/// The width of a box's field: a bit for each digit, then a spare bit that stops carries.
pub const FIELD_BITS: u32 = 10;
/// The digits' bits in a field.
pub const DIGITS: u32 = 0x1ff;
/// The spare bit of a field.
pub const SPARE: u32 = DIGITS + 1;

/// Lane `b` is band `b`, and holds the fields of its three boxes. The fourth lane is idle.
#[derive(Clone, Copy)]
pub struct Boxes<S: Simd>(pub u32x4<S>);

impl<S: Simd> Boxes<S> {
    /// `field` in every box.
    #[inline(always)]
    pub fn each(simd: S, field: u32) -> Self {
        let band = field | field << FIELD_BITS | field << (2 * FIELD_BITS);
        Self(u32x4::simd_from(simd, [band, band, band, 0]))
    }

    #[inline(always)]
    fn constant(self, field: u32) -> u32x4<S> {
        Self::each(self.0.simd, field).0
    }

    /// Whether no box has a digit.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.simd_eq(0).all_true()
    }

    /// Each set's number less one, with the spare bit set unless the set is empty.
    #[inline(always)]
    fn decremented(self) -> u32x4<S> {
        self.0 + self.constant(DIGITS)
    }

    /// Each set without its lowest digit.
    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        Self(self.0 & self.decremented())
    }

    /// The spare bit where a set has a digit, and nothing where it has none.
    #[inline(always)]
    pub fn spare_if_any(self) -> Self {
        Self(self.decremented() & self.constant(SPARE))
    }

    /// The number 1 where a set has a digit, and 0 where it has none.
    #[inline(always)]
    pub fn one_if_any(self) -> Self {
        Self(self.spare_if_any().0 >> 9)
    }

    /// Every digit where a set has one, and none where it has none.
    #[inline(always)]
    pub fn all_if_any(self) -> Self {
        Self(self.spare_if_any().0 - self.one_if_any().0)
    }

    /// This set where `other` is empty, and no digit elsewhere.
    #[inline(always)]
    pub fn unless(self, other: Self) -> Self {
        Self(self.0 & other.one_if_any().decremented())
    }

    /// Gives each box the sets of the next two to its right, wrapping around. The top two bits of a
    /// lane, which belong to no box, come out as noise.
    #[inline(always)]
    pub fn across(self) -> [Self; 2] {
        let (one, two) = (FIELD_BITS, 2 * FIELD_BITS);
        [Self(self.0 >> one | self.0 << two), Self(self.0 >> two | self.0 << one)]
    }

    /// Gives each box the sets of the next two below it, wrapping around.
    #[inline(always)]
    pub fn down(self) -> [Self; 2] {
        let [top, middle, bottom, idle] = *self.0;
        [
            Self(u32x4::simd_from(self.0.simd, [middle, bottom, top, idle])),
            Self(u32x4::simd_from(self.0.simd, [bottom, top, middle, idle])),
        ]
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident),*) => {$(
        impl<S: Simd> $operator for Boxes<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

lane_by_lane!(Add::add, BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl<S: Simd> Not for Boxes<S> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Which bits were set in at least one, and in at least two, of the vectors that it has seen.
#[derive(Clone, Copy)]
pub struct Seen<V> {
    pub once: V,
    pub twice: V,
}

impl<V: Copy + BitAnd<Output = V> + BitOr<Output = V>> Seen<V> {
    /// Starts from `none`, the vector with no bit set.
    #[inline(always)]
    pub fn new(none: V) -> Self {
        Self { once: none, twice: none }
    }

    /// Takes `bits` into account.
    #[inline(always)]
    pub fn add(&mut self, bits: V) {
        self.twice = self.twice | self.once & bits;
        self.once = self.once | bits;
    }
}
