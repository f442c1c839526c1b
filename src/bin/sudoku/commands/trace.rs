//! `sudoku trace`.

use std::io::{self, Write};
use std::process::ExitCode;

use undoku::backtrack::{Search, Source, Step, StepKind};
use undoku::board::{Cell, Digit, Shape};
use undoku::text::Layout;

use super::{BULK, fault_of};
use crate::arguments::Trace;
use crate::failure::Failure;
use crate::format::Record;
use crate::input::Input;
use crate::report::{Piece, Report};
use crate::workers::Batch;

#[derive(serde::Serialize)]
struct Traced {
    step: u64,
    #[serde(rename = "type")]
    kind: StepKind,
    cell: Cell,
    digit: Digit,
    #[serde(skip)]
    shape: Shape,
}

impl Record for Traced {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        let kind = match self.kind {
            StepKind::Place => "place",
            StepKind::Undo => "undo",
        };
        writeln!(text, "{} {kind} {} {}", self.step, self.shape.name_of(self.cell), self.digit)
    }
}

pub fn run(Trace { from, strategy, limit, to }: Trace) -> Result<ExitCode, Failure> {
    let mut search = Search::new(&Input::open(&from.input)?.only()?, strategy);
    let shape = search.givens().shape();
    let mut report = Report::new(to.output.as_deref(), to.format, "steps")?;
    loop {
        let start = search.steps();
        let size = (limit.max_steps - start).min(BULK as u64) as usize;
        let batch = Batch { start, items: search.by_ref().take(size).collect(), total: None };
        let records = batch.numbered().map(|(step, &Step { kind, cell, digit })| Traced {
            step,
            kind,
            cell,
            digit,
            shape,
        });
        let piece = Piece::new(&batch, to.format, records)?;
        if batch.items.len() < BULK {
            let fault = search.outcome().and_then(fault_of).map(|verdict| (1, verdict));
            report.add(piece.with_faults(fault.into_iter()))?;
            break;
        }
        report.add(piece)?;
    }
    let status = report.finish()?;
    if search.outcome().is_none() {
        crate::say(format!("stopped after {} steps; --max-steps allows more", search.steps()));
    }
    Ok(status)
}
