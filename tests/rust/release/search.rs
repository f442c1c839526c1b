//! A program that uses every public item of `search`, so that a break fails to compile.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::task::Poll;

use serde::Serialize;
use undoku::board::{Board, Cell, CellSet, Digit, DigitSet, Unit};
use undoku::search::{
    self, Bar, Counts, DEFAULT_MAX_STEPS, DeadEnd, Depths, Errand, Fate, Finding, Grounds,
    LastStep, Moment, Outcome, Picture, Placement, Progress, Query, Run, STEP_LIMIT_CEILING,
    Search, Snapshot, Step, StepKind, Strategy, Tally, Trace, UnknownStrategy,
};

use super::{all_variants, assert_fields, assert_traits};
use crate::support::CLASSIC;

fn classic() -> Board {
    CLASSIC.parse().unwrap()
}

fn counted_run() -> Run {
    let mut run = Run::new(&classic(), Strategy::Book, 10);
    run.raise_limit(STEP_LIMIT_CEILING);
    while !run.count() {}
    run
}

#[test]
fn types_keep_their_traits() {
    assert_traits!(Strategy, Outcome => Copy + Debug + Hash + Eq + Serialize);
    assert_traits!(Strategy, Counts, Finding, Picture => Default);
    assert_traits!(
        Finding, Fate, StepKind, Step, Placement, DeadEnd, Grounds, Bar, Counts, Tally, Snapshot
        => Copy + Debug + Eq + Serialize
    );
    assert_traits!(Query, Depths => Copy + Debug + Eq);
    assert_traits!(LastStep => Copy + Debug + Serialize);
    assert_traits!(Moment, Picture, Progress => Clone + Debug + Serialize);
    assert_traits!(Errand, Search, Run, Trace => Clone + Debug);
    assert_traits!(UnknownStrategy => Clone + Error + Eq + Serialize);
}

#[test]
fn counting() {
    let strategies = all_variants!(Strategy: Naive, Forward, Optimized, Book, Singles);
    assert_eq!(strategies, Strategy::ALL);
    assert_eq!(Strategy::Book.name().parse(), Ok(Strategy::Book));
    let unknown = "fast".parse::<Strategy>().unwrap_err();
    assert_eq!(assert_fields!(unknown => UnknownStrategy { name: String }).name, "fast");
    let outcomes = all_variants!(Outcome: Solved, Unsolvable, Conflict, Stopped);
    assert_eq!(outcomes.map(Outcome::name), ["solved", "unsolvable", "conflict", "stopped"]);

    let tally = assert_fields!(search::count(&classic(), Strategy::Book, DEFAULT_MAX_STEPS)
        => Tally { strategy: Strategy, outcome: Outcome, placements: u64, undos: u64, lookups: u64 });
    assert_eq!((tally.undos, search::compare(&classic(), &strategies, 100)[3]), (7, tally));
    assert_eq!(search::compare(&classic(), &[], 100), vec![]);
    assert_eq!(search::count(&classic(), "book".parse().unwrap(), 100), tally);
}

#[test]
fn stepping() {
    let mut search = Search::new(&classic(), Strategy::Book);
    let depths = assert_fields!(search.advance(18) => Depths { least: u8, greatest: u8 });
    let step =
        assert_fields!(search.next().unwrap() => Step { kind: StepKind, cell: Cell, digit: Digit });
    let [place, _] = all_variants!(StepKind: Place, Undo);
    assert_eq!((depths.greatest, step.kind, step.cell), (18, place, Cell::at(0, 6)));
    let guess = assert_fields!(search.path()[18]
        => Placement { cell: Cell, digit: Digit, options: DigitSet, step: u64 });
    assert_eq!(guess.untried(), guess.options - DigitSet::only(guess.digit));
    let counts =
        assert_fields!(search.counts() => Counts { placements: u64, undos: u64, lookups: u64 });
    assert_eq!([search.steps(), counts.placements, search.tally().placements], [19; 3]);
    assert_eq!((search.outcome(), search.is_at_dead_end()), (None, false));

    let mut trace = Trace::new(&classic(), Strategy::Book, 100);
    let mut steps = trace.steps();
    let snapshot = assert_fields!(trace.at(19)
        => Snapshot { step: u64, board: Board, placements: u64, undos: u64, lookups: u64 });
    assert_eq!((steps.nth(18), snapshot.board), (Some(step), search.board()));
    assert_eq!(Moment::of(&search, 100).board, snapshot.board);
}

#[test]
fn moments() {
    let mut run = counted_run();
    while !run.seek(25) {}
    let moment = assert_fields!(run.moment() => Moment {
        step: u64, board: Board, placements: u64, undos: u64, lookups: u64,
        outcome: Option<Outcome>, path: Vec<Placement>, last: Option<LastStep>,
        dead_end: Option<DeadEnd>, scanned: CellSet, candidates: Vec<DigitSet>, used: Vec<DigitSet>,
    });
    let last = assert_fields!(moment.last.unwrap() => LastStep {
        kind: StepKind, placement: Placement, units: [Unit; 3], only_place_in: Option<Unit>,
        grounds: Grounds, cost: u64,
    });
    let dead_end = assert_fields!(moment.dead_end.unwrap()
        => DeadEnd { cell: Option<Cell>, homeless: Option<(Digit, Unit)>, grounds: Grounds });
    let grounds = assert_fields!(dead_end.grounds => Grounds { area: CellSet, blockers: CellSet });
    assert_eq!((last.placement.step, grounds.blockers.len()), (25, 9));
}

#[test]
fn pictures() {
    let mut run = counted_run();
    let progress = assert_fields!(run.progress()
        => Progress { steps: u64, complete: bool, tally: Tally, trunk: Vec<u64> });
    while !run.sharpen(0, progress.steps) {}
    let picture = assert_fields!(run.picture(0, progress.steps) => Picture {
        start: u64, end: u64, stride: u64, depths: Vec<u8>, shallowest: u8, bars: Vec<Bar>,
    });
    let bar = assert_fields!(picture.bars[0]
        => Bar { level: u8, cell: Cell, digit: Digit, step: u64, end: u64 });
    assert_eq!((picture.end, picture.bars.len(), bar.level), (65, 58, 0));
}

#[test]
fn errands() {
    let mut run = counted_run();
    let queries = [
        Query::DeadEndAfter(0),
        Query::DeadEndBefore(65),
        Query::Placement { step: 19, level: 18 },
        Query::CostliestGuess,
        Query::Question { from: 0, about_guess: true },
    ];
    let findings = queries.map(|query| {
        let (Query::DeadEndAfter(_)
        | Query::DeadEndBefore(_)
        | Query::Placement { step: _, level: _ }
        | Query::CostliestGuess
        | Query::Question { from: _, about_guess: _ }) = query;
        let mut errand: Errand = run.errand(query);
        loop {
            if let Poll::Ready(finding) = run.work(&mut errand) {
                break finding.unwrap();
            }
        }
    });
    let costliest = assert_fields!(findings[3] => Finding {
        step: u64, placement: Option<Placement>, fate: Option<Fate>, next: Option<Placement>,
    });
    assert_eq!(findings.map(|finding| finding.step), [25, 25, 19, 19, 19]);
    match costliest.fate.unwrap() {
        Fate::Undone { at, cost } => assert_eq!((at, cost), (32u64, 7u64)),
        Fate::Kept | Fate::Undecided => panic!("the book's guess is wrong"),
    }
}
