//! Layouts near those of the samples, all holding the classic puzzle.

use super::layouts::{classic, plain, rows};
use crate::support::{CLASSIC, CLASSIC_SOLUTION, board};

/// Asserts that each text holds the classic puzzle `times` times, and nothing else.
fn check(times: usize, texts: &[String]) {
    super::assert_read(&vec![CLASSIC; times], texts);
}

fn wrapped(width: usize, between: &str) -> String {
    let pieces = CLASSIC.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap());
    pieces.collect::<Vec<_>>().join(between)
}

#[test]
fn cells_with_any_white_space_between_them() {
    for between in ["\n", " ", "\t", "\r\n", "\n\n", "\n\t\t", "  \n  ", "\u{a0}", "\u{c}"] {
        let widths = (1..=81).filter(|&width| between.contains('\n') || !(70..81).contains(&width));
        check(1, &widths.map(|width| wrapped(width, between)).collect::<Vec<_>>());
    }
    check(
        1,
        &[format!(
            "{}\n{} {}\n\n{}",
            &CLASSIC[..5],
            &CLASSIC[5..31],
            &CLASSIC[31..33],
            &CLASSIC[33..]
        )],
    );
}

#[test]
fn links_tags_and_sentences() {
    let zeros = CLASSIC.replace('.', "0");
    let indented = |blank| classic(blank, "", |_, row| format!("      {row}"));
    check(
        1,
        &[
            format!("#puzzle={CLASSIC}&strategies=naive,book&step=120&lang=zh"),
            format!("https://example.org/undoku/#strategies=naive&puzzle={zeros}"),
            format!("https://example.org/?{zeros}"),
            format!("https://example.org/play?{zeros}"),
            format!("https://example.org/p/{zeros}/"),
            format!("https://example.org/?p={}", wrapped(9, "+")),
            format!("https://example.org/?p={}", wrapped(9, "%0A")),
            format!("[Try this](https://example.org/#puzzle={zeros})"),
            format!(
                "<script src=\"embed.js\"></script>\n<undoku-player puzzle=\"{zeros}\" step=\"19\"></undoku-player>"
            ),
            format!("<undoku-player puzzle='{}' autoplay>", wrapped(9, " ")),
            format!("<undoku-player>\n{}    </undoku-player>", indented(".")),
            format!("<pre>{}</pre>", plain(".", " ").trim_end()),
            format!("\n{}    ", indented(" ")),
            format!("\n{}         ", indented("0")),
            classic(".", "", |_, row| format!("\t\t{row}<br>")),
            classic("", "</td><td>", |_, row| format!("<tr><td>{row}</td></tr>")),
            classic(".", " ", |_, row| format!("> {row}")),
            format!("Puzzle #12: {CLASSIC}"),
            format!("Puzzle 12: {}", wrapped(1, " ")),
            format!("12. {CLASSIC}"),
            format!("- puzzle: '{CLASSIC}'\n  answer: '{CLASSIC_SOLUTION}'"),
            format!("\x1b[32m{CLASSIC}\x1b[0m"),
            format!("{CLASSIC_SOLUTION},{CLASSIC}"),
            format!("{{\"answer\":\"{CLASSIC_SOLUTION}\",\"clues\":\"{CLASSIC}\"}}"),
            format!("{},{CLASSIC_SOLUTION}", wrapped(9, " ")),
            format!("题目：{CLASSIC}"),
            format!("`{CLASSIC}`"),
            format!("```text\n{}```", plain(".", "")),
            CLASSIC.replace("...", "…"),
        ],
    );
}

