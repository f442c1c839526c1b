//! A solver's log: boards of one size, among any other output. A board is a run of cells, a list of
//! them, or a row to a line. People paste logs cut and interleaved, so whatever is no whole board is
//! skipped and counted. No board is ever made from the rows of two.

mod boards;
mod drawn;
mod logged;
mod piece;
mod rows;
mod tokenizer;

use super::error::ReadError;
use super::lines::LineSplitter;
use boards::Log;
pub use logged::{LogSummary, Logged, Stray};

/// Reads the boards in a solver's output, which comes in chunks that may be cut anywhere.
///
/// ```
/// let mut reader = undoku::text::LogReader::new();
/// reader.feed(b"[[0, 4, 0, 0], [3, 0, 2, 4], [4, 0, 1, 2], [1, 2, 4, 0]]\nTrying 5\n")?;
/// reader.feed(b"[[5, 4, 0, 0], [3, 0, 2, 4], [4, 0, 1, 2], [1, 2, 4, 0]]\n[[2, 4, 0")?;
/// let log = reader.finish()?;
/// assert_eq!((log.len(), log[1].strays[0].text.as_str()), (2, "5"));
/// assert!(reader.summary().is_end_cut);
/// # Ok::<(), undoku::text::ReadError>(())
/// ```
#[derive(Default)]
pub struct LogReader {
    lines: LineSplitter,
    log: Log,
}

impl LogReader {
    /// A reader at the start of a log.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk. It fails only for a workbook, or a line that is over the limit.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.lines.feed(Some(chunk), &mut self.log)
    }

    /// The boards completed since the last call.
    pub fn take(&mut self) -> Vec<Logged> {
        std::mem::take(&mut self.log.boards)
    }

    /// Ends the log and returns the boards not yet taken. A log with no whole board is an error.
    pub fn finish(&mut self) -> Result<Vec<Logged>, ReadError> {
        self.lines.feed(None, &mut self.log)?;
        self.log.finish()?;
        Ok(self.take())
    }

    /// What has been read so far.
    pub fn summary(&self) -> LogSummary {
        self.log.summary()
    }
}

impl std::fmt::Debug for LogReader {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.summary().fmt(formatter)
    }
}
