//! A key or a list that holds a puzzle in one record must hold one in every record.

use crate::text::cell::is_letter;
use crate::text::error::ReadError;
use crate::text::formats::list::cause;
use crate::text::lines::Line;

const MOST_PATHS: usize = 256;

/// A hash of the keys that lead to a value. Digits don't count, so `board1` is `board2`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Path(u32);

impl Path {
    /// The path to what stands under `key`, or at `position` in a tuple.
    pub fn then(self, key: &str, position: u32) -> Self {
        let letters = key.chars().filter(|&it| is_letter(it));
        let hash = letters.fold(self.0 ^ position, |hash, it| hash.wrapping_mul(31) ^ it as u32);
        Self((hash ^ 1).wrapping_mul(0x9e37_79b1))
    }
}

/// For each path, the size of its puzzles and the first thing there that is none.
#[derive(Default)]
pub struct Keys(Vec<(Path, Option<usize>, Option<Line>)>);

impl Keys {
    /// Notes that `path` leads to a puzzle of some `size`, or to something `other`.
    pub fn note(
        &mut self,
        path: Path,
        size: Option<usize>,
        other: Option<Line>,
    ) -> Result<(), ReadError> {
        let Some(seen) = self.0.iter_mut().find(|seen| seen.0 == path) else {
            self.0.extend((self.0.len() < MOST_PATHS).then_some((path, size, other)));
            return Ok(());
        };
        (seen.1, seen.2) = (seen.1.or(size), seen.2.take().or(other));
        match seen {
            (_, Some(size), Some(other)) => Err(cause(&other.text, other.number, *size)),
            _ => Ok(()),
        }
    }
}
