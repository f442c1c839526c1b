//! Loose cells: a puzzle's cells in order, wrapped over lines of one length, such as three of 27 or
//! a cell to a line. The 81 cells of a 9×9 may also be broken anywhere else, unless the pieces look
//! like rows or titles, of which a faulty grid could have as many cells.

use super::rows::groups;
use crate::text::cell::{board, tally};
use crate::text::chars::{BLANKS, SEPARATORS, SPACES, Substring, characters, chars};
use crate::text::format::Format;
use crate::text::found::Reading;
use crate::text::lines::Line;
use crate::text::row::{Row, usual_form};
use crate::text::title::{is_numbers, is_rule};

pub fn read(lines: &[Line]) -> Option<Vec<Reading>> {
    let has_empty_field = |line: &Line| {
        let text = SPACES.trim(&line.text);
        [",,", ";;", ", ,", "\t\t"].iter().any(|empty| text.has(empty))
    };
    if lines.iter().any(has_empty_field) {
        return None;
    }
    let mut rows = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let cells: Vec<_> = SEPARATORS.split(&line.text).into_iter().flat_map(characters).collect();
        // Only a `+` or an `=` tells a rule from a piece that is all blanks.
        let is_frame = is_rule(&line.text) && chars("+=").any(&line.text);
        if !cells.is_empty() && !is_frame {
            let after_gap = at > 0 && SPACES.all(&lines[at - 1].text);
            rows.push(Row { line, cells, is_packed: true, after_gap, after_rule: false });
        }
    }
    let width = usual_form(&rows.iter().collect::<Vec<_>>()).0;
    let is_title = |row: &&Row| {
        row.cells.len() != width && (is_numbers(&row.line.text) || is_rule(&row.line.text))
    };
    let titles = if width < 70 { rows.iter().take(2).take_while(is_title).count() } else { 0 };
    wrapped(&rows[titles..], width).or_else(|| broken(&rows))
}

fn wrapped(rows: &[Row], width: usize) -> Option<Vec<Reading>> {
    let (last, others) = rows.split_last().filter(|(last, _)| last.cells.len() <= width)?;
    let total = others.len() * width + last.cells.len();
    let size = if 81 % width == 0 && total.is_multiple_of(81) { 9 } else { total.isqrt() };
    // Rows of a smaller or a larger grid must not add up to this one, nor must a list of clues.
    let is_aligned = width == 1 || width > size && width.is_multiple_of(size);
    let is_clues = width == 3
        && (others.is_sorted_by_key(|row| row.cells[0])
            || !others.iter().any(|row| BLANKS.any(&row.line.text)));
    let is_sure = match size {
        9 => is_aligned || width != 9 && has_high_digit(others) && !is_clues,
        _ => is_aligned && !rows[1..].iter().any(|row| row.after_gap),
    };
    others.first().filter(|_| is_sure && others.iter().all(|row| row.cells.len() == width))?;
    rows.chunks((size * size).div_ceil(width)).map(|rows| reading(rows, size)).collect()
}

fn broken(rows: &[Row]) -> Option<Vec<Reading>> {
    let has_run = |row: &Row| tally(&groups(&row.line.text), |group| group.len() >= 70) > 0;
    let is_sure = rows.iter().filter(|row| row.cells.len() <= 10).count() < 4
        && !is_numbers(&rows.first()?.line.text)
        && !is_numbers(&rows.last()?.line.text)
        && !rows.iter().any(|row| has_run(row) || chars(",;|").any(&row.line.text))
        && has_high_digit(rows);
    Some(vec![reading(rows, 9).filter(|_| is_sure)?])
}

fn has_high_digit(rows: &[Row]) -> bool {
    rows.iter().any(|row| chars("789").any(&row.line.text))
}

fn reading(rows: &[Row], size: usize) -> Option<Reading> {
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    let board = board(&cells, size, 0).ok()?;
    Some(Reading::new(board, Format::Loose, rows[0].line.number, rows.last()?.line.number))
}
