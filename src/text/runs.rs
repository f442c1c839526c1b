//! Whole puzzles within one line: runs of 81 cells, with anything around them.

use super::ReadError;
use super::line::Line;
use super::symbols::{board_of, count, find, groups, is_blank, is_cell, is_separator, is_wordless};
use super::title::first_stray;
use crate::board::Board;

/// No id, date or rating has this many cells in a run, so a run that does was meant as a puzzle.
const LONG: usize = 40;
/// So near to 81 that cells beside it are more likely an id or a rating than the rest of it.
pub(super) const NEARLY_WHOLE: usize = 70;
/// From this many cells, a run that is much of it one blank was meant as a puzzle too.
const SHORT: usize = 24;

/// The puzzles that `line` holds as runs, or `None` if it has no run. `previous` is the latest
/// puzzle before it.
///
/// Only the first run counts, except in markup, which may put a whole collection on one line. A
/// solution beside its puzzle never counts, on whichever side it stands.
pub(super) fn puzzles(
    line: Line,
    mut previous: Option<Board>,
) -> Result<Option<Vec<Board>>, ReadError> {
    let mut words = line.text.split(|&byte| ends_word(byte)).filter(|word| is_attempt(word));
    let Some(first) = words.next() else { return Ok(None) };
    if first.len() != 81 && is_wordless(line.text) {
        let cells = count(line.text, is_cell);
        if cells <= 81 && (cells == first.len() || first.len() < NEARLY_WHOLE) {
            // It may be one piece of a puzzle that white space has broken up.
            return Ok(None);
        }
    }
    let start = line.text.trim_ascii_start();
    let in_markup =
        matches!(start.first(), Some(b'<' | b'[' | b'{' | b'"')) || opens_strings(start);
    if !in_markup {
        // A puzzle written with spaces may come before its solution.
        let before = &line.text[..first.as_ptr().addr() - line.text.as_ptr().addr()];
        let spaced = long_stretch(before)
            .map(|cells| board_of(&cells).ok_or(ReadError::cell_count(line.number, cells.len())));
        let board = spaced.unwrap_or_else(|| read(line, first))?;
        let second = (board.clues() == 81).then(|| read(line, words.next()?).ok()).flatten();
        return Ok(Some(vec![second.filter(|puzzle| completes(&board, puzzle)).unwrap_or(board)]));
    }
    let labelled = [&b"solution"[..], b"other"]
        .iter()
        .any(|key| start[1..].get(..key.len()).is_some_and(|word| word.eq_ignore_ascii_case(key)));
    previous = previous.filter(|_| labelled);
    let mut boards = Vec::new();
    for word in [first].into_iter().chain(words) {
        let board = read(line, word)?;
        if !previous.is_some_and(|puzzle| completes(&board, &puzzle)) {
            boards.pop_if(|grid| completes(grid, &board));
            boards.push(board);
            previous = Some(board);
        }
    }
    Ok(Some(boards))
}

/// Whether a bracket in `text` opens with a string, as a list or an object in code does.
fn opens_strings(text: &[u8]) -> bool {
    let mut insides = text.split(|byte| b"[{(".contains(byte)).skip(1);
    insides.any(|inside| inside.trim_ascii_start().starts_with(b"\""))
}

/// The puzzle that `line` holds among words as evenly spaced cells, if it does.
pub(super) fn spaced_puzzle(line: Line) -> Result<Option<Board>, ReadError> {
    let stretch = long_stretch(line.text);
    if let Some(board) = stretch.as_deref().and_then(board_of) {
        return Ok(Some(board));
    }
    let stray = first_stray(line).filter(|_| is_nearly_a_puzzle(line.text));
    stray
        .or(stretch.map(|cells| ReadError::cell_count(line.number, cells.len())))
        .map_or(Ok(None), Err)
}

