//! Queries and pictures against a recording of every step.

use std::task::Poll;

use proptest::prelude::*;
use undoku::backtrack::{self, Goal, Placement, StepKind};
use undoku::replay::{Fate, Finding, Query, Run};

use super::{AGAINST_BRUTE_FORCE, HARD, Task, any_task};
use crate::support::{CLASSIC, seeded};

const LIMIT: u64 = 40_000;

#[derive(Default)]
struct Recording {
    /// The depth after each number of steps.
    depths: Vec<usize>,
    dead_ends: Vec<u64>,
    solutions: Vec<u64>,
    /// Each placement with its level and the step that undid it.
    placements: Vec<(Placement, usize, Option<u64>)>,
}

impl Recording {
    fn solutions_between(&self, from: u64, to: u64) -> u64 {
        let before = |step| self.solutions.partition_point(|&at| at < step) as u64;
        before(to) - before(from)
    }
}

fn record(task: Task) -> Recording {
    let mut search = task.start();
    let (mut recording, mut standing) = (Recording::default(), Vec::new());
    loop {
        recording.depths.push(search.path().len());
        recording.dead_ends.extend(search.is_at_dead_end().then_some(search.steps()));
        recording.solutions.extend(search.is_at_solution().then_some(search.steps()));
        let step = if search.steps() < LIMIT { search.next() } else { None };
        match step.map(|step| step.kind) {
            None => return recording,
            Some(StepKind::Undo) => {
                let undone: usize = standing.pop().unwrap();
                recording.placements[undone].2 = Some(search.steps());
            }
            Some(StepKind::Place) => {
                recording.placements.push((*search.path().last().unwrap(), standing.len(), None));
                standing.push(recording.placements.len() - 1);
            }
        }
    }
}

fn counted(task: Task) -> Run {
    let mut run = Run::new(task.start(), LIMIT);
    while !run.count() {}
    run
}

fn find(run: &mut Run, query: Query) -> Option<Finding> {
    let mut pending = run.ask(query);
    loop {
        if let Poll::Ready(finding) = run.work(&mut pending) {
            return finding;
        }
    }
}

fn undone_at(finding: Finding) -> Option<u64> {
    if let Some(Fate::Undone { at, .. }) = finding.fate { Some(at) } else { None }
}

