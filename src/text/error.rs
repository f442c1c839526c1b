//! Why text is refused.

/// Why text could not be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each message shows what its fields mean")]
pub enum ReadError {
    #[error("the input is empty")]
    Empty,
    #[error("the input is an image or other binary file, not text")]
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
    #[error("line {line}: this is a {size}×{size} puzzle, and only 9×9 is supported")]
    GridSize { line: u64, size: usize },
    #[error("line {line}: '{text}' stands where a cell should be (1-9, or . or 0 for a blank)")]
    NotACell { line: u64, text: String },
    #[error("line {line}: it is unclear where this grid's edges are; write its blanks as . or 0")]
    Ambiguous { line: u64 },
    #[error(
        "line {line}: this line or array literal is over 16 MB; put each puzzle on its own line"
    )]
    TooLong { line: u64 },
}

impl ReadError {
    /// The line at fault, if one is.
    pub fn line(&self) -> Option<u64> {
        match *self {
            Self::Empty | Self::Binary | Self::NoPuzzle | Self::Several { .. } => None,
            Self::CellCount { line, .. }
            | Self::RowLength { line, .. }
            | Self::RowCount { line, .. }
            | Self::GridSize { line, .. }
            | Self::NotACell { line, .. }
            | Self::Ambiguous { line }
            | Self::TooLong { line } => Some(line),
        }
    }

    /// Whether the text was refused for its size, and not for what it says.
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::TooLong { .. })
    }

    /// The error for a puzzle written as `cells` cells in one piece.
    pub(super) fn cell_count(line: u64, cells: usize) -> Self {
        match cells {
            144 | 256 | 625 => Self::GridSize { line, size: cells.isqrt() },
            _ => Self::CellCount { line, cells },
        }
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
