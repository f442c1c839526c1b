//! Text that must be refused, with its line and its cause.

use undoku::Board;
use undoku::text::{MAX_LINE_BYTES, ReadError, Reader, parse};

use super::assert_refused as check;
use super::layouts::{classic, plain};
use crate::support::{CLASSIC, CLASSIC_SOLUTION, board};

fn first_rows(count: usize) -> String {
    plain("0", " ").lines().cycle().take(count).map(|row| format!("{row}\n")).collect()
}

#[test]
fn a_puzzle_cut_short_does_not_pass_for_a_title() {
    let cut = &CLASSIC[..15];
    check(&[
        (format!("puzzle,solution\n{cut},{CLASSIC_SOLUTION}"), "line 2: this puzzle has 15 cells"),
        (format!("{CLASSIC},a\n{cut},b\n{CLASSIC},c"), "line 2: this puzzle has 15 cells"),
        (format!("{:?}", [CLASSIC, cut, CLASSIC]), "line 1: this puzzle has 15 cells"),
    ]);
}

#[test]
fn a_faulty_line_is_not_made_up_from_what_is_beside_it() {
    let short = &CLASSIC[..80];
    check(&[
        (format!("1\n{CLASSIC}\n2\n{short}\n3\n{CLASSIC}"), "line 4: this puzzle has 80 cells"),
        (format!("{CLASSIC}\n5.."), "line 2: this puzzle has 3 cells"),
        (
            format!("{CLASSIC}\n{},{}", &CLASSIC[..40], &CLASSIC[41..]),
            "line 2: this puzzle has 80 cells",
        ),
        (format!("{short} 3"), "line 1: this puzzle has 80 cells"),
        (format!("{} 3.4", &CLASSIC[..78]), "line 1: this puzzle has 78 cells"),
        (format!("{short},{CLASSIC_SOLUTION}"), "line 1: this puzzle has 80 cells"),
        (format!("{},{CLASSIC_SOLUTION}", &CLASSIC[..30]), "line 1: this puzzle has 30 cells"),
        (format!("{},{CLASSIC_SOLUTION}", CLASSIC.replace('8', "q")), "line 1: 'q' stands"),
        (format!("{CLASSIC}\n{CLASSIC}1"), "line 2: this puzzle has 82 cells"),
        (format!("{CLASSIC}\n{CLASSIC}{CLASSIC}"), "line 2: this puzzle has 162 cells"),
        (format!("{CLASSIC}\n{}\n{CLASSIC}", &CLASSIC[..20]), "line 2: this puzzle has 20 cells"),
        (
            format!("{CLASSIC}\n{} easy\n{CLASSIC}", &CLASSIC[..30]),
            "line 2: this puzzle has 30 cells",
        ),
        (format!("{CLASSIC}\n{}", CLASSIC.replace('.', "o")), "line 2: 'o' stands"),
        (format!("{CLASSIC}\n{}", CLASSIC.replace('.', "#")), "line 2: '#' stands"),
        (format!("{CLASSIC}\n{}", CLASSIC.replace('9', "九")), "line 2: '九' stands"),
        (format!("#puzzle={short}&step=1"), "line 1: this puzzle has 80 cells"),
    ]);
}

#[test]
fn faulty_grids_do_not_make_up_for_each_other() {
    let grid = plain(".", "");
    check(&[
        (
            format!("{}\n{}", first_rows(8), first_rows(10)),
            "line 1: the grid that starts here has 8 rows",
        ),
        (
            format!("{}\n{}", first_rows(10), first_rows(8)),
            "line 1: the grid that starts here has 10 rows",
        ),
        (
            format!("{}\n{}", first_rows(9), first_rows(3)),
            "line 11: the grid that starts here has 3 rows",
        ),
        (plain("", ",").replacen("5", "N/A", 1), "line 1: 'N/A' stands"),
        (plain("", "\t").replacen("6", "six", 1), "line 2: 'six' stands"),
        (format!("{}7.1\n", grid.replacen("8..79", "8.", 1)), "line 9: this row has 6 cells"),
        (
            format!("{}\n530 070 000", plain("0", "")),
            "line 11: the grid that starts here has 1 row",
        ),
        (first_rows(17), "line 10: the grid that starts here has 8 rows"),
        (grid.replacen("53.", "1:5", 1), "line 1: "),
        (format!("{grid}\n{}", plain(" ", " ").replacen('4', "q", 1)), "line 15: 'q' stands"),
        (grid.replacen(".\n6", "\n.6", 1), "line 1: this row has 8 cells"),
        (format!("{grid}\n{}", grid.replacen("53", "5q", 1)), "line 11: 'q' stands"),
        (format!("{grid}\n{}", grid.replacen("79", "7q", 1)), "line 19: 'q' stands"),
        (format!("{grid}\n{}", plain("o", " ")), "line 11: 'o' stands"),
        (format!("{grid}\n{}", plain("o", "")), "line 11: 'o' stands"),
        (
            plain("0", " ").replacen("1 9", "19", 1).replacen("5 0 0 0\n", "5 0 0 0 0\n", 1),
            "line 2: '19' stands",
        ),
        (plain("0", ",").replacen("1,9", "19", 1), "line 2: '19' stands"),
        (plain("", ",").replacen("1,9", "10,9", 1), "line 2: '10' stands"),
        (plain("", ",").replacen("6,,,", "6,,", 1), "line 2: this row has 8 cells"),
        (plain("", "\t").replacen("1\t9", "12\t9", 1), "line 2: '12' stands"),
        (classic(" ", "", |_, row| row.trim_end().to_owned()), "line 1: this row has"),
        (
            format!(
                "[{}]",
                classic("0", ",", |_, row| format!("[{row}],")).replacen("0],\n[6", "],\n[0,6", 1)
            ),
            "line 1: this row has 8",
        ),
    ]);
}

