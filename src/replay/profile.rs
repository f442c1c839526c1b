//! How deep a search was over time: the outline of its tree, in bounded memory.

use serde::Serialize;

use crate::backtrack::{Depths, StepSource};

/// The most spans that a profile holds. Half of this is still more than a screen is wide.
const MAX_SPANS: usize = 8192;

/// The depths of the steps from `start` to `end`, in spans of `stride` steps.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub start: u64,
    pub end: u64,
    pub stride: u64,
    pub spans: Vec<Depths>,
    /// One for each span in which a solution is found.
    pub solutions: Vec<SolutionMark>,
}

/// The first of some solutions that lie close together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SolutionMark {
    /// Which solution it is, from 1.
    pub number: u64,
    /// The step that finds it, or a later one of the same span.
    pub step: u64,
}

impl Profile {
    pub fn starting_at(start: u64) -> Self {
        Self { start, end: start, stride: 1, spans: Vec::new(), solutions: Vec::new() }
    }

    /// Advances `source`, which stands at this profile's end, to `goal` and records its depths.
    pub fn follow(&mut self, source: &mut dyn StepSource, goal: u64) {
        while self.end < goal && source.outcome().is_none() {
            let into_span = (self.end - self.start) % self.stride;
            if into_span == 0 && self.spans.len() == MAX_SPANS {
                self.merge_pairs();
            }
            let number = source.counts().solutions + 1;
            let depths = source.advance((self.stride - into_span).min(goal - self.end));
            match self.spans.last_mut() {
                Some(span) if into_span > 0 => *span = span.and(depths),
                _ => self.spans.push(depths),
            }
            self.end = source.steps();
            if source.counts().solutions >= number {
                self.mark(SolutionMark { number, step: self.end });
            }
        }
    }

    fn mark(&mut self, mark: SolutionMark) {
        let span_start = self.start_of(self.span_of(mark.step - 1));
        if self.solutions.last().is_none_or(|last| last.step <= span_start) {
            self.solutions.push(mark);
        }
    }

    /// The start of the span in which the solution with this number is found, if it has been.
    pub fn step_before_solution(&self, number: u64) -> u64 {
        let mark = self.solutions.iter().rfind(|mark| mark.number <= number);
        mark.map_or(self.start, |mark| self.start_of(self.span_of(mark.step - 1)))
    }

    /// The span that holds the step after `step`.
    pub fn span_of(&self, step: u64) -> usize {
        ((step - self.start) / self.stride) as usize
    }

    pub fn start_of(&self, span: usize) -> u64 {
        self.start + span as u64 * self.stride
    }

    /// The first span from `step` on in which the depth is at some time `depth` or less.
    pub fn span_reaching(&self, depth: u8, step: u64) -> Option<usize> {
        (self.span_of(step)..self.spans.len()).find(|&span| self.spans[span].least <= depth)
    }

    fn merge_pairs(&mut self) {
        for index in 0..MAX_SPANS / 2 {
            self.spans[index] = self.spans[2 * index].and(self.spans[2 * index + 1]);
        }
        self.spans.truncate(MAX_SPANS / 2);
        self.stride *= 2;
        std::mem::take(&mut self.solutions).into_iter().for_each(|mark| self.mark(mark));
    }
}
