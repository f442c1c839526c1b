//! A review in progress.

use super::history::History;
use super::replay::Recording;
use super::report::{Ending, Extent, Missing, Review, ReviewError, ReviewOutcome};
use super::steps::extends;
use super::verdict::Conclusion;
use crate::backtrack::Goal;
use crate::board::{Board, Cell};
use crate::text::{LogReader, Logged};

/// Takes a log in pieces, as text or as boards. Its memory doesn't grow, unless it is recording.
#[derive(Debug, Default)]
pub struct Reviewer {
    reader: LogReader,
    has_text: bool,
    puzzle: Option<Board>,
    goal: Goal,
    /// The first board, if it is not of that puzzle.
    other_puzzle: Option<Board>,
    /// A board of the text that lacks a given, until the next board shows whether it was misread.
    held: Option<Logged>,
    history: Option<Box<History>>,
    recording: Option<Recording>,
}

impl Reviewer {
    /// `puzzle` is what the solver was given, if that is known.
    pub fn new(puzzle: Option<Board>) -> Self {
        Self { puzzle, ..Self::default() }
    }

    /// A reviewer that keeps the steps to replay them, and takes no more once that is full.
    pub fn recording(puzzle: Option<Board>) -> Self {
        Self { recording: Some(Recording::default()), ..Self::new(puzzle) }
    }

    /// The same, for a solver with this goal. With [`Goal::All`] a solution doesn't end the log.
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Whether more of the log could no longer change the outcome.
    pub fn has_enough(&self) -> bool {
        self.goal == Goal::First && self.history.as_ref().is_some_and(|it| it.solutions > 0)
            || self.recording.as_ref().is_some_and(Recording::is_cut)
    }

    /// Reads the next bytes of the log's text.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReviewError> {
        self.has_text = true;
        // A big chunk would be held as boards all at once.
        for piece in chunk.chunks(1 << 16) {
            // Text after the solution is only counted, so a fault in it doesn't refuse the log.
            self.reader
                .feed(piece)
                .or_else(|error| self.has_enough().then_some(()).ok_or(error))?;
            let boards = self.reader.take();
            self.push_all(boards)?;
        }
        Ok(())
    }

    /// Takes boards that have been read already.
    pub fn push_all(&mut self, boards: Vec<Logged>) -> Result<(), ReviewError> {
        for logged in boards {
            // Other output in the middle of a board can leave one that reads whole but wrong. A
            // solver doesn't put a given back, so a board that alone lacks one is dropped.
            match (self.held.take(), &self.history) {
                (Some(_), Some(history)) if history.latest.keeps_givens(&logged.board) => {
                    let unchanged = history.latest.board;
                    self.add(&unchanged, None, true)?;
                }
                (Some(held), _) => self.add_logged(&held)?,
                (None, _) => {}
            }
            if self.history.as_ref().is_some_and(|it| !it.latest.keeps_givens(&logged.board)) {
                self.held = Some(logged);
            } else {
                self.add_logged(&logged)?;
            }
        }
        Ok(())
    }

    fn add_logged(
        &mut self,
        Logged { board, strays, follows_gap, .. }: &Logged,
    ) -> Result<(), ReviewError> {
        self.add(board, strays.first().and_then(|stray| Cell::new(stray.cell)), *follows_gap)
    }

    fn add_held(&mut self) -> Result<(), ReviewError> {
        self.held.take().map_or(Ok(()), |held| self.add_logged(&held))
    }

    /// Takes the next board. `not_a_digit` is a cell that is blank in it, and held something else.
    pub fn push(&mut self, board: &Board, not_a_digit: Option<Cell>) -> Result<(), ReviewError> {
        self.add_held()?;
        self.add(board, not_a_digit, false)
    }

    fn add(
        &mut self,
        board: &Board,
        not_a_digit: Option<Cell>,
        follows_gap: bool,
    ) -> Result<(), ReviewError> {
        if self.has_enough() {
            return Ok(());
        }
        // A log that has lost its beginning starts with the puzzle and some placements.
        let is_other = |puzzle: Board| puzzle.shape() != board.shape() || !extends(board, &puzzle);
        if self.history.is_none() && self.puzzle.is_some_and(is_other) {
            // It may be other output, or what is left of a cut board, so the puzzle may still come.
            self.other_puzzle.get_or_insert(*board);
            return Ok(());
        }
        let history = self.history.get_or_insert_with(|| Box::new(History::new(*board, self.goal)));
        if board.shape() != history.first.shape() {
            return Err(ReviewError::OtherSizeInLog { index: history.boards });
        }
        if self.recording.as_mut().is_some_and(|recording| !recording.has_room()) {
            return Ok(());
        }
        history.push(board, not_a_digit, follows_gap);
        if let Some(recording) = &mut self.recording {
            recording.add_board(&history.first, &history.steps);
        }
        Ok(())
    }

    /// Ends the log.
    pub fn finish(self, ending: Ending) -> Result<Review, ReviewError> {
        Ok(self.finish_recording(ending)?.0)
    }

    /// Ends the log, and gives its steps too if it was [`Reviewer::recording`] them.
    pub fn finish_recording(mut self, ending: Ending) -> Result<(Review, Recording), ReviewError> {
        if self.has_text {
            match self.reader.finish() {
                Ok(boards) => self.push_all(boards)?,
                Err(_) if self.has_enough() => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.add_held()?;
        let no_history = self
            .other_puzzle
            .map_or(ReviewError::NoBoardInLog, |found| ReviewError::OtherPuzzle { found });
        let mut history = self.history.ok_or(no_history)?;
        if history.has_unrelated && history.is_one_board() && ending != Ending::Whole {
            return Err(ReviewError::NotALog);
        }
        let summary = self.reader.summary();
        let read = Extent {
            boards: summary.boards.max(history.boards),
            first_line: self.has_text.then_some(summary.first_line),
            last_line: self.has_text.then_some(summary.last_line),
            skipped: summary.skipped_lines,
        };
        let recording = self.recording.unwrap_or_default();
        let ending = if recording.is_cut() { Ending::Stopped } else { ending };
        let (same_as, first_difference) = history.matcher.finish();
        let (outcome, fault, missing, possible_fault) =
            match history.conclude(self.puzzle, ending, !same_as.is_empty()) {
                Conclusion::Passed(_) if self.goal == Goal::All && ending == Ending::Stopped => {
                    (ReviewOutcome::Incomplete, None, Some(Missing::End), None)
                }
                Conclusion::Passed(outcome) => (outcome, None, None, None),
                Conclusion::Failed(fault) => (ReviewOutcome::Failed, Some(fault), None, None),
                Conclusion::Incomplete(missing, fault) => {
                    (ReviewOutcome::Incomplete, None, Some(missing), fault)
                }
            };
        let review = Review {
            outcome,
            placements: history.placements,
            undos: history.undos,
            solutions: (self.goal == Goal::All).then_some(history.solutions),
            same_as,
            fault,
            missing,
            possible_fault,
            read,
            puzzle: history.first,
            first_difference,
            approximate: history.signs.left_behind.is_some() || history.has_gap,
            has_clash: history.has_clash,
            never_placed: history.first.shape().digits() - history.placed,
        };
        Ok((review, recording))
    }
}
