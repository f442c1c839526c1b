//! A run as a player needs it. Each call does a slice of work that fits well inside a frame.

use std::task::Poll;

use serde::Serialize;

use super::picture::Closeup;
use super::{Errand, Finding, Moment, Picture, Query, Search, Strategy, Survey, Tally};
use crate::board::Board;

/// One strategy's run on one board: its survey, and the step that is on show.
///
/// ```
/// use undoku::{Board, search::{Run, Strategy}};
///
/// let mut run = Run::new(&Board::EMPTY, Strategy::Naive, 1000);
/// while !run.seek(15) {}
/// let moment = run.moment();
/// assert_eq!(moment.dead_end.unwrap().cell.unwrap().to_string(), "r2c7");
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    survey: Survey,
    shown: Search,
    closeup: Option<Closeup>,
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

impl Run {
    /// A run at step 0, with nothing counted.
    pub fn new(board: &Board, strategy: Strategy, max_steps: u64) -> Self {
        let survey = Survey::new(board, strategy, max_steps);
        Self { shown: survey.start().clone(), survey, closeup: None }
    }

    /// The steps that take well under a millisecond.
    fn slice(&self) -> u64 {
        if self.shown.strategy == Strategy::Naive { 1 << 17 } else { 1 << 11 }
    }

    /// Counts a slice more, and returns whether the run is counted to its end.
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
            trunk: frontier.path().iter().map(|placement| placement.step).collect(),
        }
    }

    /// Moves a slice towards `step`, or the end if that is sooner. Returns whether it is there.
    pub fn seek(&mut self, step: u64) -> bool {
        let slice = self.slice();
        self.survey.seek(&mut self.shown, step, slice)
    }

    /// The step that [`Run::seek`] has reached, explained.
    pub fn moment(&self) -> Moment {
        Moment::of(&self.shown, self.survey.max_steps())
    }

    /// Begins to answer `query`.
    pub fn errand(&self, query: Query) -> Errand {
        Errand::new(&self.survey, query)
    }

    /// Works a slice on an errand of this run.
    pub fn work(&mut self, errand: &mut Errand) -> Poll<Option<Finding>> {
        let slice = self.slice();
        errand.work(&mut self.survey, slice)
    }

    /// Works a slice on the picture of these steps. Returns whether it is as sharp as it gets.
    pub fn sharpen(&mut self, from: u64, to: u64) -> bool {
        let (slice, to) = (self.slice(), to.max(from));
        if !Closeup::is_needed(&self.survey, from, to) {
            return true;
        }
        self.closeup.take_if(|closeup| closeup.range != (from, to));
        let closeup = self.closeup.get_or_insert_with(|| Closeup::new(&self.survey, from, to));
        closeup.work(&mut self.survey, slice)
    }

    /// The sharpest picture of these steps that there is now.
    pub fn picture(&self, from: u64, to: u64) -> Picture {
        let to = to.max(from);
        let closeup = self.closeup.as_ref().filter(|closeup| closeup.range == (from, to));
        let sharp = closeup.and_then(|closeup| closeup.picture(&self.survey));
        sharp.unwrap_or_else(|| Picture::coarse(&self.survey, from, to))
    }
}
