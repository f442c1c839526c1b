//! One line of cells, before it is known what grid it is part of.

use super::ReadError;
use super::line::Line;
use super::symbols::{
    count, groups, has_any, is_bar, is_blank, is_cell, is_delimiter, is_given, is_separator,
};

/// A place with nothing in it: a blank in a grid that has no mark for one, and otherwise spacing.
pub(super) const VACANT: u8 = b' ';

/// More places than this are not a row with margins.
const WIDEST: usize = 100;

/// What gives a row's cells their places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spacing {
    /// Each character is a place.
    Characters,
    /// Each box between bars is divided evenly.
    Frame,
    /// Each field between commas, semicolons, tabs or bars is a place.
    Fields,
    /// Each of nine groups of candidates is a place.
    PencilMarks,
}

#[derive(Debug)]
pub(super) struct Row {
    pub line: u64,
    /// A cell or [`VACANT`] for each place.
    pub places: Vec<u8>,
    cell_count: usize,
    pub spacing: Spacing,
    /// How many fields or groups there are, which is the width of a grid with two-digit numbers.
    pub groups: usize,
    /// A group of several cells, in a row whose others are single.
    pub crowded: Option<ReadError>,
    /// An empty line or a rule stands above it.
    pub after_gap: bool,
}

impl Row {
    fn empty(line: Line) -> Self {
        Self {
            line: line.number,
            places: Vec::new(),
            cell_count: 0,
            spacing: Spacing::Characters,
            groups: 0,
            crowded: None,
            after_gap: false,
        }
    }

    /// Reads a line of nine digits or dots and any spaces, as most rows are, which can be nothing else.
    pub(super) fn plain(line: Line) -> Option<Self> {
        let (mut cells, mut spaces) = (0, 0);
        for &byte in line.text.iter().take(WIDEST) {
            cells += usize::from(byte.is_ascii_digit() || byte == b'.');
            spaces += usize::from(byte == VACANT);
        }
        let is_plain = cells == 9 && cells + spaces == line.text.len();
        is_plain.then(|| Self {
            places: line.text.to_vec(),
            cell_count: 9,
            groups: 9,
            ..Self::empty(line)
        })
    }

    /// Reads a line that has only cells and separators.
    pub(super) fn new(line: Line) -> Self {
        let text = &without_fractions(line.text);
        let mut row = Self { groups: groups(text).count(), ..Self::empty(line) };
        let crowded = groups(text).find(|group| group.len() > 1);
        let is_even = groups(text).all(|group| Some(group.len()) == crowded.map(<[u8]>::len));
        let has_commas = has_any(text, b",;");
        let is_pencilled = row.groups == 9 && !has_commas && groups(text).all(is_candidate_list);
        // Tabs are also white space, which may break up a whole puzzle anywhere.
        let fields = count(text, is_delimiter) + 1;
        let is_sheet = has_commas || fields >= 9 && count(text, is_cell) < 81;
        if is_sheet && fields >= 9 {
            row.groups = fields;
        }
        if is_pencilled || is_sheet && !is_even {
            row.crowded = crowded.map(|group| line.not_a_cell(group));
        }
        (row.spacing, row.places) = if is_pencilled && crowded.is_some() {
            let place = |group: &[u8]| if group.len() == 1 { group[0] } else { b'.' };
            (Spacing::PencilMarks, groups(text).map(place).collect())
        } else if let Some(places) = by_fields(text) {
            (Spacing::Fields, places)
        } else if let Some(places) = by_frame(text) {
            (Spacing::Frame, places)
        } else {
            (Spacing::Characters, by_characters(text))
        };
        if row.spacing == Spacing::Fields {
            row.groups = row.places.len();
        }
        row.cell_count = row.cells().count();
        row
    }

