//! The short cut for text in one of the two [`Layout`](super::Layout)s, which is what big files hold.
//! It reads a board with a few vector operations, and only text that the long way reads the same.

use super::layout::EMPTY_ROWS;
use crate::board::{Board, Board9};

/// The board that `text` starts with, and how many bytes and lines it takes up.
#[inline]
pub fn board_at(text: &[u8]) -> Option<(Board9, usize, u64)> {
    if *text.get(1)? != b' ' {
        let bytes = match text.get(81..)? {
            [b'\n', ..] => 82,
            [b'\r', b'\n', ..] => 83,
            _ => return None,
        };
        let board = Board9::from_line(&text[..81])?;
        return (!may_count_from_zero(board.values(), &text[..81])).then_some((board, bytes, 1));
    }
    let end = ["\n", " \n", "\r\n", " \r\n"]
        .map(str::as_bytes)
        .into_iter()
        .find(|end| text.get(17..17 + end.len()) == Some(end))?;
    let (grid, rest) = text.split_at_checked(9 * (17 + end.len()))?;
    let board = from_rows_ending(grid, end)?;
    // Only an empty line or another grid after the ninth row shows that the grid has no tenth.
    match rest {
        [b'\n', ..] => Some((board, grid.len() + 1, 10)),
        [b'\r', b'\n', ..] => Some((board, grid.len() + 2, 10)),
        _ => from_rows_ending(rest.get(..grid.len())?, end).map(|_| (board, grid.len(), 9)),
    }
}

/// The board in nine rows that each have this `end`.
#[inline]
fn from_rows_ending(grid: &[u8], end: &[u8]) -> Option<Board9> {
    if let Ok(grid) = grid.try_into() {
        return from_rows(grid);
    }
    let mut shorter = [b'\n'; 162];
    for (row, copy) in grid.chunks(17 + end.len()).zip(shorter.as_chunks_mut::<18>().0) {
        copy[..17].copy_from_slice(row.strip_suffix(end)?);
    }
    from_rows(&shorter)
}

#[inline]
fn from_rows(text: &[u8; 162]) -> Option<Board9> {
    const DOT: u16 = (b'.' as u16).wrapping_sub(b'0' as u16);
    let mut values = [0; 81];
    let mut wrong_separators = 0;
    for ((value, &pair), empty) in values.iter_mut().zip(text.as_chunks().0).zip(&EMPTY_ROWS) {
        let difference = u16::from_le_bytes(pair).wrapping_sub(*empty);
        let difference = if difference == DOT { 0 } else { difference };
        wrong_separators |= difference & 0xff00;
        *value = difference as u8;
    }
    let board = Board9::from_values(values).filter(|_| wrong_separators == 0)?;
    let is_unclear = may_count_from_zero(&values, text)
        || may_be_labels(&values, 1, 9)
        || may_be_labels(&values, 9, 1);
    (!is_unclear).then_some(board)
}

/// The board that all of `text` is, if it is digits and dots.
pub fn whole(text: &[u8]) -> Option<Board> {
    Board::from_line(text).filter(|board| !may_count_from_zero(board.values(), text))
}

/// Whether a board has no 9 and its `text` both kinds of blank, which may be ambiguous.
#[inline]
fn may_count_from_zero(values: &[u8], text: &[u8]) -> bool {
    let highest = values.iter().fold(0, |highest, &value| value.max(highest));
    highest < 9 && text.contains(&b'.') && text.contains(&b'0')
}

/// Whether the first row or column counts up, unless it is that of a complete grid. `along` is the
/// step between its cells, and `across` the step to the next.
#[inline]
fn may_be_labels(values: &[u8; 81], along: usize, across: usize) -> bool {
    let is_repeated =
        |at: usize| (1..9).any(|line| values[at * along + line * across] == values[at * along]);
    (1..9).all(|at| values[at * along] == values[0].wrapping_add(at as u8))
        && (values.contains(&0) || (0..9).any(is_repeated))
}
