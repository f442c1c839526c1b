//! Ways of writing that people and their tools really have, each at every size.

use undoku::solver::solve;

use super::logs::boards_of;
use super::{assert_read, assert_refused};
use crate::support::{CLASSIC, CLASSIC_SOLUTION, board};

const PUZZLES: [&str; 3] = ["1..4.4....4.4..1", "1.3..6.5.1..2..56..64..13...4.6.5..2", CLASSIC];
const AMBIGUOUS: &str = "line 1: it is unclear where this grid's edges are";

/// A line for each row of `puzzle`, which `dress` makes from the row's index and its cells.
fn lines(puzzle: &str, blank: &str, dress: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<_> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    let rows = cells.chunks(cells.len().isqrt()).enumerate();
    rows.map(|(index, row)| dress(index, row.to_vec()) + "\n").collect()
}

fn packed(puzzle: &str) -> String {
    lines(puzzle, ".", |_, row| row.concat())
}

#[test]
fn a_rule_between_bands_may_have_pieces_of_any_length() {
    for puzzle in PUZZLES {
        let size = puzzle.len().isqrt();
        let (height, width) = if size == 9 { (3, 3) } else { (2, size / 2) };
        for (outer, inner) in [(0, 1), (1, 0), (0, 0), (1, 1), (2, 3)] {
            for (stroke, joint) in [("-", "+"), ("-", "|"), ("-", " "), ("=", "+"), ("─", "┼")]
            {
                let mut pieces = vec![stroke.repeat(2 * width + outer); size / width];
                pieces[1] = stroke.repeat(2 * width + inner);
                let text = lines(puzzle, ".", |index, row| {
                    let boxes: Vec<_> = row.chunks(width).map(|cells| cells.join(" ")).collect();
                    let has_rule = index > 0 && index % height == 0;
                    let rule = if has_rule { pieces.join(joint) + "\n" } else { String::new() };
                    rule + &boxes.join(" | ")
                });
                assert_read(&[puzzle], &[format!("grid = \"\"\"\n{text}\"\"\""), text]);
            }
        }
    }
}

#[test]
fn a_title_may_be_mostly_digits() {
    let titles = ["Fill in 1, 2, 3, 4", "4 x 4", "9*9", "p. 12", "1.2.2024", "2024-1-12"];
    for puzzle in PUZZLES {
        assert_read(&[puzzle], &titles.map(|title| format!("{title}\n{}", packed(puzzle))));
        assert_read(&[puzzle], &titles.map(|title| format!("{title}\n{puzzle}")));
    }
}

#[test]
fn labels_and_markup_are_no_cells() {
    for puzzle in PUZZLES {
        let size = puzzle.len().isqrt();
        let cell = |cell: &String| format!("<td>{cell}</td>");
        let word = lines(puzzle, "<o:p>&nbsp;</o:p>", |_, row| {
            format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>())
        });
        assert_read(
            &[puzzle],
            &[
                lines(puzzle, ".", |index, row| format!("{}) {}", index + 1, row.concat())),
                lines(puzzle, "0", |index, row| format!("{}) {}", index + 1, row.join(" "))),
                lines(puzzle, ".", |at, row| {
                    format!("{} {}", &"ABCDEFGHJ"[at..=at], row.join(" "))
                }),
                lines(puzzle, "", |_, row| row.join(" & ") + r" \\ \hline"),
                lines(puzzle, "", |_, row| row.join(" & ") + " \\\\\n\\hline"),
                markdown(&"ABCDEFGHI"[..size], "---", puzzle, "&nbsp;"),
                format!("<table>\n{word}</table>"),
            ],
        );
    }
}

fn markdown(header: &str, rule: &str, puzzle: &str, blank: &str) -> String {
    let row = |cells: Vec<String>| format!("|{}|", cells.join("|"));
    let (labels, rules) = (header.chars().map(String::from), vec![rule.into(); header.len()]);
    let body = lines(puzzle, blank, |_, cells| row(cells));
    format!("{}\n{}\n{body}", row(labels.collect()), row(rules))
}

#[test]
fn a_markdown_rule_of_single_dashes_is_no_empty_row() {
    for puzzle in PUZZLES {
        let size = puzzle.len().isqrt();
        for (header, blank) in [("ABCDEFGHI", "-"), ("ABCDEFGHI", " "), ("123456789", " ")] {
            for rule in ["-", " - "] {
                let text = markdown(&header[..size], rule, puzzle, blank);
                let cut = text.trim_end().rsplit_once('\n').unwrap().0.to_owned();
                assert_read(&[puzzle], &[text]);
                assert_refused(&[(cut, "line ")]);
            }
        }
    }
}

#[test]
fn what_parts_grids_never_adds_up_to_another() {
    for puzzle in PUZZLES {
        let size = puzzle.len().isqrt();
        let sheet = lines(puzzle, "", |_, row| row.join(","));
        let (commas, dashed) = (",".repeat(size - 1), packed(puzzle).replace('.', "-"));
        let rule = "-".repeat(size) + "\n";
        let numbered = (1..=size).map(|number| format!("{number}{commas}\n{sheet}")).collect();
        let trimmed = sheet.trim_end().rsplit_once('\n').unwrap().0;
        assert_refused(&[
            (numbered, AMBIGUOUS),
            (format!("{rule}{dashed}").repeat(size), AMBIGUOUS),
            (vec![dashed; size + 1].join(&rule), AMBIGUOUS),
            (format!("{}\n{}", &"123456789"[..size], packed(puzzle)).repeat(size), AMBIGUOUS),
            (format!("{sheet}{commas}\n{trimmed}"), AMBIGUOUS),
            (format!("{trimmed}\n{commas}\n{sheet}"), AMBIGUOUS),
        ]);
    }
}

