//! What each character of a folded line means.

// The rules call these from dozens of places. Inlined and vectorised at each, they would add more to
// the download than to the speed, hence `#[inline(never)]`.

/// Stands in a row for something that is no cell, such as `q` or `10`. No folded line has it.
pub(super) const STRAY: u8 = 1;

pub(super) fn is_given(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?')
}

pub(super) fn is_cell(byte: u8) -> bool {
    is_given(byte) || is_blank(byte) || byte == STRAY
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

/// The digit that `cell` shows, or 0.
pub(super) fn value(cell: u8) -> u8 {
    if is_given(cell) { cell - b'0' } else { 0 }
}

/// Whether `text` is a line drawn across. Nine dashes may also be a row, so they are not judged here.
pub(super) fn is_rule(text: &[u8]) -> bool {
    let is_stroke = |byte| matches!(byte, b'-' | b'_' | b'*' | b'=' | b'~');
    // Some programs draw corners as dots, but far fewer than a row of dots has.
    text.iter().all(|&byte| is_stroke(byte) || is_separator(byte) || b".:".contains(&byte))
        && count(text, is_stroke) > count(text, |byte| byte == b'.')
        && (count(text, is_cell) != 9 || has_any(text, b"+=~:"))
}

/// Whether `text` starts with what a spreadsheet shows for a formula that failed.
pub(super) fn starts_with_error_value(text: &[u8]) -> bool {
    ["#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#N/A", "#ERROR!", "Err:5"]
        .iter()
        .any(|value| text.starts_with(value.as_bytes()))
}
