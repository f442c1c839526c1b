//! Gathers a log's sequences of cells into boards, and counts what is skipped.

use super::logged::{LogSummary, Logged, Stray};
use super::piece::{Piece, STRAY};
use super::rows::{self, Start, has_givens};
use super::tokenizer::Tokenizer;
use crate::board::{Board, Shape};
use crate::text::error::ReadError;
use crate::text::fold::{binary_fault, fold, is_folded};
use crate::text::lines::Sink;
use crate::text::plain;

#[derive(Default)]
pub struct Log {
    tokenizer: Tokenizer,
    /// Rows of one length that are no board yet.
    rows: Vec<Piece>,
    /// Something other than a row has come since the last of them.
    has_break: bool,
    /// A small first board, which is a debug list or a cut line if a larger board comes next.
    unconfirmed: Option<(Logged, Piece)>,
    latest: Option<Board>,
    /// The digits that every board so far has had, and how the first board was written.
    givens: Vec<u8>,
    style: u8,
    /// How many cells have been skipped in rows and long lists since the latest board.
    cells_skipped: usize,
    pub boards: Vec<Logged>,
    summary: LogSummary,
    lines_with_text: u64,
    lines_in_boards: u64,
    is_binary: bool,
    /// A line of words has come before the first board, so the log has not lost its start.
    has_title: bool,
    /// The first board had column numbers above it.
    has_headers: bool,
}

impl Sink for Log {
    fn line(&mut self, number: u64, bytes: &[u8]) -> Result<(), ReadError> {
        let folded;
        let mut text = bytes;
        if !is_folded(bytes) {
            match binary_fault(bytes) {
                Some(ReadError::Workbook) => return Err(ReadError::Workbook),
                fault => self.is_binary |= fault.is_some(),
            }
            folded = fold(bytes);
            text = folded.as_bytes();
        }
        let size = self.size().or(self
            .rows
            .iter()
            .find(|row| !row.follows_words)
            .map(|row| row.cells.len()));
        let mut tokenizer = std::mem::take(&mut self.tokenizer);
        let has_text = tokenizer.read(number, text, size, self.latest.as_ref(), self.rows.len());
        self.lines_with_text += u64::from(has_text);
        self.has_break |= tokenizer.pieces.is_empty();
        self.has_title |= number == 1 && has_text && tokenizer.pieces.is_empty();
        let (has_bars, has_label) = (text.contains(&b'|'), tokenizer.has_label);
        for piece in tokenizer.pieces.drain(..) {
            self.take(Piece { has_bars, has_label, ..piece });
        }
        self.tokenizer = tokenizer;
        Ok(())
    }

    fn fast_path(&mut self, number: u64, text: &[u8]) -> Result<(usize, u64), ReadError> {
        let (mut bytes, mut line) = (0, number);
        while self.size() == Some(9)
            && self.rows.is_empty()
            && self.tokenizer.is_idle()
            && let Some((board, length, height)) = plain::board_at(&text[bytes..])
            && has_givens(board.values(), &self.givens)
        {
            let (cells, lines) = (board.values().into(), height.min(9));
            self.lines_with_text += lines;
            let last_line = line + lines - 1;
            self.accept(Piece {
                cells,
                line,
                last_line,
                lines,
                style: self.style,
                ..Piece::default()
            });
            self.has_break = height > lines;
            (bytes, line) = (bytes + length, line + height);
        }
        Ok((bytes, line - number))
    }
}

impl Log {
    pub fn summary(&self) -> LogSummary {
        let skipped_lines = self.lines_with_text.saturating_sub(self.lines_in_boards);
        LogSummary { skipped_lines, ..self.summary }
    }

    fn size(&self) -> Option<usize> {
        self.latest.filter(|_| self.unconfirmed.is_none()).map(|board| board.shape().size())
    }

    fn take(&mut self, mut piece: Piece) {
        let (length, size) = (piece.cells.len(), self.size());
        let fits = |shape: Shape| size.is_none_or(|size| size == shape.size());
        if Shape::with_cell_count(length).is_some_and(fits) {
            self.end_rows();
            self.accept(piece);
        } else if size
            .is_some_and(|size| length > size * size && length.is_multiple_of(size * size))
            || length > 81 && length.is_multiple_of(81)
        {
            let cells = size.map_or(81, |size| size * size);
            for chunk in piece.cells.chunks(cells) {
                self.take(Piece { cells: chunk.into(), strays: Vec::new(), ..piece });
            }
        } else if Shape::with_size(length).is_some_and(fits) {
            let is_unlike = self.rows.last().is_some_and(|last| last.cells.len() != length);
            if is_unlike && self.rows.len() > 1 && length < self.rows[0].cells.len() {
                self.has_break = true;
                return;
            }
            // Words may stand before a board's first row, and not before its others.
            if is_unlike || piece.follows_words {
                self.end_rows();
            }
            while self.rows.pop_if(|above| rows::is_heading_of(above, &piece)).is_some() {
                self.has_break = true;
            }
            piece.follows_break = std::mem::take(&mut self.has_break);
            self.rows.push(piece);
            self.take_grid(false);
        } else {
            self.has_break = true;
            let is_at_edge = piece.is_unbalanced
                || self.latest.is_none() && piece.line == 1 && !piece.follows_words;
            if length > size.unwrap_or(9) + 1 || is_at_edge && length > 2 {
                self.cells_skipped += length.max(10);
            }
        }
    }

