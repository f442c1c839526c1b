//! Finding things in a surveyed run: dead ends, solutions, a placement's fate, a step that makes
//! a good question.
//!
//! A replay from a checkpoint grows with the run, so a query is answered in slices and can be
//! dropped.

mod question;

use std::task::{Poll, ready};

use serde::Serialize;

use super::survey::Survey;
use crate::backtrack::{Outcome, Placement, StepKind, StepSource};

/// How many steps a slice looks at one by one.
const WINDOW: u64 = 512;

/// What to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// The first dead end after this step.
    DeadEndAfter(u64),
    /// The last dead end before this step.
    DeadEndBefore(u64),
    /// The solution with this number, from 1.
    Solution(u64),
    /// The first solution after this step.
    SolutionAfter(u64),
    /// The last solution before this step.
    SolutionBefore(u64),
    /// The placement that stands at a step on a level of the path, and what becomes of it.
    Placement {
        /// The step.
        step: u64,
        /// The level, from 0.
        level: usize,
    },
    /// The guess that cost the most undos and led to no solution. The run is first counted to its end.
    CostliestGuess,
    /// The next step that makes a good quiz question.
    Question {
        /// The earliest step to ask at.
        from: u64,
        /// Whether a question about a guess is preferred to one about the next cell.
        about_guess: bool,
    },
}

/// The answer to a query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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

/// What becomes of a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fate {
    /// It is part of the solution.
    Kept,
    /// It still stands where the counting has got to.
    Undecided,
    /// It comes off again.
    Undone {
        /// The step that undoes it.
        at: u64,
        /// The undos that it cost, its own included.
        cost: u64,
        /// The solutions that it led to.
        solutions: u64,
    },
}

/// A [`Query`] being answered.
#[derive(Clone, Debug)]
pub struct PendingQuery {
    query: Query,
    /// Works towards the finding, or towards a placement to follow.
    search_step: fn(&mut Self, &mut Survey, u64) -> Poll<Option<Finding>>,
    cursor: Box<dyn StepSource>,
    /// The placement whose undo is being looked for, and its level.
    following: Option<(Placement, usize)>,
    /// The cursor as it was when that began.
    followed_from: Box<dyn StepSource>,
    costliest: Option<(u64, Finding)>,
}

impl PendingQuery {
    /// Inlined, so that a program which never asks a question doesn't carry the code for one.
    #[inline(always)]
    pub(super) fn new(survey: &Survey, query: Query) -> Self {
        let search_step = if matches!(query, Query::Question { .. }) {
            Self::find_question
        } else {
            Self::search_step
        };
        let (cursor, followed_from) = (survey.start(), survey.start());
        Self { query, search_step, cursor, followed_from, following: None, costliest: None }
    }

    /// Works for about `budget` steps.
    pub(super) fn work(&mut self, survey: &mut Survey, budget: u64) -> Poll<Option<Finding>> {
        if self.following.is_none() {
            return (self.search_step)(self, survey, budget);
        }
        let finding = ready!(self.follow(survey, budget));
        self.consider(finding)
    }

    fn search_step(&mut self, survey: &mut Survey, budget: u64) -> Poll<Option<Finding>> {
        match self.query {
            Query::CostliestGuess if survey.is_complete() => self.next_guess(survey),
            Query::CostliestGuess => {
                survey.extend(budget);
                Poll::Pending
            }
            Query::DeadEndAfter(step) => {
                let to = step.saturating_add(WINDOW);
                ready!(self.seek(survey, step, budget));
                let found = self.dead_ends(survey, to).find(|&at| at > step);
                self.or_else(found, (self.cursor.steps() == to).then_some(Query::DeadEndAfter(to)))
            }
            Query::DeadEndBefore(step) => {
                let from = step.min(survey.frontier().steps() + 1).saturating_sub(WINDOW);
                ready!(self.seek(survey, from, budget));
                let found = self.dead_ends(survey, from + WINDOW).filter(|&at| at < step).last();
                self.or_else(found, (from > 0).then_some(Query::DeadEndBefore(from)))
            }
            Query::Solution(number) => self.find_solution(survey, number, budget),
            Query::SolutionAfter(step) => {
                ready!(self.seek(survey, step, budget));
                self.or_else(None, Some(Query::Solution(self.cursor.counts().solutions + 1)))
            }
            Query::SolutionBefore(0) => Poll::Ready(None),
            Query::SolutionBefore(step) => {
                ready!(self.seek(survey, step - 1, budget));
                let number = self.cursor.counts().solutions;
                self.cursor = survey.start();
                self.or_else(None, Some(Query::Solution(number)))
            }
            Query::Placement { step, level } => {
                ready!(self.seek(survey, step, budget));
                self.begin_following(level)
            }
            Query::Question { .. } => Poll::Ready(None),
        }
    }

