//! CSV, TSV and Markdown tables: a line for each row, with its fields between semicolons, commas,
//! tabs or bars. An empty field is a blank. A field may be in quotes, or in Markdown's bold.

use crate::text::cell::{is_stray, is_written, tally};
use crate::text::chars::{Chars, Substring, chars};
use crate::text::format::Format;
use crate::text::lines::Line;
use crate::text::row::{Row, rows};
use crate::text::title::is_rule;

/// In this order, since a comma beside a semicolon is a decimal mark. `&` is LaTeX's.
const DELIMITERS: [u8; 5] = *b";,\t|&";
const PADDING: Chars = chars(" \t\"'\\:<>");

pub fn cut(lines: &[Line]) -> Option<(Format, Vec<Row<'_>>)> {
    let mark = delimiter_of(lines)?;
    let is_in_frame = |line: &Line| {
        let is_row = !is_rule(&line.text) && delimiter(&line.text, 3).is_some();
        !is_row || matches!(chars(" \t\",.").trim(&line.text).as_bytes(), [b'|', .., b'|'])
    };
    let is_framed = mark == b'|' && lines.iter().all(is_in_frame);
    let mut rows = rows(lines, &|text| match &fields(text, mark)[..] {
        [_, inside @ .., _] if is_framed => inside.to_vec(),
        [""] => Vec::new(),
        all => all.to_vec(),
    });
    if mark != b'|' {
        return Some((Format::Csv, rows));
    }
    // Markdown needs a header, so an empty row above a table's only rule is no row.
    for at in (0..rows.len()).rev() {
        let is_top = at == 0 || rows[at].after_gap || rows[at - 1].cells.len() == 1;
        let rules = rows[at..].iter().map(|row| row.after_rule).take(3);
        if is_top && rows[at].is_empty() && rules.eq([false, true, false]) {
            let header = rows.remove(at);
            rows[at].after_gap = header.after_gap;
        }
    }
    Some((Format::Markdown, rows))
}

/// The delimiter of the first line that is a sheet's row: four or more fields, of which some is a
/// cell and most are cells or empty. Bars that stand only between boxes don't make one.
pub fn delimiter_of(lines: &[Line]) -> Option<u8> {
    lines.iter().filter(|line| !is_rule(&line.text)).find_map(|line| {
        let mark = delimiter(&line.text, 3)?;
        let fields = fields(&line.text, mark);
        let (strays, frame) = (tally(&fields, is_stray), 2 * usize::from(mark == b'|'));
        (tally(&fields, is_written) > 0 && 2 * strays + frame < fields.len()).then_some(mark)
    })
}

/// The delimiter that `text` has at least `least` times outside quotes.
pub fn delimiter(text: &str, least: usize) -> Option<u8> {
    let (mut counts, mut is_quoted) = ([0; DELIMITERS.len()], false);
    for byte in text.bytes().filter(|&byte| const { chars(";,\t|&\"") }.has(byte)) {
        match DELIMITERS.iter().position(|&mark| mark == byte) {
            Some(at) => counts[at] += usize::from(!is_quoted),
            None => is_quoted = !is_quoted,
        }
    }
    counts.iter().position(|&count| count >= least).map(|at| DELIMITERS[at])
}

/// The fields of `text`, without the spaces, quotes and emphasis around them.
pub fn fields(text: &str, delimiter: u8) -> Vec<&str> {
    let mut is_quoted = false;
    let is_end = |character: char| {
        is_quoted ^= character == '"';
        !is_quoted && character == char::from(delimiter)
    };
    let plain = |field| match PADDING.trim(field) {
        field if delimiter == b'|' && field.len() > 2 && chars("*_").starts(field) => {
            Some(chars("*_").trim(field)).filter(|cell| cell.len() == 1).unwrap_or(field)
        }
        field => field,
    };
    // Between padded cells, `||` is the edge of a box. The fields outside a frame stay.
    let has_double_bars = delimiter == b'|' && text.has(" || ");
    let mut fields: Vec<_> = text.split(is_end).collect();
    if has_double_bars {
        let (mut at, count) = (0, fields.len());
        fields.retain(|field| {
            at += 1;
            !field.is_empty() || at == 1 || at == count
        });
    }
    fields.into_iter().map(plain).collect()
}
