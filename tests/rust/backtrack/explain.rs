//! What a moment claims is true of the board that it shows.

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::*;
use undoku::backtrack::{
    self, Cause, CellReason, Choice, DigitOrder, Moment, StepKind, StepSource, Value, ValueSet,
};
use undoku::board::{Board, Cell, CellSet, Digit};

use super::{HARD, any_sudoku_run, start};
use crate::support::{CLASSIC, board, seeded};

fn moment(line: &str, name: &str, step: u64) -> Moment {
    let mut search = start(&board(line), name.parse().unwrap());
    search.advance(step);
    Moment::of(&*search, u64::MAX)
}

fn board_of(moment: &Moment) -> Board {
    *moment.board.sudoku().unwrap()
}

fn digit_of(value: Value) -> Digit {
    Digit::new(value.get()).unwrap()
}

fn places(moment: &Moment, cells: CellSet, digit: Value) -> CellSet {
    cells.iter().filter(|cell| moment.domains[cell.index()].contains(digit)).collect()
}

fn check_reason(moment: &Moment, choice: &Choice) {
    let (shape, blanks) = (board_of(moment).shape(), board_of(moment).blanks());
    let size = |cell: Cell| moment.domains[cell.index()].len();
    let fewest = blanks.iter().map(size).min().unwrap();
    let smallest: CellSet = blanks.iter().filter(|&cell| size(cell) == fewest).collect();
    let degree = |cell| (shape.peers(cell) & blanks).len();
    match &choice.reason {
        CellReason::First => assert_eq!(choice.cell, blanks.first()),
        CellReason::Fewest { count, tied } => {
            assert_eq!((*count, *tied, choice.cell), (fewest, smallest, smallest.first()));
        }
        CellReason::Degree { count, tied } => {
            assert_eq!((*count, tied.iter().map(|it| it.cell).collect()), (fewest, smallest));
            assert!(tied.iter().all(|it| it.degree == degree(it.cell)));
            assert_eq!(choice.cell, tied.iter().rev().max_by_key(|it| it.degree).map(|it| it.cell));
        }
        CellReason::ScanStopped { count } => {
            assert_eq!(choice.cell, blanks.iter().find(|&cell| size(cell) <= 1));
            assert_eq!(*count, choice.options.len());
        }
        CellReason::Miscounted { ignored, counted } => {
            assert_eq!(choice.options.iter().position(|it| it == *ignored), Some(*counted));
            assert_eq!(usize::from(ignored.get()), shape.size());
        }
        CellReason::EmptyDomain => assert_eq!(size(choice.cell.unwrap()), 0),
        CellReason::OnlyPlace { digit, unit } | CellReason::NoPlace { digit, unit } => {
            let found = places(moment, shape.cells_of(*unit), *digit);
            assert_eq!(found, choice.cell.into_iter().collect());
            assert!(!board_of(moment).digits_in(*unit).contains(digit_of(*digit)));
        }
    }
}

fn check_digits(moment: &Moment, choice: &Choice, cell: Cell) {
    let excluded: ValueSet = choice.excluded.iter().map(|removal| removal.digit).collect();
    assert_eq!(excluded, ValueSet::from(board_of(moment).shape().digits()) - choice.options.set());
    for removal in &choice.excluded {
        let clash = board_of(moment).blocker(cell, digit_of(removal.digit));
        match removal.cause {
            Cause::Clash { cell, unit } => assert_eq!(clash, Some((cell, unit.unwrap()))),
            _ => assert_eq!(clash, None),
        }
    }
    if moment.strategy.unwrap().digit_order == DigitOrder::Lcv {
        assert!(choice.rules_out.iter().map(|it| it.digit).eq(choice.options.iter()));
        assert!(choice.rules_out.is_sorted_by_key(|it| (it.count, it.digit)));
        assert!(choice.rules_out.iter().all(|it| it.count == it.peers.len()));
        let peers = board_of(moment).shape().peers(cell);
        assert!(choice.rules_out.iter().all(|it| it.peers == places(moment, peers, it.digit)));
    }
}

