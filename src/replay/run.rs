//! A run that can be read at any step. Each call does a slice of work that fits well inside a frame.

use std::task::Poll;

use serde::Serialize;

use super::survey::Survey;
use super::timeline::ZoomedTimeline;
use super::tree::TreeBuilder;
use super::{Finding, PendingQuery, Query, Timeline, Tree};
use crate::backtrack::{Puzzle, StepSource, Tally};

/// The budget of one slice of work, in the unit of [`StepSource::step_cost`].
const SLICE_COST: u64 = 400_000;

/// All the steps of one search or log, with a cursor that can seek to any of them.
///
/// ```
/// use undoku::backtrack::{Goal, Moment, Preset, search_sudoku};
/// use undoku::{board::{Board, Shape}, replay::Run};
///
/// let search = search_sudoku(&Board::empty(Shape::Nine), Preset::Naive.into(), Goal::First);
/// let mut run = Run::new(search, 1000);
/// while !run.seek(15) {}
/// let moment = Moment::of(run.shown(), run.max_steps());
/// assert_eq!(moment.dead_end.unwrap().cell.unwrap().to_string(), "r2c7");
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    survey: Survey,
    shown: Box<dyn StepSource>,
    zoomed: Option<ZoomedTimeline>,
    tree: TreeBuilder,
}

/// How far a run has been counted.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The steps counted.
    pub steps: u64,
    /// Whether there are no more to count.
    pub complete: bool,
    /// The counts at that step. Its outcome means nothing until the run is complete.
    pub tally: Tally,
    /// For each placement on the path at that step, the step that made it.
    pub path_steps: Vec<u64>,
}

/// The board and the counts after some steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Snapshot {
    /// The steps made.
    pub step: u64,
    /// The givens with the placements that stand.
    pub board: Puzzle,
    /// Placements so far.
    pub placements: u64,
    /// Undos so far.
    pub undos: u64,
    /// Lookups so far.
    pub lookups: u64,
    /// Solutions so far, if the goal is to find all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
}

impl Run {
    /// The run of a source that has made no step yet, with nothing counted.
    pub fn new(source: Box<dyn StepSource>, max_steps: u64) -> Self {
        let survey = Survey::new(source, max_steps);
        Self { shown: survey.start(), tree: TreeBuilder::new(&survey), survey, zoomed: None }
    }

    /// How many steps make a slice, which takes well under a millisecond.
    fn slice(&self) -> u64 {
        SLICE_COST / self.shown.step_cost()
    }

    /// Counts one more slice of steps, and returns whether the run is counted to its end.
    pub fn count(&mut self) -> bool {
        self.survey.extend(self.slice());
        self.survey.is_complete()
    }

    /// Lets a stopped run go on.
    pub fn raise_limit(&mut self, max_steps: u64) {
        self.survey.raise_limit(max_steps);
    }

    /// How far it has been counted.
    pub fn progress(&self) -> Progress {
        let frontier = self.survey.frontier();
        Progress {
            steps: frontier.steps(),
            complete: self.survey.is_complete(),
            tally: frontier.tally(),
            path_steps: frontier.path().iter().map(|placement| placement.step).collect(),
        }
    }

    /// Moves a slice towards `step`, or the end if that is sooner. Returns whether it is there.
    pub fn seek(&mut self, step: u64) -> bool {
        let slice = self.slice();
        self.survey.seek(&mut self.shown, step, slice)
    }

    /// The source at the step that [`Run::seek`] has reached.
    pub fn shown(&self) -> &dyn StepSource {
        &*self.shown
    }

    /// The board and the counts at that step.
    pub fn snapshot(&self) -> Snapshot {
        let Tally { placements, undos, lookups, solutions, .. } = self.shown.tally();
        let (step, board) = (self.shown.steps(), self.shown.board());
        Snapshot { step, board, placements, undos, lookups, solutions }
    }

    /// Its step limit.
    pub fn max_steps(&self) -> u64 {
        self.survey.max_steps()
    }

    /// Does a slice of work on the tree at the step that [`Run::seek`] has reached. Up to
    /// `whole_up_to` placements it has every one, and after that each finished branch is folded
    /// into one node.
    pub fn tree(&mut self, whole_up_to: u64) -> Poll<Tree> {
        let slice = self.slice();
        self.tree.work(&mut self.survey, &*self.shown, whole_up_to, slice)
    }

    /// Begins to answer `query`.
    #[inline(always)]
    pub fn ask(&self, query: Query) -> PendingQuery {
        PendingQuery::new(&self.survey, query)
    }

    /// Does a slice of work on a query that this run was asked.
    pub fn work(&mut self, query: &mut PendingQuery) -> Poll<Option<Finding>> {
        let slice = self.slice();
        query.work(&mut self.survey, slice)
    }

    /// Does a slice of work on the timeline of these steps. Returns whether it has full detail.
    pub fn refine_timeline(&mut self, from: u64, to: u64) -> bool {
        let (slice, to) = (self.slice(), to.max(from));
        if !ZoomedTimeline::is_needed(&self.survey, from, to) {
            return true;
        }
        self.zoomed.take_if(|zoomed| zoomed.range != (from, to));
        let zoomed = self.zoomed.get_or_insert_with(|| ZoomedTimeline::new(&self.survey, from, to));
        zoomed.work(&mut self.survey, slice)
    }

    /// The most detailed timeline of these steps that is ready.
    pub fn timeline(&self, from: u64, to: u64) -> Timeline {
        let to = to.max(from);
        let zoomed = self.zoomed.as_ref().filter(|zoomed| zoomed.range == (from, to));
        let detailed = zoomed.and_then(|zoomed| zoomed.timeline(&self.survey));
        detailed.unwrap_or_else(|| Timeline::coarse(&self.survey, from, to))
    }
}