#[test]
fn titles_and_numbers_above_a_grid() {
    let titles = [
        "1",
        "12.",
        "9x9",
        "9 9",
        "2024-03-09",
        "09.03.2024",
        "No. 20240309",
        "Puzzle [3]",
        "(easy)",
        "Puzzle 123\n----------",
        "=== 1 ===",
        "--- 1 ---",
        "Level 3 (2024-03-09",
        "ID 123456789",
        "1 2 3 4 5 6 7 8 9",
        "A B C D E F G H I",
        "Grid 1\nGrid 2",
        "10:30",
        "#1",
        "4/10",
        "...",
        "完。",
    ];
    for grid in [plain("0", " "), plain("-", ""), plain("", ",")] {
        check(2, &titles.map(|title| format!("{title}\n{grid}\n{title}\n{grid}")));
    }
    check(
        2,
        &[format!("2\n{CLASSIC}\n{CLASSIC}"), format!("{CLASSIC}\n{}\n{CLASSIC}", "-".repeat(81))],
    );
}

#[test]
fn a_stray_colon_or_angle_is_no_cell() {
    for grid in [plain(".", ""), plain("0", " "), plain("", ","), plain("0", "\t")] {
        // After the first character alone, a colon ends a label.
        let places = (0..grid.find('\n').unwrap()).filter(|&at| at != 1);
        let with = |at| [":", ">"].map(|mark| [&grid[..at], mark, &grid[at..]].concat());
        check(1, &places.flat_map(with).collect::<Vec<_>>());
    }
    check(
        1,
        &[classic(" ", " ", |_, row| {
            format!(": {} : {} : {} :", &row[..5], &row[6..11], &row[12..])
        })],
    );
}

#[test]
fn a_stray_bracket_never_blanks_the_cell_beside_it() {
    let lists = classic("0", ", ", |_, row| format!("[{row}],"));
    let strings = classic(".", "\", \"", |_, row| format!("[\"{row}\"],"));
    for grid in [plain("", ","), plain("", "\t"), lists, strings] {
        for (at, mark) in (0..grid.len()).flat_map(|at| "<>=&([{}])".chars().map(move |m| (at, m)))
        {
            let text = format!("{}{mark}{}", &grid[..at], &grid[at..]);
            if let Ok(boards) = undoku::text::parse(text.as_bytes()) {
                assert_eq!(boards, [board(CLASSIC)], "{text}");
            }
        }
    }
}

#[test]
fn column_numbers_do_not_stand_in_for_a_lost_row() {
    let labelled =
        classic(".", " ", |index, row| format!("{} {row}", char::from(b'A' + index as u8)));
    let eight_rows = labelled.lines().take(8).collect::<Vec<_>>().join("\n");
    super::assert_refused(&[(
        format!("  1 2 3 4 5 6 7 8 9\n{eight_rows}"),
        "line 2: the grid that starts here has 8 rows, not 9",
    )]);
}

#[test]
fn grids_in_strings() {
    let framed = |row: &str| format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..]);
    let bands = format!("\"{}\"", wrapped(27, "\" +\n\""));
    check(
        1,
        &[
            classic(" ", " ", |_, row| format!("\"{}\\n\"", framed(row))),
            classic(" ", " ", |_, row| format!("{},", framed(row))),
            format!("2024-03-09\n{bands}"),
            format!("Solved in 12 ms, 4208 guesses\n{bands}"),
        ],
    );
}

#[test]
fn a_row_with_few_givens_is_no_title() {
    let sparse = format!("7...5....{}{}", ".".repeat(9), &CLASSIC[18..]);
    let written = |between, line: fn(&str) -> String| {
        rows(&board(&sparse), "", between).iter().map(|row| line(row) + "\n").collect::<String>()
    };
    super::assert_read(
        &[sparse.as_str(); 2],
        &[
            written(",", |row| format!("{row},")).repeat(2),
            written("\t", |row| format!("\t{row}")).repeat(2),
            written(" | ", |row| format!("\"| {row} |\"")).repeat(2),
        ],
    );
}

#[test]
fn a_grid_with_spaces_for_blanks_is_never_cut_up_as_titles() {
    let sparse = format!("7...5....{}{}", "....3....".to_owned() + &".".repeat(9), &CLASSIC[27..]);
    let lines = rows(&board(&sparse), " ", "");
    let padded: String = lines.iter().map(|row| format!("{row}  \n")).collect();
    super::assert_read(&[sparse.as_str(); 2], &[format!("{padded}\n{padded}")]);
}

