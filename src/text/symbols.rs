//! What each character of a folded line means.

use crate::board::Board;

pub(super) fn is_given(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?')
}

pub(super) fn is_cell(byte: u8) -> bool {
    is_given(byte) || is_blank(byte)
}

pub(super) fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'+' | b'!')
}

/// Whether `byte` ends a field of a spreadsheet.
pub(super) fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

/// Whether `byte` may stand between the cells of a row.
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'"') || is_delimiter(byte) || is_bar(byte)
}

/// Whether `text` has nothing but cells and separators.
pub(super) fn is_wordless(text: &[u8]) -> bool {
    text.iter().all(|&byte| is_cell(byte) || is_separator(byte))
}

/// The pieces of `text` between separators.
pub(super) fn groups(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> + Clone {
    text.split(|&byte| is_separator(byte)).filter(|group| !group.is_empty())
}

#[inline]
pub(super) fn count(text: &[u8], wanted: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| wanted(byte)).count()
}

/// Where `word` first stands in `text`, in either case.
pub(super) fn find(text: &[u8], word: &[u8]) -> Option<usize> {
    text.windows(word.len()).position(|window| window.eq_ignore_ascii_case(word))
}

/// `text` with a blank for each word that means "no value".
pub(super) fn without_nulls(text: &[u8]) -> Vec<u8> {
    let is_null = |word: &[u8]| {
        [&b"none"[..], b"null", b"nil", b"nan", b"na", b"undefined"]
            .iter()
            .any(|null| word.eq_ignore_ascii_case(null))
    };
    let words =
        text.chunk_by(|left, right| left.is_ascii_alphabetic() && right.is_ascii_alphabetic());
    words.flat_map(|word| if is_null(word) { b"." } else { word }).copied().collect()
}

/// The board of 81 `cells`, of which all but the givens are blank.
pub(super) fn board_of(cells: &[u8]) -> Option<Board> {
    let cells: [u8; 81] = cells.try_into().ok()?;
    Board::from_values(cells.map(|cell| if is_given(cell) { cell - b'0' } else { 0 }))
}
