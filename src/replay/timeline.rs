//! The search tree over a range of steps, at about the detail that a screen can show.

use serde::Serialize;

use super::profile::{Profile, SolutionMark};
use super::survey::Survey;
use crate::backtrack::{StepSource, Value};
use crate::board::Cell;

/// A placement gets a bar if it lasts for at least 1 / `SAMPLES` of the range.
const SAMPLES: u64 = 256;

/// The data for drawing a range of steps: time across, and depth down.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Timeline {
    /// The step at which the first span begins.
    pub start: u64,
    /// The step at which the last span ends.
    pub end: u64,
    /// The steps in a span.
    pub stride: u64,
    /// The greatest depth in each span.
    pub depths: Vec<u8>,
    /// The least depth in the whole range: the levels above it never change.
    pub shallowest: u8,
    /// The placements that are wide enough to see one by one.
    pub bars: Vec<Bar>,
    /// The solutions, with one mark for all those in the same 256th of the range.
    pub solutions: Vec<SolutionMark>,
}

/// A placement on the timeline, from its step to its undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bar {
    /// Its level in the path, from 0.
    pub level: u8,
    /// Its cell.
    pub cell: Cell,
    /// Its digit.
    pub digit: Value,
    /// The step that places it.
    pub step: u64,
    /// The step that undoes it, to the nearest span, or the timeline's end.
    pub end: u64,
}

impl Timeline {
    /// The timeline that the survey's own outline and checkpoints give.
    pub(super) fn coarse(survey: &Survey, from: u64, to: u64) -> Self {
        let checkpoints = survey.checkpoints_within(from, to);
        let mut sampled = Vec::new();
        for checkpoint in checkpoints.iter().step_by(checkpoints.len() / SAMPLES as usize + 1) {
            sample(&**checkpoint, &mut sampled);
        }
        Self::new(&survey.profile, from, to, &sampled)
    }

    fn new(profile: &Profile, from: u64, to: u64, sampled: &[(u64, Bar)]) -> Self {
        let span_after = |step: u64| (step - profile.start).div_ceil(profile.stride) as usize;
        let last = span_after(to.min(profile.end));
        let first = profile.span_of(from.min(profile.end)).min(last);
        let spans = &profile.spans[first..last];
        let end = profile.start_of(last).min(profile.end);
        let bars = sampled.iter().map(|&(seen_at, bar)| {
            let undone_in = profile.span_reaching(bar.level, seen_at);
            Bar { end: undone_in.map_or(end, |span| profile.start_of(span + 1).min(end)), ..bar }
        });
        let (start, width) = (profile.start_of(first), (to - from).div_ceil(SAMPLES).max(1));
        let mut solutions: Vec<SolutionMark> = Vec::new();
        for &mark in profile.solutions.iter().filter(|mark| mark.step > start && mark.step <= end) {
            if solutions.last().is_none_or(|last| last.step / width < mark.step / width) {
                solutions.push(mark);
            }
        }
        Self {
            start,
            solutions,
            end,
            stride: profile.stride,
            depths: spans.iter().map(|span| span.greatest).collect(),
            shallowest: spans.iter().map(|span| span.least).min().unwrap_or(0),
            bars: bars.filter(|bar| bar.end + 1 - bar.step >= (to - from) / SAMPLES).collect(),
        }
    }
}

/// Adds the placements of `source` that are newer than the last sample, each with when it was seen.
fn sample(source: &dyn StepSource, sampled: &mut Vec<(u64, Bar)>) {
    let seen_until = sampled.last().map_or(0, |&(seen_at, _)| seen_at);
    let fresh = (0..).zip(source.path()).filter(|(_, placement)| placement.step > seen_until);
    sampled.extend(fresh.map(|(level, placement)| {
        let (cell, digit, step) = (placement.cell, placement.digit, placement.step);
        (source.steps(), Bar { level, cell, digit, step, end: step })
    }));
}

/// A short range of steps, replayed for more detail than the survey has.
#[derive(Clone, Debug)]
pub(super) struct ZoomedTimeline {
    pub range: (u64, u64),
    cursor: Box<dyn StepSource>,
    /// Absent until the cursor has reached the start of the range.
    profile: Option<Profile>,
    sampled: Vec<(u64, Bar)>,
}

impl ZoomedTimeline {
    /// Whether the survey itself is too coarse for this range.
    pub fn is_needed(survey: &Survey, from: u64, to: u64) -> bool {
        to - from < survey.stride() * SAMPLES / 2
    }

    pub fn new(survey: &Survey, from: u64, to: u64) -> Self {
        let cursor = survey.start();
        Self { range: (from, to), cursor, profile: None, sampled: Vec::new() }
    }

    /// Works for about `budget` steps, and returns whether it is finished.
    pub fn work(&mut self, survey: &mut Survey, budget: u64) -> bool {
        let (from, to) = self.range;
        if self.profile.is_none() && survey.seek(&mut self.cursor, from, budget) {
            self.profile = Some(Profile::starting_at(self.cursor.steps()));
            sample(&*self.cursor, &mut self.sampled);
        }
        let Some(profile) = &mut self.profile else { return false };
        let interval = ((to - from) / SAMPLES).max(1);
        let goal = to.min(survey.max_steps()).min(profile.end + budget);
        while profile.end < goal && self.cursor.outcome().is_none() {
            profile.follow(&mut *self.cursor, goal.min((profile.end / interval + 1) * interval));
            if profile.end % interval == 0 || self.cursor.outcome().is_some() {
                sample(&*self.cursor, &mut self.sampled);
            }
        }
        self.is_finished(survey)
    }

    fn is_finished(&self, survey: &Survey) -> bool {
        let end = self.range.1.min(survey.max_steps());
        self.profile.is_some() && (self.cursor.steps() >= end || self.cursor.outcome().is_some())
    }

    /// Its timeline, once it is finished.
    pub fn timeline(&self, survey: &Survey) -> Option<Timeline> {
        let profile = self.profile.as_ref().filter(|_| self.is_finished(survey))?;
        Some(Timeline::new(profile, self.range.0, self.range.1, &self.sampled))
    }
}
