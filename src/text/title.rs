//! Text that is not cells: comments, rules, tags, labels and titles.

use super::ReadError;
use super::symbols::{Line, count, find, groups, is_cell, is_separator};

pub(super) fn is_comment(text: &[u8]) -> bool {
    let text = text.trim_ascii();
    let is_link = || find(text, b"puzzle=").is_some() && !text.contains(&b' ');
    text.starts_with(b"//") || text.starts_with(b"#") && !is_link()
}

/// `text` without a comment at its end, unless words come first, as in "Puzzle #4".
pub(super) fn without_comment(text: &[u8]) -> &[u8] {
    let is_letter = |byte: u8| !is_cell(byte) && (byte.is_ascii_alphabetic() || !byte.is_ascii());
    match text.iter().position(|&byte| byte == b'#' || byte == b'/' || is_letter(byte)) {
        Some(at @ 1..) if matches!(text[at..], [b'#', ..] | [b'/', b'/' | b'*', ..]) => {
            if is_cell(text[at - 1]) { text } else { text[..at].trim_ascii_end() }
        }
        _ => text,
    }
}

/// Whether `text` is a line drawn across. Nine dashes may also be a row, so they are not judged here.
pub(super) fn is_rule(text: &[u8]) -> bool {
    let is_stroke = |byte| matches!(byte, b'-' | b'_' | b'*' | b'=' | b'~');
    let strokes = count(text, is_stroke);
    let may_be_row = count(text, is_cell) == 9 && !text.iter().any(|byte| b"+=~:".contains(byte));
    // Some programs draw corners as dots, but far fewer than a row of dots has.
    strokes > count(text, |byte| byte == b'.')
        && text.iter().all(|&byte| is_stroke(byte) || is_separator(byte) || b".:".contains(&byte))
        && !may_be_row
}

/// Whether `text` is a date alone, whose dashes or dots would pass for blanks.
pub(super) fn is_date(text: &[u8]) -> bool {
    let mut words = groups(text);
    let (Some(word), None) = (words.next(), words.next()) else { return false };
    b"-.".iter().any(|mark| {
        let mut parts = word.split(|byte| byte == mark);
        let is_year = |part: &[u8]| matches!(part, [b'1', b'9', _, _] | [b'2', b'0', _, _]);
        matches!(
            std::array::from_fn(|_| parts.next()),
            [Some(year), Some([b'0' | b'1', _]), Some([b'0'..=b'3', _]), None]
            | [Some([b'0'..=b'3', _]), Some([b'0'..=b'3', _]), Some(year), None] if is_year(year)
        )
    })
}

/// `text` without its tags, its quoting `>`, and a row label such as `A`, `r1`, `Row 1:` or `1)`.
pub(super) fn undecorated(text: &[u8]) -> Vec<u8> {
    let mut bare = Vec::new();
    let mut in_tag = false;
    for &byte in text {
        match byte {
            b'<' => in_tag = true,
            b'>' => {
                in_tag = false;
                bare.push(b' ');
            }
            _ if !in_tag => bare.push(byte),
            _ => {}
        }
    }
    let start = bare.iter().position(|&byte| !is_separator(byte)).unwrap_or(0);
    let label = match bare[start..] {
        [b'R' | b'r', b'o', b'w', b' ', b'0'..=b'9', b':' | b' ', ..] => 6,
        [b'R' | b'r', b'0'..=b'9', b':', ..] => 3,
        [b'R' | b'r', b'0'..=b'9', next, ..] if is_separator(next) => 2,
        [b'A'..=b'J' | b'a'..=b'j' | b'0'..=b'9', b':' | b')', ..] => 2,
        [b'A'..=b'J' | b'a'..=b'j', next, ..] if is_separator(next) => 1,
        _ => return bare,
    };
    let rest = bare[start + label..].trim_ascii_end();
    // The delimiter after a label ends the label's field, and starts no empty one.
    let has_field_end = matches!(bare.get(start + label), Some(b',' | b';' | b'\t'));
    if has_field_end { &bare[start + label + 1..] } else { rest }.to_vec()
}

/// The first character of `line` that is neither a cell nor a separator, as an error.
pub(super) fn first_stray(line: Line) -> Option<ReadError> {
    let stray = line.text.iter().find(|&&byte| !is_cell(byte) && !is_separator(byte))?;
    Some(line.not_a_cell(&[*stray]))
}

/// What is wrong with `line` if it was meant as a row, should it look enough like one.
pub(super) fn fault_as_row(line: Line) -> Option<ReadError> {
    let cells = count(line.text, is_cell);
    let symbols = count(line.text, |byte| !is_separator(byte));
    let is_spaced = groups(line.text).all(|group| group.len() == 1);
    let has_fields = count(line.text, |byte| b",;\t".contains(&byte)) == 8;
    if !line.text.iter().any(u8::is_ascii_digit) {
        None
    } else if symbols == 16
        && cells >= 8
        && groups(line.text).all(|group| group.len().is_power_of_two())
    {
        Some(ReadError::GridSize { line: line.number, size: 16 })
    } else if symbols == 9 && (is_spaced || groups(line.text).all(|group| group.len() % 3 == 0))
        || (cells >= 6 || has_fields) && symbols - cells <= 2
    {
        first_stray(line)
    } else {
        None
    }
}
