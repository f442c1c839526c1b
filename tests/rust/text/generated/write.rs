//! Writes tables of cells in every format. It shares no code with the reader.

use undoku::random::Random;

/// Rows of cells, with `.` for a blank. A damaged one need not be square.
pub type Table = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Line,
    List,
    Packed,
    Spaced,
    Floats,
    Drawn,
    FixedWidth,
    PencilMarks,
    Loose,
    Sheet,
    LongRows,
    Markdown,
    Html,
    Json,
    Records,
    Source,
}

pub const KINDS: [Kind; 16] = {
    use Kind::*;
    [
        Line,
        List,
        Packed,
        Spaced,
        Floats,
        Drawn,
        FixedWidth,
        PencilMarks,
        Loose,
        Sheet,
        LongRows,
        Markdown,
        Html,
        Json,
        Records,
        Source,
    ]
};

/// How a text is written. Each kind uses the choices that it has a use for.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub kind: Kind,
    pub size: usize,
    pub variant: usize,
    pub blank: &'static str,
    pub title: &'static str,
    /// The first column label and the first row label, if there are any: `0`, `1` or `A`.
    pub header: Option<u8>,
    pub index: Option<u8>,
    /// Empty rows above and below, and empty columns to the left and right.
    pub margins: [usize; 4],
    /// Empty lines, or a sheet's empty rows, between boards.
    pub gap: usize,
    pub has_solutions: bool,
    pub line_end: &'static str,
}

const MARKS: &[&str] = &[".", "0", "-", "_", "*", "x", "?"];
const TITLES: &[&str] = &[
    "",
    "",
    "",
    "Grid N",
    "Puzzle N - Saturday 2024-03-09",
    "第N题",
    "N.",
    "# N",
    "[Puzzle]",
    "2024-03-0N",
    "=== N ===",
    "Level N (hard)",
    "No. 2024030N",
];

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

impl Style {
    pub fn random(random: &mut Random) -> Self {
        use Kind::*;
        let kind = pick(random, &KINDS);
        let blanks = match kind {
            Floats => &["0"][..],
            FixedWidth | PencilMarks => &[" "],
            Sheet | LongRows | Markdown | Html => {
                &["", "", "", "", "0", "0", ".", "-", "_", "*", "x", "NA"]
            }
            Json | Records => &["0", "0", "null", "-1", "\".\"", "\"\"", "\"-\""],
            Source => &["0", "None", "-1", "'.'", "undefined", "_", "*", "nil"],
            _ => MARKS,
        };
        let variant = random.below(12);
        let has_labels = matches!(kind, Drawn | Sheet | LongRows | Markdown | Html)
            || kind == Spaced && variant < 9;
        let mut label = || {
            pick(random, &[None, None, None, Some(b'0'), Some(b'1'), Some(b'A')])
                .filter(|_| has_labels)
        };
        let (header, index) = (label(), label());
        let has_margins = kind == Sheet && random.below(3) == 0;
        Self {
            kind,
            size: pick(random, &[4, 6, 9]),
            variant,
            blank: pick(random, blanks),
            title: if matches!(kind, List | LongRows | Json | Records | Source) {
                ""
            } else {
                pick(random, TITLES)
            },
            header,
            index,
            margins: [0; 4].map(|_| if has_margins { random.below(3) } else { 0 }),
            gap: if matches!(kind, Loose | Markdown) { 1 } else { random.below(2) },
            has_solutions: random.below(3) == 0,
            line_end: pick(random, &["\n", "\n", "\r\n", "\r"]),
        }
    }

    /// The text for `puzzles`, each of which comes with its solution.
    pub fn write(&self, puzzles: &[(Table, Table)]) -> String {
        let parts: Vec<String> = (1..)
            .zip(puzzles)
            .map(|(number, (puzzle, solution))| self.one(number, puzzle, solution))
            .collect();
        let empty_rows = |count: usize| {
            (self.sheet_row(&vec![String::new(); self.size + usize::from(self.index.is_some())])
                + "\n")
                .repeat(count)
        };
        let text = match self.kind {
            Kind::List if self.variant < 6 => {
                format!(
                    "id{0}puzzle{1}\n",
                    self.delimiter(),
                    if self.has_solutions {
                        self.delimiter().to_owned() + "answer"
                    } else {
                        String::new()
                    }
                ) + &parts.concat()
            }
            Kind::List => parts.concat(),
            Kind::LongRows => {
                let cells = self.size * self.size;
                let labels =
                    |first| {
                        (0..cells)
                            .map(|at| {
                                if first == b'A' {
                                    format!("c{}", at + 1)
                                } else {
                                    label(first, at)
                                }
                            })
                            .collect::<Vec<_>>()
                    };
                let corner = if self.index.is_some() { self.delimiter() } else { "" };
                self.header
                    .map(|first| format!("{corner}{}\n", labels(first).join(self.delimiter())))
                    .unwrap_or_default()
                    + &parts.concat()
            }
            Kind::Sheet => {
                empty_rows(self.margins[0])
                    + &parts.join(&empty_rows(self.gap))
                    + &empty_rows(self.margins[1])
            }
            Kind::Json | Kind::Records if self.variant < 4 => parts.join("\n") + "\n",
            Kind::Json | Kind::Records => {
                format!("[{}]\n", parts.join(if self.variant < 8 { ", " } else { ",\n" }))
            }
            Kind::Source => format!(
                "import sys\nDIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n\n{}\nprint(\"done\", 1, 2)\n",
                parts.concat()
            ),
            _ => parts.join(&"\n".repeat(self.gap)),
        };
        text.replace('\n', self.line_end)
    }

