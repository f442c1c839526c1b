//! Random texts in every format, size and style. A sound one must read exactly. One with a cell, row
//! or column lost, doubled or spoiled must be refused, or read as what it now plainly says.

mod write;

use undoku::random::Random;
use undoku::text::{LogReader, parse};

use write::{Kind, Style, Table, pick};

/// A puzzle with a third to two thirds of its cells given, and its solution.
fn puzzle(random: &mut Random, size: usize) -> (Table, Table) {
    let (height, width) = if size == 9 { (3, 3) } else { (2, size / 2) };
    let mut shuffled = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        random.shuffle(&mut order);
        order
    };
    let mut lines = |groups, each| -> Vec<usize> {
        shuffled(groups)
            .into_iter()
            .flat_map(|group| shuffled(each).into_iter().map(move |at| group * each + at))
            .collect()
    };
    let (rows, columns) = (lines(width, height), lines(height, width));
    let (digits, order) = (shuffled(size), shuffled(size * size));
    let digit = |row: usize, column: usize| {
        (1 + digits[(row % height * width + row / height + column) % size]).to_string()
    };
    let solution: Table = rows
        .iter()
        .map(|&row| columns.iter().map(|&column| digit(row, column)).collect())
        .collect();
    let mut puzzle = solution.clone();
    for &cell in &order[(size * size).div_ceil(3) + random.below(size * size / 3)..] {
        puzzle[cell / size][cell % size] = ".".into();
    }
    (puzzle, solution)
}

fn damage(random: &mut Random, table: &mut Table) {
    let (row, column) = (random.below(table.len()), random.below(table.len()));
    let (cells, cell) = (table[row].clone(), table[row][column].clone());
    match random.below(7) {
        0 => drop(table[row].remove(column)),
        1 => table[row].insert(column, cell),
        2 => drop(table.remove(row)),
        3 => table.insert(row, cells),
        4 => table.iter_mut().for_each(|row| drop(row.remove(column))),
        5 => table.iter_mut().for_each(|row| row.insert(column, row[column].clone())),
        _ => table[row][column] = pick(random, &["q", "q", "$", "77", "#REF!", "N/A", "九"]).into(),
    }
}

fn table_of(line: &str) -> Table {
    let cells: Vec<String> = line.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).map(<[String]>::to_vec).collect()
}

/// Whether `text` is, byte for byte, a sound text for `boards` with other margins, labels or spacing.
fn plainly_says(text: &str, style: Style, boards: &[String]) -> bool {
    let puzzles: Vec<_> = boards.iter().map(|line| (table_of(line), table_of(line))).collect();
    let is_sheet =
        matches!(style.kind, Kind::Sheet | Kind::Html | Kind::Markdown | Kind::FixedWidth);
    // With blanks empty, where the empty rows and columns belong is all that can differ.
    let content = |text: &str| -> Vec<String> {
        let trimmed = text
            .split(['\r', '\n'])
            .map(|line| line.trim_matches([',', ';', '\t', ' ', '"']).to_owned());
        trimmed.filter(|line| !line.is_empty()).collect()
    };
    let spaced =
        |variant| if style.kind == Kind::FixedWidth { Style { variant, ..style } } else { style };
    let variants = [
        style,
        Style { header: None, ..style },
        Style { index: None, ..style },
        Style { header: Some(b'0'), ..style },
        Style { header: Some(b'1'), ..style },
        spaced(6),
        spaced(7),
    ];
    variants.iter().any(|style| {
        let sound = style.write(&puzzles);
        sound == text
            || is_sheet && style.blank.trim().is_empty() && content(&sound) == content(text)
    })
}

/// Whether a sound text has a second reading: an edge is empty, or cells count up as labels do.
fn has_two_readings(style: Style, puzzles: &[(Table, Table)]) -> bool {
    let counts = |cells: Vec<&String>| {
        let digits: Vec<u8> = cells.iter().map(|cell| cell.parse().unwrap_or(0)).collect();
        digits[0] <= 1 && digits.windows(2).all(|pair| pair[1] == pair[0] + 1)
    };
    let is_empty = |cells: Vec<&String>| cells.iter().all(|cell| *cell == ".");
    let has_margins =
        style.blank.trim().is_empty() && matches!(style.kind, Kind::Sheet | Kind::FixedWidth);
    let first_cells = puzzles.iter().map(|(puzzle, _)| &puzzle[0][0]).collect::<Vec<_>>();
    style.kind == Kind::LongRows
        && first_cells.len() > 2
        && first_cells
            .windows(2)
            .all(|pair| pair[1].parse::<u8>().ok() == Some(pair[0].parse().unwrap_or(0) + 1))
        || puzzles.iter().any(|(puzzle, _)| {
            let (row, column) = (
                |at: usize| puzzle[at].iter().collect(),
                |at: usize| puzzle.iter().map(|row| &row[at]).collect(),
            );
            has_margins && style.margins != [0; 4]
                || (0..style.size).any(|at| counts(row(at)))
                || counts(column(0))
                || has_margins
                    && [0, style.size - 1]
                        .iter()
                        .any(|&at| is_empty(row(at)) || is_empty(column(at)))
        })
}

