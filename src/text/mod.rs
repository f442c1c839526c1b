//! Reading and writing puzzles.
//!
//! The reader knows a short list of named [`Format`]s, with a file for each in `formats/`. A format
//! matches a block of lines exactly, or declines. Nothing is padded, cut or guessed: text that no
//! format matches is refused with the nearest one's cause, and text with two readings as ambiguous.
//!
//! 1. `lines` cuts bytes into lines, and `fold` gives ASCII for look-alike characters.
//! 2. `scanner` sends each line to a format, or adds it to a `block` of rows.
//! 3. A format cuts its lines into `row`s of cells, and `table` says which boards those rows are.
//! 4. `found` drops solutions and keeps the boards to one size. `skipped` counts the other lines.
//!
//! `plain` is a fast path for the two [`Layout`]s that are written. A solver's `log` has a reader of
//! its own, which skips what this one would refuse.

mod block;
mod cell;
mod chars;
mod columns;
mod error;
mod fold;
mod format;
mod formats;
mod found;
mod labels;
mod layout;
mod leftovers;
mod lines;
mod log;
mod margins;
mod misfit;
mod plain;
mod reader;
mod row;
mod scanner;
mod skipped;
mod table;
mod title;

pub use error::ReadError;
pub use format::Format;
pub use layout::Layout;
pub use lines::MAX_LINE_BYTES;
pub use log::{LogReader, LogSummary, Logged, Stray};
pub use reader::{ReadSummary, Reader, parse, parse_one};
pub use skipped::Skipped;
