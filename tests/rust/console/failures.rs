//! Bad arguments and bad input: one clear line, status 2, and the older file as it was.

use super::{Folder, OLDER};
use crate::support::CLASSIC;

fn check(folder: &Folder, cases: &[(&str, &str)]) {
    let files = folder.file_count();
    for (arguments, cause) in cases {
        let ran = folder.run(arguments, "");
        assert_eq!(
            (ran.status, ran.out.as_str(), ran.err.lines().count()),
            (2, "", 1),
            "{arguments}"
        );
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!((folder.read("sudoku.txt").as_str(), folder.file_count()), (OLDER, files));
    }
}

#[test]
fn bad_arguments() {
    let count = "whole number from 1 to 10000000";
    check(
        &Folder::new(),
        &[
            ("-c abc", count),
            ("-c 0", count),
            ("-c -5", count),
            ("-c 1e99", count),
            ("-c 10000001", count),
            ("grids -5", count),
            ("-c", "value is required"),
            ("-c 1 -s in.txt", "cannot be used with"),
            ("grids 1 --first 0", "digit from 1 to 9"),
            ("solv", "'solve'"),
            ("solve --threads 0", "from 1 to"),
            ("check --format rows", "line, csv, json"),
            ("compare --strategies naive,quick", "\"quick\" is not a strategy"),
            ("generate --seed 4294967296", "from 0 to 4294967295"),
            ("generate --clues 60..50", "range is empty"),
            ("generate --undos 10..20", "naive=10..20"),
            ("generate --clues ..10 -o sudoku.txt", "17"),
        ],
    );
}

#[test]
fn bad_files() {
    let folder = Folder::new();
    folder.write("empty", "");
    folder.write("image", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    folder.write("late", format!("{CLASSIC}\n").repeat(20_000) + &CLASSIC[1..]);
    folder.write("long", "1".repeat(17 << 20));
    folder.write("rounded", format!("id,puzzle\n1,{CLASSIC}\n2,2.0903E+79\n"));
    folder.write("two", format!("{CLASSIC}\n{CLASSIC}"));
    check(
        &folder,
        &[
            ("-s missing.txt", "cannot read missing.txt"),
            ("-s 2024-03-09-123456789/the-puzzles-of-week-12.txt", "cannot read 2024"),
            ("-s .", "it is a folder"),
            ("-s empty", "empty: the input is empty"),
            ("-s image", "binary"),
            ("-s late", "late: line 20001: this puzzle has 80 cells"),
            ("-s long", "line 1: this line is over 16 MB"),
            ("solve", "standard input: the input is empty"),
            (&format!("solve {}", &CLASSIC[1..]), "has 80 cells"),
            ("trace two", "2 puzzles"),
            ("solve two -o .", "cannot write .: it is a folder"),
            ("solve late -o new/", "cannot write new/: it is a folder"),
            ("solve late -o new/.", "cannot write new/.: it is a folder"),
            ("-s rounded", "rounded: line 3: a spreadsheet has rounded this puzzle"),
            ("grade 3......31.3..314", "it is 4×4 and only a 9×9 can be graded"),
            ("solve two -o missing/out.txt", "cannot write missing/out.txt"),
        ],
    );
}
