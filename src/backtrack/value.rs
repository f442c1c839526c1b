//! What the search places in a cell: values, their sets, and their lists.

use std::fmt;

use crate::board::{Digit, DigitSet, bit_set};

/// One of 1–20: a Sudoku's digit, or a queen's column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(into = "u8")]
pub struct Value(u8);

impl Value {
    /// How many there are.
    pub const COUNT: usize = 20;

    /// The value with this number, if it is 1–20.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number as usize, 1..=Self::COUNT) { Some(Self(number - 1)) } else { None }
    }

    /// Its number, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// Its number less one, for tables and bits.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Digit> for Value {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(digit.index() as u8)
    }
}

impl From<Value> for u8 {
    fn from(value: Value) -> Self {
        value.get()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(formatter)
    }
}

/// A set of values, which iterates in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ValueSet(u32);

impl ValueSet {
    #[inline]
    const fn bit(index: usize) -> u32 {
        1 << index
    }
}

bit_set!(ValueSet(u32) of 20 Value);

impl From<DigitSet> for ValueSet {
    #[inline]
    fn from(digits: DigitSet) -> Self {
        Self(digits.bits().into())
    }
}

/// Distinct values in an order, small enough to copy at every step of a search.
///
/// ```
/// use undoku::backtrack::{ValueList, ValueSet};
///
/// let odd_ones_last = ValueList::sorted_by_key(ValueSet::ALL, |value| (value.get() % 2).into());
/// let expected = (2..=20).step_by(2).chain((1..=19).step_by(2));
/// assert!(odd_ones_last.iter().map(|value| value.get()).eq(expected));
/// ```
#[derive(Clone, Copy, Default, Eq)]
// Aligned to 16 bytes, a page's checkpoints would be larger and would fragment its memory.
#[cfg_attr(target_arch = "wasm32", repr(Rust, packed(8)))]
pub struct ValueList {
    /// The set is in the low 32 bits. Above it are the numbers of the values that come first, five
    /// bits each. The rest ascend, so a twentieth needs no room.
    bits: u128,
}

impl ValueList {
    /// The values of `set`, with the least key first. Ties ascend.
    #[inline]
    pub fn sorted_by_key(set: ValueSet, key: impl Fn(Value) -> usize) -> Self {
        if set.len() <= 1 {
            return set.into();
        }
        let mut keys = [0; Value::COUNT];
        set.iter().for_each(|value| keys[value.index()] = key(value) as u8);
        let take_last = |left: &mut ValueSet| {
            left.iter().max_by_key(|value| keys[value.index()]).inspect(|&last| left.remove(last))
        };
        let (mut left, mut leading) = (set, 0u128);
        take_last(&mut left);
        while let Some(last) = take_last(&mut left) {
            leading = leading << 5 | u128::from(last.get());
        }
        Self { bits: leading << 32 | u128::from(set.0) }
    }

    /// Its values, without their order.
    #[inline(always)]
    pub const fn set(self) -> ValueSet {
        ValueSet(self.bits as u32)
    }

    /// How many values there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.set().len()
    }

    /// Whether there is no value.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.set().is_empty()
    }

    /// The first value.
    #[inline(always)]
    pub fn first(self) -> Option<Value> {
        match (self.bits >> 32) as u8 % 32 {
            0 => self.set().first(),
            number => Some(Value(number - 1)),
        }
    }

    /// The value that follows `value`.
    #[inline(always)]
    pub fn after(self, value: Value) -> Option<Value> {
        if (self.bits >> 32) as u32 == 0 {
            return (self.set() & ValueSet(u32::MAX << value.get())).first();
        }
        self.iter().skip_while(|&earlier| earlier != value).nth(1)
    }

    /// The values, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Value> + Clone {
        let (mut rest, mut leading) = (self.set(), self.bits >> 32);
        std::iter::from_fn(move || {
            let value = Value::new(leading as u8 % 32).or(rest.first())?;
            rest.remove(value);
            leading >>= 5;
            Some(value)
        })
    }
}

/// The values in ascending order.
impl From<ValueSet> for ValueList {
    #[inline]
    fn from(set: ValueSet) -> Self {
        Self { bits: set.0.into() }
    }
}

impl PartialEq for ValueList {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl fmt::Debug for ValueList {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl serde::Serialize for ValueList {
    #[inline(never)]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
