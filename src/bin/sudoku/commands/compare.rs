//! `sudoku compare`.

use std::io::{self, Write};
use std::process::ExitCode;

use undoku::Board;
use undoku::search::{self, Outcome, Strategy, Tally};
use undoku::text::Layout;

use super::{fault_of, open};
use crate::arguments::{Compare, Survey};
use crate::failure::Failure;
use crate::format::Record;
use crate::report::Piece;
use crate::workers::{Batch, Workers};

#[derive(serde::Serialize)]
struct Counted<'a> {
    number: u64,
    puzzle: &'a Board,
    strategy: Strategy,
    outcome: Outcome,
    placements: u64,
    undos: u64,
    lookups: u64,
}

impl Record for Counted<'_> {
    fn write_plain(&self, _: Layout, _: bool, text: &mut Vec<u8>) -> io::Result<()> {
        let Self { number, placements, undos, lookups, .. } = self;
        write!(text, "{number:<4} {:<9} {:<10}", self.strategy.name(), self.outcome.name())?;
        writeln!(text, " {placements:>9} placements {undos:>9} undos {lookups:>9} lookups")
    }
}

pub fn run(Compare { strategies, limit, survey }: Compare) -> Result<ExitCode, Failure> {
    let Survey { from, to, threads } = survey;
    let (input, report) = open(&from, to.output.as_deref(), to.format)?;
    let work = move |batch: &Batch<Board>| {
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for (number, puzzle) in batch.numbered() {
            let tallies = search::compare(puzzle, &strategies, limit.max_steps);
            faults
                .extend(tallies.iter().find_map(|tally| Some((number, fault_of(tally.outcome)?))));
            for Tally { strategy, outcome, placements, undos, lookups } in tallies {
                records.push(Counted {
                    number,
                    puzzle,
                    strategy,
                    outcome,
                    placements,
                    undos,
                    lookups,
                });
            }
        }
        Ok(Piece::new(batch, to.format, records.into_iter())?.with_faults(faults.into_iter()))
    };
    // One puzzle can take seconds, so each is a batch.
    Workers { threads: threads.count(), batch_size: 1 }.run(
        |size| input.batches(size),
        work,
        report,
    )
}
