//! `sudoku check`.

use std::io::{self, Write};
use std::process::ExitCode;

use undoku::board::{Board, Unit};
use undoku::solver::{Verdict, solve_many};
use undoku::text::Layout;
use undoku::validate::validate;

use super::common::{BULK_BATCH_SIZE, open};
use crate::arguments::PerPuzzleArgs;
use crate::batch::Batch;
use crate::failure::Failure;
use crate::format::Record;
use crate::report::BatchOutput;
use crate::workers::Workers;

#[derive(serde::Serialize)]
struct CheckRow<'a> {
    verdict: Verdict,
    number: u64,
    puzzle: &'a Board,
}

impl Record for CheckRow<'_> {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        write!(text, "{:<10} {}", self.verdict, self.puzzle)?;
        if self.verdict == Verdict::Conflict {
            for (index, conflict) in validate(self.puzzle).conflicts.iter().enumerate() {
                let unit = Unit::new(conflict.unit, conflict.index.into());
                let lead = if index == 0 { "" } else { "," };
                write!(text, "{lead} {unit} repeats {}", conflict.digit)?;
            }
        }
        writeln!(text)
    }
}

pub fn run(PerPuzzleArgs { from, to, threads }: PerPuzzleArgs) -> Result<ExitCode, Failure> {
    let (input, report) = open(&from, to.output.as_deref(), to.format)?;
    let work =
        move |batch: &Batch<Board>| {
            let answers = solve_many(&batch.items);
            let records = batch.numbered().zip(&answers).map(|((number, puzzle), answer)| {
                CheckRow { verdict: answer.verdict(), number, puzzle }
            });
            let is_failing = answers.iter().any(|answer| answer.verdict() != Verdict::Unique);
            Ok(BatchOutput::new(batch, to.format, records)?.failing(is_failing))
        };
    let workers = Workers { threads: threads.count(), batch_size: BULK_BATCH_SIZE };
    workers.run(|size| input.naming_format().batches(size), work, report)
}
