//! Finds the rows in a line, and ignores the labels, code and markup around them.
//!
//! No language is parsed. A line is cut at its brackets, and each part gives its longest stretch of
//! cells. `stack` then passes over the stretches that are nothing like a board.

use super::line::Line;
use super::markup::Markup;
use super::row::{Row, Spacing};
use super::symbols::{
    count, find, groups, has_any, is_bar, is_cell, is_delimiter, is_rule, is_separator,
    is_wordless, starts_with_error_value,
};

/// The fewest cells that a row has.
const NARROWEST: usize = 4;

/// What a line adds to the grid above it.
pub(super) enum Piece {
    Row(Row),
    /// A line drawn across, which a grid may have within it.
    Rule,
    /// An empty line or the end of a list of lists, which ends a grid that is complete.
    Gap,
    /// The end of a list of lists that has a line for each bracket, which ends any grid.
    End,
    /// Other text, which ends any grid too.
    Words,
}

#[derive(Debug, Default)]
pub(super) struct Source {
    /// The last line ended within a list of cells.
    is_in_list: bool,
    /// The last line closed a list, and had no row.
    has_closed: bool,
    markup: Markup,
    /// The words before the last row. The rows of one grid have none, or all the same.
    lead: Vec<u8>,
}

impl Source {
    pub(super) fn is_idle(&self) -> bool {
        !self.is_in_list && self.markup.row.is_none()
    }

    /// Takes a row that is all of its line.
    pub(super) fn adopt(&mut self, row: Row) -> Row {
        (self.lead, self.markup, self.has_closed) = Default::default();
        Row { is_in_source: self.is_in_list, ..row }
    }

    pub(super) fn pieces(&mut self, line: Line, is_log: bool) -> Vec<Piece> {
        if is_rule(line.text) {
            return vec![Piece::Rule];
        }
        let uncommented = without_comment(line.text);
        let Some(untagged) = self.markup.strip(uncommented) else { return Vec::new() };
        let is_marked_up = untagged != uncommented;
        let text = simplified(&with_bars(untagged, is_log));
        let mut pieces = Vec::new();
        // The letters since the last row, and how many brackets in a row have opened, or closed.
        let (mut words, mut opened, mut closed) = (Vec::new(), 0, 0);
        let mut is_list = self.is_in_list;
        for (index, (part, end)) in parts(&text).enumerate() {
            let (opens, closes) = (end.is_some_and(is_opener), end.is_some_and(is_closer));
            let is_alone = index == 0 && end.is_none();
            // A list may be wrapped anywhere, so a line may have just one cell of it.
            let is_wrapped = is_alone || is_list && (end.is_none() || index == 0 && closes);
            let is_whole = is_alone && !is_marked_up || is_list && closes && index > 0;
            let found = row_in(line.with(part), is_list, is_log).filter(|(_, row)| {
                let is_fixed_width = is_whole && row.is_fixed_width();
                let is_piece = is_wrapped && row.cell_count > 0;
                row.width() >= NARROWEST || (is_fixed_width || is_piece) && is_wordless(part)
            });
            push_words(found.as_ref().map_or(part, |(before, _)| &part[..*before]), &mut words);
            if let Some((_, mut row)) = found {
                row.is_named = !words.is_empty() || pieces.is_empty() && has_any(line.text, b"=");
                if !self.lead.ends_with(&words) {
                    // Each row may have a name of its own, but a new list of lists is a new grid.
                    pieces.push(if opened == 1 && closes { Piece::Gap } else { Piece::Words });
                } else if opened > 1 {
                    pieces.push(Piece::Gap);
                }
                self.lead = std::mem::take(&mut words);
                row.is_in_source |= is_list || is_marked_up || !is_alone;
                pieces.push(Piece::Row(row));
            }
            (opened, closed) = match (opens, closes) {
                (true, _) => (opened + 1, 0),
                (_, true) => (0, closed + 1),
                _ => (opened, closed),
            };
            pieces.extend((closes && closed == 2).then_some(Piece::Gap));
            is_list = opens || end.is_none() && is_list && may_go_on(part, is_alone);
        }
        self.is_in_list = is_list;
        let has_row = pieces.iter().any(|piece| matches!(piece, Piece::Row(_)));
        let only_closes = !has_row && closed > 0 && !is_marked_up;
        if std::mem::replace(&mut self.has_closed, only_closes) && only_closes {
            pieces.push(Piece::End);
        }
        if !has_row {
            let has_words =
                text.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
            // The tags between the rows of a table are no gap.
            let gap = find(line.text, b"tr").is_none().then_some(Piece::Gap);
            pieces.extend(if has_words { Some(Piece::Words) } else { gap });
        }
        pieces
    }
}

