//! The reader for 9×9 boards alone. It refuses a small board as it does any other size.

use super::found::Mode;
use super::{AnyReader, ReadError};
use crate::board::{AnyBoard, Board};

/// Every puzzle in `text`, in order. There is at least one.
///
/// ```
/// let text = format!("Monday\n{}", "5 3 . | . 7 . | . . .\n".repeat(9));
/// let boards = undoku::text::parse(text.as_bytes())?;
/// assert!(boards[0].to_string().starts_with("53..7....53"));
/// # Ok::<(), undoku::text::ReadError>(())
/// ```
pub fn parse(text: &[u8]) -> Result<Vec<Board>, ReadError> {
    let mut reader = Reader::new();
    reader.feed(text)?;
    reader.finish()
}

/// The one puzzle in `text`. [`str::parse`] does the same for a string.
pub fn parse_one(text: &[u8]) -> Result<Board, ReadError> {
    Board::from_line(text).map_or_else(|| super::reader::only(&parse(text)?), Ok)
}

impl std::str::FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse_one(text.as_bytes())
    }
}

/// An [`AnyReader`] for 9×9 boards.
#[derive(Debug)]
pub struct Reader(AnyReader);

impl Default for Reader {
    fn default() -> Self {
        Self(AnyReader::with_mode(Mode::NineOnly))
    }
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk. After an error, every call returns that error.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        Ok(self.0.feed(chunk)?)
    }

    /// The boards completed since the last call.
    pub fn take(&mut self) -> Vec<Board> {
        as_nines(self.0.take())
    }

    /// Ends the text and returns the boards not yet taken. A text with no puzzle is an error.
    pub fn finish(mut self) -> Result<Vec<Board>, ReadError> {
        Ok(as_nines(self.0.finish()?))
    }
}

fn as_nines(boards: Vec<AnyBoard>) -> Vec<Board> {
    boards.into_iter().map(|board| *board.as_nine().unwrap_or(&Board::EMPTY)).collect()
}
