//! The console program: the only code that knows files and threads.
//!
//! Every command works the same way. Batches come from `input` or from a count, `workers` turn each
//! into text in some `format`, and a `report` writes that text in order to the `output`.

mod arguments;
mod atomic_file;
mod batch;
mod command_line;
mod commands;
mod duplicates;
mod failure;
mod format;
mod input;
mod interrupt;
mod judge;
mod output;
mod overwrite;
mod progress;
mod report;
mod stderr;
mod values;
mod workers;

use std::process::ExitCode;

use failure::Failure;

fn main() -> ExitCode {
    match command_line::parse().and_then(commands::run) {
        Ok(status) => status,
        // The reader at the other end, such as `head`, has all that it wants.
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            stderr::print_line(failure);
            ExitCode::from(Failure::STATUS)
        }
    }
}
