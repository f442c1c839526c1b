//! The streaming reader of puzzles.

use super::error::ReadError;
use super::format::Format;
use super::lines::LineSplitter;
use super::plain;
use super::scanner::Scanner;
use super::skipped::Skipped;
use crate::board::{Board, Shape};

/// Every puzzle in `text`, in order. There is at least one, and all have one size.
pub fn parse(text: &[u8]) -> Result<Vec<Board>, ReadError> {
    let mut reader = Reader::new();
    reader.feed(text)?;
    reader.finish()
}

/// The one puzzle in `text`. [`str::parse`] does the same for a string.
pub fn parse_one(text: &[u8]) -> Result<Board, ReadError> {
    // Setting up a reader takes longer than solving an easy puzzle.
    plain::whole(text).map_or_else(|| only(&parse(text)?), Ok)
}

impl std::str::FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse_one(text.as_bytes())
    }
}

fn only(boards: &[Board]) -> Result<Board, ReadError> {
    match *boards {
        [board] => Ok(board),
        _ => Err(ReadError::Several { puzzles: boards.len() }),
    }
}

/// Reads puzzles from text that comes in chunks, which may be cut anywhere.
///
/// It holds one line, a block of rows or a literal, and the boards not yet taken. A fault further on refuses the whole
/// text, so boards are final only once [`finish`](Self::finish) has succeeded.
///
/// ```
/// let text = "3......31.3..314\nto do: more\n.4..3.244.12124.\n";
/// let mut reader = undoku::text::Reader::new();
/// let mut boards = Vec::new();
/// for chunk in text.as_bytes().chunks(10) {
///     reader.feed(chunk)?;
///     boards.extend(reader.take());
/// }
/// boards.extend(reader.finish()?);
/// assert_eq!(boards.len(), 2);
/// assert_eq!(reader.summary().skipped.map(|skipped| skipped.line), Some(2));
/// # Ok::<(), undoku::text::ReadError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    lines: LineSplitter,
    scanner: Scanner,
}

/// What was read from where.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReadSummary {
    /// The formats that the boards were in, in the order in which they first came.
    pub formats: Vec<Format>,
    /// The first line of the first board, from 1.
    pub first_line: u64,
    /// The last line of the last board.
    pub last_line: u64,
    /// The lines that were passed over, if any were.
    pub skipped: Option<Skipped>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk. After an error, every call returns that error.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.lines.feed(Some(chunk), &mut self.scanner)
    }

    /// The boards completed since the last call.
    pub fn take(&mut self) -> Vec<Board> {
        let boards = &mut self.scanner.found.boards;
        std::mem::replace(boards, Vec::with_capacity(boards.len() + boards.len() / 8))
    }

    /// Ends the text and returns the boards not yet taken. A text with no puzzle is an error.
    pub fn finish(&mut self) -> Result<Vec<Board>, ReadError> {
        self.lines.feed(None, &mut self.scanner)?;
        self.lines.failure = self.scanner.finish().err();
        self.lines.failure.clone().map_or(Ok(std::mem::take(&mut self.scanner.found.boards)), Err)
    }

    /// The shape of the boards, once there is one to take.
    pub fn shape(&self) -> Option<Shape> {
        self.scanner.found.shape
    }

    /// What was read from where, once the text has ended.
    pub fn summary(&self) -> ReadSummary {
        let found = &self.scanner.found;
        ReadSummary {
            formats: found.formats.clone(),
            first_line: found.first_line,
            last_line: found.latest.map_or(0, |latest| latest.last_line),
            skipped: found.skipped.report(found.count),
        }
    }
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Reader").finish_non_exhaustive()
    }
}