    fn delimiter(&self) -> &'static str {
        [",", "\t", ";"][self.variant % 3]
    }

    fn sheet_row(&self, cells: &[String]) -> String {
        let quoted: Vec<_> = cells
            .iter()
            .map(|cell| if self.variant == 9 { format!("\"{cell}\"") } else { cell.clone() })
            .collect();
        self.delimiter().repeat(self.margins[2])
            + &quoted.join(self.delimiter())
            + &self.delimiter().repeat(self.margins[3])
    }

    fn marked(&self, table: &Table) -> Table {
        let cell = |cell: &String| if cell == "." { self.blank.to_owned() } else { cell.clone() };
        table.iter().map(|row| row.iter().map(cell).collect()).collect()
    }

    /// `table` with its header and row labels. A lost or doubled row takes its label with it, or not.
    fn labelled(&self, mut table: Table, corner: &str) -> Table {
        for (at, row) in table.iter_mut().enumerate() {
            row.splice(..0, self.index.map(|first| label(first, at)));
        }
        let labels = |first| {
            self.index
                .map(|_| corner.to_owned())
                .into_iter()
                .chain((0..self.size).map(|at| label(first, at)))
                .collect()
        };
        table.splice(..0, self.header.map(labels));
        table
    }

    fn one(&self, number: usize, puzzle: &Table, solution: &Table) -> String {
        let (table, variant) = (self.marked(puzzle), self.variant);
        let lines = |rows: &Table, write: &dyn Fn(&[String]) -> String| -> String {
            rows.iter().map(|row| write(row) + "\n").collect()
        };
        let (box_rows, box_columns) = (
            self.size / 3 + usize::from(self.size == 4),
            self.size / 2 - usize::from(self.size == 9),
        );
        let boxes = |row: &[String], inside: &str, between: &str| {
            row.chunks(box_columns)
                .map(|cells| cells.join(inside))
                .collect::<Vec<_>>()
                .join(between)
        };
        let bands = |rows: Vec<String>, rule: &str| {
            rows.chunks(box_rows).map(|band| band.join("\n") + "\n").collect::<Vec<_>>().join(rule)
        };
        let rule = format!(
            "+{}\n",
            format!("{}+", "-".repeat(2 * box_columns + 1)).repeat(self.size / box_columns)
        );
        let (run, solved) = (table.concat().concat(), solution.concat().concat());
        let body = match self.kind {
            Kind::Line => {
                let solution =
                    if self.has_solutions { format!(" {solved}") } else { String::new() };
                [
                    "@",
                    "@",
                    "@ 2.5",
                    "a4c123b1612d @",
                    "https://example.org/play?s=@&t=120",
                    "<game data=\"@\"/>",
                ][variant % 6]
                    .replace('@', &run)
                    + &solution
                    + "\n"
            }
            Kind::List => {
                [number.to_string(), run]
                    .into_iter()
                    .chain(self.has_solutions.then_some(solved))
                    .collect::<Vec<_>>()
                    .join(self.delimiter())
                    + "\n"
            }
            Kind::Packed if variant < 8 => lines(&table, &|row| row.concat()),
            Kind::Packed => bands(table.iter().map(|row| boxes(row, "", " ")).collect(), "\n"),
            Kind::Spaced if variant < 9 => {
                lines(&self.labelled(table, " "), &|row| row.join(" ") + ["", " "][variant % 2])
            }
            Kind::Spaced => bands(table.iter().map(|row| boxes(row, " ", "   ")).collect(), "\n"),
            Kind::Floats => lines(&table, &|row| {
                row.iter()
                    .map(|cell| cell.clone() + [".0", ".000000000000000000e+00"][variant % 2])
                    .collect::<Vec<_>>()
                    .join([" ", ","][variant / 6])
            }),
            Kind::Drawn => {
                let labels: Vec<_> =
                    (0..self.size).filter_map(|at| Some(label(self.header?, at))).collect();
                let row = |(at, row): (usize, &Vec<String>)| {
                    format!(
                        "{}| {} |",
                        self.index.map(|first| label(first, at) + " ").unwrap_or_default(),
                        boxes(row, " ", " | ")
                    )
                };
                let header = self
                    .header
                    .map(|_| format!("    {}\n", boxes(&labels, " ", "   ")))
                    .unwrap_or_default();
                let grid = format!(
                    "{header}{rule}{}{rule}",
                    bands(table.iter().enumerate().map(row).collect(), &rule)
                );
                if variant < 4 {
                    grid.replace('|', "│").replace('+', "┼").replace("--", "──")
                } else {
                    grid
                }
            }
            Kind::FixedWidth if variant < 6 => format!(
                "{rule}{}{rule}",
                bands(
                    table.iter().map(|row| format!("| {} |", boxes(row, " ", " | "))).collect(),
                    &rule
                )
            ),
            Kind::FixedWidth if variant == 6 => lines(&table, &|row| boxes(row, " ", "   ")),
            Kind::FixedWidth => lines(&table, &|row| row.join(["", " "][variant % 2])),
            Kind::PencilMarks => {
                let marks = |(at, cell): (usize, &String)| {
                    format!(
                        "{:5}",
                        if cell == " " { ["12", "134", "24", "1234"][at % 4] } else { cell }
                    )
                };
                bands(
                    table
                        .iter()
                        .map(|row| {
                            boxes(&row.iter().enumerate().map(marks).collect::<Vec<_>>(), "", "| ")
                        })
                        .collect(),
                    &rule,
                )
            }
            Kind::Loose => table
                .concat()
                .chunks([1, self.size * box_rows][variant % 2])
                .map(|cells| cells.concat() + "\n")
                .collect(),
            Kind::Sheet => lines(&self.labelled(table, ""), &|row| self.sheet_row(row)),
            Kind::LongRows => {
                self.index
                    .map(|first| label(first, number - 1) + self.delimiter())
                    .unwrap_or_default()
                    + &table.concat().join(self.delimiter())
                    + "\n"
            }
            Kind::Markdown => {
                let mut rows = self.labelled(table, "");
                let width = self.size + usize::from(self.index.is_some());
                rows.splice(..0, self.header.is_none().then(|| vec![String::new(); width]));
                let bold = |cell: &String| {
                    if variant < 4 && cell.parse::<u8>().is_ok() {
                        format!("**{cell}**")
                    } else {
                        format!("{cell:1}")
                    }
                };
                let rule =
                    format!("\n{}|\n", ["|---", "|:-:", "| --- "][variant % 3].repeat(width));
                lines(&rows, &|row| {
                    format!("| {} |", row.iter().map(bold).collect::<Vec<_>>().join(" | "))
                })
                .replacen('\n', &rule, 1)
            }
            Kind::Html => {
                let cell =
                    ["<td>@</td>", "<td class=\"c\"><b>@</b></td>", "<td><input value=\"@\"></td>"]
                        [variant % 3]
                        .to_owned()
                        + ["", "\n"][variant / 8];
                let rows = lines(&self.labelled(table, ""), &|row| {
                    format!(
                        "<tr>{}</tr>",
                        row.iter().map(|it| cell.replace('@', it)).collect::<String>()
                    )
                });
                format!(
                    "<table>{}</table>\n",
                    if variant < 4 { rows.replace('\n', "") } else { rows }
                )
            }
            Kind::Json => return self.literal(&table, "[]"),
            Kind::Records => {
                let value = |table: &Table| {
                    if self.blank == "0" && self.gap == 0 {
                        format!("\"{}\"", table.concat().concat())
                    } else {
                        self.literal(table, "[]")
                    }
                };
                let mut fields = vec![
                    format!("\"id\": {number}"),
                    format!("\"question\": {}", value(&table)),
                    "\"date\": \"2024-03-09\"".into(),
                ];
                fields.splice(
                    variant % 2 * 2..variant % 2 * 2,
                    self.has_solutions.then(|| format!("\"answer\": {}", value(solution))),
                );
                return format!("{{{}}}", fields.join(if variant < 8 { ", " } else { ",\n" }));
            }
            Kind::Source if self.blank == "_" && self.gap == 0 => format!(
                "board{number} = [\n{}]\n",
                lines(&table, &|row| format!("    \"{}\",", row.concat()))
            ),
            Kind::Source if self.blank == "*" && self.gap == 0 => format!(
                "board{number} = parse(\"\"\"\n{}\"\"\")\n",
                lines(&table, &|row| row.join(" "))
            ),
            Kind::Source => format!(
                "board{number} = {};\n",
                self.literal(&table, ["[]", "{}", "()"][variant % 3])
            ),
        };
        let title =
            self.title.replace('N', &number.to_string()).replace(&format!("{number}o."), "No.");
        if title.is_empty() { body } else { format!("{title}\n{body}") }
    }

    /// Nested on one line, a row to a line, a cell to a line, or flat.
    fn literal(&self, table: &Table, brackets: &str) -> String {
        let list = |items: Vec<String>, between: &str| {
            format!("{}{}{}", &brackets[..1], items.join(between), &brackets[1..])
        };
        let nested = |inside, between| {
            list(table.iter().map(|row| list(row.clone(), inside)).collect(), between)
        };
        match self.variant % 4 {
            0 => nested(", ", ", "),
            1 => nested(",", ",\n  "),
            2 => nested(",\n    ", ",\n  "),
            _ => list(table.concat(), ", "),
        }
    }
}

fn label(first: u8, at: usize) -> String {
    if first == b'A' {
        char::from(first + at as u8).into()
    } else {
        (usize::from(first - b'0') + at).to_string()
    }
}
