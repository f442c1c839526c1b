//! The reader and the writers.

mod layouts;
mod neighbours;
mod properties;
mod refusals;
mod samples;

use undoku::Board;
use undoku::text::{ReadError, Reader};

/// Reads `text` in chunks of `size` bytes, taking the boards as they come.
fn read_in_chunks(text: &[u8], size: usize) -> Result<Vec<Board>, ReadError> {
    let mut reader = Reader::new();
    let mut boards = Vec::new();
    for chunk in text.chunks(size) {
        reader.feed(chunk)?;
        boards.extend(reader.take());
    }
    boards.extend(reader.finish()?);
    Ok(boards)
}
