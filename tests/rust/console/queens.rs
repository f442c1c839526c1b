//! `queens:N` and `--all`.

use super::{Folder, sudoku};

#[test]
fn compare_counts_solutions_only_with_all() {
    let header = "number,puzzle,strategy,outcome,placements,undos,lookups";
    assert_eq!(
        sudoku("compare queens:8 --strategies first --format csv", ""),
        format!("{header}\n1,queens:8,first,solved,113,105,113\n")
    );
    assert_eq!(
        sudoku("compare --strategies first --all --format csv", "\nqueens:4\r\n\nQueens: 8"),
        format!(
            "{header},solutions\n1,queens:4,first,solved,16,16,15,2\n\
             2,queens:8,first,solved,2056,2056,1965,92\n"
        )
    );
    assert!(sudoku("compare --all", &".".repeat(16)).ends_with(" 288 solutions\n"));
}

#[test]
fn a_file_of_queens_may_be_utf_16_and_have_comments() {
    let (folder, text) = (Folder::new(), "\u{feff}# Week 3\r\n\r\nqueens:4\r\n");
    folder.write("wide.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let expected = sudoku("compare queens:4", "");
    assert_eq!(folder.run("compare wide.txt", "").out, expected);
    assert_eq!(sudoku("compare", text), expected);
}

#[test]
fn trace_names_a_row_and_a_column() {
    assert!(sudoku("trace queens:4", "").starts_with("1 place r1 1\n2 place r2 3\n3 undo r2 3\n"));
    assert!(sudoku("trace --all", "queens:4\n").ends_with("\n32 undo r1 4\n"));
}

#[test]
fn what_has_no_meaning_is_refused_with_the_cause() {
    for (arguments, input, cause) in [
        ("compare queens:3", "", "from 4 to 20, not \"3\""),
        ("trace", "queens:eight", "from 4 to 20, not \"eight\""),
        ("compare queens:8 --strategies first,mrv-norvig", "", "mrv-norvig has no meaning"),
        ("trace queens:8 --strategy book", "", "book has no meaning"),
        ("trace", "queens:4\nqueens:5", "2 puzzles"),
        ("compare", "queens:4\n3......31.3..314", "line 2 is not queens:N"),
        ("solve queens:8", "", "only a Sudoku"),
        ("check", "queens:8\n", "only a Sudoku"),
        ("grade queens:8", "", "only a Sudoku"),
        ("review --puzzle queens:8", "3......31.3..314", "only a Sudoku"),
    ] {
        let ran = Folder::new().run(arguments, input);
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
    }
}
