//! Rows, and drawn grids: a line for each row, with a mark for each blank. Cells stand apart, or
//! are packed in groups. Bars and rules are not cells, and a row may have a label and a comment.

use super::sheet;
use crate::text::cell::{counts, is_letter, is_stray, is_word, tally};
use crate::text::chars::{SEPARATORS, SPACES, Substring, characters, chars};
use crate::text::format::Format;
use crate::text::lines::Line;
use crate::text::row::{Row, rows};
use crate::text::title::has_row_label;

pub fn cut(lines: &[Line]) -> Option<(Format, Vec<Row<'_>>)> {
    let any = |test: fn(&str) -> bool| lines.iter().any(|line| test(&line.text));
    // A sheet may have empty fields, which these rows would not notice. It has no bars between boxes.
    if sheet::delimiter_of(lines).is_some_and(|mark| mark != b'|') && !any(|text| text.has("|")) {
        return None;
    }
    // Stars are a frame if they stand at both ends of every row that has another blank.
    let has_stars = any(|text| is_starred(text) && chars(".0_x").any(text))
        && !any(|text| !is_starred(text) && chars(".0_x").any(text));
    let cut = |text| cells(text).into_iter().filter(|&cell| !has_stars || cell != "*").collect();
    let is_drawn = has_stars || any(|text| chars("|!").any(text));
    Some((if is_drawn { Format::Drawn } else { Format::Rows }, rows(lines, &cut)))
}

fn is_starred(text: &str) -> bool {
    matches!(SPACES.trim(text).as_bytes(), [b'*', .., b'*'])
}

/// `text` without a comment at its end.
pub fn uncommented(text: &str) -> &str {
    let comment = text.around(" # ").or(text.around(" //"));
    comment.filter(|(_, rest)| rest.contains(is_letter)).map_or(text, |(row, _)| row)
}

/// The groups of characters on a line, without its comment and the word of a label `Row 1`.
pub fn groups(text: &str) -> Vec<&str> {
    let text = uncommented(text);
    let mut groups = if text.has("e+0") { chars(" \t,;") } else { SEPARATORS }.split(text);
    if has_row_label(&groups) {
        groups.remove(0);
    }
    groups
}

pub fn cells(text: &str) -> Vec<&str> {
    let groups = groups(text);
    let are_apart = 2 * tally(&groups, is_stray) < groups.len() || counts(&groups);
    if groups.len() >= 4 && are_apart || tally(&groups, is_word) > 0 {
        return groups;
    }
    let length = |groups: &[&str]| groups.iter().map(|group| group.len()).sum::<usize>();
    let is_even = |groups: &[&str]| groups.iter().all(|group| group.len() == groups[0].len());
    let labels = match &groups[..] {
        all if is_even(all) => 0,
        [label, rest @ ..]
            if label.len() < 8 && is_even(rest) && matches!(length(rest), 4 | 6 | 9) =>
        {
            usize::from(length(&groups) != 9)
        }
        // A long run is not made up from the numbers beside it, and padded columns are not packed.
        all if length(all) > 13 || text.has("  |") => return groups,
        _ => 0,
    };
    let (label, packed) = groups.split_at(labels);
    label.iter().copied().chain(packed.iter().flat_map(|group| characters(group))).collect()
}
