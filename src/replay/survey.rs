//! The survey: one pass over a run that saves checkpoints, so that any step is a short replay away.

use super::profile::Profile;
use crate::backtrack::StepSource;

/// With this many checkpoints every other one is dropped, so memory stays flat.
const MAX_CHECKPOINTS: usize = 2048;

/// The steps between checkpoints before any is dropped.
const FIRST_STRIDE: u64 = 2048;

/// Advancing in bulk is much faster than single steps, so a copy is advanced this far to check
/// whether the undo lies within reach.
const PROBE_STEPS: u64 = 1024;

/// A run as far as it has been counted, with checkpoints and the outline of its tree.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    frontier: Box<dyn StepSource>,
    max_steps: u64,
    /// Checkpoint `i` stands at step `i * stride`.
    checkpoints: Vec<Box<dyn StepSource>>,
    stride: u64,
    pub profile: Profile,
}

impl Survey {
    /// A survey that has not begun.
    pub fn new(frontier: Box<dyn StepSource>, max_steps: u64) -> Self {
        let checkpoints = vec![frontier.clone()];
        let profile = Profile::starting_at(0);
        Self { frontier, max_steps, checkpoints, stride: FIRST_STRIDE, profile }
    }

    /// The source at the furthest step that has been counted.
    pub fn frontier(&self) -> &dyn StepSource {
        &*self.frontier
    }

    /// A copy of the source before its first step.
    pub fn start(&self) -> Box<dyn StepSource> {
        self.checkpoints[0].clone()
    }

    pub fn max_steps(&self) -> u64 {
        self.max_steps
    }

    /// The steps between two checkpoints.
    pub fn stride(&self) -> u64 {
        self.stride
    }

    pub fn checkpoints_within(&self, from: u64, to: u64) -> &[Box<dyn StepSource>] {
        let before = |step| self.checkpoints.partition_point(|kept| kept.steps() < step);
        &self.checkpoints[before(from)..before(to)]
    }

    /// Whether the run has ended or reached its step limit.
    pub fn is_complete(&self) -> bool {
        self.frontier.outcome().is_some() || self.frontier.steps() == self.max_steps
    }

    /// Lets a stopped run go on. The limit is never lowered.
    pub fn raise_limit(&mut self, max_steps: u64) {
        self.max_steps = self.max_steps.max(max_steps);
    }

    /// Counts at most `budget` more steps.
    pub fn extend(&mut self, budget: u64) {
        let goal = self.frontier.steps().saturating_add(budget).min(self.max_steps);
        while self.frontier.steps() < goal && self.frontier.outcome().is_none() {
            let next_checkpoint = self.checkpoints.len() as u64 * self.stride;
            self.profile.follow(&mut *self.frontier, goal.min(next_checkpoint));
            if self.frontier.steps() == next_checkpoint {
                self.keep_checkpoint();
            }
        }
    }

    fn keep_checkpoint(&mut self) {
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.stride *= 2;
            self.checkpoints.retain(|checkpoint| checkpoint.steps() % self.stride == 0);
        }
        self.checkpoints.push(self.frontier.clone());
    }

    /// Moves `cursor` towards `step`, or the end if that is sooner, making at most `budget` steps.
    /// Returns whether it is there.
    pub fn seek(&mut self, cursor: &mut Box<dyn StepSource>, step: u64, budget: u64) -> bool {
        if step >= self.frontier.steps() {
            self.extend(budget.min(step - self.frontier.steps()));
            cursor.clone_from(&self.frontier);
            return cursor.steps() == step || self.is_complete();
        }
        let checkpoint = &self.checkpoints[(step / self.stride) as usize];
        if !(checkpoint.steps()..=step).contains(&cursor.steps()) {
            cursor.clone_from(checkpoint);
        }
        cursor.advance(budget.min(step - cursor.steps()));
        cursor.steps() == step
    }

    /// Moves `cursor` towards the undo of its placement at `level`, which must have been counted.
    /// Returns whether it is there.
    pub fn seek_undo(
        &mut self,
        cursor: &mut Box<dyn StepSource>,
        level: usize,
        budget: u64,
    ) -> bool {
        let Some(span) = self.profile.span_reaching(level as u8, cursor.steps()) else {
            return true;
        };
        let (start, end) = (self.profile.start_of(span), self.profile.start_of(span + 1));
        if cursor.steps() < start && !self.seek(cursor, start, budget) {
            return false;
        }
        let goal = end.min(cursor.steps() + budget);
        let mut single_step_until = cursor.steps() + PROBE_STEPS / 4;
        while cursor.path().len() > level && cursor.steps() < goal && cursor.outcome().is_none() {
            if cursor.steps() < single_step_until {
                cursor.next();
                continue;
            }
            let mut ahead = cursor.clone();
            if usize::from(ahead.advance(PROBE_STEPS.min(goal - cursor.steps())).least) > level {
                *cursor = ahead;
            } else {
                single_step_until = goal;
            }
        }
        cursor.path().len() <= level
    }
}
