//! What solvers print.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use undoku::board::{Board, Shape};
use undoku::text::{LogReader, Logged, ReadError};

use super::{layouts, small};
use crate::support::{CLASSIC, board, random_board_of, seeded};

/// What else a solver may print between its boards. `N` is a counter.
const CHATTER: &[&str] = &[
    "",
    "\n",
    "---------\n",
    "Step N\n",
    "Trying 5 at (N, 2)\ndepth:N\n",
    "0 2 5\nN\n",
    "candidates [1, 2, 4]\nNone\n",
    "time 1700000000N\n",
];

fn read_log(text: &str, chunk: usize) -> Result<Vec<Logged>, ReadError> {
    let mut reader = LogReader::new();
    let mut log = Vec::new();
    for chunk in text.as_bytes().chunks(chunk) {
        reader.feed(chunk)?;
        log.extend(reader.take());
    }
    log.extend(reader.finish()?);
    Ok(log)
}

pub fn boards_of(text: &str, chunk: usize) -> Result<Vec<Board>, ReadError> {
    let log = read_log(text, chunk)?;
    assert!(log.iter().all(|logged| logged.strays.is_empty()), "{log:?}\n{text}");
    Ok(log.into_iter().map(|logged| logged.board).collect())
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Small chunks never fit the template, so this also holds it to what the long way reads.
    #[test]
    fn boards_are_read_past_other_lines_and_up_to_a_cut(
        shape in select(&Shape::ALL[..]),
        seeds in prop::collection::vec((any::<u32>(), 40..=100usize), 3..16),
        layout in 0..small::LAYOUTS + layouts::LAYOUTS,
        chatter in select(CHATTER),
        line_end in select(&["\n", "\r\n"][..]),
        cut: Index,
        chunk in prop_oneof![Just(7), 100..2000usize],
    ) {
        let board = |&(seed, share): &(u32, usize)| random_board_of(shape, if shape == Shape::Nine { seeds[0].0 } else { seed }, shape.cell_count() * share / 100, 0);
        let mut boards: Vec<_> = seeds.iter().map(board).collect();
        let write = |board: &Board| match (board.shape(), layout.checked_sub(small::LAYOUTS)) {
            // A cell to a line cannot be told from a counter.
            (Shape::Nine, Some(layout @ ..19)) => layouts::write(board, layout, "."),
            _ => small::write(board, layout % small::LAYOUTS),
        };
        let last = write(&boards.pop().unwrap());
        let entry = |(index, board)| write(board) + &chatter.replace('N', &(7 * index as u32).to_string());
        let whole: String = boards.iter().enumerate().map(entry).collect();
        let end = last.floor_char_boundary(cut.index(last.len() / 3));
        let text = format!("Solving\n{whole}{}\nKilled\n", &last[..end]).replace('\n', line_end);
        prop_assert_eq!(boards_of(&text, chunk), Ok(boards), "\n{}", text);
    }
}

#[test]
fn a_cell_that_holds_something_else_is_reported() {
    let puzzle = board(CLASSIC);
    let with_nines = board(&CLASSIC.replacen("53..7....6..", "53.97....69.", 1));
    for layout in [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13] {
        for (wrong, blank) in [("10", "."), ("10", "0"), (":", ".")] {
            let write = |board| small::write(board, layout).replace('.', blank);
            let text = write(&puzzle).repeat(3)
                + &write(&with_nines).replacen('9', wrong, 2)
                + &write(&puzzle);
            let log = read_log(&text, 4096).expect(&text);
            let strays: Vec<Vec<_>> = log
                .iter()
                .map(|it| it.strays.iter().map(|stray| (stray.cell, &*stray.text)).collect())
                .collect();
            assert_eq!(
                strays,
                [vec![], vec![], vec![], vec![(3, wrong), (10, wrong)], vec![]],
                "{text}"
            );
            assert!(log.iter().all(|logged| logged.board == puzzle), "{text}");
        }
    }
}

