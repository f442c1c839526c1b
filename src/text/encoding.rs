//! UTF-16 to UTF-8, a chunk at a time. Any other text passes as it is.

use std::borrow::Cow;

/// Tells the encoding from the first four bytes, and converts what needs it.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes too few to tell the encoding by, or half of a UTF-16 unit.
    held: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Bytes,
    Utf16 { big_endian: bool },
}

impl Decoder {
    /// The UTF-8 for `chunk`. `last` says that no chunk follows.
    pub(super) fn decode<'a>(&mut self, chunk: &'a [u8], last: bool) -> Cow<'a, [u8]> {
        let mut bytes = Cow::Borrowed(chunk);
        if !self.held.is_empty() {
            self.held.extend_from_slice(chunk);
            bytes = Cow::Owned(std::mem::take(&mut self.held));
        }
        if self.encoding.is_none() && bytes.len() < 4 && !last {
            self.held = bytes.into_owned();
            return Cow::Borrowed(&[]);
        }
        let Encoding::Utf16 { big_endian } = *self.encoding.get_or_insert_with(|| detect(&bytes))
        else {
            return bytes;
        };
        let (units, rest) = bytes.as_chunks();
        self.held = rest.to_vec();
        let value = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        // No cell or separator needs a surrogate pair, so each half may stand as an unknown letter.
        let letter = |&unit| char::from_u32(value(unit).into()).unwrap_or('\u{fffd}');
        Cow::Owned(units.iter().map(letter).collect::<String>().into_bytes())
    }
}

fn detect(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Encoding::Utf16 { big_endian: false },
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Encoding::Utf16 { big_endian: true },
        _ => Encoding::Bytes,
    }
}
