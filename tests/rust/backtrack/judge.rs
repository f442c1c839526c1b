//! Verdicts on a reader's moves.

use proptest::prelude::*;
use undoku::backtrack::{Cause, Judgement, Move, Preset, StepKind, Value, ValueSet};
use undoku::board::{Cell, Shape, Unit, UnitKind};

use super::{any_task, start};
use crate::support::{board, seeded};

const SMALL: &str = "3......31.3..314";

fn cell(row: usize, column: usize) -> Cell {
    Shape::Four.cell_at(row - 1, column - 1)
}

fn digit(value: u8) -> Value {
    Value::new(value).unwrap()
}

fn judge(name: &str, step: u64, proposed: Move) -> Judgement {
    let mut search = start(&board(SMALL), name.parse().unwrap());
    search.advance(step);
    Judgement::of(&*search, u64::MAX, proposed)
}

#[test]
fn each_mistake_has_its_own_reason() {
    let place = |row, column, value| Move::Place(cell(row, column), digit(value));
    let row_one = Unit::new(UnitKind::Row, 0);
    // Naive places 1 in r1c2 and 2 in r1c3, and then nothing fits r1c4.
    for (step, proposed, expected) in [
        (0, place(1, 2, 1), Judgement::Right),
        (0, Move::Choose(cell(1, 2)), Judgement::Right),
        (0, place(1, 1, 2), Judgement::Filled),
        (0, place(1, 2, 3), Judgement::Clash { cell: cell(1, 1), unit: Some(row_one) }),
        (0, place(1, 2, 4), Judgement::OtherDigit { digit: digit(1) }),
        (0, place(1, 3, 2), Judgement::OtherCell { cell: cell(1, 2) }),
        (1, Move::Undo, Judgement::DigitLeft { cell: cell(1, 3), digit: digit(2) }),
        (2, place(2, 1, 4), Judgement::MustUndo { cell: cell(1, 3), digit: digit(2) }),
        (2, Move::Undo, Judgement::Right),
        (3, place(1, 3, 2), Judgement::AlreadyTried),
        (25, Move::Undo, Judgement::Ended),
    ] {
        assert_eq!(judge("naive", step, proposed), expected, "{proposed:?} at step {step}");
    }
    let struck = judge("first-mac", 0, place(1, 2, 1));
    assert!(matches!(struck, Judgement::Struck { cause: Cause::Forced { .. } }), "{struck:?}");
}

#[test]
fn no_move_is_right_at_the_step_limit() {
    let search = start(&board(SMALL), Preset::Naive.into());
    assert_eq!(Judgement::of(&*search, 0, Move::Choose(cell(1, 2))), Judgement::Ended);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn only_the_next_step_is_right(task in any_task(), step in 0..40u64) {
        let mut search = task.start();
        search.advance(step);
        let placements = Cell::all().flat_map(|cell| ValueSet::ALL.iter().map(move |it| Move::Place(cell, it)));
        let right = placements.chain([Move::Undo]).filter(|&it| Judgement::of(&*search, u64::MAX, it) == Judgement::Right);
        let next = search.clone().next().map(|step| match step.kind {
            StepKind::Place => Move::Place(step.cell, step.digit),
            StepKind::Undo => Move::Undo,
        });
        prop_assert_eq!(right.collect::<Vec<_>>(), Vec::from_iter(next));
    }
}
