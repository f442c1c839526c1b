//! `sudoku trace`.

use std::io::{self, Write};
use std::process::ExitCode;

use undoku::backtrack::{Step, StepKind, Value, search};
use undoku::board::{Board, Cell, Shape};
use undoku::text::Layout;

use super::common::{BULK_BATCH_SIZE, unsolvable_verdict};
use crate::arguments::TraceArgs;
use crate::batch::Batch;
use crate::failure::Failure;
use crate::format::Record;
use crate::input::Input;
use crate::report::{BatchOutput, Report};
use crate::stderr;

#[derive(serde::Serialize)]
struct TraceRow {
    step: u64,
    #[serde(rename = "type")]
    kind: StepKind,
    cell: Cell,
    digit: Value,
    /// A chessboard has none.
    #[serde(skip)]
    shape: Option<Shape>,
}

impl Record for TraceRow {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        let kind = match self.kind {
            StepKind::Place => "place",
            StepKind::Undo => "undo",
        };
        let cell = match self.shape {
            Some(shape) => shape.name_of(self.cell),
            None => format!("r{}", self.cell.index() + 1),
        };
        writeln!(text, "{} {kind} {cell} {}", self.step, self.digit)
    }
}

pub fn run(TraceArgs { from, strategy, extent, to }: TraceArgs) -> Result<ExitCode, Failure> {
    let puzzle = Input::open(&from.input)?.only_puzzle()?;
    let mut search = search(&puzzle, strategy, extent.goal())?;
    let shape = puzzle.sudoku().map(Board::shape);
    let mut report = Report::new(to.output.as_deref(), to.format, "steps")?;
    loop {
        let start = search.steps();
        let size = (extent.max_steps - start).min(BULK_BATCH_SIZE as u64) as usize;
        let batch = Batch { start, items: search.by_ref().take(size).collect(), total: None };
        let records = batch.numbered().map(|(step, &Step { kind, cell, digit })| TraceRow {
            step,
            kind,
            cell,
            digit,
            shape,
        });
        let batch_output = BatchOutput::new(&batch, to.format, records)?;
        if batch.items.len() < BULK_BATCH_SIZE {
            let fault = search.outcome().and_then(unsolvable_verdict).map(|verdict| (1, verdict));
            report.add(batch_output.with_faults(fault.into_iter()))?;
            break;
        }
        report.add(batch_output)?;
    }
    let status = report.finish()?;
    if search.outcome().is_none() {
        stderr::print_line(format!(
            "stopped after {} steps; --max-steps allows more",
            search.steps()
        ));
    }
    Ok(status)
}