/// The removals lead from the domains before a placement to those after it.
fn check_removals(before: &Moment, after: &Moment) {
    let mut domains = before.domains.clone();
    domains[after.path.last().unwrap().cell.index()] = ValueSet::EMPTY;
    for removal in &after.removals {
        assert!(domains[removal.cell.index()].contains(removal.digit));
        domains[removal.cell.index()].remove(removal.digit);
        if let Cause::Forced { cell, digits } = removal.cause {
            assert_eq!(digits, ValueSet::only(removal.digit));
            assert!((domains[cell.index()] - ValueSet::only(removal.digit)).is_empty());
            assert!(board_of(after).shape().peers(cell).contains(removal.cell));
        }
    }
    assert_eq!(domains, after.domains);
}

/// Checks the first steps of a run, and returns the choices on the way.
fn check_run(mut search: Box<dyn StepSource>, steps: usize) -> Vec<Choice> {
    let (mut moment, mut choices) = (Moment::of(&*search, u64::MAX), Vec::new());
    for _ in 0..steps {
        let Some(step) = search.next() else { break };
        let (choice, after) = (moment.next.clone().unwrap(), Moment::of(&*search, u64::MAX));
        check_reason(&moment, &choice);
        choice.cell.inspect(|&cell| check_digits(&moment, &choice, cell));
        assert_eq!(moment.dead_end.is_some(), choice.options.is_empty());
        if step.kind == StepKind::Place {
            let last = after.last.as_ref().unwrap();
            assert_eq!((choice.cell, choice.options), (Some(step.cell), last.placement.options));
            assert_eq!(last.choice.as_ref(), Some(&choice));
            check_removals(&moment, &after);
        }
        choices.push(choice);
        moment = after;
    }
    choices
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_reason_holds((board, strategy) in any_sudoku_run()) {
        check_run(start(&board, strategy), 120);
    }
}

#[test]
fn every_kind_of_reason_is_given_on_a_hard_puzzle() {
    let choices = backtrack::Strategy::all()
        .flat_map(|strategy| check_run(start(&board(HARD), strategy), 200));
    let kinds: HashSet<_> = choices.map(|choice| discriminant(&choice.reason)).collect();
    assert_eq!(kinds.len(), 8);
}

#[test]
fn the_books_slip_is_named_at_step_19() {
    let reason = moment(CLASSIC, "book", 19).last.unwrap().choice.unwrap().reason;
    assert_eq!(reason, CellReason::Miscounted { ignored: Value::new(9).unwrap(), counted: 1 });
}

#[test]
fn a_dead_ends_chain_alone_empties_the_domain() {
    let mut search = start(&board(HARD), "first-mac".parse().unwrap());
    let mut longest = 0;
    while search.next().is_some() && search.steps() < 500 {
        let Some(dead_end) = Moment::of(&*search, u64::MAX).dead_end else { continue };
        let (cell, mut board) = (dead_end.cell.unwrap(), *search.board().sudoku().unwrap());
        let mut parent = search.clone();
        parent.next();
        let earlier = Moment::of(&*parent, u64::MAX).domains;
        // What was forced before the placement is left out of the chain.
        for blank in board.blanks().iter().filter(|&it| earlier[it.index()].len() == 1) {
            let is_new = blank == cell || dead_end.chain.iter().any(|it| it.cell == blank);
            board.set(blank, earlier[blank.index()].first().map(digit_of).filter(|_| !is_new));
        }
        for forced in &dead_end.chain {
            assert!(
                (ValueSet::from(board.candidates(forced.cell)) - ValueSet::only(forced.digit))
                    .is_empty()
            );
            board.set(forced.cell, Some(digit_of(forced.digit)));
        }
        assert!(board.candidates(cell).is_empty());
        longest = longest.max(dead_end.chain.len());
    }
    assert!(longest >= 3);
}
