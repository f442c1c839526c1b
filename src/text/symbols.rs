//! What each character of a folded line means.

// The rules call these from dozens of places. Inlined and vectorised at each, they would add more to
// the download than to the speed, hence `#[inline(never)]`.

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
#[inline(never)]
pub(super) fn is_wordless(text: &[u8]) -> bool {
    text.iter().all(|&byte| is_cell(byte) || is_separator(byte))
}

/// The pieces of `text` between separators.
pub(super) fn groups(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    std::iter::from_fn(move || take_group(&mut text))
}

#[inline(never)]
fn take_group<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let rest = &text[text.iter().position(|&byte| !is_separator(byte))?..];
    let group;
    (group, *text) = rest.split_at(rest.iter().take_while(|&&byte| !is_separator(byte)).count());
    Some(group)
}

/// Whether `text` has any of `bytes`.
#[inline(never)]
pub(super) fn has_any(text: &[u8], bytes: &[u8]) -> bool {
    text.iter().any(|byte| bytes.contains(byte))
}

#[inline(never)]
pub(super) fn count(text: &[u8], wanted: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| wanted(byte)).count()
}

/// Where `word` first stands in `text`, in either case.
#[inline(never)]
pub(super) fn find(text: &[u8], word: &[u8]) -> Option<usize> {
    text.windows(word.len()).position(|window| window.eq_ignore_ascii_case(word))
}

/// `text` with a blank for each word that means "no value".
#[inline(never)]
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
#[inline(never)]
pub(super) fn board_of(cells: &[u8]) -> Option<Board> {
    let cells: [u8; 81] = cells.try_into().ok()?;
    Board::from_values(cells.map(|cell| if is_given(cell) { cell - b'0' } else { 0 }))
}
