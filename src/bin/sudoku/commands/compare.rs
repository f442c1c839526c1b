//! `sudoku compare`.

use std::io::{self, Write};
use std::process::ExitCode;

use undoku::backtrack::{Outcome, Puzzle, Strategy, Tally, search};
use undoku::text::Layout;

use super::common::{open, unsolvable_verdict};
use crate::arguments::{CompareArgs, PerPuzzleArgs};
use crate::batch::Batch;
use crate::failure::Failure;
use crate::format::Record;
use crate::report::BatchOutput;
use crate::workers::Workers;

#[derive(serde::Serialize)]
struct CompareRow {
    number: u64,
    puzzle: String,
    strategy: Strategy,
    outcome: Outcome,
    placements: u64,
    undos: u64,
    lookups: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
    /// The room that the column of strategies takes.
    #[serde(skip)]
    width: usize,
}

impl Record for CompareRow {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        let Self { number, placements, undos, lookups, width, .. } = self;
        write!(
            text,
            "{number:<4} {:<width$} {:<10}",
            self.strategy.to_string(),
            self.outcome.name()
        )?;
        write!(text, " {placements:>9} placements {undos:>9} undos {lookups:>9} lookups")?;
        match self.solutions {
            Some(solutions) => writeln!(text, " {solutions:>9} solutions"),
            None => writeln!(text),
        }
    }
}

pub fn run(
    CompareArgs { strategies, extent, per_puzzle }: CompareArgs,
) -> Result<ExitCode, Failure> {
    let PerPuzzleArgs { from, to, threads } = per_puzzle;
    let (mut input, report) = open(&from, to.output.as_deref(), to.format)?;
    let width = strategies.iter().map(|strategy| strategy.to_string().len()).fold(9, usize::max);
    let work = move |batch: &Batch<Puzzle>| {
        let mut records = Vec::new();
        for (number, puzzle) in batch.numbered() {
            // All are started first, so that a refusal doesn't wait for a long run.
            let searches: Result<Vec<_>, _> = strategies
                .iter()
                .map(|&strategy| search(puzzle, strategy, extent.goal()))
                .collect();
            for (&strategy, mut search) in strategies.iter().zip(searches?) {
                search.advance(extent.max_steps);
                let Tally { outcome, placements, undos, lookups, solutions } = search.tally();
                let puzzle = puzzle.name();
                records.push(CompareRow {
                    number,
                    puzzle,
                    strategy,
                    outcome,
                    placements,
                    undos,
                    lookups,
                    solutions,
                    width,
                });
            }
        }
        let fault =
            records.iter().find_map(|row| Some((row.number, unsolvable_verdict(row.outcome)?)));
        Ok(BatchOutput::new(batch, to.format, records.into_iter())?.with_faults(fault.into_iter()))
    };
    // One puzzle can take seconds, so each is a batch.
    let workers = Workers { threads: threads.count(), batch_size: 1 };
    let Some(queens) = input.take_queens()? else {
        let as_puzzles = |Batch { start, items, total }: Batch<_>| Batch {
            start,
            items: items.into_iter().map(Puzzle::Sudoku).collect(),
            total,
        };
        return workers.run(
            |size| input.batches(size).map(move |it| it.map(as_puzzles)),
            work,
            report,
        );
    };
    let total = Some(queens.len() as u64);
    let batches =
        (0..).zip(queens).map(move |(start, it)| Ok(Batch { start, items: vec![it], total }));
    workers.run(|_| batches, work, report)
}
