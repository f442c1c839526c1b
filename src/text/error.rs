//! Why text is refused.

/// Why text could not be read as boards. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each message shows what its fields mean")]
#[non_exhaustive]
pub enum ReadError {
    #[error("the input is empty")]
    Empty,
    #[error(
        "the input is an image or other binary file, not text; if it is text, save it as UTF-8"
    )]
    Binary,
    #[error("no puzzle was found in the text")]
    NoPuzzle,
    #[error("the text holds {puzzles} puzzles, and only one is wanted")]
    Several { puzzles: usize },
    #[error("line {line}: this puzzle has {cells} cell{}, not 81", plural(*.cells))]
    CellCount { line: u64, cells: usize },
    #[error("line {line}: this row has {cells} cell{}, not 9", plural(*.cells))]
    RowLength { line: u64, cells: usize },
    #[error("line {line}: the grid that starts here has {rows} row{}, not 9", plural(*.rows))]
    RowCount { line: u64, rows: usize },
    #[error("the input is a spreadsheet or a zipped file, not text; save the sheet as CSV")]
    Workbook,
    #[error(
        "line {line}: a spreadsheet has rounded this puzzle to the number {text}; \
         format the column as text, and enter the puzzles again"
    )]
    Rounded { line: u64, text: String },
    #[error("line {line}: this row has no puzzle, and the rows around it do")]
    MissingPuzzle { line: u64 },
    #[error("line {line}: these lines look like row, column and digit; write out the whole grid")]
    ClueList { line: u64 },
    #[error("line {line}: this is a {size}×{size} puzzle, and only 4×4, 6×6 and 9×9 are supported")]
    GridSize { line: u64, size: usize },
    #[error("line {line}: this is a {size}×{size} puzzle, and the first is {first}×{first}")]
    MixedSizes { line: u64, size: usize, first: usize },
    #[error(
        "line {line}: found {cells} cell{}, and a {size}×{size} puzzle has {size} rows of {size}",
        plural(*.cells)
    )]
    SmallCellCount { line: u64, cells: usize, size: usize },
    #[error("line {line}: the grid that starts here has {rows} row{}, not {size}", plural(*.rows))]
    SmallRowCount { line: u64, rows: usize, size: usize },
    #[error("line {line}: a {size}×{size} puzzle has the digits 1 to {size}, and no {digit}")]
    DigitTooHigh { line: u64, digit: u8, size: usize },
    #[error("line {line}: '{text}' stands where a cell should be (1-9, or . or 0 for a blank)")]
    NotACell { line: u64, text: String },
    #[error("line {line}: it is unclear where this grid's edges are; write its blanks as . or 0")]
    Ambiguous { line: u64 },
    #[error(
        "line {line}: it is unclear whether the first row or column, which counts up, is cells or \
         labels; put the puzzle on one line, or check that no row or column is missing"
    )]
    HeaderOrCells { line: u64 },
    #[error(
        "line {line}: it is unclear whether these keys name rows or columns; write a list of rows"
    )]
    RowsOrColumns { line: u64 },
    #[error(
        "line {line}: this puzzle is ambiguous: it has 0, another mark for a blank and no {size}, \
         so its digits may count from 0; use the digits 1 to {size}, and one mark for a blank"
    )]
    CountsFromZero { line: u64, size: usize },
    #[error(
        "line {line}: this 6×6 has boxes three rows high, and only boxes of two rows by three \
         columns are supported; swap its rows and columns"
    )]
    TallBoxes { line: u64 },
    #[error("line {line}: this line is over 16 MB; put each puzzle on its own line")]
    TooLong { line: u64 },
}

impl ReadError {
    /// The line at fault, if one is.
    pub fn line(&self) -> Option<u64> {
        match *self {
            Self::Empty | Self::Binary | Self::Workbook | Self::NoPuzzle | Self::Several { .. } => {
                None
            }
            Self::CellCount { line, .. }
            | Self::RowLength { line, .. }
            | Self::RowCount { line, .. }
            | Self::GridSize { line, .. }
            | Self::MixedSizes { line, .. }
            | Self::SmallCellCount { line, .. }
            | Self::SmallRowCount { line, .. }
            | Self::DigitTooHigh { line, .. }
            | Self::Rounded { line, .. }
            | Self::MissingPuzzle { line }
            | Self::ClueList { line }
            | Self::NotACell { line, .. }
            | Self::Ambiguous { line }
            | Self::HeaderOrCells { line }
            | Self::RowsOrColumns { line }
            | Self::CountsFromZero { line, .. }
            | Self::TallBoxes { line }
            | Self::TooLong { line } => Some(line),
        }
    }

    /// Whether the text was refused for its size, and not for what it says.
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::TooLong { .. })
    }

    /// The error for a puzzle of `size` rows that is written as `cells` cells in one piece.
    pub(super) fn cell_count(line: u64, cells: usize, size: usize) -> Self {
        match cells {
            144 | 256 | 625 => Self::GridSize { line, size: cells.isqrt() },
            _ if size < 9 => Self::SmallCellCount { line, cells, size },
            _ => Self::CellCount { line, cells },
        }
    }

    pub(super) fn row_length(line: u64, cells: usize, size: usize) -> Self {
        if size < 9 {
            Self::SmallCellCount { line, cells, size }
        } else {
            Self::RowLength { line, cells }
        }
    }

    pub(super) fn row_count(line: u64, rows: usize, size: usize) -> Self {
        if size < 9 {
            Self::SmallRowCount { line, rows, size }
        } else {
            Self::RowCount { line, rows }
        }
    }
}

/// What is wrong with text that may have been meant as a board of `size` rows.
#[derive(Clone)]
pub(super) struct Fault {
    pub error: ReadError,
    pub size: usize,
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
