//! Rows of a log in which a cell is told by its place, as when blanks are spaces or empty fields.

use crate::text::cell::ordinal;
use crate::text::chars::{CELLS, GIVENS, chars};
use crate::text::formats::{fixed_width, sheet};

/// The cells of `text` if it is such a row, and whether it has a label. It would be row `index` of a
/// board of `size` rows, and `blank` is the log's mark for a blank, or 0.
pub fn row(text: &str, size: Option<usize>, index: usize, blank: u8) -> Option<(Vec<&str>, bool)> {
    let (margin, frame) = const { chars("|") }.cut(text);
    let label = ordinal(margin.trim()).filter(|_| margin.len() <= 4);
    let has_label = label.is_some_and(|label| is_label(label, index, size.unwrap_or(9)));
    let is_framed = frame.trim_end().ends_with('|') && (has_label || margin.trim().is_empty());
    match is_framed.then(|| by_position(frame, size, blank)).flatten() {
        Some(cells) => Some((cells, has_label)),
        None => Some((by_position(text, size, blank)?, false)),
    }
}

/// Whether `number` may label the line that would be row `row`. It starts again after a board, and
/// after a title and column numbers that were taken for rows.
pub fn is_label(number: usize, row: usize, size: usize) -> bool {
    number == row || number == row + 1 || number <= 1 && (row <= 2 || row == size)
}

fn by_position(text: &str, size: Option<usize>, blank: u8) -> Option<Vec<&str>> {
    (text.len() <= 120 && const { chars("123456789 ,;\t|") }.all(text)).then_some(())?;
    let is_size = |count: usize| size.map_or(matches!(count, 4 | 6 | 9), |size| size == count);
    let (has_bars, givens) = (text.contains('|'), GIVENS.count(text));
    let fields = if has_bars {
        between_bars(text)
    } else {
        sheet::delimiter(text, 3).map(|mark| sheet::fields(chars(" ").trim(text), mark))
    };
    if let Some(cells) = fields.filter(|cells| is_size(cells.len())) {
        return Some(cells);
    }
    let is_row_wide = size.is_some_and(|size| [size, 2 * size - 1, 2 * size].contains(&text.len()));
    let is_gap = givens == 0 && !has_bars && !is_row_wide;
    // Column numbers have an indent, and gaps between boxes.
    let is_header = size.is_none() && matches!(&*text.replace(' ', ""), "1234" | "123456");
    // Where blanks have a mark, a short row is a broken one.
    if is_gap || is_header || size == Some(givens) || blank > b' ' {
        return None;
    }
    // A space after the last cell is what `print(cell, end=" ")` leaves.
    let text = text.strip_suffix(' ').filter(|_| matches!(text.len(), 8 | 12 | 18)).unwrap_or(text);
    // Numbers with single spaces between them are cells, unless they are as wide as a row.
    (has_bars || [4, 6, 7, 9, 11, 17].contains(&text.len())).then_some(())?;
    let columns = fixed_width::columns(&[text], &is_size)?;
    Some(columns.into_iter().map(|at| chars(" ").trim(&text[at..=at])).collect())
}

fn between_bars(text: &str) -> Option<Vec<&str>> {
    let ["", cells @ .., ""] = &sheet::fields(text, b'|')[..] else { return None };
    cells.iter().all(|cell| cell.len() <= 2 && !chars(" ").any(cell)).then(|| cells.to_vec())
}

/// The cells of a 4×4's row that is packed by boxes, as `1.|.4` is.
pub fn two_pairs(text: &str) -> Option<String> {
    let groups = (text.len() < 12).then(|| chars(" |!").split(text))?;
    let are_pairs = groups.len() == 2 && groups.iter().all(|it| it.len() == 2 && CELLS.all(it));
    are_pairs.then(|| groups.concat())
}
