//! A module for each command.

mod check;
mod common;
mod compare;
mod generate;
mod grade;
mod grids;
mod judge;
mod review;
mod review_words;
mod solve;
mod trace;
mod verify;

use std::process::ExitCode;

use crate::arguments::Command;
use crate::failure::Failure;

pub fn run(command: Command) -> Result<ExitCode, Failure> {
    crate::overwrite::refuse(&command)?;
    match command {
        Command::Grids(arguments) => grids::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Compare(arguments) => compare::run(arguments),
        Command::Trace(arguments) => trace::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Verify(arguments) => verify::run(arguments),
        Command::Generate(arguments) => generate::run(arguments),
    }
}
