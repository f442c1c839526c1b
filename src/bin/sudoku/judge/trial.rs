//! Judges one run on one puzzle, by the last board that was printed.

use std::process::ExitStatus;

use undoku::board::{Board, Unit};
use undoku::text::{LogReader, Logged};
use undoku::validate::validate;

use super::process::Finished;

/// A program may turn down a puzzle with several solutions, if it says why.
const REFUSALS: [&str; 4] = ["unique", "multiple", "more than one", "ambiguous"];
const LONGEST_ERROR: usize = 200;

pub struct Puzzle {
    pub board: Board,
    pub solutions: u8,
}

pub enum Outcome {
    Passed,
    Failed(String),
    Unclear(String),
    Late,
}

pub struct Trial {
    pub outcome: Outcome,
    /// It printed a board with most of the givens, so it has read the puzzle.
    pub shows_puzzle: bool,
}

impl Trial {
    pub fn of(run: &Finished, Puzzle { board: puzzle, solutions }: &Puzzle) -> Self {
        let Some(status) = run.status else {
            return Self { outcome: Outcome::Late, shows_puzzle: false };
        };
        let text = without_colours(&run.output);
        let errors = without_colours(&run.errors);
        let (last, later_digits) = last_board(&text, puzzle);
        let is_solution = |board: &Board| {
            board.is_full() && givens_kept(board, puzzle) == puzzle.clues() && validate(board).valid
        };
        // A prompt can run into a board and hide its rows, but a solution's digits still prove it.
        let hidden = later_digits.windows(puzzle.values().len()).filter_map(Board::from_values);
        if hidden.chain(last.as_ref().map(|last| last.board)).any(|board| is_solution(&board)) {
            return Self { outcome: Outcome::Passed, shows_puzzle: true };
        }
        let shows_puzzle = last.as_ref().is_some_and(|last| is_like(&last.board, puzzle));
        let is_full = last.as_ref().is_some_and(|last| last.board.is_full());
        let is_refusal = || REFUSALS.iter().any(|word| text.to_lowercase().contains(word));
        let outcome =
            if *solutions == 0 && is_full && shows_puzzle {
                Outcome::Failed("It printed a full board for a puzzle with no solution.".to_owned())
            } else if *solutions == 0 || *solutions > 1 && !is_full && is_refusal() {
                Outcome::Passed
            } else if was_killed(status) {
                Outcome::Unclear("The system killed it, perhaps for lack of memory.".to_owned())
            } else if !is_full && ran_out_of_input(&errors) {
                Outcome::Unclear("It asked for more input than the puzzle.".to_owned())
            } else if later_digits.len() >= puzzle.values().len() {
                Outcome::Unclear(
                    "Its last digits can't be read as a board: print it row by row.".to_owned(),
                )
            } else if !status.success() && !is_full {
                Outcome::Failed(describe_error(status, &errors))
            } else {
                Outcome::Failed(last.map_or("It printed no board.".to_owned(), |last| {
                    describe_fault(&last, puzzle)
                }))
            };
        Self { outcome, shows_puzzle }
    }
}

/// The text without a terminal's escape sequences, whose numbers are no cells.
fn without_colours(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let rest = parts.map(|part| part.split_once(char::is_alphabetic).map_or("", |(_, rest)| rest));
    first.into_iter().chain(rest).collect()
}

/// The last board of the puzzle's size, and the digits on the lines below it.
fn last_board(text: &str, puzzle: &Board) -> (Option<Logged>, Vec<u8>) {
    let mut reader = LogReader::new();
    let boards = reader.feed(text.as_bytes()).and_then(|()| reader.finish());
    let last = boards.unwrap_or_default().pop().filter(|last| last.board.shape() == puzzle.shape());
    let lines_read = if last.is_some() { reader.summary().last_line } else { 0 };
    let later = text.lines().skip(lines_read as usize).flat_map(str::bytes);
    (last, later.filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect())
}

fn givens_kept(board: &Board, puzzle: &Board) -> usize {
    puzzle.filled().filter(|&(cell, digit)| board.get(cell) == Some(digit)).count()
}

fn is_like(board: &Board, puzzle: &Board) -> bool {
    2 * givens_kept(board, puzzle) > puzzle.clues()
}

/// As Python and Java say it.
fn ran_out_of_input(errors: &str) -> bool {
    errors.contains("EOFError")
        || errors.contains("NoSuchElementException") && errors.contains("java.util.Scanner")
}

fn was_killed(status: ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status)
        == Some(signal_hook::consts::SIGKILL);
    #[cfg(not(unix))]
    return status.code().is_none();
}

fn describe_error(status: ExitStatus, errors: &str) -> String {
    // Python's message is its last line and Java's its first, and both indent the stack.
    let mut lines =
        errors.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
    let is_message = |line: &&str| line.contains("Error") || line.contains("Exception");
    let message = lines.clone().rfind(is_message).or(lines.next_back());
    let message: Option<String> = message.map(|line| line.chars().take(LONGEST_ERROR).collect());
    format!(
        "It ended with {status}{}.",
        message.map(|text| format!(" ({text})")).unwrap_or_default()
    )
}

fn describe_fault(Logged { board, strays, .. }: &Logged, puzzle: &Board) -> String {
    let shape = puzzle.shape();
    if let Some(stray) = strays.first() {
        let (row, column) = (stray.cell / shape.size() + 1, stray.cell % shape.size() + 1);
        return format!("It left {} in r{row}c{column}.", stray.text);
    }
    if let Some((cell, digit)) =
        puzzle.filled().find(|&(cell, digit)| board.get(cell) != Some(digit))
    {
        return format!("It changed the given {digit} in {}.", shape.name_of(cell));
    }
    match validate(board).conflicts.first().filter(|_| board.is_full()) {
        Some(clash) => {
            format!(
                "Its answer repeats {} in {}.",
                clash.digit,
                Unit::new(clash.unit, clash.index.into())
            )
        }
        None => format!(
            "The puzzle can be solved, but it left {} of its cells blank.",
            board.blanks().len()
        ),
    }
}
