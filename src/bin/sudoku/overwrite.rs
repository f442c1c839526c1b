//! Keeps a command from writing over one of its own inputs.

use std::fs::File;
use std::path::Path;

use same_file::Handle;

use crate::arguments::{Command, CompareArgs, PerPuzzleArgs, SolveArgs, TraceArgs};
use crate::failure::Failure;
use crate::output::file_path;

/// Fails if the command's output is one of its inputs, by any name, link or redirection.
pub fn refuse(command: &Command) -> Result<(), Failure> {
    let (command, inputs, output) = match command {
        Command::Grids(_) | Command::Generate(_) => return Ok(()),
        Command::Solve(SolveArgs { from, to, .. }) => ("solve", vec![&from.input], &to.output),
        Command::Check(PerPuzzleArgs { from, to, .. }) => ("check", vec![&from.input], &to.output),
        Command::Grade(PerPuzzleArgs { from, to, .. }) => ("grade", vec![&from.input], &to.output),
        Command::Trace(TraceArgs { from, to, .. }) => ("trace", vec![&from.input], &to.output),
        Command::Compare(CompareArgs { per_puzzle: PerPuzzleArgs { from, to, .. }, .. }) => {
            ("compare", vec![&from.input], &to.output)
        }
        Command::Judge(judge) => {
            ("judge", judge.files.iter().flat_map(|matches| &matches.0).collect(), &judge.to.output)
        }
        Command::Verify(verify) => (
            "verify",
            [&verify.from.input].into_iter().chain(&verify.puzzles).collect(),
            &verify.to.output,
        ),
        Command::Review(review) => {
            ("review", review.logs.iter().chain(&review.puzzle).collect(), &review.to.output)
        }
    };
    let (written, output) = match file_path(output.as_deref()) {
        Some(path) => (file_at(path), path.display().to_string()),
        None => (Handle::stdout().ok().filter(is_regular), "standard output".to_owned()),
    };
    let Some(written) = written else { return Ok(()) };
    for input in inputs {
        let (read, input) = match input.to_str() {
            Some("-") => (Handle::stdin().ok(), "standard input".to_owned()),
            _ => (file_at(input.as_ref()), format!("the input {}", input.display())),
        };
        if read.as_ref() == Some(&written) {
            return Err(Failure::OutputIsInput { command, output, input });
        }
    }
    Ok(())
}

/// Only a regular file can be lost, and opening a named pipe would wait for its other end.
fn file_at(path: &Path) -> Option<Handle> {
    path.is_file().then_some(())?;
    let file = File::open(path).or_else(|_| File::options().append(true).open(path));
    file.and_then(Handle::from_file).ok()
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}
