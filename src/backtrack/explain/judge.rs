//! Whether a student's move is the step that comes next, and if not, why not.

use serde::Serialize;

use super::choice::Analysis;
use crate::backtrack::{Cause, Step, StepKind, StepSource, Value};
use crate::board::{Cell, Unit};

/// What a student proposes as the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To fill this cell, with a digit still to be named.
    Choose(Cell),
    /// To put this digit in this cell.
    Place(Cell, Value),
    /// To take the latest placement off.
    Undo,
}

/// The verdict on a [`Move`]. Breaking the rules is reported before differing from the
/// strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Judgement {
    /// It is the next step.
    Right,
    /// There is no next step.
    Ended,
    /// The cell is not an empty one.
    Filled,
    /// A peer holds the digit, or a queen attacks the square.
    Clash {
        /// That peer.
        cell: Cell,
        /// The unit that they share. A chessboard has none.
        unit: Option<Unit>,
    },
    /// The digit fits, but the inference has taken it from the cell's domain.
    Struck {
        /// Why.
        cause: Cause,
    },
    /// The digit has been tried in this cell, and has failed.
    AlreadyTried,
    /// The strategy fills another cell.
    OtherCell {
        /// That cell.
        cell: Cell,
    },
    /// The cell is right, but the strategy tries another digit first.
    OtherDigit {
        /// That digit.
        digit: Value,
    },
    /// It is too early to undo, because a digit is left to try.
    DigitLeft {
        /// Where.
        cell: Cell,
        /// Which.
        digit: Value,
    },
    /// Nothing is left to try, so the latest placement has to come off.
    MustUndo {
        /// Its cell.
        cell: Cell,
        /// Its digit.
        digit: Value,
    },
}

impl Judgement {
    /// Judges `proposed` as the next step of `source`, in a run that is limited to `max_steps`.
    pub fn of(source: &dyn StepSource, max_steps: u64, proposed: Move) -> Self {
        let next = dyn_clone::clone_box(source).next().filter(|_| source.steps() < max_steps);
        let Some(Step { kind, cell, digit }) = next else { return Self::Ended };
        let (chosen, written) = match (proposed, kind) {
            (Move::Undo, StepKind::Undo) => return Self::Right,
            (Move::Undo, StepKind::Place) => return Self::DigitLeft { cell, digit },
            (Move::Choose(chosen), _) => (chosen, None),
            (Move::Place(chosen, written), _) => (chosen, Some(written)),
        };
        if kind == StepKind::Place && chosen == cell && written.is_none_or(|it| it == digit) {
            return Self::Right;
        }
        if !source.board().problem().empty().contains(chosen) {
            return Self::Filled;
        }
        written.and_then(|written| why_invalid(source, chosen, written)).unwrap_or(match kind {
            StepKind::Undo => Self::MustUndo { cell, digit },
            StepKind::Place if chosen != cell => Self::OtherCell { cell },
            StepKind::Place => Self::OtherDigit { digit },
        })
    }
}

/// Why `digit` can't go in the empty `cell`, whichever cell is next.
fn why_invalid(source: &dyn StepSource, cell: Cell, digit: Value) -> Option<Judgement> {
    let analysis = Analysis::new(source.board(), source.strategy(), source.path());
    match analysis.cause_of_absence(cell, digit) {
        Some(Cause::Clash { cell, unit }) => Some(Judgement::Clash { cell, unit }),
        Some(cause) => Some(Judgement::Struck { cause }),
        None => {
            let undone = source.undone().filter(|undone| undone.cell == cell)?;
            let mut earlier = undone.options.iter().take_while(|&option| option != undone.digit);
            let is_tried = digit == undone.digit || earlier.any(|option| option == digit);
            is_tried.then_some(Judgement::AlreadyTried)
        }
    }
}
