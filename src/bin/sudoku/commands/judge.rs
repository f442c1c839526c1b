//! `sudoku judge`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use undoku::board::Board;
use undoku::text::Layout;

use crate::arguments::JudgeArgs;
use crate::batch::{Batch, batches};
use crate::failure::{Failure, reason};
use crate::format::{Format, Record, escape_formula};
use crate::interrupt;
use crate::judge::{Judge, Judgement, Verdict, end_all};
use crate::report::{BatchOutput, Report};
use crate::workers::Workers;

#[derive(serde::Serialize)]
struct JudgeRow {
    file: String,
    verdict: Verdict,
    puzzle: Option<Board>,
    summary: String,
}

impl Record for JudgeRow {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        let verdict = format!("{:?}", self.verdict).to_lowercase();
        let line = format!("{verdict:<8}{}: {}", self.file, self.summary);
        writeln!(text, "{}", line.replace(char::is_control, " "))?;
        self.puzzle.map_or(Ok(()), |puzzle| writeln!(text, "{:8}{puzzle}", ""))
    }
}

pub fn run(arguments: JudgeArgs) -> Result<ExitCode, Failure> {
    let JudgeArgs { files, run: template, size, input, timeout, to, threads } = arguments;
    let files: Vec<_> = files.into_iter().flat_map(|matches| matches.0).collect();
    let judge = Judge { shape: size, layout: input, timeout };
    let report = Report::new(to.output.as_deref(), to.format, "files")?;
    let work = move |batch: &Batch<OsString>| {
        let file = &batch.items[0];
        let judged = judge.judge(&template.command(file));
        let Judgement { verdict, puzzle, summary } = judged.or_else(|cause| {
            let cause = reason(&cause);
            if let Some(program) = template.shared_program() {
                return Err(Failure::Usage(format!("cannot run {program}: {cause}")));
            }
            let summary = format!("It could not be started: {cause}.");
            Ok(Judgement { verdict: Verdict::Unknown, puzzle: None, summary })
        })?;
        let name = file.display().to_string();
        let file = if to.format == Format::Csv { escape_formula(&name) } else { name };
        let row = JudgeRow { file, verdict, puzzle, summary };
        Ok(BatchOutput::new(batch, to.format, [row].into_iter())?
            .failing(verdict != Verdict::Right))
    };
    interrupt::guarded(|| Ok(()), end_all).map_err(Failure::Thread)?;
    let total = files.len() as u64;
    let workers = Workers { threads: threads.count(), batch_size: 1 };
    // After a failure, such as a closed pipe, other files are still being judged.
    workers
        .run(|size| batches(files.into_iter(), total, size), work, report)
        .inspect_err(|_| end_all())
}
