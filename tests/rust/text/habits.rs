//! Ways of writing that people and their tools really have, each at every size.

use super::{assert_read, assert_refused};
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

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