/// The parts of `text` between breaks, each with the break that ends it.
///
/// A stray break may cut one cell off a row, as in `5>,3,`. The row then loses the delimiter too,
/// which would otherwise make a blank of that cell.
fn parts(text: &[u8]) -> impl Iterator<Item = (&[u8], Option<u8>)> {
    let is_cut_off = |part: &[u8]| is_wordless(part) && count(part, is_cell) == 1;
    let mut parts = text.split_inclusive(|&byte| is_break(byte)).peekable();
    let mut follows_cell = false;
    std::iter::from_fn(move || {
        let (mut part, end) = without_break(parts.next()?);
        let has_cell_before = std::mem::replace(&mut follows_cell, is_cut_off(part));
        let has_cell_after = parts.peek().is_some_and(|next| is_cut_off(without_break(next).0));
        let is_filler = |byte: &&u8| b" \"".contains(byte);
        let at = part.iter().take_while(is_filler).count();
        if has_cell_before && part.get(at).copied().is_some_and(is_delimiter) {
            part = &part[at + 1..];
        }
        let to = part.len() - part.iter().rev().take_while(is_filler).count();
        if has_cell_after && part[..to].last().copied().is_some_and(is_delimiter) {
            part = &part[..to - 1];
        }
        Some((part, end))
    })
}

fn without_break(part: &[u8]) -> (&[u8], Option<u8>) {
    let end = part.last().copied().filter(|&byte| is_break(byte));
    (&part[..part.len() - usize::from(end.is_some())], end)
}

fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

fn is_break(byte: u8) -> bool {
    is_opener(byte) || is_closer(byte) || matches!(byte, b'<' | b'>' | b'=' | b'&')
}

/// Whether `text`, which ends a line within brackets, is a list of cells and not a remark.
fn may_go_on(text: &[u8], is_alone: bool) -> bool {
    is_wordless(text) && (is_alone || groups(text).count() != 1 || has_any(text, b",\""))
}

