//! One short run whose figures are known: `book` on the classic puzzle, with its guess at step 19.

use std::task::Poll;

use undoku::backtrack::{Moment, Outcome, Preset, STEP_LIMIT_CEILING, StepKind};
use undoku::board::Cell;
use undoku::replay::{Fate, Query, Run};

use super::start;
use crate::support::{CLASSIC, board};

fn counted_run() -> Run {
    let mut run = Run::new(start(&board(CLASSIC), Preset::Book.into()), 10);
    run.raise_limit(STEP_LIMIT_CEILING);
    while !run.count() {}
    run
}

#[test]
fn outcomes_have_their_names() {
    let outcomes = [Outcome::Solved, Outcome::Unsolvable, Outcome::Conflict, Outcome::Stopped];
    assert_eq!(outcomes.map(Outcome::name), ["solved", "unsolvable", "conflict", "stopped"]);
}

#[test]
fn a_search_and_a_run_agree_at_the_guess() {
    let mut search = start(&board(CLASSIC), Preset::Book.into());
    let depths = search.advance(18);
    let step = search.next().unwrap();
    assert_eq!((depths.greatest, step.kind, step.cell), (18, StepKind::Place, Cell::at(0, 6)));
    let guess = search.path()[18];
    assert_eq!(guess.options.first(), Some(guess.digit));
    assert_eq!([search.steps(), search.counts().placements, search.tally().placements], [19; 3]);
    assert_eq!((search.outcome(), search.is_at_dead_end()), (None, false));

    let mut run = counted_run();
    while !run.seek(19) {}
    assert_eq!(run.snapshot().board, search.board());
    assert_eq!(Moment::of(&*search, 100).board, search.board());
}

#[test]
fn the_dead_end_is_at_step_25() {
    let mut run = counted_run();
    while !run.seek(25) {}
    let moment = Moment::of(run.shown(), run.max_steps());
    assert_eq!(moment.last.unwrap().placement.step, 25);
    assert_eq!(moment.dead_end.unwrap().blockers.cells.len(), 9);
}

#[test]
fn the_timeline_has_a_bar_for_each_placement() {
    let mut run = counted_run();
    let steps = run.progress().steps;
    while !run.refine_timeline(0, steps) {}
    let timeline = run.timeline(0, steps);
    assert_eq!((timeline.end, timeline.bars.len(), timeline.bars[0].level), (65, 58, 0));
}

#[test]
fn queries_find_the_guess_and_its_dead_end() {
    let mut run = counted_run();
    let queries = [
        Query::DeadEndAfter(0),
        Query::DeadEndBefore(65),
        Query::Placement { step: 19, level: 18 },
        Query::CostliestGuess,
        Query::Question { from: 0, about_guess: true },
    ];
    let findings = queries.map(|query| {
        let mut pending = run.ask(query);
        loop {
            if let Poll::Ready(finding) = run.work(&mut pending) {
                break finding.unwrap();
            }
        }
    });
    assert_eq!(findings.map(|finding| finding.step), [25, 25, 19, 19, 19]);
    assert_eq!(findings[3].fate, Some(Fate::Undone { at: 32, cost: 7, solutions: 0 }));
}
