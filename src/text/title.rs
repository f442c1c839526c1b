//! Text that is not cells: comments, rules, tags, labels and titles.

use super::ReadError;
use super::line::Line;
use super::symbols::{
    count, find, groups, has_any, is_cell, is_delimiter, is_separator, is_wordless, without_nulls,
};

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
    let may_be_row = count(text, is_cell) == 9 && !has_any(text, b"+=~:");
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

/// Whether `text` is a number between two equal rules, such as `--- 12 ---`.
pub(super) fn is_banner(text: &[u8]) -> bool {
    let mut words = groups(text);
    let [Some(left), Some(number), Some(right), None] = std::array::from_fn(|_| words.next())
    else {
        return false;
    };
    left == right
        && is_rule(left)
        && number.iter().all(u8::is_ascii_digit)
        && count(text, is_cell) != 9
}

/// `text` without its markup and its row label, and with bars for colons.
pub(super) fn undecorated(text: &[u8]) -> Vec<u8> {
    let bar_for_colon = |&byte| if byte == b':' { b'|' } else { byte };
    without_label(&without_nulls(&without_markup(text))).iter().map(bar_for_colon).collect()
}

/// `text` without tags or a quoting `>`, and with commas between the cells of a table.
fn without_markup(text: &[u8]) -> Vec<u8> {
    let mut pieces = text.split(|&byte| byte == b'<');
    let mut bare = pieces.next().unwrap_or_default().to_vec();
    let mut is_in_table = false;
    for piece in pieces {
        if piece.starts_with(b"td") && std::mem::replace(&mut is_in_table, true) {
            bare.push(b',');
        }
        bare.extend(piece.iter().skip_while(|&&byte| byte != b'>').skip(1));
    }
    bare.retain(|&byte| byte != b'>');
    bare
}

/// `text` without a label such as `A`, `r1`, `Row 1:` or `1)`.
fn without_label(text: &[u8]) -> &[u8] {
    let start = text.iter().position(|&byte| !is_separator(byte)).unwrap_or(0);
    let label = match text[start..] {
        [b'R' | b'r', b'o', b'w', b' ', b'0'..=b'9', b':' | b' ', ..] => 6,
        [b'R' | b'r', b'0'..=b'9', b':', ..] => 3,
        [b'R' | b'r', b'0'..=b'9', next, ..] if is_separator(next) => 2,
        [b'A'..=b'J' | b'a'..=b'j' | b'0'..=b'9', b':' | b')', ..] => 2,
        [b'A'..=b'J' | b'a'..=b'j', next, ..] if is_separator(next) => 1,
        _ => return text,
    };
    match &text[start + label..] {
        // This delimiter ends the label's field, and starts no empty one.
        [b',' | b';' | b'\t', fields @ ..] => fields,
        rest => rest.trim_ascii_end(),
    }
}

/// The first character of `line` that is neither a cell nor a separator, as an error.
pub(super) fn first_stray(line: Line) -> Option<ReadError> {
    let stray = line.text.iter().find(|&&byte| !is_cell(byte) && !is_separator(byte))?;
    Some(line.not_a_cell(&[*stray]))
}

/// What is wrong with `line` if it was meant as a row, should it look enough like one.
pub(super) fn fault_as_row(line: Line) -> Option<ReadError> {
    let text = line.text;
    if !text.iter().any(u8::is_ascii_digit) {
        return None;
    }
    let cells = count(text, is_cell);
    let symbols = count(text, |byte| !is_separator(byte));
    let is_grouped_by = |size| groups(text).all(|group| group.len() == size);
    if symbols == 16 && cells >= 8 && [1, 4, 16].into_iter().any(is_grouped_by) {
        return Some(ReadError::GridSize { line: line.number, size: 16 });
    }
    let mut fields = text.split(|&byte| is_delimiter(byte)).map(<[u8]>::trim_ascii);
    if fields.clone().count() == 9 && fields.clone().filter(|field| field.len() > 1).count() == 1 {
        let has_given = fields.clone().any(|field| matches!(field, [b'1'..=b'9']));
        if let Some(word) = fields.find(|field| field.len() > 1).filter(|_| has_given) {
            return Some(line.not_a_cell(word));
        }
    }
    let has_nine_symbols = symbols == 9 && [1, 3, 9].into_iter().any(is_grouped_by);
    let has_few_strays = symbols - cells <= 2 && (cells >= 6 || count(text, is_delimiter) == 8);
    let is_row_and_remark = cells_at_ends(text).contains(&9);
    first_stray(line).filter(|_| has_nine_symbols || has_few_strays || is_row_and_remark)
}

/// How many cells stand before the first word of `text`, and how many after the last.
fn cells_at_ends(text: &[u8]) -> [usize; 2] {
    let (mut before, mut cells) = (None, 0);
    for group in groups(text) {
        if is_wordless(group) {
            cells += group.len();
        } else {
            before.get_or_insert(std::mem::take(&mut cells));
        }
    }
    [before.unwrap_or(cells), cells]
}
