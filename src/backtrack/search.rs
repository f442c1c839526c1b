//! The depth-first search, as a machine that can stop after any step.

use super::domains::DomainStack;
use super::pick::{Pick, pick};
use super::position::Position;
use super::{Counts, Depths, Outcome, Placement, Source, Step, StepKind, Strategy, Tally, sprint};
use crate::board::{AnyBoard, Cell, Digit, DigitList};

/// Runs one strategy to its end, or for `max_steps` steps.
pub fn count(board: &AnyBoard, strategy: Strategy, max_steps: u64) -> Tally {
    let mut search = Search::new(board, strategy);
    search.advance(max_steps);
    search.tally()
}

/// A search in progress. Iterating it makes and yields its steps, and [`Source`] reads it.
///
/// ```
/// use undoku::backtrack::{Outcome, Search, Source, StepKind};
/// use undoku::board::{AnyBoard, Shape};
///
/// let mut search = Search::new(&AnyBoard::empty(Shape::Six), "mrv-mac".parse()?);
/// assert_eq!(search.next().unwrap().kind, StepKind::Place);
/// search.advance(1000);
/// assert_eq!(search.outcome(), Some(Outcome::Solved));
/// # Ok::<(), undoku::backtrack::UnknownStrategy>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    givens: AnyBoard,
    pub(super) strategy: Strategy,
    pub(super) position: Position,
    /// The path is the first `depth` levels. After an undo, the next holds what was undone.
    pub(super) levels: [Placement; 81],
    pub(super) depth: usize,
    pub(super) just_undid: bool,
    pub(super) counts: Counts,
    pub(super) outcome: Option<Outcome>,
    domains: DomainStack,
}

impl Search {
    /// The search of `board` before its first step.
    pub fn new(board: &AnyBoard, strategy: Strategy) -> Self {
        let unused = Placement::new(Cell::default(), const { Digit::new(1).unwrap() }, 0);
        let (position, valid) = Position::new(board);
        let mut search = Self {
            givens: *board,
            strategy,
            position,
            levels: [unused; 81],
            depth: 0,
            just_undid: false,
            counts: Counts::default(),
            outcome: None,
            domains: DomainStack::default(),
        };
        if !valid {
            search.outcome = Some(Outcome::Conflict);
        } else if position.empty.is_empty() {
            search.outcome = Some(Outcome::Solved);
        } else if let (None, lookups) = search.peek() {
            // No step follows this choice, so its lookups are counted here.
            search.counts.lookups = lookups;
            search.outcome = Some(Outcome::Unsolvable);
        }
        search
    }

    /// The first digit of the choice that follows the latest placement, and that choice's lookups.
    fn peek(&self) -> (Option<Digit>, u64) {
        let mut lookups = 0;
        let pick = Pick::on(&self.board(), self.strategy, self.path().last(), &mut lookups);
        (pick.options.first(), lookups)
    }

    #[inline]
    fn place(&mut self, cell: Cell, digit: Digit, options: DigitList) -> Step {
        self.counts.placements += 1;
        self.levels[self.depth] = Placement { cell, digit, options, step: self.steps() };
        self.depth += 1;
        self.just_undid = false;
        self.position.place(cell, digit);
        if self.position.empty.is_empty() {
            self.outcome = Some(Outcome::Solved);
        }
        Step { kind: StepKind::Place, cell, digit }
    }

    #[inline]
    fn undo(&mut self) -> Step {
        self.counts.undos += 1;
        self.depth -= 1;
        self.just_undid = true;
        let undone = self.levels[self.depth];
        self.position.undo(undone.cell, undone.digit);
        if self.depth == 0 && undone.next_option().is_none() {
            self.outcome = Some(Outcome::Unsolvable);
        }
        Step { kind: StepKind::Undo, cell: undone.cell, digit: undone.digit }
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.outcome.is_some() {
            return None;
        }
        let (cell, options, digit) = if self.just_undid {
            let undone = self.levels[self.depth];
            (undone.cell, undone.options, undone.next_option())
        } else {
            let Self { givens, strategy, position, domains, .. } = self;
            let (path, mut lookups) = (&self.levels[..self.depth], 0);
            let Pick { cell, options, .. } = pick(
                *strategy,
                position,
                path.last(),
                || domains.after(givens, path, strategy.inference()),
                &mut lookups,
            );
            self.counts.lookups += lookups;
            (cell, options, options.first())
        };
        Some(match digit {
            Some(digit) => self.place(cell, digit, options),
            None => self.undo(),
        })
    }
}

impl Source for Search {
    fn givens(&self) -> &AnyBoard {
        &self.givens
    }

    #[inline]
    fn path(&self) -> &[Placement] {
        &self.levels[..self.depth]
    }

    fn undone(&self) -> Option<Placement> {
        self.just_undid.then(|| self.levels[self.depth])
    }

    #[inline]
    fn counts(&self) -> Counts {
        self.counts
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn strategy(&self) -> Option<Strategy> {
        Some(self.strategy)
    }

    fn advance(&mut self, steps: u64) -> Depths {
        let goal = self.steps().saturating_add(steps);
        let can_sprint = self.strategy.is_naive();
        let mut depths = Depths::at(self.depth);
        while self.steps() < goal && self.next().is_some() {
            depths = depths.and(Depths::at(self.depth));
            if can_sprint && sprint::is_worthwhile(self, goal - self.steps()) {
                depths = depths.and(sprint::run(self, goal - self.steps()));
            }
        }
        depths
    }

    fn is_at_dead_end(&self) -> bool {
        let chooses = matches!(self.outcome, None | Some(Outcome::Unsolvable)) && !self.just_undid;
        chooses && self.peek().0.is_none()
    }
}
