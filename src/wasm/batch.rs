//! What the page's workers do to many boards at once. Boards cross as bytes, 81 to each.

use wasm_bindgen::prelude::*;

use crate::Board;
use crate::solver::{Verdict, solve_each};
use crate::text::Layout;

/// Every verdict's name, in the order that [`solve_in_place`] numbers them.
#[wasm_bindgen(js_name = verdictNames)]
pub fn verdict_names() -> Vec<String> {
    Verdict::ALL.map(|verdict| verdict.name().into()).into()
}

/// Replaces each board that has a solution by it, and gives the number of each one's verdict.
#[wasm_bindgen(js_name = solveInPlace)]
pub fn solve_in_place(lines: &mut [u8]) -> Result<Vec<u8>, JsError> {
    let boards = boards(lines)?;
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

/// The boards as the console writes them. `first` says that they start the output.
#[wasm_bindgen(js_name = writeBoards)]
pub fn write_boards(lines: &[u8], as_rows: bool, first: bool) -> Result<Vec<u8>, JsError> {
    let layout = if as_rows { Layout::Rows } else { Layout::Line };
    let mut text = Vec::new();
    layout.write_all(&boards(lines)?, first, &mut text);
    Ok(text)
}

fn boards(lines: &[u8]) -> Result<Vec<Board>, JsError> {
    let boards: Option<_> = lines.chunks(81).map(Board::from_line).collect();
    boards.ok_or_else(|| JsError::new("a batch must be boards of 81 bytes each"))
}
