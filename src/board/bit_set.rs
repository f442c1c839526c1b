//! The operations that sets of cells, of digits and of values have in common.

/// Makes `$set($bits)` a set of `$item`, where bit `i` stands for the item with index `i`.
/// The set supplies `bit(i)`.
macro_rules! bit_set {
    ($set:ident($bits:ty) of $count:literal $item:ident) => {
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set with member `i` for each bit `i`. Higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// Bit `i` is set if the member with index `i` is in the set.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The set of this member alone.
            #[inline]
            pub const fn only(member: $item) -> Self {
                Self(Self::bit(member.index()))
            }

            /// How many members there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $item) -> bool {
                self.0 & Self::bit(member.index()) != 0
            }

            /// Adds `member`.
            #[inline]
            pub const fn insert(&mut self, member: $item) {
                self.0 |= Self::only(member).0;
            }

            /// Takes `member` out.
            #[inline]
            pub const fn remove(&mut self, member: $item) {
                self.0 &= !Self::only(member).0;
            }

            /// The lowest member.
            #[inline(always)]
            pub const fn first(self) -> Option<$item> {
                match self.0 {
                    0 => None,
                    bits => Some($item(bits.trailing_zeros() as u8)),
                }
            }

            /// Takes the lowest member out and returns it.
            #[inline(always)]
            pub const fn pop_first(&mut self) -> Option<$item> {
                let first = self.first();
                self.0 &= self.0.wrapping_sub(1);
                first
            }

            /// The members, lowest first.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || self.pop_first())
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::BitXor for $set {
            type Output = Self;
            #[inline]
            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.debug_set().entries(self.iter()).finish()
            }
        }

        impl serde::Serialize for $set {
            #[inline(never)]
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }
    };
}

pub(crate) use bit_set;