/// The cells of the first long stretch of equal groups in `text`.
fn long_stretch(text: &[u8]) -> Option<Vec<u8>> {
    let is_long = |cells: &[u8]| cells.len() >= LONG && has_digits(cells);
    text.split(|&byte| ends_word(byte) && !is_separator(byte)).find_map(|clause| {
        let (mut cells, mut width) = (Vec::new(), 0);
        for group in groups(clause) {
            if group.len() != width || !is_wordless(group) {
                if is_long(&cells) {
                    break;
                }
                cells.clear();
                width = group.len();
            }
            if is_wordless(group) {
                cells.extend_from_slice(group);
            }
        }
        is_long(&cells).then_some(cells)
    })
}

fn ends_word(byte: u8) -> bool {
    is_separator(byte)
        || matches!(byte, b':' | b'=' | b'&' | b'/' | b'#' | b'<' | b'>' | b'\\')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

/// Whether `word` is a puzzle, or a faulty one, and not a rule, a hash or other text.
fn is_attempt(word: &[u8]) -> bool {
    if word.len() < LONG {
        let is_common = |&mark: &u8| {
            is_blank(mark) && 3 * word.iter().filter(|&&cell| cell == mark).count() >= word.len()
        };
        // 27 cells are a band, which may be one of three.
        let is_long_enough = word.len() >= SHORT && has_digits(word) || has_dotted_gaps(word);
        return is_long_enough
            && word.len() != 27
            && is_wordless(word)
            && word.iter().any(is_common);
    }
    if is_wordless(word) {
        let is_rule = word.iter().all(|byte| b"-_*".contains(byte));
        return !is_rule && (word.len() == 81 || has_digits(word));
    }
    run_in(word).is_some()
        || has_digits(word) && (matches!(word.len(), 81 | 256) || is_nearly_a_puzzle(word))
}

/// Whether `word` is longer than a row, with digits between runs of dots. No number, date or leader
/// to a page number is.
fn has_dotted_gaps(word: &[u8]) -> bool {
    let gaps = word.split(u8::is_ascii_digit).filter(|gap| gap.starts_with(b".."));
    word.len() > 9 && gaps.count() >= 2 && count(word, |byte| byte.is_ascii_digit()) >= 3
}

/// Whether `text` would be about one puzzle if a few kinds of character in it were cells.
fn is_nearly_a_puzzle(text: &[u8]) -> bool {
    let mut kinds = Vec::new();
    for &byte in text {
        if !is_cell(byte) && !is_separator(byte) && !kinds.contains(&byte) {
            kinds.push(byte);
        }
    }
    kinds.len() <= 3
        && count(text, |byte| !is_separator(byte)) >= NEARLY_WHOLE
        && count(text, |byte| byte.is_ascii_digit()) > 8
}

/// Whether there are more digits than a rule with a number in it has.
fn has_digits(text: &[u8]) -> bool {
    count(text, |byte| byte.is_ascii_digit()) > 4
}

/// The 81 cells in `word`, if it has just those and letters.
fn run_in(word: &[u8]) -> Option<&[u8]> {
    // In a link, the question mark after the path starts the query.
    let word = match word.iter().position(|&byte| byte == b'?') {
        Some(mark) if word.len() - mark == 82 => &word[mark + 1..],
        _ => word,
    };
    let mut runs = word.split(|&byte| !is_cell(byte)).filter(|run| !run.is_empty());
    runs.next().filter(|run| run.len() == 81 && runs.next().is_none())
}

fn read(line: Line, word: &[u8]) -> Result<Board, ReadError> {
    let is_query = word.len() != 82 || find(line.text, b"/?").is_some();
    if let Some(board) = run_in(word).filter(|_| is_query || !is_wordless(word)).and_then(board_of)
    {
        return Ok(board);
    }
    Err(match word.iter().find(|&&byte| !is_cell(byte)) {
        Some(&stray) if word.len() != 256 => line.not_a_cell(&[stray]),
        _ => ReadError::cell_count(line.number, word.len()),
    })
}

pub(super) fn completes(grid: &Board, puzzle: &Board) -> bool {
    grid.clues() == 81 && puzzle.filled().all(|(cell, digit)| grid.get(cell) == Some(digit))
}
