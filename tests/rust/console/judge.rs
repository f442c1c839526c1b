//! `sudoku judge`, on shell scripts that stand for students' programs.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::{Folder, PROGRAM};

/// What each script may use. `$P` is the puzzle, `$S` its solution in rows, and `$N` how many it has.
const START: &str = r#"
P=$(cat)
S=$(echo "$P" | "$SUDOKU" solve --format rows 2>/dev/null)
case $(echo "$P" | "$SUDOKU" check) in unique*) N=1;; multiple*) N=2;; *) N=0;; esac
"#;

fn judge(folder: &Folder, arguments: &str, template: &str) -> Command {
    let mut command = folder.command(&format!("judge --size 4 {arguments}"));
    command.args(["--run", template]).env("SUDOKU", PROGRAM);
    command
}

/// Each script must get its verdict, with the given words in its summary.
fn assert_verdicts(options: &str, cases: &[(&str, &str, &str)]) {
    let folder = Folder::new();
    for (number, (script, ..)) in cases.iter().enumerate() {
        folder.write(&format!("{number:02}.sh"), format!("{START}{script}\n"));
    }
    let output =
        judge(&folder, &format!("*.sh --format json {options}"), "sh {}").output().unwrap();
    let rows: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(rows.len(), cases.len());
    for (row, (script, verdict, words)) in rows.iter().zip(cases) {
        assert_eq!(row["verdict"], *verdict, "{script}: {row}");
        assert!(row["summary"].as_str().unwrap().contains(words), "{script}: {row}");
        assert_eq!(row["puzzle"].is_null(), *verdict == "right", "{script}: {row}");
    }
    let is_all_right = cases.iter().all(|case| case.1 == "right");
    assert_eq!(output.status.code(), Some(i32::from(!is_all_right)));
}

#[test]
fn a_right_program_may_print_what_it_likes_around_its_answer() {
    let scripts = [
        r#"echo "Puzzle:"; echo "$P"; [ $N = 0 ] && echo "No solution" || printf 'Solved:\n%s\n12 ms\n' "$S""#,
        r#"printf 'Row 1: Row 2: Row 3: Row 4: %s\n' "$S"; exit 1"#,
        r#"echo "$S" | sed 's/\(. .\) \(. .\)/| \1 | \2 |/;2a+-----+-----+' | sed "s/[1-4]/$(printf '\033')[32m&/g""#,
        r#"[ $N = 2 ] && echo "It has more than one solution" || { [ $N = 0 ] && kill -SEGV $$; echo "$S"; }"#,
        r#"printf 'An example:\n4321\n2143\n3412\n1234\n\n'; [ $N = 0 ] && echo "No solution" || echo "$S""#,
    ];
    assert_verdicts("", &scripts.map(|script| (script, "right", "all 34 puzzles")));
}

#[test]
fn a_wrong_result_or_an_error_is_wrong() {
    assert_verdicts(
        "",
        &[
            (r#"echo "$P" | tr 0 1"#, "wrong", "repeats 1 in row 1"),
            (r#"echo "$S"; echo; echo "$P""#, "wrong", "left 3 of its cells blank"),
            (r#"echo "$S" | sed '1s/^./4/'"#, "wrong", "changed the given 1 in r1c1"),
            (r#"echo "$S" | tr 0 1"#, "wrong", "a puzzle with no solution"),
            (r#"echo "1 2 3 4"; echo "$P" | tr 0 1"#, "wrong", "repeats 1 in row 1"),
            (r#"[ $N = 2 ] && echo "No solution" || echo "$S""#, "wrong", "printed no board"),
            (
                r#"[ $N = 2 ] && echo "KeyError: 5" >&2 && exit 3; echo "$S""#,
                "wrong",
                "3 (KeyError: 5)",
            ),
        ],
    );
}

#[test]
fn a_program_that_may_not_have_got_the_puzzle_is_not_blamed() {
    assert_verdicts(
        "",
        &[
            ("echo 'SyntaxError' >&2; exit 1", "unknown", "SyntaxError"),
            (r#"echo "$P"; echo 'EOFError: EOF' >&2; exit 1"#, "unknown", "more input"),
            (
                r#"case $P in *.*) echo "$S";; *) echo EOFError >&2; exit 1;; esac"#,
                "unknown",
                "try --input line",
            ),
            ("echo 'usage: solve FILE'", "unknown", "may not read it"),
            (r#"case $P in *.*) echo "$S";; *) echo "$P";; esac"#, "unknown", "try --input line"),
            (
                r#"echo "$P"; echo "$S" | tr ' ' '\n' | sed 's/./cell 1: &/'"#,
                "unknown",
                "can't be read",
            ),
        ],
    );
    assert_verdicts("--input line", &[(r#"case $P in *.*) echo "$S";; esac"#, "right", "")]);
}

#[test]
fn running_out_of_time_is_unknown_whatever_was_printed() {
    let cases = [r#"echo "$S"; sleep 600"#, "yes", "yes >&2"];
    assert_verdicts("--timeout 0.3", &cases.map(|script| (script, "unknown", "within 0.3 s")));
}

/// The child holds a named pipe, whose reader gets to its end only once the child has gone.
#[test]
fn a_programs_children_end_with_it() {
    for (timeout, interrupts) in [("2", false), ("600", true)] {
        let folder = Folder::new();
        assert!(Command::new("mkfifo").arg(folder.path("held")).status().unwrap().success());
        folder.write("parent.sh", "sleep 600 > held & wait");
        let mut command = judge(&folder, &format!("parent.sh --timeout {timeout}"), "sh {}");
        let mut judging = command.stdout(Stdio::null()).spawn().unwrap();
        let mut held = std::fs::File::open(folder.path("held")).unwrap();
        if interrupts {
            Command::new("sh").args(["-c", &format!("kill {}", judging.id())]).status().unwrap();
        }
        let (sender, closed) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(std::io::read_to_string(&mut held).is_ok()));
        assert_eq!(closed.recv_timeout(Duration::from_secs(120)), Ok(true));
        assert!(!judging.wait().unwrap().success());
    }
}

#[test]
fn a_files_name_stays_one_argument_and_stays_text() {
    let folder = Folder::new();
    for name in ["=1+1 'a' $(b) [c];.sh", "-x.sh", "._hidden.sh"] {
        folder.write(name, "\"$SUDOKU\" solve");
    }
    let output = judge(&folder, "*.sh --format csv", "sh {}").output().unwrap();
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "file,verdict,puzzle,summary\n'-x.sh,right,,It passed all 34 puzzles.\n\
         '=1+1 'a' $(b) [c];.sh,right,,It passed all 34 puzzles.\n"
    );
}

#[test]
fn bad_arguments_name_their_cause() {
    let folder = Folder::new();
    for (arguments, template, cause) in [
        ("*.py", "sh {}", "no such file"),
        ("sudoku.txt", "sh", "write {} where"),
        ("sudoku.txt", "sh '{}", "quote is not closed"),
        ("sudoku.txt", "cc {} && ./a.out", "no shell"),
        ("sudoku.txt", "no-such-program {}", "cannot run no-such-program"),
        ("sudoku.txt --timeout 0", "sh {}", "above 0"),
        ("*.txt -o sudoku.txt", "sh {}", "the same file"),
    ] {
        let output = judge(&folder, arguments, template).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(cause), "{arguments}: {error}");
    }
    let output = judge(&folder, "sudoku.txt", "{}").output().unwrap();
    assert!(output.stdout.starts_with(b"unknown sudoku.txt: It could not be started: permission"));
}
