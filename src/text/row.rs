//! One line or list of cells, before it is known what grid it is part of.

use super::line::Line;
use super::symbols::{
    STRAY, count, groups, has_any, is_bar, is_blank, is_cell, is_given, is_separator, is_wordless,
};

/// A place with nothing in it: a blank in a grid that has no mark for one, and otherwise spacing.
pub(super) const VACANT: u8 = b' ';

/// More places than this are not a row with margins.
const WIDEST: usize = 100;

/// What gives a row's cells their places.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Spacing {
    /// Each character is a place.
    #[default]
    Characters,
    /// Each box between bars is divided evenly.
    Frame,
    /// Each field between commas, semicolons, tabs or bars is a place.
    Fields,
}

#[derive(Debug, Default)]
pub(super) struct Row {
    pub line: u64,
    /// A cell, [`STRAY`] or [`VACANT`] for each place.
    pub places: Vec<u8>,
    pub cell_count: usize,
    pub spacing: Spacing,
    /// What each [`STRAY`] stands for.
    pub strays: Vec<String>,
    /// It is nine groups of candidates, so its strays may be pencil marks.
    pub is_pencilled: bool,
    /// It may as well be a count, a date, a rating or the numbers of the columns.
    pub is_number: bool,
    /// It has words, code or markup around it.
    pub is_in_source: bool,
    /// Words lead up to it, such as the name of a variable.
    pub is_named: bool,
    /// An empty line or a rule stands above it.
    pub after_gap: bool,
}

impl Row {
    /// Reads a line of nine digits or dots and any spaces, as most rows are, which can be nothing else.
    pub(super) fn plain(line: Line) -> Option<Self> {
        let (mut cells, mut spaces) = (0, 0);
        for &byte in line.text.iter().take(WIDEST) {
            cells += usize::from(byte.is_ascii_digit() || byte == b'.');
            spaces += usize::from(byte == VACANT);
        }
        let places = (cells == 9 && cells + spaces == line.text.len()).then(|| line.text.into())?;
        let row = Self { line: line.number, places, cell_count: 9, ..Self::default() };
        Some(Self { is_number: is_numbering(row.cells()), ..row })
    }

    /// Reads all of `line` as cells. `is_list` says that it stands in brackets.
    pub(super) fn new(line: Line, is_list: bool) -> Self {
        let text = line.text;
        let is_pencilled =
            !has_any(text, b",;") && groups(text).all(is_candidates) && groups(text).count() == 9;
        let by_groups = is_pencilled || has_cell_to_each_group(text, is_list);
        let mut strays = Vec::new();
        // The mark that ends `#REF!` is no bar.
        let has_hash = has_any(text, b"#");
        let is_joined = |&left: &u8, &right: &u8| {
            !is_separator(left) && (!is_separator(right) || right == b'!' && has_hash)
        };
        let mark = |piece: &[u8]| match *piece {
            [byte] if is_cell(byte) || is_separator(byte) => byte,
            _ => number_as_cell(piece).unwrap_or_else(|| {
                // A longer row is no board, and needs only one stray to say so.
                strays.extend((strays.len() <= WIDEST).then(|| line.quote(piece)));
                STRAY
            }),
        };
        let marks: Vec<u8> =
            text.chunk_by(|left, right| by_groups && is_joined(left, right)).map(mark).collect();
        let (spacing, places) = (by_fields(&marks).map(|places| (Spacing::Fields, places)))
            .or_else(|| by_frame(&marks).map(|places| (Spacing::Frame, places)))
            .unwrap_or_else(|| (Spacing::Characters, by_characters(&marks)));
        let cell_count = count(&places, is_cell);
        let row = Self { places, cell_count, spacing, strays, is_pencilled, ..Self::default() };
        // A sheet's row may have a margin, and few givens.
        let is_row = row.width() == 9 || spacing == Spacing::Fields && row.width() > 9;
        let is_number = is_numbering(row.cells()) || !is_row && is_numbers(text);
        Self { line: line.number, is_number, ..row }
    }

    /// The cells that are written out.
    pub(super) fn cells(&self) -> impl Iterator<Item = u8> + Clone {
        self.places.iter().copied().filter(|&place| place != VACANT)
    }

    /// How many cells a person would say that it has.
    pub(super) fn width(&self) -> usize {
        let is_positional = self.spacing != Spacing::Characters && self.cell_count != 9;
        if is_positional { self.places.len() } else { self.cell_count }
    }

    /// Whether it is as long as a row of nine with spaces for blanks, and perhaps between cells.
    pub(super) fn is_fixed_width(&self) -> bool {
        matches!(self.places.len(), 9 | 17)
    }

