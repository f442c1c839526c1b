//! The commands and their arguments.

use std::ffi::OsString;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand};
use undoku::backtrack::{DEFAULT_MAX_STEPS, Goal, Strategy};
use undoku::board::{Digit, Shape};
use undoku::generate::Symmetry;
use undoku::grade::Difficulty;
use undoku::grids::FIRST_DIGIT;
use undoku::text::Layout;

use crate::format::Format;
use crate::judge::Template;
use crate::values;

#[derive(Subcommand)]
pub enum Command {
    /// Write distinct complete grids
    #[command(after_help = "Example:\n  sudoku grids 1000 --first 3 --format rows -o grids.txt")]
    Grids(GridsArgs),
    /// Write a solution of each puzzle; a puzzle with no solution is written unchanged
    #[command(after_help = "Example:\n  sudoku solve puzzles.txt --format csv -o solved.csv")]
    Solve(SolveArgs),
    /// Say whether each puzzle has one solution, several, none, or givens that clash
    #[command(after_help = "Example:\n  sudoku check puzzles.txt | grep -v ^unique")]
    Check(PerPuzzleArgs),
    /// Say how hard each puzzle is for a person, and which techniques it takes
    #[command(after_help = "Example:\n  sudoku generate -n 10 | sudoku grade")]
    Grade(PerPuzzleArgs),
    /// Count the placements, undos and lookups of backtracking strategies, on Sudoku or queens:N
    #[command(
        after_help = "Examples:\n  sudoku compare puzzles.txt --strategies naive,book,mrv-degree-lcv-fc\n  \
        sudoku compare queens:8 --all"
    )]
    Compare(CompareArgs),
    /// List every step that a strategy takes on one Sudoku, or on queens:N
    #[command(after_help = "Example:\n  sudoku trace puzzle.txt --strategy book | head -n 20")]
    Trace(TraceArgs),
    /// Make puzzles that have exactly one solution
    #[command(
        after_help = "Examples:\n  sudoku generate -n 10 --difficulty hard --symmetry rotate\n  \
        sudoku generate --size 4 --undos naive=5..8\n  \
        sudoku generate --clues 50..81 --undos naive=10..20\n  \
        sudoku generate --undos naive=100000.. --undos optimized=0"
    )]
    Generate(GenerateArgs),
    /// Find a solver's mistake from its log: the board, printed at each recursive call
    #[command(after_help = "Examples:\n  java Solver | sudoku review\n  \
        sudoku review logs/*.txt --puzzle puzzle.txt --expect naive --format csv")]
    Review(ReviewArgs),
    /// Run solvers in any language on test puzzles, and say which are right. This is no sandbox
    #[command(
        after_help = "Each program gets a puzzle on standard input, and the last board that it \
        prints is its result. It runs with all your rights.\n\n\
        Example:\n  sudoku judge submissions/*.py --run \"python3 {}\" --format csv -o marks.csv"
    )]
    Judge(JudgeArgs),
    /// Check a program's output: complete, valid and distinct grids, or the solutions of puzzles
    #[command(after_help = "Examples:\n  sudoku verify sudoku.txt --count 1000000 --first 7\n  \
        sudoku verify sudoku.txt --puzzles puzzles.txt")]
    Verify(VerifyArgs),
}

#[derive(Args)]
pub struct GridsArgs {
    /// The number of grids, from 1 to 10,000,000
    #[arg(value_name = "N", value_parser = values::grid_count, allow_negative_numbers = true)]
    pub count: u64,
    /// The top-left digit
    #[arg(long, value_name = "D", value_parser = values::digit, default_value_t = FIRST_DIGIT)]
    pub first: Digit,
    #[command(flatten)]
    pub to: BoardOutput,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub from: InputArg,
    #[command(flatten)]
    pub to: BoardOutput,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct PerPuzzleArgs {
    #[command(flatten)]
    pub from: InputArg,
    #[command(flatten)]
    pub to: TableOutput,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct CompareArgs {
    #[arg(help = format!("Any of {}", Strategy::naming_rule()))]
    #[arg(long, value_name = "STRATEGIES", value_parser = values::strategy, value_delimiter = ',')]
    #[arg(default_value = "naive,optimized")]
    pub strategies: Vec<Strategy>,
    #[command(flatten)]
    pub extent: Extent,
    #[command(flatten)]
    pub per_puzzle: PerPuzzleArgs,
}

#[derive(Args)]
pub struct TraceArgs {
    #[command(flatten)]
    pub from: InputArg,
    #[arg(help = format!("One of {}", Strategy::naming_rule()))]
    #[arg(long, value_name = "STRATEGY", value_parser = values::strategy, default_value = "naive")]
    pub strategy: Strategy,
    #[command(flatten)]
    pub extent: Extent,
    #[command(flatten)]
    pub to: TableOutput,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct GenerateArgs {
    /// The number of puzzles
    #[arg(short = 'n', long, value_name = "N", value_parser = values::puzzle_count, default_value_t = 1)]
    pub count: u64,
    /// The first puzzle's seed; each later puzzle's is one higher [default: random]
    #[arg(long, value_name = "S", value_parser = values::seed)]
    pub seed: Option<u32>,
    /// The number of rows: 4, 6 or 9
    #[arg(long, value_name = "N", value_parser = values::shape, default_value = "9")]
    pub size: Shape,
    /// One of easy, medium, hard and expert; only for size 9
    #[arg(long, value_name = "LEVEL")]
    pub difficulty: Option<Difficulty>,
    /// One of none, rotate (a half turn) and mirror (left to right)
    #[arg(long, value_name = "KIND", default_value = "none")]
    pub symmetry: Symmetry,
    /// The number of givens, as an inclusive range such as 50..81, 50.. or ..30
    #[arg(long, value_name = "RANGE", value_parser = values::range)]
    pub clues: Option<RangeInclusive<u64>>,
    /// The number of undos that a strategy makes, such as naive=10..20; may be repeated
    #[arg(long, value_name = "STRATEGY=RANGE", value_parser = values::undos, value_delimiter = ',')]
    pub undos: Vec<(Strategy, RangeInclusive<u64>)>,
    #[command(flatten)]
    pub to: BoardOutput,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// A file for each log, or - for standard input
    #[arg(value_name = "INPUT", default_value = "-")]
    pub logs: Vec<OsString>,
    /// The puzzle that the solvers were given, or a file that holds it
    #[arg(long, value_name = "PUZZLE")]
    pub puzzle: Option<OsString>,
    /// The runs were cut off, so only going deeper from a clash counts as a failure
    #[arg(long)]
    pub stopped: bool,
    /// The strategy whose steps each solver must make
    #[arg(long, value_name = "STRATEGY", value_parser = values::strategy)]
    pub expect: Option<Strategy>,
    #[command(flatten)]
    pub to: TableOutput,
}

#[derive(Args)]
pub struct JudgeArgs {
    /// The programs; * and ? are expanded on every system
    #[arg(value_name = "FILE", required = true, value_parser = values::files())]
    pub files: Vec<values::Files>,
    /// The command for each file, with {} in place of its name; no shell runs it
    #[arg(long, value_name = "COMMAND")]
    pub run: Template,
    /// The number of rows: 4, 6 or 9
    #[arg(long, value_name = "N", value_parser = values::shape, default_value = "9")]
    pub size: Shape,
    /// The puzzle's layout: rows has spaces and 0 for a blank, line has . for a blank
    #[arg(long, value_name = "LAYOUT", value_parser = values::layout(), default_value = "rows")]
    pub input: Layout,
    /// The seconds that a program may take for one puzzle
    #[arg(long, value_name = "S", value_parser = values::seconds, allow_negative_numbers = true)]
    #[arg(default_value = "10")]
    pub timeout: Duration,
    #[command(flatten)]
    pub to: TableOutput,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct VerifyArgs {
    #[command(flatten)]
    pub from: InputArg,
    /// The number of boards that there must be
    #[arg(long, value_name = "N", value_parser = values::puzzle_count)]
    pub count: Option<u64>,
    /// The top-left digit that each must have
    #[arg(long, value_name = "D", value_parser = values::digit)]
    pub first: Option<Digit>,
    /// The puzzles that they must solve, in order; without it, the boards must be distinct
    #[arg(long, value_name = "FILE")]
    pub puzzles: Option<OsString>,
    #[command(flatten)]
    pub to: TableOutput,
}

#[derive(Args)]
pub struct InputArg {
    /// A file, a puzzle, or - for standard input
    #[arg(default_value = "-")]
    pub input: OsString,
}

#[derive(Args)]
pub struct BoardOutput {
    /// Write to FILE instead of standard output; it is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The output format
    #[arg(long, value_enum, default_value = "line")]
    pub format: Format,
}

#[derive(Args)]
pub struct TableOutput {
    /// Write to FILE instead of standard output; it is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The output format
    #[arg(long, value_parser = values::table_format(), default_value = "line")]
    pub format: Format,
}

#[derive(Args)]
pub struct Extent {
    /// Go on after a solution, and find them all
    #[arg(long)]
    all: bool,
    /// Stop a run after this many steps
    #[arg(long, value_name = "N", value_parser = values::step_limit, allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_MAX_STEPS)]
    pub max_steps: u64,
}

impl Extent {
    pub fn goal(&self) -> Goal {
        if self.all { Goal::All } else { Goal::First }
    }
}

#[derive(Args, Default)]
pub struct Threads {
    /// The number of worker threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads, allow_negative_numbers = true)]
    threads: Option<usize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }
}
