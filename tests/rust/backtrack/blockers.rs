//! The digits that a moment blames for a choice or a dead end are on its board.

use proptest::prelude::*;
use proptest::sample::select;
use undoku::backtrack::{Moment, NoPlace, Outcome, Preset, StepKind};
use undoku::board::{Cell, CellSet, Digit, DigitSet};

use super::start;
use crate::support::{CLASSIC, board, random_board, seeded};

fn moment(line: &str, strategy: Preset, step: u64) -> Moment {
    let mut search = start(&board(line), strategy.into());
    search.advance(step);
    Moment::of(&*search, u64::MAX)
}

fn check(moment: &Moment, next: Option<StepKind>) {
    let (board, digit_of) =
        (*moment.board.sudoku().unwrap(), |value| Digit::new(u8::from(value)).unwrap());
    let digits = |cells: CellSet| -> DigitSet {
        cells.iter().map(|cell| board.get(cell).expect("a blocker is filled")).collect()
    };
    let placed = moment.last.as_ref().is_some_and(|last| last.kind == StepKind::Place);
    if placed {
        assert_eq!(moment.dead_end.is_some(), next == Some(StepKind::Undo));
    }
    if let Some(dead_end) = &moment.dead_end {
        let blockers = dead_end.blockers.cells;
        if let Some(NoPlace { digit, unit }) = dead_end.no_place {
            let digit = digit_of(digit);
            assert!(!board.digits_in(unit).contains(digit));
            assert_eq!(digits(blockers), DigitSet::only(digit));
            let open = unit.cell_set() & board.blanks();
            assert!(open.iter().all(|cell| !(cell.peers() & blockers).is_empty()));
        } else {
            assert_eq!((digits(blockers), blockers.len()), (DigitSet::ALL, 9));
            assert!((blockers - dead_end.cell.unwrap().peers()).is_empty());
        }
    }
    if let Some(last) = &moment.last {
        let (cell, digit) = (last.placement.cell, digit_of(last.placement.digit));
        let mut before = board;
        before.set(cell, None);
        if let Some(unit) = last.only_place_in {
            let open = (unit.cell_set() & before.blanks()).iter();
            let places: Vec<Cell> =
                open.filter(|&c| before.candidates(c).contains(digit)).collect();
            assert_eq!(places, [cell]);
        } else {
            assert_eq!(last.placement.options.set(), before.candidates(cell).into());
            assert_eq!(digits(last.blockers.cells), !before.candidates(cell));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_reason_holds(
        seed: u32, clues in 20..32usize, wrong in 0..2usize, strategy in select(&Preset::ALL),
    ) {
        let mut search = start(&random_board(seed, clues, wrong), strategy.into());
        for _ in 0..200 {
            let moment = Moment::of(&*search, u64::MAX);
            check(&moment, search.next().map(|step| step.kind));
        }
    }
}

#[test]
fn the_books_step_19_is_a_guess_in_r1c7() {
    let guess = moment(CLASSIC, Preset::Book, 19).last.unwrap().placement;
    assert_eq!((guess.cell.to_string(), guess.digit.get()), ("r1c7".into(), 1));
    assert!(guess.next_option().is_some());
}

#[test]
fn the_scanned_cells_are_the_ones_that_were_counted() {
    for strategy in [Preset::Naive, Preset::Optimized, Preset::Book] {
        let first = moment(CLASSIC, strategy, 1);
        assert_eq!(first.scanned.len() as u64, first.lookups);
    }
}

#[test]
fn only_the_limit_itself_is_a_stop() {
    let mut search = start(&board(CLASSIC), Preset::Naive.into());
    search.advance(10);
    assert_eq!(Moment::of(&*search, 11).outcome, None);
    assert_eq!(Moment::of(&*search, 10).outcome, Some(Outcome::Stopped));
}
