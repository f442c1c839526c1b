//! A view of a run.

use std::task::Poll;

use serde::Serialize;

use super::{Errand, Fate, Moment, Picture, Placement, Query, Strategy, Tally};
use crate::backtrack;
use crate::board::Board;

/// A [`backtrack::Run`], where each method is described.
#[derive(Clone, Debug)]
pub struct Run {
    general: backtrack::Run,
    strategy: Strategy,
}

/// How far a run has been counted.
#[derive(Clone, Debug, Serialize)]
pub struct Progress {
    /// The steps counted.
    pub steps: u64,
    /// Whether there are no more to count.
    pub complete: bool,
    /// The counts at that step. Its outcome means nothing until the run is complete.
    pub tally: Tally,
    /// For each placement that stands there, the step that made it.
    pub trunk: Vec<u64>,
}

/// The answer to a query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// The step that shows it.
    pub step: u64,
    /// The placement that it is about, if it is about one.
    pub placement: Option<Placement>,
    /// What becomes of that placement.
    pub fate: Option<Fate>,
    /// For a question about the next cell: the placement that comes next.
    pub next: Option<Placement>,
}

impl Run {
    /// A run at step 0, with nothing counted.
    pub fn new(board: &Board, strategy: Strategy, max_steps: u64) -> Self {
        Self {
            general: backtrack::Run::new(&(*board).into(), strategy.into(), max_steps),
            strategy,
        }
    }

    /// Counts a slice more, and returns whether the run is counted to its end.
    pub fn count(&mut self) -> bool {
        self.general.count()
    }

    /// Lets a stopped run go on.
    pub fn raise_limit(&mut self, max_steps: u64) {
        self.general.raise_limit(max_steps);
    }

    /// How far it has been counted.
    pub fn progress(&self) -> Progress {
        let backtrack::Progress { steps, complete, tally, trunk } = self.general.progress();
        Progress { steps, complete, tally: Tally::of(self.strategy, tally), trunk }
    }

    /// Moves a slice towards `step`, or the end if that is sooner. Returns whether it is there.
    pub fn seek(&mut self, step: u64) -> bool {
        self.general.seek(step)
    }

    /// The step that [`Run::seek`] has reached, explained.
    pub fn moment(&self) -> Moment {
        Moment::view(self.general.moment())
    }

    /// Begins to answer `query`.
    pub fn errand(&self, query: Query) -> Errand {
        self.general.ask(query)
    }

    /// Works a slice on a query that this run was asked.
    pub fn work(&mut self, errand: &mut Errand) -> Poll<Option<Finding>> {
        let view = |backtrack::Finding { step, placement, fate, next }| Finding {
            step,
            placement: placement.map(Placement::of),
            fate,
            next: next.map(Placement::of),
        };
        self.general.work(errand).map(|finding| finding.map(view))
    }

    /// Works a slice on the picture of these steps. Returns whether it is as sharp as it gets.
    pub fn sharpen(&mut self, from: u64, to: u64) -> bool {
        self.general.sharpen(from, to)
    }

    /// The sharpest picture of these steps that there is now.
    pub fn picture(&self, from: u64, to: u64) -> Picture {
        self.general.picture(from, to)
    }
}
