//! Reading and writing puzzles.
//!
//! One reader takes every layout, and the content alone decides which it is. Text goes through these
//! steps, a module each:
//!
//! 1. `encoding` makes UTF-8 of the bytes, and `reader` cuts that into lines.
//! 2. `line` folds each to ASCII `symbols`, and `scanner` decides what it is: whole puzzles
//!    (`runs`), part of an array `literal`, a `row`, or a `title`.
//! 3. `stack` holds rows until it is clear which of them belong together, and `grid` makes a board
//!    of those.
//!
//! `plain` is a short cut past steps 2 and 3 for the layouts that big files come in.
//!
//! Nothing is padded, cut or guessed: text that allows two readings is refused.

mod encoding;
mod error;
mod grid;
mod layout;
mod line;
mod literal;
mod plain;
mod reader;
mod row;
mod runs;
mod scanner;
mod stack;
mod symbols;
mod title;

pub use error::ReadError;
pub use layout::Layout;
pub use reader::Reader;

use crate::board::Board;

/// The most bytes that one line, or one array literal, may have.
pub const MAX_LINE_BYTES: usize = 16 << 20;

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
    // Setting up a reader takes longer than solving an easy puzzle.
    if let Some(board) = Board::from_line(text) {
        return Ok(board);
    }
    match parse(text)?[..] {
        [board] => Ok(board),
        ref boards => Err(ReadError::Several { puzzles: boards.len() }),
    }
}

impl std::str::FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        parse_one(text.as_bytes())
    }
}