    /// Takes boards from the start of `rows`, and skips the rows that are part of none.
    fn take_grid(&mut self, is_end: bool) {
        loop {
            let follows_words = self.rows.first().is_some_and(|top| top.follows_words);
            if self.has_headers || follows_words || self.size().is_none() {
                let Some(has_heading) = rows::has_heading(&self.rows, is_end) else { return };
                if has_heading {
                    self.has_headers |= self.rows.remove(0).counts_up();
                    self.rows[0].follows_break = true;
                }
            }
            let givens = self.size().map(|_| &self.givens[..]);
            match rows::start(&self.rows, givens, self.has_title, is_end) {
                Start::Unknown => return,
                Start::LoneRow => self.cells_skipped += self.rows.remove(0).cells.len(),
                Start::Board => {
                    let size = self.rows[0].cells.len();
                    let board = self.rows.drain(..size).reduce(Piece::join);
                    self.accept(board.unwrap_or_default());
                }
            }
        }
    }

    fn end_rows(&mut self) {
        self.take_grid(true);
        self.cells_skipped += self.rows.drain(..).map(|row| row.cells.len()).sum::<usize>();
    }

    fn accept(&mut self, mut piece: Piece) {
        let size = piece.cells.len().isqrt();
        let mut texts = std::mem::take(&mut piece.strays).into_iter();
        let mut strays = Vec::new();
        if piece.cells.iter().fold(0, |highest, &cell| cell.max(highest)) as usize > size {
            for (cell, value) in
                piece.cells.iter_mut().enumerate().filter(|(_, value)| usize::from(**value) > size)
            {
                let text = if *value == STRAY {
                    texts.next().unwrap_or_default()
                } else {
                    value.to_string()
                };
                strays.push(Stray { cell, text });
                *value = 0;
            }
        }
        let Some(board) = Board::from_values(&piece.cells) else { return };
        let shared = |other: &[u8]| {
            other.iter().zip(&piece.cells).filter(|(old, new)| **old > 0 && old == new).count()
        };
        let is_related = |other: &[u8]| {
            other.len() == piece.cells.len()
                && 2 * shared(other) >= other.iter().filter(|&&digit| digit > 0).count()
        };
        // A list of other numbers: no puzzle starts with strays, and a board keeps its style or its givens.
        if match self.size() {
            None => {
                size < 9
                    && !strays.is_empty()
                    && !self.latest.is_some_and(|latest| is_related(latest.values()))
                    || strays.len() > size
            }
            Some(_) => piece.style != self.style && !is_related(&self.givens),
        } {
            return;
        }
        match self.unconfirmed.take() {
            Some((first, its)) if first.board.shape() == board.shape() => self.push(first, &its),
            Some(first) if first.0.board.shape().size() > size => {
                return self.unconfirmed = Some(first);
            }
            Some((first, its)) => {
                self.cells_skipped +=
                    if first.follows_gap || its.line == 1 && !its.follows_words { 10 } else { 0 };
                self.latest = None;
            }
            None => {}
        }
        // A lone row is debug output, unless the log starts with it.
        let is_start =
            self.summary.boards == 0 && self.lines_with_text == piece.lines + 1 && piece.lines > 1;
        let follows_gap = std::mem::take(&mut self.cells_skipped) > if is_start { 0 } else { size };
        let logged = Logged { board, strays, line: piece.line, follows_gap };
        self.latest = Some(board);
        if self.summary.boards == 0 && size < 9 {
            self.unconfirmed = Some((logged, piece));
        } else {
            self.push(logged, &piece);
        }
    }

    fn push(&mut self, logged: Logged, piece: &Piece) {
        let summary = &mut self.summary;
        if summary.boards == 0 {
            (summary.first_line, summary.is_start_cut) = (logged.line, logged.follows_gap);
            (self.givens, self.style) = (piece.cells.clone(), piece.style);
        } else {
            summary.broken_boards += u64::from(logged.follows_gap);
        }
        for (given, &cell) in self.givens.iter_mut().zip(&piece.cells) {
            *given = if *given == cell { cell } else { 0 };
        }
        self.lines_in_boards += piece.lines - u64::from(piece.line == summary.last_line);
        (summary.boards, summary.last_line) = (summary.boards + 1, piece.last_line);
        self.boards.push(logged);
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.tokenizer.finish().into_iter().for_each(|piece| self.take(piece));
        self.end_rows();
        if let Some((first, piece)) = self.unconfirmed.take() {
            self.push(first, &piece);
        }
        self.summary.is_end_cut = self.cells_skipped > 0;
        match (self.summary.boards, self.is_binary, self.lines_with_text) {
            (1.., ..) => Ok(()),
            (_, true, _) => Err(ReadError::Binary),
            (_, _, 0) => Err(ReadError::Empty),
            _ => Err(ReadError::NoPuzzle),
        }
    }
}
