//! Array literals, whose innermost brackets each hold a row or a board.

use super::line::Line;
use super::symbols::{count, groups, has_any, is_cell, is_separator, is_wordless, without_nulls};
use super::{MAX_LINE_BYTES, ReadError};

/// More than 81 elements take up, with their quotes, commas and spaces.
const LONGEST_LIST: usize = 2000;

/// What a line adds to a literal.
#[derive(Debug)]
pub(super) enum Piece {
    /// The elements of an innermost list, and the line that it starts on.
    List(u64, Vec<u8>),
    /// A list of lists has ended.
    End,
}

#[derive(Debug, Default)]
pub(super) struct Literal {
    depth: usize,
    first_line: u64,
    bytes: usize,
    /// The innermost list, while no other has opened or closed since it did.
    list: Option<(u64, Vec<u8>)>,
}

impl Literal {
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0 || self.list.is_some()
    }

    /// Follows the brackets of `line` to hold each literal to its limit.
    pub(super) fn measure(&mut self, line: Line) -> Result<(), ReadError> {
        if self.depth == 0 {
            (self.first_line, self.bytes) = (line.number, 0);
        }
        self.bytes += line.text.len() + 1;
        self.depth += count(line.text, |byte| matches!(byte, b'[' | b'{'));
        self.depth =
            self.depth.saturating_sub(count(line.text, |byte| matches!(byte, b']' | b'}')));
        if self.depth > 0 && self.bytes > MAX_LINE_BYTES {
            return Err(ReadError::TooLong { line: self.first_line });
        }
        Ok(())
    }

    /// Notes that `line` ended a board. If no literal has such lines, any open bracket was a title's.
    pub(super) fn end_board(&mut self, line: Line) {
        let has_punctuation = || line.text.iter().any(|&byte| is_bracket(byte) || byte == b'"');
        if self.is_open() && !line.text.trim_ascii_end().ends_with(b",") && !has_punctuation() {
            self.depth = 0;
        }
    }

    /// Ends a list that was left open, and returns it if it has cells.
    pub(super) fn interrupt(&mut self) -> Option<Piece> {
        let (line, list) = self.list.take()?;
        is_list(&list).then(|| piece(line, list))
    }

    /// Hands the pieces of `line` to `take`, and returns whether the line was part of a literal.
    pub(super) fn read(
        &mut self,
        line: Line,
        take: &mut dyn FnMut(Piece) -> Result<(), ReadError>,
    ) -> Result<bool, ReadError> {
        if !line.text.iter().any(|&byte| is_bracket(byte)) {
            return self.continue_list(line, take);
        }
        let is_bare = line.text.split(|&byte| is_bracket(byte)).all(is_wordless);
        let mut has_list = false;
        for part in line.text.split_inclusive(|&byte| is_bracket(byte)) {
            let bracket = part.last().copied().filter(|&byte| is_bracket(byte));
            if let Some((_, list)) = &mut self.list {
                list.extend(without_nulls(&part[..part.len() - usize::from(bracket.is_some())]));
            }
            match (bracket, self.list.take()) {
                (None, list) => self.list = list.filter(|(_, list)| may_go_on(list)),
                (Some(b'[' | b'{' | b'('), list) => {
                    // Cells beside a list in the same list are a row that lost its brackets.
                    if let Some((first, list)) =
                        list.filter(|(_, list)| is_list(list) && is_wordless(list))
                    {
                        take(piece(first, list))?;
                    }
                    self.list = Some((line.number, Vec::new()));
                }
                (_, Some((first, list))) if is_list(&list) => {
                    has_list = true;
                    take(piece(first, list))?;
                }
                (_, Some(_)) => {}
                (_, None) => take(Piece::End)?,
            }
        }
        let has_open_list =
            self.list.as_ref().is_some_and(|(_, list)| !list.trim_ascii().is_empty());
        let is_punctuation = is_bare && !line.text.iter().any(|&byte| is_cell(byte));
        let ends_list = is_bare && count(line.text, is_cell) < 4;
        Ok(has_list || has_open_list || is_punctuation || ends_list)
    }

    fn continue_list(
        &mut self,
        line: Line,
        take: &mut dyn FnMut(Piece) -> Result<(), ReadError>,
    ) -> Result<bool, ReadError> {
        let Some((_, list)) = &mut self.list else { return Ok(false) };
        let text = without_nulls(line.text.trim_ascii());
        // Whole rows need no joining, and are better checked one by one.
        let is_row =
            list.trim_ascii().is_empty() && groups(&text).count() + count(&text, is_cell) >= 9;
        if is_wordless(&text) && !is_row && list.len() < LONGEST_LIST {
            list.push(b' ');
            list.extend(text);
            return Ok(true);
        }
        self.interrupt().map_or(Ok(()), take)?;
        Ok(false)
    }
}

fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// Whether `text` is the start of a list of cells, and not of a remark in brackets.
fn may_go_on(text: &[u8]) -> bool {
    is_wordless(text)
        && (groups(text).count() != 1 || has_any(text, b",\"") || count(text, is_cell) == 1)
}

/// Whether `text` lists cells, and is not a size, an index, a date or a remark.
fn is_list(text: &[u8]) -> bool {
    let elements = groups(text).count().max(count(text, |byte| byte == b',') + 1);
    let cells = count(text, is_cell);
    let strays = count(text, |byte| !is_separator(byte)) - cells;
    (elements >= 4 || cells == 9 && text.contains(&b'"'))
        && (strays == 0 || strays <= 2 && elements >= 9)
}

fn piece(line: u64, mut list: Vec<u8>) -> Piece {
    let trimmed = list.trim_ascii_end();
    list.truncate(trimmed.strip_suffix(b",").unwrap_or(trimmed).len());
    Piece::List(line, list)
}
