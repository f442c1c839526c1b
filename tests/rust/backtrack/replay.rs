//! Every way to reach a step gives what single steps give.

use proptest::prelude::*;
use undoku::backtrack::{Goal, StepKind};
use undoku::replay::{Run, Snapshot};

use super::{AGAINST_BRUTE_FORCE, Task, any_task};
use crate::support::seeded;

fn at(run: &mut Run, step: u64) -> Snapshot {
    while !run.seek(step) {}
    run.snapshot()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_replayed_trace_ends_at_the_reported_board_and_counts(task in any_task(), limit in 0..20_000u64) {
        let (mut run, mut problem) = (Run::new(task.start(), limit), task.0.problem());
        let (mut standing, mut placements, mut undos) = (Vec::new(), 0, 0);
        let mut solutions = u64::from(problem.empty().is_empty() && !problem.has_conflict());
        for step in task.start().take(limit as usize) {
            if step.kind == StepKind::Place {
                prop_assert!(problem.empty().contains(step.cell));
                prop_assert!(problem.candidates(step.cell).contains(step.digit));
                problem.place(step.cell, step.digit);
                standing.push((step.cell, step.digit));
                placements += 1;
                solutions += u64::from(problem.empty().is_empty());
            } else {
                prop_assert_eq!(standing.pop(), Some((step.cell, step.digit)));
                problem.undo(step.cell, step.digit);
                undos += 1;
            }
        }
        let end = at(&mut run, u64::MAX);
        prop_assert_eq!((end.placements, end.undos), (placements, undos));
        prop_assert_eq!(end.solutions, (task.2 == Goal::All).then_some(solutions));
        prop_assert_eq!(end.board.problem().empty(), problem.empty());
        prop_assert!(standing.iter().all(|&(cell, digit)| end.board.get(cell) == Some(digit)));
    }

    #[test]
    fn at_n_equals_n_steps_in_any_order(task in any_task(), steps in prop::collection::vec(0..6000usize, 5)) {
        let mut run = Run::new(task.start(), 5000);
        for step in steps {
            let mut search = task.start();
            let made = search.by_ref().take(step.min(5000)).count();
            let snapshot = at(&mut run, step as u64);
            prop_assert_eq!((snapshot.step, snapshot.board), (made as u64, search.board()));
            prop_assert_eq!(snapshot.lookups, search.counts().lookups);
        }
    }
}

#[test]
fn steps_stay_reachable_after_checkpoints_are_thinned() {
    let task = Task::new(AGAINST_BRUTE_FORCE, "naive", Goal::First);
    let mut run = Run::new(task.start(), 20_000_000);
    assert_eq!(at(&mut run, u64::MAX).step, 20_000_000);
    for step in [19_999_999, 4_194_304, 4_194_303, 12_345] {
        let mut search = task.start();
        search.advance(step);
        assert_eq!(at(&mut run, step).board, search.board());
    }
}