/// Appends the words of `text`. A single letter is a row's label, and no word.
fn push_words(text: &[u8], words: &mut Vec<u8>) {
    let pieces = text.split(|&byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.extend(pieces.filter(|word| word.len() > 1 && !is_wordless(word)).flatten());
}

/// `text` without a comment at its end, unless words alone come first, as in "Puzzle #4".
fn without_comment(text: &[u8]) -> &[u8] {
    let starts_comment = |&at: &usize| {
        matches!(text[at..], [b'#', ..] | [b'/', b'/' | b'*', ..])
            && (is_separator(text[at - 1]) || is_break(text[at - 1]))
            && !starts_with_error_value(&text[at..])
    };
    let code = (1..text.len()).find(starts_comment).map(|at| text[..at].trim_ascii_end());
    code.filter(|code| {
        count(code, is_cell) >= NARROWEST || !code.last().is_some_and(u8::is_ascii_alphabetic)
    })
    .unwrap_or(text)
}

/// `text` with a bar for each colon and without `>`, if it is then a row. A label keeps its colon.
fn with_bars(mut text: Vec<u8>, is_log: bool) -> Vec<u8> {
    let is_label = |before: &[u8]| {
        matches!(before.trim_ascii_start(), [label] if label.is_ascii_alphanumeric())
            || groups(before).any(|group| group.len() > 1 && !is_wordless(group))
    };
    let label =
        text.iter().position(|byte| b":)".contains(byte)).filter(|&at| is_label(&text[..at]));
    let rest = &text[label.map_or(0, |at| at + 1)..];
    let mut barred = rest.to_vec();
    barred.retain(|&byte| byte != b'>');
    barred.iter_mut().filter(|byte| **byte == b':').for_each(|colon| *colon = b'|');
    let is_row = match count(rest, is_cell) {
        9 | 27 | 81 => true,
        // In a log, a colon that makes up the nine cells is the character after `9`.
        cells => cells < 9 && rest.len() >= 9 && !is_log,
    };
    // A single letter is a row's label.
    if is_row && count(&barred, |byte| !is_cell(byte) && !is_separator(byte)) <= 1 {
        text.truncate(text.len() - rest.len());
        text.append(&mut barred);
    }
    text
}

/// `text` with a blank for `null` and its like, and brackets around a string of cells and at `\n`.
fn simplified(text: &[u8]) -> Vec<u8> {
    const NULLS: [&[u8]; 6] = [b"none", b"null", b"nil", b"nan", b"na", b"undefined"];
    let mut simple = Vec::with_capacity(text.len());
    let is_joined = |&left: &u8, &right: &u8| {
        left.is_ascii_alphabetic() && right.is_ascii_alphabetic() || left == b'\\'
    };
    let mut quote = None;
    for word in text.chunk_by(is_joined) {
        match word {
            [b'\\', b'n' | b'r', rest @ ..] => simple.extend(b"=".iter().chain(rest)),
            b"\"" => match quote.take().filter(|&at: &usize| is_string_of_cells(&simple[at + 1..]))
            {
                Some(at) => {
                    simple[at] = b'(';
                    simple.push(b')');
                }
                None => {
                    quote = Some(simple.len());
                    simple.push(b'"');
                }
            },
            [_, _, ..] if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)) => {
                simple.push(b'.')
            }
            _ => simple.extend_from_slice(word),
        }
    }
    simple
}

fn is_string_of_cells(text: &[u8]) -> bool {
    text.len() >= NARROWEST
        && (is_wordless(text) || text.len() == 9 && count(text, is_cell) >= 7)
        && count(text, is_delimiter) == 0
        && (count(text, is_cell) > 0 || text.len() == 9 || count(text, is_bar) >= NARROWEST)
}

/// The row in `part`, which has no brackets, and how many bytes come before it.
fn row_in(part: Line, is_list: bool, is_log: bool) -> Option<(usize, Row)> {
    let listed;
    let mut text = part.text;
    if is_list {
        listed = as_list(text);
        text = &listed;
    }
    let row_of = |text: &[u8]| {
        // An id or a rating may stand beside the cells of a whole board.
        let board = (text.len() > 81).then(|| even_stretch(text));
        Row::new(
            part.with(board.filter(|board| count(board, is_cell) == 81).unwrap_or(text)),
            is_list,
        )
    };
    if is_wordless(text) {
        return (!is_rule(text) && !text.is_empty()).then(|| (0, row_of(text)));
    }
    let (before, clause) = longest_clause(text);
    let among_words = Row { is_in_source: true, ..row_of(clause) };
    // The counters and messages of a log have more letters than a wrong cell has.
    let is_chatter = is_log && !is_list && count(text, |byte| byte.is_ascii_alphabetic()) > 1;
    let mistyped = (!is_chatter).then(|| mistyped_row(part.with(text), is_list)).flatten();
    if let Some(row) = mistyped.filter(|row| match among_words.width() {
        9 | 27 | 81 => matches!(row.width(), 9 | 81),
        4 | 6 => row.width() == 9 || row.width() >= 12,
        _ => true,
    }) {
        return Some((0, row));
    }
    // A sheet's title has empty fields after it, and perhaps a number.
    let is_label =
        count(&text[..before], |byte| !is_separator(byte)) <= 2 || find(text, b"row").is_some();
    let is_row = !is_rule(clause) && (among_words.cell_count > 1 || is_label && before > 0);
    is_row.then_some((before.min(part.text.len()), among_words))
}