#[test]
fn other_sizes_are_named() {
    let square = |row: &str, size| format!("{row}\n").repeat(size);
    check(&[
        (square("1,,12,,5,,,16,,,,3,,,9,", 16), "line 1: this is a 16×16"),
        (square("1.A..F3..B..7..C", 16), "line 1: this is a 16×16"),
        (square("1 . A . . F 3 . . B . . 7 . . C", 16), "line 1: this is a 16×16"),
        ("1.A..F3..B..7..C".repeat(16), "line 1: this is a 16×16"),
    ]);
}

#[test]
fn a_sheet_whose_edges_could_be_in_two_places_is_ambiguous() {
    let without_last_row =
        classic("", ",", |index, row| if index < 8 { row } else { ",,,,,,,," }.to_owned());
    let without_last_column =
        classic("", ",", |_, row| format!(",{}", row.trim_end_matches(char::is_numeric)));
    check(&[
        (format!(",,,,,,,,\n{without_last_row}"), "line 1: it is unclear"),
        (without_last_column, "line 1: it is unclear"),
    ]);
}

#[test]
fn a_row_in_another_format_is_named() {
    let mixed =
        classic("", "\t", |index, row| if index == 6 { "-----4-\t\t3\t7" } else { row }.to_owned());
    check(&[(mixed, "line 7: '-----4-' stands")]);
}

#[test]
fn one_puzzle_means_exactly_one() {
    assert_eq!(CLASSIC.parse(), Ok(board(CLASSIC)));
    assert_eq!(plain(".", "").repeat(2).parse::<Board>(), Err(ReadError::Several { puzzles: 2 }));
    assert_eq!(" \n\t\n".parse::<Board>(), Err(ReadError::Empty));
}

#[test]
fn a_line_over_the_limit_is_refused_before_it_ends() {
    let mut reader = Reader::new();
    reader.feed(b"title\n").unwrap();
    reader.feed(&vec![b'1'; MAX_LINE_BYTES]).unwrap();
    let error = reader.feed(b"1").unwrap_err();
    assert!(error.is_too_large() && error.line() == Some(2));
    assert_eq!(reader.finish(), Err(error));
}

#[test]
fn a_list_of_clues_is_not_taken_for_a_board() {
    let triples = |count: usize, first: usize, between: &str| -> String {
        let cells = board(CLASSIC).values().to_vec().into_iter().enumerate();
        let clues = cells.filter(|&(_, digit)| digit > 0 || count == 81).take(count);
        let triple =
            |(cell, digit): (usize, u8)| [cell / 9 + first, cell % 9 + first, digit.into()];
        clues.map(|clue| triple(clue).map(|it| it.to_string()).join(between) + "\n").collect()
    };
    let cause = "line 1: these lines look like row, column and digit";
    assert!(parse(format!("{}3.5", triples(26, 1, " ")).as_bytes()).is_err());
    for (first, between) in [(1, " "), (0, " "), (1, ","), (1, "\t"), (1, "")] {
        check(&[27, 30, 81].map(|count| (triples(count, first, between), cause)));
    }
}

#[test]
fn a_workbook_gets_advice() {
    for start in [&b"PK\x03\x04\x14\0\x08\x08"[..], b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0"] {
        assert!(parse(start).unwrap_err().to_string().ends_with("save the sheet as CSV"));
    }
}

#[test]
fn a_word_in_a_sparse_row_is_named_and_not_taken_for_a_title() {
    check(&[
        (",,,inf,,6\n,,,,,2\n2,,6,,4,\n,,3,,,\n,,,,3,\n,5,,2,,".into(), "line 1: 'inf' stands"),
        ("\t\t\t\n\tabout 4\t1\t\n\t\t\t3\n\t\t4\t".into(), "line 2: 'about 4' stands"),
    ]);
}

#[test]
fn an_empty_row_or_column_among_marked_blanks_is_ambiguous() {
    let cause = "line 1: it is unclear where this grid's edges are";
    check(&[
        ("0,0,0,\n0,4,1,\n0,0,0,\n0,0,4,".into(), cause),
        (",,,\n,NaN,1,\n,,,3\n,,4,".into(), cause),
    ]);
}