#[test]
fn a_date_or_an_id_is_no_part_of_the_board_beside_it() {
    let table = classic(" ", " | ", |_, row| format!("| {row} |"));
    let rule = "|---".repeat(9);
    let boards = [
        wrapped(1, "\n") + "\n",
        format!("{}|\n{rule}|\n{table}", "|   ".repeat(9)),
        format!("|1|2|3|4|5|6|7|8|9|\n{rule}|\n{table}"),
        table.replacen('\n', &format!("\n{rule}|\n"), 1),
    ];
    for board in boards {
        for title in ["2024-03-09", "09.03.2024", "2024/03/09", "--- 1 ---", "ID 123456789"] {
            check(2, &["\n", "\n\n"].map(|end| [title, end, &board].concat().repeat(2) + title));
        }
    }
}

#[test]
fn rows_that_count_from_one_to_nine_may_be_a_board() {
    let rows =
        ["123456789\n", "1 2 3 4 5 6 7 8 9\n", "1,2,3,4,5,6,7,8,9\n", "[1,2,3,4,5,6,7,8,9]\n"];
    super::assert_read(&[&"123456789".repeat(9)], &rows.map(|row| row.repeat(9)));
}

#[test]
fn drawn_and_labelled_grids() {
    let boxes = |row: &str, bar: &str| [&row[..5], &row[6..11], &row[12..]].join(bar);
    let letter = |index: usize| char::from(b'A' + index as u8);
    check(
        1,
        &[
            classic(".", " ", |_, row| format!("{row}\n")),
            classic(".", " ", |index, row| format!("{row}  # row {index}")),
            classic(" ", " ", |_, row| row.to_owned()),
            classic(" ", " ", |_, row| format!(" {} ", boxes(row, " | "))),
            classic(" ", "", |_, row| format!("|{row}|")),
            classic(".", " ", |_, row| format!("* {} *", boxes(row, " * "))),
            classic(".", " ", |_, row| format!(": {} :", boxes(row, " : "))),
            classic(".", " ", |_, row| {
                format!(".-------.-------.-------.\n| {} |", boxes(row, " ! "))
            }),
            classic(" ", " │ ", |_, row| format!("╟───┼───╢\n║ {row} ║")),
            classic(" ", "|", |_, row| format!("|{row}|")),
            classic("", "|", |_, row| format!("|{row}|")),
            classic("·", " ", |index, row| format!("{} | {row}", letter(index))),
            classic(".", " ", |index, row| format!("r{} {row}", index + 1)),
            classic("0", " ", |index, row| format!("Row {}: {row}", index + 1)),
            format!(
                "    1 2 3 4 5 6 7 8 9\n{}",
                classic(".", " ", |index, row| format!("{} | {row}", index + 1))
            ),
            format!(
                "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{}",
                classic(" ", "|", |_, row| format!("|{row}|"))
            ),
            format!(
                "| |A|B|C|D|E|F|G|H|I|\n|:-:|:-:|\n{}",
                classic(" ", " | ", |index, row| format!("| {} | {row} |", index + 1))
            ),
        ],
    );
}

#[test]
fn spreadsheets() {
    let sheet = plain("", ",");
    let empty = ",,,,,,,,\n";
    check(
        1,
        &[
            plain("NA", ","),
            format!("sep=;\n{}", plain("", ";")),
            format!("Monday,,,,,,,,\n{empty}{sheet}{}", empty.repeat(200)),
            format!("A,B,C,D,E,F,G,H,I\n{sheet}"),
            classic("", ",", |_, row| format!("{row},")),
            classic("", ",", |_, row| format!(",{row},,")),
            classic("", "\",\"", |_, row| format!("\"{row}\"")),
            classic("0", ", ", |_, row| format!("{row},")),
            classic("0", ".0,", |_, row| format!("{row}.0")),
            classic("", ",", |index, row| format!("{},{row}", char::from(b'a' + index as u8))),
            format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                classic("", ",", |index, row| format!("{index},{row}"))
            ),
            rows(&board(CLASSIC), "", ",").join(","),
            format!("id,puzzle,solution\n7,\"{CLASSIC}\",\"{CLASSIC_SOLUTION}\""),
        ],
    );
    check(11, &[vec![sheet.clone(); 11].join(empty), sheet.repeat(11)]);
}

