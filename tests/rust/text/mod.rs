//! The reader and the writers.

mod generated;
mod habits;
mod layouts;
mod logs;
mod lost;
mod neighbours;
mod programs;
mod properties;
mod refusals;
mod samples;
mod small;

use undoku::board::Board;
use undoku::text::{ReadError, Reader, parse};

use crate::support::board;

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

/// Asserts that each text holds `boards`, and nothing else.
fn assert_read(boards: &[&str], texts: &[String]) {
    let boards: Vec<_> = boards.iter().copied().map(board).collect();
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, parse(text.as_bytes())))
        .filter(|(_, read)| read.as_ref() != Ok(&boards))
        .map(|(text, read)| format!("{text}\n=> {read:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// Asserts that each text is refused with a message that starts as given.
fn assert_refused(cases: &[(String, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, start)| (text, start, parse(text.as_bytes()).map_err(|it| it.to_string())))
        .filter(|(_, start, read)| !read.as_ref().is_err_and(|message| message.starts_with(*start)))
        .map(|(text, start, read)| format!("{text}\n=> {read:?}, not {start:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}
