//! A grid with a space for each blank: every row has its full width, with its cells and bars in
//! the same columns, and there is no other mark for a blank.

use crate::board::Shape;
use crate::text::chars::{
    BLANKS, Chars, GIVENS, SPACES, Substring, after, characters, chars, part,
};
use crate::text::format::Format;
use crate::text::lines::Line;
use crate::text::row::{Row, rows};
use crate::text::title::is_rule;

/// How the end of a box and the start of the next may be written, with `#` for a cell.
const SPACINGS: &str =
    "###,# # #,# # | #,# #|#,##|#,## | #,#  # | #,#  #  |  #,# #  #,# #   #,# # |#,# #| #";
const BARS: Chars = chars("|!:");

pub fn cut(lines: &[Line]) -> Option<(Format, Vec<Row<'_>>)> {
    let texts = lines.iter().map(|line| &line.text[..]).filter(|text| !is_rule(text));
    let length = texts.clone().filter(|text| GIVENS.any(text)).map(str::len).max()?;
    // Column numbers above a frame have no bars.
    let has_bars = texts.clone().any(|text| BARS.any(text));
    let texts: Vec<_> =
        texts.filter(|text| text.len() == length && BARS.any(text) == has_bars).collect();
    if texts.len() < 3 || length > 100 || texts.iter().any(|text| BLANKS.any(text)) {
        return None;
    }
    let columns = columns(&texts, &|size| size <= texts.len() + 1)?;
    let mut rows = rows(lines, &|text| match text.len() == length && text.is_ascii() {
        true => columns.iter().map(|&at| part(text, at, at + 1)).map(or_dot).collect(),
        false => characters(SPACES.trim(text)),
    });
    rows.iter_mut().for_each(|row| row.is_packed = columns[1] == columns[0] + 1);
    rows.iter().any(|row| row.cells.contains(&".")).then_some((Format::FixedWidth, rows))
}

fn or_dot(cell: &str) -> &str {
    if cell == " " { "." } else { cell }
}

/// Where the cells stand in `texts`, which are of one length: by the widest spacing that fits them
/// all, for a size that `is_wanted`.
pub fn columns(texts: &[&str], is_wanted: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
    let (mut widest, mut columns) = (0, None);
    texts.iter().all(|text| text.is_ascii()).then_some(())?;
    for shape in Shape::ALL.into_iter().filter(|shape| is_wanted(shape.size())) {
        for spacing in SPACINGS.split(',') {
            let (inside, between) = part(spacing, 1, spacing.len() - 1).split_once('#')?;
            let pattern = (1..shape.size()).fold(String::from("#"), |pattern, column| {
                pattern + if column % shape.box_columns() == 0 { between } else { inside } + "#"
            });
            let starts = 0..(texts[0].len() + 1).saturating_sub(pattern.len());
            let mut starts = starts.filter(|&start| fits(texts, &pattern, start, shape));
            if pattern.len() > widest
                && let Some(start) = starts.next()
            {
                // With an empty column at an edge and a margin there, the grid could lie in two places.
                let cells = (start..start + pattern.len())
                    .filter(|at| pattern.as_bytes()[at - start] == b'#');
                columns = starts.next().is_none().then(|| cells.collect());
                widest = pattern.len();
            }
        }
    }
    columns
}

/// Whether every text has `pattern` at `start`, and around it only a frame or, for a 9×9, a margin.
fn fits(texts: &[&str], pattern: &str, start: usize, shape: Shape) -> bool {
    let matches = |(wanted, byte): (u8, u8)| match wanted {
        b'#' => !BARS.has(byte) && byte != b',',
        b'|' => BARS.has(byte),
        _ => byte == b' ',
    };
    texts.iter().all(|text| {
        let (left, right) = (part(text, 0, start), after(text, start + pattern.len()));
        let is_margin = |side: &str| {
            side.is_empty() || chars(" ,|!:").all(side) && (shape == Shape::Nine || BARS.any(text))
        };
        // A frame is as far from the cells on one side as on the other, or leans as the inner bars do.
        let [before, after] = [" |", "| "].map(|bar| usize::from(pattern.has(bar)));
        let is_centred =
            SPACES.all(left) || start + before == 1 + after + BARS.find(text) + BARS.find(right);
        pattern.bytes().zip(text.bytes().skip(start)).all(matches)
            && is_margin(
                left.strip_prefix(|it: char| it.is_ascii_uppercase())
                    .filter(|it| BARS.any(it))
                    .unwrap_or(left),
            )
            && is_margin(right)
            && is_centred
            && BARS.count(right) < 2
    })
}
