//! The tree of nodes and edges against a recording of every step.

use std::task::Poll;

use proptest::prelude::*;
use undoku::backtrack::{Goal, Moment, StepKind, StepSource};
use undoku::replay::{Run, Tree, TreeDeadEnd, TreeNode};

use super::{AGAINST_BRUTE_FORCE, Task, any_task};
use crate::support::seeded;

fn tree_at(run: &mut Run, step: u64, whole_up_to: u64) -> Tree {
    while !run.seek(step) {}
    loop {
        if let Poll::Ready(tree) = run.tree(whole_up_to) {
            return tree;
        }
    }
}

fn dead_end(search: &dyn StepSource) -> Option<TreeDeadEnd> {
    let explained = search.is_at_dead_end().then(|| Moment::of(search, u64::MAX).dead_end.unwrap());
    explained.map(|dead_end| TreeDeadEnd { cell: dead_end.cell })
}

/// Builds the tree step by step. With `folds`, an undo drops the children of what it undoes.
fn recorded(mut search: Box<dyn StepSource>, steps: u64, folds: bool) -> Tree {
    let (mut tree, mut standing) = (Tree { dead_end: dead_end(&*search), nodes: vec![] }, vec![]);
    let mut solutions = 0;
    while let Some(step) = (search.steps() < steps).then(|| search.next()).flatten() {
        if step.kind == StepKind::Place {
            let is_solution = search.board().problem().empty().is_empty();
            tree.nodes.push(TreeNode {
                depth: standing.len(),
                parent: standing.last().map(|&(index, _)| index),
                cell: step.cell,
                digit: step.digit,
                options: search.path().last().unwrap().options,
                step: search.steps(),
                undone_at: None,
                cost: 0,
                dead_end: dead_end(&*search),
                is_solution,
                solutions_before: solutions,
                solutions: is_solution.into(),
                folded: false,
            });
            standing.push((tree.nodes.len() - 1, search.counts().undos));
            solutions += u64::from(is_solution);
        } else {
            let (index, undos_before) = standing.pop().unwrap();
            tree.nodes[index].undone_at = Some(search.steps());
            tree.nodes[index].cost = search.counts().undos - undos_before;
            tree.nodes[index].solutions = solutions - tree.nodes[index].solutions_before;
            if folds {
                tree.nodes[index].folded = tree.nodes.len() > index + 1;
                tree.nodes.truncate(index + 1);
            }
        }
    }
    tree
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_tree_is_right_in_any_order_of_steps(
        task in any_task(),
        steps in prop::collection::vec(prop_oneof![0..200u64, 0..6000u64], 6),
        abandoned in 0..6000u64,
    ) {
        let mut run = Run::new(task.start(), 5000);
        for step in steps {
            let tree = tree_at(&mut run, step, 60);
            let folds = run.shown().counts().placements > 60;
            prop_assert_eq!(tree, recorded(task.start(), run.shown().steps(), folds));
            if step % 2 == 0 {
                while !run.seek(abandoned) {}
                let _ = run.tree(60);
            }
        }
    }
}

#[test]
fn the_folded_branches_of_a_long_run_cost_all_its_undos() {
    let mut run = Run::new(Task::new(AGAINST_BRUTE_FORCE, "naive", Goal::First).start(), u64::MAX);
    for step in [20_000_000, 3_456_789] {
        let tree = tree_at(&mut run, step, 100);
        assert_eq!(
            tree.nodes.iter().map(|node| node.cost).sum::<u64>(),
            run.shown().counts().undos
        );
    }
}