    fn seek(&mut self, survey: &mut Survey, step: u64, budget: u64) -> Poll<()> {
        if survey.seek(&mut self.cursor, step, budget) { Poll::Ready(()) } else { Poll::Pending }
    }

    /// Answers with the step that was `found`. Without one, it goes on to the `next` query.
    fn or_else(&mut self, found: Option<u64>, next: Option<Query>) -> Poll<Option<Finding>> {
        if let (None, Some(next)) = (found, next) {
            self.query = next;
            return Poll::Pending;
        }
        Poll::Ready(found.map(|step| Finding { step, ..Finding::default() }))
    }

    /// Moves the cursor on as far as step `to`, and yields the dead ends from where it stands.
    fn dead_ends(&mut self, survey: &Survey, to: u64) -> impl Iterator<Item = u64> {
        let (cursor, to) = (&mut self.cursor, to.min(survey.max_steps()));
        let first = cursor.is_at_dead_end().then(|| cursor.steps());
        first.into_iter().chain(std::iter::from_fn(move || {
            while cursor.steps() < to && cursor.next().is_some() {
                if cursor.is_at_dead_end() {
                    return Some(cursor.steps());
                }
            }
            None
        }))
    }

    fn find_solution(
        &mut self,
        survey: &mut Survey,
        number: u64,
        budget: u64,
    ) -> Poll<Option<Finding>> {
        let has_found = |source: &dyn StepSource| source.counts().solutions >= number;
        if number == 0 || survey.is_complete() && !has_found(survey.frontier()) {
            return Poll::Ready(None);
        }
        if !has_found(survey.frontier()) {
            survey.extend(budget);
            return Poll::Pending;
        }
        let start = survey.profile.step_before_solution(number);
        if self.cursor.steps() < start {
            ready!(self.seek(survey, start, budget));
        }
        let mut ahead = self.cursor.clone();
        ahead.advance(WINDOW);
        if !has_found(&*ahead) {
            self.cursor = ahead;
            return Poll::Pending;
        }
        while !has_found(&*self.cursor) && self.cursor.next().is_some() {}
        self.or_else(Some(self.cursor.steps()), None)
    }

    fn begin_following(&mut self, level: usize) -> Poll<Option<Finding>> {
        self.following = self.cursor.path().get(level).map(|&placement| (placement, level));
        self.followed_from = self.cursor.clone();
        if self.following.is_some() { Poll::Pending } else { Poll::Ready(None) }
    }

    fn follow(&mut self, survey: &mut Survey, budget: u64) -> Poll<Finding> {
        let Some((placement, level)) = self.following else { return Poll::Pending };
        let fate = if let Some(fate) = standing_fate(survey, &placement, level) {
            fate
        } else if survey.seek_undo(&mut self.cursor, level, budget) {
            let (cost, solutions) = placement.result_at(self.cursor.counts());
            Fate::Undone { at: self.cursor.steps(), cost, solutions }
        } else {
            return Poll::Pending;
        };
        self.following = None;
        let (placement, step) = (Some(placement), placement.step);
        Poll::Ready(Finding { step, placement, fate: Some(fate), next: None })
    }

    fn consider(&mut self, finding: Finding) -> Poll<Option<Finding>> {
        if self.query != Query::CostliestGuess {
            return Poll::Ready(Some(finding));
        }
        if let Some(Fate::Undone { cost, solutions, .. }) = finding.fate
            && self.costliest.is_none_or(|(most, _)| cost > most)
        {
            if solutions == 0 {
                self.costliest = Some((cost, finding));
            } else {
                // It was a right guess, but a wrong one under it may be the costliest.
                std::mem::swap(&mut self.cursor, &mut self.followed_from);
            }
        }
        Poll::Pending
    }

    /// Steps along the placements that stand or were forced, and jumps over each wrong guess. What
    /// lies under a wrong guess cost less than it did.
    fn next_guess(&mut self, survey: &Survey) -> Poll<Option<Finding>> {
        while self.cursor.steps() < survey.frontier().steps() {
            let placed = self.cursor.next().is_some_and(|step| step.kind == StepKind::Place);
            if placed && self.cursor.path().last().is_some_and(|last| is_guess(survey, last)) {
                return self.begin_following(self.cursor.path().len() - 1);
            }
        }
        Poll::Ready(self.costliest.map(|(_, finding)| finding))
    }
}

/// Only a strategy tells what else it could have placed, so in a log every placement may be a guess.
fn is_guess(survey: &Survey, placement: &Placement) -> bool {
    placement.options.len() > 1 || survey.frontier().strategy().is_none()
}

/// The fate of a placement that has not been undone as far as the run is counted.
fn standing_fate(survey: &Survey, placement: &Placement, level: usize) -> Option<Fate> {
    let solved = survey.frontier().outcome() == Some(Outcome::Solved);
    let stands = survey.frontier().path().get(level) == Some(placement);
    stands.then_some(if solved { Fate::Kept } else { Fate::Undecided })
}
