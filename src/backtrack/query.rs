//! Finding things in a surveyed run: dead ends, a placement's fate, a step that makes a good question.
//!
//! A replay from a checkpoint grows with the run, so a query is answered in slices and can be dropped.

use std::task::{Poll, ready};

use serde::Serialize;

use super::survey::Survey;
use super::{Outcome, Placement, Source, StepKind};

/// No more steps than these lie between two dead ends: 81 undos and 81 placements.
const DEAD_END_SPACING: u64 = 162;

/// How far a question of the preferred kind may be before one of the other kind is taken.
const QUESTION_PATIENCE: usize = 30;

/// How far the survey runs ahead of a question, so that most guesses' fates are known.
const QUESTION_LEAD: u64 = 1 << 20;

/// What to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// The first dead end after this step.
    DeadEndAfter(u64),
    /// The last dead end before this step.
    DeadEndBefore(u64),
    /// The placement that stands at a step on a level of the path, and what becomes of it.
    Placement {
        /// The step.
        step: u64,
        /// The level, from 0.
        level: usize,
    },
    /// The wrong guess that cost the most undos. The run is first counted to its end.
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
    },
}

/// A [`Query`] being answered.
#[derive(Clone, Debug)]
pub struct PendingQuery {
    query: Query,
    cursor: Box<dyn Source>,
    /// The placement whose undo is being looked for, and its level.
    following: Option<(Placement, usize)>,
    costliest: Option<(u64, Finding)>,
}

impl PendingQuery {
    pub(super) fn new(survey: &Survey, query: Query) -> Self {
        Self { query, cursor: survey.start(), following: None, costliest: None }
    }

    /// Works for about `budget` steps.
    pub(super) fn work(&mut self, survey: &mut Survey, budget: u64) -> Poll<Option<Finding>> {
        if self.following.is_some() {
            let finding = ready!(self.follow(survey, budget));
            return self.consider(finding);
        }
        let from = match self.query {
            Query::CostliestGuess if survey.is_complete() => return self.next_guess(survey),
            Query::CostliestGuess => {
                survey.extend(budget);
                return Poll::Pending;
            }
            Query::DeadEndAfter(step) | Query::Placement { step, .. } => step,
            Query::DeadEndBefore(step) => {
                step.min(survey.frontier().steps()).saturating_sub(DEAD_END_SPACING + 1)
            }
            Query::Question { from, about_guess } => {
                if !survey.is_complete() && survey.frontier().steps() < from + QUESTION_LEAD {
                    survey.extend(budget);
                    return Poll::Pending;
                }
                kept_guess_near(survey, from).filter(|_| about_guess).unwrap_or(from)
            }
        };
        if !survey.seek(&mut self.cursor, from, budget) {
            return Poll::Pending;
        }
        match self.query {
            Query::DeadEndAfter(step) => {
                Poll::Ready(self.dead_ends(survey).find(|found| found.step > step))
            }
            Query::DeadEndBefore(step) => {
                Poll::Ready(self.dead_ends(survey).take_while(|found| found.step < step).last())
            }
            Query::Placement { level, .. } => self.begin_following(level),
            Query::Question { about_guess, .. } => self.ask(survey, from, about_guess),
            Query::CostliestGuess => unreachable!("it needs no seek, and returned above"),
        }
    }

    /// The source at the cursor's step and each of the next few hundred.
    fn nearby(&self, survey: &Survey) -> impl Iterator<Item = Box<dyn Source>> + use<> {
        let limit = survey.max_steps().min(self.cursor.steps() + 2 * DEAD_END_SPACING);
        std::iter::successors(Some(self.cursor.clone()), move |source| {
            let mut next = source.clone();
            (next.steps() < limit && next.next().is_some()).then_some(next)
        })
    }

    fn dead_ends(&self, survey: &Survey) -> impl Iterator<Item = Finding> + use<> {
        let dead_ends = self.nearby(survey).filter(|source| source.is_at_dead_end());
        dead_ends.map(|source| Finding { step: source.steps(), ..Finding::default() })
    }

    fn begin_following(&mut self, level: usize) -> Poll<Option<Finding>> {
        self.following = self.cursor.path().get(level).map(|&placement| (placement, level));
        if self.following.is_some() { Poll::Pending } else { Poll::Ready(None) }
    }

    fn follow(&mut self, survey: &mut Survey, budget: u64) -> Poll<Finding> {
        let Some((placement, level)) = self.following else { return Poll::Pending };
        let fate = if let Some(fate) = standing_fate(survey, &placement, level) {
            fate
        } else if survey.seek_undo(&mut self.cursor, level, budget) {
            let at = self.cursor.steps();
            Fate::Undone { at, cost: placement.cost_if_undone_at(at) }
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
        if let Some(Fate::Undone { cost, .. }) = finding.fate
            && self.costliest.is_none_or(|(most, _)| cost > most)
        {
            self.costliest = Some((cost, finding));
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

    fn ask(&mut self, survey: &Survey, from: u64, about_guess: bool) -> Poll<Option<Finding>> {
        let has_guessed = |source: &dyn Source| is_decided_guess(survey, source);
        let suits = |source: &dyn Source| has_guessed(source) || surprising_next(source).is_some();
        let is_preferred =
            |source: &dyn Source| suits(source) && has_guessed(source) == about_guess;
        let moments = || self.nearby(survey).filter(|source| source.steps() >= from);
        let soon = moments().take(QUESTION_PATIENCE).find(|source| is_preferred(&**source));
        let Some(source) = soon.or_else(|| moments().find(|source| suits(&**source))) else {
            return Poll::Ready(None);
        };
        self.cursor = source;
        if has_guessed(&*self.cursor) {
            return self.begin_following(self.cursor.path().len() - 1);
        }
        let (step, next) = (self.cursor.steps(), surprising_next(&*self.cursor));
        Poll::Ready(Some(Finding { step, next, ..Finding::default() }))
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

/// The step of an open guess that stays, soon after `from`. They are so rare that questions asked
/// just anywhere would all have one answer.
fn kept_guess_near(survey: &Survey, from: u64) -> Option<u64> {
    let end = survey.frontier();
    let soon = from..from + from / 2;
    let guess =
        end.path().iter().find(|made| soon.contains(&made.step) && made.next_option().is_some())?;
    (end.outcome() == Some(Outcome::Solved)).then_some(guess.step)
}

/// Whether `source` has just made a guess whose fate is known, but not plain to see.
fn is_decided_guess(survey: &Survey, source: &dyn Source) -> bool {
    source.path().last().is_some_and(|guess| {
        guess.step == source.steps()
            && guess.next_option().is_some()
            && !source.is_at_dead_end()
            && standing_fate(survey, guess, source.path().len() - 1) != Some(Fate::Undecided)
    })
}

/// The placement after the one just made, unless it simply goes in the first empty cell.
fn surprising_next(source: &dyn Source) -> Option<Placement> {
    let first_empty = source.board().blanks().first();
    let mut ahead = dyn_clone::clone_box(source);
    let next = ahead.find(|step| step.kind == StepKind::Place)?;
    let surprises = source.undone().is_none() && Some(next.cell) != first_empty;
    ahead.path().last().copied().filter(|_| surprises)
}
