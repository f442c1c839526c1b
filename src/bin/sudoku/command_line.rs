//! Reads the command line, with its two short forms.

use std::ffi::OsString;

use clap::Parser;
use clap::error::ErrorKind;
use undoku::grids::FIRST_DIGIT;

use crate::arguments::{BoardOutput, Command, GridsArgs, InputArg, SolveArgs, Threads};
use crate::failure::Failure;
use crate::format::Format;
use crate::values;

const SHORT_FORM_OUTPUT: &str = "sudoku.txt";

const EXAMPLES: &str = "\
Examples:
  sudoku -c 1000000                  a million complete grids, to sudoku.txt
  sudoku -s puzzles.txt              their solutions, to sudoku.txt
  sudoku generate -n 5 --seed 1      five puzzles, the same on every run
  sudoku generate | sudoku compare   compare two strategies on a new puzzle

Exit status:
  0  success
  1  a puzzle has no solution (check, grade: not exactly one), or review, judge or verify found a fault
  2  bad arguments, unreadable input, an output that is also an input, or a failed write;
     an existing output file is left unchanged";

/// Solve, check, grade and generate Sudoku puzzles, and count what backtracking costs.
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true)]
struct CommandLine {
    /// Write N distinct complete grids, top-left digit 7, to sudoku.txt
    #[arg(short = 'c', value_name = "N", value_parser = values::grid_count)]
    #[arg(allow_hyphen_values = true, conflicts_with = "solve")]
    create: Option<u64>,
    /// Write a solution of each puzzle in FILE to sudoku.txt
    #[arg(short, value_name = "FILE")]
    solve: Option<OsString>,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The command that was asked for, with `-c` and `-s` spelt out. Help and version exit here.
pub fn parse() -> Result<Command, Failure> {
    let line = CommandLine::try_parse_from(std::env::args_os().map(escape_leading_dash))
        .map_err(one_line)?;
    let to = BoardOutput { output: Some(SHORT_FORM_OUTPUT.into()), format: Format::Rows };
    match (line.command, line.create, line.solve) {
        (Some(command), ..) => Ok(command),
        (_, Some(count), _) => Ok(Command::Grids(GridsArgs { count, first: FIRST_DIGIT, to })),
        (_, _, Some(input)) => Ok(Command::Solve(SolveArgs {
            from: InputArg { input },
            to,
            threads: Threads::default(),
        })),
        _ => Err(Failure::Usage("give -c, -s or a command; sudoku --help lists them".to_owned())),
    }
}

/// Keeps a puzzle that starts with a dash for a blank from being taken for an option.
fn escape_leading_dash(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        text.starts_with('-') && text.len() > 40 && !text.contains(|c: char| c.is_alphabetic())
    };
    argument.to_str().filter(is_puzzle).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

/// clap's message and its tips, without the usage that it prints below them.
fn one_line(error: clap::Error) -> Failure {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let wanted =
        paragraphs.take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let joined: Vec<_> =
        wanted.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    Failure::Usage(joined.join("; "))
}