    /// Whether both are a few givens among spaces, in lines of one length that has room for a margin.
    pub(super) fn is_padded_like(&self, other: &Self) -> bool {
        let is_padded = |row: &Self| {
            row.spacing == Spacing::Characters && row.cell_count < 9 && !row.marks_blanks()
        };
        self.places.len() > 9
            && self.places.len() == other.places.len()
            && is_padded(self)
            && is_padded(other)
    }

    /// Whether it can be passed over when it is no part of a board.
    pub(super) fn may_be_title(&self) -> bool {
        self.is_number || self.is_in_source || !self.strays.is_empty()
    }

    /// Whether it has blanks and a few givens that differ, as a puzzle's row has and other lists don't.
    pub(super) fn is_of_puzzle(&self, size: usize) -> bool {
        let givens = count(&self.places, is_given);
        let digits = (b'1'..=b'9').filter(|&digit| has_any(&self.places, &[digit])).count();
        self.width() == size
            && (2..size).contains(&givens)
            && digits == givens
            && self.strays.is_empty()
            && !self.is_number
    }

    pub(super) fn marks_blanks(&self) -> bool {
        self.cells().any(is_blank)
    }

    /// If it may as well be a gap or a rule as a row of blanks, the mark that it is made of.
    pub(super) fn void_mark(&self) -> Option<u8> {
        let mark = self.cells().next().unwrap_or(VACANT);
        (b" -_*".contains(&mark) && self.cells().all(|cell| cell == mark)).then_some(mark)
    }
}

/// Whether `numbers` count the columns or rows of a board, from 0 or from 1.
pub(super) fn is_numbering(numbers: impl Iterator<Item = u8> + Clone) -> bool {
    let Some(first @ (b'0' | b'1')) = numbers.clone().next() else { return false };
    [4, 6, 9].into_iter().any(|size| numbers.clone().eq(first..first + size))
}

/// Whether `text` is a few short numbers, such as `12.`, `9x9`, `2024-03-09` or `--- 1 ---`.
fn is_numbers(text: &[u8]) -> bool {
    let digits = |text: &[u8]| count(text, |byte| byte.is_ascii_digit());
    let is_number = |group: &[u8]| match digits(group) {
        all if all == group.len() => all <= 4,
        0 => true,
        _ => {
            (group[0].is_ascii_digit() || group.len() == 2)
                && group.windows(2).all(|pair| digits(pair) > 0)
        }
    };
    digits(text) <= 10 && groups(text).count() <= 4 && groups(text).all(is_number)
}

fn is_candidates(group: &[u8]) -> bool {
    is_given(group[0]) && group.is_sorted_by(|left, right| left < right && is_given(*right))
}

/// The cell that a program means by `5`, `5.`, `5.0` or `-1`.
fn number_as_cell(number: &[u8]) -> Option<u8> {
    let whole = number.strip_suffix(b".0").or_else(|| number.strip_suffix(b"."));
    match *whole.unwrap_or(number) {
        [digit @ b'0'..=b'9'] => Some(digit),
        [b'-', b'1'] => Some(b'.'),
        _ => None,
    }
}

/// Whether each group in `text` stands for one cell, as in `5, -1, 10`, and not each character.
fn has_cell_to_each_group(text: &[u8], is_list: bool) -> bool {
    let (mut all, mut single, mut symbols, mut longest) = (0, 0, 0, 0);
    for group in groups(text) {
        all += 1;
        single += usize::from(group.len() == 1 || number_as_cell(group).is_some());
        symbols += group.len();
        longest = longest.max(group.len());
    }
    let is_sheet = has_any(text, b",;") || count(text, |byte| byte == b'\t') >= 8 && symbols < 81;
    let is_whole = matches!(symbols, 9 | 81) && is_wordless(text);
    if single == all {
        is_list || is_sheet || all >= 4 && !is_whole
    } else if is_sheet {
        // Equal groups are boxes or rows, and a long one is part of a run.
        symbols < 9 || symbols != all * longest && longest < 16
    } else {
        !is_whole && 2 * single >= all && matches!(all, 9 | 12 | 16 | 25 | 81)
    }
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
    if count(text, is_bar) == 0 || count(text, is_cell) > count(text, is_given) {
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
    // Code may put quotes around a drawn row, and a comma after it.
    let is_drawn = |&byte: &u8| is_bar(byte) || !is_separator(byte);
    match (text.iter().position(is_drawn), text.iter().rposition(is_drawn)) {
        (Some(first), Some(last))
            if first < last && is_bar(text[first]) && is_bar(text[last]) && !is_unframed =>
        {
            &text[first + 1..last]
        }
        _ => text,
    }
}
