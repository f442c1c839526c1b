//! `sudoku verify`.

use proptest::prelude::*;
use serde_json::{Value, json};
use undoku::validate::validate;

use super::{Folder, sudoku};

/// Each fault's kind, count and first board.
fn faults(folder: &Folder, options: &str, input: &str) -> Value {
    let ran = folder.run(&format!("verify --format json {options}"), input);
    let rows: Vec<Value> = serde_json::from_str(&ran.out).expect(&ran.err);
    assert_eq!(ran.status, i32::from(!rows.is_empty()));
    rows.iter().map(|row| json!([row["fault"], row["count"], row["first"]])).collect()
}

#[test]
fn the_programs_own_output_has_no_fault() {
    let folder = Folder::new();
    folder.run("-c 3000", "");
    assert_eq!(
        folder.run("verify sudoku.txt --count 3000 --first 7", "").out,
        "3000 boards, no fault\n"
    );
    for size in [4, 6, 9] {
        folder.write(
            "puzzles",
            sudoku(&format!("generate -n 2 --seed 1 --size {size}"), "").repeat(2),
        );
        folder.run("-s puzzles", "");
        assert_eq!(faults(&folder, "sudoku.txt --puzzles puzzles", ""), json!([]));
        assert_eq!(faults(&folder, "sudoku.txt", ""), json!([["duplicate", 2, 3]]));
    }
}

#[test]
fn each_kind_of_fault_is_counted_and_its_first_named() {
    let mut grids: Vec<_> = sudoku("grids 2000", "").lines().map(str::to_owned).collect();
    grids[4].replace_range(80.., ".");
    grids[9].replace_range(1..2, "7");
    grids[11] = sudoku("grids 1 --first 3", "").trim().to_owned();
    (grids[1500], grids[1600], grids[1400]) =
        (grids[2].clone(), grids[2].clone(), grids[1300].clone());
    let ran = Folder::new().run("verify --count 2003 --first 7", &grids.join("\n"));
    let expected = "\
incomplete  1 board; first, board 5 has a blank
invalid     1 board; first, board 10 repeats 7 in row 1
first-digit 1 board; first, board 12 starts with 3, not 7
duplicate   3 boards; first, board 1401 is the same as board 1301
count       2000 boards, not the 2003 asked for
";
    assert_eq!((ran.status, ran.out.as_str()), (1, expected));
}

#[test]
fn each_board_must_solve_the_puzzle_in_its_place() {
    let folder = Folder::new();
    folder.write("puzzles", sudoku("generate -n 3 --seed 1", ""));
    let solved = folder.run("solve puzzles", "").out;
    let [a, b, c] = solved.lines().collect::<Vec<_>>()[..] else { panic!("{solved}") };
    let verify = |boards: &[&str]| faults(&folder, "--puzzles puzzles", &boards.join("\n"));
    assert_eq!(verify(&[a, c, b]), json!([["mismatch", 2, 2]]));
    assert_eq!(verify(&[a]), json!([["count", 2, 2]]));
    assert_eq!(verify(&[a, b, c, c]), json!([["count", 1, 4]]));
}

#[test]
fn unreadable_input_is_no_verdict() {
    let folder = Folder::new();
    let cut = &sudoku("grids 2 --format rows", "")[..250];
    for (options, input) in [("", cut), ("", ""), ("missing", ""), ("--puzzles -", cut)] {
        let ran = folder.run(&format!("verify {options}"), input);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{options}: {}", ran.err);
    }
}

proptest! {
    #![proptest_config(crate::support::seeded(4))]

    /// Swapping two rows or two columns breaks only boxes, and two cells of a box only lines.
    #[test]
    fn the_quick_check_agrees_with_the_validator(
        swaps in prop::collection::vec((0..3, 0..9_usize, 0..9_usize), 300),
    ) {
        let (mut text, mut invalid) = (String::new(), 0);
        for (grid, (kind, a, b)) in sudoku("grids 300", "").lines().zip(swaps) {
            let mut cells = grid.as_bytes().to_vec();
            match kind {
                0 => (0..9).for_each(|at| cells.swap(9 * a + at, 9 * b + at)),
                1 => (0..9).for_each(|at| cells.swap(9 * at + a, 9 * at + b)),
                _ => cells.swap(a / 3 * 9 + a % 3, b / 3 * 9 + b % 3),
            }
            let board = undoku::Board::from_line(&cells).unwrap();
            invalid += u64::from(!validate(&board).valid);
            text += &format!("{board}\n");
        }
        let found = faults(&Folder::new(), "", &text);
        prop_assert_eq!((&found[0][0], &found[0][1]), (&json!("invalid"), &json!(invalid)));
    }
}
