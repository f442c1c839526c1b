//! Pencil marks: a line for each row, with a group of digits for each cell. A lone digit is a
//! given, and several that ascend are a blank.

use super::rows::groups;
use crate::text::cell::tally;
use crate::text::chars::{GIVENS, chars};
use crate::text::format::Format;
use crate::text::lines::Line;
use crate::text::row::{Row, rows};

pub fn cut(lines: &[Line]) -> Option<(Format, Vec<Row<'_>>)> {
    let has_marks = |line: &&Line| {
        !chars("0._,;").any(&line.text)
            && matches!(groups(&line.text), all if all.len() >= 4 && tally(&all, is_marks) > 0)
    };
    // One group alone is more likely two cells that have run together.
    lines.iter().filter(has_marks).nth(1)?;
    let mut rows = rows(lines, &groups);
    for row in &mut rows {
        let highest = b'0' + row.cells.len().min(9) as u8;
        let is_blank = |cell: &&mut &str| is_marks(cell) && cell.bytes().all(|it| it <= highest);
        row.cells.iter_mut().filter(is_blank).for_each(|cell| *cell = ".");
    }
    Some((Format::PencilMarks, rows))
}

fn is_marks(group: &str) -> bool {
    group.len() > 1 && GIVENS.all(group) && group.as_bytes().is_sorted_by(|a, b| a < b)
}
