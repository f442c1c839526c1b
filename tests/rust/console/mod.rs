//! The `sudoku` program, run as its users run it.

mod commands;
mod failures;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod output_files;
#[cfg(unix)]
mod overwriting;
mod queens;
mod reading;
mod review;
mod short_forms;
mod verify;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku");
const OLDER: &str = "an older file";

/// A working folder of its own, with an older `sudoku.txt` in it.
struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("sudoku.txt", OLDER);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// The program with `arguments`, which are split at spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).args(arguments.split_whitespace());
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }
}

/// The output of a run that must succeed and say nothing else.
fn sudoku(arguments: &str, input: &str) -> String {
    let Ran { status, out, err } = Folder::new().run(arguments, input);
    assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
    out
}