#[test]
fn a_board_with_a_named_blank_is_refused_and_not_dropped() {
    for puzzle in PUZZLES {
        let list = |blank| lines(puzzle, blank, |_, row| format!("[{}],", row.join(", ")));
        let [sound, named] = ["0", "E"].map(|blank| list(blank).replace('\n', " "));
        assert_refused(&[(format!("a = [{sound}]\nb = [{named}]"), "line 2: 'E' stands")]);
    }
}

#[test]
fn none_of_a_records_solutions_is_a_puzzle() {
    let solutions = [CLASSIC_SOLUTION; 4].map(|it| format!("\"{it}\"")).join(",\n");
    let record = format!("{{\"input\": \"{CLASSIC}\",\n\"solutions\": [\n{solutions}]}}");
    assert_read(&[CLASSIC; 3], &[format!("[{}]", [&record[..]; 3].join(",\n"))]);
}

/// `puzzle` with `bars` at its edges and between its boxes, and `gap` between the cells of a box.
/// `label` gives what stands before a row, and there is a rule above each band.
fn drawn(
    puzzle: &str,
    blank: &str,
    [edge, bar, gap]: [&str; 3],
    label: fn(usize) -> String,
) -> String {
    let size = puzzle.len().isqrt();
    let (height, width) = if size == 9 { (3, 3) } else { (2, size / 2) };
    lines(puzzle, blank, |index, row| {
        let boxes: Vec<_> = row.chunks(width).map(|cells| cells.join(gap)).collect();
        let rule = if index % height == 0 { "+-------+-------+\n" } else { "" };
        let right: String = edge.chars().rev().collect();
        format!("{rule}{}{edge}{}{right}", label(index), boxes.join(bar))
    })
}

/// Grids as solvers print them.
fn printed(puzzle: &str) -> Vec<String> {
    let size = puzzle.len().isqrt();
    let numbers =
        |first: usize| (first..first + size).map(|it| format!("   {it}")).collect::<String>();
    let (framed, cells) = (["| ", " | ", " "], ["| ", " | ", " | "]);
    let plain = |blank, bars| drawn(puzzle, blank, bars, |_| String::new());
    vec![
        plain(" ", ["| ", " || ", " | "]),
        plain(" ", ["|| ", " || ", " | "]),
        plain("0", ["", " | ", ", "]),
        plain("0", ["", "\t|\t", "\t"]),
        plain(".", ["", "|", ""]),
        plain("-", ["", "|", ""]),
        plain("0", framed).replace("+-------+-------+", "/---------------\\"),
        plain(" ", framed).replace('-', "+"),
        format!("{}\n{}", numbers(0), drawn(puzzle, "0", cells, |row| format!("{row} "))),
        format!("{}\n{}", numbers(1), drawn(puzzle, ".", cells, |row| format!("{} ", row + 1))),
        drawn(puzzle, " ", framed, |row| format!("{} ", &"ABCDEFGHI"[row..=row])),
        lines(puzzle, " ", |_, row| format!("{row:?}").replace('"', "'")),
        lines(puzzle, " ", |_, row| format!("[{}]", row.join(", "))),
    ]
}

#[test]
fn a_printed_grid_is_a_puzzle() {
    for puzzle in PUZZLES {
        assert_read(&[puzzle], &printed(puzzle));
        let leaning = |bar| drawn(puzzle, " ", ["|", bar, " "], |_| String::new());
        let left = leaning(" |").replace("|\n", " |\n");
        assert_read(&[puzzle], &[left, leaning("| ").replace("\n|", "\n| ")]);
        let bracketed = lines(puzzle, " ", |_, row| format!("[{}]", row.join("] [")));
        assert_read(&[puzzle], &[bracketed]);
        assert_read(
            &[puzzle; 2],
            &[drawn(puzzle, "-", ["|", "|", ""], |_| String::new()).repeat(2)],
        );
    }
}

#[test]
fn printed_grids_are_a_log_under_any_title() {
    let titles =
        ["", "--- Step 1 ---", "*** 1 ***", "Trying 3...", "Step 123...", "Difficulty: 0.35"];
    for puzzle in PUZZLES {
        let solution = solve(&board(puzzle)).solution().unwrap().to_string();
        let cuts = [0, 2, 5, 9, puzzle.len()];
        let steps = cuts.map(|cut| format!("{}{}", &solution[..cut], &puzzle[cut..]));
        let expected = Ok(steps.iter().map(|step| board(step)).collect());
        let grids = steps.each_ref().map(|step| printed(step));
        for style in 0..grids[0].len() {
            for title in titles {
                let log: String =
                    grids.iter().map(|it| format!("{title}\n{}", it[style])).collect();
                assert_eq!(boards_of(&log, 1000), expected, "{log}");
            }
        }
        for title in titles {
            let spaced = |step: &String| lines(step, "0", |_, row| row.join(" "));
            let log: String = steps.iter().map(|it| format!("{title}\n{}", spaced(it))).collect();
            assert_eq!(boards_of(&log, 1000), expected, "{log}");
        }
        let indented = |(depth, step): (usize, &String)| {
            let grid = drawn(step, " ", ["| ", " | ", " | "], |_| String::new());
            grid.lines()
                .map(|line| format!("{}{line}\n", " ".repeat(30 * depth)))
                .collect::<String>()
        };
        let log: String = steps.iter().enumerate().map(indented).collect();
        assert_eq!(boards_of(&log, 1000), expected, "{log}");
    }
}

#[test]
fn a_frame_that_lost_its_last_column_does_not_pass_for_one_that_leans() {
    assert_refused(&[("| 4   |   |\n| 2   |   |\n|   2 |   |\n| 1 4 |   |".into(), "line ")]);
}
