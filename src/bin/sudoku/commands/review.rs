//! `sudoku review`.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;
use undoku::backtrack::Strategy;
use undoku::board::{Cell, Digit, UnitKind};
use undoku::review::{Ending, FaultKind, Review, ReviewOptions, ReviewOutcome, Reviewer};
use undoku::text::Layout;

use super::review_words::sentences;
use crate::arguments;
use crate::failure::Failure;
use crate::format::{Format, Record, escape_formula};
use crate::input::Input;
use crate::output::Output;
use crate::stderr;

/// The result for one log, with the fields of the JSON output.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReviewRow {
    log: String,
    outcome: &'static str,
    placements: Option<u64>,
    undos: Option<u64>,
    same_as: Vec<Strategy>,
    fault: Option<FaultFields>,
    passed: bool,
    summary: String,
    /// Whether to print the log's name, as there are several logs.
    #[serde(skip)]
    shows_name: bool,
}

#[derive(Clone, Copy, Serialize)]
struct FaultFields {
    kind: FaultKind,
    index: u64,
    cell: Option<Cell>,
    digit: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<UnitKind>,
}

/// A [`ReviewRow`] flattened for CSV, which has no lists or objects.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CsvRow<'a> {
    log: String,
    outcome: &'a str,
    placements: Option<u64>,
    undos: Option<u64>,
    same_as: String,
    fault: Option<FaultKind>,
    index: Option<u64>,
    cell: Option<Cell>,
    digit: Option<Digit>,
    unit: Option<UnitKind>,
    passed: bool,
    summary: &'a str,
}

pub fn run(arguments: arguments::ReviewArgs) -> Result<ExitCode, Failure> {
    let arguments::ReviewArgs { logs, puzzle, stopped, expect, to } = arguments;
    let puzzle = puzzle.map(|puzzle| Input::open(&puzzle)?.only()).transpose()?;
    let options =
        ReviewOptions { puzzle, ending: if stopped { Ending::Stopped } else { Ending::Printed } };
    let mut output = Output::open(to.output.as_deref())?;
    let (shows_name, mut status) = (logs.len() > 1, 0);
    for (number, log) in logs.iter().enumerate() {
        let name = log.display().to_string();
        let reviewed = match review(log, options) {
            Ok(review) => ReviewRow::of(name, &review, options.ending, expect),
            // One student's unreadable log must not cost the others their rows.
            Err(failure) if shows_name => {
                stderr::print_line(&failure);
                status = Failure::STATUS;
                ReviewRow::unreadable(name, &failure)
            }
            Err(failure) => return Err(failure),
        };
        status = status.max(u8::from(!reviewed.passed));
        output.write(&ReviewRow { shows_name, ..reviewed }.render(to.format, number == 0)?)?;
    }
    output.write(to.format.ending(false))?;
    output.finish()?;
    Ok(ExitCode::from(status))
}

fn review(log: &OsStr, options: ReviewOptions) -> Result<Review, Failure> {
    let mut input = Input::open(log)?;
    let name = input.name().to_owned();
    let refused = |cause| Failure::Review { name: name.clone(), cause };
    let mut reviewer = Reviewer::new(options.puzzle);
    // A pipe is read to its end even after the solution, so that its writer isn't cut off.
    loop {
        match input.next_bytes()? {
            [] => return reviewer.finish(options.ending).map_err(refused),
            bytes => reviewer.feed(bytes).map_err(refused)?,
        }
    }
}

impl ReviewRow {
    fn of(log: String, review: &Review, ending: Ending, expected: Option<Strategy>) -> Self {
        let expected = expected.filter(|strategy| !review.same_as.contains(strategy));
        let is_finished =
            !matches!(review.outcome, ReviewOutcome::Failed | ReviewOutcome::Incomplete);
        Self {
            log,
            outcome: review.outcome.name(),
            placements: Some(review.placements),
            undos: Some(review.undos),
            same_as: review.same_as.clone(),
            fault: review.fault.map(|fault| FaultFields {
                kind: fault.kind,
                index: fault.index,
                cell: fault.cell,
                digit: fault.digit,
                unit: fault.unit,
            }),
            passed: is_finished && expected.is_none(),
            summary: sentences(review, ending, expected).join("\n"),
            shows_name: false,
        }
    }

    fn unreadable(log: String, failure: &Failure) -> Self {
        Self {
            log,
            outcome: "unreadable",
            placements: None,
            undos: None,
            same_as: Vec::new(),
            fault: None,
            passed: false,
            summary: failure.to_string().replace(char::is_control, " "),
            shows_name: false,
        }
    }

    fn render(mut self, format: Format, first: bool) -> Result<Vec<u8>, Failure> {
        if format != Format::Line {
            self.summary = self.summary.replace('\n', " ");
        }
        if format != Format::Csv {
            return format.render([self].into_iter(), first);
        }
        let names: Vec<_> = self.same_as.iter().map(Strategy::to_string).collect();
        let columns = CsvRow {
            log: escape_formula(&self.log),
            outcome: self.outcome,
            placements: self.placements,
            undos: self.undos,
            same_as: names.join(" "),
            fault: self.fault.map(|fault| fault.kind),
            index: self.fault.map(|fault| fault.index),
            cell: self.fault.and_then(|fault| fault.cell),
            digit: self.fault.and_then(|fault| fault.digit),
            unit: self.fault.and_then(|fault| fault.unit),
            passed: self.passed,
            summary: &escape_formula(&self.summary),
        };
        format.render([columns].into_iter(), first)
    }
}

impl Record for ReviewRow {
    fn write_plain(&self, _: Layout, first: bool, text: &mut Vec<u8>) -> io::Result<()> {
        if self.shows_name {
            let gap = if first { "" } else { "\n" };
            writeln!(text, "{gap}{}", self.log.replace(char::is_control, " "))?;
        }
        writeln!(text, "{}: {}", self.outcome, self.summary)
    }
}

impl Record for CsvRow<'_> {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        writeln!(text, "{}", self.summary)
    }
}
