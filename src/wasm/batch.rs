//! What the page's workers do to many boards at once. Boards cross as bytes, one to a cell, with
//! the number of cells that each has: 81 unless told.

use wasm_bindgen::prelude::*;

use crate::board::{AnyBoard, Board};
use crate::solver::{Verdict, solve_any, solve_each};
use crate::text::Layout;

/// Every verdict's name, in the order that [`solve_in_place`] numbers them.
#[wasm_bindgen(js_name = verdictNames)]
pub fn verdict_names() -> Vec<String> {
    Verdict::ALL.map(|verdict| verdict.name().into()).into()
}

/// Replaces each board that has a solution by it, and gives the number of each one's verdict.
#[wasm_bindgen(js_name = solveInPlace)]
pub fn solve_in_place(lines: &mut [u8], cell_count: Option<usize>) -> Result<Vec<u8>, JsError> {
    if let Some(cell_count) = cell_count.filter(|&count| count != 81) {
        return solve_small_in_place(lines, cell_count);
    }
    let boards = boards(lines, 81, Board::from_line)?;
    let (lines, _) = lines.as_chunks_mut();
    let mut verdicts = Vec::with_capacity(lines.len());
    solve_each(&boards, |answer| {
        if let Some(solution) = answer.solution() {
            lines[verdicts.len()] = solution.to_line();
        }
        verdicts.push(answer.verdict() as u8);
    });
    Ok(verdicts)
}

fn solve_small_in_place(lines: &mut [u8], cell_count: usize) -> Result<Vec<u8>, JsError> {
    let boards = boards(lines, cell_count, AnyBoard::from_line)?;
    let verdicts = boards.iter().zip(lines.chunks_mut(cell_count.max(1))).map(|(board, line)| {
        let answer = solve_any(board);
        if let Some(solution) = answer.solution {
            line.copy_from_slice(solution.to_string().as_bytes());
        }
        answer.verdict as u8
    });
    Ok(verdicts.collect())
}

/// The boards as the console writes them. `first` says that they start the output.
#[wasm_bindgen(js_name = writeBoards)]
pub fn write_boards(
    lines: &[u8],
    as_rows: bool,
    first: bool,
    cell_count: Option<usize>,
) -> Result<Vec<u8>, JsError> {
    let layout = if as_rows { Layout::Rows } else { Layout::Line };
    let mut text = Vec::new();
    let boards = boards(lines, cell_count.unwrap_or(81), AnyBoard::from_line)?;
    for (index, board) in boards.iter().enumerate() {
        layout.write_any(board, first && index == 0, &mut text);
    }
    Ok(text)
}

fn boards<B>(
    lines: &[u8],
    cell_count: usize,
    read: impl Fn(&[u8]) -> Option<B>,
) -> Result<Vec<B>, JsError> {
    let boards: Option<_> = lines.chunks(cell_count.max(1)).map(read).collect();
    boards.ok_or_else(|| JsError::new("a batch must be boards of 16, 36 or 81 bytes each"))
}
