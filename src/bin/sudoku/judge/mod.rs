//! Judges a program in any language by what it prints for each puzzle of the battery.
//!
//! `template` makes the command, `process` runs it once, and `trial` judges that run. A failure is
//! held against a program only once it has shown that it reads the puzzle as it is given.

mod process;
mod template;
mod trial;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use serde::Serialize;
use undoku::board::{Board, Shape};
use undoku::text::Layout;

pub use process::end_all;
pub use template::Template;
use trial::{Outcome, Puzzle, Trial};

/// The page's judges import this file too.
const BATTERY: &str = include_str!("battery.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Wrong,
    Unknown,
}

pub struct Judgement {
    pub verdict: Verdict,
    /// The puzzle that it failed, or that left a doubt.
    pub puzzle: Option<Board>,
    pub summary: String,
}

pub struct Judge {
    pub shape: Shape,
    pub layout: Layout,
    pub timeout: Duration,
}

impl Judge {
    /// Fails if `command` can't be started.
    pub fn judge(&self, command: &[OsString]) -> io::Result<Judgement> {
        let battery = battery(self.shape);
        let judgement =
            |verdict, (puzzle, summary)| Judgement { verdict, puzzle: Some(puzzle), summary };
        let (mut failure, mut doubt, mut has_read, mut has_solved) = (None, None, false, false);
        for puzzle in &battery {
            let Trial { outcome, shows_puzzle } = self.try_puzzle(command, puzzle, self.layout)?;
            has_read |= shows_puzzle;
            match outcome {
                Outcome::Passed => has_solved |= shows_puzzle && puzzle.solutions > 0,
                Outcome::Failed(cause) => failure = failure.or(Some((puzzle.board, cause))),
                Outcome::Unclear(cause) => doubt = doubt.or(Some((puzzle.board, cause))),
                Outcome::Late => {
                    let cause = format!("It did not end within {} s.", self.timeout.as_secs_f64());
                    doubt = doubt.or(Some((puzzle.board, cause)));
                    // The later puzzles are harder, and each would cost as long.
                    if puzzle.solutions > 0 {
                        break;
                    }
                }
            }
            if has_read && failure.is_some() {
                break;
            }
        }
        let verdict = if failure.is_some() { Verdict::Wrong } else { Verdict::Unknown };
        let Some((puzzle, cause)) = failure.or(doubt) else {
            let summary = format!("It passed all {} puzzles.", battery.len());
            return Ok(Judgement { verdict: Verdict::Right, puzzle: None, summary });
        };
        let (other, name) = if self.layout == Layout::Rows {
            (Layout::Line, "line")
        } else {
            (Layout::Rows, "rows")
        };
        let excuse = if !has_solved
            && matches!(self.try_puzzle(command, &battery[0], other)?.outcome, Outcome::Passed)
        {
            format!("It solves a puzzle in the other layout, so try --input {name}.")
        } else if verdict == Verdict::Wrong && !has_read {
            "It never printed a board of the given puzzle, so it may not read it from standard input."
                .to_owned()
        } else {
            return Ok(judgement(verdict, (puzzle, cause)));
        };
        Ok(judgement(Verdict::Unknown, (puzzle, format!("{cause} {excuse}"))))
    }

    fn try_puzzle(
        &self,
        command: &[OsString],
        puzzle: &Puzzle,
        layout: Layout,
    ) -> io::Result<Trial> {
        let mut input = Vec::new();
        layout.write(&puzzle.board, true, &mut input);
        Ok(Trial::of(&process::run(command, &input, self.timeout)?, puzzle))
    }
}

/// The first is the easiest.
fn battery(shape: Shape) -> Vec<Puzzle> {
    let puzzles = BATTERY.lines().filter_map(|line| {
        let (board, solutions) = line.split_once(' ')?;
        Some(Puzzle {
            board: Board::from_line(board.as_bytes())?,
            solutions: solutions.parse().ok()?,
        })
    });
    puzzles.filter(|puzzle| puzzle.board.shape() == shape).collect()
}
