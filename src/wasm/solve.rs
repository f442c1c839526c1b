//! `solve` and `solveMany`.
//!
//! Building an object from here costs more than solving an easy puzzle, so answers cross as text,
//! which `www/api/solve.js` takes apart. A record is a mark, then 81 digits for each solution.

use wasm_bindgen::prelude::*;

use super::board::read_board;
use crate::Board;
use crate::solver::{self, Answer};

/// The record for a line that is not 81 plain cells.
const UNREAD: u8 = b'?';

/// The record of `board`.
#[wasm_bindgen]
pub fn solve(board: &str) -> Result<String, JsValue> {
    let mut record = Vec::new();
    write_record(&solver::solve(&read_board(board)?), &mut record);
    Ok(into_text(record))
}

/// A record for each 81 bytes of `lines`.
#[wasm_bindgen(js_name = solveLines)]
pub fn solve_lines(lines: &[u8]) -> String {
    let (lines, _) = lines.as_chunks::<81>();
    let mut boards = vec![Board::EMPTY; lines.len()];
    let mut is_read = vec![true; lines.len()];
    for ((line, board), is_read) in lines.iter().zip(&mut boards).zip(&mut is_read) {
        match Board::from_line(line) {
            Some(read) => *board = read,
            None => *is_read = false,
        }
    }
    let mut records = Vec::with_capacity(lines.len() * 82);
    for (answer, is_read) in solver::solve_many(&boards).iter().zip(is_read) {
        if is_read { write_record(answer, &mut records) } else { records.push(UNREAD) }
    }
    into_text(records)
}

fn write_record(answer: &Answer, records: &mut Vec<u8>) {
    let (mark, solutions) = match answer {
        Answer::Unique(only) => (b'1', [Some(only), None]),
        Answer::Multiple(first, second) => (b'2', [Some(first), Some(second)]),
        Answer::Unsolvable => (b'0', [None, None]),
        Answer::Conflict => (b'!', [None, None]),
    };
    records.push(mark);
    for solution in solutions.into_iter().flatten() {
        records.extend(solution.values().iter().map(|value| b'0' + value));
    }
}

fn into_text(records: Vec<u8>) -> String {
    // Records are ASCII.
    String::from_utf8(records).unwrap_or_default()
}
