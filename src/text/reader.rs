//! The streaming reader, which cuts chunks into lines.

use super::encoding::Decoder;
use super::line::is_binary;
use super::scanner::Scanner;
use super::{MAX_LINE_BYTES, ReadError, plain};
use crate::board::Board;

/// Reads puzzles from text that comes in chunks, which may be cut anywhere.
///
/// It holds one line, a few rows, and the boards not yet taken. A fault further on refuses the whole
/// text, so boards are final only once [`finish`](Self::finish) has succeeded.
///
/// ```
/// let text = format!("{}\n", ".".repeat(81)).repeat(3);
/// let mut reader = undoku::text::Reader::new();
/// let mut boards = Vec::new();
/// for chunk in text.as_bytes().chunks(100) {
///     reader.feed(chunk)?;
///     boards.extend(reader.take());
/// }
/// boards.extend(reader.finish()?);
/// assert_eq!(boards.len(), 3);
/// # Ok::<(), undoku::text::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    decoder: Decoder,
    scanner: Scanner,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    lines_read: u64,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    failure: Option<ReadError>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk. After an error, every call returns that error.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.decode(chunk, false)
    }

    /// The boards completed since the last call.
    pub fn take(&mut self) -> Vec<Board> {
        self.scanner.take()
    }

    /// Ends the text and returns the boards not yet taken. A text with no puzzle is an error.
    pub fn finish(mut self) -> Result<Vec<Board>, ReadError> {
        self.decode(&[], true)?;
        self.scanner.scan(self.lines_read + 1, &self.partial)?;
        self.scanner.finish()
    }

    fn decode(&mut self, chunk: &[u8], last: bool) -> Result<(), ReadError> {
        if self.failure.is_none() {
            let text = self.decoder.decode(chunk, last);
            self.failure = self.read_lines(&text).err();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn read_lines(&mut self, mut text: &[u8]) -> Result<(), ReadError> {
        while !text.is_empty() {
            if std::mem::take(&mut self.after_return) {
                text = text.strip_prefix(b"\n").unwrap_or(text);
            }
            if self.partial.is_empty() && self.scanner.is_between_puzzles() {
                text = self.read_plain(text);
            }
            let end = memchr::memchr2(b'\n', b'\r', text);
            self.extend_line(&text[..end.unwrap_or(text.len())])?;
            let Some(end) = end else { break };
            self.lines_read += 1;
            self.scanner.scan(self.lines_read, &self.partial)?;
            self.partial.clear();
            self.after_return = text[end] == b'\r';
            text = &text[end + 1..];
        }
        Ok(())
    }

    /// Takes the short cut for as long as it goes, and returns the rest of `text`.
    fn read_plain<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        while let Some((board, bytes, lines)) = plain::board_at(text) {
            self.scanner.add(board);
            self.lines_read += lines;
            text = &text[bytes..];
        }
        text
    }

    fn extend_line(&mut self, text: &[u8]) -> Result<(), ReadError> {
        let room = MAX_LINE_BYTES - self.partial.len();
        self.partial.extend_from_slice(&text[..text.len().min(room)]);
        if text.len() <= room {
            Ok(())
        } else if self.partial.iter().any(|&byte| is_binary(byte)) {
            Err(ReadError::Binary)
        } else {
            Err(ReadError::TooLong { line: self.lines_read + 1 })
        }
    }
}