#[test]
fn a_counter_and_a_solution_are_kept_in_step() {
    let solved = board("2431312443121243");
    let boards = [board(".4..3.244.12124."), solved, solved, board("24..3.244.12124.")];
    let lines = boards
        .iter()
        .enumerate()
        .map(|(index, board)| format!("depth {}: {}", 9 + index, small::write(board, 6)));
    assert_eq!(boards_of(&lines.collect::<String>(), 4096), Ok(boards.to_vec()));
    assert_eq!(boards_of(&serde_json::to_string(&boards).unwrap(), 4096), Ok(boards.to_vec()));
}

/// For each board, whether it follows a gap; and the lines skipped, and whether the end is cut.
fn gaps(text: &str) -> (Vec<bool>, u64, bool) {
    let mut reader = LogReader::new();
    let log = reader.feed(text.as_bytes()).and_then(|()| reader.finish()).expect(text);
    assert!(log.iter().all(|logged| logged.board == board(CLASSIC)), "{log:?}\n{text}");
    let summary = reader.summary();
    assert_eq!(summary.is_start_cut, log[0].follows_gap);
    (
        log.iter().map(|logged| logged.follows_gap).collect(),
        summary.skipped_lines,
        summary.is_end_cut,
    )
}

#[test]
fn what_is_no_whole_board_is_skipped_and_reported() {
    let grid = small::write(&board(CLASSIC), 4);
    let list = small::write(&board(CLASSIC), 6);
    let row = &grid[..19];
    let cases = [
        (format!("{grid}{}oops\n{grid}", &grid[19..]), (vec![false, true], 9, false)),
        (format!("{CLASSIC}\n{}\n{CLASSIC}\n", &CLASSIC[1..]), (vec![false, true], 1, false)),
        (format!("{}{grid}{}", &grid[45..], &grid[..50]), (vec![true], 10, true)),
        (format!("{}{list}{}", &list[100..], &list[..70]), (vec![true], 2, true)),
        (format!("{grid}{row}{grid}{row}\n{grid}"), (vec![false; 3], 2, false)),
        (format!("{list}row 0 is [5, 3, 0, 0, 7, 0, 0, 0, 0]\n{list}"), (vec![false; 2], 1, false)),
        (format!("order {:?}\n{list}{list}", [1; 16]), (vec![false; 2], 1, false)),
        (format!("{list}counts {:?}\n{list}done, \x08\x08.", [2; 81]), (vec![false; 2], 2, false)),
    ];
    for (text, expected) in cases {
        assert_eq!(gaps(&text), expected, "{text}");
    }
    assert_eq!(read_log("No solution\n", 4096), Err(ReadError::NoPuzzle));
}

#[test]
fn column_numbers_are_no_row_of_a_board() {
    let clashing = CLASSIC.replace('.', "1");
    let starts_as_numbers = format!("123456789{}", ".".repeat(72));
    for line in [CLASSIC, &clashing, &".".repeat(81), "1111211131114111", "1...2...3...4..."] {
        let size = line.len().isqrt();
        for (first, has_labels, count) in
            [(0, false, 1), (0, true, 1), (0, true, 3), (1, false, 3), (1, true, 1), (1, true, 3)]
        {
            let header: String = (first..first + size).map(|number| format!(" {number}")).collect();
            let row = |(at, cells): (usize, &[u8])| {
                let label = if has_labels { format!("{} |", at + first) } else { String::new() };
                let cells: String = cells.iter().map(|&it| format!(" {}", it as char)).collect();
                format!("{label}{cells}\n")
            };
            let rows: String = line.as_bytes().chunks(size).enumerate().map(row).collect();
            let text = format!("{header}\n{rows}\n").repeat(count);
            assert_eq!(boards_of(&text, 1000), Ok(vec![board(line); count]), "{text}");
        }
    }
    let rows = layouts::rows(&board(&starts_as_numbers), "0", " ");
    let labelled = (1..).zip(&rows).map(|(label, row)| format!("{label} | {row}\n")).collect();
    for text in [rows.join("\n") + "\n", rows.join("\n") + "\n\n", labelled] {
        assert_eq!(boards_of(&text.repeat(3), 1000), Ok(vec![board(&starts_as_numbers); 3]));
    }
}
