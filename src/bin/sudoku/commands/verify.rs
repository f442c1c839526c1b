//! `sudoku verify`.

use std::io::{self, Write};
use std::process::ExitCode;

use undoku::board::{Board, Shape, Unit};
use undoku::text::Layout;
use undoku::validate::validate;

use super::common::BULK_BATCH_SIZE;
use crate::arguments::VerifyArgs;
use crate::duplicates::Duplicates;
use crate::failure::Failure;
use crate::format::{Format, Record};
use crate::input::Input;
use crate::output::Output;
use crate::stderr;

/// One kind of fault.
#[derive(serde::Serialize)]
struct FaultRow {
    fault: &'static str,
    count: u64,
    /// The number of the first board that has it.
    first: u64,
    summary: String,
}

impl Record for FaultRow {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        writeln!(text, "{:<12}{}", self.fault, self.summary)
    }
}

#[derive(Default)]
struct Faults(Vec<FaultRow>);

impl Faults {
    /// `describe` is asked only about the first of a kind.
    fn add(&mut self, fault: &'static str, number: u64, describe: impl FnOnce() -> String) {
        match self.0.iter_mut().find(|row| row.fault == fault) {
            Some(row) => row.count += 1,
            None => self.0.push(FaultRow { fault, count: 1, first: number, summary: describe() }),
        }
    }

    fn rows(self) -> impl Iterator<Item = FaultRow> {
        self.0.into_iter().map(|row| {
            let FaultRow { count, first, summary, .. } = &row;
            FaultRow {
                summary: format!("{}; first, board {first} {summary}", boards(*count)),
                ..row
            }
        })
    }
}

pub fn run(
    VerifyArgs { from, count, first, puzzles, to }: VerifyArgs,
) -> Result<ExitCode, Failure> {
    if from.input == "-" && puzzles.as_ref().is_some_and(|puzzles| puzzles == "-") {
        return Err(Failure::Usage("INPUT and --puzzles can't both be standard input".to_owned()));
    }
    let input = Input::open(&from.input)?;
    let puzzles = puzzles.map(|puzzles| Input::open(&puzzles)).transpose()?;
    let notes: Vec<_> = [&input].into_iter().chain(&puzzles).map(Input::notes).collect();
    let mut output = Output::open(to.output.as_deref())?;
    let mut puzzles = puzzles.map(each_board);
    let (mut faults, mut duplicates) = (Faults::default(), Duplicates::default());
    let (mut total, mut paired) = (0, 0);
    for board in each_board(input) {
        let board = board?;
        total += 1;
        if !is_complete_and_valid(&board) {
            if !board.is_full() {
                faults.add("incomplete", total, || "has a blank".to_owned());
            }
            if let Some(clash) = validate(&board).conflicts.first() {
                let unit = Unit::new(clash.unit, clash.index.into());
                faults.add("invalid", total, || format!("repeats {} in {unit}", clash.digit));
            }
        }
        let corner = board.values()[0];
        if let Some(first) = first.filter(|first| first.index() + 1 != usize::from(corner)) {
            faults.add("first-digit", total, || format!("starts with {corner}, not {first}"));
        }
        let Some(puzzles) = &mut puzzles else {
            duplicates.add(&board);
            continue;
        };
        let Some(puzzle) = puzzles.next().transpose()? else { continue };
        paired += 1;
        if !keeps_givens(&board, &puzzle) {
            faults.add("mismatch", total, || "does not keep its puzzle's givens".to_owned());
        }
    }
    if let Some((count, first, twin)) = duplicates.find() {
        let summary = format!("is the same as board {twin}");
        faults.0.push(FaultRow { fault: "duplicate", count, first, summary });
    }

    let rest = puzzles.map(|mut rest| rest.try_fold(paired, |sum, puzzle| puzzle.map(|_| sum + 1)));
    let expected = [(count, "asked for"), (rest.transpose()?, "that the puzzles need")];
    let miscount = expected.into_iter().find_map(|(expected, source)| {
        let expected = expected.filter(|&expected| expected != total)?;
        let summary = format!("{}, not the {expected} {source}", boards(total));
        Some(FaultRow {
            fault: "count",
            count: total.abs_diff(expected),
            first: total.min(expected) + 1,
            summary,
        })
    });
    let rows: Vec<_> = faults.rows().chain(miscount).collect();
    let is_right = rows.is_empty();
    if is_right && to.format == Format::Line {
        output.write(format!("{}, no fault\n", boards(total)).as_bytes())?;
    }
    output.write(&to.format.render(rows.into_iter(), true)?)?;
    output.write(to.format.ending(is_right))?;
    output.finish()?;
    notes.iter().filter_map(|notes| notes.get()).flatten().for_each(stderr::print_line);
    Ok(ExitCode::from(u8::from(!is_right)))
}

fn each_board(input: Input) -> impl Iterator<Item = Result<Board, Failure>> {
    input.batches(BULK_BATCH_SIZE).flat_map(|batch| {
        let (items, failure) =
            batch.map_or_else(|failure| (Vec::new(), Some(failure)), |batch| (batch.items, None));
        items.into_iter().map(Ok).chain(failure.map(Err))
    })
}

fn boards(count: u64) -> String {
    format!("{count} board{}", if count == 1 { "" } else { "s" })
}

fn keeps_givens(board: &Board, puzzle: &Board) -> bool {
    let pairs = puzzle.values().iter().zip(board.values());
    board.shape() == puzzle.shape()
        && pairs.fold(true, |keeps, (&given, &digit)| keeps & (given == 0 || given == digit))
}

/// A quick yes for the usual 9×9 grid. [`validate`] takes many times as long, and decides the rest.
fn is_complete_and_valid(board: &Board) -> bool {
    const EVERY_DIGIT: u32 = 0b11_1111_1110;
    if board.shape() != Shape::Nine {
        return false;
    }
    let (mut columns, mut everywhere) = ([0; 9], EVERY_DIGIT);
    for band in board.values().as_chunks::<27>().0 {
        let bits = band.map(|value| 1_u32 << value);
        for k in 0..3 {
            let row = (0..9).fold(0, |set, at| set | bits[9 * k + at]);
            let block = (0..9).fold(0, |set, at| set | bits[at / 3 * 9 + 3 * k + at % 3]);
            everywhere &= row & block;
        }
        (0..27).for_each(|at| columns[at % 9] |= bits[at]);
    }
    columns.iter().fold(everywhere, |set, column| set & column) == EVERY_DIGIT
}
