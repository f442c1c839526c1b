//! Digits in an order.

use std::fmt;

use super::{Digit, DigitSet};

/// Distinct digits in an order, small enough to copy at every step of a search.
///
/// ```
/// use undoku::board::{Digit, DigitList};
///
/// let [three, five, nine] = [3, 5, 9].map(|value| Digit::new(value).unwrap());
/// let list: DigitList = [five, nine, three].into_iter().collect();
/// assert_eq!((list.first(), list.after(nine)), (Some(five), Some(three)));
/// assert_eq!(DigitList::from(list.set()).first(), Some(three));
/// ```
#[derive(Clone, Copy, Default, Eq)]
pub struct DigitList {
    set: DigitSet,
    /// Up to eight digits that come first, four bits each from the low end. The rest ascend.
    /// Bytes, because a `u32` would be aligned and make every placement a half larger.
    leading: [u8; 4],
}

impl DigitList {
    /// Its digits, without their order.
    #[inline]
    pub const fn set(self) -> DigitSet {
        self.set
    }

    /// How many digits there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.set.len()
    }

    /// Whether there is no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.set.is_empty()
    }

    /// The first digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        Digit::new(self.leading[0] & 0xf).or(self.set.first())
    }

    /// The digit that follows `digit`.
    #[inline]
    pub fn after(self, digit: Digit) -> Option<Digit> {
        if self.leading[0] == 0 {
            return (self.set & DigitSet::from_bits(u16::MAX << digit.get())).first();
        }
        self.iter().skip_while(|&earlier| earlier != digit).nth(1)
    }

    /// The digits, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let (mut rest, mut leading) = (self.set, u32::from_le_bytes(self.leading));
        std::iter::from_fn(move || {
            let digit = Digit::new(leading as u8 & 0xf).or(rest.first())?;
            rest.remove(digit);
            leading >>= 4;
            Some(digit)
        })
    }
}

/// The digits in ascending order.
impl From<DigitSet> for DigitList {
    #[inline]
    fn from(set: DigitSet) -> Self {
        Self { set, leading: [0; 4] }
    }
}

/// A digit that comes again keeps its first place.
impl FromIterator<Digit> for DigitList {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let (mut set, mut leading) = (DigitSet::EMPTY, 0);
        for digit in digits {
            if !set.contains(digit) {
                leading |= u64::from(digit.get()) << (4 * set.len());
                set.insert(digit);
            }
        }
        // A ninth digit is cut off here, and is then the only one left to ascend.
        Self { set, leading: (leading as u32).to_le_bytes() }
    }
}

impl PartialEq for DigitList {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl fmt::Debug for DigitList {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl serde::Serialize for DigitList {
    #[inline(never)]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
