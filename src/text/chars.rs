//! The reader's string operations: on sets of ASCII characters, and on short strings.

/// A set of ASCII characters. `str`'s own methods are compiled again for each kind of pattern, which
/// would add kilobytes to embed.js.
#[derive(Clone, Copy)]
pub struct Chars([u32; 8]);

pub const GIVENS: Chars = chars("123456789");
pub const DIGITS: Chars = chars("0123456789");
pub const BLANKS: Chars = chars(".0-_*xX?");
pub const CELLS: Chars = chars("123456789.0-_*xX?");
pub const SPACES: Chars = chars(" \t");
/// What may stand between the cells of a row.
pub const SEPARATORS: Chars = chars(" \t,;|+!\"':>\\");

pub const fn chars(members: &str) -> Chars {
    let (mut bits, mut rest) = ([0; 8], members.as_bytes());
    while let [byte, others @ ..] = rest {
        bits[*byte as usize / 32] |= 1 << (*byte % 32);
        rest = others;
    }
    Chars(bits)
}

impl Chars {
    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte) / 32] >> (byte % 32) & 1 == 1
    }

    pub fn count(&self, text: &str) -> usize {
        text.bytes().filter(|&byte| self.has(byte)).count()
    }

    /// The length of the part of `text` before the first of these characters.
    pub fn find(&self, text: &str) -> usize {
        text.bytes().take_while(|&byte| !self.has(byte)).count()
    }

    /// `text` in two parts, of which the second starts at the first of these characters.
    pub fn cut<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        text.split_at_checked(self.find(text)).unwrap_or_default()
    }

    pub fn any(&self, text: &str) -> bool {
        self.find(text) < text.len()
    }

    pub fn all(&self, text: &str) -> bool {
        text.bytes().all(|byte| self.has(byte))
    }

    pub fn starts(&self, text: &str) -> bool {
        text.bytes().next().is_some_and(|byte| self.has(byte))
    }

    pub fn trim<'a>(&self, text: &'a str) -> &'a str {
        text.trim_matches(|it: char| it.is_ascii() && self.has(it as u8))
    }

    /// The pieces of `text` between these characters. None is empty.
    pub fn split<'a>(&self, mut text: &'a str) -> Vec<&'a str> {
        let mut pieces = Vec::with_capacity(16);
        while !text.is_empty() {
            let (piece, rest) = self.cut(text);
            pieces.extend((!piece.is_empty()).then_some(piece));
            text = after(rest, 1);
        }
        pieces
    }
}

/// Searches for a short string. `str`'s own search would add 3 KB to embed.js.
pub trait Substring {
    /// The text before the first `needle`, and the text after it.
    fn around(&self, needle: &str) -> Option<(&str, &str)>;

    fn has(&self, needle: &str) -> bool {
        self.around(needle).is_some()
    }

    /// The text between the needles.
    fn pieces(&self, needle: &str) -> Vec<&str>;

    fn replaced(&self, needle: &str, with: &str) -> String {
        self.pieces(needle).join(with)
    }
}

impl Substring for str {
    fn around(&self, needle: &str) -> Option<(&str, &str)> {
        let (bytes, needle) = (self.as_bytes(), needle.as_bytes());
        let mut starts = memchr::memchr_iter(needle[0], bytes);
        let start = starts.find(|&start| bytes[start..].starts_with(needle))?;
        Some((part(self, 0, start), after(self, start + needle.len())))
    }

    fn pieces(&self, needle: &str) -> Vec<&str> {
        let (mut pieces, mut text) = (Vec::new(), self);
        while let Some((piece, rest)) = text.around(needle) {
            pieces.push(piece);
            text = rest;
        }
        pieces.push(text);
        pieces
    }
}

/// The part of `text` between two bytes. Indexing would link the Unicode tables that its panic uses.
pub fn part(text: &str, start: usize, end: usize) -> &str {
    text.get(start..end).unwrap_or_default()
}

pub fn after(text: &str, start: usize) -> &str {
    part(text, start, text.len())
}

/// Each character of `text`, as a string.
pub fn characters(text: &str) -> Vec<&str> {
    let mut characters = Vec::with_capacity(text.len());
    characters.extend(text.split_inclusive(|_| true));
    characters
}

/// The first `count` characters of `text`.
pub fn start(text: &str, count: usize) -> String {
    text.chars().take(count).collect()
}