/// Checks the answer to the question from a step on, and returns whether there was a question.
fn check_question(task: Task, from: u64, about_guess: bool) -> bool {
    let (recording, mut run) = (record(task), counted(task));
    let Some(question) = find(&mut run, Query::Question { from, about_guess }) else {
        return false;
    };
    assert!(question.step >= from);
    let mut later = recording.placements.iter().filter(|(made, ..)| made.step >= question.step);
    match question.next {
        Some(next) => {
            assert_eq!(next, later.find(|(made, ..)| made.step > question.step).unwrap().0)
        }
        None => assert_eq!(undone_at(question), later.next().unwrap().2),
    }
    true
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn queries_find_what_the_recording_holds(task in any_task(), pick: u32) {
        let (recording, mut run) = (record(task), counted(task));
        let step = u64::from(pick) % (recording.depths.len() as u64 + 3);
        let mut step_of = |query| find(&mut run, query).map(|found| found.step);
        let dead_ends = recording.dead_ends.iter().copied();
        prop_assert_eq!(step_of(Query::DeadEndAfter(step)), dead_ends.clone().find(|&at| at > step));
        prop_assert_eq!(step_of(Query::DeadEndBefore(step)), dead_ends.clone().rfind(|&at| at < step));

        let solutions = recording.solutions.iter().copied();
        prop_assert_eq!(step_of(Query::SolutionAfter(step)), solutions.clone().find(|&at| at > step));
        prop_assert_eq!(step_of(Query::SolutionBefore(step)), solutions.clone().rfind(|&at| at < step));
        let index = pick as usize % (solutions.len() + 1);
        prop_assert_eq!(step_of(Query::Solution(index as u64 + 1)), solutions.clone().nth(index));

        let wrong_guesses = recording.placements.iter().filter(|(made, _, end)| {
            made.options.len() > 1 && end.is_some_and(|end| recording.solutions_between(made.step, end) == 0)
        });
        let lengths = wrong_guesses.filter_map(|(made, _, end)| Some(((*end)? - made.step, made.step)));
        let costliest = lengths.rev().max_by_key(|&(length, _)| length).map(|(_, step)| step);
        prop_assert_eq!(step_of(Query::CostliestGuess), costliest);

        for &(placement, level, end) in recording.placements.iter().step_by(recording.placements.len() / 5 + 1) {
            let step = end.map_or(placement.step, |end| (placement.step + end) / 2);
            let found = find(&mut run, Query::Placement { step, level }).unwrap();
            prop_assert_eq!((found.placement, undone_at(found)), (Some(placement), end));
            if let Some(Fate::Undone { at, solutions, .. }) = found.fate {
                prop_assert_eq!(solutions, recording.solutions_between(placement.step, at));
            }
        }
    }

    #[test]
    fn a_question_has_the_right_answer(task in any_task(), from in 0..90u64, about_guess: bool) {
        check_question(task, from, about_guess);
    }

    #[test]
    fn a_closeup_shows_each_placement(task in any_task(), pick: u32) {
        let (recording, mut run) = (record(task), counted(task));
        let from = u64::from(pick) % (recording.depths.len() as u64 + 3);
        let to = from + 100;
        let end = recording.depths.len() as u64 - 1;
        run.timeline(from, to);
        while !run.refine_timeline(from, to) {}
        let timeline = run.timeline(from, to);
        let from = from.min(end);
        let depths = recording.depths[from as usize..=to.min(end) as usize].windows(2);
        prop_assert_eq!(timeline.depths, depths.map(|pair| pair[0].max(pair[1]) as u8).collect::<Vec<_>>());
        let marks = (1..).zip(recording.solutions.iter().copied()).filter(|&(_, at)| at > from && at <= to);
        prop_assert!(timeline.solutions.iter().map(|mark| (mark.number, mark.step)).eq(marks));
        let expected: Vec<_> = recording.placements.iter()
            .filter(|(made, _, undone)| made.step <= to && undone.is_none_or(|at| at > from))
            .map(|(made, level, undone)| (made.step, *level as u8, undone.unwrap_or(end).min(to)))
            .collect();
        prop_assert_eq!(timeline.bars.iter().map(|bar| (bar.step, bar.level, bar.end)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_classics_costliest_guesses() {
    for (strategy, step, digit, cost) in [("book", 19, 1, 7), ("naive", 667, 2, 1874)] {
        let found =
            find(&mut counted(Task::new(CLASSIC, strategy, Goal::First)), Query::CostliestGuess)
                .unwrap();
        assert_eq!((found.step, found.placement.unwrap().digit.get()), (step, digit));
        assert_eq!(found.fate, Some(Fate::Undone { at: step + 2 * cost - 1, cost, solutions: 0 }));
    }
}

#[test]
fn a_long_run_has_few_marks_and_each_leads_to_its_solution() {
    let mut run = Run::new(Task::new(&".".repeat(81), "naive", Goal::All).start(), 1_000_000);
    // The query counts as far as it needs to.
    let thousandth = find(&mut run, Query::Solution(1000)).unwrap().step;
    while !run.seek(thousandth) {}
    assert!(run.shown().is_at_solution() && run.shown().counts().solutions == 1000);
    while !run.count() {}
    let timeline = run.timeline(0, 1_000_000);
    assert!((200..=257).contains(&timeline.solutions.len()));
    for mark in timeline.solutions {
        let step = find(&mut run, Query::Solution(mark.number)).unwrap().step;
        assert!(step <= mark.step && mark.step < step + timeline.stride);
    }
}

#[test]
fn dead_ends_are_found_however_far_apart_they_are() {
    let task = Task::new(&".".repeat(81), "mrv", Goal::All);
    let (dead_ends, mut run) = (record(task).dead_ends, counted(task));
    let gap = dead_ends.windows(2).max_by_key(|pair| pair[1] - pair[0]).unwrap();
    assert!(gap[1] - gap[0] > 2000);
    assert_eq!(find(&mut run, Query::DeadEndAfter(gap[0])).unwrap().step, gap[1]);
    assert_eq!(find(&mut run, Query::DeadEndBefore(gap[1])).unwrap().step, gap[0]);
}

#[test]
fn questions_about_guesses_have_both_answers() {
    let mut run = counted(Task::new(CLASSIC, "naive", Goal::First));
    let mut fate = |from| find(&mut run, Query::Question { from, about_guess: true })?.fate;
    assert!(matches!(fate(100), Some(Fate::Undone { .. })));
    assert_eq!(fate(5000), Some(Fate::Kept));
}

#[test]
fn every_strategy_has_a_question_on_a_hard_puzzle() {
    for strategy in backtrack::Strategy::all() {
        for about_guess in [false, true] {
            assert!(
                check_question(Task::new(HARD, &strategy.to_string(), Goal::First), 1, about_guess),
                "{strategy}"
            );
        }
    }
}

#[test]
fn the_costliest_guess_waits_for_the_whole_run() {
    let mut run = Run::new(Task::new(AGAINST_BRUTE_FORCE, "naive", Goal::First).start(), u64::MAX);
    run.count();
    let fate = find(&mut run, Query::CostliestGuess).unwrap().fate;
    assert!(matches!(fate, Some(Fate::Undone { cost: 16_746_786, .. })), "{fate:?}");
}
