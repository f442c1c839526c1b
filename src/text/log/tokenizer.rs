//! Finds the sequences of cells on a log's line. A word ends a sequence, and so does an outermost
//! bracket, so a counter or a message beside a board is no part of it.

use super::drawn::{self, is_label};
use super::piece::{Piece, STRAY};
use crate::board::Board;
use crate::text::cell::{is_letter, ordinal, value};
use crate::text::chars::{BLANKS, CELLS, DIGITS, chars};
use crate::text::title::{is_rule, is_title};

#[derive(Default)]
pub struct Tokenizer {
    /// The sequences that the last line completed.
    pub pieces: Vec<Piece>,
    open: Piece,
    depth: usize,
    line: u64,
    follows_words: bool,
    /// The line starts with its row's label.
    pub has_label: bool,
    /// The mark for a blank in the latest row that had both givens and blanks, or 0. It may be a space.
    blank: u8,
}

impl Tokenizer {
    /// Reads a line, and says whether it is more than a rule. `size` is that of the boards, if it
    /// is known, and the line would be row `row` of the board after `latest`.
    pub fn read(
        &mut self,
        line: u64,
        bytes: &[u8],
        size: Option<usize>,
        latest: Option<&Board>,
        row: usize,
    ) -> bool {
        (self.line, self.follows_words, self.has_label) = (line, false, false);
        let Ok(text) = str::from_utf8(bytes) else { return false };
        let has_given = bytes.iter().any(|byte| matches!(byte, b'1'..=b'9'));
        // A list goes on in the next line, unless that starts another, or is no list at all.
        if text.starts_with("[[") || text.is_empty() || self.open.cells.len() > 81 {
            self.end_list();
        }
        if self.depth == 0 && is_banner(text) {
            return true;
        }
        if self.depth == 0
            && let Some((cells, has_label)) = drawn::row(text, size, row, self.blank)
        {
            if self.blank == 0 && has_given && cells.contains(&"") {
                self.blank = b' ';
            }
            self.has_label = has_label;
            cells.into_iter().for_each(|cell| self.push_text(cell));
            self.end_piece();
            return true;
        }
        if !has_given && is_rule(text) {
            // A row of `_`, `-` or `*` has as many of them as the others have cells, and is their blank.
            let is_mark = |mark| {
                if self.blank == 0 {
                    mark != b'-' || chars(" ").count(text) > 2
                } else {
                    mark == self.blank
                }
            };
            let is_row =
                size.is_none_or(|size| size == BLANKS.count(text)) && !chars("+=").any(text);
            if !is_row || !bytes.iter().any(|&byte| CELLS.has(byte) && is_mark(byte)) {
                return false;
            }
            // Until the blank is known it may be a rule, so it is held like a title.
            self.follows_words = self.blank == 0 && row == 0;
        }
        let mut at = 0;
        // The boxes of a packed 4×4, such as `1.`, `-1` and `10`, would pass for numbers.
        if self.depth == 0
            && size.is_none_or(|size| size == 4)
            && let Some(cells) = drawn::two_pairs(text)
        {
            self.push_packed(&cells, &[]);
            at = bytes.len();
        }
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            match byte {
                b'0'..=b'9'
                    if bytes.get(at).is_none_or(|&next| matches!(next, b' ' | b',' | b']')) =>
                {
                    self.push(byte - b'0')
                }
                b'"' | b'\''
                    if self.depth > 0
                        && let Some(length) = blank_string(bytes, at - 1) =>
                {
                    self.push(0);
                    at += length - 1;
                }
                // Java prints a list of characters without quotes.
                b' ' if matches!(bytes.get(at), Some(b',' | b']'))
                    && matches!(bytes[..at - 1], [.., b'['] | [.., b',', b' ']) =>
                {
                    self.push(0)
                }
                b' ' | b',' | b'\t' | b';' | b'|' | b'=' | b'+' | b'!' | b'"' | b'\'' => {}
                b'[' | b'(' | b'{' => {
                    if self.depth == 0 {
                        self.end_piece();
                    }
                    self.depth += 1;
                    self.open.style = self.open.style.wrapping_add(1);
                }
                b']' | b')' | b'}' => {
                    self.open.is_unbalanced |= self.depth == 0;
                    self.depth = self.depth.saturating_sub(1);
                    if self.depth == 0 {
                        self.end_piece();
                    }
                }
                _ => {
                    let length = bytes[at..]
                        .iter()
                        .position(|byte| b" ,\t;|!\"'[](){}=".contains(byte))
                        .unwrap_or(bytes.len() - at);
                    let word = &text[at - 1..at + length];
                    at += length;
                    self.take_word(word, &text[at..], size, latest, row);
                }
            }
        }
        if self.depth == 0
            || self.follows_words && self.open.cells.is_empty() && !text.ends_with(['[', '{'])
        {
            self.depth = 0;
            self.end_piece();
        }
        if latest.is_none()
            && has_given
            && !self.follows_words
            && self.pieces.iter().any(|piece| piece.cells.len() >= 4 && !piece.counts_up())
        {
            self.blank = bytes.iter().copied().find(|byte| BLANKS.has(*byte)).unwrap_or(self.blank);
        }
        // A row's label is its number, and a number before a board is a counter.
        if let Some(piece) = self.pieces.first_mut().filter(|piece| piece.style == 0) {
            let (length, first) = (piece.cells.len() - 1, usize::from(piece.cells[0]));
            let is_counter = size.map_or(length == 81, |size| length == size * size);
            let is_row = size.map_or(matches!(length, 4 | 6 | 9), |size| size == length);
            let has_label = is_row && is_label(first, row, length);
            self.has_label |= has_label;
            if is_counter || has_label {
                piece.strays.drain(..usize::from(piece.cells.remove(0) == STRAY));
            }
        }
        bytes.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
            || !self.pieces.is_empty()
    }

    pub fn is_idle(&self) -> bool {
        self.depth == 0
    }

    /// Ends the log, and gives the list that was still open.
    pub fn finish(&mut self) -> Option<Piece> {
        self.end_list();
        self.pieces.pop()
    }

    fn take_word(
        &mut self,
        word: &str,
        rest: &str,
        size: Option<usize>,
        latest: Option<&Board>,
        row: usize,
    ) {
        let is_packed = word.len() > 1
            && word.bytes().all(|byte| CELLS.has(byte) || byte == b':')
            && !word.ends_with(':')
            || word.len() > 3
                && word.bytes().all(|byte| CELLS.has(byte) || byte == b':')
                && self.open.cells.is_empty()
                && matches!(word.len(), 4 | 6 | 9 | 16 | 36 | 81);
        let is_alone = self.open.style & 0x80 > 0
            || self.open.cells.is_empty() && !matches!(word, "10" | "-1");
        match value(word) {
            Some(value)
                if !is_packed
                    || !is_alone
                    || word.len() != 4 && word.len() != 6 && word.len() != 9 =>
            {
                self.push(value)
            }
            _ if word == ":" && (self.depth > 0 || !self.follows_words)
                || !is_alone && word.len() == 2 && is_packed
                || word == "10" =>
            {
                self.push_text(word)
            }
            _ if is_packed && word.len() >= 16 => {
                self.end_piece();
                self.push_packed(word, latest.map_or(&[], Board::values));
                self.end_piece();
            }
            _ if is_packed && (is_alone || word.len() > 2) => {
                let size = size.unwrap_or(9);
                let start = row * size + self.open.cells.len();
                let before = latest.and_then(|board| board.values().get(start..start + size));
                self.push_packed(word, before.filter(|_| word.len() > size).unwrap_or(&[]));
            }
            // The name of a type, as in `np.int64(5)` or `Some(5)`.
            _ if self.depth > 0 && rest.starts_with(['(', '[']) => {}
            _ => {
                // A run of cells may follow a key directly.
                let (key, run) = word.split_at(word.rfind([':', '?', '/']).map_or(0, |at| at + 1));
                let run = run.split_once('&').map_or(run, |(run, _)| run);
                let is_label = self.pieces.is_empty()
                    && self.open.cells.is_empty()
                    && (word.eq_ignore_ascii_case("row")
                        || ordinal(word).is_some_and(|label| label == row || label == row + 1)
                            && word.len() <= 3);
                let has_letters = word.contains(is_letter);
                if self.depth > 0 && !self.open.cells.is_empty() && has_letters {
                    self.end_list();
                }
                self.end_piece();
                self.follows_words |= !is_label;
                self.has_label |= is_label;
                if run.len() >= 16
                    && run.len() < word.len()
                    && !key.is_empty() | word.contains('&')
                    && run.bytes().all(|byte| CELLS.has(byte))
                {
                    self.take_word(run, rest, size, latest, row);
                }
            }
        }
    }

    /// Takes cells that have nothing between them. If they outnumber those that stood there
    /// `before`, a `10` is one cell where that keeps more of the next cells as they were.
    fn push_packed(&mut self, word: &str, before: &[u8]) {
        let (bytes, mut at, start) = (word.as_bytes(), 0, self.open.cells.len());
        let digit = |byte: u8| if byte.is_ascii_digit() { byte - b'0' } else { 0 };
        let kept = |from: usize, cell: usize| {
            bytes
                .iter()
                .skip(from)
                .zip(before.iter().skip(cell))
                .take_while(|(byte, old)| digit(**byte) == **old)
                .count()
        };
        self.open.style |= 0x80;
        self.open.cells.reserve(bytes.len());
        while let Some(&byte) = bytes.get(at) {
            let cell = self.open.cells.len() - start;
            let is_ten = bytes.len() - at + cell > before.len()
                && cell < before.len()
                && bytes[at..].starts_with(b"10")
                && before[cell] != 1
                && kept(at + 2, cell + 1) >= kept(at + 1, cell + 1).min(before.len() - cell - 1);
            match byte {
                _ if is_ten => self.push_text("10"),
                b':' => self.push_text(":"),
                _ => self.push(digit(byte)),
            }
            at += 1 + usize::from(is_ten);
        }
    }

    #[inline]
    fn push(&mut self, value: u8) {
        if self.open.last_line != self.line {
            if self.open.cells.is_empty() {
                (self.open.line, self.open.follows_words) = (self.line, self.follows_words);
                self.open.cells.reserve(81);
            }
            (self.open.last_line, self.open.lines) = (self.line, self.open.lines + 1);
        }
        self.open.cells.push(value);
    }

    fn push_text(&mut self, text: &str) {
        self.push(value(text).unwrap_or(STRAY));
        self.open.strays.extend(value(text).is_none().then(|| text.into()));
    }

    fn end_piece(&mut self) {
        let piece = std::mem::take(&mut self.open);
        self.pieces.extend((!piece.cells.is_empty()).then_some(piece));
    }

    /// Ends a list whose closing bracket has not come.
    fn end_list(&mut self) {
        self.open.is_unbalanced |= std::mem::take(&mut self.depth) > 0;
        self.end_piece();
    }
}

/// Whether `text` is a title between strokes, such as `--- Step 1 ---`.
fn is_banner(text: &str) -> bool {
    text.starts_with(['-', '*', '=', '_']) && DIGITS.count(text) < 8 && is_title(text)
}

/// The length of the string that opens at `start`, if it is empty or one space.
fn blank_string(bytes: &[u8], start: usize) -> Option<usize> {
    let opens = start == 0 || matches!(bytes[start - 1], b'[' | b' ' | b',' | b'(' | b'{');
    match bytes[start..] {
        [open, close, ..] if opens && open == close => Some(2),
        [open, b' ', close, ..] if opens && open == close => Some(3),
        _ => None,
    }
}
