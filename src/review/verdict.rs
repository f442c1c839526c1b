//! Decides what a log shows. A pasted log may have lost either end, so it fails only on a mistake
//! that no missing board could explain. Otherwise it is incomplete.

use super::fault::Fault;
use super::history::History;
use super::report::{Ending, Missing, ReviewOutcome};
use super::signs::{newest_clash, placed_clash};
use crate::board::Board;
use crate::solver::Verdict;

pub(super) enum Conclusion {
    Passed(ReviewOutcome),
    /// What the log lacks, and the fault that it would show if it lacked nothing.
    Incomplete(Missing, Option<Fault>),
    Failed(Fault),
}

use Conclusion::{Failed, Incomplete, Passed};

impl History {
    /// `puzzle` is what the solver was given, if that is known. `is_a_strategy` says that the log
    /// has all the steps of one.
    pub fn conclude(
        &self,
        puzzle: Option<Board>,
        ending: Ending,
        is_a_strategy: bool,
    ) -> Conclusion {
        let has_start = puzzle.map_or(ending == Ending::Whole, |puzzle| puzzle == self.first);
        if !has_start
            && self.is_one_board()
            && self.latest.is_full()
            && let Some(clash) = newest_clash(&self.latest, 0)
        {
            return Failed(clash);
        }
        if !has_start && puzzle.is_some() {
            return Incomplete(Missing::Start, None);
        }
        if self.solutions > 0 {
            return Passed(ReviewOutcome::Solved);
        }
        let Some(deepest) = &self.deepest else {
            return self.without_solution(has_start, ending, is_a_strategy);
        };
        match ending {
            Ending::Whole => Failed(self.first_sign().unwrap_or_else(|| deepest.fault())),
            Ending::Stopped => {
                self.proven_clash(ending).map_or(Incomplete(Missing::End, None), Failed)
            }
            Ending::Printed => {
                let may_have_finished = deepest.may_have_finished(self.signs.prints_forced_cells);
                // A solver that lists every solution goes on from one that it didn't print, and in
                // a log that starts late it then seems to change givens.
                let may_go_on = may_have_finished
                    && !has_start
                    && (deepest.index > 0 || self.first.blanks().len() == 1);
                let changed_given = self.signs.changed_given.filter(|_| !may_go_on);
                let proven = [
                    self.proven_non_digit(),
                    changed_given,
                    self.proven_clash(ending),
                    self.proven_leftover(),
                ];
                let ends_solvable = deepest.index == self.reached_at;
                let has_given_up = deepest.is_abandoned() && !may_have_finished
                    || self.skips_a_digit() && !ends_solvable;
                let missed = self.signs.left_behind.is_none().then(|| deepest.fault());
                if let Some(fault) = earliest(proven).or(missed.filter(|_| has_given_up)) {
                    Failed(fault)
                } else if ends_solvable && self.latest.board.blanks().len() == 1 {
                    Incomplete(Missing::LastBoard, None)
                } else {
                    let missed = missed.filter(|fault| fault.cell.is_some());
                    Incomplete(Missing::End, self.final_clash().or(missed))
                }
            }
        }
    }

    /// The first board has no solution: either the puzzle has none, or the log starts in a dead
    /// branch.
    fn without_solution(&self, has_start: bool, ending: Ending, is_a_strategy: bool) -> Conclusion {
        if let Some(fault) = self.signs.changed_given {
            return match ending {
                _ if !has_start => Incomplete(Missing::Start, None),
                Ending::Stopped => Incomplete(Missing::End, None),
                Ending::Printed | Ending::Whole => Failed(fault),
            };
        }
        // A solver that is known to have ended on a board with blanks claimed no solution.
        let may_claim = ending != Ending::Whole || self.latest.is_full();
        if let Some(clash) = self.proven_clash(ending).filter(|_| may_claim) {
            return Failed(clash);
        }
        if !has_start {
            let ends_on_an_answer = self.latest.is_full() && self.signs.left_behind.is_none();
            if self.is_start_cut || self.is_one_board() || ends_on_an_answer {
                return Incomplete(Missing::Start, None);
            }
            if self.verdict == Verdict::Unsolvable
                && !is_a_strategy
                && self.has_digits_left_to_try()
            {
                return Incomplete(Missing::End, None);
            }
        }
        Passed(if self.verdict == Verdict::Conflict {
            ReviewOutcome::Conflict
        } else {
            ReviewOutcome::Unsolvable
        })
    }

    pub fn is_one_board(&self) -> bool {
        self.placements + self.undos == 0
    }

    /// The earliest sign of a mistake, innocent or not.
    fn first_sign(&self) -> Option<Fault> {
        let signs = &self.signs;
        let clash = signs.clash.or(self.final_clash());
        earliest([signs.not_a_digit, signs.changed_given, clash, signs.left_behind])
    }

    /// The clash of a full board that the log ends on.
    fn final_clash(&self) -> Option<Fault> {
        let is_answer = self.latest.is_full() && !self.signs.ignores_leftovers;
        placed_clash(&self.latest, self.reached_at).filter(|_| is_answer)
    }

    fn proven_clash(&self, ending: Ending) -> Option<Fault> {
        let signs = &self.signs;
        let is_final = ending != Ending::Stopped && !signs.rejects_clashes;
        let clash = signs.clash.or(self.final_clash().filter(|_| is_final));
        clash.filter(|_| !signs.rejects_full_boards && !signs.ignores_leftovers)
    }

    fn proven_non_digit(&self) -> Option<Fault> {
        self.signs
            .not_a_digit
            .filter(|_| self.signs.keeps_non_digits || !self.signs.drops_non_digits)
    }

    fn proven_leftover(&self) -> Option<Fault> {
        self.signs.left_behind.filter(|_| !self.signs.ignores_leftovers)
    }

    /// Whether the log is the whole search of a solver that never tries some digit.
    fn skips_a_digit(&self) -> bool {
        self.untried.as_ref().is_some_and(|untried| {
            !untried.skipped.is_empty()
                && untried.is_exhausted(&self.latest.board, self.latest.has_clash())
        })
    }

    /// Whether a solver that has tried every candidate so far stops with some left.
    fn has_digits_left_to_try(&self) -> bool {
        self.untried.as_ref().is_some_and(|untried| {
            untried.skipped.is_empty()
                && !untried.is_exhausted(&self.latest.board, self.latest.has_clash())
        })
    }
}

fn earliest(faults: [Option<Fault>; 4]) -> Option<Fault> {
    faults.into_iter().flatten().min_by_key(|fault| (fault.index, fault.kind))
}
