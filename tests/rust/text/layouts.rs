//! Ways to write a board, which share no code with the reader.

use undoku::Board;

use crate::support::{CLASSIC, board};

/// Each row of `board`, with `blank` for a blank and `between` between cells.
pub fn rows(board: &Board, blank: &str, between: &str) -> Vec<String> {
    let cell = |&value: &u8| if value == 0 { blank.to_owned() } else { value.to_string() };
    let row = |values: &[u8]| values.iter().map(cell).collect::<Vec<_>>().join(between);
    board.values().chunks(9).map(row).collect()
}

/// The rows of the classic puzzle, each made a line by `dress` from its index and its text.
pub fn classic(blank: &str, between: &str, dress: impl Fn(usize, &str) -> String) -> String {
    let rows = rows(&board(CLASSIC), blank, between);
    rows.iter().enumerate().map(|(index, row)| dress(index, row) + "\n").collect()
}

pub fn plain(blank: &str, between: &str) -> String {
    classic(blank, between, |_, row| row.to_owned())
}

fn framed(board: &Board, blank: &str, bar: &str, rule: &str) -> String {
    let row = |row: &String| {
        format!("{bar} {} {bar} {} {bar} {} {bar}\n", &row[..5], &row[6..11], &row[12..])
    };
    let band = |band: &[String]| band.iter().map(row).collect::<String>() + rule + "\n";
    format!("{rule}\n{}", rows(board, blank, " ").chunks(3).map(band).collect::<String>())
}

fn full_width(text: &str) -> String {
    text.chars()
        .map(|c| if c == '\n' { c } else { char::from_u32(c as u32 + 0xfee0).unwrap() })
        .collect()
}

pub const LAYOUTS: usize = 20;

/// `board` in one of the [`LAYOUTS`], with `blank` for a blank where the layout leaves a choice.
pub fn write(board: &Board, layout: usize, blank: &str) -> String {
    let rows = |blank, between| rows(board, blank, between);
    let line = rows(blank, "").concat();
    let text = match layout {
        0 => line,
        1 => format!("a4c123b1612d {line} 2.3"),
        2 => format!("https://example.org/play?puzzle={line}&step=120"),
        3 => format!("  <game data=\"{line}\" />"),
        4 => rows(blank, "").join("\n"),
        5 => rows(blank, " ").join("\n"),
        6 => {
            rows(blank, " ").chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n")
        }
        7 => framed(board, blank, "|", "+-------+-------+-------+"),
        8 => framed(board, " ", "│", "├───────┼───────┼───────┤"),
        9 => rows("", ",").join("\n"),
        10 => rows("", "\t").join("\n"),
        11 => rows(blank, ";").join("\n"),
        12 => rows(" ", "").join("\n"),
        13 => format!(
            "{}|\n{}|\n| {} |",
            "|   ".repeat(9),
            "|---".repeat(9),
            rows(" ", " | ").join(" |\n| ")
        ),
        14 => format!("[[\"{}\"]]", rows(blank, "\",\"").join("\"],[\"")),
        15 => format!("int board[9][9] = {{\n  {{{}}}\n}};", rows("0", ", ").join("},\n  {")),
        16 => format!("[[{}]]", rows("0", " ").join("]\n [")),
        17 => full_width(&rows(blank, ",").join("\n")),
        18 => rows(blank, " ").join(" "),
        _ => rows(".", "\n").join("\n"),
    };
    text + "\n"
}