#[derive(Debug, Default)]
struct Tally {
    sound_read: u32,
    sound_ambiguous: u32,
    damaged_refused: u32,
    damaged_read_as_meant: u32,
    damaged_read_as_written: u32,
    faults: Vec<String>,
}

fn run(seeds: std::ops::Range<u32>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let random = &mut Random::new(seed);
        let mut style = Style::random(random);
        let mut puzzles: Vec<_> =
            (0..1 + random.below(4)).map(|_| puzzle(random, style.size)).collect();
        // Among a few long rows with no header, an index can't be told from a doubled cell.
        style.index = style.index.filter(|_| {
            style.kind != Kind::LongRows || style.header.is_some() || puzzles.len() > 2
        });
        let meant: Vec<String> =
            puzzles.iter().map(|(puzzle, _)| puzzle.concat().concat()).collect();
        let (is_sound, at) = (seed % 2 == 0, random.below(puzzles.len()));
        if !is_sound {
            damage(random, &mut puzzles[at].0);
        }
        let text = style.write(&puzzles);
        let read = parse(text.as_bytes())
            .map(|boards| boards.iter().map(ToString::to_string).collect::<Vec<_>>());
        let is_alone_changed =
            |boards: &[String]| boards[..at] == meant[..at] && boards[at + 1..] == meant[at + 1..];
        *match &read {
            Ok(boards) if *boards == meant && is_sound => &mut tally.sound_read,
            Ok(boards) if *boards == meant => &mut tally.damaged_read_as_meant,
            Ok(boards)
                if !is_sound
                    && boards.len() == meant.len()
                    && (plainly_says(&text, style, boards)
                        || is_alone_changed(boards)
                            && plainly_says(
                                &style.write(&puzzles[at..=at]),
                                style,
                                &boards[at..=at],
                            )) =>
            {
                &mut tally.damaged_read_as_written
            }
            Err(_) if !is_sound => &mut tally.damaged_refused,
            Err(_) if has_two_readings(style, &puzzles) => &mut tally.sound_ambiguous,
            _ => {
                tally
                    .faults
                    .push(format!("seed {seed}, {style:?}\n{text}\n=> {read:?}, not {meant:?}"));
                continue;
            }
        } += 1;
    }
    tally
}

fn check(mut tally: Tally) {
    let faults = std::mem::take(&mut tally.faults);
    println!("{tally:?}");
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
    assert!(tally.sound_ambiguous < tally.sound_read / 50, "{tally:?}");
}

#[test]
fn no_text_of_thousands_is_misread() {
    check(run(0..4000));
}

#[test]
#[ignore = "runs in npm run test:release"]
fn no_text_of_a_long_sweep_is_misread() {
    check(run(0..std::env::var("TEXTS").map_or(8000, |count| count.parse().unwrap())));
}

/// Pieces of the texts above, spliced, repeated and strewn with the characters that have a meaning.
fn mangled(seed: u32) -> Vec<u8> {
    const MARKS: &[u8] = b"\n\r\t ,;|.0159-_*x?q#[]{}()\"'<>=/:\\%&+\x1b\xe4\xff";
    let random = &mut Random::new(seed);
    let mut text = Vec::new();
    for _ in 0..=random.below(2) {
        let style = Style::random(random);
        text.extend(style.write(&[puzzle(random, style.size), puzzle(random, style.size)]).bytes());
    }
    for _ in 0..=random.below(8) {
        let at = random.below(text.len() + 1);
        let end = text.len().min(at + pick(random, &[0, 1, 2, 20, 200]));
        let piece = match random.below(3) {
            0 => text[at..end].repeat(random.below(4)),
            _ => vec![pick(random, MARKS); random.below(4)],
        };
        text.splice(at..end, piece);
    }
    text
}

fn fuzz(seeds: std::ops::Range<u32>) {
    for seed in seeds {
        let text = mangled(seed);
        assert_eq!(parse(&text), super::read_in_chunks(&text, 7), "{}", text.escape_ascii());
        let mut log = LogReader::new();
        let boards = log.feed(&text).and_then(|()| log.finish()).unwrap_or_default();
        assert_eq!(boards.len() as u64, log.summary().boards, "{}", text.escape_ascii());
    }
}

#[test]
fn mangled_texts_never_panic_and_read_the_same_in_chunks() {
    fuzz(0..1000);
}

#[test]
#[ignore = "runs in npm run test:release"]
fn many_more_mangled_texts_never_panic() {
    fuzz(1000..20_000);
}
