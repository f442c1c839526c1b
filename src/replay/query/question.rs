//! The next step that makes a good quiz question: a guess whose fate is known, or a surprising cell.

use std::task::{Poll, ready};

use super::{Fate, Finding, PendingQuery, Query, standing_fate};
use crate::backtrack::{Outcome, Placement, StepKind, StepSource};
use crate::replay::survey::Survey;

/// How far a question of the preferred kind may be before one of the other kind is taken.
const PREFERRED_KIND_STEPS: usize = 30;

/// How far a question may be. That many steps can empty a board and fill it again, twice.
const NEARBY_STEPS: u64 = 4 * 81;

/// How far the survey runs ahead of a question, so that most guesses' fates are known.
const SURVEY_LEAD: u64 = 1 << 20;

impl PendingQuery {
    pub(super) fn find_question(
        &mut self,
        survey: &mut Survey,
        budget: u64,
    ) -> Poll<Option<Finding>> {
        let Query::Question { from, about_guess } = self.query else { return Poll::Ready(None) };
        if !survey.is_complete() && survey.frontier().steps() < from.saturating_add(SURVEY_LEAD) {
            survey.extend(budget);
            return Poll::Pending;
        }
        let from = kept_guess_near(survey, from).filter(|_| about_guess).unwrap_or(from);
        ready!(self.seek(survey, from, budget));
        self.ask(survey, from, about_guess)
    }

    /// The source at the cursor's step and each of the next few hundred.
    fn nearby(&self, survey: &Survey) -> impl Iterator<Item = Box<dyn StepSource>> + use<> {
        let limit = survey.max_steps().min(self.cursor.steps() + NEARBY_STEPS);
        std::iter::successors(Some(self.cursor.clone()), move |source| {
            let mut next = source.clone();
            (next.steps() < limit && next.next().is_some()).then_some(next)
        })
    }

    fn ask(&mut self, survey: &Survey, from: u64, about_guess: bool) -> Poll<Option<Finding>> {
        let has_guessed = |source: &dyn StepSource| is_decided_guess(survey, source);
        let is_suitable =
            |source: &dyn StepSource| has_guessed(source) || surprising_next(source).is_some();
        let is_preferred =
            |source: &dyn StepSource| is_suitable(source) && has_guessed(source) == about_guess;
        let moments = || self.nearby(survey).filter(|source| source.steps() >= from);
        let soon = moments().take(PREFERRED_KIND_STEPS).find(|source| is_preferred(&**source));
        let Some(source) = soon.or_else(|| moments().find(|source| is_suitable(&**source))) else {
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

/// The step of an open guess that stays, soon after `from`. They are so rare that questions asked
/// just anywhere would all have one answer.
fn kept_guess_near(survey: &Survey, from: u64) -> Option<u64> {
    let end = survey.frontier();
    let soon = from..from.saturating_add(from / 2);
    let guess =
        end.path().iter().find(|made| soon.contains(&made.step) && made.next_option().is_some())?;
    (end.outcome() == Some(Outcome::Solved)).then_some(guess.step)
}

/// Whether `source` has just made a guess whose fate is known, but not plain to see.
fn is_decided_guess(survey: &Survey, source: &dyn StepSource) -> bool {
    source.path().last().is_some_and(|guess| {
        guess.step == source.steps()
            && guess.next_option().is_some()
            && !source.is_at_dead_end()
            && standing_fate(survey, guess, source.path().len() - 1) != Some(Fate::Undecided)
    })
}

/// The placement after the one just made, unless it simply goes in the first empty cell.
fn surprising_next(source: &dyn StepSource) -> Option<Placement> {
    let first_empty = source.board().problem().empty().first();
    let mut ahead = dyn_clone::clone_box(source);
    let next = ahead.find(|step| step.kind == StepKind::Place)?;
    let surprises =
        source.undone().is_none() && !source.is_at_solution() && Some(next.cell) != first_empty;
    ahead.path().last().copied().filter(|_| surprises)
}