/// The elements of a list, with a blank for each empty string, and without what may end its line.
fn as_list(text: &[u8]) -> Vec<u8> {
    let trimmed = text.trim_ascii_end();
    // MATLAB goes on to the next line after three dots.
    let is_continued = groups(trimmed).next().is_some_and(|first| first.len() == 1);
    let rest = trimmed
        .strip_suffix(b" ...")
        .filter(|_| is_continued)
        .or(trimmed.strip_suffix(b",").filter(|_| find(text, b",,").is_none()));
    let elements = rest.unwrap_or(text).split(|&byte| byte == b',');
    let is_empty = |element: &[u8]| matches!(element.trim_ascii(), b"\"\"" | b"\" \"");
    let elements: Vec<_> = elements.map(|text| if is_empty(text) { b"." } else { text }).collect();
    elements.join(&b',')
}

/// All of `part` as a row, if it is one but for a slip or two, an odd mark for blanks, or the
/// letters of a larger board.
fn mistyped_row(part: Line, is_list: bool) -> Option<Row> {
    let text = part.text;
    let row = text.iter().any(u8::is_ascii_digit).then(|| Row::new(part, is_list))?;
    let (width, sound) = (row.width(), row.cell_count - row.strays.len());
    let is_grouped_by = |size| groups(text).all(|group| group.len() == size);
    let is_row = match width {
        // A date, such as 2024/03/09.
        10 if row.is_number => false,
        8..=10 | 70..=92 if row.strays.len() <= 2 && sound >= 6 => true,
        9.. if row.spacing == Spacing::Fields && row.strays.len() <= 2 => {
            sound > 1 || text.contains(&b'#')
        }
        9 | 81 => {
            row.strays.iter().all(|stray| *stray == row.strays[0])
                && [1, 3, 9, 81].into_iter().any(is_grouped_by)
        }
        12 | 16 | 25 => 2 * sound >= width && [1, 4, 16, 25].into_iter().any(is_grouped_by),
        _ => false,
    };
    is_row.then_some(row)
}

/// The stretch of `text` with the most cells and no word, and how many bytes come before it.
pub(super) fn longest_clause(text: &[u8]) -> (usize, &[u8]) {
    let is_joined =
        |&left: &u8, &right: &u8| left != b':' && is_separator(left) == is_separator(right);
    let (mut best, mut most) = ((0, &text[..0]), 0);
    let (mut start, mut end) = (0, 0);
    for piece in text.chunk_by(is_joined).chain([&b"end"[..]]) {
        if !is_wordless(piece) {
            // The delimiters next to a word end its field, and start no empty one.
            let from = start + usize::from(start > 0 && start < end && is_delimiter(text[start]));
            let to =
                end - usize::from(end < text.len() && from < end && is_delimiter(text[end - 1]));
            let weight = 100 * count(&text[from..to], is_cell) + (to - from).min(99);
            if weight > most {
                (best, most) = ((from, &text[from..to]), weight);
            }
            start = end + piece.len();
        }
        end += piece.len();
    }
    best
}

/// The longest stretch of `text` whose groups are all one length, or the first of the longest.
pub(super) fn even_stretch(text: &[u8]) -> &[u8] {
    let (mut best, mut most) = (0..0, 0);
    let (mut start, mut width, mut cells) = (0, 0, 0);
    for group in groups(text) {
        let at = group.as_ptr().addr() - text.as_ptr().addr();
        if group.len() != width {
            (start, width, cells) = (at, group.len(), 0);
        }
        cells += width;
        if cells > most {
            (best, most) = (start..at + width, cells);
        }
    }
    &text[best]
}
