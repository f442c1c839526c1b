//! Counts the lines that hold no board.

use super::chars::{SPACES, after, start};
use super::lines::{IS_FOR_FILES, Line};

/// How many kinds of line are told apart. Any further kinds count as the last.
const MOST_KINDS: usize = 64;

/// The lines that were passed over between puzzles, or that may be what is left of the first puzzle
/// or the last. Comments, empty lines, rules and titles that recur don't count.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Skipped {
    /// How many there are.
    pub count: u64,
    /// The number of the first, from 1.
    pub line: u64,
    /// The start of its text.
    pub text: String,
}

#[derive(Default)]
pub struct SkippedLines {
    kinds: Vec<Kind>,
    has_board: bool,
}

/// The lines that start with the same word. Those that may be what is left of a puzzle have none.
struct Kind {
    word: String,
    first: Line,
    /// How many are above the first board, how many below it, and how many of those above the latest.
    above: u64,
    below: u64,
    between: u64,
}

impl SkippedLines {
    /// Takes a line that has no board. One that starts with a number, or `has_cells`, may be what is
    /// left of a puzzle. One with no letter or digit is ignored.
    pub fn note(&mut self, number: u64, text: &str, has_cells: bool) {
        if !IS_FOR_FILES {
            return;
        }
        let is_in_word = |it: char| it.is_ascii_alphabetic() || !it.is_ascii();
        let Some(at) = text.find(|it: char| is_in_word(it) || it.is_ascii_digit()) else { return };
        let letters =
            after(text, at).chars().take(20).take_while(|&it| !has_cells && is_in_word(it));
        let word: String = letters.collect();
        let index = self.kinds.iter().position(|kind| kind.word == word).unwrap_or_else(|| {
            if self.kinds.len() < MOST_KINDS {
                let first = Line { number, text: start(SPACES.trim(text), 60) };
                self.kinds.push(Kind { word, first, above: 0, below: 0, between: 0 });
            }
            self.kinds.len() - 1
        });
        let kind = &mut self.kinds[index];
        *if self.has_board { &mut kind.below } else { &mut kind.above } += 1;
    }

    pub fn note_board(&mut self) {
        self.has_board = true;
        self.kinds.iter_mut().for_each(|kind| kind.between = kind.below);
    }

    /// What was skipped in a text of so many `boards`.
    pub fn report(&self, boards: u64) -> Option<Skipped> {
        let counted = |kind: &Kind| {
            // A title or a caption stands between every two puzzles, and at one end.
            let recurs =
                kind.between >= boards.max(2) - 1 && kind.above + kind.below > kind.between;
            match kind.word.is_empty() {
                true if !recurs => kind.above + kind.below,
                _ if recurs || kind.above > 0 => 0,
                _ => kind.between,
            }
        };
        let first = &self.kinds.iter().find(|kind| counted(kind) > 0)?.first;
        let count = self.kinds.iter().map(counted).sum();
        Some(Skipped { count, line: first.number, text: first.text.clone() })
    }
}
