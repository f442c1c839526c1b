//! Everything that a command tells its user: output, progress, warnings and the exit status.

use std::path::Path;
use std::process::ExitCode;

use undoku::solver::Verdict;

use crate::batch::Batch;
use crate::failure::Failure;
use crate::format::{Format, Record};
use crate::input::{Input, InputNotes};
use crate::output::Output;
use crate::progress::ProgressDisplay;
use crate::stderr;

/// Any more faulty puzzles than this are only counted.
const MAX_LISTED: u64 = 100;

/// The text and the findings of one batch.
pub struct BatchOutput {
    text: Vec<u8>,
    /// How many items are done once this is written, and of how many.
    done: (u64, Option<u64>),
    faults: Vec<(u64, Verdict)>,
    /// The numbers of the puzzles that got one of their several solutions.
    ambiguous: Vec<u64>,
    is_failing: bool,
}

impl BatchOutput {
    pub fn new<T>(
        batch: &Batch<T>,
        format: Format,
        records: impl Iterator<Item = impl Record>,
    ) -> Result<Self, Failure> {
        let text = format.render(records, batch.start == 0)?;
        let done = (batch.start + batch.items.len() as u64, batch.total);
        Ok(Self { text, done, faults: Vec::new(), ambiguous: Vec::new(), is_failing: false })
    }

    /// Adds the numbers and the verdicts of the puzzles that make the exit status 1.
    pub fn with_faults(self, faults: impl Iterator<Item = (u64, Verdict)>) -> Self {
        Self { faults: faults.collect(), ..self }
    }

    /// Makes the exit status 1, for a fault that the text itself explains.
    pub fn failing(self, is_failing: bool) -> Self {
        Self { is_failing, ..self }
    }

    /// Adds the numbers of the puzzles that got one of their several solutions.
    pub fn with_ambiguous(self, numbers: impl Iterator<Item = u64>) -> Self {
        Self { ambiguous: numbers.collect(), ..self }
    }
}

pub struct Report {
    output: Output,
    format: Format,
    progress: ProgressDisplay,
    is_empty: bool,
    is_failing: bool,
    faults: u64,
    /// The first puzzle with several solutions, and how many there are.
    ambiguous: Option<(u64, usize)>,
    notes: InputNotes,
}

impl Report {
    /// A report to `path`, or to standard output, whose progress is counted in `unit`.
    pub fn new(path: Option<&Path>, format: Format, unit: &'static str) -> Result<Self, Failure> {
        let output = Output::open(path)?;
        let progress =
            if output.is_pipe() { ProgressDisplay::hidden() } else { ProgressDisplay::new(unit) };
        Ok(Self {
            output,
            format,
            progress,
            is_empty: true,
            is_failing: false,
            faults: 0,
            ambiguous: None,
            notes: InputNotes::default(),
        })
    }

    /// Makes it a report on the puzzles of `input`.
    pub fn about(mut self, input: &Input) -> Self {
        if input.is_terminal() {
            self.progress = ProgressDisplay::hidden();
        }
        Self { notes: input.notes(), ..self }
    }

    pub fn add(&mut self, batch_output: BatchOutput) -> Result<(), Failure> {
        if self.output.is_terminal() {
            self.progress.clear();
        }
        self.output.write(&batch_output.text)?;
        self.is_empty &= batch_output.text.is_empty();
        self.is_failing |= batch_output.is_failing;
        for (number, verdict) in batch_output.faults {
            self.faults += 1;
            if self.faults <= MAX_LISTED {
                self.progress.clear();
                stderr::print_line(format!("puzzle {number} {}", describe_fault(verdict)));
            }
        }
        if let Some(&first) = batch_output.ambiguous.first() {
            self.ambiguous.get_or_insert((first, 0)).1 += batch_output.ambiguous.len();
        }
        self.progress.set(batch_output.done.0, batch_output.done.1);
        Ok(())
    }

    pub fn tick(&mut self) {
        self.progress.draw();
    }

    pub fn finish(mut self) -> Result<ExitCode, Failure> {
        self.progress.clear();
        self.output.write(self.format.ending(self.is_empty))?;
        self.output.finish()?;
        if self.faults > MAX_LISTED {
            let (all, more) = (self.faults, self.faults - MAX_LISTED);
            stderr::print_line(format!(
                "{more} more such puzzles are not listed, {all} in all; run sudoku check to see them"
            ));
        }
        match self.ambiguous {
            Some((first, 1)) => stderr::print_line(format!(
                "puzzle {first} has more than one solution; one was written"
            )),
            Some((first, count)) => stderr::print_line(format!(
                "{count} puzzles have more than one solution, first puzzle {first}; \
                 one of each was written, and sudoku check lists them"
            )),
            None => {}
        }
        self.notes.get().into_iter().flatten().for_each(stderr::print_line);
        Ok(ExitCode::from(u8::from(self.is_failing || self.faults > 0)))
    }
}

fn describe_fault(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Multiple => "has more than one solution",
        Verdict::Conflict => "has no solution: its givens conflict",
        _ => "has no solution",
    }
}
