//! Accounts for the lines that hold no board.

use super::TextError;
use super::sheet::{check_form, check_remains, is_header, is_letter};

/// More lines than a board's rows can keep waiting.
const MOST_WAITING: usize = 200;
/// How many kinds of line are told apart. Any further kinds count as one, which never recurs.
const MOST_KINDS: usize = 64;
const LONGEST_KEPT: usize = 2000;
const LONGEST_SHOWN: usize = 60;

/// The lines between puzzles that were passed over, apart from comments, empty lines, rules and
/// titles that recur.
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

#[derive(Debug, Default)]
pub(super) struct OtherLines {
    /// The latest lines, some of which may yet turn out to be rows of a board.
    waiting: Vec<(u64, Vec<u8>)>,
    kinds: Vec<Kind>,
    has_board: bool,
    /// How many boards had other lines between them and the board before.
    gaps: u64,
    /// The line of the latest puzzle, if that was a run.
    pub neighbour: Vec<u8>,
}

/// The lines that start with the same word, numbers aside.
#[derive(Debug, Default)]
struct Kind {
    start: Option<Vec<u8>>,
    is_above_first_board: bool,
    /// The first of them below the first board.
    first: (u64, Vec<u8>),
    /// How many are below the first board, and how many of those are above the latest.
    below: u64,
    between: u64,
}

impl OtherLines {
    /// Refuses a line that has lost its puzzle.
    pub(super) fn check(&self, line: u64, raw: &[u8]) -> Result<(), TextError> {
        let (text, start) = (kept(raw), Some(start_of(kept(raw))));
        let recurs = self.kinds.iter().any(|kind| kind.is_above_first_board && kind.start == start);
        check_form(line, text, &self.neighbour, recurs)?;
        check_remains(line, text)
    }

    /// Takes a line that is skipped, unless it turns out to be part of a board.
    pub(super) fn note(&mut self, line: u64, raw: &[u8]) {
        self.waiting.push((line, kept(raw).into()));
        if self.waiting.len() == 2 * MOST_WAITING {
            self.count_until(self.waiting[MOST_WAITING].0);
        }
    }

    /// Takes a board with its first and last lines. `raw` is its line, if it is a run.
    pub(super) fn note_board(
        &mut self,
        (first, last): (u64, u64),
        raw: &[u8],
    ) -> Result<(), TextError> {
        kept(raw).clone_into(&mut self.neighbour);
        if !self.has_board {
            // A sheet's first rows may have lost their puzzles too. Above its header, words are a title.
            let header = self.waiting.iter().position(|(_, text)| is_header(text));
            for (line, text) in &self.waiting[header.map_or(0, |header| header + 1)..] {
                if header.is_some()
                    || !text
                        .iter()
                        .find(|&&byte| byte != b'"')
                        .is_some_and(|&first| is_letter(first))
                {
                    check_form(*line, text, &self.neighbour, false)?;
                }
            }
        }
        self.count_until(first);
        self.waiting.retain(|&(line, _)| line > last);
        self.has_board = true;
        self.gaps += u64::from(self.kinds.iter().any(|kind| kind.between < kind.below));
        self.kinds.iter_mut().for_each(|kind| kind.between = kind.below);
        Ok(())
    }

    /// Counts the waiting lines above line `end`.
    pub(super) fn count_until(&mut self, end: u64) {
        for (line, text) in self.waiting.extract_if(.., |(line, _)| *line < end) {
            let start = Some(start_of(&text));
            let index =
                self.kinds.iter().position(|kind| kind.start == start || kind.start.is_none());
            let index = index.unwrap_or(self.kinds.len());
            if index == self.kinds.len() {
                self.kinds
                    .push(Kind { start: start.filter(|_| index < MOST_KINDS), ..Kind::default() });
            }
            let kind = &mut self.kinds[index];
            kind.is_above_first_board |= !self.has_board && kind.start.is_some();
            if kind.below == 0 {
                kind.first = (line, text);
            }
            kind.below += u64::from(self.has_board);
        }
    }

    pub(super) fn skipped(&self) -> Option<Skipped> {
        // A title stands above the first puzzle too, and a caption below the last.
        let is_caption = |kind: &Kind| {
            kind.start.is_some() && kind.between >= self.gaps && kind.below > kind.between
        };
        let kinds = self
            .kinds
            .iter()
            .filter(|kind| kind.between > 0 && !kind.is_above_first_board && !is_caption(kind));
        let (line, text) = kinds.clone().map(|kind| &kind.first).min()?;
        let text = String::from_utf8_lossy(text.trim_ascii()).chars().take(LONGEST_SHOWN).collect();
        Some(Skipped { count: kinds.map(|kind| kind.between).sum(), line: *line, text })
    }
}

/// `text` to the end of its first word, without numbers and spaces.
fn start_of(text: &[u8]) -> Vec<u8> {
    let mut start = Vec::new();
    for &byte in text {
        if !is_letter(byte) && start.last().is_some_and(|&last| is_letter(last)) {
            break;
        }
        start.extend((!b"0123456789. ".contains(&byte)).then_some(byte));
    }
    start
}

fn kept(raw: &[u8]) -> &[u8] {
    let raw = raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(raw);
    &raw[..raw.len().min(LONGEST_KEPT)]
}
