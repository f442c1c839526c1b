//! The search tree as nodes and edges, up to a given step.
//!
//! The survey stores nothing for it. A short run is replayed. In a long one, a walk goes down the
//! path and jumps over each finished branch beside it, to the undo that the survey's depths point
//! at.

use std::task::Poll;

use serde::Serialize;

use super::survey::Survey;
use crate::backtrack::{Placement, StepKind, StepSource, Value, ValueList};
use crate::board::Cell;

/// The placements made up to a step, or for a long run its path and the finished branches beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    /// Set if the very first choice has nothing to try.
    pub dead_end: Option<TreeDeadEnd>,
    /// In the order that they were placed, so each comes after its parent.
    pub nodes: Vec<TreeNode>,
}

/// A placement in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// How many placements stand above it.
    pub depth: usize,
    /// The index of the node that it was placed under, unless that is the root.
    pub parent: Option<usize>,
    /// Its cell.
    pub cell: Cell,
    /// Its digit.
    pub digit: Value,
    /// Every digit that the search tries in this cell, in order.
    pub options: ValueList,
    /// The step that placed it.
    pub step: u64,
    /// The step that undid it, unless it still stands.
    pub undone_at: Option<u64>,
    /// Once it is undone: the undos that it cost, its own included. Until then, 0.
    pub cost: u64,
    /// Set if the choice after it had nothing to try.
    pub dead_end: Option<TreeDeadEnd>,
    /// Whether it completes a solution.
    pub is_solution: bool,
    /// The solutions that had been found before it.
    pub solutions_before: u64,
    /// Once it is undone: the solutions that it led to. Until then, only its own.
    pub solutions: u64,
    /// Whether it has children that the tree leaves out.
    pub folded: bool,
}

/// A choice with nothing to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TreeDeadEnd {
    /// The cell with an empty domain, if a cell is to blame.
    pub cell: Option<Cell>,
}

impl TreeDeadEnd {
    fn at(source: &dyn StepSource) -> Option<Self> {
        source.is_at_dead_end().then(|| Self { cell: source.dead_end_cell() })
    }
}

/// Builds a [`Tree`] in slices, and reuses the nodes of the previous one.
#[derive(Clone, Debug)]
pub(super) struct TreeBuilder {
    cursor: Box<dyn StepSource>,
    nodes: Vec<TreeNode>,
    folds: bool,
    /// A finished branch, to be added once the cursor has found its undo.
    skipping: Option<TreeNode>,
}

impl TreeBuilder {
    pub fn new(survey: &Survey) -> Self {
        Self { cursor: survey.start(), nodes: Vec::new(), folds: false, skipping: None }
    }

    /// Works for about `budget` steps on the tree at `shown`, which is whole if it has no more than
    /// `whole_up_to` placements.
    pub fn work(
        &mut self,
        survey: &mut Survey,
        shown: &dyn StepSource,
        whole_up_to: u64,
        budget: u64,
    ) -> Poll<Tree> {
        self.drop_stale_nodes(shown, shown.counts().placements > whole_up_to);
        let mut spent = 0;
        while self.skipping.is_some() || self.reached() < shown.steps() {
            if spent >= budget {
                return Poll::Pending;
            }
            let (before, reached) = (self.cursor.steps(), self.reached());
            if let Some(branch) = self.skipping {
                if survey.seek_undo(&mut self.cursor, branch.depth, budget) {
                    self.nodes.extend(self.skipping.take());
                    self.close(self.nodes.len() - 1);
                }
            } else if before == reached {
                // A node costs far more than a step, to look for a dead end.
                spent += budget / 64;
                self.step(shown);
            } else {
                survey.seek(&mut self.cursor, reached, budget);
            }
            spent += self.cursor.steps().abs_diff(before).min(budget / 2);
        }
        Poll::Ready(Tree { dead_end: TreeDeadEnd::at(&*survey.start()), nodes: self.nodes.clone() })
    }

    /// Drops what the tree at `shown` does not have.
    fn drop_stale_nodes(&mut self, shown: &dyn StepSource, folds: bool) {
        let is_valid = |node: &TreeNode| match node.undone_at {
            Some(at) => at <= shown.steps(),
            None => node.step <= shown.steps() && (!folds || is_on_path(shown, node)),
        };
        if !folds {
            // A whole tree has the children of a finished node too, so the node only opens again.
            for node in self.nodes.iter_mut().filter(|node| node.undone_at > Some(shown.steps())) {
                (node.undone_at, node.cost, node.solutions) = (None, 0, node.is_solution.into());
            }
        }
        let kept =
            self.nodes.iter().take_while(|node| folds == self.folds && is_valid(node)).count();
        let is_whole = kept == self.nodes.len() && folds == self.folds;
        self.skipping
            .take_if(|node| !is_whole || node.step > shown.steps() || is_on_path(shown, node));
        self.nodes.truncate(kept);
        self.folds = folds;
    }

    /// The last step that the nodes account for.
    fn reached(&self) -> u64 {
        let last = self.nodes.len().checked_sub(1);
        let ancestors = std::iter::successors(last, |&index| self.nodes[index].parent);
        let nodes = ancestors.map(|index| &self.nodes[index]);
        nodes.map(|node| node.undone_at.unwrap_or(node.step)).max().unwrap_or(0)
    }

    fn step(&mut self, shown: &dyn StepSource) {
        let standing = self.nodes.iter().rposition(|node| node.undone_at.is_none());
        let kind = self.cursor.next().map(|step| step.kind);
        match (kind, self.cursor.path().split_last(), standing) {
            (
                Some(StepKind::Place),
                Some((&Placement { cell, digit, options, step, solutions_before }, above)),
                _,
            ) => {
                let is_solution = self.cursor.is_at_solution();
                let node = TreeNode {
                    depth: above.len(),
                    parent: standing,
                    cell,
                    digit,
                    options,
                    step,
                    undone_at: None,
                    cost: 0,
                    dead_end: TreeDeadEnd::at(&*self.cursor),
                    is_solution,
                    solutions_before,
                    solutions: is_solution.into(),
                    folded: false,
                };
                if self.folds && !is_on_path(shown, &node) {
                    self.skipping = Some(node);
                } else {
                    self.nodes.push(node);
                }
            }
            (_, _, Some(undone)) => self.close(undone),
            _ => {}
        }
    }

    /// Notes that the cursor has just undone a node.
    fn close(&mut self, index: usize) {
        let (node, at) = (&mut self.nodes[index], self.cursor.steps());
        node.undone_at = Some(at);
        node.cost = (at - node.step).div_ceil(2);
        node.solutions = self.cursor.counts().solutions - node.solutions_before;
        node.folded = self.folds && node.cost > 1;
    }
}

fn is_on_path(source: &dyn StepSource, node: &TreeNode) -> bool {
    source.path().get(node.depth).is_some_and(|placement| placement.step == node.step)
}
