//! The errors that end the program with status 2.

use std::io;

use undoku::backtrack::QueensError;
use undoku::generate::GenerateError;
use undoku::grade::GradeError;
use undoku::grids::GridsError;
use undoku::review::ReviewError;
use undoku::text::ReadError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("cannot read {name}: {}", reason(cause))]
    Read { name: String, cause: io::Error },
    #[error("{name}: {cause}")]
    Text { name: String, cause: ReadError },
    #[error(transparent)]
    Queens(#[from] QueensError),
    #[error(
        "cannot write {output}: it is the same file as {input}; \
         write to another file, as in: sudoku {command} INPUT -o OUTPUT"
    )]
    OutputIsInput { command: &'static str, output: String, input: String },
    #[error("puzzle {number}: {cause}")]
    Grade { number: u64, cause: GradeError },
    #[error("{name}: {cause}")]
    Review { name: String, cause: ReviewError },
    #[error("cannot write {name}: {}", reason(cause))]
    Write { name: String, cause: io::Error },
    #[error("cannot format the output: {0}")]
    Format(#[source] io::Error),
    #[error("cannot run a thread: {}", reason(.0))]
    Thread(#[source] io::Error),
    #[error("seed {seed}: {cause}")]
    Generate { seed: u32, cause: GenerateError },
    #[error(transparent)]
    Grids(#[from] GridsError),
}

impl Failure {
    pub const STATUS: u8 = 2;

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { cause, .. } if cause.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// The system's words for `error`, without its number.
pub fn reason(error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::IsADirectory {
        return "it is a folder, not a file".to_owned();
    }
    let words = error.to_string();
    words.split(" (os error").next().unwrap_or(&words).to_lowercase()
}