#[test]
fn array_literals() {
    let classic_rows = |blank, between| rows(&board(CLASSIC), blank, between);
    let nested: Vec<_> = board(CLASSIC).values().chunks(9).map(<[u8]>::to_vec).collect();
    let strings: Vec<Vec<_>> = classic_rows(" ", "")
        .iter()
        .map(|row| row.chars().map(|c| c.to_string().trim().to_owned()).collect())
        .collect();
    check(
        1,
        &[
            serde_json::to_string_pretty(&nested).unwrap(),
            serde_json::to_string_pretty(&strings).unwrap(),
            serde_json::to_string_pretty(&nested.concat()).unwrap(),
            serde_json::to_string(&strings.concat()).unwrap(),
            serde_json::to_string(&classic_rows(".", "")).unwrap(),
            serde_json::to_string_pretty(&classic_rows(".", "")).unwrap(),
            format!("{{\"id\": 7, \"size\": [9, 9], \"board\": {nested:?}, \"level\": 2}}"),
            format!("{{\n  \"puzzle\": \"{CLASSIC}\",\n  \"solution\": \"{CLASSIC_SOLUTION}\"\n}}"),
            format!("Input: board = [[{}]]", classic_rows("null", ",").join("]\n,[")),
            format!("grid = (({}))", classic_rows("None", ", ").join("),\n        (")),
            format!(
                "array([[{}.]], dtype=float32)",
                classic_rows("0", "., ").join(".],\n       [")
            ),
            format!(
                "let board: [[u8; 9]; 9] = [\n{}];",
                classic("0", ", ", |_, row| format!("    [{row}],"))
            ),
            format!("vec![\n{}]", classic(".", "', '", |_, row| format!("    vec!['{row}'],"))),
            format!(
                "int[][] b = new int[][] {{\n{}}};",
                classic("0", ", ", |index, row| format!("  new int[] {{{row}}}, // row {index}"))
            ),
            format!(
                "int main(void) {{\n  int b[81] = {{\n{}  }};\n  return 0;\n}}",
                classic("0", ",", |_, row| format!("    {row},"))
            ),
            format!("[{}]", classic_rows("0", " ").join(";\n ")),
            classic("0", ", ", |_, row| format!("[{row}]")),
        ],
    );
    let solved: Vec<_> = CLASSIC_SOLUTION.bytes().map(|digit| digit - b'0').collect();
    let arrays = format!("{{\"puzzle\":{nested:?},\"solution\":{solved:?}}}");
    let pair = format!("{{\"puzzle\":\"{CLASSIC}\",\"solution\":\"{CLASSIC_SOLUTION}\"}}");
    check(
        2,
        &[
            format!("{:?}", [&nested, &nested]),
            format!("{:?}", [CLASSIC, CLASSIC]),
            format!("puzzles = ['{CLASSIC}', '{CLASSIC}']"),
            format!("puzzles = [ \"{CLASSIC}\", \"{CLASSIC}\" ]"),
            format!("List.of(\"{CLASSIC}\", \"{CLASSIC}\");"),
            format!("[{pair},{pair}]"),
            format!("[{arrays},{arrays}]"),
            format!("[{arrays},{arrays}]").replace('[', "[\n").replace("],", "],\n"),
            format!(
                "<opensudoku><game data=\"{CLASSIC}\"/><game data=\"{CLASSIC}\"/></opensudoku>"
            ),
        ],
    );
}