    /// The cells that are written out.
    pub(super) fn cells(&self) -> impl Iterator<Item = u8> + Clone {
        self.places.iter().copied().filter(|&place| place != VACANT)
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// How many cells a person would say that it has.
    pub(super) fn width(&self) -> usize {
        let is_positional = self.spacing != Spacing::Characters && self.cell_count() != 9;
        if is_positional { self.places.len() } else { self.cell_count() }
    }

    pub(super) fn marks_blanks(&self) -> bool {
        self.spacing != Spacing::PencilMarks && self.cells().any(is_blank)
    }

    /// If it may as well be a gap or a rule as a row of blanks, the mark that it is made of.
    pub(super) fn void_mark(&self) -> Option<u8> {
        let mark = self.cells().next().unwrap_or(VACANT);
        (b" -_*".contains(&mark) && self.cells().all(|cell| cell == mark)).then_some(mark)
    }

    /// Whether it is a short number, such as a count of puzzles or the number of one.
    pub(super) fn is_number(&self) -> bool {
        let cells: Vec<u8> = self.cells().take(6).collect();
        let number = cells.strip_suffix(b".").unwrap_or(&cells);
        let is_short = matches!(number, [b'1'..=b'9', ..] | [b'0', _]) && number.len() <= 4;
        self.width() < 9 && (is_short && number.iter().all(u8::is_ascii_digit) || number == b"9x9")
    }
}

/// Whether `numbers` count nine columns or rows, from 0 or from 1.
pub(super) fn is_numbering(numbers: impl Iterator<Item = u8> + Clone) -> bool {
    numbers.clone().eq(b'1'..=b'9') || numbers.eq(b'0'..=b'8')
}

fn is_candidate_list(group: &[u8]) -> bool {
    is_given(group[0]) && group.is_sorted_by(|left, right| left < right && is_given(*right))
}

/// `text` with `5` for each `5.` or `5.0`, if it is a row of floating-point numbers.
fn without_fractions(text: &[u8]) -> Vec<u8> {
    let is_float = |group: &[u8]| matches!(group, [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0']);
    let is_integer = |group: &[u8]| matches!(group, [b'0'..=b'9']);
    let has_nine_fields = count(text, is_delimiter) == 8;
    let is_floats = if has_nine_fields {
        groups(text).all(|group| is_float(group) || is_integer(group))
    } else {
        groups(text).all(is_float) && groups(text).count() == 9
    };
    let starts_group = |at: usize| at == 0 || is_separator(text[at - 1]);
    let is_kept = |&at: &usize| !is_floats || is_separator(text[at]) || starts_group(at);
    (0..text.len()).filter(is_kept).map(|at| text[at]).collect()
}

/// The places of a row whose fields hold at most one cell each.
fn by_fields(text: &[u8]) -> Option<Vec<u8>> {
    let &delimiter = b",;\t|".iter().find(|delimiter| text.contains(delimiter))?;
    let text = if delimiter == b'|' { inside_frame(text) } else { text };
    let place = |field: &[u8]| {
        let mut cells = field.iter().filter(|&&byte| is_cell(byte));
        let cell = *cells.next().unwrap_or(&VACANT);
        cells.next().is_none().then_some(cell)
    };
    // A double bar between boxes is one delimiter.
    let fields = text.split(|&byte| byte == delimiter);
    let has_padding = delimiter == b'|' && fields.clone().all(|field| field.len() != 1);
    let fields = fields.filter(|field| !(has_padding && field.is_empty() && text.contains(&b' ')));
    let places: Vec<u8> = fields.take(WIDEST + 1).map(place).collect::<Option<_>>()?;
    (4..=WIDEST).contains(&places.len()).then_some(places)
}

/// The places of a row of one or three framed boxes, in which a space is a blank.
fn by_frame(text: &[u8]) -> Option<Vec<u8>> {
    if !text.iter().any(|&byte| is_bar(byte)) || text.iter().any(|&byte| is_blank(byte)) {
        return None;
    }
    let boxes: Vec<_> = inside_frame(text).split(|&byte| is_bar(byte)).take(4).collect();
    let per_box = match boxes[..] {
        [only] if matches!(only.len(), 9 | 17..=19 | 27) => 9,
        [left, middle, right] => {
            let is_even =
                |side: &[u8]| matches!((middle.len(), side.len()), (7, 6..=7) | (9, 8..=9));
            let is_same = left.len() == middle.len() && right.len() == middle.len();
            let fits =
                is_same && matches!(middle.len(), 3 | 5 | 6) || is_even(left) && is_even(right);
            fits.then_some(3)?
        }
        _ => return None,
    };
    let mut places = vec![VACANT; 9];
    for (index, inside) in boxes.iter().enumerate() {
        for (at, &given) in inside.iter().enumerate().filter(|&(_, &byte)| is_given(byte)) {
            let place = &mut places[index * per_box + at * per_box / inside.len()];
            if std::mem::replace(place, given) != VACANT {
                return None;
            }
        }
    }
    Some(places)
}

fn by_characters(text: &[u8]) -> Vec<u8> {
    let cells: Vec<u8> = text.iter().copied().filter(|&byte| is_cell(byte)).collect();
    if cells.len() == 13 && cells.iter().step_by(4).all(|&cell| cell == b'*') {
        // Stars drawn as the bars of a frame.
        return cells[1..].chunks(4).flat_map(|piece| &piece[..3]).copied().collect();
    }
    if text.len() > WIDEST || text.iter().any(|&byte| is_separator(byte) && byte != VACANT) {
        return cells;
    }
    text.to_vec()
}

/// What is between the bars at the two ends of `text`, or all of it if those are not a frame.
fn inside_frame(text: &[u8]) -> &[u8] {
    // With just the two bars that three boxes need, the ends are empty boxes.
    let is_unframed = count(text, is_bar) == 2 && text.len() <= 23 && text.ends_with(b"   ");
    match text.trim_ascii() {
        [first, inside @ .., last] if is_bar(*first) && is_bar(*last) && !is_unframed => inside,
        _ => text,
    }
}
